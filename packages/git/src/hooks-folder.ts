import { join, resolve } from "node:path";
import { expandHome } from "@pawl/core";
import { readConfig } from "./config.js";
import type { Repository } from "./repository.js";

/** The folder in which git looks for this worktree's hooks. Starts no process. */
export function readHooksFolder(repo: Repository, env: NodeJS.ProcessEnv = process.env): string {
  const config = readConfig({ repo, env, branch: undefined });
  const configured = config.findLast(({ key }) => key === "core.hookspath")?.value;
  return configured
    ? resolve(repo.root, expandHome(configured, env.HOME ?? "~"))
    : join(repo.commonDir, "hooks");
}
