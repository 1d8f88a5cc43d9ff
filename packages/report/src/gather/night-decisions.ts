import { queryGit } from "@pawl/git";
import { describeClock, shortId } from "@pawl/ledger";
import { type NightReport, type NightTask, resumeCommand } from "@pawl/runtime";
import { counted, inert, quote, shellWord } from "@pawl/text";
import type { Choice, Decision } from "../model.js";
import { sentence } from "../words.js";
import type { LedgerFacts } from "./ledger.js";
import type { Sources } from "./sources.js";

/** The decisions that the queue leaves. An item has one, or else one for each of its requests. */
export interface NightDecisions {
  readonly decisions: readonly Decision[];
  /** The ids of the items that need no other decision. */
  readonly covered: ReadonlySet<string>;
}

/** @param asking The runs that have a request waiting here. Those requests are their decisions. */
export function nightDecisions(
  { place, ledger }: Sources,
  asking: ReadonlySet<string | undefined>,
): NightDecisions {
  if (ledger === undefined || (!ledger.night && ledger.blocked.length === 0))
    return { decisions: [], covered: new Set() };
  const { night, blocked } = ledger;
  const { tasks = [], proposed = [] } = night ?? {};
  const args = ["for-each-ref", "--no-merged=HEAD", "--format=%(refname:lstrip=2)", "refs/heads"];
  const unmerged = new Set(queryGit(args, place.root)?.split("\n"));
  const read = ({ branch = "" }: NightTask): Choice[] =>
    unmerged.has(branch)
      ? [{ label: "Read it", command: `git diff HEAD...${shellWord(branch)}` }]
      : [];
  return {
    decisions: [
      ...blocked
        .filter(({ run, reason }) => reason !== "needs_approval" || !asking.has(run))
        .map((task) => blockedDecision(task, ledger, read(task))),
      ...(night ? unreachedDecisions(night) : []),
      ...proposed.map(followUpDecision),
      ...tasks.flatMap((task) => doneDecisions(task, read(task))),
    ],
    covered: new Set([...blocked, ...proposed].map(({ id }) => id)),
  };
}

/** What happens to a blocked item if nobody answers. */
export function deadlineOf({ id }: NightTask, { owed, rules }: LedgerFacts): string {
  const todo = owed.find((each) => each.id === id);
  return todo?.expiresAt ? ` No answer means the ${describeClock(todo, rules)}.` : "";
}

/** A task by its title, in a sentence. */
export function nameOf({ title }: Pick<NightTask, "title">): string {
  return inert(title);
}

function blockedDecision(task: NightTask, ledger: LedgerFacts, read: Choice[]): Decision {
  const { reason, detail, host, requests = [] } = task;
  const isAnswered = reason === "needs_approval" && requests.length === 0;
  const why = isAnswered ? "Its request has been answered." : sentence(detail);
  const where = host ? ` Go on with it on the machine ${quote(host)}.` : "";
  return {
    title: `Go on with ${nameOf(task)}?`,
    detail: `${why} Reason: ${quote(reason)}.${where}${deadlineOf(task, ledger)}`,
    choices: [...read, { label: "Go on", command: resumeCommand(task, reason, task) }, kill(task)],
  };
}

function unreachedDecisions({ tasks, halt, budgetUsd }: NightReport): Decision[] {
  if (tasks.some(({ reason }) => reason === "working")) return [];
  const left = tasks.filter(({ status }) => status === "open" || status === "in_progress");
  // What waits for a blocked item goes on only once that is decided.
  if (left.every(({ isHeldUp }) => isHeldUp)) return [];
  const more = halt?.reason === "budget_ceiling" ? ` --max-cost ${Math.ceil(budgetUsd * 2)}` : "";
  return [
    {
      title: `Go on with the ${counted(left.length, "item")} that the night left open?`,
      choices: [{ label: "Go on", command: `pawl run --queue${more}` }],
    },
  ];
}

function followUpDecision(todo: NightReport["proposed"][number]): Decision {
  return {
    title: `Queue the follow-up ${nameOf(todo)}?`,
    detail: "No person added it, so it is not worked until you say so.",
    choices: [
      { label: "Read it", command: `pawl todo show ${shortId(todo)}` },
      { label: "Queue it", command: `pawl todo queue ${shortId(todo)}` },
      kill(todo),
    ],
  };
}

function doneDecisions(task: NightTask, read: Choice[]): Decision[] {
  const { reason, branch = "", publication, hasMoved } = task;
  if (reason !== "done" || read.length === 0) return [];
  const name = shellWord(branch);
  if (hasMoved) {
    const detail = `${quote(branch)} has changed since the gates passed on it.`;
    return [{ title: `Keep ${nameOf(task)}?`, detail, choices: read }];
  }
  if (publication?.problem) {
    const choices = [...read, { label: "Try again", command: `pawl publish --branch ${name}` }];
    return [{ title: `Publish ${nameOf(task)}?`, detail: publication.problem, choices }];
  }
  // A pull request is merged at its forge.
  if (publication?.pullRequest) return [];
  const choices = [...read, { label: "Merge it", command: `git merge ${name}` }];
  return [{ title: `Merge ${nameOf(task)}?`, choices }];
}

function kill(todo: { readonly id: string }): Choice {
  return {
    label: "Kill it",
    command: `pawl todo kill ${shortId(todo)} --reason 'no longer wanted'`,
  };
}
