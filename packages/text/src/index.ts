export { isSecretName } from "./assignments.js";
export { findHidden, type Hidden, stripHidden } from "./hidden.js";
export { listSome } from "./list-some.js";
export {
  escapeInvisible,
  inert,
  inertBlock,
  type LengthLimit,
  plain,
  quote,
  shorten,
} from "./render.js";
export { findSecrets, redact, type Secret } from "./secrets.js";
export { shellWord } from "./shell-word.js";
export { type TableLayout, table } from "./table.js";
export { counted, localTime } from "./words.js";
