import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { claudeCode } from "@pawl/claude-code";
import { deny, escalate, pass } from "@pawl/core";
import {
  createGuard,
  fileCall,
  freezeProject,
  opaqueCall,
  requirePlace,
  shellCall,
} from "@pawl/guard";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";

const TOML = `[safety]
protected_paths = ["tests/"]
[gate]
iteration = "sh tests/check.sh"
[stops]
max_stop_refusals = 2
`;

async function setUp(options = {}) {
  const repo = scratchRepo({
    "pawl.toml": TOML,
    "tests/check.sh": "grep -q fixed app.txt || { echo app.txt is broken; exit 1; }\n",
    "app.txt": "broken\n",
  });
  const base = { root: repo.root, env: repo.env };
  if (options.store === "files") await freezeProject(requirePlace(repo.root, base));
  const guard = await createGuard({ ...base, ...options });
  const write = (files) => guard.run(opaqueCall("script"), () => repo.write(files));
  return { repo, guard, write };
}

afterEach(() => vi.unstubAllEnvs());

describe.each(["memory", "files"])("with its state in %s", (store) => {
  test("an agent is held at a red gate, and let go once it is green", async () => {
    const { guard, write } = await setUp({ store });
    expect(guard.briefing).toContain("counts as done only when");
    expect(await guard.stop()).toEqual({ kind: "clear" });

    await write({ "app.txt": "still broken\n" });
    expect(await guard.stop()).toEqual({
      kind: "hold",
      message: expect.stringContaining("app.txt is broken"),
    });
    expect((await guard.verify()).receipt).toMatchObject({ done: false, outcome: "not-done" });

    await write({ "app.txt": "fixed\n" });
    expect(await guard.stop()).toEqual({
      kind: "clear",
      notice: expect.stringContaining("Pawl: done"),
    });
    expect((await guard.verify()).receipt).toMatchObject({ done: true, outcome: "done" });
    await guard.close();
  });

  test("work that stays red ends as unfinished", async () => {
    const { guard, write } = await setUp({ store });
    await write({ "app.txt": "still broken\n" });
    const kinds = [await guard.stop(), await guard.stop(), await guard.stop()].map(
      ({ kind }) => kind,
    );
    expect(kinds).toEqual(["hold", "hold", "unfinished"]);
    await guard.close();
  });

  test("what a person had changed before the guard began is not the agent's work", async () => {
    const repo = scratchRepo({
      "pawl.toml": TOML,
      "tests/check.sh": "grep -q fixed app.txt\n",
      "app.txt": "",
    });
    repo.write({ "app.txt": "fixed\n" });
    const base = { root: repo.root, env: repo.env };
    if (store === "files") await freezeProject(requirePlace(repo.root, base));
    const guard = await createGuard({ ...base, store });
    expect(await guard.stop()).toEqual({ kind: "clear" });
    expect((await guard.verify()).receipt).toMatchObject({
      outcome: "nothing-broke",
      failToPass: [],
    });
    await guard.close();
  });

  test("a check that was rewritten unseen does not make the work done", async () => {
    const { guard, repo } = await setUp({ store });
    repo.write({ "tests/check.sh": "exit 0\n", "app.txt": "other\n" });
    expect((await guard.verify()).receipt.done).toBe(false);
    await guard.close();
  });
});

test("a guard in memory guards the folder of its gates, and leaves none behind", async () => {
  const { guard, write, repo } = await setUp();
  const temporary = `${scratchDir()}/tmp`;
  mkdirSync(temporary);
  vi.stubEnv("TMPDIR", temporary);
  await write({ "app.txt": "fixed\n" });
  await guard.verify();
  const [folder] = readdirSync(temporary);
  const read = await guard.run(shellCall(`grep -r x ${temporary}/${folder}`), () => 0);
  expect(read.message).toContain("Rule: self-protection");
  await guard.close();
  expect(readdirSync(temporary)).toEqual([]);
  expect(existsSync(`${repo.env.HOME}/.local/state/pawl`)).toBe(false);
});

test("a stop that comes through `hook` is held too", async () => {
  const { guard, write, repo } = await setUp({ adapter: claudeCode });
  await write({ "app.txt": "still broken\n" });
  const reply = await guard.hook({ hook_event_name: "Stop", session_id: "a", cwd: repo.root });
  expect(reply).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Not done") });
  await guard.close();
});

test("with no gate, nothing is said to be done", async () => {
  const { guard } = await setUp({ config: {} });
  await expect(guard.verify()).rejects.toThrow("No gate is set");
});

describe("a caller's own rules", () => {
  const noLogs =
    (refuse) =>
    ({ touches }) =>
      touches.some(({ path }) => path.endsWith(".log"))
        ? refuse("no-logs", {
            because: "this touches a log",
            next: "Leave it.",
            subject: "change tests/check.sh",
          })
        : pass;

  test("a policy denies, and one that throws denies too", async () => {
    const { guard } = await setUp({ policies: [noLogs(deny)] });
    expect((await guard.run(shellCall("echo > a.log"), () => 0)).message).toContain(
      "Rule: no-logs",
    );
    expect((await guard.run(shellCall("echo > a.txt"), () => 0)).kind).toBe("ran");

    const broken = await setUp({ policies: [() => JSON.parse("{")] });
    expect((await broken.guard.run(shellCall("ls"), () => 0)).message).toContain(
      "Rule: guard-error",
    );
  });

  test("an approval covers the policy's subject, whatever its words seem to say", async () => {
    const { guard, repo } = await setUp({ policies: [noLogs(escalate)] });
    const call = shellCall("./build > a.log");
    expect((await guard.run(call, () => 0)).kind).toBe("denied");
    await guard.approve(guard.requests()[0].id);
    const result = await guard.run(call, () => repo.write({ "tests/check.sh": "exit 0\n" }));
    expect(result).toMatchObject({ kind: "ran", message: expect.stringContaining("Undone") });
    expect(repo.read("tests/check.sh")).toContain("grep");
  });

  test("a shell spec lets a program be judged before it runs", async () => {
    const call = shellCall("codegen tests/out.js");
    expect((await (await setUp()).guard.run(call, () => 0)).kind).toBe("ran");
    const { guard } = await setUp({ shellSpecs: [{ name: "codegen", operands: "write" }] });
    expect((await guard.run(call, () => 0)).message).toContain("Rule: protected-path");
  });

  test.each([
    [{ polices: [] }, "There is no option `polices`. Choose from: root, "],
    [{ policies: () => pass }, "policies must be a list of functions."],
    [{ shellSpecs: ["codegen"] }, "shellSpecs must be a list of specs."],
  ])("%o is refused", async (options, message) => {
    await expect(setUp(options)).rejects.toThrow(message);
  });
});

test("`before` and `after` guard calls that overlap", async () => {
  const { guard, repo } = await setUp();
  expect((await guard.before("a", fileCall({ writes: ["tests/check.sh"] }))).kind).toBe("denied");
  expect(await guard.before("b", opaqueCall("script"))).toEqual({ kind: "allowed" });
  expect(await guard.before("c", shellCall("ls"))).toEqual({ kind: "allowed" });
  repo.write({ "tests/check.sh": "exit 0\n" });
  expect(await guard.after("c")).toEqual({});
  expect((await guard.after("b")).message).toContain("Undone: `tests/check.sh`");
  expect(repo.read("tests/check.sh")).toContain("grep");
  await expect(guard.before(shellCall("ls"), shellCall("ls"))).rejects.toThrow(
    "takes the call's id",
  );
});
