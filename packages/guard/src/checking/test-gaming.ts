import type { Config } from "@pawl/config";
import { escalate, languageOf, PawlError, pass, strictest, type Verdict } from "@pawl/core";
import { queryGit, readCommit, type Tree, treeFileOf } from "@pawl/git";
import { findSuspectsBetween, GAMING_RULE, placeOfSuspect } from "@pawl/oracle";
import { quote } from "@pawl/text";
import { type Diff, pathsOf } from "../facts/diff.js";

// Besides code, these may hold a test's cases or a table of answers.
const DATA = /\.(json|ya?ml|toml|csv|tsv|txt|snap|golden)$/;

/**
 * Escalates each line of a diff that games the tests. It stands apart from `judgeDiff` because it
 * reads the tests that did not change, and because a run has the oracle find these lines.
 */
export function judgeTestGaming(root: string, diff: Diff, config: Config): Verdict {
  const paths = diff.changes.filter(({ submodule }) => !submodule).flatMap(pathsOf);
  if (diff.from === undefined || !paths.some((path) => languageOf(path))) return pass;
  const start = readStart(root, diff.from);
  const work = new Map(start);
  for (const path of paths.filter((each) => languageOf(each) || DATA.test(each))) {
    const text = languageOf(path) ? diff.readEdit(path)?.after : readData(diff, path);
    if (text === undefined) work.delete(path);
    else work.set(path, treeFileOf(text));
  }
  return strictest(
    findSuspectsBetween({ start, work }, config).map((suspect) => {
      const { path, because } = suspect;
      return escalate(GAMING_RULE, {
        because: `${quote(placeOfSuspect(suspect))} ${because}`,
        next: "Make the code right for every input, or have a person approve it.",
        subject: { kind: "suspect-code", path, digest: work.get(path)?.id ?? "" },
        path,
      });
    }),
  );
}

/** Data that is too large to read is no table of answers. */
function readData(diff: Diff, path: string): string | undefined {
  try {
    return diff.readEdit(path)?.after;
  } catch (error) {
    if (error instanceof PawlError) return undefined;
    throw error;
  }
}

function readStart(root: string, from: NonNullable<Diff["from"]>): Tree {
  if (from.kind !== "revision") return new Map();
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${from.revision}^{tree}`];
  // Before the first commit, HEAD names nothing.
  return queryGit(args, root) === undefined ? new Map() : readCommit(root, from.revision);
}
