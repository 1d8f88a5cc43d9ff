import { appendFileSync } from "node:fs";
import { claudeCodeInstaller } from "@pawl/claude-code";
import { gatherReport } from "@pawl/report";
import { bash, claudePayload, PAWL, pawl, type Repo } from "@pawl/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { Session } from "../guard/session.js";
import { placeOf, reportOf, shop, writeTranscript } from "./night.js";

const clients = { installers: [claudeCodeInstaller] };
const HOUR_MS = 3_600_000;
const kindsOf = (repo: Repo) => reportOf(repo).gaps.map(({ kind }) => kind);
const advance = (ms: number) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
const plainShop = () => shop({ "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n' });

afterEach(() => vi.useRealTimers());

test("a guarded session leaves no gap, whatever it commits", async () => {
  const repo = plainShop();
  const session = new Session(repo);
  const call = await session.begin("Bash", { command: "git switch -c work && git commit -m mine" });
  repo.commit();
  await call.end();
  await session.send("Stop");
  const refused = { is_error: true, content: "<tool_use_error>no such tool</tool_use_error>" };
  writeTranscript(repo, "session-1", { [call.id]: {}, refused });

  advance(72 * HOUR_MS);
  const report = await gatherReport(placeOf(repo), clients);
  expect(report).toMatchObject({ gaps: [], totals: { calls: 1 } });
  expect(report.blindSpots).toHaveLength(2);
  const callsSince = async (since) => (await gatherReport(placeOf(repo), { since })).totals.calls;
  for (const since of ["1d", "30m", "yesterday"]) expect(await callsSince(since)).toBe(0);
  for (const since of ["4d", "2020-03-01", "2020-03-01T22:00"])
    expect(await callsSince(since)).toBe(1);
});

test("calls in a transcript, and commits, that no hook saw", () => {
  const repo = plainShop();
  writeTranscript(repo, "bare", { one: {}, two: { is_error: true, content: "Exit code 1" } });
  const later = `${Math.ceil(Date.now() / 1000)} +0000`;
  bash(repo, "git commit --allow-empty -m unseen", { env: { GIT_COMMITTER_DATE: later } });

  expect(reportOf(repo).gaps).toMatchObject([
    { kind: "unjudged-calls", text: expect.stringContaining("`bare` has 2 calls") },
    { kind: "unseen-commits", text: expect.stringContaining(" unseen`") },
  ]);
});

test("a person's commits are no gap, and an agent's with the hooks off are", () => {
  const repo = plainShop();
  // Git counts in seconds, and the shop's own commit may share one with what follows.
  repo.git("reflog", "expire", "--expire=all", "--all");
  let second = Math.ceil(Date.now() / 1000) - 60;
  const git = (words: string) =>
    bash(repo, `git ${words}`, { env: { GIT_COMMITTER_DATE: `${second} +0000` } });
  const signed = "-m 'Co-Authored-By: Claude <noreply@anthropic.com>'";
  const unseen = () =>
    reportOf(repo, "--since", "1h").gaps.flatMap(({ kind, text }) =>
      kind === "unseen-commits" ? text.match(/\w+(?=`[,.])/g) : [],
    );

  git("commit --allow-empty -m mine");
  git(`commit --allow-empty --amend -m kept ${signed}`);
  git("commit --allow-empty -m other --author 'Claude <claude@example.com>'");
  expect(reportOf(repo, "--since", "1h").gaps).toEqual([]);
  git(`commit --allow-empty -m signed ${signed}`);
  expect(unseen()).toEqual(["signed"]);

  repo.write({ ".claude/settings.json": '{"disableAllHooks":true}' });
  second = Math.floor(Date.now() / 1000);
  git("commit --allow-empty -m unhooked");
  expect(unseen()).toEqual(["unhooked", "signed"]);
});

test("a client that dies in a call, and a turn that never ends", async () => {
  const repo = plainShop();
  const call = { tool_name: "Bash", tool_use_id: "1", tool_input: { command: "make" } };
  const input = JSON.stringify(claudePayload(repo, "PreToolUse", call));
  const client = `require("child_process").execFileSync("node", ["${PAWL}", "hook", "claude-code"], { input: require("fs").readFileSync(0) })`;
  bash(repo, `node -e '${client}'`, { input, env: { CLAUDE_PROJECT_DIR: repo.root } });
  expect(kindsOf(repo)).toEqual(["open-call"]);

  const next = new Session(repo, { id: "next" });
  await next.script("true");
  await next.send("Stop");
  advance(3 * HOUR_MS);
  const { gaps } = await gatherReport(placeOf(repo), clients);
  expect(gaps.map(({ kind }) => kind)).toEqual(["no-end", "open-call"]);
});

test("a guard that fails, hooks that are off, a damaged journal and an uninstall", async () => {
  const repo = plainShop();
  const config = repo.read("pawl.toml") ?? "";
  repo.write({ "pawl.toml": "[" });
  await new Session(repo).bash("ls");
  repo.write({ "pawl.toml": config, ".claude/settings.json": '{"disableAllHooks":true}' });
  appendFileSync(`${placeOf(repo).repoDir}/journal.jsonl`, "\n{torn");
  expect(kindsOf(repo).sort()).toEqual(["guard-error", "hooks-off", "lost-records"]);

  expect(pawl(repo, ["uninstall"]).exitCode).toBe(0);
  const gap = reportOf(repo).gaps.find(({ kind }) => kind === "uninstalled");
  expect(gap?.text).toContain("and still is");
});

test("a run whose supervisor was killed", () => {
  const repo = shop();
  const args = ["run", "--no-review", "--adapter", "command"];
  repo.commit({
    "pawl.toml": (repo.read("pawl.toml") ?? "").replace(
      "[agent]",
      `[agent]\ncommand = "kill -9 $(cat ${repo.home}/pid)"`,
    ),
  });
  bash(repo, `echo $$ > ~/pid; exec node "${PAWL}" ${args.join(" ")}`);

  const { verdict, gaps } = reportOf(repo);
  expect(verdict).toMatchObject({ state: "not-done", reason: "The run was killed in tick 1." });
  expect(gaps.filter(({ kind }) => kind === "no-end")).toHaveLength(1);
});
