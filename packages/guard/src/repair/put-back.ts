import type { Refusal } from "@pawl/core";
import { type FileChange, restoreFiles } from "@pawl/oracle";
import { formatRepair, formatUndone, type Report } from "../messages.js";
import type { Project } from "../project/project.js";
import { fileRequest, questionOf } from "../records/requests.js";
import { asRestored, readBaseline, writeBaseline } from "./baseline.js";
import { recordRepair } from "./repair.js";

/** Undoes changes that a gate objects to, files the request, and words it for the agent and the user. */
export function putBack(
  project: Project,
  session: string,
  changes: readonly FileChange[],
  refusal: Refusal,
): Report {
  const setAside = project.state.locked(() => {
    const saved = restoreFiles(project, changes);
    rewindBaseline(project, changes);
    return saved;
  });
  recordRepair(project, setAside, { session, rule: refusal.rule });
  const attempt = `a change to ${changes.map(({ path }) => path).join(", ")}`;
  const request =
    refusal.kind === "escalate"
      ? fileRequest(project, { ...questionOf(refusal), session, attempt, attended: false })
      : undefined;
  const message = formatUndone(
    project,
    setAside,
    refusal,
    project.inMemory ? undefined : request?.id,
  );
  return { ...formatRepair(project, setAside), message };
}

/** Only these entries: taking a whole new baseline would excuse what another call is doing. */
function rewindBaseline(project: Project, changes: readonly FileChange[]): void {
  const baseline = readBaseline(project);
  if (baseline === undefined) return;
  writeBaseline(project, { ...baseline, snapshot: asRestored(baseline.snapshot, changes) });
}
