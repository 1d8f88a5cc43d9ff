import { spendDay } from "@pawl/core";
import {
  type ConfiguredPlace,
  hasBudget,
  PAUSE_FLAG,
  type Place,
  readSwitch,
  refreshBudget,
  writeSwitch,
} from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import { tokensByRun } from "../ledger/spend.js";

/** Brings the pause and the budget up to date with a ledger. */
export async function syncBrakes(site: ConfiguredPlace, ledger: Ledger): Promise<void> {
  await syncPause(site, ledger);
  if (hasBudget(site.config)) await syncBudget(site, ledger);
}

/** Sends a turn of the switch that the ledger has not seen, and otherwise follows the ledger. */
export async function syncPause(site: Place, { flags }: Ledger): Promise<void> {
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
  const today = await spend.list({ since: Date.parse(spendDay(Date.now())) });
  const own = today.filter((record) => loop === undefined || [null, loop].includes(record.loop));
  refreshBudget(site, tokensByRun(own));
}
