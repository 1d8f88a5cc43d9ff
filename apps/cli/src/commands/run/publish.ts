import type { Config } from "@pawl/config";
import type { Publication } from "@pawl/remote";
import { type PublishOptions, publishRun } from "@pawl/runtime";
import { shellWord } from "@pawl/text";
import type { Cli } from "../../area.js";
import { report, style } from "../../output.js";
import { row } from "./describe.js";
import { type FlagsOf, whereOf } from "./options.js";

/** `pawl publish`. */
export async function publish(cli: Cli, flags: FlagsOf<PublishOptions>): Promise<void> {
  const { publication, config } = await publishRun({ ...flags, ...whereOf(cli) });
  report(flags, publication, describePublication(publication, config));
  if (publication.problem !== undefined) process.exitCode = 2;
}

/** What was pushed and opened, or why not. */
export function describePublication(
  { pushed, pullRequest, problem }: Publication,
  { remote, branch }: Config,
): string[] {
  const headline = style.red(style.bold("Not published."));
  return [
    ...(pushed ? [row("Pushed", `${remote.name}/${branch}`)] : []),
    ...(pullRequest ? [row(pullRequest.updated ? "Updated" : "Opened", pullRequest.url)] : []),
    ...(problem
      ? [
          `${headline} The work is safe on ${branch}.`,
          problem,
          `\`pawl publish --branch ${shellWord(branch)}\` tries again at no cost.`,
        ]
      : []),
  ];
}
