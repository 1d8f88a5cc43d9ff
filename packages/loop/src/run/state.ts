import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import type { Subject } from "@pawl/core";
import { type Place, type Request, upgradeSubjects } from "@pawl/guard";
import {
  isLocked,
  namesIn,
  randomId,
  readStored,
  type StoredFormat,
  writeStored,
} from "@pawl/state";
import * as z from "zod";
import { MAX_FOLLOW_UPS, readNotes } from "../hooks/follow-up-folder.js";
import { NO_TICKS, type StopReason, type Tally } from "../rules/stops.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Role } from "./events.js";
import type { FollowUp, Spend } from "./options.js";
import type { ProposedTests } from "./predecessor.js";

/** What a run remembers, so that the next start can go on from it. One run lasts until it is done. */
export interface RunState {
  readonly id: string;
  readonly goal: string;
  readonly branch: string;
  /** The to-do item that it works. */
  readonly todo?: string | undefined;
  /** The goal was given for this run, and is not the config's. */
  readonly hasOwnGoal?: boolean | undefined;
  /** The checkout's commit. */
  readonly fork?: string | undefined;
  /** That, with any work of other runs that this one builds on. The work is measured from it. */
  base: string;
  tip: string;
  /** The last commit that the review approved. */
  approved?: string | undefined;
  /** The last commit that it approved as the whole of the work. */
  reviewed?: string | undefined;
  /** The last commit that finished an item of the plan. */
  itemFinished?: string | undefined;
  /** The amended tests and the suspect code that the agent has been sent back for. */
  sentBackFor?: readonly string[] | undefined;
  /** The amendment that a person was last asked about, and the last that they approved. */
  proposed?: ProposedTests | undefined;
  amended?: ProposedTests | undefined;
  /** The agent's last message. */
  words?: string | undefined;
  /** Whether the agent has been asked for a test that shows its work. */
  askedForTest?: boolean | undefined;
  /** The subjects for which changes are kept off the branch. */
  heldBack?: readonly Subject[] | undefined;
  /** Ticks over all starts. */
  tick: number;
  tally: Tally;
  elapsedMs: number;
  costUsd: number;
  dearestCallUsd: number;
  calls: number;
  unmetered: boolean;
  overfit: boolean;
  feedback: readonly string[];
  /** Items that the plan has held open. */
  owed: readonly string[];
  /** The run's requests that a person has approved. Kept here, they neither lapse nor are used up. */
  granted: readonly Request[];
  /** A patch of work that is not on the branch, and goes into the next workspace. */
  pending?: string | undefined;
  /** These are set only while it runs, so they are what a kill leaves behind. */
  workspace?: Workspace | undefined;
  openCall?: Role | undefined;
  /** What the last call to begin is charged if its cost never comes. */
  openCallUsd?: number | undefined;
  /** The calls that `recordSpend` may not have taken yet. */
  unrecorded?: readonly Spend[] | undefined;
  /** The agent's items that the ledger may not have taken yet. */
  followUps?: readonly FollowUp[] | undefined;
  ended?: { readonly reason: StopReason; readonly detail: string; readonly at: string } | undefined;
}

/** How the latest run on a branch stands. */
export interface RunStatus
  extends Pick<
    RunState,
    "id" | "goal" | "branch" | "todo" | "hasOwnGoal" | "tick" | "costUsd" | "unmetered"
  > {
  readonly state: StopReason | "running" | "killed";
  readonly detail?: string | undefined;
  readonly endedAt?: string | undefined;
}

const FORMAT: StoredFormat<RunState> = {
  version: 2,
  upgrade: fromVersion1,
  schema: z.object({
    id: z.string(),
    goal: z.string(),
    branch: z.string(),
    base: z.string(),
    tip: z.string(),
    tick: z.number(),
    tally: z.object({
      ticks: z.number(),
      idle: z.number(),
      rejections: z.number(),
      heldOutFailures: z.number(),
      planBest: z.number(),
      planIdle: z.number(),
    }),
    elapsedMs: z.number(),
    costUsd: z.number(),
    dearestCallUsd: z.number(),
    calls: z.number(),
    unmetered: z.boolean(),
    overfit: z.boolean(),
    feedback: z.array(z.string()),
    owed: z.array(z.string()),
    granted: z.array(z.object({ subjects: z.array(z.object({ kind: z.string() })) })),
    pending: z.string().optional(),
    // After a kill, the next start removes these folders.
    workspace: z
      .object({ root: z.string(), dir: z.string(), commit: z.string(), view: z.string() })
      .optional(),
    ended: z.object({ reason: z.string(), detail: z.string(), at: z.string() }).optional(),
  }),
  fix: "Delete it. The work is on the run's branch, and the count of its cost starts again.",
};

// After these the run was only cut off. After any other, a person who starts it again has decided
// that it should have more ticks.
const CUT_OFF: readonly (StopReason | undefined)[] = [
  undefined,
  "interrupted",
  "paused",
  "agent_error",
  "review_unavailable",
  "error",
];

/** The private folder of the runs on one branch. One that was made under other state keeps its name. */
export function runFolder({ repoDir }: Place, branch: string): string {
  const start = `${branch.replace(/[^\w-]/g, "-").slice(0, 30)}-`;
  const hash = createHash("sha256").update(`${repoDir}\0${branch}`).digest("hex").slice(0, 10);
  const usual = `${repoDir}/runs/${start}${hash}`;
  if (existsSync(usual)) return usual;
  const alike = namesIn(`${repoDir}/runs`)
    .filter((name) => name.slice(0, -hash.length) === start)
    .map((name) => `${repoDir}/runs/${name}`);
  return alike.find((folder) => readState(folder)?.branch === branch) ?? usual;
}

/** The lock that a run holds for as long as it is at work. */
export function runLock(folder: string): string {
  return `${folder}/lock`;
}

export function readState(folder: string): RunState | undefined {
  return readStored(`${folder}/run.json`, FORMAT);
}

export function writeState(folder: string, state: RunState): void {
  writeStored(`${folder}/run.json`, FORMAT, state);
}

/** Whether a start for this goal goes on with the stored run. */
export function resumes(saved: RunState | undefined, goal: string): saved is RunState {
  return saved !== undefined && saved.goal === goal && saved.ended?.reason !== "done";
}

/** The state that a start begins with. Cost always carries over into a resumed run. */
export function stateToStart(
  saved: RunState | undefined,
  start: Pick<RunState, "goal" | "branch" | "todo" | "hasOwnGoal" | "fork" | "base" | "tip">,
): RunState {
  const { unrecorded, followUps } = saved ?? {};
  if (!resumes(saved, start.goal)) {
    const nothing = {
      tick: 0,
      tally: NO_TICKS,
      elapsedMs: 0,
      costUsd: 0,
      dearestCallUsd: 0,
      calls: 0,
    };
    return {
      id: randomId(),
      ...start,
      ...nothing,
      unmetered: false,
      overfit: false,
      feedback: [],
      owed: [],
      granted: [],
      unrecorded,
      followUps,
    };
  }
  return {
    ...saved,
    ...start,
    ...(!CUT_OFF.includes(saved.ended?.reason) && { tally: NO_TICKS, elapsedMs: 0 }),
    // The person may have changed the plan, and what was approved is no longer the same diff.
    ...(saved.base !== start.base && {
      owed: [],
      approved: undefined,
      reviewed: undefined,
      itemFinished: start.tip,
    }),
    ended: undefined,
  };
}

/** The agent's items that are kept in the state, and those that still lie beside its workspace. */
export function followUpsOf({ id: run, todo, workspace, followUps = [] }: RunState): FollowUp[] {
  const notes = workspace === undefined ? [] : readNotes(workspace.root);
  const all = [...followUps, ...notes.map((note) => ({ run, todo, note }))];
  // Nothing is lent while some are kept, so any more than that were not left by `pawl todo`.
  return all.slice(0, MAX_FOLLOW_UPS);
}

/** What the run that a start would go on with has cost so far, with any call that was cut off. */
export function costCarried(place: Place, branch: string, goal: string): number {
  const saved = readState(runFolder(place, branch));
  if (!resumes(saved, goal)) return 0;
  return saved.costUsd + ((saved.openCall && saved.openCallUsd) || 0);
}

/** The latest run on each branch of a repository. */
export function listRuns({ repoDir }: Place): RunStatus[] {
  const names = existsSync(`${repoDir}/runs`) ? readdirSync(`${repoDir}/runs`).sort() : [];
  return names.flatMap((name) => statusIn(`${repoDir}/runs/${name}`) ?? []);
}

/** The latest run on one branch. */
export function runOnBranch(place: Place, branch: string): RunStatus | undefined {
  return statusIn(runFolder(place, branch));
}

function statusIn(folder: string): RunStatus | undefined {
  const saved = readState(folder);
  if (saved === undefined) return undefined;
  const { id, goal, branch, todo, hasOwnGoal, tick, costUsd, unmetered, ended } = saved;
  const state = ended?.reason ?? (isLocked(runLock(folder)) ? "running" : "killed");
  return {
    id,
    goal,
    branch,
    todo,
    hasOwnGoal,
    tick,
    costUsd,
    unmetered,
    state,
    detail: ended?.detail,
    endedAt: ended?.at,
  };
}

/** Version 1 holds phrases for subjects, and of its approvals only what they granted. */
function fromVersion1(state: RunState): RunState {
  const subjects = upgradeSubjects(state.granted as readonly unknown[] as string[]);
  const at = state.ended?.at ?? "";
  const request: Request = {
    ...{ id: state.id, at, session: state.id, rule: "", because: "", attempt: "", subjects },
    approval: { scope: "session", expiresAt: at },
  };
  const upgraded = (tests: ProposedTests | undefined): ProposedTests | undefined =>
    tests && { ...tests, subject: upgradeSubjects([tests.subject])[0] ?? tests.subject };
  return {
    ...state,
    granted: subjects.length === 0 ? [] : [request],
    heldBack: state.heldBack && upgradeSubjects(state.heldBack),
    proposed: upgraded(state.proposed),
    amended: upgraded(state.amended),
  };
}
