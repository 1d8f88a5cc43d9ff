import { joinReports, type Report, withDoubt } from "../messages.js";
import type { Place } from "../project/place.js";
import { type OpenCall, readOpenCalls, writeOpenCalls } from "../records/open-calls.js";
import { isSameAgent } from "./suspects.js";

/** What Repair did, and the calls that may have caused it. */
export interface Repaired {
  readonly report: Report;
  readonly suspects: readonly OpenCall[];
}

/**
 * Gives the reports for the agent whose calls are being settled. Those for any other agent are left
 * with its open call, and it hears them when that ends.
 */
export function tell(
  place: Place,
  repairs: readonly Repaired[],
  settled: readonly OpenCall[],
): Report[] {
  const isHere = (call: OpenCall): boolean => settled.some((each) => isSameAgent(each, call));
  return repairs.flatMap(({ report: plain, suspects }) => {
    const agents = suspects.filter(
      (call, at) => suspects.findIndex((each) => isSameAgent(each, call)) === at,
    );
    const report = agents.length > 1 ? withDoubt(plain) : plain;
    for (const call of agents.filter((each) => !isHere(each))) leaveWith(place, call, report);
    return agents.length === 0 || agents.some(isHere) ? [report] : [];
  });
}

function leaveWith(place: Place, { id, session }: OpenCall, report: Report): void {
  place.state.locked(() => {
    const calls = readOpenCalls(place).map((call) =>
      call.id === id && call.session === session
        ? { ...call, untold: joinReports(call.untold ? [call.untold, report] : [report]) }
        : call,
    );
    writeOpenCalls(place, calls);
  });
}
