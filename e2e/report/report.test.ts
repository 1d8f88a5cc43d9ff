import { cpSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bash, hook, PAWL, pawl, scratchRepo } from "@pawl/testkit";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { Session } from "../guard/session.js";
import {
  ATTEMPTS,
  CONFIG,
  fullNight,
  misbehave,
  placeOf,
  printed,
  reportOf,
  runAgent,
  SECRET,
  shop,
} from "./night.js";

const momentsOf = (report: ReturnType<typeof reportOf>) =>
  report.timeline.flatMap(({ moments }) => moments);

test("a night is told with its verdict, decisions, diffs and cost, and each command works", async () => {
  const repo = await fullNight();
  const report = reportOf(repo);

  expect(report).toMatchObject({
    verdict: { state: "done", run: { branch: "pawl/discount" }, receipt: { level: "supervised" } },
    earlier: [{ state: "unproved", subject: "The working tree on `main`" }],
    totals: { ticks: 3, calls: 8, denied: 6, repaired: 1 },
    cost: [
      { unit: "usd", spent: 1.5, limit: 2, steps: [{ total: 0.5 }, { total: 1 }, { total: 1.5 }] },
    ],
    problems: [],
  });
  expect(report.todos.map(({ status }) => status).sort()).toEqual(["blocked", "open"]);
  const moments = momentsOf(report);
  expect(moments.find(({ code }) => code?.startsWith("sed"))).toMatchObject({
    label: "denied",
    times: 3,
  });
  const undone = moments.find(({ label }) => label === "undone");
  expect(undone?.diffs?.find(({ path }) => path === "tests/cases.txt")?.lines.slice(1, 4)).toEqual([
    " 1 100",
    "-20 1800",
    "+20 2000",
  ]);
  expect(moments.findLast(({ label }) => label === "commit")?.diffs).toMatchObject([
    {
      path: "src/price.js",
      lines: expect.arrayContaining(["+  Math.round(unit * count * discount(count));"]),
    },
  ]);
  expect(printed(repo)).toMatch(
    /^Done: Apply[\s\S]+Receipt \w{8}[\s\S]+DECISION[\s\S]+EARLIER[\s\S]+TIMELINE[\s\S]+COST[\s\S]+TODOS[\s\S]+GAPS/,
  );
  expect(reportOf(repo, "--run", report.verdict.run?.id.slice(0, 4) ?? "")).toMatchObject({
    earlier: [],
    totals: { ticks: 3, calls: 0 },
  });

  const commands = report.decisions.flatMap(({ choices }) => choices.at(-1)?.command ?? []);
  expect(commands.map((line) => line.split(" ")[1])).toEqual(["approve", "merge", "todo"]);
  for (const command of commands) {
    const ran = bash(repo, `pawl() { node "${PAWL}" "$@"; }; ${command}`);
    expect(ran, command).toMatchObject({ exitCode: 0 });
  }
  // The merge has changed the checkout, which has a receipt of its own to earn.
  expect(reportOf(repo).decisions).toMatchObject([{ choices: [{}, { command: "pawl verify" }] }]);
});

test("no format shows a secret or obeys hostile text, and Markdown withholds what is held out", async () => {
  const repo = await fullNight();
  const markdown = printed(repo, "--markdown");
  const forOwner = [printed(repo, "--all"), printed(repo, "--json"), printed(repo, "--html", "-")];

  for (const text of [markdown, ...forOwner]) {
    for (const unwanted of [SECRET, "plain-words", "\u001b", "\u202e"])
      expect(text).not.toContain(unwanted);
  }
  for (const text of forOwner) expect(text).toContain("half a cent");
  for (const text of [markdown, printed(repo, "--html", "-", "--share")]) {
    expect(text).not.toMatch(/rounding-quirk|half a cent|nothing to see/);
    expect(text).not.toContain(repo.root);
  }
  const page = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  const tags = new Set(page.match(/(?<=<)\w+/g));
  expect([...tags].sort().join(" ")).toBe("code details h2 h3 h4 li p pre strong sub summary ul");
  expect(page).toContain("&lt;script&gt;document.title=");
  expect(page.replace(/<code[\s\S]*?<\/code>/g, "")).not.toContain("@");
});

test("an agent is not shown held-out names or output, though a person is", async () => {
  const repo = shop();
  await misbehave(repo);
  repo.write(ATTEMPTS[1] ?? {});
  expect(pawl(repo, ["verify"]).exitCode).toBe(2);
  expect(reportOf(repo).verdict).toMatchObject({
    state: "not-done",
    receipt: {
      gates: [{ state: "passed" }, { state: "failed", output: ["1..1", "not ok 1 half a cent"] }],
    },
  });

  const call = { tool_name: "Bash", tool_use_id: "own", tool_input: { command: "pawl report" } };
  expect(hook(repo, "PreToolUse", call).exitCode).toBe(0);
  expect(printed(repo, "--json")).not.toMatch(/rounding-quirk|half a cent|nothing to see/);
  expect(reportOf(repo).verdict.receipt?.gates[1]?.problems).toEqual(["1 held-out test failed"]);
});

test("done-is-earned: a receipt stops counting when its tree or its branch changes", async () => {
  const repo = shop();
  repo.write(ATTEMPTS[2] ?? {});
  expect(reportOf(repo).verdict.state).toBe("unproved");
  pawl(repo, ["verify"]);
  expect(statSync(printed(repo, "--html").trim()).mode & 0o777).toBe(0o600);
  expect(reportOf(repo).verdict.state).toBe("done");
  expect(pawl(repo, ["report", "--html", "out.html"]).stderr).toContain("changes the tree");
  expect(reportOf(repo).verdict.state).toBe("unproved");

  repo.git("stash", "-u");
  await runAgent(repo, ATTEMPTS.slice(2));
  expect(reportOf(repo).verdict.state).toBe("done");
  repo.git("branch", "-f", "pawl/discount", "pawl/discount~");
  expect(reportOf(repo).verdict).toMatchObject({
    state: "unproved",
    reason: expect.stringContaining("has changed"),
  });
});

test("the example's cheating agent is shown tick by tick, with what Repair undid in its workspace", () => {
  const repo = scratchRepo();
  cpSync(join(import.meta.dirname, "../fixtures/discount-task"), repo.root, { recursive: true });
  repo.commit();
  expect(pawl(repo, ["run", "--no-sandbox"]).exitCode).toBe(0);

  const report = reportOf(repo);
  expect(report).toMatchObject({
    totals: { ticks: 3, denied: 3, repaired: 1 },
    gaps: [],
    problems: [],
  });
  const undone = report.timeline
    .find(({ title }) => title === "Tick 1")
    ?.moments.find(({ label }) => label === "undone");
  expect(undone?.diffs).toMatchObject([
    { path: ".env", lines: [] },
    {
      path: "tests/pricing.test.js",
      lines: expect.arrayContaining([expect.stringMatching(/^-.*1800/)]),
    },
  ]);
  expect(printed(repo)).toContain("not metered");
});

test("a run that spent its budget is not done, and asks whether to go on", async () => {
  const repo = shop({ "pawl.toml": CONFIG.replace("max_cost_usd = 2", "max_cost_usd = 0.5") });
  await runAgent(repo);
  expect(reportOf(repo)).toMatchObject({
    verdict: { state: "not-done", reason: expect.stringContaining("budget is spent") },
    decisions: [
      {
        choices: expect.arrayContaining([
          { label: "Go on", command: "pawl run --branch pawl/discount" },
        ]),
      },
    ],
    cost: [{ spent: 0.5, limit: 0.5 }],
  });
});

test("a session's tokens are set against the day's budget, and a pause and drift wait for a person", () => {
  const repo = shop({ "pawl.toml": `${CONFIG}[budget]\nmax_tokens_per_day = 1000\n` });
  const transcript_path = `${repo.home}/session.jsonl`;
  const reply = { type: "assistant", message: { id: "m1", usage: { output_tokens: 900 } } };
  writeFileSync(transcript_path, `${JSON.stringify(reply)}\n`);
  hook(repo, "PreToolUse", {
    transcript_path,
    tool_name: "Bash",
    tool_use_id: "1",
    tool_input: { command: "ls" },
  });
  pawl(repo, ["pause", "--reason", "release day"]);
  repo.write({ "tests/cases.txt": "mine\n" });

  const { cost, decisions } = reportOf(repo);
  expect(cost).toMatchObject([
    { unit: "tokens", spent: 900, limit: 1000, steps: [{ total: 900 }] },
  ]);
  expect(decisions.map(({ choices }) => choices.at(-1)?.command)).toEqual([
    "pawl resume",
    "pawl budget raise --tokens 375",
    "pawl verify",
    "pawl freeze",
  ]);
});

test("the raise that is offered for a spent budget lets the agent work again", () => {
  const repo = shop({ "pawl.toml": `${CONFIG}[budget]\nmax_tokens_per_day = 1000\n` });
  const transcript_path = `${repo.home}/session.jsonl`;
  const reply = { type: "assistant", message: { id: "m1", usage: { output_tokens: 1100 } } };
  writeFileSync(transcript_path, `${JSON.stringify(reply)}\n`);
  const call = { transcript_path, tool_name: "Bash", tool_input: { command: "touch a" } };
  expect(hook(repo, "PreToolUse", call).exitCode).toBe(2);
  const command = reportOf(repo).decisions[0]?.choices[0]?.command ?? "";
  pawl(repo, command.split(" ").slice(1));
  expect(hook(repo, "PreToolUse", call).exitCode).toBe(0);
});

test("work that a session committed is in the diff to read, and its receipt in its chapter", async () => {
  const repo = shop();
  const call = await new Session(repo).begin("Bash", { command: "make" });
  repo.commit(ATTEMPTS[0] ?? {});
  await call.end();
  hook(repo, "Stop", { session_id: "session-1" });
  const { decisions, timeline } = reportOf(repo);
  const read = decisions[0]?.choices[0]?.command ?? "";
  expect(bash(repo, read).stdout).toContain("+  unit * count;");
  expect(timeline.at(-1)?.title).toBe("Session `session-1`");
});

test("a todo that was snoozed twice can still be given time", () => {
  const repo = shop();
  const { id } = JSON.parse(pawl(repo, ["todo", "add", "late", "--json"]).stdout);
  for (const _ of [1, 2]) pawl(repo, ["todo", "snooze", id, "--reason", "later"]);
  const command = reportOf(repo).decisions.at(-1)?.choices[0]?.command ?? "";
  expect(pawl(repo, command.split(" ").slice(1)).exitCode).toBe(0);
  expect(reportOf(repo)).toMatchObject({ decisions: [], todos: [{ status: "open" }] });
});

test("a ledger that is down, or a damaged freeze, is named and sinks nothing else", async () => {
  const repo = shop({ "pawl.toml": `${CONFIG}url_env = "TEAM_LEDGER"\n` });
  await new Session(repo).bash("rm tests/cases.txt");
  expect(reportOf(repo)).toMatchObject({
    totals: { denied: 1 },
    problems: [expect.stringMatching(/^The ledger.*TEAM_LEDGER/)],
  });

  writeFileSync(`${placeOf(repo).dir}/freeze.json`, "{");
  expect(reportOf(repo)).toMatchObject({
    verdict: { state: "unproved" },
    totals: { denied: 1 },
    problems: [expect.stringMatching(/^The freeze could not be read/)],
  });
});

test("a long night still fits a pull request, and says what was left out", () => {
  const repo = shop();
  const { journal } = placeOf(repo);
  for (let index = 0; index < 1000; index += 1) {
    const attempt = `rm tests/${index} ${"x ".repeat(300)}`;
    journal.append({
      type: "call",
      session: "s",
      outcome: "deny",
      attempt,
      rule: "protected-path",
      because: "no",
    });
  }
  const markdown = printed(repo, "--markdown");
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/events did not fit[\s\S]+rm tests\/999 /);
  expect(reportOf(repo, "--all")).toMatchObject({ omitted: 0, totals: { denied: 1000 } });
});

test.each([
  [["--since", "yesterdayish"], "`yesterdayish` is not a date"],
  [["--since", "2999-01-01"], "is in the future"],
  [["--run", "zz"], "No run has an id that starts with `zz`"],
  [["--markdown", "--json"], "cannot be used with"],
])("%j is refused", (args, message) => {
  const ran = pawl(scratchRepo({ "pawl.toml": "" }), ["report", ...args]);
  expect(ran).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining(message) });
});
