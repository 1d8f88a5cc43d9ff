import { hostname } from "node:os";
import { messageOf } from "@pawl/core";
import { type Place, readPause, readSwitch, writeSwitch } from "@pawl/guard";
import { redact, shorten } from "@pawl/text";
import { ensureConfigured } from "../configured.js";
import { refreshBrakes } from "./refresh.js";

/** What came of turning the kill switch. */
interface Turned {
  /** Why other machines have not been told, if they have not. */
  readonly problem: string | undefined;
}

const MAX_REASON = 500;

/** Stops every guarded agent and run of the repository, and gives the reason that they are told. */
export async function pauseAgents(
  place: Place,
  reason: string,
): Promise<Turned & { readonly reason: string | undefined }> {
  const problem = await turnSwitch(place, true, reason);
  return { reason: readSwitch(place)?.reason, problem };
}

/** Lifts the pause. `still` is one that stays: a flag in a file is the person's to remove. */
export async function resumeAgents(
  place: Place,
): Promise<Turned & { readonly still: ReturnType<typeof readPause> }> {
  const problem = await turnSwitch(place, false, "resumed");
  return { still: readPause(place), problem };
}

/** Turns the switch here first, which needs neither a sound config nor the ledger, and then shares it. */
async function turnSwitch(place: Place, paused: boolean, why: string): Promise<Turned["problem"]> {
  const reason = shorten(redact(why).trim(), MAX_REASON) || "no reason given";
  const actor = `${place.host.env.USER || "someone"} on ${hostname()}`;
  place.state.locked(() =>
    writeSwitch(place, { paused, reason, actor, at: Date.now(), shared: false }),
  );
  try {
    await refreshBrakes(await ensureConfigured(place));
    return undefined;
  } catch (error) {
    return `Other machines have not been told, and will be at the next \`pawl tick\` that works. ${redact(messageOf(error))}`;
  }
}
