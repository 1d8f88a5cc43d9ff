import { queryGit } from "@pawl/git";
import type { Installer } from "@pawl/guard";
import { counted, quote } from "@pawl/text";
import type { Gap } from "../model.js";
import { joinSome } from "../words.js";
import { type Fold, isOf } from "./entries.js";
import type { Sources } from "./sources.js";

/** A time in which a call may have made a commit. */
export interface CallSpan {
  readonly from: number;
  to: number;
}

const FORMAT = "--format=%h %gd %gs%x00%an <%ae> %(trailers:key=Co-authored-by,separator=%x20)";
const REFLOG_LINE = /^(\w+) \S*@\{(\d+)\} ((?:commit|cherry-pick|revert)\b[^:]*): ([^\0]*)\0(.*)/;
/** How agents sign their commits. It goes by the address, as a person may have any name. */
const AGENTS_MARK =
  /noreply@(anthropic\.com|openai\.com|aider\.chat)|(\bcursoragent|-cli|-coder)@/i;
// Git counts in whole seconds.
const SECOND_MS = 1000;
const LONGEST_CALL_MS = 2 * 3_600_000;

/**
 * Commits that an agent may have made in this checkout while no guarded call was under way: those
 * that a client has signed, and those of an `unguarded` time. Any other is a person's own. It goes
 * by the reflog, which leaves out what was pulled and does not trust a commit's own date.
 */
export function unseenCommits(
  { place, period, installers = [] }: Sources,
  guarded: readonly CallSpan[],
  unguarded: readonly CallSpan[],
): Gap[] {
  const args = ["log", "--walk-reflogs", "--date=unix", FORMAT, "-n", "2000", "HEAD"];
  const unseen = (queryGit(args, place.root) ?? "").split("\n").flatMap((line) => {
    const [, hash, seconds, action, subject = "", authors = ""] = REFLOG_LINE.exec(line) ?? [];
    const time = Number(seconds) * SECOND_MS;
    const holds = ({ from, to }: CallSpan): boolean => from < time + SECOND_MS && time <= to;
    if (hash === undefined || time < Date.parse(period.from) || guarded.some(holds)) return [];
    // A person who picks or amends an agent's commit keeps its mark.
    const isSigned = action === "commit" && isSignedByAgent(authors, installers);
    if (!isSigned && !unguarded.some(holds)) return [];
    return [{ at: new Date(time).toISOString(), name: quote(`${hash} ${subject}`) }];
  });
  const [latest, first] = [unseen[0], unseen.at(-1)];
  if (latest === undefined || first === undefined) return [];
  const listed = joinSome(unseen.map(({ name }) => name));
  const text = `An agent that no hook saw may have made ${counted(unseen.length, "commit")}: ${listed}.`;
  return [{ kind: "unseen-commits", from: first.at, to: latest.at, text }];
}

/** A client may also sign with its own name, as in `NAME@…` or `noreply@NAME.…`. */
function isSignedByAgent(authors: string, installers: readonly Installer[]): boolean {
  const names = [...authors.matchAll(/[<+]noreply@([\w-]+)\.|[<+]([\w-]+)@/g)].map(
    ([, domain, user]) => (domain ?? user)?.toLowerCase(),
  );
  return (
    AGENTS_MARK.test(authors) || installers.some(({ adapter }) => names.includes(adapter.name))
  );
}

/** A call's end is not recorded, so one that may write is taken to last until its turn ends. */
export function foldCallSpans(): Fold<readonly CallSpan[]> {
  const spans: CallSpan[] = [];
  const open = new Map<string | undefined, CallSpan>();
  const endsTurn = isOf("stop", "unfinished", "session-end");
  return {
    add(entry) {
      const span = open.get(entry.session);
      if (span !== undefined && endsTurn(entry)) {
        span.to = Math.min(span.to, Date.parse(entry.at));
        open.delete(entry.session);
      }
      if (entry.type !== "call" || entry.run !== undefined) return;
      if (entry.effect === "read-only" || entry.outcome === "deny") return;
      const from = Date.parse(entry.at);
      const goesOn = span !== undefined && span.from <= from && from <= span.to;
      const current = goesOn ? span : { from, to: from };
      current.to = Math.max(current.to, from + LONGEST_CALL_MS);
      if (!goesOn) spans.push(current);
      open.set(entry.session, current);
    },
    result: () => spans,
  };
}
