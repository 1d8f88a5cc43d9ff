import { describeSubject } from "@pawl/core";
import { queryGit } from "@pawl/git";
import {
  hasBudget,
  oracleOf,
  type Place,
  type Project,
  type Request,
  readBudget,
  readDrift,
  readPause,
  readProposal,
  readWaiting,
} from "@pawl/guard";
import { candidateOfFolder, configuredGates, isAsFrozen, placeOfSuspect } from "@pawl/oracle";
import type { NightTask } from "@pawl/runtime";
import { counted, quote, shellWord } from "@pawl/text";
import type { Decision, WorkSummary } from "../model.js";
import { joinSome, sentence } from "../words.js";
import { proposalDiffs } from "./diffs.js";
import { deadlineOf, nameOf, nightDecisions } from "./night-decisions.js";
import type { ReportedRun } from "./runs.js";
import type { Sources } from "./sources.js";
import { todoDecisions } from "./todos.js";
import type { PeriodWork } from "./work.js";

interface Gathered {
  readonly work: PeriodWork;
  readonly verdicts: readonly WorkSummary[];
  readonly runs: readonly ReportedRun[];
}

/** All that waits for a person now, with what holds an agent up first. */
export async function decisionsOf(sources: Sources, found: Gathered): Promise<Decision[]> {
  const { place, project, period, attempt, failed } = sources;
  const waiting = attempt("The requests", () => readWaiting(place)) ?? [];
  const requests = waiting
    .filter(({ session }) => session === (period.run ?? session))
    .map((request) => decisionOfRequest(sources, request));
  const work = found.verdicts.flatMap((verdict) => {
    const run = found.runs.find(({ id }) => id === verdict.run?.id);
    return run
      ? runDecisions(place, run, verdict, found.runs)
      : (attempt("The working tree", () => checkoutDecisions(sources, verdict, found.work)) ?? []);
  });
  if (project === undefined || period.run !== undefined) return [...requests, ...work];
  const brakes = attempt("The pause and the budget", () => brakeDecisions(project)) ?? [];
  const drift = await driftDecisions(project).catch((error) => failed("The guarded files", error));
  const queue = nightDecisions(sources, new Set(waiting.map(({ session }) => session)));
  const todos = todoDecisions(sources, queue.covered);
  return [...brakes, ...requests, ...queue.decisions, ...work, ...(drift ?? []), ...todos];
}

/** One that comes from the queue names its task, and is that item's decision too. */
function decisionOfRequest(sources: Sources, request: Request): Decision {
  const { ledger } = sources;
  const isAsker = ({ run }: NightTask): boolean => run === request.session;
  const inTable = ledger?.night?.tasks.find(isAsker);
  const task = inTable ?? ledger?.blocked.find(isAsker);
  const decision =
    request.proposal === undefined
      ? requestDecision(request)
      : proposalDecision(sources, request, { hasWords: inTable === undefined });
  if (ledger === undefined || task === undefined) return decision;
  return {
    ...decision,
    title: `${nameOf(task)}: ${decision.title}`,
    detail: `${decision.detail}${deadlineOf(task, ledger)}`,
  };
}

function requestDecision({ id, subjects, attempt, because, rule }: Request): Decision {
  return {
    title: `Allow the agent to ${joinSome(subjects.map(describeSubject).map(quote))}?`,
    code: attempt,
    detail: `${sentence(because)} Rule: ${quote(rule)}.`,
    choices: [
      { label: "Once", command: `pawl approve ${id}` },
      { label: "For that session", command: `pawl approve ${id} --session` },
    ],
  };
}

function proposalDecision(
  { place, attempt }: Sources,
  request: Request,
  { hasWords }: { readonly hasWords: boolean },
): Decision {
  const { id, because, rule } = request;
  const { diff, words, suspects } = attempt("A request", () => readProposal(place, request)) ?? {};
  const lines = (suspects ?? []).map(
    (each) => `${quote(placeOfSuspect(each))} ${quote(each.because)}`,
  );
  const why = lines.length === 0 ? "" : ` ${joinSome(lines, "; ")}.`;
  return {
    title: suspects ? "Accept this suspect code?" : "Accept this change to the frozen tests?",
    code: request.attempt,
    detail: `${sentence(because)}${why} Rule: ${quote(rule)}.${hasWords && words ? ` The agent says: ${quote(words)}` : ""}`,
    diffs:
      diff === undefined ? undefined : proposalDiffs(suspects ? "The change" : "The tests", diff),
    choices: [
      { label: "Read all of it", command: "pawl approve" },
      { label: "Accept it", command: `pawl approve ${id}` },
      { label: "Decline it", command: `pawl approve ${id} --decline` },
    ],
  };
}

function runDecisions(
  place: Place,
  run: ReportedRun,
  verdict: WorkSummary,
  all: readonly ReportedRun[],
): Decision[] {
  const { branch, todo } = run.outline;
  // An item that is not done has a decision of its own.
  if (todo !== undefined && verdict.state !== "done") return [];
  const name = shellWord(branch);
  const isLatest = all.findLast(({ outline }) => outline.branch === branch) === run;
  // It is missing once a person has deleted the branch, and 0 once they have merged it.
  const ahead = queryGit(["rev-list", "--count", `HEAD..refs/heads/${branch}`], place.root)?.trim();
  if (!isLatest || ahead === undefined || run.isRunning) return [];
  const read = ahead === "0" ? [] : [{ label: "Read it", command: `git diff HEAD...${name}` }];
  if (verdict.state === "done") {
    const choices = [...read, { label: "Merge it", command: `git merge ${name}` }];
    const detail = `It is ${counted(Number(ahead), "commit")} ahead of your checkout.`;
    return ahead === "0" ? [] : [{ title: `Merge ${quote(branch)}?`, detail, choices }];
  }
  const choices = [
    ...read,
    ...(run.result?.reason === "unproved"
      ? [{ label: "Publish it as unproved", command: `pawl publish --branch ${name}` }]
      : []),
    { label: "Go on", command: `pawl run --branch ${name}` },
    { label: "Drop it", command: `git branch -D ${name}` },
  ];
  return [{ title: `Go on with the run on ${quote(branch)}?`, detail: verdict.reason, choices }];
}

function checkoutDecisions(
  sources: Sources,
  { state, receipt }: WorkSummary,
  work: PeriodWork,
): Decision[] {
  const { project } = sources;
  if (!project || state === "done" || configuredGates(project.config).length === 0) return [];
  if (receipt?.gates.every((gate) => gate.state === "passed")) return [];
  if (isAsFrozen(oracleOf(project), candidateOfFolder(project))) return [];
  const choices = [
    { label: "Read the change", command: `git diff ${startOfWork(project, work)}` },
    { label: "Run the gates", command: "pawl verify" },
  ];
  return [{ title: "Keep the work in the checkout, which has no passing receipt?", choices }];
}

/** Where the checkout stood before the period's first call, since an agent commits as it goes. */
function startOfWork({ root }: Place, { firstCall }: PeriodWork): string {
  if (firstCall === undefined) return "HEAD";
  // The reflog counts in whole seconds, so that of the call itself may hold its commit.
  const before = new Date(Date.parse(firstCall) - 1000).toISOString();
  return queryGit(["rev-parse", "--short", `HEAD@{${before}}`], root)?.trim() ?? "HEAD";
}

function brakeDecisions(project: Project): Decision[] {
  const decisions: Decision[] = [];
  const pause = readPause(project);
  if (pause !== undefined) {
    const choices = [{ label: "Resume", command: "pawl resume" }];
    decisions.push({ title: "Lift the pause?", detail: sentence(pause.reason), choices });
  }
  const budget = hasBudget(project.config) ? readBudget(project) : undefined;
  if (budget !== undefined && budget.status.level !== "normal") {
    const { max_tokens_per_day: cap = 0 } = budget.limits;
    // The cap at which report-only would only just begin, and then a quarter of today's to work in.
    const needed = (budget.spent.tokens * 100) / project.config.budget.report_only_at_percent;
    const more = Math.ceil(needed - cap + (cap / 4 || 100_000));
    decisions.push({
      title: "Raise today's budget?",
      detail: "So much of it is spent that an unattended agent may change nothing.",
      choices: [{ label: "Raise it", command: `pawl budget raise --tokens ${more}` }],
    });
  }
  return decisions;
}

async function driftDecisions(project: Project): Promise<Decision[]> {
  const { files, policy, problem } = await readDrift(project);
  if (problem !== undefined) {
    const choices = [{ label: "Once it is mended", command: "pawl freeze" }];
    return [{ title: "A policy file cannot be read", detail: problem, choices }];
  }
  const paths = [...policy, ...files.map(({ path }) => path)];
  if (paths.length === 0) return [];
  return [
    {
      title: `Accept ${counted(paths.length, "guarded file")} changed since the freeze?`,
      detail: `Until you do, the frozen version counts: ${joinSome(paths.map(quote))}.`,
      choices: [
        { label: "List them", command: "pawl status" },
        { label: "Accept them", command: "pawl freeze" },
      ],
    },
  ];
}
