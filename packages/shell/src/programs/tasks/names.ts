import type { Operation } from "@pawl/core";
import type { ProgramUse } from "../../spec/call.js";
import { wipes } from "../data/changes.js";
import { deploys, publishes } from "../tools.js";

const TESTS =
  /^(?:(?:pre|post)?tests?|e2e|spec|unit|integration|coverage|cypress|playwright|smoke|bench)$/;
const CHECKS = /^(?:check|verify|ci)$/;
const DATA =
  /^(?:db|database|data|prisma|drizzle|migrate|migrations?|schema|supabase|volumes?|redis|mongo)$/;
const WIPES = /^(?:reset|drop|wipe|nuke|purge|fresh|truncate|destroy|flush)$/;
const REHEARSES =
  /^(?:dry|dryrun|check|status|plan|diff|build|prepare|notes|local|help|list|logs)$/;

/** What a script's name says that it is for. `check` is a set of checks, which tests are among. */
function purposeOf(name: string): "test" | "check" | "wipe" | "deploy" | "publish" | undefined {
  const words = name
    .replace(/^(reset|drop)(db)$/i, "$1-$2")
    .split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/)
    .map((word) => word.toLowerCase());
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const ships = has(/^(?:deploy|publish)$/) && !has(DATA) && !has(REHEARSES);
  if (ships && words[0] === "deploy") return "deploy";
  if (has(TESTS)) return "test";
  if (has(WIPES)) return has(DATA) ? "wipe" : undefined;
  if (ships) return words.includes("deploy") ? "deploy" : "publish";
  return CHECKS.test(words[0] ?? "") && !has(DATA) && !has(/^(?:clean|down)$/)
    ? "check"
    : undefined;
}

/** Judges scripts that cannot be read by their names, which is all that is known of them. */
export function runsTasks(call: ProgramUse, names: readonly string[]): void {
  if (call.args.some((word) => /^--(?:dry-?run|dry|help)\b/.test(word))) return;
  for (const name of names) {
    // A target may be a file to build, and bun runs a file by its name.
    const purpose = /\/|\.(?:[cm]?[jt]sx?|o)$/.test(name) ? undefined : purposeOf(name);
    if (purpose === "wipe") wipes(call, `run ${name}`, { names: [] });
    else if (purpose === "deploy") deploys(call, `run ${name}`);
    else if (purpose === "publish") publishes(call, `run ${name}`);
  }
}

/** Tests set up a database of their own, and may do so with a whole cluster. */
export function isHousekeeping(operation: Operation, script: string): boolean {
  if (operation.type === "infrastructure") return purposeOf(script) === "test";
  const isData =
    operation.type === "sql" ||
    (operation.type === "connector" &&
      operation.service === "database" &&
      operation.holder !== "cloud");
  return isData && /^(?:test|check)$/.test(purposeOf(script) ?? "");
}
