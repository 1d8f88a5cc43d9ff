import { approveRequest, findWaiting, type Request } from "../records/requests.js";
import { readTurns, recordTurn } from "../records/turns.js";

/** Gives a person's consent to a request. One for a change to the tests freezes what it showed. */
export async function grantRequest(
  ...[site, id, options]: Parameters<typeof approveRequest>
): Promise<Request> {
  const { proposal, id: whole } = findWaiting(site, id);
  const freeze =
    proposal && (await (await import("./proposals.js")).prepareProposal(site, proposal));
  return site.state.locked(() => {
    if (freeze) freeze();
    for (const { session, awaits, home, worktrees } of readTurns(site))
      if (awaits === whole) recordTurn(site, session, { home, worktrees });
    return approveRequest(site, id, options);
  });
}
