// What a person sees of the work from another terminal, and the tick of every repository.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { tickAll } from "@pawl/runtime";
import { bash, hook, PAWL, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  POSTGRES,
  POSTGRES_BIN,
  startPostgres,
} from "../../packages/ledger/src/testing/postgres.js";

const SECRET = "hunter2-hunter2-hunter2";
const SHOP = {
  "pawl.toml":
    '[agent]\nadapter = "command"\ncommand = "sh agent.sh"\n[workspace]\nconfine = false\n' +
    '[gate]\niteration = "cat tests/*.sh | sh -e"\n[safety]\ntest_paths = ["tests/"]\n',
  "tests/a.sh": "true\n",
  ".gitignore": ".env\n",
};
const INBOX = `[notify]\ncommand = 'cat >>../inbox'\n`;

const json = (repo, ...args) => JSON.parse(pawl(repo, [...args, "--json"], { cwd: "/" }).stdout);
const stateOf = (repo) => JSON.parse(pawl(repo, ["status", "--json"]).stdout).guard.state;

function start(repo, args) {
  const child = spawn(process.execPath, [PAWL, ...args], { cwd: repo.root, env: repo.env });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

/** Another repository of the same user. */
function beside(first, name, config) {
  first.git("init", "-q", `../${name}`);
  const repo = repoAt(first.path(`../${name}`), first.home);
  repo.write({ "pawl.toml": config });
  return repo;
}

test("--watch follows a task as it works, dies, and is taken up again", async () => {
  const repo = scratchRepo(SHOP);
  const go = repo.path("../go");
  repo.write({
    ".env": `DB_PASSWORD=${SECRET}\n`,
    "agent.sh": `echo "Edit hunter2-hunter2-""hunter2"; until [ -f '${go}' ]; do sleep 0.1; done
echo 1 >feature; echo "test -f feature" >tests/b.sh\n`,
  });
  bash(repo, "git add -A; git commit -qm agent");
  pawl(repo, ["todo", "add", "Add the feature"]);
  const watcher = start(repo, ["status", "--watch", "--json"]);
  const frames = [];
  createInterface(watcher.stdout).on("line", (line) => frames.push(JSON.parse(line)));
  const sees = (frame) =>
    vi.waitFor(() => expect(frames.at(-1)).toMatchObject(frame), { timeout: 60_000 });

  const worker = start(repo, ["run", "--queue"]);
  const action = expect.stringMatching(/^Edit /);
  await sees({ tasks: [{ title: "Add the feature", state: "working", tick: 1, action }] });
  worker.kill("SIGKILL");
  await sees({ tasks: [{ state: "dead" }] });
  expect(pawl(repo, ["status"]).stdout).toMatch(/Add the feature +1\/30 +dead/);

  writeFileSync(go, "");
  const { stdout, stderr } = pawl(repo, ["run", "--queue", "-v", "--json"]);
  expect(JSON.parse(stdout).tasks).toMatchObject([{ reason: "done" }]);
  expect(stderr).toMatch(/^\[\w{8} Add the feature\] tick \d$/m);
  await sees({ tasks: [], night: { done: 1, blocked: 0, left: 0, budget_usd: 50 } });
  expect(JSON.stringify(frames) + stderr).not.toContain(SECRET);
  expect(readdirSync(`${stateOf(repo)}/progress`)).toEqual([]);
  watcher.kill("SIGINT");
  expect(await once(watcher, "exit")).toEqual([0, null]);
});

test("--all names a repository that is gone or down, serves the rest, and creates nothing", () => {
  const busy = scratchRepo({ "pawl.toml": INBOX });
  const down = beside(busy, "a-down", '[ledger]\nurl_env = "NOT_SET"\n');
  const [gone, idle, left] = ["gone", "idle", "left"].map((name) => beside(busy, name, ""));
  for (const repo of [down, gone, idle]) pawl(repo, ["freeze"]);
  for (const repo of [busy, left]) pawl(repo, ["todo", "add", "Late", "--due", "yesterday"]);
  pawl(left, ["uninstall"]);
  rmSync(gone.root, { recursive: true });

  const ticked = pawl(busy, ["tick", "--all", "--json"], { cwd: "/" });
  expect(ticked).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/a-down: .*NOT_SET/) });
  expect(JSON.parse(ticked.stdout).repositories).toMatchObject([
    { root: down.root, outcome: "failed" },
    { root: gone.root, outcome: "skipped" },
    { root: idle.root, outcome: "skipped" },
    { root: left.root, outcome: "skipped", detail: expect.stringContaining("not frozen") },
    { root: busy.root, outcome: "ticked", tick: { events: [{ kind: "escalated" }] } },
  ]);
  expect(busy.read("../inbox")).toContain("Late");

  pawl(busy, ["pause", "--reason", "a bad merge"]);
  expect(json(busy, "status", "--all").repositories).toMatchObject([
    { state: "open", problem: expect.stringContaining("NOT_SET") },
    { state: "missing" },
    { state: "open", problem: null, night: null },
    { state: "open" },
    { paused: "a bad merge", blocked: [{ title: "Late" }] },
  ]);
  expect(existsSync(`${stateOf(idle)}/ledger.db`)).toBe(false);
  expect(json(busy, "tick", "--all").repositories[3].outcome).toBe("skipped");

  hook(idle, "PreToolUse", { tool_name: "Bash", tool_use_id: "1", tool_input: { command: "./x" } });
  expect(pawl(busy, ["tick", "--all"], { cwd: "/" })).toEqual({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining("is for a person"),
  });
});

test("--all --watch goes on beside a database that does not answer", async () => {
  const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const repo = scratchRepo({ "pawl.toml": "" });
  pawl(beside(repo, "far", '[ledger]\nurl_env = "FAR"\n'), ["freeze"]);
  pawl(repo, ["pause", "--reason", "lunch"]);
  const env = { ...repo.env, FAR: `postgres://127.0.0.1:${silent.address().port}/pawl` };
  const watcher = start({ ...repo, env }, ["status", "--all", "--watch"]);
  let text = "";
  watcher.stdout.on("data", (chunk) => {
    text += chunk;
  });
  await vi.waitFor(() => expect(text).toContain("Paused: lunch"), { timeout: 60_000 });
  expect(text).toContain("Its ledger has not answered yet.");
});

test("a tick that hangs is ended, and stops no other", async () => {
  const repo = scratchRepo({ "pawl.toml": "" });
  const hangs = beside(repo, "hangs", "");
  for (const each of [repo, hangs]) pawl(each, ["todo", "add", "Something"]);
  const command = ["/bin/sh", "-c", "case $PWD in */hangs) exec sleep 600; esac"];
  expect(await tickAll({ host: { env: repo.env }, command, timeoutMs: 2000 })).toMatchObject([
    { root: hangs.root, kind: "failed", problem: "Its tick was ended after 2 s." },
    { root: repo.root, kind: "ticked" },
  ]);
});

test.skipIf(!POSTGRES_BIN)(`repositories on one ${POSTGRES} send a message once`, async () => {
  const cluster = await startPostgres();
  onTestFinished(() => cluster.stop());
  const config = `${INBOX}[ledger]\nmorning_digest = "off"\nevening_digest = "off"\n`;
  const repo = scratchRepo({ "pawl.toml": config });
  const env = { PAWL_DATABASE_URL: cluster.url };
  pawl(beside(repo, "other", config), ["freeze"], { env });
  pawl(repo, ["todo", "add", "Zebra", "--due", "yesterday"], { env });
  expect(pawl(repo, ["tick", "--all", "--quiet"], { env }).exitCode).toBe(0);
  expect(repo.read("../inbox").match(/Zebra/g)).toHaveLength(1);
  const { repositories } = JSON.parse(pawl(repo, ["status", "--all", "--json"], { env }).stdout);
  expect(repositories.map(({ blocked }) => blocked.length)).toEqual([0, 1]);
});
