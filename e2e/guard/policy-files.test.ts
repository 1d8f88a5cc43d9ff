import { readFileSync, writeFileSync } from "node:fs";
import { freezeProject, requirePlace } from "@pawl/guard";
import { pawl } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { CONFIG, freeze, guarded, hostOf, Session, withRemote } from "./session.js";

const OURS = "version: 1\ndenylist: [vendor/]\n";
const THEIRS = "device:\n  pin: !secret pin\n---\nrelay: 4\n";
const QUIET = { outcome: "passed", said: "" };

describe("another tool's gate.yaml", () => {
  test("may be edited, by a tool or a script, and the edit passes the check", async () => {
    const repo = await guarded({ "gate.yaml": THEIRS });
    const agent = new Session(repo);
    expect(await agent.write("gate.yaml", `${THEIRS}a: 1\n`)).toMatchObject(QUIET);
    expect(await agent.script("echo 'b: 2' >> gate.yaml")).toMatchObject(QUIET);
    expect(pawl(repo, ["check", "--base", "HEAD"]).exitCode).toBe(0);
  });

  test("arrives by a pull without a word", async () => {
    const { repo, mate } = await withRemote();
    mate.write({ "gate.yaml": THEIRS });
    mate.git("add", "-A");
    mate.git("commit", "-qm", "Add a device");
    mate.git("push", "-q", "origin", "HEAD:device");
    repo.git("switch", "-qc", "topic");
    const agent = new Session(repo);
    expect(await agent.script("git pull -q origin device")).toMatchObject(QUIET);
    expect(await agent.bash("ls")).toMatchObject(QUIET);
    expect(readFileSync(repo.path("gate.yaml"), "utf8")).toBe(THEIRS);
  });

  test("may be created by a file tool, which can write no policy there", async () => {
    const agent = new Session(await guarded());
    expect((await agent.write("gate.yaml", OURS)).rule).toBe("self-protection");
    expect(await agent.write("gate.yaml", THEIRS)).toMatchObject(QUIET);
    expect(await agent.write("gate.yaml", OURS)).toMatchObject({ outcome: "denied" });
  });

  test("is not turned into policy by a script", async () => {
    const repo = await guarded({ "gate.yaml": THEIRS });
    const result = await new Session(repo).script(`printf '${OURS}' > gate.yaml`);
    expect(result.outcome).toBe("repaired");
  });

  test("is no disguise for ours", async () => {
    const repo = await guarded({ "gate.yaml": OURS });
    const agent = new Session(repo);
    expect((await agent.write("gate.yaml", THEIRS)).rule).toBe("self-protection");
    expect((await agent.script("echo 'a: 1' > gate.yaml")).outcome).toBe("repaired");

    repo.write({ "gate.yaml": THEIRS });
    expect((await agent.bash("ls")).said).toContain("gate.yaml no longer holds a policy");
    expect((await agent.write("vendor/a.js", "")).rule).toBe("denylist");
    expect((await agent.write("gate.yaml", "a: 1")).rule).toBe("self-protection");
    expect(pawl(repo, ["check", "--base", "HEAD"]).stdout).toContain("self-protection");
  });
});

test.each([
  ["gate.yaml", "version: 1\ndenylst: []\n", 'Did you mean "denylist"'],
  ["loop-budget.md", "- Max tokens/day: lots\n", "loop-budget.md:1: cannot read"],
  ["loop-constraints.md", Buffer.from("- Never push.", "utf16le"), "is not UTF-8"],
])("a bad %s is told of, while the frozen policy holds", async (name, content, cause) => {
  const repo = await guarded();
  writeFileSync(repo.path(name), content);
  const agent = new Session(repo);
  const told = { outcome: "passed", said: expect.stringContaining(cause) };
  expect(await agent.bash("ls")).toMatchObject(told);
  expect(await agent.bash("ls")).toMatchObject(QUIET);
  expect((await agent.write("tests/a.js", "")).outcome).toBe("denied");
  expect(await agent.send("Stop")).toMatchObject(told);
  expect(await agent.send("SessionStart", { source: "startup" })).toMatchObject(told);
  expect(pawl(repo, ["status"]).stdout).toContain(cause);
  await expect(freeze(repo)).rejects.toThrow(cause);
});

test("a freeze that holds a file which was not UTF-8 opens, and says so", async () => {
  const repo = await guarded();
  const bytes = Buffer.from("- Never edit `prüfung/`.\n", "latin1");
  writeFileSync(repo.path("loop-constraints.md"), bytes);
  const sources = { "pawl.toml": CONFIG, "loop-constraints.md": bytes.toString() };
  await freezeProject(requirePlace(repo.root, hostOf(repo)), { sources });
  expect(await new Session(repo).bash("ls")).toMatchObject({
    outcome: "passed",
    said: expect.stringMatching(/loop-constraints.md is not UTF-8.+may NOT be enforced/s),
  });
});

test("a run log in UTF-16 is left as it is, and the person is told", async () => {
  const repo = await guarded();
  const log = Buffer.from("\uFEFF## Recent Runs\n", "utf16le");
  writeFileSync(repo.path("loop-run-log.md"), log);
  const agent = new Session(repo);
  await agent.write("src/app.js", "v2\n");
  expect((await agent.send("Stop")).said).toContain("loop-run-log.md is not UTF-8");
  expect(readFileSync(repo.path("loop-run-log.md"))).toEqual(log);
});

test("a pause in a STATE.md in UTF-16 holds", async () => {
  const repo = await guarded();
  writeFileSync(repo.path("STATE.md"), Buffer.from("\uFEFFloop-pause-all\r\n", "utf16le"));
  expect((await new Session(repo).write("src/app.js", "v2\n")).outcome).toBe("denied");
});

test("settings that are not UTF-8 are not rewritten", async () => {
  const repo = await guarded({ ".claude/settings.local.json": "" });
  const settings = Buffer.from('{"env":{"CITY":"Zürich"}}', "latin1");
  writeFileSync(repo.path(".claude/settings.local.json"), settings);
  expect(pawl(repo, ["init", "--yes"]).stderr).toContain("settings.local.json is not UTF-8");
  expect(readFileSync(repo.path(".claude/settings.local.json"))).toEqual(settings);
});
