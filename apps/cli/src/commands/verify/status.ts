import {
  ensureProject,
  isProposalFor,
  type Place,
  type Project,
  type Request,
  readHeldOutUse,
  readWorkStatus,
} from "@pawl/guard";
import { listSealed } from "@pawl/oracle";
import { counted } from "@pawl/text";
import type { Section } from "../../area.js";
import { style } from "../../output.js";

/** The gates' part of `pawl status`. It runs none of them. */
export function gateSections(project: Project): Section[] {
  const status = readWorkStatus(project);
  const sealed = listSealed(project).length;
  const lines = sealed === 0 ? [] : [`${counted(sealed, "held-out file")} sealed`];
  const { used, limit } = readHeldOutUse(project);
  if (used > 0) {
    lines.push(
      `An agent has heard of ${used} of at most ${limit} held-out failures. \`pawl freeze\` starts the count afresh.`,
    );
  }
  if (status.kind === "done") {
    const { id, outcome } = status.receipt;
    const word = outcome === "done" ? "Done" : "Nothing broke";
    lines.unshift(`${style.green(word)}: receipt ${id.slice(0, 8)} is for the current tree`);
  } else if (status.kind === "not-done") {
    const word = status.receipt === undefined ? "Not proved" : "Not done";
    lines.unshift(`${style.yellow(word)}: ${status.reason}. Run \`pawl verify\`.`);
  }
  const { id: receipt, outcome } = (status.kind !== "no-gates" && status.receipt) || {};
  return [
    {
      key: "gates",
      title: "Gates",
      data: { standing: status.kind, receipt, outcome, sealed },
      lines,
    },
  ];
}

/** Says how the work stands once a person has approved this worktree's tests or suspect code. */
export async function afterProposal(place: Place, request: Request): Promise<string[]> {
  const project = isProposalFor(place, request) ? await ensureProject(place) : undefined;
  if (project === undefined) return [];
  const [status] = gateSections(project).flatMap(({ lines }) => lines);
  const hasTests = request.subjects.some(({ kind }) => kind !== "suspect-code");
  return [
    ...(hasTests ? ["The tests are frozen as they were shown."] : []),
    ...(status ? [status] : []),
  ];
}
