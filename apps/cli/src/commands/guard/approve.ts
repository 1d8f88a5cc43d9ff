import { describeSubject, PawlError } from "@pawl/core";
import {
  type ConfiguredPlace,
  declineRequest,
  grantRequest,
  readProposal,
  readWaiting,
} from "@pawl/guard";
import { localTime, plain } from "@pawl/text";
import type { Area, Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { openSite } from "../ledger/open-site.js";
import { describeRequest } from "./describe-request.js";

interface ApproveOptions extends JsonOption {
  readonly session?: boolean;
  readonly decline?: boolean;
}

/** `pawl approve`. */
export async function approve(
  cli: Cli,
  areas: readonly Area[],
  id: string | undefined,
  options: ApproveOptions,
): Promise<void> {
  const site = await openSite(cli);
  if (id === undefined && options.decline)
    throw new PawlError("Give the id of the request to decline.");
  if (id === undefined) return listWaiting(site, options);
  const request = options.decline
    ? declineRequest(site, id)
    : await grantRequest(site, id, { scope: options.session ? "session" : "once" });
  const subjects = request.subjects.map((subject) => plain(describeSubject(subject))).join("; ");
  if (options.decline) return report(options, request, [`Declined: ${subjects}.`]);

  const extent = options.session ? "for the rest of that session" : "once";
  const notes = await Promise.all(
    areas.map((area) => area.afterApprove?.(cli, site, request) ?? []),
  );
  if (notes.flat().length > 0 || request.proposal !== undefined)
    return report(options, request, [`Approved: ${subjects}.`, ...notes.flat()]);
  const lapses =
    request.approval && ` The approval lapses at ${localTime(request.approval.expiresAt)}.`;
  report(options, request, [
    `Approved ${extent}: ${subjects}.`,
    `Tell the agent to try again.${lapses ?? ""}`,
  ]);
}

function listWaiting(site: ConfiguredPlace, options: JsonOption): void {
  const waiting = readWaiting(site).map((request) => ({
    ...request,
    tests: readProposal(site, request),
  }));
  const lines = waiting.flatMap((request) => describeRequest(request, request.tests));
  report(options, waiting, lines.length > 0 ? lines : ["No request is waiting."]);
}
