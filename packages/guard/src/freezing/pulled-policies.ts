import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { captureFile } from "@pawl/oracle";
import { buildPolicy } from "../custom/build.js";
import { changedPolicyFiles } from "../custom/changes.js";
import { readPinned } from "../custom/pins.js";
import { newsFromUpstream } from "../facts/upstream.js";
import type { PolicyCode } from "../host.js";
import type { Project } from "../project/project.js";

/**
 * The code of a config's policies once what was pulled is taken in. A policy keeps its pin unless
 * upstream accounts for all that is new in it. If one that has no pin cannot be had so, it gives nothing.
 */
export async function pulledPolicies(
  project: Project,
  { safety }: Config,
): Promise<PolicyCode[] | undefined> {
  const policies: PolicyCode[] = [];
  for (const specifier of new Set(safety.policies)) {
    const pinned = readPinned(project, project.freeze, specifier);
    const changed = pinned && changedPolicyFiles(project, pinned);
    const isPulled = !changed || (changed.length > 0 && areUpstreams(project, changed, false));
    const policy = (isPulled && (await buildPulled(project, specifier, pinned))) || pinned;
    if (policy === undefined) return undefined;
    policies.push(policy);
  }
  return policies;
}

async function buildPulled(
  project: Project,
  specifier: string,
  pinned: PolicyCode | undefined,
): Promise<PolicyCode | undefined> {
  try {
    const { policy, load } = await buildPolicy(project, specifier);
    const { sources } = policy;
    const fresh = Object.keys(sources).filter((name) => sources[name] !== pinned?.sources[name]);
    return areUpstreams(project, fresh, true) ? load() : undefined;
  } catch (error) {
    // The person is told that it changed, and `pawl freeze` says what is wrong with it.
    if (error instanceof PawlError) return undefined;
    throw error;
  }
}

function areUpstreams(project: Project, names: readonly string[], unchangedToo: boolean): boolean {
  if (names.some((name) => name.startsWith("/"))) return false;
  const changes = names.map((path) => ({
    path,
    after: captureFile(`${project.root}/${path}`, project.store),
  }));
  return newsFromUpstream(project, changes, { unchangedToo }).length === changes.length;
}
