export { gateAutoMerge } from "./auto-merge.js";
export {
  type Attempt,
  type BreakerDecision,
  type BreakerLimits,
  checkBreaker,
  DEFAULT_BREAKER,
} from "./breaker.js";
export {
  type Budget,
  type BudgetLimits,
  type BudgetRequest,
  type BudgetStatus,
  type BudgetUsage,
  budgetLimits,
  budgetStatus,
  DEFAULT_TOKENS_PER_DAY,
  judgeBudgetRequest,
  type LoopBudget,
  type StatedLimits,
} from "./budget.js";
export { type Constraint, type Enforcement, enforceConstraints } from "./constraints.js";
export { denylistOf } from "./denylist.js";
export { isManifest } from "./dependencies/files.js";
export { gateDependencies, gateUnreadManifests } from "./dependencies/policy.js";
export { type Edit, linesOf, type ReadEdit } from "./edit.js";
export {
  gateDownloads,
  gateInfrastructure,
  gatePublishing,
  gateSensitivePaths,
  INFRASTRUCTURE_PATHS,
  KEY_FILES,
  limitAttempts,
  limitFiles,
} from "./human-gates.js";
export {
  guardInstructions,
  INSTRUCTION_FILES,
  STATE_FILES,
  type TextDetectors,
} from "./instructions.js";
export { type Language, languageOf } from "./source/language.js";
export { type Token, tokenize } from "./source/tokens.js";
export { isTestFile } from "./tests/files.js";
export {
  gateTestChanges,
  isQuarantined,
  type Quarantine,
  subjectOfWeakening,
} from "./tests/policy.js";
export { findRewrites } from "./tests/rewrites.js";
export { findWeakenings, type Weakening } from "./tests/weakenings.js";
export { enforceBudget, enforcePause } from "./throttle.js";
