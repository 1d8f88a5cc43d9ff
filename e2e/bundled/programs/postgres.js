import { openLedger, openSharedLeases } from "@pawl/ledger";

const location = { url: process.env.DATABASE_URL };
const [ledger, leases] = [await openLedger({ location }), await openSharedLeases(location)];
const { id } = await ledger.todos.add({ title: "Fix login" }, { kind: "person", name: "dev" });
const { todoId } = await leases.take([id]);
console.log((await ledger.todos.find(todoId)).title);
await leases.close();
await ledger.close();
