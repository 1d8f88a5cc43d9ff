import { unpriced } from "@pawl/loop";
import { type ReviewChangesOptions, reviewChanges } from "@pawl/runtime";
import { plain } from "@pawl/text";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { report, style } from "../../output.js";
import { type FlagsOf, whereOf } from "./options.js";

const EXIT_CODES = { approved: 0, rejected: 1, unavailable: 2 };

/** `pawl review`. It exits as `loopkit review` does: 0 approved, 1 rejected, 2 unavailable. */
export async function review(cli: Cli, flags: FlagsOf<ReviewChangesOptions>): Promise<void> {
  const { agents } = await clientsOf(cli);
  const { costUsd, ...result } = await reviewChanges({ ...flags, ...whereOf(cli), agents });
  const label = {
    approved: style.green("Approved"),
    rejected: style.red("Rejected"),
    unavailable: style.red("Not reviewed"),
  };
  const cost_usd = costUsd === "unmetered" ? null : costUsd;
  report(flags, { ...result, cost_usd }, [
    `${label[result.verdict]}${result.reason ? `: ${result.reason}` : "."}`,
    ...(result.unpriced ?? []).map((model) => plain(unpriced(model))),
  ]);
  process.exitCode = EXIT_CODES[result.verdict];
}
