import { basename } from "node:path";
import { quickHash } from "../quick-hash.js";

/** The folders of a worktree's state, under `repos/` and `worktrees/`. They are never renamed. */
export interface StateNames {
  readonly repository: string;
  readonly worktree: string;
}

/**
 * The name that state gets when it starts at a path: the last part, for people, and a hash.
 *
 * @param salt Tells it from other state that started at the same path.
 */
export function stateName(path: string, salt = ""): string {
  const name = basename(path)
    .replace(/[^\w.-]/g, "_")
    .slice(0, 40);
  return `${name}-${quickHash(path + salt)}`;
}

/** Whether a value is such a name, and so cannot lead out of the state home. */
export function isStateName(value: unknown): value is string {
  return typeof value === "string" && /^[\w.-]*-[0-9a-f]{16}$/.test(value);
}

/** The path that a person knows a repository by: its main checkout, or else its git folder. */
export function repositoryPath(commonDir: string): string {
  return commonDir.endsWith("/.git") ? commonDir.slice(0, -"/.git".length) : commonDir;
}
