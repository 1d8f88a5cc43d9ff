import { PawlError, RefusedError } from "@pawl/core";
import type { Place } from "../project/place.js";
import { callingSession } from "../records/open-calls.js";

/** Refuses a command that an agent's call has started, however many scripts lie between. */
export function requirePerson(place: Place, command: string): void {
  let session: string | undefined;
  try {
    session = callingSession(place);
  } catch (error) {
    // While that record is damaged every call is denied, and a person must be able to mend it.
    if (!(error instanceof PawlError)) throw error;
  }
  if (session === undefined) return;
  place.journal.append({ type: "refused-command", session, command });
  throw new RefusedError(
    `\`pawl ${command}\` is for a person, and this process was started by an agent's tool call. ` +
      "Run it in a terminal of your own.\nRule: self-protection",
  );
}
