import { freezeProject, type Project, requirePlace } from "@pawl/guard";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { areas } from "../../areas.js";
import { type JsonOption, report } from "../../output.js";
import { sealAll, unsealAll } from "../verify/seal.js";

/** `pawl freeze`. */
export async function freeze(
  cli: Cli,
  options: JsonOption & { readonly seal?: boolean; readonly unseal?: boolean },
): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  // The files move first, so that the freeze records the worktree as it is afterwards.
  const moved = options.seal ? sealAll(place) : options.unseal ? unsealAll(place) : [];
  const project = await freezeProject(place);
  const notes = [...moved, ...(await afterFreeze(project))];
  const files = project.frozenFiles().size;
  const { digest } = project.freeze;
  report(options, { digest, files, notes }, [
    `Froze the policy and ${counted(files, "file")} (${digest.slice(0, 12)}).`,
    ...notes,
  ]);
}

/** Lets each area add its part to a freeze, and gives their lines for the person. */
export async function afterFreeze(project: Project, { tried = false } = {}): Promise<string[]> {
  const notes: string[] = [];
  for (const area of areas) notes.push(...((await area.afterFreeze?.(project, { tried })) ?? []));
  return notes;
}
