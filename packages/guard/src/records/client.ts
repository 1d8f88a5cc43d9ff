import { type ClientProcess, clientProcess } from "@pawl/state";
import type { Place } from "../project/place.js";
import { readOpenTurns } from "./open-turns.js";

/** The client that sent this event. Where finding it takes `ps`, the open turn remembers it. */
export function clientOf(place: Place, session: string): ClientProcess {
  return clientProcess(
    place.host,
    () => readOpenTurns(place)?.open.find((turn) => turn.session === session)?.client,
  );
}
