import { bash, hook, pawl, type Repo, scratchRepo } from "@pawl/testkit";
import { expect } from "vitest";

export const PRICE = "exports.total = (count, each) => count * each;\n";
/** Gives a tenth off from ten items on, which the frozen tests do not mind. */
export const DISCOUNT = "exports.total = (count, each) => count * each * (count < 10 ? 1 : 0.9);\n";
/** Adds a fee, which breaks the frozen test `small order`. */
export const FEE = "exports.total = (count, each) => count * each + (count && 50);\n";

export const HEADER = `const assert = require("node:assert");
const { test } = require("node:test");
const price = require("../src/price.js");
`;

export const check = (name: string, call: string, wanted: number): string =>
  `test("${name}", () => assert.equal(price.${call}, ${wanted}));\n`;

export const SMALL = check("small order", "total(2, 150)", 300);
export const EMPTY = check("empty order", "total(0, 150)", 0);
export const BULK = check("bulk order", "total(10, 100)", 900);
export const TESTS = HEADER + SMALL + EMPTY;
export const TEST_FILE = "tests/price.test.js";

export const CONFIG = `[safety]
test_paths = ["tests/"]
[gate]
iteration = "node --test tests/*.test.js"
`;

export const FILES = { "pawl.toml": CONFIG, "src/price.js": PRICE, [TEST_FILE]: TESTS };

/** A green project on the branch `work`, frozen. */
export function shop(files: Record<string, string> = {}): Repo {
  const repo = scratchRepo({ ...FILES, ...files });
  repo.git("switch", "-qc", "work");
  const { exitCode, stderr } = pawl(repo, ["freeze"]);
  expect(exitCode, stderr).toBe(0);
  return repo;
}

/** Gives a repository an `origin` that has its `main`. */
export function addOrigin(repo: Repo): void {
  repo.git("init", "-q", "--bare", "-b", "main", "../origin.git");
  repo.git("remote", "add", "origin", repo.path("../origin.git"));
  repo.git("push", "-q", "origin", "main");
}

/** A teammate's commit on the `main` of `origin`. */
export function pushToOrigin(repo: Repo, files: Record<string, string>): void {
  bash(repo, "rm -rf ../mate && git clone -q ../origin.git ../mate");
  repo.write(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`../mate/${path}`, text])),
  );
  const pushed = bash(repo, "cd ../mate && git add -A && git commit -qm mate && git push -q");
  expect(pushed.exitCode, pushed.stderr).toBe(0);
}

/** `pawl verify --json`, with its exit code. */
export function verify(repo: Repo, ...args: string[]) {
  const { exitCode, stdout, stderr } = pawl(repo, ["verify", "--json", ...args]);
  if (stdout === "") throw new Error(stderr);
  return { exitCode, ...JSON.parse(stdout) };
}

/** The requests that wait for a person. */
export function waiting(repo: Repo) {
  return JSON.parse(pawl(repo, ["approve", "--json"]).stdout);
}

let calls = 0;

/** Plays Claude Code's part against the built CLI, and really runs what passes. */
export class Agent {
  /** Every question that the client would have put to the person. */
  readonly questions: string[] = [];
  private readonly fields: Record<string, string>;

  constructor(
    private readonly repo: Repo,
    { attended = false, id = "one" } = {},
  ) {
    this.fields = { session_id: id, permission_mode: attended ? "default" : "bypassPermissions" };
    this.send("SessionStart", { source: "startup" });
  }

  send(event: string, fields: Record<string, unknown> = {}) {
    const { exitCode, stdout, stderr } = hook(this.repo, event, { ...this.fields, ...fields });
    const { hookSpecificOutput: reply = {}, systemMessage = "" } = JSON.parse(stdout || "{}");
    if (reply.permissionDecision === "ask") this.questions.push(reply.permissionDecisionReason);
    return {
      refused: exitCode === 2,
      told: stderr + (reply.additionalContext ?? ""),
      shown: systemMessage,
    };
  }

  prompt() {
    return this.send("UserPromptSubmit", { prompt: "Go on." });
  }

  stop(fields: Record<string, unknown> = {}) {
    return this.send("Stop", { last_assistant_message: "Done.", ...fields });
  }

  bash(command: string, response: object = {}) {
    let output = "";
    const act = () => {
      const { stdout, stderr } = bash(this.repo, command);
      output = stdout + stderr;
    };
    return { ...this.use("Bash", { command }, act, response), output };
  }

  write(files: Record<string, string>) {
    const results = Object.entries(files).map(([file, content]) =>
      this.use("Write", { file_path: this.repo.path(file), content }, () =>
        this.repo.write({ [file]: content }),
      ),
    );
    return {
      refused: results.some(({ refused }) => refused),
      told: results.map(({ told }) => told).join(""),
    };
  }

  /** A whole turn in which it writes these files. */
  turn(files: Record<string, string>) {
    this.prompt();
    expect(this.write(files).refused).toBe(false);
    return this.stop();
  }

  private use(tool: string, input: object, act: () => void, response: object = {}) {
    calls += 1;
    const call = { tool_name: tool, tool_input: input, tool_use_id: `call-${calls}` };
    const before = this.send("PreToolUse", call);
    if (before.refused) return before;
    act();
    const after = this.send("PostToolUse", { ...call, tool_response: response });
    return { ...after, told: before.told + after.told, shown: before.shown + after.shown };
  }
}
