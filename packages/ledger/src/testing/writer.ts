import { writeSync } from "node:fs";
import { openLedger } from "../open-ledger.js";

// One of many processes that write at once. It prints each change once the ledger has taken it.
const [place = "", name = "", rounds = ""] = process.argv.slice(2);
const acknowledge = (...words: string[]): number => writeSync(1, `${words.join(" ")}\n`);
const actor = { kind: "agent", name: "agent", session: name } as const;
const ledger = await openLedger({ location: JSON.parse(place) });

for (let round = 0; round < Number(rounds); round++) {
  const { id } = await ledger.todos.add({ title: `${name} ${round}` }, actor);
  acknowledge("added", id);
  // Everyone goes for the same item: the oldest that is still open. Once handed on, it
  // can never be claimed again, so a second winner is always a fault.
  const [contested] = await ledger.todos.list({ statuses: ["open"], owner: "agent" });
  const claim = contested && (await ledger.todos.move(contested.id, { kind: "start" }, actor));
  if (claim?.kind === "moved") {
    acknowledge("started", claim.todo.id);
    await ledger.todos.move(claim.todo.id, { kind: "transfer", to: "human" }, actor);
    acknowledge("transferred", claim.todo.id);
  }
  await ledger.spend.record({ key: `${name}-${round}`, runId: name, kind: "agent", costUsd: 1 });
  acknowledge("spent", `${name}-${round}`);
}
await ledger.close();
