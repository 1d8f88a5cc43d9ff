import { PawlError } from "@pawl/core";
import type { ConfiguredPlace } from "@pawl/guard";
import type { Lease, Leases, Ledger, QueueItem, Task } from "@pawl/ledger";
import { budgetOf, type RunOutline, type SharedStart, SMALL_SHARE } from "@pawl/loop";
import { withClient } from "../run/default-agent.js";
import type { FoundConfig } from "../run/find-config.js";
import { findRunConfig, prepareTask } from "../run/supervise.js";
import type { CapFacts } from "./caps.js";
import { withGate } from "./item-gates.js";
import type { QueueOptions, QueueWatcher } from "./options.js";
import { withTask } from "./task-of-item.js";

/** What holds for every task of one start. */
export interface QueueTerms {
  readonly options: QueueOptions;
  readonly found: FoundConfig;
  readonly site: ConfiguredPlace;
}

/** One process's part in a night. */
export interface Worker extends QueueTerms, QueueWatcher {
  readonly id: string;
  readonly ledger: Ledger;
  readonly leases: Leases;
  readonly nightId: string;
  readonly caps: CapFacts;
  readonly sharedStart?: SharedStart;
}

/** An item that a worker has leased and claimed. */
export interface Assignment {
  readonly item: QueueItem;
  readonly task: Task;
  readonly lease: Lease;
  /** Set where a person's approval is all that was missing. No agent is called then. */
  readonly onlyChecks?: boolean;
}

/** What can be known of every run before any starts. */
export interface CommonCheck {
  readonly outline: Omit<RunOutline, "goal" | "title" | "todo" | "branch" | "budgetUsd">;
  /** Why none could start, each with its fix. */
  readonly refusals: readonly string[];
  readonly caps: Pick<CapFacts, "runUsd" | "judgeShare" | "isMetered" | "jobs">;
}

/** Reads the config once, so that an edit to it in the night changes no task. */
export function readTerms(options: QueueOptions): QueueTerms {
  const found = withClient(findRunConfig(options), options);
  return { options, found, site: { ...found.place, config: found.config } };
}

/** Checks what the tasks have in common, so that a fault in it blocks none of them. */
export async function checkCommon(
  { found, options }: QueueTerms,
  branch: string,
  items: readonly QueueItem[],
): Promise<CommonCheck> {
  const gate = items.find(({ todo }) => todo.gate !== null)?.todo.gate;
  const config = withGate(
    withTask(found.config, { goal: "Work the queue.", branch: unusedBeside(branch) }),
    gate,
  );
  const run = await prepareTask({ ...found, config }, options, { task: undefined });
  const { outline, refusals } = await run.preview();
  const { goal: _, branch: __, budgetUsd: ___, ...common } = outline;
  return {
    outline: common,
    refusals,
    caps: {
      runUsd: budgetOf(config),
      judgeShare: run.payers.includes("judge") ? SMALL_SHARE : 0,
      isMetered: run.payers.length > 0,
      jobs: options.jobs ?? 1,
    },
  };
}

/** A branch that is named like a task's and is no task's own, so that a check of it stands for all. */
export function unusedBeside(branch: string): string {
  return `${branch}-any`;
}

/** Throws if no task could start. */
export function requireReady({ refusals }: CommonCheck): void {
  if (refusals.length > 0) throw new PawlError(refusals.join("\n"));
}
