import { counted, quote } from "@pawl/text";
import type { Gap } from "../model.js";
import { joinSome, shortSession } from "../words.js";
import { isOf } from "./entries.js";
import type { Sources } from "./sources.js";

/** Calls that the client says it ran in this folder, and that the guard never saw. */
export function unjudgedCalls({ place, journal, period, readToolCalls }: Sources): Gap[] {
  if (readToolCalls === undefined) return [];
  const judged = new Set(journal.filter(isOf("call", "gap")).map(({ callId }) => callId));
  const missed = readToolCalls(place.root, place.host.env, period.from)
    .filter(({ id }) => !judged.has(id))
    .sort((a, b) => a.at.localeCompare(b.at));
  return [...new Set(missed.map(({ session }) => session))].map((session) => {
    const calls = missed.filter((call) => call.session === session);
    const tools = joinSome([...new Set(calls.map(({ tool }) => quote(tool)))]);
    const text = `Claude Code's transcript of session ${shortSession(session)} has ${counted(calls.length, "call")} that no hook judged: ${tools}.`;
    return { kind: "unjudged-calls", from: calls[0]?.at ?? "", to: calls.at(-1)?.at, text };
  });
}
