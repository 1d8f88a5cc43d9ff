import { queryGit } from "@pawl/git";
import { counted, quote } from "@pawl/text";
import type { Gap } from "../model.js";
import { joinSome } from "../words.js";
import { isOf, type Recorded } from "./entries.js";
import type { Sources } from "./sources.js";

const REFLOG_LINE = /^(\w+) \S*@\{(\d+)\} (?:commit|cherry-pick|revert)\b[^:]*: (.*)/;
// Git counts in whole seconds.
const SECOND_MS = 1000;
const LONGEST_CALL_MS = 2 * 3_600_000;

/**
 * Commits made in this checkout while no guarded call was under way. It goes by the reflog, which
 * leaves out what was pulled and does not trust a commit's own date.
 */
export function unseenCommits({ place, period }: Sources): Gap[] {
  const args = [
    "log",
    "--walk-reflogs",
    "--date=unix",
    "--format=%h %gd %gs",
    "-n",
    "2000",
    "HEAD",
  ];
  const spans = callSpans(period.entries);
  const unseen = (queryGit(args, place.root) ?? "").split("\n").flatMap((line) => {
    const [, hash, seconds, subject = ""] = REFLOG_LINE.exec(line) ?? [];
    const time = Number(seconds) * SECOND_MS;
    const isSeen = spans.some(({ from, to }) => from < time + SECOND_MS && time <= to);
    if (hash === undefined || isSeen || time < Date.parse(period.from)) return [];
    return [{ at: new Date(time).toISOString(), name: quote(`${hash} ${subject}`) }];
  });
  const [latest, first] = [unseen[0], unseen.at(-1)];
  if (latest === undefined || first === undefined) return [];
  const listed = joinSome(unseen.map(({ name }) => name));
  const text = `${counted(unseen.length, "commit")} came from outside any guarded call, as your own do: ${listed}.`;
  return [{ kind: "unseen-commits", from: first.at, to: latest.at, text }];
}

/** A call's end is not recorded, so one that may write is taken to last until its turn ends. */
function callSpans(entries: readonly Recorded[]): { from: number; to: number }[] {
  const turnEnds = new Map<string | undefined, number>();
  return entries.toReversed().flatMap((entry) => {
    const { at, session } = entry;
    const from = Date.parse(at);
    const to = Math.min(turnEnds.get(session) ?? Infinity, from + LONGEST_CALL_MS);
    if (isOf("stop", "unfinished", "session-end")(entry)) turnEnds.set(session, from);
    const mayCommit =
      entry.type === "call" && entry.effect !== "read-only" && entry.outcome !== "deny";
    return mayCommit && entry.run === undefined ? [{ from, to }] : [];
  });
}
