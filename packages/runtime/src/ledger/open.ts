import { existsSync, rmSync, writeFileSync } from "node:fs";
import type { Config } from "@pawl/config";
import type { ConfiguredPlace } from "@pawl/guard";
import {
  DEFAULT_RULES,
  type Ledger,
  type Location,
  openLedger,
  parseDuration,
  type Rules,
} from "@pawl/ledger";
import { configuredGates } from "@pawl/oracle";
import { takesReplies } from "../notify/takes-replies.js";
import { isProject } from "./location.js";

/** Opens a ledger under the repository's rules. This module brings in the database's code. */
export async function openLedgerOf(site: ConfiguredPlace, location: Location): Promise<Ledger> {
  if ("file" in location) site.claim();
  const ledger = await openLedger({
    location,
    rules: rulesOf(site.config),
    redactor: site.redactor,
    isNamed: async (role) => (await import("./is-named.js")).isNamed(site, role),
    repository: async () => (await import("./repository.js")).repositoryOf(site),
  });
  try {
    await followInit(site, ledger);
    return ledger;
  } catch (error) {
    await ledger.close();
    throw error;
  }
}

/** Items added before there was a config carry the default names, which that config may change. */
async function followInit(site: ConfiguredPlace, { todos, rules, storage }: Ledger): Promise<void> {
  if (storage !== "sqlite") return;
  const marker = `${site.repoDir}/ledger-has-default-names`;
  if (!isProject(site)) return writeFileSync(marker, "");
  if (!existsSync(marker)) return;
  const roles = ["agent", "human"] as const;
  await todos.renameOwners(new Map(roles.map((role) => [DEFAULT_RULES[role], rules[role]])));
  rmSync(marker, { force: true });
}

function rulesOf(config: Config): Omit<Rules, "aliases"> {
  const { ledger } = config;
  const lengths = (table: Record<string, string>): [string, number][] =>
    Object.entries(table).map(([name, text]) => [name, parseDuration(text)]);
  const clock = (text: string): string | null => (text === "off" ? null : text);
  return {
    agent: ledger.agent,
    human: ledger.human,
    timeZone: ledger.time_zone,
    stages: lengths(ledger.stages).map(([name, ttl]) => ({ name, ttl })),
    ttl: parseDuration(ledger.ttl),
    remindAfter: parseDuration(ledger.remind_after),
    expireAfter: parseDuration(ledger.expire_after),
    snooze: parseDuration(ledger.snooze),
    maxDelay: parseDuration(ledger.max_delay),
    maxExtensions: ledger.max_extensions,
    maxTransfers: ledger.max_transfers,
    defaultAction: ledger.default_action,
    requireReceipt: configuredGates(config).length > 0,
    takesReplies: takesReplies(config),
    morningDigest: clock(ledger.morning_digest),
    eveningDigest: clock(ledger.evening_digest),
    heartbeats: Object.fromEntries(lengths(ledger.heartbeats)),
    watchdog: parseDuration(ledger.watchdog),
  };
}
