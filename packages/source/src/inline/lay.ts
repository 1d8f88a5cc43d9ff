import type { Weakening } from "@pawl/core";
import { compareNames, isSameCode, mentions, type Placed } from "./compare.js";
import { Draft, type Present, type SourceText } from "./draft.js";
import { type OutlinedFile, outlineFile } from "./find.js";
import { layCode } from "./lay-code.js";
import { doctestName, findLostDoctests } from "./lost-doctests.js";
import type { Definition, InlineTest } from "./outline.js";
import { pairTests, placeOf } from "./pair.js";
import { followRenames } from "./renames.js";

/** Some inline tests, and the source that they are to be laid over. */
export interface Layers {
  /** The tests that each of these files is to have. Those of any other file stay as they are. */
  readonly tests: ReadonlyMap<string, readonly InlineTest[]>;
  /** The source that the tests were written for, where it differs from `onto`. */
  readonly from: ReadonlyMap<string, SourceText>;
  /** Those files as they are in the other version, with any that it has added. */
  readonly onto: ReadonlyMap<string, SourceText>;
  /** Whether the other version has a file, changed or not. */
  readonly has?: (path: string) => boolean;
}

/** A test by its file and its name. */
export type NamedTest = Pick<Weakening, "path" | "test">;

/** What came of laying tests over source. */
export interface Laid {
  /** The new text of each file that had to change. */
  readonly files: ReadonlyMap<string, string>;
  /** The tests that have no place there, as their file or what they document is missing. */
  readonly unplaced: readonly (NamedTest & { readonly needsMissingCode: boolean })[];
  /** The tests that stand in another place there, each by its old and its new name. */
  readonly moved: readonly (readonly [string, string])[];
  /** The tests that had other code there. */
  readonly rewritten: readonly NamedTest[];
  /** The doctests and the modules of tests that the other version had deleted or switched off. */
  readonly weakenings: readonly Weakening[];
}

/**
 * Gives one version's source the inline tests of another. Each test takes the place of what it has
 * become, so it follows a move, and a rename of what it calls. Those that are gone are put back,
 * and all others are taken out. A test that differs only in layout or comments is left as it is.
 */
export function layInlineTests({
  tests,
  from,
  onto,
  has = (path) => onto.has(path),
}: Layers): Laid {
  const draft = new Draft();
  const before = new Map(
    [...from].map(([path, { text, role = {} }]) => [path, outlineFile(path, text, role)]),
  );
  const after = new Map([...onto].map(([path, file]) => [path, draft.open(path, file)]));
  const definitionsOf = (files: typeof after): Definition[] =>
    [...files].flatMap(([path, { definitions }]) => [
      { name: /([^/.]*)[^/]*$/.exec(path)?.[1] ?? "", isTop: false },
      ...definitions,
    ]);
  const names = compareNames(definitionsOf(before), definitionsOf(after));

  const found: Present[] = [...tests.keys()].flatMap((path) =>
    (after.get(path)?.tests ?? []).map((test) => ({ ...test, path })),
  );
  const written = [...tests]
    .flatMap(([path, list]) => list.map((test) => ({ ...test, path })))
    .filter((test) => !isPassedOver(after.get(test.path), test));
  const present = found.filter((test) => !isPassedOver(before.get(test.path), test));
  const wanted = followRenames(written, present, names);
  const isRun = ({ kind }: Placed): boolean => kind === "test" || kind === "doctest";
  const pairs = pairTests(wanted.filter(isRun), present.filter(isRun), names);
  const rewritten = [...pairs].filter(([test, other]) => !isSameCode(test, other));
  for (const [test, other] of rewritten) draft.edit(other.path, other.replace(test.text));

  const isDoc = ({ kind }: Placed): boolean => kind === "doctest";
  const kept = new Set(pairs.values());
  for (const other of present.filter((each) => isDoc(each) && !kept.has(each)))
    draft.edit(other.path, other.remove());
  const homeless = wanted.filter(
    (test) => isDoc(test) && !pairs.has(test) && !putBack(draft, test),
  );
  const code = layCode({
    ...{ draft, pairs, names, has },
    from: new Map([...before].map(([path, { text }]) => [path, text])),
    wanted: wanted.filter((test) => !isDoc(test)),
    present: present.filter((test) => !isDoc(test)),
  });

  const named = (test: Placed): NamedTest => ({ path: test.path, test: doctestName(test) });
  const oldNames = new Map(written.map((test, at) => [wanted[at], test]));
  const where = ({ path, scope, name }: Placed): string => placeOf(path, [path, ...scope, name]);
  return {
    files: draft.finish(),
    unplaced: [...homeless, ...code.unplaced].map((test) => ({
      ...named(test),
      needsMissingCode: mentions(
        test,
        isDoc(test) ? new Set([...names.gone, test.name]) : names.gone,
      ),
    })),
    moved: [...pairs]
      .map(([test, other]) => [oldNames.get(test) ?? test, other] as const)
      .filter(([test, other]) => where(test) !== where(other))
      .map(([test, other]) => [doctestName(test), doctestName(other)]),
    rewritten: rewritten.map(([, other]) => named(other)),
    weakenings: [
      ...findLostDoctests(wanted, present, pairs),
      ...code.undeclared.map((group): Weakening => ({ kind: "delete", ...named(group) })),
    ],
  };
}

function putBack(draft: Draft, test: Placed): boolean {
  const site = draft.site(placeOf(test.path, test.scope), test.name) ?? draft.docsAnywhere(test);
  if (site !== undefined) draft.edit(site.path, site.add(test.text));
  return site !== undefined;
}

/** A test that the grammar missed in one version, and that is there all the same, has not changed. */
function isPassedOver(file: OutlinedFile | undefined, { kind, text }: Placed): boolean {
  if (kind === "group" || !file?.stumbles.length) return false;
  const [first = "", ...rest] = text.split("\n").map((line) => line.trim());
  const isFound = file.tests.some((each) => each.text.includes(first));
  const near = file.stumbles.map(({ from, to }) => file.text.slice(from, to)).join("\n");
  return !isFound && [first, ...rest].every((line) => near.includes(line));
}
