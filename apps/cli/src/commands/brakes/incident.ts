import { basename } from "node:path";
import { requirePlace } from "@pawl/guard";
import { openIncident } from "@pawl/runtime";
import { plain, quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl incident`. */
export async function incident(
  cli: Cli,
  revision: string,
  options: JsonOption & { readonly reason: string },
): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const opened = await openIncident(place, revision, options.reason);
  const { commit, branch, record, conflicts, command, problem } = opened;
  const next =
    conflicts.length === 0
      ? `The revert is on ${branch}. Review it, then merge it.`
      : `The revert conflicts in ${conflicts.map(quote).join(", ")}. On ${branch}, run \`${command}\` and resolve it.`;
  report(options, { paused: true, commit, branch, record, conflicts, problem }, [
    `Paused all agents in ${plain(basename(place.root))}.`,
    next,
    `The record is ${record} on that branch. Complete it, tighten the policy, then run \`pawl resume\`.`,
    ...(problem ? [problem] : []),
  ]);
  if (conflicts.length > 0 || problem) process.exitCode = 2;
}
