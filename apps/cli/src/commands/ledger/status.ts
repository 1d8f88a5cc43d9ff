import { messageOf } from "@pawl/core";
import type { Project } from "@pawl/guard";
import { checkLedger, type LedgerStatus, readLedgerStatus } from "@pawl/runtime";
import type { Check } from "@pawl/setup";
import { plain } from "@pawl/text";
import type { Section } from "../../area.js";
import { style } from "../../output.js";
import { jobAsJson, jobLines } from "./heartbeat.js";
import { asJson, todoLines } from "./render.js";

const SHOWN = 10;

/** The ledger's part of `pawl status`. A database that is down spoils no other part. */
export async function ledgerStatus(project: Project): Promise<Section[]> {
  try {
    const status = await readLedgerStatus(project);
    return [workSection(status), outboxSection(status)];
  } catch (error) {
    const problem = `The ledger could not be checked. ${messageOf(error)}`;
    return [{ key: "ledger", data: { problem }, title: "Ledger", lines: [style.red(problem)] }];
  }
}

/** The ledger's part of `pawl doctor`. */
export function ledgerChecks(project: Project): Promise<Check[]> {
  return checkLedger(project, process.stdout);
}

function workSection(status: LedgerStatus): Section {
  const { todos: items, heartbeats: jobs, warning = null, rules, storage } = status;
  return {
    key: "ledger",
    data: { storage, todos: items.map(asJson), heartbeats: jobs.map(jobAsJson), warning },
    title: "Ledger",
    lines: [
      ...(warning === null ? [] : [style.yellow(warning)]),
      ...todoLines(items.slice(0, SHOWN), rules),
      ...(items.length > SHOWN ? [`and ${items.length - SHOWN} more: \`pawl todo list\``] : []),
      ...jobLines(jobs.filter(({ state }) => state === "missing")).map(style.red),
    ],
  };
}

function outboxSection({ waiting, failing }: LedgerStatus): Section {
  const headings = waiting.slice(-SHOWN).map(({ text, problem }) => {
    const refused = problem === null ? "" : ` (refused by ${problem})`;
    return plain(`${text.split("\n")[0]}${refused}`, { maxLength: 1500 });
  });
  const advice = `${waiting.length} in all. Read them with \`pawl notify list\`, then \`pawl notify clear\`.`;
  return {
    key: "outbox",
    data: { waiting: waiting.map(asJson), failing: failing.map(asJson) },
    title: "Messages waiting",
    lines: [
      ...failing.map(({ name, problem }) => style.red(`${name} is failing: ${plain(problem)}`)),
      ...headings,
      ...(waiting.length > 0 ? [advice] : []),
    ],
  };
}
