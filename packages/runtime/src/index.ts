export { allowsWork, describeBudget, requestTokens } from "./brakes/budget.js";
export { checkBrakes } from "./brakes/checks.js";
export { openIncident } from "./brakes/incident.js";
export { pauseAgents, resumeAgents } from "./brakes/pause.js";
export { checkReadiness } from "./brakes/preflight.js";
export { refreshBrakes } from "./brakes/refresh.js";
export {
  type ClientSearch,
  chooseClient,
  clientInUse,
  type FoundClient,
} from "./clients/add-client.js";
export { checkAddedClients } from "./clients/checks.js";
export type { Client } from "./clients/client.js";
export { type Clients, openClients } from "./clients/open-clients.js";
export { releasePins } from "./clients/pins.js";
export { ensureConfigured } from "./configured.js";
export { extensions } from "./extensions.js";
export {
  type AgentTodos,
  createGuardWithLedger,
  type GuardWithLedger,
} from "./guard-with-ledger.js";
export { writeBoard } from "./ledger/board-file.js";
export type { OfferedEvidence } from "./ledger/evidence.js";
export { hasLedger, isProject } from "./ledger/location.js";
export { renderSchedule, type Scheduler } from "./ledger/schedule.js";
export { checkLedger, type LedgerStatus, readLedgerStatus } from "./ledger/status.js";
export { runTick, type TickResult } from "./ledger/tick.js";
export { type RepositoryTick, type TickAllOptions, tickAll } from "./ledger/tick-all.js";
export { actorOf, moveTodo, type TodoMove } from "./ledger/todos.js";
export { withLedger } from "./ledger/with-ledger.js";
export { readOutbox, testChannels } from "./notify/outbox.js";
export type { ProxyOptions, RunningProxy } from "./proxy/serve.js";
export { startProxy } from "./proxy/start-proxy.js";
export { shipApproved } from "./queue/approved.js";
export { resumeCommand } from "./queue/ending.js";
export { fetchTaskBranches } from "./queue/fetch-branches.js";
export type { Conflict, DoneBranch, Fit, MergeVerdict } from "./queue/fit.js";
export { type LastNight, readLastNight } from "./queue/last-night.js";
export type { NightReport, NightTask } from "./queue/night-report.js";
export { type NightRow, type NightTable, tableOfNight } from "./queue/night-table.js";
export type { QueueEvent, QueueOptions, QueueWatcher } from "./queue/options.js";
export { previewQueue, type QueuePreview } from "./queue/preview.js";
export type { TaskReport } from "./queue/task-report.js";
export { workQueue } from "./queue/work-queue.js";
export type { AgentFactories } from "./run/agents.js";
export { checkRun } from "./run/checks.js";
export { describeCost, dollars } from "./run/cost.js";
export { placeAt, type RepositoryOptions } from "./run/find-config.js";
export type { RunWatcher, SuperviseOptions } from "./run/options.js";
export { type PublishOptions, publishRun } from "./run/publish.js";
export { type ReviewChangesOptions, reviewChanges } from "./run/review.js";
export { type PreparedRun, prepareRun, type RunOutcome, superviseRun } from "./run/supervise.js";
export { runInSandbox, type SandboxAttempt } from "./sandbox/attempt.js";
export type { PatchJudgement } from "./sandbox/judge.js";
export {
  applySavedPatch,
  type PatchOutcome,
  type PatchReview,
  reviewPatch,
} from "./sandbox/patches.js";
export { listPatches, type SavedPatch } from "./sandbox/saved-patches.js";
export type { SandboxOptions } from "./sandbox/setup.js";
export { runSwarm, type SwarmOptions, type SwarmResult } from "./sandbox/swarm.js";
export { type Imported, type ImportOptions, importTodos } from "./sources/import-todos.js";
export { requireOutsideRun, type TodoList, withTodos } from "./sources/with-todos.js";
export { describeHolds, type StateSummary, summarizeStates } from "./state/inventory.js";
export { type Adoption, adoptState, removeState } from "./state/orphans.js";
export { readConfigured } from "./state/repositories.js";
export type { ActiveTask, Activity, NightTotals } from "./watch/activity.js";
export { followOverviews, type Overview, readOverviews } from "./watch/overview.js";
export { advanceProgress, NO_PROGRESS, type RunProgress } from "./watch/progress.js";
export { readActivity } from "./watch/read-activity.js";
