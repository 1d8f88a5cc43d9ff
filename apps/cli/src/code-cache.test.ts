import { existsSync, readFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => void vi.restoreAllMocks());

/** One process that runs a script, with the random number that it draws. */
async function runOnce(draw, source, cache) {
  vi.resetModules();
  const random = vi.spyOn(Math, "random").mockReturnValue(draw);
  const { runCached } = await import("./code-cache.js");
  random.mockRestore();
  const atExit = [];
  const on = vi.spyOn(process, "on").mockImplementation((_, listener) => atExit.push(listener));
  const value = runCached(source, "script.js", cache);
  on.mockRestore();
  for (const listener of atExit) listener();
  return value;
}

const savesOf = (file) => (existsSync(file) ? readFileSync(file).at(-1) : 0);

test("a cache that has settled is saved again for a module that is new to it, and only then", async () => {
  const file = `${scratchDir()}/build/a.v8`;
  const run = async (draw, ran) => {
    await runOnce(draw, "1", { file, ran: () => ran });
    return savesOf(file);
  };
  for (let each = 0; each < 5; each++) await run(0.01, ["a"]);
  expect(await run(0.3, ["a"])).toBe(5);
  expect(await run(0.9, ["a", "b"])).toBe(5);
  expect(await run(0.3, ["a", "b"])).toBe(6);
  expect(await run(0.3, ["a"])).toBe(6);
  expect(await run(0.3, ["a", "b"])).toBe(6);

  // Now and then it starts afresh, and so forgets what is no longer used.
  expect(await run(0.0001, ["a"])).toBe(1);
  for (let each = 0; each < 4; each++) await run(0.01, ["a"]);
  expect(await run(0.3, ["a", "b"])).toBe(6);
});

test("code that has changed is never run from the cache of code of the same length", async () => {
  const cache = { file: `${scratchDir()}/build/a.v8`, holdsSource: true };
  const results = [];
  for (const source of ['"é old"', '"é old"', '"é new"', '"é new"', '"é new" + 1'])
    results.push([await runOnce(0.5, source, cache), savesOf(cache.file)]);
  expect(results).toEqual([
    ["é old", 1],
    ["é old", 2],
    ["é new", 1],
    ["é new", 2],
    ["é new1", 1],
  ]);
});
