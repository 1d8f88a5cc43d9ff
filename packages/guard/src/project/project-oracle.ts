import { escapePattern, type PathSet } from "@pawl/core";
import { type Oracle, oracleOfFreeze } from "@pawl/oracle";
import type { Env, Host } from "../host.js";
import { clientLogins } from "./own-files.js";
import { stateHome } from "./place.js";
import type { Project } from "./project.js";

/** What every place that runs gates has of its host: the environment, and what no gate may read. */
export function gateSurroundings(host: Host): { env: Env; hidden: string[]; logins: string[] } {
  return { env: host.env, hidden: [stateHome(host.env)], logins: clientLogins(host) };
}

/** The oracle of a guarded worktree. */
export function oracleOfProject(project: Project): Oracle {
  const { config, paths, host } = project;
  const safety = {
    ...config.safety,
    protected_paths: withRealPaths(config.safety.protected_paths, paths.protected),
    holdout_paths: withRealPaths(config.safety.holdout_paths, paths.holdout),
  };
  const site = { ...project, ...gateSurroundings(host) };
  const records = { state: project.state, dir: project.dir };
  const oracle = { ...oracleOfFreeze(site, project.freeze, { ...config, safety }), records };
  const folder = host.stores?.gateFolder;
  return folder === undefined ? oracle : { ...oracle, dir: folder.open() };
}

/** The guard also goes by where a named link really leads. */
function withRealPaths(patterns: readonly string[], set: PathSet): string[] {
  return [...patterns, ...set.bases.filter((base) => set.has(`${base}/`)).map(escapePattern)];
}
