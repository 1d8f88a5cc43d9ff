import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import {
  admitRun,
  findPlace,
  lendBudget,
  logRun,
  readBudget,
  refreshBudget,
  requireProject,
} from "@pawl/guard";
import { openLedger } from "@pawl/ledger";
import { hook, pawl, scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { agent, hostOf, placeOf, project, requestIn } from "./agent.js";

const BUDGET = `| Loop | Max runs/day | Max tokens/day | Max sub-agent spawns/run |
|---|---|---|---|
| Daily Triage | 2 | 100k | 1 |
`;
const STATE = "# State\n\n## High Priority\n\n- [ ] A-1 — the build is red\n";
const budgeted = (files = {}) => project({ "loop-budget.md": BUDGET, "STATE.md": STATE, ...files });
const siteOf = (repo) => requireProject(placeOf(repo));
const spent = async (repo) => readBudget(await siteOf(repo)).spent;
const WAYS_OUT = [
  'pawl give-up --reason "no budget"',
  "cd . && pawl status 2>&1",
  "npx pawl status",
  "pawl budget request --tokens 5k --reason x",
];

test("within one turn, 80% is report-only and 100% is a stop", async () => {
  const claude = agent(budgeted());
  claude.spend(79_999);
  expect(await claude.write("a.js", "")).toBe("pass");
  claude.spend(1);
  expect(await claude.write("a.js", "")).toBe("deny report-only");
  expect(await claude.propose("npm test")).toBe("deny report-only");
  expect(await claude.propose("git log")).toBe("pass");
  expect(await claude.write("STATE.md", "- found it\n")).toBe("pass");
  claude.spend(20_000);
  for (const line of [
    "git log",
    "pawl status; ./x",
    "./pawl status",
    "pawl breaker --on-exceed x",
  ]) {
    expect(await claude.propose(line), line).toBe("deny budget");
  }
  for (const line of WAYS_OUT) expect(await claude.propose(line), line).toBe("pass");
});

test("a config that names no cap has the default, and a request ends report-only", async () => {
  const repo = project({ "STATE.md": STATE });
  const claude = agent(repo);
  const ask = (tokens) => pawl(repo, ["budget", "request", "--tokens", tokens, "--reason", "red"]);
  claude.spend(39_999_999);
  expect(await claude.write("a.js", "")).toBe("pass");
  expect(ask("10M").stdout).toContain("less than 80%");
  claude.spend(1);
  expect(await claude.write("a.js", "")).toBe("deny report-only");
  expect(await agent(repo, { session: "s2", attended: true }).write("b.js", "")).toBe("pass");
  expect(pawl(repo, ["status"]).stdout).toMatch(/40,000,000 of 50,000,000 today, by the default/);

  expect(ask("11M").stdout).toContain("1 to 10000000 tokens");
  pawl(repo, ["approve", requestIn(ask("10M").stdout)]);
  expect(await claude.write("a.js", "")).toBe("pass");
  claude.spend(20_000_000);
  expect(await claude.propose("ls")).toBe("deny budget");
});

test.each([
  { "pawl.toml": '[budget]\nmax_tokens_per_day = "unlimited"\n' },
  { "loop-budget.md": "- Max tokens/day: unlimited\n" },
])("%j switches the cap off, and fails preflight", async (files) => {
  const repo = project(files);
  pawl(repo, ["init", "--yes"]);
  const claude = agent(repo);
  claude.spend(500_000_000);
  expect(await claude.write("a.js", "")).toBe("pass");
  const { checks } = JSON.parse(pawl(repo, ["preflight", "--json"]).stdout);
  expect(checks.filter(({ state }) => state !== "ok").map(({ name }) => name)).toEqual([
    "Spend cap",
  ]);
});

test.each([
  [{}, "\nmax_tokens_per_day = 50_000_000\n", 50_000_000],
  [{ "loop-budget.md": "- Max tokens/day: 200M\n" }, "\n# max_tokens_per_day", 200_000_000],
])("`pawl init` beside %j shows the cap, and lowers none", (files, line, cap) => {
  const repo = scratchRepo({ "a.js": "", ...files });
  pawl(repo, ["init", "--yes"]);
  expect(repo.read("pawl.toml")).toContain(line);
  expect(JSON.parse(pawl(repo, ["budget", "--json"]).stdout)).toMatchObject({
    limits: { max_tokens_per_day: cap },
    isDefault: false,
  });
});

test("small replies are stored now and then, and none is lost or late", async () => {
  const repo = project();
  const claude = agent(repo);
  for (let call = 0; call < 30; call++) {
    claude.spend(10_000);
    await claude.propose("ls");
  }
  const { entries } = placeOf(repo).journal.read();
  const stored = entries.filter(({ type }) => type === "session-usage");
  expect(stored.map(({ run }) => run.tokens / 10_000)).toEqual([1, 6, 11, 16, 21, 26]);
  expect((await spent(repo)).tokens).toBe(300_000);

  claude.spend(39_699_999);
  expect(await claude.write("a.js", "")).toBe("pass");
  claude.spend(1);
  expect(await claude.write("a.js", "")).toBe("deny report-only");
});

test("a snapshot in the first format keeps what it has counted", async () => {
  const repo = budgeted();
  const [claude, fork] = [agent(repo), agent(repo, { session: "s2" })];
  claude.spend(100, { id: "one" });
  await claude.propose("ls");
  const file = `${placeOf(repo).repoDir}/usage.json`;
  const stored = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...stored, version: 1, counted: { one: 100 } }));
  fork.spend(130, { id: "one" });
  await fork.propose("ls");
  expect((await spent(repo)).tokens).toBe(130);
});

test("each reply counts once, subagents' too, and only today's", async () => {
  const repo = budgeted();
  const [claude, fork] = [agent(repo), agent(repo, { session: "s2" })];
  claude.spend(5000, { at: new Date(Date.now() - 86_400_000) });
  claude.spend(10, { id: "one" });
  await claude.propose("ls");
  claude.spend(100, { id: "one" });
  appendFileSync(claude.transcript, '{"type":"assistant","usage" torn\n');
  claude.spend(20, { file: claude.transcript.replace(".jsonl", "/subagents/agent-1.jsonl") });
  appendFileSync(claude.transcript, '{"type":"assistant","message":{"id":"two","usage":');
  await claude.propose("ls");
  appendFileSync(claude.transcript, '{"output_tokens":3}}}\r\n');
  fork.spend(100, { id: "one" });
  for (const each of [claude, fork, claude]) await each.propose("ls");
  expect(await spent(repo)).toEqual({ runs: 2, tokens: 123 });
});

test.each([
  ["damaged", (path) => writeFileSync(path, '{"version":1,"runs":')],
  ["deleted", (path) => rmSync(path)],
])("a counter that is %s neither resets nor doubles", async (_, harm) => {
  const repo = budgeted();
  const [first, second] = [agent(repo), agent(repo, { session: "s2" })];
  for (const each of [first, second]) {
    each.spend(45_000);
    await each.propose("ls");
  }
  rmSync(first.transcript);
  harm(`${placeOf(repo).repoDir}/usage.json`);
  expect(await second.write("a.js", "")).toBe("deny report-only");
  expect(await spent(repo)).toEqual({ runs: 2, tokens: 90_000 });
});

test("the count starts again at midnight, UTC", async () => {
  const claude = agent(budgeted());
  claude.spend(100_000);
  expect(await claude.propose("ls")).toBe("deny budget");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await claude.propose("ls")).toBe("pass");
});

test("a run past the day's last is stopped, and those before it are not", async () => {
  const repo = budgeted();
  const [first, late] = [agent(repo), agent(repo, { session: "s2" })];
  await first.propose("ls");
  await first.send("SessionStart", { source: "compact" });
  await first.propose("ls");
  await first.send("SessionStart", { source: "resume" });
  expect(await first.propose("ls")).toBe("pass");
  expect(await late.propose("ls")).toBe("deny budget");
  expect(await first.propose("ls")).toBe("pass");
  expect(pawl(repo, ["budget", "raise", "--runs", "1"]).exitCode).toBe(0);
  expect(await late.propose("ls")).toBe("pass");
});

test("subagents are capped, even when asked for at once", async () => {
  const claude = agent(budgeted());
  const results = await Promise.all([1, 2, 3].map(() => claude.call("Agent", { prompt: "x" })));
  expect(results.sort()).toEqual(["deny budget", "deny budget", "pass"]);
});

test("a person's own session is neither counted nor stopped", async () => {
  const repo = budgeted();
  const claude = agent(repo, { attended: true });
  claude.spend(500_000);
  expect(await claude.write("a.js", "")).toBe("pass");
  expect(await spent(repo)).toEqual({ runs: 0, tokens: 0 });
});

test("an agent asks once a day and within limits, and only a person raises", async () => {
  const repo = budgeted();
  const claude = agent(repo);
  const ask = (tokens) => pawl(repo, ["budget", "request", "--tokens", tokens, "--reason", "A-1"]);
  await claude.propose("ls");
  expect(ask("5k")).toMatchObject({ exitCode: 2, stdout: expect.stringContaining("90%") });
  claude.spend(91_000);
  expect(ask("20,001").stdout).toContain("1 to 20000");
  expect(ask("lots").exitCode).toBe(1);
  const asked = ask("20k");
  expect(ask("1").stdout).toContain("already");
  expect(await claude.propose("pawl budget raise")).toContain("self-protection");
  expect(await claude.write("a.js", "")).toBe("deny report-only");

  pawl(repo, ["approve", requestIn(asked.stdout)]);
  expect(await claude.write("a.js", "")).toBe("pass");
  expect(pawl(repo, ["budget", "raise"]).stderr).toContain("No request is waiting");
  expect(JSON.parse(pawl(repo, ["budget", "--json"]).stdout).limits.max_tokens_per_day).toBe(
    120_000,
  );
});

test("an agent with no budget is not held at Stop, and its work stays unfinished", () => {
  const repo = budgeted();
  const claude = agent(repo);
  const { id } = JSON.parse(pawl(repo, ["todo", "add", "fix it", "--json"]).stdout);
  pawl(repo, ["todo", "start", id]);
  const stop = () => hook(repo, "Stop", { transcript_path: claude.transcript });
  expect(stop().exitCode).toBe(2);
  claude.spend(100_000);
  expect(stop()).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/UNFINISHED.*tokens are spent/),
  });
});

test("pawl tick brings in what runs have recorded in the ledger", async () => {
  const repo = budgeted();
  const site = await siteOf(repo);
  const ledger = await openLedger({ location: { file: `${site.repoDir}/ledger.db` } });
  await ledger.spend.record({
    key: "k",
    runId: "r",
    kind: "agent",
    inputTokens: 85_000,
    costUsd: 1,
  });
  await ledger.close();
  for (const _ of [1, 2]) expect(pawl(repo, ["tick"]).exitCode).toBe(0);
  expect(await spent(repo)).toEqual({ runs: 1, tokens: 85_000 });
  expect(await agent(repo).write("a.js", "")).toBe("deny report-only");
});

test("a person is told of each limit once a day", async () => {
  const repo = budgeted();
  const claude = agent(repo);
  for (const tokens of [80_000, 1, 20_000, 1]) {
    claude.spend(tokens);
    await claude.write("a.js", "");
  }
  pawl(repo, ["tick"]);
  expect(pawl(repo, ["notify", "list"]).stdout.match(/Budget in/g)).toHaveLength(2);
});

test("a run counts once, and the hooks in its workspace go on from its spend", async () => {
  const [site, workspace] = [await siteOf(budgeted()), budgeted()];
  const inner = findPlace(workspace.root, hostOf(workspace)) ?? site;
  for (const [tick, expected] of ["pass", "pass", "pass", "deny report-only"].entries()) {
    refreshBudget(site, new Map(tick === 0 ? [] : [["run-1", tick * 20_000]]));
    expect(admitRun(site, "run-1").level).toBe("normal");
    lendBudget(site, inner);
    const claude = agent(workspace, { session: `tick-${tick}` });
    claude.spend(20_000);
    expect(await claude.write(`${tick}.js`, "")).toBe(expected);
  }
  expect(readBudget(site).spent.runs).toBe(1);
});

test("a session gets one line in the run log, and other text is kept as it is", () => {
  const before = '\uFEFF# Log é\r\n\r\n## Recent Runs\r\n\r\n{"run_id":"2020-01-01T00:00:00Z"}\r\n';
  const after = "\r\n## Alerts\r\n";
  const old = '{"run_id":"2020-01-02T00:00:00Z","source":"pawl"}\r\n';
  const repo = project({ "loop-run-log.md": before + old + after });
  const claude = agent(repo);
  for (const _ of [1, 2]) {
    claude.spend(700);
    hook(repo, "Stop", { transcript_path: claude.transcript });
  }
  const text = repo.read("loop-run-log.md") ?? "";
  const line = text.slice(before.length, -after.length);
  expect(text).toBe(before + line + after);
  expect(JSON.parse(line)).toMatchObject({
    tokens_estimate: 1400,
    outcome: "no-op",
    pattern: "pawl",
  });
});

test("no run log is started unasked", async () => {
  const repo = project();
  const startedAt = new Date().toISOString();
  logRun(await siteOf(repo), {
    startedAt,
    actions: 0,
    escalations: 0,
    tokens: 0,
    outcome: "no-op",
  });
  expect(repo.read("loop-run-log.md")).toBeUndefined();
});
