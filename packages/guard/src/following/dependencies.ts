import type { Tree } from "@pawl/git";
import {
  type Author,
  candidateOfFolder,
  lookAtDependencies,
  readSource,
  trustDependencies,
  type Watched,
} from "@pawl/oracle";
import { hasGates, type Project } from "../project/project.js";
import { readOpenTurns } from "../records/open-turns.js";
import { readMarks } from "./marks.js";

/** Lays what has changed in the installed dependencies since the last look to an author. */
export function noteDependencies(project: Project, author: Author, files?: Tree): void {
  if (hasGates(project.config))
    lookAtDependencies(watchedIn(project), files ?? candidateOfFolder(project).files, author);
}

/** Takes the dependencies for a new freeze. One that nobody has looked over excuses no agent's edit. */
export function takeDependencies(project: Project, isUnreviewed: boolean): void {
  if (!hasGates(project.config)) return;
  if (isUnreviewed) {
    const isAtWork = readOpenTurns(project)?.open.some(({ working }) => working);
    noteDependencies(project, isAtWork || readMarks(project).running ? "agent" : "person");
  } else trustDependencies(watchedIn(project), candidateOfFolder(project).files);
}

/** Less than an oracle, which would give a guard that lives in memory a folder on disk. */
function watchedIn(project: Project): Watched {
  const { root, config: settings, host, freeze, state, dir } = project;
  const basis = (): { source: Tree } => ({
    source: readSource(project, freeze.followed?.source ?? freeze),
  });
  return { root, settings, env: host.env, records: { state, dir }, basis };
}
