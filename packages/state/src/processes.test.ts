import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientProcess, isClientRunning, isRunning } from "./index.js";

const HOUR_MS = 3_600_000;

function start(line) {
  const child = spawn("sh", ["-c", line]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("a client is told from an earlier one that had its id", () => {
  const client = clientProcess({ clientPid: start("exec sleep 600").pid });
  const started = Number(client.started) ? "1" : "Thu Jan 1 00:00:00 2026";
  expect([isClientRunning(client), isClientRunning({ ...client, started })]).toEqual([true, false]);
});

test("with no start time, a process that began after the id was seen is another", () => {
  const { pid } = start("exec sleep 600");
  const now = Date.now();
  expect([isRunning({ pid }, now), isRunning({ pid }, now - HOUR_MS)]).toEqual([true, false]);
});

test("a client that has exited is gone, though its parent has not noticed", async () => {
  const [pid] = await once(start("sleep 600 & echo $!; exec sleep 600").stdout, "data");
  const client = clientProcess({ clientPid: Number(pid) });
  process.kill(client.pid, "SIGKILL");
  await vi.waitFor(() => expect(isClientRunning(client)).toBe(false), { timeout: 60_000 });
});

test.each([{ namespace: "another" }, { isGuess: true }])(
  "a client with %o counts as running for two hours",
  (more) => {
    const seen = (hours) => ({ pid: process.pid, seenAt: Date.now() - hours * HOUR_MS, ...more });
    expect([isClientRunning(seen(1)), isClientRunning(seen(3))]).toEqual([true, false]);
  },
);
