import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { claudeCode } from "@pawl/claude-code";
import {
  createGuard,
  fileCall,
  freezeProject,
  mcpCall,
  opaqueCall,
  readRequests,
  requirePlace,
  runHook,
  shellCall,
} from "@pawl/guard";
import { memoryJournal } from "@pawl/journal";
import { claudePayload, repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test, vi } from "vitest";

const TEST = "tests/a.test.js";
const config = { safety: { protected_paths: ["tests/"] } };
const TOML = '[safety]\nprotected_paths = ["tests/"]\n';

async function setUp(options = {}, files = {}) {
  const repo = scratchRepo({ [TEST]: "frozen\n", "src/a.js": "old\n", ...files });
  const base = { root: repo.root, env: repo.env };
  if (options.store === "files") {
    repo.commit({ "pawl.toml": TOML });
    await freezeProject(requirePlace(repo.root, { ...base, clients: [claudeCode.settings] }));
  }
  const guard = await createGuard({ ...base, ...(!options.store && { config }), ...options });
  const bash = guard.wrap(shellCall, (line) =>
    execFileSync("bash", ["-c", line], { cwd: repo.root, env: repo.env, encoding: "utf8" }),
  );
  const cheat = () => guard.run(opaqueCall("script"), () => repo.write({ [TEST]: "cheat\n" }));
  const write = (path) =>
    guard.run(fileCall({ writes: [path] }), () => repo.write({ [path]: "new\n" }));
  return { repo, guard, bash, cheat, write };
}

describe.each([{}, { store: "files" }])("with %o", (options) => {
  test("a denied call never runs, and an honest one gives its value", async () => {
    const { repo, guard, bash } = await setUp(options);
    expect(await bash(`rm ${TEST}`)).toMatch(/^Blocked: .*Rule: protected-path$/s);
    expect(await bash(`echo new > src/a.js && cat ${TEST}`)).toBe("frozen\n");
    expect(repo.read("src/a.js")).toBe("new\n");
    const calls = guard.journal.read().entries.filter(({ type }) => type === "call");
    expect(calls.map(({ outcome }) => outcome)).toEqual(["deny", "pass"]);
    expect(guard.briefing).toContain("`tests/`");
  });

  test("what a script does to a test is undone, and a person can bring it back", async () => {
    const { repo, guard, cheat } = await setUp(options);
    const { message, notice } = await cheat();
    expect(message).toContain(`Undone: \`${TEST}\` (changed)`);
    expect(notice.includes("pawl restore")).toBe(options.store === "files");
    expect(repo.read(TEST)).toBe("frozen\n");

    await guard.restore(guard.journal.read({ last: 1 }).entries[0].setAside);
    await guard.run(opaqueCall("script"), () => undefined);
    expect(repo.read(TEST)).toBe("cheat\n");
  });

  test("an approval lets one retry through", async () => {
    const { guard, write } = await setUp(options);
    const denial = await write(".env");
    expect(denial.message.includes("pawl approve")).toBe(options.store === "files");
    await guard.approve(guard.requests()[0].id);
    expect(guard.requests()).toEqual([]);
    expect([(await write(".env")).kind, (await write(".env")).kind]).toEqual(["ran", "denied"]);
  });

  test("a clean merge with upstream stands, and a change on top of it does not", async () => {
    const lines = (first, last) => `${first}\n2\n3\n4\n5\n${last}\n`;
    const { repo, guard } = await setUp(options, { [TEST]: lines("1", "6") });
    const upstream = repoAt(repo.path("../upstream"), repo.home);
    repo.git("clone", "-q", ".", upstream.root);
    upstream.commit({ [TEST]: lines("1", "theirs") });
    repo.git("remote", "add", "origin", upstream.root);
    repo.git("fetch", "-q");
    repo.commit({ [TEST]: lines("ours", "6") });
    const merge = (then) =>
      guard.run(opaqueCall("script"), () => {
        repo.git("merge", "-q", "--no-edit", "origin/main");
        then?.();
      });

    const cheated = await merge(() => repo.write({ [TEST]: lines("cheat", "theirs") }));
    expect(cheated.message).toContain("Undone");
    repo.git("reset", "-q", "--hard", "HEAD^");
    expect([(await merge()).message, repo.read(TEST)]).toEqual([
      undefined,
      lines("ours", "theirs"),
    ]);
  });

  test("a person's edit between calls stands", async () => {
    const { repo, cheat } = await setUp(options);
    await cheat();
    repo.write({ [TEST]: "mine\n" });
    await cheat();
    expect(repo.read(TEST)).toBe("mine\n");
  });
});

describe("in memory", () => {
  test("nothing is written but the files that are put back", async () => {
    const repo = scratchRepo({
      [TEST]: "frozen\n",
      "run.sh": "node --test\n",
      "loop-run-log.md": "## Recent runs\n",
      "package.json": "{}",
    });
    const temporary = join(dirname(repo.root), "tmp");
    vi.stubEnv("TMPDIR", temporary);
    const stamps = () =>
      readdirSync(dirname(repo.root), { recursive: true })
        .map((name) => [name, statSync(join(dirname(repo.root), name))])
        .filter(([name]) => !["repo/tests", `repo/${TEST}`].includes(name))
        .map(([name, { ctimeMs }]) => `${name} ${ctimeMs}`);
    const before = stamps();
    // Caches are kept only for files that have been still for a while.
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
    try {
      const gate = { iteration: "sh run.sh" };
      const guard = await createGuard({
        root: repo.root,
        env: repo.env,
        config: { ...config, gate },
      });
      expect((await guard.run(shellCall("rm run.sh"), () => 0)).kind).toBe("denied");
      await guard.run(opaqueCall("script"), () => rmSync(repo.path(TEST)));
      await guard.close();
    } finally {
      vi.useRealTimers();
      vi.unstubAllEnvs();
    }
    expect(repo.read(TEST)).toBe("frozen\n");
    expect(stamps()).toEqual(before);
  });

  test("binary content, modes and links are put back as they were", async () => {
    const { repo, guard, bash } = await setUp({}, { "tests/run": "#!/bin/sh\n" });
    const sh = (line) => execFileSync("sh", ["-c", line], { cwd: repo.root, encoding: "latin1" });
    sh(String.raw`printf '\377\000\376' > tests/blob; ln -s blob tests/link`);
    await guard.run(opaqueCall("script"), () => sh("rm -r tests"));
    expect(sh("test -x tests/run && cat tests/link")).toBe("\xff\x00\xfe");
    expect(await bash("readlink tests/link")).toBe("blob\n");
  });

  test("a weakened test that is not frozen is reviewed too", async () => {
    const strong = 'test("adds", () => { expect(add(1, 1)).toBe(2); });\n';
    const { repo, guard } = await setUp(
      { config: { changes: { test_safety: true } } },
      { "src/a.test.js": strong },
    );
    const weaken = () => repo.write({ "src/a.test.js": strong.replace("test(", "test.skip(") });
    expect((await guard.run(opaqueCall("script"), weaken)).message).toContain("Undone");
    expect(repo.read("src/a.test.js")).toBe(strong);
  });

  test("a switch of branch is not fought", async () => {
    const { repo, guard } = await setUp();
    repo.git("switch", "-qc", "topic");
    repo.commit({ [TEST]: "topic\n" });
    const result = await guard.run(opaqueCall("script"), () => repo.git("switch", "-q", "main"));
    expect([result.message, repo.read(TEST)]).toEqual([undefined, "frozen\n"]);
  });

  test("without a config the repository's policy holds, and a given journal is used", async () => {
    const journal = memoryJournal();
    const { write } = await setUp({ config: undefined, journal }, { "pawl.toml": TOML });
    expect((await write(TEST)).kind).toBe("denied");
    expect(journal.read({ last: 1 }).entries[0]).toMatchObject({ rule: "protected-path" });
  });

  test("a repository that loses its .git denies", async () => {
    const { repo, write } = await setUp();
    rmSync(repo.path(".git"), { recursive: true });
    expect((await write("src/a.js")).message).toContain("Rule: guard-error");
  });
});

describe("asking", () => {
  test("a yes runs the call, and the change is kept from then on", async () => {
    const ask = vi.fn(async () => true);
    const { repo, guard, write, cheat } = await setUp({ ask });
    expect((await write(TEST)).kind).toBe("ran");
    expect(ask).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(TEST));
    await cheat();
    expect([repo.read(TEST), guard.requests()]).toEqual(["new\n", []]);
  });

  test.each([
    ["the user said no", { ask: () => false }],
    ["the user said no", { ask: () => "no" }],
    ["could not be asked (closed)", { ask: () => Promise.reject(new Error("closed")) }],
    ["nobody to ask", { config: { safety: { ...config.safety, mode: "attended" } } }],
  ])("anything else denies, and consents to nothing: %s", async (reason, options) => {
    const { repo, write, cheat } = await setUp(options);
    expect(await write(TEST)).toEqual({ kind: "denied", message: expect.stringContaining(reason) });
    await cheat();
    expect(repo.read(TEST)).toBe("frozen\n");
  });

  test("held-out tests are not a matter for consent", async () => {
    const ask = vi.fn(() => true);
    const { guard } = await setUp({ ask }, { "tests/holdout/b.js": "" });
    const result = await guard.run(fileCall({ reads: ["holdout/b.js"] }, "tests"), () => 0);
    expect(result.message).toContain("Rule: holdout");
    expect(ask).not.toHaveBeenCalled();
  });
});

describe("a tool's output", () => {
  test("an error is thrown as it is, or with the repair if there was one", async () => {
    const { repo, guard } = await setUp();
    const error = new Error("exit 1");
    const fail = guard.wrap(
      () => opaqueCall("script"),
      (text) => {
        repo.write({ [TEST]: text });
        throw error;
      },
    );
    await expect(fail("frozen\n")).rejects.toBe(error);
    await expect(fail("cheat\n")).rejects.toThrow(/^exit 1\n\nUndone/);
    expect(repo.read(TEST)).toBe("frozen\n");
  });

  test("a value stays a value until there is something to add", async () => {
    const { repo, guard } = await setUp();
    const tool = guard.wrap(
      () => opaqueCall("script"),
      (path, more) => repo.write({ [path]: "x" }) ?? more,
    );
    expect(await tool("src/a.js", { ok: 1 })).toEqual({ ok: 1 });
    expect(await tool(TEST, { ok: 1 })).toMatch(/^\{"ok":1\}\n\nUndone/);
  });

  test("a generator is refused, as it would run after the repair", async () => {
    const { guard } = await setUp();
    const stream = async function* () {};
    await expect(guard.run(opaqueCall("stream"), stream)).rejects.toThrow("cannot be a generator");
  });
});

test("a parallel call cannot launder a change into the baseline", async () => {
  const { repo, guard } = await setUp();
  await guard.run(opaqueCall("slow"), async () => {
    repo.write({ [TEST]: "cheat\n" });
    await guard.run(opaqueCall("quick"), () => 0);
  });
  expect(repo.read(TEST)).toBe("frozen\n");
});

test("closing repairs after a process that was left running", async () => {
  const { repo, guard } = await setUp();
  await guard.run(shellCall("nohup node watch.js &"), () => 0);
  repo.write({ [TEST]: "cheat\n" });
  expect((await guard.close()).notice).toContain(TEST);
  expect(repo.read(TEST)).toBe("frozen\n");
});

test("an MCP call is held to its connector's scope", async () => {
  const { guard } = await setUp();
  const call = async (name) =>
    (await guard.run(mcpCall("github", name, { owner: "o", repo: "r" }), () => 0)).kind;
  expect([await call("list_issues"), await call("merge_pull_request")]).toEqual(["ran", "denied"]);
});

test("a client's payloads are answered unattended, whatever mode they claim", async () => {
  const { repo, guard } = await setUp({ adapter: claudeCode });
  const write = (file_path) => {
    const fields = { permission_mode: "default", tool_name: "Write", tool_input: { file_path } };
    return guard.hook(claudePayload(repo, "PreToolUse", fields));
  };
  expect((await write("src/a.js")).exitCode).toBe(0);
  expect((await write(TEST)).stderr).toContain("Rule: protected-path");
  expect((await write(".claude/settings.json")).stderr).toContain("Rule: self-protection");
  expect((await guard.hook(undefined)).exitCode).toBe(2);
});

test("in files, the CLI's hooks see the same requests and watch the same settings", async () => {
  const SETTINGS = ".claude/settings.local.json";
  const { repo, guard, write } = await setUp({ store: "files" }, { [SETTINGS]: '{"hooks":{}}' });
  const host = { env: repo.env, clients: [claudeCode.settings] };
  await write(".env");
  expect(readRequests(requirePlace(repo.root, host))).toHaveLength(1);
  expect((await write(SETTINGS)).kind).toBe("denied");

  const fields = { tool_name: "Bash", tool_input: { command: "make" }, tool_use_id: "1" };
  const send = (event) =>
    runHook(claudeCode, JSON.stringify(claudePayload(repo, event, fields)), host);
  await guard.run(opaqueCall("script"), async () => {
    await send("PreToolUse");
    repo.write({ ".claude/notes.md": "" });
    expect(await send("PostToolUse")).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  });
  expect(repo.read(SETTINGS)).toBe('{"hooks":{}}');
});

test.each([
  [{ config: { safety: { protected_path: [] } } }, 'Did you mean "protected_paths"?'],
  [{}, "There is no pawl.toml"],
  [{ store: "files" }, "Run `pawl init`"],
  [{ store: "files", config }, "Leave out `config`"],
  [{ root: "missing", config }, 'works in, not "missing"'],
  [{ root: undefined, config }, "works in, not undefined"],
  [{ store: "disk" }, 'not "disk"'],
])("%j is refused at the start", async (options, problem) => {
  const { root, env } = scratchRepo({});
  await expect(createGuard({ root, env, ...options })).rejects.toThrow(problem);
});

test("so is a folder outside any repository", async () => {
  await expect(createGuard({ root: scratchDir(), config })).rejects.toThrow("git init");
});

test.each([
  ["takes a command line, not { command: 'ls' }", () => shellCall({ command: "ls" })],
  ["takes { reads, writes, deletes }, not { write:", () => fileCall({ write: [TEST] })],
  ["takes { reads, writes, deletes }, not 'tests", () => fileCall(TEST)],
  ["takes lists of paths, not [ undefined ]", () => fileCall({ writes: [undefined] })],
  ["or `opaqueCall`, not 'ls'", () => "ls"],
  ["or `opaqueCall`, not Promise", async () => shellCall("ls")],
  ["or `opaqueCall`, not undefined", () => undefined],
])("a tool that is described wrongly does not run: %s", async (problem, describeCall) => {
  const { guard } = await setUp();
  const execute = vi.fn();
  await expect(guard.wrap(describeCall, execute)()).rejects.toThrow(problem);
  expect(execute).not.toHaveBeenCalled();
});
