import type { Project } from "@pawl/guard";
import { listSealed } from "@pawl/oracle";
import { counted } from "@pawl/text";

/** A warning, if there are held-out tests that none of the gates is given. */
export function idleHeldOut(project: Project): string[] {
  const { iteration, acceptance, regression } = project.config.gate;
  if (iteration === undefined || (acceptance ?? regression) !== undefined) return [];
  const inTree = [...project.frozenFiles().keys()].filter(project.paths.holdout.has);
  const count = inTree.length + listSealed(project).length;
  if (count === 0) return [];
  return [`No gate runs the ${counted(count, "held-out file")}. Set \`acceptance\` under [gate].`];
}
