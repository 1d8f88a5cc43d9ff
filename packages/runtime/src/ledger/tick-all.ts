import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { messageOf, RefusedError } from "@pawl/core";
import {
  type ConfiguredPlace,
  configName,
  currentSources,
  type Host,
  requirePerson,
} from "@pawl/guard";
import { readNews } from "../notify/news.js";
import { takesReplies } from "../notify/takes-replies.js";
import { type KnownRepository, openRepositories } from "../state/repositories.js";
import { hasLedger, isProject, locationOf } from "./location.js";

/** What became of one repository's tick. */
export type RepositoryTick = { readonly root: string } & (
  | { readonly kind: "skipped"; readonly because: string }
  | {
      readonly kind: "ticked" | "failed";
      readonly stdout: string;
      readonly stderr: string;
      /** Set if the tick could not say for itself what went wrong. */
      readonly problem?: string | undefined;
    }
);

/** How every repository is ticked. */
export interface TickAllOptions {
  readonly host: Host;
  /** The words that run `pawl tick`, the program by its path. */
  readonly command: readonly [string, ...string[]];
  /** When a tick is ended. By default that is before the schedule starts the next. */
  readonly timeoutMs?: number | undefined;
  readonly onEnd?: ((tick: RepositoryTick) => void) | undefined;
}

const TIMEOUT_MS = 240_000;
/** The next tick starts when one ends, or has taken this long. */
const PATIENCE_MS = 3000;

/**
 * Ticks every repository that has something to keep up. Each has a process of its own, so one that
 * fails or hangs stops no other. It throws if an agent's call in any of them has started it.
 */
export async function tickAll(options: TickAllOptions): Promise<RepositoryTick[]> {
  const known = await openRepositories(options.host);
  for (const each of known) {
    const place = each.kind === "open" ? each.site : each.kind === "damaged" && each.place;
    try {
      if (place) requirePerson(place, "tick");
    } catch (error) {
      // State that cannot be read fails its own tick.
      if (error instanceof RefusedError) throw error;
    }
  }
  const ticks: Promise<RepositoryTick>[] = [];
  for (const each of known) {
    const tick = tickOne(each, known, options);
    ticks.push(tick);
    const told = tick.then(options.onEnd);
    await Promise.race([told, sleep(PATIENCE_MS, undefined, { ref: false })]);
  }
  return Promise.all(ticks);
}

async function tickOne(
  repository: KnownRepository,
  known: readonly KnownRepository[],
  options: TickAllOptions,
): Promise<RepositoryTick> {
  const { root } = repository;
  const failed = (problem: string): RepositoryTick => {
    return { root, kind: "failed", stdout: "", stderr: "", problem };
  };
  if (repository.kind === "missing") return { root, kind: "skipped", because: repository.problem };
  if (repository.kind === "damaged") return failed(repository.problem);
  try {
    const because = whyNot(repository.site, known);
    return because === undefined ? await runIn(root, options) : { root, kind: "skipped", because };
  } catch (error) {
    return failed(messageOf(error));
  }
}

function whyNot(site: ConfiguredPlace, known: readonly KnownRepository[]): string | undefined {
  if (!isProject(site)) {
    // A tick would freeze it, and so undo `pawl uninstall`.
    if (configName(currentSources(site))) return "Its config is not frozen. `pawl init` does that.";
    // The default rules must not expire the items of a repository that has set its own.
    if (known.some((other) => setsRulesFor(site, other)))
      return "It has no config, and a repository that has one ticks its ledger.";
  }
  const { config } = site;
  const isWatching = takesReplies(config) || Object.keys(config.ledger.heartbeats).length > 0;
  if (isWatching || hasLedger(site) || readNews(site).notices.length > 0) return undefined;
  return "It has no ledger and no news.";
}

function setsRulesFor(site: ConfiguredPlace, other: KnownRepository): boolean {
  if (other.kind !== "open" || !isProject(other.site)) return false;
  try {
    return isDeepStrictEqual(locationOf(site), locationOf(other.site));
  } catch {
    // The other's own tick says why its ledger cannot be found.
    return false;
  }
}

function runIn(
  root: string,
  { host, command: [program, ...args], timeoutMs: timeout = TIMEOUT_MS }: TickAllOptions,
): Promise<RepositoryTick> {
  const limits = { timeout, killSignal: "SIGKILL", maxBuffer: Number.POSITIVE_INFINITY } as const;
  return new Promise((resolve) => {
    execFile(program, args, { cwd: root, env: host.env, ...limits }, (error, stdout, stderr) => {
      const why = error?.killed ? `Its tick was ended after ${timeout / 1000} s.` : error?.message;
      const problem = typeof error?.code === "number" && stderr !== "" ? undefined : why;
      resolve({ root, kind: error ? "failed" : "ticked", stdout, stderr, problem });
    });
  });
}
