import { sumUsd } from "@pawl/core";
import { shortId } from "@pawl/ledger";
import { counted, inert, listSome, plain, redact } from "@pawl/text";
import { describeCost, dollars } from "../run/cost.js";
import { type Conflict, type Fit, triedIn } from "./fit.js";
import type { NightReport, NightTask } from "./night-report.js";

/**
 * A night as people are shown it, in the terminal, on a page and in a message. Each string is one
 * bounded line of untrusted text, with nothing hidden in it.
 */
export interface NightTable {
  /** Such as `2 of 5 done`. */
  readonly headline: string;
  readonly tone: NightRow["tone"];
  readonly rows: readonly NightRow[];
  readonly total: Pick<NightRow, "failToPass" | "amendments" | "cost">;
  /** The budget, why work was left, and how the branches fit together. Backticks mark code. */
  readonly notes: readonly { readonly text: string; readonly tone: NightRow["tone"] }[];
}

/** One task of a night, as it stands now. */
export interface NightRow {
  readonly id: string;
  readonly title: string;
  /** A few words of Pawl's own. */
  readonly verdict: string;
  readonly tone: "good" | "bad" | "warn" | "plain";
  /** How many tests failed before its work and pass now. */
  readonly failToPass: number;
  /** The first few of those. */
  readonly tests: readonly string[];
  /** Such as `1 waiting`, or empty. */
  readonly amendments: string;
  readonly branch: string | undefined;
  /** The address of its pull request. */
  readonly pullRequest: string | undefined;
  readonly cost: string;
}

type Verdict = readonly [word: string, tone: NightRow["tone"]];
type Note = NightTable["notes"][number];

const MOST_TESTS = 3;
const MOST_CONFLICTS = 5;

const VERDICTS: Readonly<Record<NightTask["reason"], Verdict>> = {
  done: ["Done", "good"],
  needs_approval: ["Needs approval", "warn"],
  unproved: ["Not proved", "warn"],
  waiting: ["Not started", "plain"],
  working: ["Still running", "plain"],
  paused: ["Paused", "plain"],
  interrupted: ["Interrupted", "plain"],
  budget_ceiling: ["Out of budget", "bad"],
  time_limit: ["Out of time", "bad"],
  iteration_cap: ["Out of ticks", "bad"],
  no_progress: ["No progress", "bad"],
  plan_stall: ["No progress", "bad"],
  gave_up: ["Gave up", "bad"],
  safety_halt: ["Safety halt", "bad"],
  acceptance_cap: ["Held-out fail", "bad"],
  review_stall: ["Failed review", "bad"],
  review_unavailable: ["Not reviewed", "bad"],
  agent_error: ["Agent failed", "bad"],
  validate_failed: ["Did not start", "bad"],
  error: ["Error", "bad"],
};

/** The one table that the morning opens with. */
export function tableOfNight(night: NightReport): NightTable {
  const { tasks, halt, fit } = night;
  const rows = tasks.map(rowOf);
  const done = rows.filter(({ tone }) => tone === "good").length;
  const amended = tasks.filter(({ amendment }) => amendment !== undefined).length;
  const costUsd = sumUsd(tasks.map((task) => task.costUsd));
  return {
    headline: `${done} of ${rows.length} done`,
    tone: done === rows.length ? "good" : done === 0 ? "bad" : "warn",
    rows,
    total: {
      failToPass: rows.reduce((sum, row) => sum + row.failToPass, 0),
      amendments: amended > 0 ? `${amended}` : "",
      cost: costOf({ costUsd, unmetered: tasks.some(({ unmetered }) => unmetered) }),
    },
    notes: [
      ...budgetNotes(night, costUsd),
      ...(halt ? [note("bad", `The night stopped early. ${line(halt.detail, 300)}`)] : []),
      ...(fit ? [...fitNotes(fit), ...untriedNotes(fit, tasks)] : []),
    ],
  };
}

function rowOf(task: NightTask): NightRow {
  const { title, branch, failToPass = [], publication } = task;
  const [verdict, tone] = verdictOf(task);
  return {
    id: shortId(task),
    title: line(title) || "(no title)",
    verdict,
    tone,
    failToPass: failToPass.length,
    tests: failToPass.slice(0, MOST_TESTS).map((id) => line(id)),
    amendments: amendmentsOf(task),
    branch: branch && line(branch),
    pullRequest: publication?.pullRequest && line(publication.pullRequest.url),
    cost: task.reason === "waiting" ? "" : costOf(task),
  };
}

/** Only a receipt makes a task done, whatever a person has since made of its item. */
function verdictOf({ reason, status, hasMoved, requests }: NightTask): Verdict {
  if (reason === "done") return hasMoved ? ["Changed since", "warn"] : VERDICTS.done;
  if (status === "shipped") return ["Shipped by hand", "plain"];
  if (status === "killed") return ["Killed", "plain"];
  if (reason === "needs_approval" && !requests?.length) return ["Answered", "plain"];
  return VERDICTS[reason] ?? ["Not done", "bad"];
}

function amendmentsOf({ amendment, requests }: NightTask): string {
  if (amendment === undefined) return "";
  return `1 ${amendment === "waiting" && !requests?.length ? "answered" : amendment}`;
}

function costOf({ costUsd, unmetered }: Pick<NightTask, "costUsd" | "unmetered">): string {
  if (unmetered && costUsd > 0) return `over ${dollars(costUsd)}`;
  return describeCost({ costUsd, unmetered: unmetered === true });
}

function budgetNotes({ costUsd, budgetUsd }: NightReport, inAll: number): Note[] {
  if (inAll === 0) return [];
  const since = inAll - costUsd >= 0.005 ? ` ${dollars(inAll - costUsd)} was spent since.` : "";
  return [note("plain", `The night spent ${dollars(costUsd)} of ${dollars(budgetUsd)}.${since}`)];
}

function fitNotes({ conflicts, merged, verdict }: Fit): Note[] {
  const more = conflicts.length - MOST_CONFLICTS;
  const clashes = [
    ...conflicts.slice(0, MOST_CONFLICTS).map(describeConflict),
    ...(more > 0 ? [`And ${counted(more, "more conflict")}.`] : []),
  ].map((text) => note("warn", text));
  if (merged.length === 0 && conflicts.length > 0) return clashes;
  const which = `${conflicts.length > 0 ? "other " : ""}done branch${merged.length === 1 ? "" : "es"}`;
  const merge = `The merge of the ${merged.length > 1 ? `${merged.length} ` : ""}${which}`;
  if (verdict.kind === "passed")
    return [...clashes, note("good", `${merge} passes the gates. Pawl has merged nothing.`)];
  if (verdict.kind === "unproved")
    return [...clashes, note("warn", `${merge} is not proved. ${line(verdict.why, 300)}`)];
  return [...clashes, note("bad", `${merge} fails the gates: ${some(verdict.problems)}.`)];
}

function untriedNotes(fit: Fit, tasks: readonly NightTask[]): Note[] {
  const tried = new Set(triedIn(fit).map(({ id }) => id));
  const titles = tasks
    .filter(({ id, reason }) => reason === "done" && !tried.has(id))
    .map(({ title }) => title);
  return titles.length === 0 ? [] : [note("warn", `Not tried with the others: ${some(titles)}.`)];
}

function describeConflict({ branches, paths }: Conflict): string {
  const titles = branches.map(({ title }) => inert(redact(title), { maxLength: 80 })).join(" and ");
  const how = branches.length > 1 ? "conflict" : "conflicts with what it would be merged onto";
  return `${titles} ${how}${paths.length > 0 ? `, in ${some(paths)}` : ""}.`;
}

function some(texts: readonly string[]): string {
  const spans = texts.map((text) => inert(redact(text), { maxLength: 120 }));
  return listSome(spans, 3).join(", ");
}

function note(tone: Note["tone"], text: string): Note {
  return { tone, text };
}

function line(text: string, maxLength = 200): string {
  return plain(redact(text), { maxLength });
}
