import { existsSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { refuseStranded } from "@pawl/git";
import type { EventSource } from "../events.js";
import { ensureProject } from "../freezing/first-use.js";
import type { Host } from "../host.js";
import { realPath } from "../project/disk.js";
import { findPlace } from "../project/place.js";
import type { Project } from "../project/project.js";
import { wasFrozenRoot } from "../project/states.js";

/** The worktree that the client was started in, and the one that the agent is in now. */
export interface Worktrees {
  readonly home: Project;
  readonly current: Project;
}

/**
 * Opens the projects that an event concerns, unless Pawl is not in use. An agent that moves into
 * another repository stays under the policy of the one it started in.
 */
export async function openWorktrees(
  source: EventSource,
  host: Host,
): Promise<Worktrees | undefined> {
  const place = findPlace(source.projectDir, host);
  const home = place && (await ensureProject(place));
  if (home === undefined) {
    if (place?.root !== realPath(source.projectDir)) refuseLostRepository(source.projectDir, host);
    return undefined;
  }
  if (home.root !== source.projectDir) refuseStranded(source.projectDir);
  const other = source.cwd === source.projectDir ? undefined : findPlace(source.cwd, host);
  const isSibling = other?.repo.commonDir === home.repo.commonDir && other.root !== home.root;
  const current = isSibling ? await ensureProject(other, home.freeze) : undefined;
  return { home, current: current ?? home };
}

function refuseLostRepository(dir: string, { env, stores }: Host): void {
  if (!stores && !existsSync(`${dir}/pawl.toml`) && !wasFrozenRoot(realPath(dir), env)) return;
  refuseStranded(dir);
  throw new PawlError(
    `${dir} is set up for Pawl, but is not the root of a git repository. ` +
      "A person must bring its .git back, or run `git init` there.",
  );
}
