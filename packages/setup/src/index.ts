export type { Check } from "./check.js";
export {
  type CheckGroup,
  checkRepository,
  type Diagnosis,
  type DoctorOptions,
} from "./doctor/doctor.js";
export { type FreezeOptions, type FreezeResult, freezeRepository } from "./freeze/freeze.js";
export { checkClients } from "./hooks/client-checks.js";
export type { ClientVersion } from "./hooks/client-version.js";
export { lastingWords } from "./hooks/finder.js";
export { checkHooks, checkPlugins } from "./hooks/hook-checks.js";
export { findInstalledHooks } from "./hooks/installed-hooks.js";
export { policySpecifier } from "./init/add-policies.js";
export type { GateTrial } from "./init/gate-trial.js";
export { type InitOptions, type InitResult, initRepository } from "./init/init.js";
export type { InitQuestion } from "./init/questions.js";
export { refuseBlankPrompt } from "./loop/scaffold.js";
export { describeOffer, type Offer } from "./offers.js";
export {
  type Bundle,
  type BundleOptions,
  bundleCode,
  changedSources,
  isPath,
  NotInstalledError,
} from "./plugins/bundle.js";
export { bundlePolicy } from "./plugins/bundle-policy.js";
export { findReadingSkills, syncUntrustedInput } from "./skills/sync-skills.js";
export { starterConfig } from "./starter-config.js";
export { surveyRepository } from "./survey.js";
export { type UninstallResult, uninstallRepository } from "./uninstall.js";
