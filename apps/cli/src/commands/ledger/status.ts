import { messageOf } from "@pawl/core";
import type { Project } from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import { hasLedger, withLedger } from "@pawl/runtime";
import type { Check } from "@pawl/setup";
import { plain } from "@pawl/text";
import type { Section } from "../../area.js";
import { style } from "../../output.js";
import { channelsOf } from "./channels.js";
import { jobAsJson, jobLines } from "./heartbeat.js";
import { asJson, todoLines } from "./render.js";

const SHOWN = 10;

/** The ledger's part of `pawl status`. A database that is down spoils no other part. */
export async function ledgerStatus(project: Project): Promise<Section[]> {
  try {
    // Once a ledger's file exists, every Stop has to open it, so looking must not make one.
    const location = hasLedger(project) ? undefined : { file: ":memory:" };
    const read = async (ledger: Ledger): Promise<Section[]> => [
      await workSection(ledger),
      await outboxSection(project, ledger),
    ];
    return await withLedger(project, read, location);
  } catch (error) {
    const problem = `The ledger could not be checked. ${messageOf(error)}`;
    return [{ key: "ledger", data: { problem }, title: "Ledger", lines: [style.red(problem)] }];
  }
}

/** The ledger's part of `pawl doctor`. It sends nothing. */
export async function ledgerChecks(project: Project): Promise<Check[]> {
  const channels = channelsOf(project, process.stdout);
  const unready = channels.flatMap((channel) => (channel.send ? [] : channel.problem));
  const ready =
    channels.length === 0
      ? "No channel is set, so messages wait in `pawl status`."
      : `${channels.map(({ name }) => name).join(", ")}. Try them with \`pawl notify test\`.`;
  return [
    { name: "Ledger", ...(await checkLedger(project)) },
    {
      name: "Notifications",
      state: unready.length > 0 ? "warn" : "ok",
      detail: unready.join("; ") || ready,
    },
  ];
}

async function checkLedger(project: Project): Promise<Omit<Check, "name">> {
  try {
    if (!hasLedger(project)) return { state: "ok", detail: "Not used yet." };
    return await withLedger(project, async ({ heartbeats, storage }) => {
      const warning = await heartbeats.watchdogWarning();
      const fine = `It opens, in ${storage === "sqlite" ? "SQLite" : "PostgreSQL"}.`;
      return { state: warning === undefined ? "ok" : "warn", detail: warning ?? fine };
    });
  } catch (error) {
    return { state: "fail", detail: messageOf(error) };
  }
}

async function workSection({ todos, heartbeats, rules, storage }: Ledger): Promise<Section> {
  const items = await todos.list();
  const jobs = await heartbeats.list();
  const warning = (await heartbeats.watchdogWarning()) ?? null;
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

async function outboxSection(project: Project, { outbox }: Ledger): Promise<Section> {
  const names = channelsOf(project).map(({ name }) => name);
  const failing = (await outbox.failing()).filter(({ name }) => names.includes(name));
  const waiting = await outbox.waiting();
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
