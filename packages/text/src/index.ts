export { isSecretName } from "./assignments.js";
export { findHidden, stripHidden } from "./hidden.js";
export { listSome } from "./list-some.js";
export { escapeInvisible, inert, inertBlock, plain, quote, shorten } from "./render.js";
export { findSecrets, redact } from "./secrets.js";
export { shellWord } from "./shell-word.js";
export { table } from "./table.js";
export { counted, localTime } from "./words.js";
