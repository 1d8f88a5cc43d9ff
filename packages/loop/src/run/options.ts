import { resolve } from "node:path";
import type { Config, PolicySources } from "@pawl/config";
import { expandHome, type Tokens } from "@pawl/core";
import { homeOf, type Installer, type Place } from "@pawl/guard";
import type { TaskGates } from "@pawl/oracle";
import type { Agent } from "../agents/agent.js";
import type { Reviewer } from "../review/review.js";
import type { Stop } from "../rules/stops.js";
import type { RunEvent } from "./events.js";
import type { Predecessor } from "./predecessor.js";

/** What a run is made of. */
export interface LoopOptions {
  /** The user's checkout. It is read, and never changed. */
  readonly place: Place;
  /** The policy files' texts, which are pinned for the run. */
  readonly sources: PolicySources;
  /** Their parsed form, with any overrides. By default, just that. */
  readonly config?: Config | undefined;
  /** The config's path from the root, if it is in the repository under another name. */
  readonly configFile?: string | undefined;
  readonly agent: Agent;
  /** By default, the work is not reviewed. */
  readonly reviewer?: Reviewer | undefined;
  /** The words that start Pawl's command line, for the hooks and `pawl give-up`. */
  readonly program: readonly string[];
  /** With it, the agent's hook must deny a trial call before any money is spent. */
  readonly probe?: Installer["probe"] | undefined;
  /** Start in spite of the objections that a person may overrule. */
  readonly force?: boolean | undefined;
  /** Ends the run as `interrupted`, or as `paused` if its reason is a string. */
  readonly signal?: AbortSignal | undefined;
  readonly onEvent?: ((event: RunEvent) => void) | undefined;
  /** Called before each metered call, with what it is charged if it is cut off. If it fails, the call is not made. */
  readonly announceSpend?: ((spend: Spend) => Promise<unknown>) | undefined;
  /** Called for each paid call. If it fails, the run says so, goes on, and reports it again later. */
  readonly recordSpend?: ((spend: Spend) => Promise<unknown>) | undefined;
  /** Asked before each tick. A stop in answer ends the run. */
  readonly brake?: ((runId: string) => Promise<Stop | undefined>) | undefined;
  /** What people call the task, where the goal is more than that. */
  readonly title?: string | undefined;
  /** The to-do item that the run works. */
  readonly todo?: string | undefined;
  /** The goal was given for this run, and is not the config's. */
  readonly hasOwnGoal?: boolean | undefined;
  /** Without it, `pawl todo` refuses in the workspace. */
  readonly followUps?: FollowUps | undefined;
  /** The gates of that item and of the others. */
  readonly gates?: TaskGates | undefined;
  /** From `openSharedStart`. */
  readonly sharedStart?: SharedStart | undefined;
  /** Proved work that this run builds on. It is then measured from there. */
  readonly after?: Predecessor | undefined;
  /** Goes on from where the run was measured before, whatever the checkout holds now. */
  readonly keepBase?: boolean | undefined;
  readonly window?: UsageWindow | undefined;
}

/** An item that an agent added in a run. */
export interface FollowUp {
  readonly run: string;
  /** The item that the run works. */
  readonly todo?: string | undefined;
  /** What `pawl todo add` left in the workspace. The agent could have written anything in it. */
  readonly note: string;
}

/** The ledger's side of `pawl todo` in a run. */
export interface FollowUps {
  /** What that command may read during the next call. */
  lend(origin: Omit<FollowUp, "note">): Promise<string>;
  /** Adds each once, however often it is given. The result is what to tell the person. */
  record(followUps: readonly FollowUp[]): Promise<readonly string[]>;
}

/** A limit on use that several runs share. Waiting for it takes none of their time. */
export interface UsageWindow {
  /** Told that the service takes no call before this time. */
  close(until: number): Promise<void>;
  /** Before what time no call may be made. */
  opensAt(): Promise<number>;
}

/** One paid call. */
export interface Spend {
  /** The same for the same call, however often it is reported. */
  readonly key: string;
  readonly runId: string;
  readonly kind: "agent" | "judge";
  readonly costUsd: number | "unmetered";
  readonly model?: string | undefined;
  readonly tokens?: Tokens | undefined;
}

/**
 * The share of the budget that a call of unknown cost is charged at least, and that the judge has
 * at least, so that work which is finished with the last dollar can still be reviewed.
 */
export const SMALL_SHARE = 0.1;

/** The most that a run may spend. */
export function budgetOf({ stops, agent }: Config): number {
  return stops.max_cost_usd ?? agent.max_cost_usd;
}

/** Where skills are kept, if they are. */
export function skillsFolder({ root, host }: Place, { skills }: Config): string | undefined {
  return skills.dir === undefined
    ? undefined
    : resolve(root, expandHome(skills.dir, homeOf(host.env)));
}

/** What several runs learn of their checkout before any agent has worked. */
export interface SharedStart {
  /** A folder for its dependencies. */
  readonly path: string;
  /** What the iteration gate left on the last start on which it passed. No agent can reach it here. */
  readonly baselines: Map<string, ReadonlyMap<string, Buffer>>;
  release(): void;
}
