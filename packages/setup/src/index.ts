export type { Check } from "./check.js";
export {
  configText,
  editFrozenConfig,
  explainFirstRun,
  type FirstGateRun,
  runFirstGate,
} from "./first-run.js";
export { checkHooks, checkPlugins, findInstalledHooks } from "./hooks/hook-checks.js";
export { acceptOffer, describeOffer, findOffers, type Offer } from "./offers.js";
export { starterConfig } from "./starter-config.js";
export { listDenylisted, surveyRepository } from "./survey.js";
export { holdsTests } from "./tests/contents.js";
