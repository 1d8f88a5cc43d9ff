import {
  type ConfiguredPlace,
  hasBudget,
  PAUSE_FLAG,
  readSwitch,
  refreshBudget,
  writeSwitch,
} from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import { hasLedger } from "@pawl/runtime";

/** Brings the snapshots that hooks read up to date. The database is opened only if there is one. */
export async function refresh(site: ConfiguredPlace): Promise<void> {
  if (!hasLedger(site)) {
    if (hasBudget(site.config)) refreshBudget(site);
    return;
  }
  const { withLedger } = await import("@pawl/runtime");
  await withLedger(site, (ledger) => refreshFrom(site, ledger));
}

/** `refresh`, with a ledger that is already open. */
export async function refreshFrom(site: ConfiguredPlace, ledger: Ledger): Promise<void> {
  await syncPause(site, ledger);
  if (hasBudget(site.config)) await syncBudget(site, ledger);
}

/** Sends a turn of the switch that the ledger has not seen, and otherwise follows the ledger. */
async function syncPause(site: ConfiguredPlace, { flags }: Ledger): Promise<void> {
  const local = readSwitch(site);
  let flag = await flags.read(PAUSE_FLAG);
  // A resume that could not be sent at the time does not lift a pause that came after it.
  const isOvertaken = local?.paused === false && flag?.state === "set" && flag.at > local.at;
  if (local?.shared === false && !isOvertaken) {
    flag = await (local.paused ? flags.set : flags.clear)(PAUSE_FLAG, local);
  }
  if (flag === undefined) return;
  const { state, actor, at, reason } = flag;
  const turn = {
    paused: state === "set",
    reason: reason ?? "no reason given",
    actor,
    at,
    shared: true,
  };
  site.state.locked(() => {
    const wasTurnedMeanwhile = readSwitch(site)?.at !== local?.at;
    const isNews = local?.shared !== true || local.at !== at;
    if (isNews && !wasTurnedMeanwhile) writeSwitch(site, turn);
  });
}

async function syncBudget(site: ConfiguredPlace, { spend }: Ledger): Promise<void> {
  const { loop } = site.config.budget;
  const tokens = new Map<string, number>();
  for (const record of await spend.list({ since: new Date().setUTCHours(0, 0, 0, 0) })) {
    if (loop !== undefined && record.loop !== null && record.loop !== loop) continue;
    tokens.set(
      record.runId,
      (tokens.get(record.runId) ?? 0) + record.inputTokens + record.outputTokens,
    );
  }
  refreshBudget(site, tokens);
}
