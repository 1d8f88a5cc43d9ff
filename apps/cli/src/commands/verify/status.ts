import type { Project } from "@pawl/guard";
import { listSealed } from "@pawl/oracle";
import type { Section } from "../../area.js";
import { counted, style } from "../../output.js";
import { currentStanding } from "./project-oracle.js";

/** The gates' part of `pawl status`. It runs none of them. */
export function gateSections(project: Project): Section[] {
  const standing = currentStanding(project);
  const sealed = listSealed(project).length;
  const lines = sealed === 0 ? [] : [`${counted(sealed, "held-out file")} sealed`];
  if (standing.kind === "done") {
    lines.unshift(
      `${style.green("Done")}: receipt ${standing.receipt.id.slice(0, 8)} is for the current tree`,
    );
  } else if (standing.kind === "not-done") {
    const word = standing.receipt === undefined ? "Not proved" : "Not done";
    lines.unshift(`${style.yellow(word)}: ${standing.reason}. Run \`pawl verify\`.`);
  }
  const receipt = standing.kind === "no-gates" ? undefined : standing.receipt?.id;
  return [
    { key: "gates", title: "Gates", data: { standing: standing.kind, receipt, sealed }, lines },
  ];
}
