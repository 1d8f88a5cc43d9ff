export { classifyShell } from "./classify.js";
export { diskReader } from "./disk-reader.js";
export type { Reader } from "./reader.js";
export type { CommandSpec } from "./spec/spec.js";
export { summarize } from "./summarize.js";
