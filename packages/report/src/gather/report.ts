import { basename } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { callingSession, ensureProject, type Place, type Project } from "@pawl/guard";
import { wholeJournal } from "@pawl/loop";
import { quote } from "@pawl/text";
import type { Report, WorkSummary } from "../model.js";
import { checkoutVerdict } from "./checkout.js";
import { dailyMeters, foldDays, runMeter } from "./cost.js";
import { decisionsOf } from "./decisions.js";
import type { Fold } from "./entries.js";
import { blindSpots, findGaps, foldEvidence } from "./gaps.js";
import { readLedger } from "./ledger.js";
import { nightMeter, summariseNight } from "./night.js";
import { type PeriodOptions, pickPeriod, withoutProbes } from "./period.js";
import { readRuns, runVerdict } from "./runs.js";
import { screenReport } from "./screen.js";
import type { Clients, Sources } from "./sources.js";
import { foldTimeline } from "./timeline.js";
import { todoItems } from "./todos.js";
import { foldWork, type PeriodWork } from "./work.js";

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
  const folds = {
    work: foldWork(),
    timeline: foldTimeline(sources, scope.all),
    days: foldDays(sources),
    evidence: foldEvidence(sources),
  };
  const damaged = readPeriod(sources, Object.values(folds));
  const work = folds.work.result();
  const runs = readRuns(sources, work.runs);
  const checkout = checkoutVerdict(sources);
  const verdicts = latestFirst(
    work,
    runs.map((run) => runVerdict(sources, run)),
    checkout,
  );
  const night = sources.ledger?.night;
  const inNight = new Set<string | undefined>(night?.tasks.map(({ id }) => id));
  const otherRuns = runs.filter(({ outline }) => !inNight.has(outline.todo));
  const others = verdicts.filter(({ run }) =>
    run ? otherRuns.some(({ id }) => id === run.id) : !night || work.lastWork.has(undefined),
  );
  const report: Report = {
    version: 1,
    repository: basename(place.root),
    from: period.from,
    to: period.to,
    withheld,
    night: night && summariseNight(night),
    verdict: verdicts[0] ?? checkout,
    earlier: night ? others : verdicts.slice(1),
    totals: work.totals,
    decisions: await decisionsOf(sources, { work, verdicts: others, runs }),
    ...folds.timeline.result(),
    cost: [
      ...(night ? [nightMeter(night)] : []),
      ...otherRuns.map(runMeter),
      ...(attempt("The budget", () => dailyMeters(sources, folds.days.result())) ?? []),
    ],
    todos: todoItems(sources),
    gaps:
      attempt("The gaps", () => findGaps(sources, runs, folds.evidence.result(), damaged)) ?? [],
    blindSpots: blindSpots(sources, runs),
    problems: [...sources.problems],
  };
  return screenReport(report, place, project);
}

/** Goes through the period once, and gives the number of damaged lines that it knows of. */
function readPeriod({ journal, period, failed }: Sources, folds: readonly Fold<unknown>[]): number {
  let damaged = 0;
  const onDamaged = (lines: number): void => {
    damaged += lines;
  };
  for (const entry of withoutProbes(journal, { where: period.where, onDamaged })) {
    for (const fold of folds) {
      try {
        fold.add(entry);
      } catch (error) {
        failed(`An entry of the kind ${quote(entry.type)}`, error);
      }
    }
  }
  return damaged;
}

async function openSources(place: Place, scope: ReportScope & Clients): Promise<Sources> {
  const problems = new Set<string>();
  const failed = (source: string, error: unknown): undefined => {
    problems.add(`${source} could not be read. ${messageOf(error)}`);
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
  const journal = wholeJournal(place);
  if (project === undefined && problems.size + journal.read({ last: 1 }).entries.length === 0) {
    throw new PawlError(`Pawl has recorded nothing in ${place.root}. Run \`pawl init\`.`);
  }
  // Where it cannot be told who asks, it may be an agent.
  const isPerson = attempt("The open calls", () => callingSession(place) === undefined);
  const withheld = scope.share === true || !isPerson;
  const asked = pickPeriod(journal, scope, Date.now());
  const ledger = await readLedger(project, asked).catch((error) => failed("The ledger", error));
  return {
    installers: scope.installers,
    place,
    project,
    journal,
    period: ledger?.period ?? asked,
    ledger,
    withheld,
    problems,
    attempt,
    failed,
  };
}

/** The checkout has a place among the runs only if an agent has worked in it. */
function latestFirst(
  { lastWork }: PeriodWork,
  runs: WorkSummary[],
  checkout: WorkSummary,
): WorkSummary[] {
  const lastOf = ({ run }: WorkSummary): number => lastWork.get(run?.id) ?? -1;
  const worked = lastOf(checkout) !== -1 || runs.length === 0;
  return [...runs, ...(worked ? [checkout] : [])].sort((a, b) => lastOf(b) - lastOf(a));
}
