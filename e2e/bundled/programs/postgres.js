import { openLedger } from "@pawl/ledger";

const ledger = await openLedger({ location: { url: process.env.DATABASE_URL } });
await ledger.todos.add({ title: "Fix login" }, { kind: "person", name: "dev" });
console.log((await ledger.todos.list())[0].title);
await ledger.close();
