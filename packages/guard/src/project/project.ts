import { type Config, type PolicySources, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { type Files, type Freeze, readFreeze, readFrozenFiles } from "@pawl/oracle";
import { type GuardedPaths, guardedPaths } from "./guarded-paths.js";
import type { Layout } from "./layout.js";
import { wasFrozenHere } from "./marker.js";
import { parseSources, pinnedConfig } from "./pinned-config.js";
import type { Place } from "./place.js";

/** A worktree in which Pawl is in use, under the policy that its freeze pins. */
export interface Project extends Place {
  readonly freeze: Freeze;
  readonly config: Config;
  readonly paths: GuardedPaths;
  /** The frozen files. They are read on first use, as most calls never need them. */
  readonly frozenFiles: () => Files;
}

/**
 * Opens a place under its freeze. One that has a config and was never frozen is frozen now;
 * one that has neither is not using Pawl.
 *
 * @param inherited The policy for a new worktree, in place of whatever config it was checked out with.
 */
export async function openProject(
  place: Place,
  inherited?: PolicySources,
): Promise<Project | undefined> {
  const freeze = readFreeze(place);
  if (freeze !== undefined) return projectOf(place, freeze, await pinnedConfig(place, freeze));
  if (wasFrozenHere(place)) {
    // Another hook of the same session may have frozen it a moment ago.
    if (readFreeze(place) !== undefined) return openProject(place);
    throw new PawlError(
      `This repository is guarded, but its state in ${place.dir} is gone. ` +
        "A person must check the protected files, then run `pawl freeze`.",
    );
  }
  const sources = inherited ?? currentSources(place);
  if (configName(sources) === undefined) return undefined;
  const { freezeProject } = await import("../freezing/freeze-project.js");
  return freezeProject(place, { sources, firstUse: true });
}

/** Like `openProject`, for a command that needs Pawl to be in use. */
export async function requireProject(place: Place): Promise<Project> {
  const project = await openProject(place);
  if (project !== undefined) return project;
  throw new PawlError(`Pawl is not set up in ${place.root}. Run \`pawl init\`.`);
}

/** Puts a project together from parts that are already at hand. */
export function projectOf(place: Place, freeze: Freeze, config: Config, files?: Files): Project {
  let frozen = files;
  const frozenFiles = (): Files => {
    frozen ??= readFrozenFiles(place, freeze);
    return frozen;
  };
  const paths = guardedPaths(place, config, freeze, frozenFiles);
  return { ...place, freeze, config, paths, frozenFiles };
}

/** The project as it was when its files were laid out so. */
export function withLayout(project: Project, layout: Layout): Project {
  const { config, freeze, frozenFiles } = project;
  return { ...project, paths: guardedPaths(project, config, freeze, frozenFiles, layout) };
}

/**
 * Names the policy files that differ from the pinned ones. A valid edit waits for the next freeze.
 * A config that is invalid or gone is an error, so that nobody believes it is in force.
 */
export async function checkPolicyFiles(project: Project): Promise<string[]> {
  const pinned = project.freeze.sources;
  const sources = currentSources(project);
  const name = configName(pinned);
  if (name !== undefined && configName(sources) === undefined) {
    throw new PawlError(
      `This repository is guarded, but ${project.root}/${name} is missing. ` +
        "A person must put it back, from git or with `pawl init`.",
    );
  }
  const names = Object.keys({ ...pinned, ...sources });
  const changed = names.filter((each) => pinned[each] !== sources[each]);
  if (changed.length > 0) await parseSources(sources);
  return changed;
}

/** The policy as it stands now, which may differ from the pinned one. */
export function currentSources({ host, root }: Place): PolicySources {
  return host.policy ?? readPolicySources(root);
}

/** Whether a person may be at work here between an agent's turns, and the freeze can follow them. */
export function hasTurns({ inMemory, freeze }: Project): boolean {
  return !inMemory && !freeze.supervised;
}

/** Whether any gate is set. */
export function hasGates({ gate }: Config): boolean {
  return (gate.iteration ?? gate.acceptance ?? gate.regression) !== undefined;
}

/** The file that holds the config, among some policy files. */
export function configName(sources: PolicySources): string | undefined {
  return ["pawl.toml", "loopkit.toml"].find((name) => name in sources);
}
