import type { Effect, ShellCall } from "@pawl/core";
import { queryGit } from "@pawl/git";
import { classifyShell, diskReader } from "@pawl/shell";
import { homeOf } from "../project/place.js";
import type { Surroundings } from "./surroundings.js";

/** Classifies a command line against the real disk. Only a shell call loads this module. */
export function classifyCommandLine(call: ShellCall, surroundings: Surroundings): Effect {
  return classifyShell(call.command, {
    cwd: call.cwd,
    home: homeOf(surroundings.env),
    env: surroundings.env,
    isSecretFile: surroundings.isSecretFile,
    copyAt: surroundings.copyAt,
    reader: diskReader({ git: queryGit }),
    listsCommands: surroundings.listsCommands,
    listsOpaqueRuns: surroundings.listsOpaqueRuns,
    specs: surroundings.specs,
    tracksHistoryReads: surroundings.hasHeldOutFiles ?? false,
  });
}
