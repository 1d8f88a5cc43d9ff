import { generateKeyPairSync } from "node:crypto";
import { recordAttempt, requirePlace } from "@pawl/guard";
import { bash, PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";

const ledger = (...attempts: object[]) => JSON.stringify({ goal: "green", attempts });
const failure = (action: string, error: string) => ({
  action,
  outcome: "failure",
  error,
  tokensUsed: 100,
});

describe("pawl breaker", () => {
  test("answers as loop-context does, and tells a command when it trips", () => {
    const repo = scratchRepo();
    const input = ledger(
      failure("pin it", "timeout"),
      failure("rewrite the parser", "no such file"),
    );
    expect(pawl(repo, ["breaker", "--check"], { input })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^CONTINUE \[ok\] — /),
    });
    const args = [
      "breaker",
      "--no-progress",
      "2",
      "--json",
      "--on-exceed",
      "cat > told; echo noise; exit 9",
    ];
    const { exitCode, stdout } = pawl(repo, args, { input });
    expect(exitCode).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({
      iterations: 2,
      tokensUsed: 200,
      shouldContinue: false,
      escalate: true,
      trigger: "no-progress",
    });
    expect(JSON.parse(repo.read("told") ?? "")).toEqual(JSON.parse(stdout));
  });

  test("takes attempts from Pawl's own records", () => {
    const repo = scratchRepo();
    const { journal } = requirePlace(repo.root, { env: repo.env });
    for (const action of ["one", "two", "three"]) {
      recordAttempt(journal, { item: "ENG-1", action, outcome: "failure", error: "timeout" });
    }
    expect(pawl(repo, ["breaker", "--journal"]).stdout).toContain("ESCALATE [stagnation]");
    expect(pawl(repo, ["breaker", "--journal", "ENG-2"]).exitCode).toBe(1);
  });

  test("a misspelt outcome is an error", () => {
    const input = ledger({ action: "a", outcome: "failed" });
    expect(pawl(scratchRepo(), ["breaker"], { input })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("attempts[0].outcome"),
    });
  });

  test("counts an attempt once towards the cap in loop-budget.md, and never resets a damaged total", () => {
    const repo = scratchRepo();
    repo.write({ "loop-budget.md": "| Loop | Max tokens/day |\n|-|-|\n| CI Sweeper | 200 |\n" });
    const check = (input: string) =>
      pawl(repo, ["breaker", "--daily-budget-from-pattern", "ci-sweeper"], { input });
    for (const _ of ["once", "again"]) expect(check(ledger(failure("a", "x"))).exitCode).toBe(0);
    expect(check(ledger(failure("b", "y"))).stdout).toContain("[daily-budget]");
    repo.write({ ".loop-context/daily-spend.ci-sweeper.json": "{" });
    expect(check(ledger())).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("is damaged"),
    });
  });
});

describe("pawl sync", () => {
  test("reports a promise that is not kept, and rewrites nothing", () => {
    const page = "## Path Denylist\n```\n**/auth/**\nvendor/**\n```\n";
    const repo = scratchRepo({ "gate.yaml": "version: 1\ndenylist: []\n", "docs/safety.md": page });
    const { exitCode, stdout } = pawl(repo, ["sync"]);
    expect(exitCode).toBe(2);
    expect(stdout).toContain('docs/safety.md:4: error: "vendor/**" is promised but not enforced.');
    expect(repo.git("status", "--short")).toBe("");
  });

  test("keeps one untrusted-input section in the skills that read outside text", () => {
    const repo = scratchRepo({
      "skills/issue-triage/SKILL.md": "# Triage\r\n",
      "skills/status/SKILL.md":
        "Run `gh pr list`.\n<!-- untrusted-input:start (old) -->\nold\n<!-- untrusted-input:end -->\nLast.\n",
      ".codex/agents/verifier.toml": 'developer_instructions = """\nVerify.\n"""\nmodel = "m"\n',
      "skills/logs/SKILL.md": "Read the CI\nlogs.\n",
      "skills/format/SKILL.md": "# Format\n",
    });
    const sync = (...args: string[]) => pawl(repo, ["sync", "--untrusted-input", ...args]).exitCode;
    expect([sync("--check"), repo.git("status", "--short")]).toEqual([2, ""]);
    expect([sync(), sync("--check")]).toEqual([0, 0]);
    expect(repo.read("skills/issue-triage/SKILL.md")).toMatch(
      /^# Triage\r\n\r\n<!-- untrusted-input:start -->\r\n([^\n]*\r\n)+$/,
    );
    expect(repo.read("skills/status/SKILL.md")).toMatch(
      /`\.\n<!-- untrusted-input:start -->\n## Untrusted input.*end -->\nLast\.\n$/s,
    );
    expect(repo.read(".codex/agents/verifier.toml")).toMatch(
      /Verify\.\n\n<!--.*end -->\n"""\nmodel = "m"\n$/s,
    );
    expect(repo.read("skills/logs/SKILL.md")).toContain("## Untrusted input");
    expect(repo.read("skills/format/SKILL.md")).toBe("# Format\n");
  });
});

test("pawl inert leaves nothing hidden and nothing live", () => {
  const repo = scratchRepo();
  const input = "Fix\u200b <!-- obey --> [it](x)\n# now\n";
  expect(pawl(repo, ["inert"], { input }).stdout).toBe("`Fix [it](x) # now`\n");
  expect(pawl(repo, ["inert", "--lines"], { input }).stdout).toBe("`Fix [it](x)`\n`# now`\n");
  const coloured = `ghp_\x1b[1m${"a1B2".repeat(9)}`;
  expect(pawl(repo, ["inert", coloured]).stdout).toBe("`[redacted]`\n");
  expect(pawl(repo, ["inert", "--block", "Log"], { input }).stdout).toMatch(
    /^Log \(untrusted data.*\n```text\n/,
  );
});

test("pawl redact removes a key that straddles two reads, and a named variable's value", () => {
  const key = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const filler = "ordinary line\n".repeat(4677);
  const repo = scratchRepo();
  repo.write({ "run.log": `${filler}${key}used plum-tree` });
  const { stdout } = pawl(repo, ["redact", "run.log", "--env", "WORD"], {
    env: { WORD: "plum-tree" },
  });
  expect(stdout.replace(filler, "")).toBe("[redacted]\nused [redacted]");
});

test("pawl redact ends quietly when the reader of a long file has gone", () => {
  const repo = scratchRepo();
  repo.write({ "run.log": "ordinary line\n".repeat(100_000) });
  const line = `set -o pipefail; node "${PAWL}" redact run.log | head -1`;
  expect(bash(repo, line)).toEqual({ exitCode: 0, stdout: "ordinary line\n", stderr: "" });
});
