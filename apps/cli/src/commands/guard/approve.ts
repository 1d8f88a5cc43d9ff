import type { Request } from "@pawl/guard";
import { approveRequest, readRequests } from "@pawl/guard/internal";
import { plain, quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { areas } from "../../areas.js";
import { type JsonOption, localTime, report, style } from "../../output.js";
import { openSite } from "../ledger/open-site.js";

/** `pawl approve`. */
export async function approve(
  cli: Cli,
  id: string | undefined,
  options: JsonOption & { readonly session?: boolean },
): Promise<void> {
  const project = await openSite(cli);
  if (id === undefined) {
    const waiting = readRequests(project).filter(({ approval }) => approval === undefined);
    report(
      options,
      waiting,
      waiting.length > 0 ? waiting.flatMap(describeRequest) : ["No request is waiting."],
    );
    return;
  }
  const request = approveRequest(project, id, { scope: options.session ? "session" : "once" });
  const extent = options.session ? "for the rest of that session" : "once";
  const subjects = request.subjects.map((subject) => plain(subject)).join("; ");
  const notes = await Promise.all(areas.map((area) => area.afterApprove?.(project, request) ?? []));
  if (notes.flat().length > 0)
    return report(options, request, [`Approved: ${subjects}.`, ...notes.flat()]);
  const lapses =
    request.approval && ` The approval lapses at ${localTime(request.approval.expiresAt)}.`;
  report(options, request, [
    `Approved ${extent}: ${subjects}.`,
    `Tell the agent to try again.${lapses ?? ""}`,
  ]);
}

/** A waiting request, with the command that grants it. */
export function describeRequest({ id, attempt, because, rule }: Request): string[] {
  return [
    `${quote(attempt)}: ${plain(because, { maxLength: 400 })} (${rule})`,
    `  ${style.cyan(`pawl approve ${id}`)}`,
  ];
}
