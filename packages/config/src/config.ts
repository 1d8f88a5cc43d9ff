import type { Constraint, LoopBudget } from "@pawl/core";
import * as z from "zod";
import { agent } from "./sections/agent.js";
import { approvals } from "./sections/approvals.js";
import { autoMerge } from "./sections/auto-merge.js";
import { budget } from "./sections/budget.js";
import { changes } from "./sections/changes.js";
import { commands } from "./sections/commands.js";
import { connectors } from "./sections/connectors.js";
import { gate } from "./sections/gate.js";
import { ledger } from "./sections/ledger.js";
import { notify } from "./sections/notify.js";
import { plan } from "./sections/plan.js";
import { prompt } from "./sections/prompt.js";
import { quarantine } from "./sections/quarantine.js";
import { queue } from "./sections/queue.js";
import { remote } from "./sections/remote.js";
import { review } from "./sections/review.js";
import { safety } from "./sections/safety.js";
import { skills } from "./sections/skills.js";
import { stops } from "./sections/stops.js";
import { topLevel } from "./sections/top-level.js";
import { trace } from "./sections/trace.js";
import { workspace } from "./sections/workspace.js";

/** What `pawl.toml` may hold. Every key has a description, for editors and the JSON Schema. */
export const configSchema = z.strictObject({
  ...topLevel,
  safety: safety.prefault({}),
  changes: changes.prefault({}),
  commands: commands.prefault({}),
  auto_merge: autoMerge.prefault({}),
  quarantine: quarantine.default([]),
  budget: budget.prefault({}),
  approvals: approvals.prefault({}),
  connectors: connectors.prefault({}),
  gate: gate.prefault({}),
  workspace: workspace.prefault({}),
  agent: agent.prefault({}),
  prompt: prompt.prefault({}),
  plan: plan.prefault({}),
  stops: stops.prefault({}),
  queue: queue.prefault({}),
  review: review.prefault({}),
  skills: skills.prefault({}),
  remote: remote.prefault({}),
  trace: trace.prefault({}),
  ledger: ledger.prefault({}),
  notify: notify.prefault({}),
});

/** The keys of `pawl.toml`, as an object. */
export type ConfigInput = z.input<typeof configSchema>;

/** `pawl.toml` with its defaults filled in. */
export type Settings = z.output<typeof configSchema>;

/** The whole policy as plain JSON: the keys of `pawl.toml`, and what the other files add. */
export interface Config extends Settings {
  safety: Settings["safety"] & {
    /** Denylist entries from `gate.yaml`. They add to `denylist`, or to the default list. */
    extra_denylist: string[];
    /** Set where a `gate.yaml` was read, with its keys that mean nothing to Pawl. */
    gate_file?: { unenforced: { line: number; text: string }[] };
  };
  budget: Settings["budget"] & {
    /** The rows of `loop-budget.md`. `budgetLimits` picks the caps that apply. */
    loops: LoopBudget[];
    /** Limits in that file of a kind that Pawl does not count, for `pawl doctor` to list. */
    unenforced: { line: number; text: string }[];
  };
  /** Every rule of `loop-constraints.md`, enforced or not. */
  constraints: Constraint[];
}
