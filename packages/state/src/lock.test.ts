import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { isLocked, isRunning, thisProcess, tryLock, withLock } from "./index.js";

const { pid, started, namespace } = thisProcess();
const deadPid = spawnSync("true").pid;

function start(body) {
  const script = `const state = await import(${JSON.stringify(`${import.meta.dirname}/index.ts`)}); const fs = await import("node:fs"); ${body}`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

function lockHeldBy(holder, secondsAgo) {
  const path = `${scratchDir()}/lock`;
  mkdirSync(`${path}/${holder}`, { recursive: true });
  const since = Date.now() / 1000 - secondsAgo;
  utimesSync(`${path}/${holder}`, since, since);
  return path;
}

test("a lock has one holder at a time, and a refusal leaves nothing behind", () => {
  const dir = scratchDir();
  const path = `${dir}/lock`;
  expect(isLocked(path)).toBe(false);
  const release = tryLock(path);
  expect([isLocked(path), tryLock(path), readdirSync(dir)]).toEqual([true, undefined, ["lock"]]);
  release?.();
  expect(isLocked(path)).toBe(false);
});

test("withLock is re-entrant, and lets go when the work throws", () => {
  const path = `${scratchDir()}/lock`;
  expect(withLock(path, () => withLock(path, () => isLocked(path)))).toBe(true);
  expect(() => withLock(path, () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(isLocked(path)).toBe(false);
});

test("processes that share a lock lose no update, though its first holder was killed", async () => {
  const dir = scratchDir();
  const [path, count] = [`${dir}/lock`, `${dir}/count`];
  writeFileSync(count, "0");
  const holder = start(
    `state.tryLock("${path}"); console.log("held"); setInterval(() => {}, 1000);`,
  );
  await once(holder.stdout, "data");
  const add = `fs.writeFileSync("${count}", String(Number(fs.readFileSync("${count}")) + 1))`;
  const adders = [1, 2].map(() =>
    start(
      `console.log("ready"); for (let n = 0; n < 200; n++) state.withLock("${path}", () => ${add});`,
    ),
  );
  const exits = adders.map((each) => once(each, "exit"));
  await Promise.all(adders.map((each) => once(each.stdout, "data")));
  expect([isLocked(path), readFileSync(count, "utf8")]).toEqual([true, "0"]);
  holder.kill("SIGKILL");
  await Promise.all(exits);
  expect(readFileSync(count, "utf8")).toBe("400");
});

test.each([
  ["a living process", `${pid}.${started ?? ""}.${namespace}-a`, 0, true],
  ["a process whose id a later one has", `${pid}..${namespace}-a`, 86_400, false],
  ["a dead process", `${deadPid}..${namespace}-a`, 0, false],
  ["a living process that gave only its id", `${pid}-a`, 0, true],
  ["a dead process that gave only its id", `${deadPid}-1-a`, 0, false],
  ["a process in another container, just now", `${deadPid}.1.1-a`, -600, true],
  ["a process in another container, a minute ago", `${pid}.1.1-a`, 60, false],
])("a lock taken by %s", (_, holder, secondsAgo, isHeld) => {
  const path = lockHeldBy(holder, secondsAgo);
  expect([isLocked(path), tryLock(path) === undefined]).toEqual([isHeld, isHeld]);
});

test("withLock takes over from a holder that has hung", () => {
  expect(withLock(lockHeldBy(`${pid}-a`, 3_600), () => "ran")).toBe("ran");
});

test.runIf(started !== undefined)("a later process with the same id is not the holder", () => {
  expect([isRunning(thisProcess()), isRunning({ pid, started: "0" })]).toEqual([true, false]);
  expect(isLocked(lockHeldBy(`${pid}.${started}.${namespace}-a`, 86_400))).toBe(true);
  expect(isLocked(lockHeldBy(`${pid}.0.${namespace}-a`, 0))).toBe(false);
});
