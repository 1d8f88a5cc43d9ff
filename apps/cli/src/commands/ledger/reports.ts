import { type DigestName, describeMetric } from "@pawl/ledger";
import { writeBoard } from "@pawl/runtime";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { inLedger } from "./open-site.js";

/** `pawl board`. */
export function board(cli: Cli, options: JsonOption & { readonly write?: boolean }): Promise<void> {
  return inLedger(cli, async (ledger, site) => {
    if (!options.write) {
      const text = await ledger.reports.board();
      return report(options, { text }, [text]);
    }
    const file = site.config.ledger.board;
    const changed = await writeBoard(site, ledger);
    report(options, { file, changed }, [changed ? `Updated ${file}.` : `${file} is up to date.`]);
  });
}

/** `pawl digest`. */
export async function digest(cli: Cli, name: DigestName, options: JsonOption): Promise<void> {
  const text = await inLedger(cli, ({ reports }) => reports.digest(name));
  report(options, { name, text }, [text]);
}

/** `pawl status-report`. Its JSON has loop-pilot's keys, and the grades too. */
export async function statusReport(cli: Cli, options: JsonOption): Promise<void> {
  const { metrics, snoozedOnce, byStatus, windowDays } = await inLedger(cli, ({ reports }) =>
    reports.status(),
  );
  const values = Object.fromEntries(metrics.map(({ key, value }) => [key, value]));
  const total = Object.values(byStatus).reduce((sum, count) => sum + count, 0);
  const data = {
    ...values,
    snooze_attempts: { once: snoozedOnce, twice_or_more: values.snooze_attempts },
    total_loop_items: total,
    by_status: byStatus,
    window_days: windowDays,
    grades: Object.fromEntries(metrics.map(({ key, grade }) => [key, grade])),
  };
  const counts = Object.entries(byStatus).map(([status, count]) => `, ${count} ${status}`);
  report(options, data, [
    `Last ${windowDays} days:`,
    ...metrics.map((metric) => `  ${describeMetric(metric)}`),
    `In all: ${counted(total, "item")}${counts.join("")}`,
  ]);
  if (metrics.some(({ grade }) => grade === "fail")) process.exitCode = 2;
}
