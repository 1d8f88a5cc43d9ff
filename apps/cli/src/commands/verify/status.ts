import type { Place, Project, Request } from "@pawl/guard";
import { currentStanding, isProposalFor, openProject } from "@pawl/guard/internal";
import { listSealed } from "@pawl/oracle";
import type { Section } from "../../area.js";
import { counted, style } from "../../output.js";

/** The gates' part of `pawl status`. It runs none of them. */
export function gateSections(project: Project): Section[] {
  const standing = currentStanding(project);
  const sealed = listSealed(project).length;
  const lines = sealed === 0 ? [] : [`${counted(sealed, "held-out file")} sealed`];
  if (standing.kind === "done") {
    const { id, outcome } = standing.receipt;
    const word = outcome === "done" ? "Done" : "Nothing broke";
    lines.unshift(`${style.green(word)}: receipt ${id.slice(0, 8)} is for the current tree`);
  } else if (standing.kind === "not-done") {
    const word = standing.receipt === undefined ? "Not proved" : "Not done";
    lines.unshift(`${style.yellow(word)}: ${standing.reason}. Run \`pawl verify\`.`);
  }
  const { id: receipt, outcome } = (standing.kind !== "no-gates" && standing.receipt) || {};
  return [
    {
      key: "gates",
      title: "Gates",
      data: { standing: standing.kind, receipt, outcome, sealed },
      lines,
    },
  ];
}

/** Says how the work stands once a person has approved a change to this worktree's frozen tests. */
export async function afterAmendment(place: Place, request: Request): Promise<string[]> {
  const project = isProposalFor(place, request) ? await openProject(place) : undefined;
  if (project === undefined) return [];
  const [standing] = gateSections(project).flatMap(({ lines }) => lines);
  return ["The tests are frozen as they were shown.", ...(standing ? [standing] : [])];
}
