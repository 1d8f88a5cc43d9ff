export { isSecretName } from "./assignments.js";
export { blankValues } from "./blank-values.js";
export { breakLines } from "./break-lines.js";
export { type EnvValue, findEnvValues } from "./env-file.js";
export { envRedactor } from "./env-redactor.js";
export { type Redactor, redactFields } from "./fields.js";
export { type Fingerprint, fingerprintOf } from "./fingerprint.js";
export { isHarmless } from "./harmless.js";
export { findHidden, stripHidden } from "./hidden.js";
export { listSome } from "./list-some.js";
export {
  escapeInvisible,
  inert,
  inertBlock,
  plain,
  quote,
  shorten,
  withoutCiCommands,
} from "./render.js";
export { findSecrets, redact } from "./secrets.js";
export { shellWord } from "./shell-word.js";
export { table } from "./table.js";
export { counted, localTime } from "./words.js";
