import {
  type Edit,
  findRewrites,
  findWeakenings,
  isQuarantined,
  isTestFile,
  type Weakening,
} from "@pawl/core";
import { textOf } from "@pawl/git";
import { type InlineTest, readListing } from "@pawl/source";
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
  const files = changes.filter(({ inline }) => inline === undefined);
  const inside = changes.filter(({ inline }) => inline !== undefined);
  const edits = new Map<string, Edit>(
    files.map(({ path, frozen, own }) => [path, { before: textOf(frozen), after: textOf(own) }]),
  );
  // A test may move between a source file and a test file, so all are compared at once.
  const inlineEdits = inside.map(
    (change) => [asTestFile(change.path), codeIn(change, "test")] as const,
  );
  const inCode = findWeakenings(new Map([...edits, ...inlineEdits])).map((each) => ({
    ...each,
    path: inside.find(({ path }) => asTestFile(path) === each.path)?.path ?? each.path,
  }));
  const { weakenings: inDocs = [], rewritten = [] } = inside[0]?.inline?.overlay ?? {};
  const isChanged = ({ path }: WrittenTest): boolean => inside.some((each) => each.path === path);
  const weakenings = [...inCode, ...deletedUnread(files), ...inDocs.filter(isChanged)].filter(
    (each) => each.kind !== "timeout" && !isQuarantined(each, settings.quarantine ?? []),
  );
  return {
    weakenings: settings.changes?.test_safety === false ? [] : weakenings,
    rewritten: [
      ...[...edits].flatMap(([path, edit]) => rewrittenIn(path, edit)),
      ...rewritten.filter(isChanged),
      ...inside.flatMap((change) => rewrittenIn(change.path, codeIn(change, "helper"))),
    ],
  };
}

/** The code of one kind in the two listings of a change. */
function codeIn({ frozen, own }: TestChange, kind: InlineTest["kind"]): Edit {
  const [before, after] = [frozen, own].map((listing) =>
    readListing(textOf(listing) ?? "")
      .flatMap((test) => (test.kind === kind ? test.text : []))
      .join("\n"),
  );
  return { before, after: after || undefined };
}

/** A name under which the tests of a source file are read as tests. */
function asTestFile(path: string): string {
  return path.replace(/\.\w+$/, ".inline.test$&");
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
