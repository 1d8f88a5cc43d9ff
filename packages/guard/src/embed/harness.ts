import { existsSync } from "node:fs";
import { messageOf } from "@pawl/core";
import { clientProcess } from "@pawl/state";
import { redact } from "@pawl/text";
import type { GuardEvent, Outcome } from "../events.js";
import type { ExtendedHost } from "../handlers/extension.js";
import { failClosed } from "../handlers/failure.js";
import { handleIn } from "../handlers/handle.js";
import { openWorktrees } from "../handlers/worktrees.js";
import type { Place } from "../project/place.js";
import { findCaller } from "../records/caller.js";
import { noteHarness } from "../records/harness.js";

/** Why a harness's event got no verdict. */
export interface HarnessFailure {
  readonly kind: "failure";
  readonly code: "not-set-up" | "refused" | "guard-error";
  readonly message: string;
}

/**
 * `handleEvent`, for a harness that asks Pawl itself. It counts on being guarded, so what a hook
 * would let pass in silence is a failure here.
 *
 * @param known The roots at which this process is known to be the harness's. It is added to.
 */
export async function handleForHarness(
  event: GuardEvent,
  host: ExtendedHost,
  known: Set<string>,
): Promise<Outcome | HarnessFailure> {
  try {
    // A mistyped folder may lie in another repository than the one that was meant.
    const worktrees = existsSync(event.projectDir) ? await openWorktrees(event, host) : undefined;
    if (worktrees === undefined) {
      const message = `Pawl is not set up in ${event.projectDir}. Run \`pawl init --client none\` in the repository, or give its folder as \`root\`.`;
      return { kind: "failure", code: "not-set-up", message };
    }
    const { home } = worktrees;
    if (!known.has(home.root)) {
      const refusal = refuseAgent(home);
      if (refusal !== undefined) return refusal;
      noteHarness(home);
      known.add(home.root);
    }
    return await handleIn(worktrees, event, host);
  } catch (error) {
    const outcome = failClosed(event, host, error);
    // The commands that show what is wrong still run.
    if (event.type === "before-call" && outcome.kind === "pass") return outcome;
    const message = outcome.message ?? `The guard cannot work. ${redact(messageOf(error))}`;
    return { kind: "failure", code: "guard-error", message };
  }
}

/** A harness starts this process itself. If another lies between the two, that one is an agent's. */
function refuseAgent(place: Place): HarnessFailure | undefined {
  const caller = findCaller(place);
  if (caller?.origin !== "client" || caller.call.client.pid === clientProcess(place.host).pid)
    return undefined;
  place.journal.append({ type: "refused-command", session: caller.call.session, command: "serve" });
  const message =
    "`pawl serve` is for a harness, and this process was started by an agent's tool call.\nRule: self-protection";
  return { kind: "failure", code: "refused", message };
}
