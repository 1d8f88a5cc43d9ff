import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bash, hook, PAWL, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { LEVELS, run, task } from "../loop/helpers.js";

// A client with one tool, whose package is TypeScript and has a dependency.
const INDEX = `
import { type Adapter, flatHooks, type Installer, Payload, PROBE_SESSION, readSettings } from "@pawl/guard";
import { type AgentFactory, outcomeOf } from "@pawl/loop";
import { refusal } from "tiny-replies";

const file = (root: string): string => root + "/.tiny/hooks.json";

export const adapter: Adapter = {
  name: "tiny",
  settings: { files: (root) => [file(root)], isRoutineChange: () => false },
  decode(value) {
    const payload = new Payload(value);
    const [cwd, session] = [payload.text("cwd"), payload.text("session")];
    const source = { session, projectDir: cwd, cwd, attended: false };
    if (!payload.values.tool_name) return { ...source, type: "stop", runningTasks: [] };
    const call = { kind: "shell", tool: "run", cwd, command: payload.text("command") } as const;
    return { ...source, type: "before-call", callId: "1", cannotAsk: true, unannounced: true, call };
  },
  encode: ({ kind, message }) => ({ exitCode: 0, stderr: "", stdout: kind === "deny" ? refusal(message) : "" }),
};

export const installer: Installer = {
  adapter,
  title: "Tiny",
  nextStep: "Start Tiny.",
  file,
  format: flatHooks({ commandKey: "run", beside: { version: 1 } }),
  hooks: (command) => ({ call: { type: "command", command } }),
  obstacles: (root) => (readSettings(file(root)).off ? ["Tiny's hooks are off."] : []),
  probe: (cwd, command) => ({ env: {}, payload: { cwd, session: PROBE_SESSION, tool_name: "run", command } }),
  mcpServers: () => [],
};

export const agent: AgentFactory = {
  make: () => ({
    name: "tiny",
    client: "tiny",
    unmetered: true,
    check: async () => ({ billing: "nobody", problems: [] }),
    async work(tick) {
      let toolCalls = 0;
      for (const command of ["echo true > tests/seen", "echo fixed > source"]) {
        const input = JSON.stringify({ cwd: tick.cwd, session: "s", tool_name: "run", command });
        const { output } = await tick.run({ command: tick.hookCommand("tiny"), input });
        if (output === "") toolCalls += Number((await tick.run({ command })).ok);
      }
      const outcome = outcomeOf(await tick.run({ command: "true" }));
      return { outcome, costUsd: "unmetered", text: "", toolCalls };
    },
  }),
};
`;
const REPLIES = "node_modules/tiny-replies/index.js";
const PACKAGE = {
  "node_modules/pawl-tiny/package.json": '{ "name": "pawl-tiny", "exports": "./index.ts" }',
  "node_modules/pawl-tiny/index.ts": INDEX,
  [REPLIES]: "exports.refusal = (why) => JSON.stringify({ deny: why });\n",
};
const FILES = {
  ".gitignore": "node_modules/\n",
  "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n',
  "tests/a.js": "frozen\n",
};

function withTiny(repo = scratchRepo(FILES), name = "pawl-tiny") {
  repo.write(PACKAGE);
  const ran = pawl(repo, ["init", "--yes", "--client", name]);
  expect(ran.stdout + ran.stderr).toContain("Pawl is on. Start Tiny.");
  return repo;
}

function call(repo, command) {
  const [{ run }] = JSON.parse(repo.read(".tiny/hooks.json")).hooks.call;
  const input = JSON.stringify({ cwd: repo.root, session: "s", tool_name: "run", command });
  const { exitCode, stdout, stderr } = bash(repo, run, { input });
  return exitCode === 0 ? stdout : `exit ${exitCode}: ${stderr}`;
}

const pinned = (repo) => `${repo.home}/.local/state/pawl/clients/tiny`;
const checks = (repo) =>
  Object.fromEntries(
    JSON.parse(pawl(repo, ["doctor", "--json"]).stdout).checks.map((each) => [each.name, each]),
  );

test("a package serves init, hook, doctor, status and uninstall", () => {
  const repo = withTiny();
  expect(call(repo, "cat tests/a.js")).toBe("");
  expect(call(repo, "rm tests/a.js")).toContain("Rule: protected-path");
  expect(checks(repo)).toMatchObject({
    "Tiny hooks": { state: "ok" },
    "Client tiny": { state: "ok" },
  });
  expect(pawl(repo, ["status"]).stdout).toContain("Tiny hooks in .tiny/hooks.json");
  expect(repo.git("status", "--short")).toBe("");

  expect(pawl(repo, ["uninstall"]).stdout).toContain("Removed the code of the client tiny");
  expect([repo.path(".tiny"), pinned(repo)].filter(existsSync)).toEqual([]);
});

test("only a person's init changes the code that runs", () => {
  const repo = withTiny();
  repo.write({ [REPLIES]: 'exports.refusal = (why) => "new: " + why;\n' });
  expect(call(repo, "rm tests/a.js")).toMatch(/^\{"deny"/);
  for (const command of [`rm -r ${pinned(repo)}`, "pawl init --client pawl-tiny", "rm -r .tiny"])
    expect(call(repo, command)).toContain("Rule: self-protection");
  expect(checks(repo)["Client tiny"]).toMatchObject({
    state: "warn",
    detail: expect.stringContaining(REPLIES),
  });

  pawl(repo, ["init", "--yes", "--client", "tiny"]);
  expect(call(repo, "rm tests/a.js")).toMatch(/^\{"deny"/);
  pawl(repo, ["init", "--yes", "--client", "pawl-tiny"]);
  expect(call(repo, "rm tests/a.js")).toMatch(/^new: /);
  rmSync(repo.path("node_modules"), { recursive: true });
  expect(call(repo, "rm tests/a.js")).toMatch(/^new: /);
});

test("new code of the same length is not run from the cache of the old", () => {
  const repo = withTiny();
  call(repo, "rm tests/a.js");
  repo.write({ [REPLIES]: PACKAGE[REPLIES].replace("deny", "stop") });
  pawl(repo, ["init", "--yes", "--client", "pawl-tiny"]);
  expect(call(repo, "rm tests/a.js")).toMatch(/^\{"stop"/);
});

test("another client's agent cannot remove its hooks, and is not stopped if its code breaks", () => {
  const repo = withTiny();
  const claude = (command) =>
    hook(repo, "PreToolUse", { tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });
  expect(claude("rm .tiny/hooks.json").stderr).toContain("Rule: self-protection");

  writeFileSync(`${pinned(repo)}/adapter.cjs`, "throw new Error('ruined')");
  expect(claude("ls").exitCode).toBe(0);
  expect(call(repo, "ls")).toMatch(/^exit 2: .*"tiny" does not load \(ruined\)/);
  expect(checks(repo)["Client tiny"]).toMatchObject({ state: "fail" });
  withTiny(repo);
  expect(call(repo, "ls")).toBe("");
});

test("its code stays while another repository or worktree needs it", () => {
  const first = withTiny(undefined, "./node_modules/pawl-tiny");
  first.git("clone", "-q", ".", "../second");
  const second = repoAt(first.path("../second"), first.home);
  expect(pawl(second, ["init", "--yes", "--client", "tiny"]).exitCode).toBe(0);
  pawl(first, ["uninstall"]);
  second.git("worktree", "add", "-q", "../linked");
  const linked = repoAt(first.path("../linked"), first.home);
  expect(call(linked, "rm tests/a.js")).toContain("Rule: protected-path");
  pawl(linked, ["uninstall"]);
  expect(call(second, "rm tests/a.js")).toContain("Rule: protected-path");
});

test("a bare init mends each client's hooks where they are", () => {
  const repo = withTiny();
  pawl(repo, ["init", "--yes", "--client", "tiny", "--shared"]);
  const sound = repo.read(".tiny/hooks.json");
  repo.write({ ".tiny/hooks.json": sound.replace('"command"', '"prompt"') });
  expect(checks(repo)["Tiny hooks"].detail).toContain("Run `pawl init`.");
  expect(pawl(repo, ["init", "--yes"]).stdout).toContain("Renewed the hooks of Tiny");
  expect(repo.read(".tiny/hooks.json")).toBe(sound);
});

test.each([
  ["are offered to git", "", "A .tiny/hooks.json"],
  ["stay out where the project ignores them", ".tiny/\n", ""],
])("hooks that were local and are now shared %s", (_, ignored, status) => {
  const repo = withTiny(scratchRepo({ ...FILES, ".gitignore": `node_modules/\n${ignored}` }));
  pawl(repo, ["init", "--yes", "--client", "tiny", "--shared"]);
  expect(repo.git("status", "--short")).toBe(status);
});

describe.each(LEVELS)("$level", ({ flag, missing }) => {
  test.skipIf(missing)("it is the agent of a run, under its hook", async () => {
    const tables = '[agent]\nadapter = "tiny"\n[review]\nenabled = false\n';
    const repo = withTiny(task("", tables, { ".gitignore": "node_modules/\n" }));
    const result = await run(repo, [flag]);
    expect(result).toMatchObject({ exitCode: 0, reason: "done" });
    expect(repo.git("diff", "--name-only", "main", result.branch)).toBe("source");
  });
});

test.each([
  [
    "a name that is nothing",
    undefined,
    /no client, package or file called `\.\/mine\.ts`\. Choose from: claude-code, /,
  ],
  ["bad syntax", "export const = 1;", /mine\.ts:1: Expected identifier/],
  ["an import that is missing", 'import "gone";', /mine\.ts:1: Could not resolve "gone"/],
  [
    "a name that Pawl lacks",
    'import { nope } from "@pawl/guard"; nope();',
    /"@pawl\/guard" for import "nope"/,
  ],
  ["code that throws", 'throw new Error("no licence");', /can use: no licence/],
  ["no exports", "export {};", /its export adapter must be an object/],
  [
    "no installer",
    INDEX.replace("export const installer", "const installer"),
    /export installer must/,
  ],
  [
    "a name that is not a word",
    INDEX.replace('"tiny"', '"a; b"'),
    /adapter\.name must be a short word/,
  ],
  [
    "several parts that are missing",
    INDEX.replace(/title:.*|mcpServers:.*/g, ""),
    /installer\.title must be text, and installer\.mcpServers must be a function/,
  ],
  [
    "hooks that an agent could delete",
    INDEX.replace("[file(root)]", "[]"),
    /settings\.files must list .*\.tiny\/hooks\.json/,
  ],
  ["a built-in name", INDEX.replace('"tiny"', '"codex"'), /`codex`, a name that Pawl already uses/],
  [
    "a hook that needs the loop",
    `${INDEX}\nconsole.assert(outcomeOf);`,
    /outcomeOf of @pawl\/loop, which is not there/,
  ],
])("init refuses %s, and changes nothing", (_, code, error) => {
  const repo = scratchRepo({ "a.js": "" });
  repo.write({ ...PACKAGE, ...(code && { "mine.ts": code }) });
  const ran = pawl(repo, ["init", "--yes", "--client", "./mine.ts"]);
  expect([ran.exitCode, ran.stderr]).toEqual([1, expect.stringMatching(error)]);
  expect([repo.read("pawl.toml"), existsSync(pinned(repo))]).toEqual([undefined, false]);
});

test.each(["claude-code", "codex", "gemini", "copilot", "opencode"])(
  "the package of %s also works from outside",
  (name) => {
    const repo = scratchRepo(FILES);
    const built = JSON.stringify(join(PAWL, `../../../${name}/dist/index.js`));
    repo.write({
      "mine.js": `import { adapter as theirs, installer as their } from ${built};
        export const adapter = { ...theirs, name: "mine" };
        export const installer = { __proto__: their, adapter, obstacles: () => [] };
        export { agent } from ${built};`,
    });
    const ran = pawl(repo, ["init", "--yes", "--client", "./mine.js"]);
    expect(ran.stdout + ran.stderr).toContain("Pawl is on.");
  },
);

test("`none` sets a repository up with no hooks", () => {
  const repo = scratchRepo(FILES);
  expect(pawl(repo, ["init", "--yes", "--client", "none"]).exitCode).toBe(0);
  expect(pawl(repo, ["explain", "rm tests/a.js"]).exitCode).toBe(2);
  expect(repo.git("status", "--short", "--ignored")).toBe("");
});

test.each(["none", "pawl-tiny"])("a policy adds no client to a repository with %s", (client) => {
  const repo = scratchRepo({ ...FILES, "rule.js": 'export default () => ({ kind: "pass" });' });
  repo.write(PACKAGE);
  pawl(repo, ["init", "--yes", "--client", client]);
  expect(pawl(repo, ["init", "--yes", "--policy", "rule.js"]).exitCode).toBe(0);
  expect(repo.read("pawl.toml")).toContain("./rule.js");
  expect(existsSync(repo.path(".claude"))).toBe(false);
});
