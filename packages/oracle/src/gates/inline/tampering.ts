import { readFileSync } from "node:fs";
import type { Tree } from "@pawl/git";
import { findInlineTests, layInlineTests } from "@pawl/source";
import { encodeNames, statIfAny } from "@pawl/state";
import type { Oracle } from "../oracle.js";
import { mayHoldTests, readSources } from "./sources.js";

/**
 * Those among the files that a gate has written to whose inline tests it has changed, as a build
 * script could. A gate may run a formatter. A file that is as it was may have been put back.
 */
export function findRewrittenInline(
  oracle: Oracle,
  files: Tree,
  folder: string,
  touched: readonly string[],
): string[] {
  const holders = touched.filter((path) => mayHoldTests(oracle, path));
  return [...readSources(oracle, files, holders)].flatMap(([path, before]) => {
    const tests = findInlineTests(path, before.text, before.role);
    if (tests.length === 0) return [];
    if (!statIfAny(`${folder}/${path}`)?.isFile()) return [path];
    const text = readFileSync(encodeNames(`${folder}/${path}`), before.encoding);
    const { rewritten, unplaced, weakenings } = layInlineTests({
      tests: new Map([[path, tests]]),
      from: new Map(),
      onto: new Map([[path, { ...before, text }]]),
      has: (each) => files.has(each),
    });
    const isChanged = rewritten.length + unplaced.length + weakenings.length > 0;
    return isChanged || text === before.text ? [path] : [];
  });
}
