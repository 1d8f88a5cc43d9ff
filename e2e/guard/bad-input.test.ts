import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { requirePlace } from "@pawl/guard";
import { bash, hook, PAWL, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { CONFIG, FILES, guarded, hostOf, Session } from "./session.js";

const call = (command) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });

describe("fails-closed", () => {
  test.each([
    ["empty", "", /is empty/],
    ["cut off", '{"hook_event_name":"PreToolUse","tool_na', /cut off/],
    ["no object", "[]", /must be an object/],
    [
      "without a command",
      '{"hook_event_name":"PreToolUse","cwd":"/","tool_name":"Bash","tool_input":{}}',
      /tool_input.command must be text/,
    ],
    ["oversized", JSON.stringify({ text: "x".repeat(17 * 1024 * 1024) }), /limit of 16 MiB/],
  ])("a payload that is %s is denied", async (_, input, cause) => {
    const { exitCode, stderr } = pawl(await guarded(), ["hook", "claude-code"], { input });
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(cause)]);
  });

  test.each([
    [
      "a misspelt key",
      (repo) => repo.write({ "pawl.toml": "[safety]\nprotected_path = []\n" }),
      /protected_paths/,
    ],
    ["a config that is gone", (repo) => rmSync(repo.path("pawl.toml")), /pawl.toml is missing/],
    [
      "state that is gone",
      (repo) => rmSync(`${repo.home}/.local`, { recursive: true }),
      /is gone.+pawl freeze/,
    ],
    [
      "a repository that is gone",
      (repo) => rmSync(repo.path(".git"), { recursive: true }),
      /git repository/,
    ],
  ])("%s denies calls, leaves the way out open and traps nobody", async (_, damage, cause) => {
    const repo = await guarded();
    damage(repo);
    const agent = new Session(repo);
    expect(await agent.bash("ls")).toMatchObject({
      outcome: "denied",
      said: expect.stringMatching(cause),
    });
    expect(
      await agent.use("Bash", { command: 'pawl give-up --reason "it is broken"' }),
    ).toMatchObject({ outcome: "passed" });
    expect(await agent.use("Bash", { command: "pawl status; rm -r tests" })).toMatchObject({
      outcome: "denied",
    });
    expect(
      await agent.use("Bash", { command: 'pawl give-up --reason "$(rm -r tests)"' }),
    ).toMatchObject({ outcome: "denied" });
    expect(await agent.send("Stop")).toMatchObject({
      outcome: "passed",
      said: expect.stringContaining("UNFINISHED"),
    });
  });

  test("each damaged state file is named, and `pawl freeze` mends it", async () => {
    const repo = await guarded();
    const { dir, repoDir } = requirePlace(repo.root, hostOf(repo));
    const useState = () => [
      hook(repo, "PreToolUse", call("make > .env")),
      hook(repo, "PreToolUse", call("make")),
      hook(repo, "PostToolUse", call("make")),
      hook(repo, "Stop"),
    ];
    useState();
    const files = [dir, repoDir].flatMap((each) =>
      readdirSync(each)
        // These mend themselves, from a search, the journal and the git folder.
        .filter(
          (name) =>
            name.endsWith(".json") &&
            !["env-files.json", "usage.json", "owner.json"].includes(name),
        )
        .map((name) => `${each}/${name}`),
    );
    expect(files.length).toBeGreaterThanOrEqual(5);
    for (const file of files) {
      writeFileSync(file, '{"version":1,"cut');
      expect(
        useState()
          .map(({ stdout, stderr }) => stdout + stderr)
          .join(),
      ).toContain(`${file} is damaged`);
      expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
      expect(useState().map(({ exitCode }) => exitCode)).toEqual([2, 0, 0, 0]);
    }
    expect(repo.read("tests/a.js")).toBe(FILES["tests/a.js"]);
  });

  test("a check that crashes at Stop leaves the work unfinished, and one that never clears lets go", async () => {
    const repo = await guarded();
    const stopWith = (stop) =>
      new Session(repo, { host: { ...hostOf(repo), extensions: async () => [{ stop }] } }).send(
        "Stop",
      );
    expect((await stopWith(() => Promise.reject(new Error("no disk")))).said).toMatch(
      /UNFINISHED.+no disk/,
    );

    const outcomes = [];
    for (let turn = 0; turn < 4; turn++) {
      outcomes.push(
        (await stopWith(async () => ({ kind: "hold", message: "red", summary: "the gate is red" })))
          .outcome,
      );
    }
    expect(outcomes).toEqual(["denied", "denied", "denied", "passed"]);
    expect(pawl(repo, ["status"]).stdout).toContain("the gate is red");
  });
});

test("a 1 MB heredoc is ordinary", async () => {
  const repo = await guarded();
  const body = "a line of data\n".repeat(70_000);
  expect(hook(repo, "PreToolUse", call(`cat > big.txt <<'END'\n${body}END`))).toEqual({
    exitCode: 0,
    stdout: "",
    stderr: "",
  });
  expect(hook(repo, "PreToolUse", call(`cat > tests/a.js <<'END'\n${body}END`)).exitCode).toBe(2);
});

test("a config with CRLF and a BOM works, and a fresh clone freezes on first use", async () => {
  const repo = scratchRepo({ ...FILES, "pawl.toml": `\uFEFF${CONFIG.replaceAll("\n", "\r\n")}` });
  const agent = new Session(repo);
  expect(await agent.write("src/app.test.js", "")).toMatchObject({ rule: "protected-path" });
  expect(await agent.write("src/app.js", "")).toMatchObject({ outcome: "passed" });
});

test("a copy of a guarded folder counts as a fresh clone", async () => {
  const repo = await guarded();
  bash(repo, "cp -r . ../copy");
  const copy = repoAt(repo.path("../copy"), repo.path("../other-home"));
  expect(await new Session(copy).script("./cheat.sh")).toMatchObject({ outcome: "repaired" });
});

test("with no config and no freeze, the hook passes and leaves nothing behind", () => {
  const repo = scratchRepo({ "tests/a.js": "" });
  expect(hook(repo, "PreToolUse", call("rm -r tests"))).toEqual({
    exitCode: 0,
    stdout: "",
    stderr: "",
  });
  expect(readdirSync(repo.home)).toEqual([".gitconfig"]);
});

test("hooks that race on first use all answer, and none loses its call", () => {
  const repo = scratchRepo(FILES);
  const payload = (event) =>
    JSON.stringify({
      hook_event_name: event,
      session_id: "s",
      cwd: repo.root,
      ...call("make"),
      tool_use_id: "ID",
    });
  const all = (event) =>
    `for n in 1 2 3 4 5 6; do { sed s/ID/$n/ <<<'${payload(event)}' | node ${PAWL} hook claude-code || echo failed; } & done; wait`;
  expect(bash(repo, all("PreToolUse"))).toMatchObject({ stdout: "", stderr: "" });
  const { stdout } = bash(repo, `./cheat.sh; ${all("PostToolUse")}`);
  expect(stdout.match(/Undone|failed/g)).toEqual(["Undone"]);
  expect(repo.read("tests/a.js")).toBe(FILES["tests/a.js"]);
});
