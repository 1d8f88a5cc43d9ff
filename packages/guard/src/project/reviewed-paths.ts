import type { Config } from "@pawl/config";
import { INFRASTRUCTURE_PATHS, isManifest, isTestFile, type PathSet, pathSet } from "@pawl/core";
import type { Host } from "../host.js";
import { steeringFiles } from "./steering-files.js";

/**
 * The files that an agent may change, but not in every way. Repair watches them, and has the
 * gates judge what a script made of them. Key files are left out: tests often generate some.
 */
export function reviewedPaths(
  config: Config,
  options: { readonly ignoreCase: boolean },
  clients: Host["clients"],
): PathSet {
  const { safety, changes, constraints } = config;
  const constrained = constraints
    .flatMap(({ enforcements }) => enforcements)
    .flatMap((rule) => (rule.kind === "paths" ? [rule.patterns] : []));
  const infrastructure = changes.infrastructure
    ? [...INFRASTRUCTURE_PATHS, ...changes.infrastructure_paths]
    : [];
  const sets = [
    steeringFiles(config, clients),
    safety.sensitive_paths,
    infrastructure,
    ...constrained,
  ].map((patterns) => pathSet(patterns, options));
  return {
    bases: [],
    has: (path) =>
      !path.startsWith("/") &&
      ((changes.test_safety && isTestFile(path)) ||
        (changes.dependencies && isManifest(path)) ||
        sets.some((set) => set.has(path))),
  };
}
