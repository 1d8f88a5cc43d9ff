export { parseAmount } from "./amount.js";
export { type AttemptLedger, parseAttemptLedger } from "./attempt-ledger.js";
export { type Config, type ConfigInput, configSchema } from "./config.js";
export { isGatePolicy } from "./gate-owner.js";
export { defineConfig, parsePolicy, policyOf } from "./parse-policy.js";
export { comparePage } from "./safety-page.js";
export { setsKey } from "./sets-key.js";
export {
  hasForeignGateFile,
  hasPolicySources,
  POLICY_FILES,
  type PolicySources,
  policyFilesOf,
  policySourcesOf,
  readPolicyFile,
  readPolicySources,
} from "./sources.js";
