import { bodyOf, codeOf, mentions, type Names, type Placed } from "./compare.js";

/** Names where a test is. A Rust module is the same place in a file of its own as inside its parent's. */
export function placeOf(path: string, scope: readonly string[]): string {
  const module = path.endsWith(".rs") ? path.replace(/(^|\/)(mod|lib)\.rs$|\.rs$/, "") : path;
  return [...module.split("/").filter(Boolean), ...scope].join("\0");
}

/** Finds what has become of each test and doctest, by the surest sign first. */
export function pairTests<Other extends Placed>(
  tests: readonly Placed[],
  others: readonly Other[],
  { gone, fresh, twins }: Names,
): Map<Placed, Other> {
  const place = ({ path, scope }: Placed): string => placeOf(path, scope);
  const code = (test: Placed): string => codeOf(test).join("\0");
  const ifDoc = (test: Placed, sign: unknown[]): unknown[] | undefined =>
    test.kind === "doctest" ? sign : undefined;
  const signs: ((test: Placed) => unknown[] | undefined)[] = [
    (test) => [place(test), test.name, code(test)],
    (test) => (test.kind === "test" ? [place(test), test.name] : undefined),
    (test) => [test.name, code(test)],
    (test) => [place(test), bodyOf(test)],
    (test) => [bodyOf(test)],
    (test) => [place(test), test.name],
    (test) => (test.name === "" ? undefined : [test.scope, test.name]),
    (test) =>
      gone.has(test.name) || fresh.has(test.name) ? ifDoc(test, [place(test)]) : undefined,
  ];
  const pairs = new Map<Placed, Other>();
  const taken = new Set<Other>();
  for (const sign of signs) {
    const keyOf = (test: Placed): string | undefined => {
      const parts = sign(test);
      return parts && JSON.stringify([test.kind, ...parts]);
    };
    const waiting = new Map<string | undefined, Other[]>();
    for (const other of others.filter((each) => !taken.has(each))) {
      const key = keyOf(other);
      if (key !== undefined && !waiting.get(key)?.push(other)) waiting.set(key, [other]);
    }
    for (const test of tests.filter((each) => !pairs.has(each))) {
      // Beside a second definition of a name that it uses, a test would no longer test the first.
      const mayMove = !mentions(test, twins);
      const other = waiting
        .get(keyOf(test))
        ?.find((each) => !taken.has(each) && (mayMove || place(each) === place(test)));
      if (other === undefined) continue;
      pairs.set(test, other);
      taken.add(other);
    }
  }
  return pairs;
}
