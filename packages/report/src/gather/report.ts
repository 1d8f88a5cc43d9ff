import { basename } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { callingSession, ensureProject, type Place, type Project } from "@pawl/guard";
import { wholeJournal } from "@pawl/loop";
import type { Report, WorkSummary } from "../model.js";
import { checkoutVerdict } from "./checkout.js";
import { dailyMeters, runMeter } from "./cost.js";
import { decisionsOf } from "./decisions.js";
import { isOf, type Recorded, runOf, savedBy } from "./entries.js";
import { blindSpots, findGaps } from "./gaps.js";
import { isAgentWork, type PeriodOptions, pickPeriod } from "./period.js";
import { readRuns, runVerdict } from "./runs.js";
import { screenReport } from "./screen.js";
import type { Clients, Sources } from "./sources.js";
import { timelineOf } from "./timeline.js";
import { readTodos } from "./todos.js";

/** What a report covers, and whom it is for. */
export interface ReportScope extends PeriodOptions {
  /** It is for other people, so what is held out or local to this machine is left out. */
  readonly share?: boolean | undefined;
  /** The timeline has no limit. */
  readonly all?: boolean | undefined;
}

/** Reads all that Pawl knows of a period. A source that fails is named, and spoils no other. */
export async function gatherReport(
  place: Place,
  scope: ReportScope & Clients = {},
): Promise<Report> {
  const sources = await openSources(place, scope);
  const { period, project, withheld, attempt } = sources;
  const runs = readRuns(sources);
  const checkout = checkoutVerdict(sources);
  const verdicts = latestFirst(
    period.entries,
    runs.map((run) => runVerdict(sources, run)),
    checkout,
  );
  const todos = await readTodos(sources);
  const calls = period.entries.filter(isOf("call"));
  const report: Report = {
    version: 1,
    repository: basename(place.root),
    from: period.from,
    to: period.to,
    withheld,
    verdict: verdicts[0] ?? checkout,
    earlier: verdicts.slice(1),
    totals: {
      ticks: period.entries.filter(isOf("tick-start")).length,
      calls: calls.length,
      denied: calls.filter(({ outcome }) => outcome === "deny").length,
      repaired: period.entries.filter((entry) => savedBy(entry) !== undefined).length,
    },
    decisions: await decisionsOf(sources, { verdicts, runs, todos: todos.decisions }),
    ...timelineOf(sources, scope.all),
    cost: [...runs.map(runMeter), ...(attempt("The budget", () => dailyMeters(sources)) ?? [])],
    todos: todos.items,
    gaps: attempt("The gaps", () => findGaps(sources, runs)) ?? [],
    blindSpots: blindSpots(sources, runs),
    problems: [...new Set(sources.problems)],
  };
  return screenReport(report, place, project);
}

async function openSources(place: Place, scope: ReportScope & Clients): Promise<Sources> {
  const problems: string[] = [];
  const failed = (source: string, error: unknown): undefined => {
    problems.push(`${source} could not be read. ${messageOf(error)}`);
  };
  const attempt = <T>(source: string, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      return failed(source, error);
    }
  };
  const project: Project | undefined = await ensureProject(place).catch((error) =>
    failed("The freeze", error),
  );
  const { entries, damaged } = wholeJournal(place).read();
  if (project === undefined && entries.length + problems.length === 0) {
    throw new PawlError(`Pawl has recorded nothing in ${place.root}. Run \`pawl init\`.`);
  }
  // Where it cannot be told who asks, it may be an agent.
  const isPerson = attempt("The open calls", () => callingSession(place) === undefined);
  const withheld = scope.share === true || !isPerson;
  const period = pickPeriod(entries, scope, Date.now());
  const { installers, readToolCalls } = scope;
  return {
    installers,
    readToolCalls,
    place,
    project,
    journal: entries,
    damaged,
    period,
    withheld,
    problems,
    attempt,
    failed,
  };
}

/** The checkout has a place among the runs only if an agent has worked in it. */
function latestFirst(
  entries: readonly Recorded[],
  runs: WorkSummary[],
  checkout: WorkSummary,
): WorkSummary[] {
  const work = entries
    .filter(isAgentWork)
    .filter((entry) => entry.type !== "call" || entry.effect !== "read-only");
  const lastOf = ({ run }: WorkSummary): number =>
    work.findLastIndex((entry) => runOf(entry) === run?.id);
  const worked = lastOf(checkout) !== -1 || runs.length === 0;
  return [...runs, ...(worked ? [checkout] : [])].sort((a, b) => lastOf(b) - lastOf(a));
}
