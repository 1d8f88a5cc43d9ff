import { type Origin, originOf, readLineage } from "@pawl/state";
import type { Place } from "../project/place.js";
import { hasExpired, type OpenCall, readOpenCalls } from "./open-calls.js";
import { sessionVariables } from "./session-variables.js";

/** An open call that started this process, or may have. */
export interface Caller {
  readonly call: OpenCall;
  readonly origin: Exclude<Origin, "other">;
}

const SUREST_FIRST = ["client", "hidden", "detached"] as const;

/** The open call that is likeliest to have started this process, unless none can have. */
export function findCaller(place: Place): Caller | undefined {
  const calls = readOpenCalls(place).filter((call) => call.opaque && !hasExpired(call));
  if (calls.length === 0) return undefined;
  const names = new RegExp(`^(${sessionVariables(place.host)})$`);
  const sessions = Object.entries(place.host.env).flatMap(([name, value]) =>
    names.test(name) ? [value] : [],
  );
  const named = calls.findLast(({ session }) => sessions.includes(session));
  if (named !== undefined) return { call: named, origin: "client" };
  const lineage = readLineage();
  for (const origin of SUREST_FIRST) {
    const call = calls.findLast((each) => originOf(lineage, each.client, each.openedAt) === origin);
    if (call !== undefined) return { call, origin };
  }
  return undefined;
}

/**
 * The agent session whose open call started this process, or may have where a sandbox hides that.
 * To be detached is not enough, as a scheduler's job looks the same.
 */
export function callingSession(place: Place): string | undefined {
  const caller = findCaller(place);
  return caller?.origin === "detached" ? undefined : caller?.call.session;
}
