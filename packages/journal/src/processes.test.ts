import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchDir } from "@pawl/testkit";
import { execaNode } from "execa";
import { expect, test } from "vitest";
import { fileJournal } from "./index.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));

// It waits for a word so that all writers overlap, and notes each id once it is stored. The ids go
// in a file, as a pipe may be full.
const WRITER = `
  import { appendFileSync, writeSync } from "node:fs";
  import { fileJournal } from ${JSON.stringify(new URL("index.ts", import.meta.url))};
  const [path, session, count] = process.argv.slice(2);
  process.once("message", () => {
    for (let n = 0; n < Number(count); n += 1) {
      const { id } = fileJournal(path).append({ type: "call", session, n, text: "é".repeat(5000) });
      appendFileSync(path + ".ids", id + "\\n");
      if (n === 0) writeSync(1, "started");
    }
    process.disconnect();
  });
  process.send("ready");
`;

test("concurrent writers lose nothing, even when some are killed mid-stream", async () => {
  const dir = scratchDir();
  const path = join(dir, "journal.jsonl");
  writeFileSync(join(dir, "writer.mjs"), WRITER);
  const options = { cwd: root, nodeOptions: ["--import=tsx"], reject: false };
  const start = (name, count) => execaNode(join(dir, "writer.mjs"), [path, name, count], options);
  const steady = ["a", "b", "c"].map((name) => start(name, "300"));
  const doomed = ["x", "y"].map((name) => start(name, "Infinity"));
  const writers = [...steady, ...doomed];
  await Promise.all(writers.map((writer) => once(writer, "message")));
  for (const writer of doomed) writer.stdout.once("data", () => writer.kill("SIGKILL"));
  for (const writer of writers) writer.send("go");
  const results = await Promise.all(writers);

  expect(results.map(({ signal, exitCode }) => signal ?? exitCode)).toEqual([
    0,
    0,
    0,
    "SIGKILL",
    "SIGKILL",
  ]);
  const { entries, damaged } = fileJournal(path).read();
  const stored = new Set(entries.map(({ id }) => id));
  const acknowledged = readFileSync(`${path}.ids`, "utf8").match(/\b[0-9a-f]{16}$/gm);
  expect(acknowledged.length).toBeGreaterThan(900);
  expect(acknowledged.filter((id) => !stored.has(id))).toEqual([]);
  expect(stored.size).toBe(entries.length);
  expect(damaged).toBeLessThanOrEqual(doomed.length);
  for (const name of ["a", "b", "c"]) {
    const order = entries.filter(({ session }) => session === name).map(({ n }) => n);
    expect(order).toEqual([...Array(300).keys()]);
  }
});
