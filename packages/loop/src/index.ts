export { cleanText, findProgram } from "@pawl/sandbox";
export type {
  Access,
  Agent,
  AgentOptions,
  AgentOutcome,
  AgentResult,
  Invocation,
  Readiness,
  Tick,
} from "./agents/agent.js";
export type { AgentFactory } from "./agents/agent-factory.js";
export { type Bill, billFor, type Charge, unrecorded } from "./agents/bill.js";
export { commandAgent } from "./agents/command.js";
export { failureOf } from "./agents/failure.js";
export { dearestPrice, type Price, type Rates, type Vendor } from "./agents/list-prices.js";
export { mockAgent } from "./agents/mock.js";
export { type ClientHome, ownHomeAccess, withOwnHome } from "./agents/own-home.js";
export {
  costOf,
  type Prices,
  priceOf,
  sumTokens,
  unpriced,
} from "./agents/prices.js";
export { jsonLines, missingProgram, outcomeOf, withoutVariables } from "./agents/programs.js";
export { type MeteredProgram, type MeteredRun, runMetered } from "./agents/run-metered.js";
export {
  type FollowUpFolder,
  MAX_FOLLOW_UPS,
  openFollowUpFolder,
} from "./hooks/follow-up-folder.js";
export { type MergeTerms, proveMerge } from "./merge/prove-merge.js";
export { type Merge, tryMerge } from "./merge/try-merge.js";
export type { Review } from "./review/judge-prompt.js";
export type { Reviewer } from "./review/review.js";
export { type ReviewOptions, reviewCheckout } from "./review/review-checkout.js";
export { type ChecklistItem, parseChecklist } from "./rules/checklist.js";
export type { Stop, StopReason } from "./rules/stops.js";
export type { RunEvent, RunOutline, RunResult } from "./run/events.js";
export { listLeftFollowUps } from "./run/follow-ups.js";
export { type PawlEntry, wholeJournal } from "./run/journal.js";
export { type Log, type LogOptions, readLog } from "./run/log.js";
export type { SharedStart } from "./run/options.js";
export {
  budgetOf,
  type FollowUp,
  type FollowUps,
  type LoopOptions,
  SMALL_SHARE,
  type Spend,
  type UsageWindow,
} from "./run/options.js";
export type { Predecessor } from "./run/predecessor.js";
export { type Preflight, preflight } from "./run/preflight.js";
export { type Preview, previewRun } from "./run/preview.js";
export { runLoop } from "./run/run-loop.js";
export { openSharedStart } from "./run/shared-start.js";
export { costCarried, listRuns, type RunStatus, runOnBranch } from "./run/state.js";
export { adoptApprovedSkills } from "./skills/waiting-skills.js";
export { type Capture, captureChanges } from "./workspace/capture.js";
export { openWorkspace, type Workspace, type WorkspaceOptions } from "./workspace/workspace.js";
