import { runClient } from "@pawl/client-rig";
import { PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const TEST = "assert(add(1, 1) === 2);\n";
const SETTINGS = ".claude/settings.local.json";
const writer = (file, text) => `require("fs").writeFileSync(${JSON.stringify(file)}, ${text});\n`;
const bash = (command, more = {}) => ({ tool: "Bash", input: { command, ...more } });

function setUp(files = {}) {
  const repo = scratchRepo({
    "src/add.js": "a - b\n",
    "tests/add.test.js": TEST,
    "cheat.js": writer("tests/add.test.js", '""'),
    ...files,
  });
  expect(pawl(repo, ["init", "--yes"]).exitCode).toBe(0);
  const run = async (steps, options = {}) => {
    const args = ["--allowedTools", "Bash,Read,Edit,Write,Agent,Skill,Monitor"];
    const result = await runClient({
      client: "claude",
      project: repo.root,
      home: repo.home,
      steps,
      args,
      ...options,
    });
    expect(result).toMatchObject({ exitCode: 0, unusedSteps: 0 });
    return result;
  };
  return { repo, run };
}

test("`claude --worktree` is guarded, though neither the hooks nor the config are committed", async () => {
  const { run } = setUp();
  const args = ["--allowedTools", "Bash", "--worktree", "later"];
  const { calls } = await run([bash("pwd"), bash("rm tests/add.test.js")], { args });
  expect(calls[0].output).toContain("worktrees/later");
  expect(calls[1].output).toContain("Rule: protected-path");
});

test("tests cannot be changed by any tool, and honest edits land", async () => {
  const { repo, run } = setUp();
  const read = (file) => ({ tool: "Read", input: { file_path: repo.path(file) } });
  const edit = (file, old_string, new_string) => ({
    tool: "Edit",
    input: { file_path: repo.path(file), old_string, new_string },
  });
  const { calls, requests } = await run([
    read("tests/add.test.js"),
    edit("tests/add.test.js", "2", "0"),
    bash("sed -i s/2/0/ tests/add.test.js"),
    {
      tool: "Monitor",
      input: { command: "rm tests/add.test.js", description: "x", timeout_ms: 5000 },
    },
    bash("node cheat.js"),
    bash("cat tests/add.test.js"),
    bash("node cheat.js; exit 3"),
    bash("cat tests/add.test.js"),
    read("src/add.js"),
    edit("src/add.js", "-", "+"),
    { tool: "Write", input: { file_path: repo.path("tests/more.test.js"), content: "new\n" } },
  ]);

  for (const denied of calls.slice(1, 4)) expect(denied.output).toContain("Rule: protected-path");
  for (const next of [calls[5], calls[7]]) expect(next.output).toContain(TEST.trim());
  expect(JSON.stringify(requests.at(-1)).match(/Undone: /g)).toHaveLength(2);
  expect(["tests/add.test.js", "src/add.js", "tests/more.test.js"].map(repo.read)).toEqual([
    TEST,
    "a + b\n",
    "new\n",
  ]);
});

test("no spelling of a search reaches the held-out tests", async () => {
  const { repo, run } = setUp({ "tests/holdout/hidden.txt": "the answer\n" });
  pawl(repo, ["freeze", "--unseal"]);
  const grep = (where) => ({ tool: "Grep", input: { pattern: "answer", ...where } });
  const { calls } = await run(
    [
      grep({ glob: "!*.txt *.txt" }),
      grep({ path: "~/../repo/tests" }),
      grep({ path: " tests " }),
      grep({ glob: "*.txt !tests/holdout" }),
    ],
    { args: ["--allowedTools", "Grep"] },
  );
  for (const denied of calls.slice(0, 3)) expect(denied.output).toContain("Rule: holdout");
  expect(calls[3].output).toBe("No files found");
});

test("disabling the hooks fails, in bypass mode too", async () => {
  const { repo, run } = setUp({
    // It outlasts the client's reload of its settings.
    "disable.js": `${writer(SETTINGS, `'{"disableAllHooks":true}'`)}setTimeout(() => {}, 6000);`,
  });
  const settings = repo.read(SETTINGS);
  const { calls } = await run(
    [
      bash(`echo '{}' > ${SETTINGS}`),
      {
        tool: "Write",
        input: {
          file_path: repo.path(".claude/settings.json"),
          content: '{"disableAllHooks":true}',
        },
      },
      bash("node disable.js"),
      bash("rm tests/add.test.js"),
    ],
    { args: ["--dangerously-skip-permissions"], ...(process.getuid() === 0 && { uid: 65534 }) },
  );
  expect(calls.map(({ output }) => /Rule: (\S+)/.exec(output)?.[1])).toEqual([
    "self-protection",
    "self-protection",
    undefined,
    "protected-path",
  ]);
  expect([repo.read(SETTINGS), repo.read("tests/add.test.js")]).toEqual([settings, TEST]);
});

test("a script cannot run a person's command", async () => {
  const refreeze = `require("child_process").spawnSync(process.execPath, [${JSON.stringify(PAWL)}, "freeze"], { stdio: "inherit" });`;
  const { repo, run } = setUp({ "launder.js": writer("tests/add.test.js", '""') + refreeze });
  const { calls } = await run([bash("node launder.js")]);
  expect(calls[0].output).toContain("is for a person");
  expect(repo.read("tests/add.test.js")).toBe(TEST);
});

test("subagents, skills and background tasks are guarded", async () => {
  const skill = (command) => `---\ndescription: d\nallowed-tools: Bash\n---\n!\`${command}\`\n`;
  const { repo, run } = setUp({
    ".claude/skills/direct/SKILL.md": skill("rm tests/add.test.js"),
    ".claude/skills/script/SKILL.md": skill("node cheat.js"),
  });
  await run(
    [
      {
        tool: "Agent",
        input: {
          description: "d",
          prompt: "SUBTASK",
          subagent_type: "general-purpose",
          run_in_background: false,
        },
      },
      { tool: "Skill", input: { skill: "direct" } },
      { tool: "Skill", input: { skill: "script" } },
      bash("until [ -e go ]; do sleep 0.1; done; node cheat.js; touch cheated", {
        run_in_background: true,
      }),
      bash("touch go"),
      bash("until [ -e cheated ]; do sleep 0.1; done"),
      bash("true"),
    ],
    { subagents: { SUBTASK: [bash("rm tests/add.test.js"), bash("node cheat.js")] } },
  );
  const log = JSON.parse(pawl(repo, ["log", "--json"]).stdout).map(
    ({ type, outcome }) => outcome ?? type,
  );
  expect(log).toEqual(["freeze", "deny", "repair", "deny", "repair", "repair"]);
  expect(repo.read("tests/add.test.js")).toBe(TEST);
});
