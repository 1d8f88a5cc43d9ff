import { statIfAny } from "@pawl/state";
import type { Project } from "../project/project.js";

const EVERY_MS = 60 * 60_000;
const HOOK_PATIENCE_MS = 2_000;

/** Prunes for someone who uses only the hooks: as a session starts, and at a Stop once an hour. */
export async function pruneInHook(project: Project, at: "session-start" | "stop"): Promise<void> {
  if (project.inMemory || project.freeze.supervised) return;
  const isThorough =
    Math.abs(Date.now() - (statIfAny(`${project.repoDir}/pruned`)?.mtimeMs ?? 0)) > EVERY_MS;
  if (at === "stop" && !isThorough) return;
  (await import("./prune.js")).pruneState(project, { patienceMs: HOOK_PATIENCE_MS, isThorough });
}
