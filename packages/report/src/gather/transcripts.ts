import type { Installer } from "@pawl/guard";
import { counted, quote } from "@pawl/text";
import type { Gap } from "../model.js";
import { joinSome, shortSession } from "../words.js";
import type { Sources } from "./sources.js";

// A hook may see a call a little before the transcript has it.
const EARLY_MS = 3_600_000;

/** Calls that a client says it ran in this folder, and that the guard never saw. */
export function unjudgedCalls(sources: Sources): Gap[] {
  return (sources.installers ?? []).flatMap((installer) => unjudgedIn(sources, installer));
}

function unjudgedIn(
  { place, journal, period }: Sources,
  { title, readToolCalls }: Installer,
): Gap[] {
  if (readToolCalls === undefined) return [];
  const ran = readToolCalls(place.root, place.host.env, period.from);
  const unjudged = new Set(ran.map(({ id }) => id));
  const wanted = { callId: (id: string) => unjudged.has(id), type: ["call", "gap"] };
  const where = [
    { ...wanted, session: ran.map(({ session }) => session) },
    // The transcript of a forked session repeats calls that were judged in another.
    { ...wanted, at: { from: new Date(Date.parse(period.from) - EARLY_MS).toISOString() } },
  ];
  for (const entry of ran.length === 0 ? [] : journal.search({ where, newestFirst: true })) {
    if ("callId" in entry) unjudged.delete(entry.callId ?? "");
    if (unjudged.size === 0) break;
  }
  const missed = ran.filter(({ id }) => unjudged.has(id)).sort((a, b) => a.at.localeCompare(b.at));
  return [...new Set(missed.map(({ session }) => session))].map((session) => {
    const calls = missed.filter((call) => call.session === session);
    const tools = joinSome([...new Set(calls.map(({ tool }) => quote(tool)))]);
    const text = `${title}'s transcript of session ${shortSession(session)} has ${counted(calls.length, "call")} that no hook judged: ${tools}.`;
    return { kind: "unjudged-calls", from: calls[0]?.at ?? "", to: calls.at(-1)?.at, text };
  });
}
