import {
  type Edit,
  findRewrites,
  findWeakenings,
  isQuarantined,
  isTestFile,
  type Weakening,
} from "@pawl/core";
import { textOf } from "@pawl/git";
import type { TestChange } from "../room/plan.js";
import type { GateSettings } from "../settings.js";
import type { WrittenTest } from "./outcomes.js";

/** What the text of the work's own tests shows, beside that of the frozen ones. */
export interface TestEdits {
  /** Tests that were deleted, skipped or focused. One that moved or was renamed is not among them. */
  readonly weakenings: readonly Weakening[];
  /** Tests whose code has changed, and the files in which other lines have changed or gone. */
  readonly rewritten: readonly WrittenTest[];
}

const UNREAD_TEST =
  /(test|spec)[^/]*\.(sh|rb|php|lua|exs|kt|scala|cs|c|cc|cpp|swift|dart)$|\.(bats|t)$/i;

/** Reads the changes to the tests. It runs nothing. */
export function readTestEdits(changes: readonly TestChange[], settings: GateSettings): TestEdits {
  const edits = new Map<string, Edit>(
    changes.map(({ path, frozen, own }) => [path, { before: textOf(frozen), after: textOf(own) }]),
  );
  const weakenings = [...findWeakenings(edits), ...deletedUnread(changes)].filter(
    (each) => each.kind !== "timeout" && !isQuarantined(each, settings.quarantine ?? []),
  );
  return {
    weakenings: settings.changes?.test_safety === false ? [] : weakenings,
    rewritten: [...edits].flatMap(([path, edit]) => rewrittenIn(path, edit)),
  };
}

/** A test or a file as people and `known_failing` name it. */
export function writtenId({ path, test }: WrittenTest): string {
  return test === "" ? path : `${path}::${test}`;
}

function rewrittenIn(path: string, edit: Edit): WrittenTest[] {
  const names = findRewrites(path, edit);
  if (names.length > 0) return names.map((test) => ({ path, test }));
  // A formatter moves only spaces, quotes and closing marks, and an added case removes nothing.
  const bare = (text = ""): string => text.replace(/[\s;,"']/g, "");
  const after = bare(edit.after);
  const isKept = (line: string): boolean => after.includes(bare(line));
  const { before = "" } = edit;
  const lines = new Set(edit.after?.split("\n"));
  const keepsAll = before.split("\n").every((line) => lines.has(line) || isKept(line));
  return keepsAll || edit.after === undefined ? [] : [{ path, test: "" }];
}

/** Test files in a language whose tests cannot be listed. They are lost unless they moved. */
function deletedUnread(changes: readonly TestChange[]): Weakening[] {
  const added = new Set(changes.map(({ own }) => own?.id));
  return changes
    .filter(
      ({ path, frozen, own }) => own === undefined && !added.has(frozen?.id) && !isTestFile(path),
    )
    .filter(({ path }) => UNREAD_TEST.test(path))
    .map(({ path }) => ({ kind: "delete", path, test: "" }));
}
