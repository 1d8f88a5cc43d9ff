import type { Place, Project, Request } from "@pawl/guard";
import { adoptApprovedSkills, listRuns } from "@pawl/loop";
import { checkRun, describeCost } from "@pawl/runtime";
import type { Check } from "@pawl/setup";
import { counted, plain, quote } from "@pawl/text";
import type { Section } from "../../area.js";
import { agents } from "./options.js";

/** The runs' part of `pawl status`. */
export function runStatus(place: Place): Section[] {
  const runs = listRuns(place);
  const lines = runs.map((run) => {
    const detail = run.state === "killed" ? "`pawl run` resumes it." : plain(run.detail ?? "");
    return `${quote(run.branch)}: ${run.state}, ${counted(run.tick, "tick")}, ${describeCost(run)}. ${detail}`.trim();
  });
  return [{ key: "runs", title: "Runs", data: runs, lines }];
}

/** The runs' part of `pawl doctor`. */
export function runChecks(project: Project): Promise<Check[]> {
  return checkRun(project, agents);
}

/** Acts on an approval that belongs to a run, and says what comes next. */
export function afterApprove(place: Place, { session }: Request): string[] {
  const run = listRuns(place).find(({ id }) => id === session);
  const next =
    run?.state === "running"
      ? "A confined run takes it up at its next tick, any other when it is resumed."
      : "`pawl run` resumes the work.";
  return [
    ...adoptApprovedSkills(place).map((path) => `Wrote ${path}.`),
    ...(run ? [`It holds for the rest of that run. ${next}`] : []),
  ];
}
