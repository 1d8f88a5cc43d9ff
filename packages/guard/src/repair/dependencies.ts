import type { Tree } from "@pawl/git";
import {
  type Author,
  candidateOfFolder,
  lookAtDependencies,
  readSource,
  type Watched,
} from "@pawl/oracle";
import { hasGates, type Project } from "../project/project.js";

/** Lays what has changed in the installed dependencies since the last look to an author. */
export function noteDependencies(project: Project, author: Author, files?: Tree): void {
  if (hasGates(project.config))
    lookAtDependencies(watchedIn(project), files ?? candidateOfFolder(project).files, author);
}

/** Less than an oracle, which would give a guard that lives in memory a folder on disk. */
export function watchedIn(project: Project): Watched {
  const { root, config: settings, host, freeze, state, dir } = project;
  const basis = (): { source: Tree } => ({
    source: readSource(project, freeze.followed?.source ?? freeze),
  });
  return { root, settings, env: host.env, records: { state, dir }, basis };
}
