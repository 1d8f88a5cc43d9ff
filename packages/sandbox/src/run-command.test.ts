import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { expect, test, vi } from "vitest";
import { claimFolder, runCommand, throwAwayFolder, withoutSecrets } from "./index.js";

const env = { PATH: process.env.PATH };
const run = (command, more = {}) =>
  runCommand({ command, cwd: scratchDir(), env, timeoutMs: 120_000, ...more });
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });
const alive = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

test("reports the exit code and both streams, and feeds input", async () => {
  const result = await run("cat; echo err >&2; exit 3", { input: "in\n" });
  expect(result).toMatchObject({ ok: false, ending: { kind: "exited", code: 3 } });
  expect(result.output.split("\n").sort()).toEqual(["", "err", "in"]);
});

test("takes a program and arguments without a shell reading them", async () => {
  expect((await run(["echo", "$HOME;"])).output).toBe("$HOME;\n");
});

test("names the signal that killed a command", async () => {
  expect((await run("kill -9 $$")).ending).toEqual({ kind: "signalled", signal: "SIGKILL" });
});

test("names a folder that is missing", async () => {
  await expect(run("true", { cwd: "/no/such/folder" })).rejects.toThrow("/no/such/folder");
});

test("keeps the start and the end of long output", async () => {
  const { output } = await run("seq 1 200000", { maxOutput: 24 });
  expect(output).toBe("1\n2\n3\n\n[1288871 characters left out]\n998\n199999\n200000\n");
});

test("a timeout ends the command", async () => {
  const { ending } = await run("sleep 600", { timeoutMs: 50 });
  expect(ending).toEqual({ kind: "timed-out", afterMs: 50 });
});

test("stopping ends children that ignore TERM or have a group of their own", async () => {
  const stop = new AbortController();
  const script = `const c = require("child_process").spawn("sleep", ["600"], { detached: true });
    process.on("SIGTERM", () => {}); console.log(process.pid + " " + c.pid)`;
  const command = `node -e '${script}' & wait`;
  const result = await run(command, { signal: stop.signal, onOutput: () => stop.abort() });
  const pids = result.output.trim().split(" ");
  expect(result.ending.kind).toBe("cancelled");
  await eventually(() => expect(pids.map(alive)).toEqual([false, false]));
});

test("what a finished command left in the background is ended", async () => {
  const { output, ok } = await run("sleep 600 & echo $!");
  expect(ok).toBe(true);
  await eventually(() => expect(alive(output.trim())).toBe(false));
});

test("kill -9 of the caller leaves no process, and its folders are taken back", async () => {
  const dir = scratchDir();
  const script = `import * as s from ${JSON.stringify(join(import.meta.dirname, "index.ts"))};
    s.claimFolder("${dir}/slots");
    const { path } = s.throwAwayFolder("${dir}");
    await s.runCommand({ command: "sleep 600 & echo $! " + path + " > note; mv note ready; wait",
      cwd: "${dir}", env: process.env, timeoutMs: 1e6 });`;
  writeFileSync(join(dir, "caller.mjs"), script);
  const caller = spawn(process.execPath, ["--import", "tsx", join(dir, "caller.mjs")]);
  await eventually(() => expect(existsSync(join(dir, "ready"))).toBe(true));
  const [pid, folder] = readFileSync(join(dir, "ready"), "utf8").trim().split(" ");
  expect(claimFolder(join(dir, "slots")).path).toBe(join(dir, "slots/1"));

  caller.kill("SIGKILL");
  await eventually(() => expect([alive(pid), caller.signalCode]).toEqual([false, "SIGKILL"]));
  throwAwayFolder(dir).release();
  expect(existsSync(folder)).toBe(false);
  expect(claimFolder(join(dir, "slots")).path).toBe(join(dir, "slots/0"));
});

test("secrets are dropped by name and by value, unless kept", () => {
  const plain = { PATH: "/bin", PWD: "/", MAX_TOKENS: "9", GIT_AUTHOR_NAME: "a", KEYMAP: "us" };
  const secret = { GH_TOKEN: "a", OPENAI_API_KEY: "b", PGPASSWORD: "c", DB: "pg://u:p@h/d" };
  const shaped = {
    BOT: `ghp_${"Zq8x3LmV7tRb".repeat(3)}`,
    INDEX: `https://${"a1".repeat(12)}@r.example`,
  };
  expect(withoutSecrets({ ...plain, ...secret, ...shaped })).toEqual(plain);
  expect(withoutSecrets(secret, ["GH_*", "DB"])).toEqual({ GH_TOKEN: "a", DB: secret.DB });
});
