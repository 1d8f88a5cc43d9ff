export { classifyShell } from "./classify.js";
export { type DiskReaderOptions, diskReader } from "./disk-reader.js";
export type { FileKind, FileStat, FolderEntry, Reader } from "./reader.js";
export type { CommandSpec, Role } from "./spec/spec.js";
export { summarize } from "./summarize.js";
export type { ShellOptions } from "./walk.js";
