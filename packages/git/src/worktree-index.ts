import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { encodeNames } from "@pawl/state";
import { listHidden } from "./hidden-files.js";
import { queryGit } from "./query.js";
import { joinEntries, runGit, splitEntries } from "./run.js";

// Git tries each file against every path that it is given.
const PATHS_PER_CALL = 200;

/**
 * Lends a throw-away copy of the index through which git sees the whole working tree: untracked
 * files are announced, and no entry is marked to be overlooked. The real index is not touched.
 * No index can hold an untracked repository, so `use` is given their folders.
 */
export function withWorktreeIndex<T>(
  root: string,
  source: string | undefined,
  use: (indexFile: string, repositories: string[]) => T,
): T {
  const real = source ?? `${runGit(["rev-parse", "--git-path", "index"], root)}`.trimEnd();
  const folder = mkdtempSync(join(tmpdir(), "pawl-index-"));
  const copy = join(folder, "index");
  try {
    // Git distrusts entries as new as the index itself, so the copy keeps its time.
    const index = resolve(root, real);
    if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true });
    unmark(root, copy);
    return use(copy, announceUntracked(root, copy));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function unmark(root: string, indexFile: string): void {
  const entries = splitEntries(runGit(["ls-files", "-v", "-z"], root, { indexFile }));
  const tagged = (tag: RegExp): string[] =>
    entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2));
  const update = (flag: string, paths: string[]): void => {
    const options = { indexFile, input: joinEntries(paths) };
    if (paths.length > 0) runGit(["update-index", flag, "-z", "--stdin"], root, options);
  };
  update("--no-assume-unchanged", tagged(/^[a-z]/));

  const skipped = tagged(/^s/i);
  if (skipped.length === 0) return;
  // In a sparse checkout, a skipped file that is absent was left out, not deleted.
  const sparse = queryGit(["config", "--type=bool", "--get", "core.sparseCheckout"], root)?.trim();
  const hidden = listHidden(root);
  const isLeftOut = (path: string): boolean =>
    (sparse === "true" || hidden.has(path)) && !existsSync(encodeNames(join(root, path)));
  update(
    "--no-skip-worktree",
    skipped.filter((path) => !isLeftOut(path)),
  );
}

/** Gives the untracked repositories, which git lists as folders. */
function announceUntracked(root: string, indexFile: string): string[] {
  const list = ["ls-files", "--others", "--exclude-standard", "-z"];
  const untracked = splitEntries(runGit(list, root, { indexFile }));
  const files = untracked.filter((path) => !path.endsWith("/"));
  const add = [
    "add",
    "--intent-to-add",
    "--sparse",
    "--pathspec-from-file=-",
    "--pathspec-file-nul",
  ];
  for (let start = 0; start < files.length; start += PATHS_PER_CALL) {
    const batch = files.slice(start, start + PATHS_PER_CALL).map((path) => `:(literal)${path}`);
    runGit(add, root, { indexFile, input: joinEntries(batch) });
  }
  return untracked.filter((path) => path.endsWith("/")).map((folder) => folder.slice(0, -1));
}
