import { type Config, type PolicySources, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { findMainCheckout } from "@pawl/git";
import { type Files, type Freeze, readFreeze, readFrozenFiles } from "@pawl/oracle";
import { type GuardedPaths, guardedPaths } from "./guarded-paths.js";
import type { Layout } from "./layout.js";
import { wasFrozenHere } from "./marker.js";
import { pinnedConfig } from "./pinned-config.js";
import type { Place } from "./place.js";

/** A worktree in which Pawl is in use, under the policy that its freeze pins. */
export interface Project extends Place {
  readonly freeze: Freeze;
  readonly config: Config;
  readonly paths: GuardedPaths;
  /** The frozen files. They are read on first use, as most calls never need them. */
  readonly frozenFiles: () => Files;
}

/** A place under its freeze, if it has one. It makes none: `ensureProject` does. */
export async function readProject(place: Place): Promise<Project | undefined> {
  // Another hook may freeze it between the two looks, and the marker is written last.
  const freeze = readFreeze(place) ?? (wasFrozenHere(place) ? requireFreeze(place) : undefined);
  return freeze && projectOf(place, freeze, await pinnedConfig(place, freeze));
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
 * The policy as it stands now, which may differ from the pinned one. A linked worktree whose branch
 * has no config yet goes by that of the main checkout.
 */
export function currentSources({ host, root, repo }: Place): PolicySources {
  const own = host.policy ?? readPolicySources(root);
  const main = host.policy || configName(own) ? root : (findMainCheckout(repo) ?? root);
  const inherited = main === root ? {} : readPolicySources(main);
  return configName(inherited) === undefined ? own : inherited;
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

/** Whether a person is there, going by the client unless the config says otherwise. */
export function isAttended({ config }: Project, saysClient: boolean): boolean {
  return config.safety.mode === "auto" ? saysClient : config.safety.mode === "attended";
}

function requireFreeze(place: Place): Freeze {
  const freeze = readFreeze(place);
  if (freeze !== undefined) return freeze;
  throw new PawlError(
    `This repository is guarded, but its state in ${place.dir} is gone. ` +
      "A person must check the protected files, then run `pawl freeze`.",
  );
}
