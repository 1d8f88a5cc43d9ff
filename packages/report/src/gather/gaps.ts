import { abandonedCalls, hasHarness } from "@pawl/guard";
import { findInstalledHooks } from "@pawl/setup";
import { counted, quote } from "@pawl/text";
import type { Gap } from "../model.js";
import { joinSome, sentence, shortSession } from "../words.js";
import { type CallSpan, foldCallSpans, unseenCommits } from "./commits.js";
import { type Fold, isOf, type Recorded, runOf } from "./entries.js";
import type { ReportedRun } from "./runs.js";
import type { Sources } from "./sources.js";
import { unjudgedCalls } from "./transcripts.js";
import { unguardedTimes } from "./unguarded.js";

/** What a period's entries show of gaps. */
export interface Evidence {
  readonly gaps: readonly Gap[];
  readonly spans: readonly CallSpan[];
  /** When a hook last saw an agent in the checkout. */
  readonly lastStep: string | undefined;
}

/** The times that the guard failed in one way. */
interface Failures {
  readonly from: string;
  readonly to: string;
  readonly count: number;
  readonly allDenied: boolean;
}

const QUIET_MS = 2 * 3_600_000;
const UNCHECKED = "so what it wrote may not have been checked";

/** Gathers that evidence. */
export function foldEvidence({ period }: Sources): Fold<Evidence> {
  const recorded: Gap[] = [];
  const errors = new Map<string, Failures>();
  const atWork = new Map<string | undefined, Recorded>();
  const spans = foldCallSpans();
  const isStep = isOf("call", "stop", "unfinished", "session-end");
  let lastStep: string | undefined;
  return {
    add(entry) {
      spans.add(entry);
      if (isStep(entry) && runOf(entry) === undefined) lastStep = entry.at;
      if (entry.type === "error")
        errors.set(entry.problem, withFailure(errors.get(entry.problem), entry));
      else if (!isStep(entry)) recorded.push(...recordedGap(entry));
      else if (leavesAtWork(entry)) atWork.set(entry.session, entry);
      else atWork.delete(entry.session);
    },
    result: () => ({
      gaps: [
        ...recorded,
        ...Array.from(errors, ([problem, failures]) => guardError(problem, failures)),
        ...[...atWork.values()].flatMap((last) => sessionWithNoEnd(last, period.to)),
      ],
      spans: spans.result(),
      lastStep,
    }),
  };
}

/** All the evidence that something went unguarded in the period, oldest first. */
export function findGaps(
  sources: Sources,
  runs: readonly ReportedRun[],
  evidence: Evidence,
  damaged: number,
): Gap[] {
  const { period, attempt } = sources;
  const inCheckout = (): Gap[] => {
    const found = [
      ...evidence.gaps,
      ...uninstalls(sources),
      ...(attempt("The open calls", () => openCalls(sources)) ?? []),
      ...(attempt("The client's settings", () => brokenHooks(sources, runs)) ?? []),
      ...(attempt("The client's transcripts", () => unjudgedCalls(sources)) ?? []),
    ];
    const unguarded = unguardedTimes(sources, found, evidence.lastStep);
    return [...found, ...unseenCommits(sources, evidence.spans, unguarded)];
  };
  const gaps = [
    ...runs.flatMap(killedRun),
    ...lostLines(sources, damaged),
    ...(period.run ? [] : inCheckout()),
  ];
  return gaps.sort((a, b) => a.from.localeCompare(b.from));
}

/** What no evidence could show. */
export function blindSpots(
  { period, installers = [] }: Sources,
  runs: readonly ReportedRun[],
): string[] {
  const unhooked = runs.filter(({ entries }) => !entries.some(({ type }) => type === "call"));
  const branches = joinSome([...new Set(unhooked.map(({ outline }) => quote(outline.branch)))]);
  const inRuns = branches
    ? [`No hook saw the agent's calls on ${branches}. Only what each tick left was judged.`]
    : [];
  if (period.run !== undefined) return inRuns;
  const readable = installers
    .filter(({ readToolCalls }) => readToolCalls)
    .map(({ title }) => title);
  const signs =
    readable.length > 0
      ? `, changed a frozen file or left a ${readable.join(" or ")} transcript for this folder`
      : " or changed a frozen file";
  return [
    ...inRuns,
    `An agent that ran with no hooks shows only if it signed a commit${signs}.`,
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

function withFailure(old: Failures | undefined, { at, event }: Recorded<"error">): Failures {
  const { from = at, count = 0, allDenied = true } = old ?? {};
  return { from, to: at, count: count + 1, allDenied: allDenied && event === "before-call" };
}

function guardError(problem: string, { from, to, count, allDenied }: Failures): Gap {
  const effect = allDenied ? "and denied the call" : "so some work went unchecked";
  const text = `The guard failed ${counted(count, "time")}, ${effect}. ${sentence(problem)}`;
  return { kind: "guard-error", from, to, text };
}

/** A session that is quiet after a Stop is only waiting for a prompt. */
function leavesAtWork(step: Recorded): boolean {
  // A person may break a turn off, and the proxy's sessions have no turns.
  const isMidTurn =
    step.type === "call" ? !step.attended : step.type === "stop" && step.outcome === "held";
  return isMidTurn && !step.session?.startsWith("proxy-") && runOf(step) === undefined;
}

function sessionWithNoEnd({ session = "", at }: Recorded, now: string): Gap[] {
  if (Date.parse(now) - Date.parse(at) < QUIET_MS) return [];
  const text = `Nothing more came from session ${shortSession(session)}, in the middle of a turn. It was killed or lost its hooks, and its work was not checked at Stop.`;
  return [{ kind: "no-end", from: at, text }];
}

function uninstalls({ journal, period }: Sources): Gap[] {
  const gaps: Gap[] = [];
  let to: string | undefined;
  for (const entry of journal.search({
    where: { type: ["uninstall", "freeze"] },
    newestFirst: true,
  })) {
    if (entry.type === "freeze") {
      // A later command may freeze on first use, which puts no hook back.
      if (!entry.firstUse) to = entry.at;
      if (to !== undefined && to < period.from) break;
    } else {
      const text = `Pawl was uninstalled${to ? "" : ", and still is. `pawl init` puts it back"}.`;
      gaps.push({ kind: "uninstalled", from: entry.at, to, text });
    }
  }
  return gaps;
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
  // `pawl run` brings hooks of its own, and a harness needs none.
  if (hooks.length === 0 && runs.length === 0 && !hasHarness(place)) {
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

function lostLines({ period }: Sources, damaged: number): Gap[] {
  const text = `The journal has ${counted(damaged, "damaged line")}, from this period or before.`;
  return damaged === 0 ? [] : [{ kind: "lost-records", from: period.from, text }];
}
