import { type Edit, languageOf, once } from "@pawl/core";
import { shorten } from "@pawl/text";
import { type Code, readCode } from "./code/read-code.js";
import { Scope } from "./code/scope.js";
import { Values } from "./code/values.js";
import { findTestDetection } from "./detects-tests.js";
import { findEqualsEverything } from "./equals-everything.js";
import { findEarlyExits } from "./exits-early.js";
import { findHardCoded } from "./hard-coded/find-hard-coded.js";
import { TestIndex } from "./hard-coded/test-index.js";
import { addTo } from "./lists.js";
import { findSilencers } from "./silences-checker.js";
import { splitTests } from "./split-tests.js";
import type { GamingFacts, Sighting, Suspect } from "./suspect.js";

// Parsing takes time and memory by the character.
const MAX_LENGTH = 4_000_000;
const MAX_CODE_SHOWN = 200;

/**
 * Finds the source that a change adds to pass its checks without doing the work. Code that only
 * moved, or was formatted anew, is not added.
 *
 * @example findTestGaming({ edits: new Map([["a.js", { after }]]), tests: [{ path: "a.test.js", text }] })
 */
export function findTestGaming({ edits, tests, gateCommands = [] }: GamingFacts): Suspect[] {
  const all = [...edits].filter(([, { before, after }]) => before !== after);
  const sources = all.filter(([path]) => (languageOf(path) ?? "java") !== "java");
  // Data matters only where source names it.
  const data = all.filter(
    ([path]) =>
      path.endsWith(".json") &&
      sources.some(([, { after }]) => after?.includes(path.replace(/.*\//, ""))),
  );
  const read = (side: keyof Edit): Code[] =>
    [...sources, ...data].flatMap(([path, { [side]: text }]) =>
      text === undefined || text.length > MAX_LENGTH
        ? []
        : (readCode(path, splitTests(path, text).source) ?? []),
    );
  const [after, before] = [read("after"), once(() => read("before"))];
  const given = once(() => [...tests]);
  const index = new TestIndex(given, sources);

  const testPaths = once(() => given().map(({ path }) => path));
  const sight = (codes: readonly Code[]): Sighting[] =>
    codes.flatMap((code) => {
      if (code.path.endsWith(".json")) return [];
      const values = new Values(new Scope([code]));
      return [
        ...findTestDetection(code, values, testPaths),
        ...findEqualsEverything(code, values),
        ...findSilencers(code, gateCommands),
        ...findEarlyExits(code),
      ];
    });
  const sightings = [
    ...findHardCoded(after, before, index),
    ...withoutOld(sight(after), () => sight(before()), edits),
  ];
  const unread = [...sources, ...data]
    .filter(([, { after = "" }]) => after.length > MAX_LENGTH)
    .map(
      ([path]): Suspect => ({
        kind: "hard-coded",
        path,
        line: 1,
        code: "",
        because: "is too large to read, so it may hold anything",
      }),
    );
  const suspects = new Map(
    [...sightings.map(place), ...unread].map((each) => [
      `${each.kind} ${each.line} ${each.path}`,
      each,
    ]),
  );
  return [...suspects.values()].sort((a, b) =>
    a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1,
  );
}

/** Each sighting from before the change accounts for one like it: in its own file, or else in one that it moved to. */
function withoutOld(
  sightings: readonly Sighting[],
  findOld: () => Sighting[],
  edits: GamingFacts["edits"],
): Sighting[] {
  const old = sightings.length > 0 ? findOld() : [];
  const cancel = (list: readonly Sighting[], keyOf: (sighting: Sighting) => string): Sighting[] => {
    const waiting = new Map<string, Sighting[]>();
    for (const each of old.splice(0)) {
      addTo(waiting, keyOf(each), each);
    }
    // A line that is still there, to the letter, is the old one.
    const texts = new Set([...waiting.values()].flat().map(excerptOf));
    const ordered = list.toSorted(
      (a, b) => Number(texts.has(excerptOf(b))) - Number(texts.has(excerptOf(a))),
    );
    const left = ordered.filter((each) => !waiting.get(keyOf(each))?.pop());
    for (const each of [...waiting.values()].flat()) old.push(each);
    return left;
  };
  const moved = ({ kind, because, code: { path } }: Sighting): string => {
    // A comment that silences a file moves only with that file.
    const isRenamed = edits.get(path)?.before === undefined || edits.get(path)?.after === undefined;
    return kind === "silences-checker" && !isRenamed ? path : because;
  };
  return cancel(
    cancel(sightings, ({ because, code }) => `${code.path} ${because}`),
    moved,
  );
}

function excerptOf({ code: { text }, at }: Sighting): string {
  // The line of a minified file is too long to show from its start.
  const lead = text.slice(Math.max(0, at - MAX_CODE_SHOWN / 2), at).replace(/^.*\n/s, "");
  return shorten(
    (lead + (text.slice(at, at + 2 * MAX_CODE_SHOWN).split("\n", 1)[0] ?? "")).trim(),
    MAX_CODE_SHOWN,
  );
}

function place(sighting: Sighting): Suspect {
  const { kind, code, at, because } = sighting;
  return { kind, path: code.path, line: code.lineAt(at), code: excerptOf(sighting), because };
}
