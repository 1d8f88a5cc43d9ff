import { queryGit } from "./query.js";

/** The id of the commit that any name git knows stands for, if there is one. */
export function findCommit(root: string, name: string): string | undefined {
  return queryGit(["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`], root)?.trim();
}
