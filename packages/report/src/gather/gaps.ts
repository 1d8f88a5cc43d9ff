import { abandonedCalls } from "@pawl/guard";
import { findInstalledHooks } from "@pawl/setup";
import { counted, quote } from "@pawl/text";
import type { Gap } from "../model.js";
import { sentence, shortSession } from "../words.js";
import { unseenCommits } from "./commits.js";
import { isOf, type Recorded, runOf } from "./entries.js";
import type { ReportedRun } from "./runs.js";
import type { Sources } from "./sources.js";
import { unjudgedCalls } from "./transcripts.js";

const QUIET_MS = 2 * 3_600_000;
const UNCHECKED = "so what it wrote may not have been checked";

/** All the evidence that something went unguarded in the period, oldest first. */
export function findGaps(sources: Sources, runs: readonly ReportedRun[]): Gap[] {
  const { period, attempt } = sources;
  const inCheckout = (): Gap[] => [
    ...period.entries.flatMap(recordedGap),
    ...guardErrors(period.entries),
    ...sessionsWithNoEnd(period.entries, period.to),
    ...uninstalls(sources),
    ...(attempt("The open calls", () => openCalls(sources)) ?? []),
    ...(attempt("The client's settings", () => brokenHooks(sources, runs)) ?? []),
    ...(attempt("The client's transcripts", () => unjudgedCalls(sources)) ?? []),
    ...unseenCommits(sources),
  ];
  const gaps = [
    ...runs.flatMap(killedRun),
    ...lostLines(sources),
    ...(period.run ? [] : inCheckout()),
  ];
  return gaps.sort((a, b) => a.from.localeCompare(b.from));
}

/** What no evidence could show. */
export function blindSpots({ period }: Sources, runs: readonly ReportedRun[]): string[] {
  const unhooked = runs.filter(({ entries }) => !entries.some(({ type }) => type === "call"));
  const inRuns = unhooked.map(
    ({ outline }) =>
      `No hook saw the agent's calls on ${quote(outline.branch)}. Only what each tick left was judged.`,
  );
  if (period.run !== undefined) return inRuns;
  return [
    ...inRuns,
    "An agent that ran with no hooks shows only if it made a commit, changed a frozen file or left a Claude Code transcript for this folder.",
    "A program that runs as you can rewrite the journal that this report is made from.",
  ];
}

function recordedGap(entry: Recorded): Gap[] {
  const { at, session = "" } = entry;
  if (entry.type === "gap") {
    const text = `A call of session ${shortSession(session)} was never closed, ${UNCHECKED}.`;
    return [{ kind: "open-call", from: at, text }];
  }
  if (entry.type !== "damaged-state") return [];
  const text = `A record of Pawl's was damaged and started afresh. It is kept as ${quote(entry.saved)}.`;
  return [{ kind: "lost-records", from: at, text }];
}

function guardErrors(entries: readonly Recorded[]): Gap[] {
  const errors = entries.filter(isOf("error"));
  return [...new Set(errors.map(({ problem }) => problem))].map((problem) => {
    const same = errors.filter((each) => each.problem === problem);
    const effect = same.every(({ event }) => event === "before-call")
      ? "and denied the call"
      : "so some work went unchecked";
    const text = `The guard failed ${counted(same.length, "time")}, ${effect}. ${sentence(problem)}`;
    return { kind: "guard-error", from: same[0]?.at ?? "", to: same.at(-1)?.at, text };
  });
}

/** A session that is quiet after a Stop is only waiting for a prompt. */
function sessionsWithNoEnd(entries: readonly Recorded[], now: string): Gap[] {
  const steps = entries.filter(isOf("call", "stop", "unfinished", "session-end"));
  const lastSteps = new Map(steps.map((entry) => [entry.session, entry]));
  return [...lastSteps.values()].flatMap((last): Gap[] => {
    const { session = "", at } = last;
    // A person may break a turn off, and the proxy's sessions have no turns.
    const isMidTurn =
      last.type === "call" ? !last.attended : last.type === "stop" && last.outcome === "held";
    const wasAtWork = isMidTurn && !session.startsWith("proxy-") && runOf(last) === undefined;
    if (!wasAtWork || Date.parse(now) - Date.parse(at) < QUIET_MS) return [];
    const text = `Nothing more came from session ${shortSession(session)}, in the middle of a turn. It was killed or lost its hooks, and its work was not checked at Stop.`;
    return [{ kind: "no-end", from: at, text }];
  });
}

function uninstalls({ journal, period }: Sources): Gap[] {
  return journal.flatMap(({ type, at }, index): Gap[] => {
    if (type !== "uninstall") return [];
    // A later command may freeze on first use, which puts no hook back.
    const to = journal.slice(index).find((each) => each.type === "freeze" && !each.firstUse)?.at;
    if (to !== undefined && to < period.from) return [];
    const text = `Pawl was uninstalled${to ? "" : ", and still is. `pawl init` puts it back"}.`;
    return [{ kind: "uninstalled", from: at, to, text }];
  });
}

function openCalls({ place }: Sources): Gap[] {
  return abandonedCalls(place).map(({ session, openedAt }) => ({
    kind: "open-call",
    from: new Date(openedAt).toISOString(),
    text: `A call of session ${shortSession(session)} was never closed, ${UNCHECKED}.`,
  }));
}

function brokenHooks({ place, period, installers }: Sources, runs: readonly ReportedRun[]): Gap[] {
  if (installers === undefined) return [];
  const hooks = findInstalledHooks(place, installers);
  const faults = hooks.flatMap(({ installer, incomplete }) => [
    ...installer.obstacles(place.root, place.host.env),
    ...incomplete.map(
      (event) => `${installer.title} has no sound ${event} hook. Run \`pawl init\`.`,
    ),
  ]);
  // `pawl run` brings hooks of its own.
  if (hooks.length === 0 && runs.length === 0) {
    faults.push(
      "This repository's settings hold no hooks. Unless a plugin has them, run `pawl init`.",
    );
  }
  return faults.map((text) => ({ kind: "hooks-off", from: period.to, text }));
}

function killedRun({ outline, entries, result, isRunning }: ReportedRun): Gap[] {
  const marks = entries.filter(isOf("run-start", "run-end"));
  const cut = marks.filter(
    ({ type }, index) => type === "run-start" && marks[index + 1]?.type !== "run-end",
  );
  return cut.slice(0, isRunning && !result ? -1 : undefined).map((start) => {
    const next = marks[marks.indexOf(start) + 1];
    const last = entries.at(next ? entries.indexOf(next) - 1 : -1) ?? start;
    const text = `The run on ${quote(outline.branch)} was killed, and what its agent did from then on was not recorded.`;
    return { kind: "no-end", from: last.at, to: next?.at, text };
  });
}

function lostLines({ damaged, period }: Sources): Gap[] {
  const text = `The journal has ${counted(damaged, "damaged line")}, from this period or before.`;
  return damaged === 0 ? [] : [{ kind: "lost-records", from: period.from, text }];
}
