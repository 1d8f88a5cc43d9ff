import { PawlError, RefusedError } from "@pawl/core";
import { hasCode } from "@pawl/state";
import type { Place } from "../project/place.js";
import { type Caller, findCaller } from "../records/caller.js";

// People have launchd and systemd start these, and such a job looks like one that has detached.
const SCHEDULED = ["tick", "run"];

const REASONS: Readonly<Record<Caller["origin"], string>> = {
  client: "this process was started by an agent's tool call. Run it in a terminal of your own.",
  hidden:
    "Pawl cannot see who started this process while an agent's tool call is open. " +
    "Run it in a terminal of your own, outside any sandbox and where `ps` works, or once that " +
    "call has ended. If its client has crashed, resume the session to end the call.",
  detached:
    "this process has no terminal and has left its parent while an agent's tool call is open. " +
    "Run it in a terminal of your own, or once that call has ended.",
};

/** Refuses a command that an agent's call has started, or may have, however many scripts lie between. */
export function requirePerson(place: Place, command: string): void {
  let caller: Caller | undefined;
  try {
    caller = findCaller(place);
  } catch (error) {
    // While that record is damaged every call is denied, and a person must be able to mend it.
    if (!(error instanceof PawlError)) throw error;
  }
  if (caller === undefined || (caller.origin === "detached" && SCHEDULED.includes(command))) return;
  try {
    place.journal.append({ type: "refused-command", session: caller.call.session, command });
  } catch (error) {
    // A client's sandbox may leave Pawl's state read-only.
    if (!hasCode(error, "EACCES", "EROFS", "EPERM")) throw error;
  }
  throw new RefusedError(
    `\`pawl ${command}\` is for a person, and ${REASONS[caller.origin]}\nRule: self-protection`,
  );
}
