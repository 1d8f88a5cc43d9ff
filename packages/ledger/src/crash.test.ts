import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratchDir } from "@pawl/testkit";
import { build } from "tsup";
import { expect, test } from "vitest";
import { onBothDatabases, testLedger } from "./testing/fixtures.js";

const ROUNDS = 8;

async function bundleWriter() {
  const outDir = scratchDir();
  symlinkSync(join(import.meta.dirname, "../node_modules"), join(outDir, "node_modules"));
  await build({
    entry: [join(import.meta.dirname, "testing/writer.ts")],
    tsconfig: join(import.meta.dirname, "../../../tsconfig.json"),
    outDir,
    format: "esm",
    outExtension: () => ({ js: ".mjs" }),
    external: ["libsql", "pg", "zod", "csv-parse"],
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
    },
    config: false,
    silent: true,
  });
  return join(outDir, "writer.mjs");
}

onBothDatabases((fresh) => {
  test("16 writers, six of them killed with kill -9, lose no acknowledged change", async () => {
    const [writer, location] = [await bundleWriter(), fresh()];
    const acknowledged = { added: [], started: [], transferred: [], spent: [] };
    // They also race to create the database and its tables.
    const endings = await Promise.all(
      Array.from({ length: 16 }, async (_, index) => {
        const doomed = index < 6;
        const rounds = doomed ? "100000" : String(ROUNDS);
        const args = [writer, JSON.stringify(location), `w${index}`, rounds];
        const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
        const closed = once(child, "close");
        let lines = 0;
        for await (const line of createInterface(child.stdout)) {
          const [kind, id] = line.split(" ");
          acknowledged[kind].push(id);
          if (doomed && ++lines === 3 + index * 3) setTimeout(() => child.kill("SIGKILL"), index);
        }
        const [code, signal] = await closed;
        return signal ?? code;
      }),
    );
    expect(endings).toEqual([...Array(6).fill("SIGKILL"), ...Array(10).fill(0)]);

    const ledger = await testLedger(location);
    const todos = await ledger.todos.list();
    const moves = ({ owner, status }) => (owner === "human" ? 3 : status === "open" ? 1 : 2);
    const reached = (count) => todos.filter((todo) => moves(todo) >= count).map(({ id }) => id);
    const includes = (some) => expect.arrayContaining(some);
    expect(acknowledged.added.length).toBeGreaterThan(10 * ROUNDS);
    expect(reached(1)).toEqual(includes(acknowledged.added));
    expect(reached(2)).toEqual(includes(acknowledged.started));
    expect(reached(3)).toEqual(includes(acknowledged.transferred));
    expect((await ledger.spend.list()).map(({ key }) => key)).toEqual(includes(acknowledged.spent));
    expect(new Set(acknowledged.started).size).toBe(acknowledged.started.length);

    // No change is half made: an item, its events and its message agree.
    for (const todo of todos) {
      const kinds = (await ledger.todos.events(todo.id)).map(({ kind }) => kind);
      expect(kinds).toEqual(["added", "started", "transferred"].slice(0, moves(todo)));
    }
    expect(await ledger.outbox.waiting()).toHaveLength(reached(3).length);
  });
});
