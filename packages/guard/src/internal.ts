// `@pawl/guard/internal`: for Pawl's own packages, which are released together with this one.
// Anything here may change or go in any release.

export {
  type Approval,
  approveRequest,
  declineRequest,
  fileRequest,
  readRequests,
  withdrawRequests,
} from "./approvals.js";
export {
  admitRun,
  type BudgetReport,
  hasBudget,
  lendBudget,
  readBudget,
  refreshBudget,
  type Site,
} from "./brakes/budget.js";
export {
  PAUSE_FLAG,
  type Pause,
  type PauseSwitch,
  readPause,
  readSwitch,
  writeSwitch,
} from "./brakes/pause.js";
export { type RaiseRequest, raiseBudget, requestRaise } from "./brakes/raise.js";
export { logRun, logSession, type RunSummary } from "./brakes/run-log.js";
export { readNewRecords } from "./brakes/transcripts.js";
export { briefConstraints } from "./change/briefing.js";
export * from "./change/index.js";
export type { EndingTurn, Extension, StopCheck, Turn } from "./extension.js";
export { noteAgentEdits } from "./following/agent-edits.js";
export { patchTree } from "./following/frozen-tests.js";
export { noteAgentsPatch } from "./following/hand-over.js";
export { followNow } from "./following/turns.js";
export { type Drift, readDrift } from "./freezing/drift.js";
export { type FreezeOptions, freezeProject } from "./freezing/freeze-project.js";
export { unfreeze } from "./freezing/unfreeze.js";
export { grantRequest } from "./grant.js";
export { handleEvent } from "./handle.js";
export { MAX_PAYLOAD_BYTES } from "./hook.js";
export { describeCall, formatDenial } from "./messages.js";
export { stateFolders, stateHome } from "./project/place.js";
export { previewProject } from "./project/preview.js";
export { checkPolicyFiles, configName, hasGates, openProject } from "./project/project.js";
export { oracleOfProject } from "./project/project-oracle.js";
export { trustEnvironment } from "./proving/environments.js";
export {
  commitShowsWork,
  receiptShowsWork,
  type ShippedItem,
  startItem,
} from "./proving/item-work.js";
export {
  AMENDMENT_RULE,
  isProposalFor,
  proposeAmendment,
  readProposal,
  type ShownProposal,
  subjectOfAmendment,
} from "./proving/proposals.js";
export {
  acceptReceipt,
  currentStanding,
  findFinalReceipt,
  oracleOf,
  proveProject,
  requestAmendment,
  wasAttended,
} from "./proving/prove-project.js";
export { type BroughtBack, bringBack } from "./restore.js";
export { abandonedCalls, callingSession } from "./sessions/open-calls.js";
export { giveUp, readTurns, type TurnRecord } from "./sessions/turns.js";
export {
  configText,
  editFrozenConfig,
  explainFirstRun,
  type Trial,
  tryGate,
} from "./setup/first-run.js";
export { withHooks } from "./setup/hook-settings.js";
export {
  acceptOffer,
  describeOffer,
  findOffers,
  type Offer,
} from "./setup/offers.js";
export { starterConfig } from "./setup/starter-config.js";
export { listDenylisted, surveyRepository } from "./setup/survey.js";
export { holdsTests } from "./setup/tests/contents.js";
export { heldOutFilter } from "./withhold.js";
