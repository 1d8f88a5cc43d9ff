import { nameIn } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { callingSession } from "./caller.js";

/**
 * Gives a filter for plain data that is about to be printed. When an agent's call has started this
 * process, it replaces each held-out file's path; for a person it changes nothing.
 */
export function heldOutFilter(project: Project): <T>(data: T) => T {
  if (callingSession(project) === undefined) return (data) => data;
  const isHeldOut = (text: string): boolean =>
    project.paths.holdout.has(text.startsWith("/") ? nameIn(project, text) : text);
  const withheld = (_: string, value: unknown): unknown =>
    typeof value === "string" && isHeldOut(value) ? "(held out)" : value;
  return (data) => JSON.parse(JSON.stringify(data, withheld));
}
