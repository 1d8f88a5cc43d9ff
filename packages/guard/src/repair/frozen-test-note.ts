import type { Project } from "../project/project.js";
import { openWork, updateWork } from "../records/work.js";

const NOTE =
  "Pawl: you may edit this test, and its frozen version still judges the work. Adding cases is free. " +
  "Changing what an existing test expects needs a person's approval, so do that only if the task calls for it.";

/** What a session is told the first time that it changes one of the frozen tests, and only then. */
export function noteOnFrozenTests(
  project: Project,
  session: string,
  paths: readonly string[] | "snapshots",
): string | undefined {
  const { tests } = project.paths;
  const named = paths === "snapshots" ? undefined : paths.filter(tests.has);
  if (named?.length === 0 || openWork(project, session).knowsOfFreeze) return undefined;
  const frozen = project.frozenFiles();
  if (!(named?.some((path) => frozen.has(path)) ?? [...frozen.keys()].some(tests.has)))
    return undefined;
  updateWork(project, session, () => ({ knowsOfFreeze: true }));
  return NOTE;
}
