import {
  denyList,
  type Effect,
  forbidBranches,
  isSnapshotFile,
  type Policy,
  protectGitConfig,
  protectPaths,
  protectSelf,
  protectSnapshots,
  refuseForcePush,
  refusePullRequestMerge,
  refuseSkippedHooks,
} from "@pawl/core";
import { nameIn, realPath } from "../project/disk.js";
import type { Project } from "../project/project.js";

/** The policies that a project's config asks for, but for that on held-out files. */
export async function policiesFor(project: Project, effect: Effect): Promise<Policy[]> {
  const { paths, config } = project;
  const usesConnector = effect.operations.some(({ type }) => type === "connector");
  const scopes = usesConnector
    ? [(await import("./connectors.js")).connectorScopes(config.connectors)]
    : [];
  return [
    protectSelf(paths.own),
    protectPaths(paths.protected, paths.appendOnly),
    protectPaths(paths.gateFiles),
    protectSnapshots((tests) => reachesFrozenSnapshot(project, tests)),
    denyList(paths.denylist),
    protectGitConfig(),
    forbidBranches(config.safety.forbid_branches),
    refuseForcePush(),
    refusePullRequestMerge(),
    refuseSkippedHooks(),
    ...scopes,
  ];
}

/**
 * Snapshots under `test_paths` may be rewritten, and a test that was added since the freeze has its
 * own. If the runner writes to others, Repair sees it.
 */
function reachesFrozenSnapshot(project: Project, tests: readonly string[] | undefined): boolean {
  const { paths, isFrozen } = project.paths.appendOnly;
  const isEditable = project.paths.tests.has;
  const names = tests?.map((test) => nameIn(project, realPath(test)));
  if (names?.every((name) => isEditable(name) || (paths.has(name) && !isFrozen(name))))
    return false;
  return [...project.frozenFiles().keys()].some(
    (path) => isSnapshotFile(path) && !isEditable(path),
  );
}
