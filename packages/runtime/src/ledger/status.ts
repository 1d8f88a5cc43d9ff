import type { Writable } from "node:stream";
import { messageOf } from "@pawl/core";
import type { Project } from "@pawl/guard";
import type { Heartbeat, Ledger, OutboxMessage, Rules, Todo } from "@pawl/ledger";
import type { Check } from "@pawl/setup";
import { channelsOf } from "../notify/channels.js";
import { hasLedger } from "./location.js";
import { withLedger } from "./with-ledger.js";

/** What a ledger holds that is not settled. */
export interface LedgerStatus {
  readonly storage: Ledger["storage"];
  readonly rules: Rules;
  readonly todos: readonly Todo[];
  readonly heartbeats: readonly Heartbeat[];
  /** Set when the tick has not run for too long. */
  readonly warning: string | undefined;
  readonly waiting: readonly OutboxMessage[];
  /** Those of the configured channels whose last try failed. */
  readonly failing: Awaited<ReturnType<Ledger["outbox"]["failing"]>>;
}

/** Reads how the ledger stands. */
export function readLedgerStatus(project: Project): Promise<LedgerStatus> {
  const names = channelsOf(project).map(({ name }) => name);
  const read = async ({
    storage,
    rules,
    todos,
    heartbeats,
    outbox,
  }: Ledger): Promise<LedgerStatus> => ({
    storage,
    rules,
    todos: await todos.list(),
    heartbeats: await heartbeats.list(),
    warning: await heartbeats.watchdogWarning(),
    waiting: await outbox.waiting(),
    failing: (await outbox.failing()).filter(({ name }) => names.includes(name)),
  });
  // Once a ledger's file exists, every Stop has to open it, so looking must not make one.
  return withLedger(project, read, hasLedger(project) ? undefined : { file: ":memory:" });
}

/** Checks that the ledger opens and that each channel has its secrets. It sends nothing. */
export async function checkLedger(project: Project, stream?: Writable): Promise<Check[]> {
  const channels = channelsOf(project, stream);
  const unready = channels.flatMap((channel) => (channel.send ? [] : channel.problem));
  const ready =
    channels.length === 0
      ? "No channel is set, so messages wait in `pawl status`."
      : `${channels.map(({ name }) => name).join(", ")}. Try them with \`pawl notify test\`.`;
  return [
    { name: "Ledger", ...(await tryLedger(project)) },
    {
      name: "Notifications",
      state: unready.length > 0 ? "warn" : "ok",
      detail: unready.join("; ") || ready,
    },
  ];
}

async function tryLedger(project: Project): Promise<Omit<Check, "name">> {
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
