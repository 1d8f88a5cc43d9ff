import type { Refusal } from "@pawl/core";
import { type FileChange, restoreFiles } from "@pawl/oracle";
import { describeChange } from "@pawl/oracle/internal";
import { plain, quote, redact } from "@pawl/text";
import { fileRequest } from "../approvals.js";
import { formatRepair, listSome } from "../messages.js";
import type { Project } from "../project/project.js";
import { asRestored, readBaseline, writeBaseline } from "../repair/baseline.js";

/** Undoes changes that a gate objects to, files the request, and words it for the agent and the user. */
export function putBack(
  project: Project,
  session: string,
  changes: readonly FileChange[],
  refusal: Refusal,
): ReturnType<typeof formatRepair> {
  const setAside = project.state.locked(() => {
    const saved = restoreFiles(project, changes);
    rewindBaseline(project, changes);
    return saved;
  });
  const { id, folder } = setAside;
  project.journal.append({
    type: "repair",
    session,
    rule: refusal.rule,
    setAside: id,
    folder,
    changes: changes.map((change) => ({ path: change.path, change: describeChange(change) })),
  });
  const files = listSome(changes.map(({ path }) => quote(path))).join(", ");
  const attempt = `a change to ${changes.map(({ path }) => path).join(", ")}`;
  const request =
    refusal.kind === "escalate" &&
    fileRequest(project, refusal, { session, attempt, attended: false });
  const reasons = listSome(
    refusal.findings.map(({ because }) => plain(redact(because), { maxLength: 600 })),
  );
  const message = [
    `Undone: ${files} (saved as ${id}). The rest of the call's work stands.`,
    `Why: ${reasons.join("; ")}.`,
    `Next: ${refusal.next}${request && !project.inMemory ? ` A person can allow it with \`pawl approve ${request.id}\`.` : ""}`,
    `Rule: ${[...new Set(refusal.findings.map(({ rule }) => rule))].join(", ")}`,
  ].join("\n");
  return { ...formatRepair(project, setAside), message };
}

/** Only these entries: taking a whole new baseline would excuse what another call is doing. */
function rewindBaseline(project: Project, changes: readonly FileChange[]): void {
  const baseline = readBaseline(project);
  if (baseline === undefined) return;
  writeBaseline(project, { ...baseline, snapshot: asRestored(baseline.snapshot, changes) });
}
