import { candidateOfFolder, trustDependencies } from "@pawl/oracle";
import { hasGates, type Project } from "../project/project.js";
import { readOpenTurns } from "../records/open-turns.js";
import { noteDependencies, watchedIn } from "../repair/dependencies.js";
import { readMarks } from "./marks.js";

/** Takes the dependencies for a new freeze. One that nobody has looked over excuses no agent's edit. */
export function takeDependencies(project: Project, isUnreviewed: boolean): void {
  if (!hasGates(project.config)) return;
  if (isUnreviewed) {
    const isAtWork = readOpenTurns(project)?.open.some(({ working }) => working);
    noteDependencies(project, isAtWork || readMarks(project).running ? "agent" : "person");
  } else trustDependencies(watchedIn(project), candidateOfFolder(project).files);
}
