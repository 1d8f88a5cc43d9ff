import { bodyOf, mentions, type Names, type Placed, tokensOf } from "./compare.js";

/**
 * The tests with the new names of what the source has renamed. The old name is one that the source
 * no longer defines, and the new one is one that it did not define before. Each old name gets one new
 * name in all tests, so this grants nothing that a change to the source alone could not do.
 *
 * @param others The tests as the renamed source has them.
 */
export function followRenames(
  tests: readonly Placed[],
  others: readonly Placed[],
  names: Names,
): readonly Placed[] {
  if (names.gone.size === 0 || names.fresh.size === 0) return tests;
  const [before, after] = [
    tests.filter((test) => mentions(test, names.gone)),
    others.filter((test) => mentions(test, names.fresh)),
  ];
  const linesOf = (test: Placed): Placed[] =>
    test.text.split("\n").map((text) => ({ ...test, kind: "helper", text }));
  // A whole test is the surer sign. One that was edited too may still have a line that shows it.
  const renames = new Map([
    ...findRenames(before.flatMap(linesOf), after.flatMap(linesOf), names),
    ...findRenames(before, after, names),
  ]);
  return renames.size === 0 ? tests : tests.map((test) => withRenames(test, renames));
}

function findRenames(
  tests: readonly Placed[],
  others: readonly Placed[],
  { gone, fresh }: Names,
): Map<string, string> {
  const shapeOf = (test: Placed): string =>
    bodyOf(test)
      .map((word) => (gone.has(word) || fresh.has(word) ? "" : word))
      .join("\0");
  const byShape = new Map<string, Placed[]>();
  for (const other of others)
    if (!byShape.get(shapeOf(other))?.push(other)) byShape.set(shapeOf(other), [other]);
  const renames = new Map<string, string>();
  for (const test of tests) {
    const alike = byShape.get(shapeOf(test)) ?? [];
    const other = alike.find(({ name }) => name === test.name) ?? alike[0];
    const words = other ? bodyOf(other) : [];
    for (const [at, old] of bodyOf(test).entries()) {
      const word = words[at] ?? "";
      if (gone.has(old) && fresh.has(word) && !renames.has(old)) renames.set(old, word);
    }
  }
  return renames;
}

function withRenames(test: Placed, renames: ReadonlyMap<string, string>): Placed {
  const renamed = (text: string): string =>
    text.replace(/[\w$]+/g, (word) => renames.get(word) ?? word);
  // A test may be named after the function that it calls, and keeps that name.
  const hasOwnName = test.kind === "test" || test.kind === "group";
  const tokens = tokensOf(test);
  const own =
    hasOwnName && test.path.endsWith(".rs")
      ? tokens.findIndex(({ text }) => text === test.name)
      : -1;
  return {
    ...test,
    scope: test.scope.map(renamed),
    name: hasOwnName ? test.name : renamed(test.name),
    text: tokens
      .map(({ kind, text }, at) => (kind === "code" && at !== own ? renamed(text) : text))
      .join(""),
  };
}
