import { queryGit } from "@pawl/git";
import type { StoredFormat } from "@pawl/state";
import { headCommit } from "./git-records.js";
import type { Place } from "./place.js";

/** The last commit whose history was found never to have had the config. */
const FORMAT: StoredFormat<{ readonly head: string }> = {
  version: 1,
  isValid: ({ head }) => typeof head === "string",
  fix: "Delete it.",
};

/**
 * Whether git explains why a worktree has no config: its branch has never had one, and the config
 * is another branch's, or another worktree's that was not committed. Nobody has deleted it then.
 */
export function isConfigElsewhere(place: Place, name: string): boolean {
  const { root, repo, state, dir } = place;
  const head = headCommit(place);
  if (head === undefined) return false;
  const path = `${dir}/without-config.json`;
  const known = state.read(path, FORMAT)?.head;
  if (known === head) return true;

  const lastChange = (...range: string[]): string | undefined =>
    queryGit(["rev-list", "-1", "--ignore-missing", ...range, "--", name], root);
  if (lastChange(head, ...(known ? [`^${known}`] : [])) !== "") return false;
  if (repo.gitDir === repo.commonDir && !lastChange("--branches", "--remotes")) return false;
  state.write(path, FORMAT, { head });
  return true;
}
