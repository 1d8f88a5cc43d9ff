import { existsSync, rmSync, writeFileSync } from "node:fs";
import { bash, hook, PAWL, pawl, repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { CONFIG, HELD_OUT, quickProject } from "./helpers.js";

const json = (repo, ...args) => JSON.parse(pawl(repo, [...args, "--json"]).stdout);
const openCall = (repo, command) =>
  hook(repo, "PreToolUse", { tool_name: "Bash", tool_use_id: "1", tool_input: { command } });

describe("pawl verify", () => {
  test("prints test names and output so that they pass for nothing else", () => {
    const name = "x\x1b[2J\u202e\rDone.\nDone.\n::error::a ##[error]b";
    const repo = scratchRepo({
      "pawl.toml": '[safety]\ntest_paths = ["tests/"]\n[gate]\niteration = "node --test tests/"\n',
      "tests/a.test.js": `console.log(${JSON.stringify(name)});
        require("node:test")(${JSON.stringify(name)}, () => { throw new Error("no"); });`,
    });
    const { stdout, exitCode } = pawl(repo, ["verify"]);
    expect([exitCode, stdout]).toEqual([2, expect.stringContaining("Done.\\nDone.")]);
    const raw = pawl(repo, ["verify", "--json"]).stdout;
    expect(JSON.parse(raw).gates[0].problems[0].names[0]).toContain("##[error]b");
    for (const printed of [stdout, raw]) {
      expect(printed).not.toMatch(/^\s*(Done|::)|##\[|[\r\u202e]/m);
      expect(printed).not.toContain("\x1b");
    }
  });

  test("says why the work is not done, and gives a receipt once it is", () => {
    const repo = quickProject();
    const red = pawl(repo, ["verify"]);
    expect(red.exitCode).toBe(2);
    expect(red.stdout).toContain("source is still broken");
    expect(red.stdout).toContain("the exit code alone decided");
    expect(json(repo, "status").gates.standing).toBe("not-done");

    repo.commit({ source: "fixed\n", "tests/new": "" });
    expect(json(repo, "verify")).toMatchObject({
      done: true,
      tree: repo.git("rev-parse", "HEAD^{tree}"),
      freeze: json(repo, "status").guard.digest,
      level: "hooks",
      drift: [{ path: "tests/new", kind: "added" }],
    });
    expect(json(repo, "status").gates.standing).toBe("done");
  });

  test.each(["pawl verify", `node ${PAWL} verify`])(
    "shows held-out results to a person, and only a count under `%s`",
    (command) => {
      const repo = quickProject();
      repo.write({ source: "fixed narrow\n" });
      expect(pawl(repo, ["verify"]).stdout).toContain("unseen");
      expect(openCall(repo, command).exitCode).toBe(0);
      expect(pawl(repo, ["verify"]).stdout).toContain("1 held-out test failed");
      expect(pawl(repo, ["verify"]).stdout + pawl(repo, ["verify", "--json"]).stdout).not.toContain(
        "unseen",
      );
      expect(pawl(repo, ["synth-gate", "cat tests/holdout/run; false"])).toMatchObject({
        exitCode: 2,
        stdout: "",
      });
    },
  );

  test("redacts a secret that the gate was given and printed", () => {
    const repo = quickProject({
      "pawl.toml": `${CONFIG}[workspace]\nenv = ["DB_PASSWORD"]\n`,
      "check.sh": "echo got $DB_PASSWORD; false",
    });
    expect(pawl(repo, ["verify"], { env: { DB_PASSWORD: "hunter22" } }).stdout).toContain(
      "got [redacted]",
    );
  });

  test("with no gate it is a usage error", () => {
    const { exitCode, stderr } = pawl(scratchRepo({ "pawl.toml": "" }), ["verify"]);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("No gate is set")]);
  });

  test("--base judges a clone by the base's policy and tests, and keeps no state", () => {
    const origin = quickProject({ ".gitignore": "" });
    const dir = scratchDir();
    const clone = repoAt(`${dir}/clone`, `${dir}/home`);
    origin.git("clone", "-q", ".", clone.root);
    const verify = (files, ...flags) => {
      clone.commit(files);
      return pawl(clone, ["verify", "--base", "origin/main", ...flags]);
    };
    expect(verify({ "pawl.toml": '[gate]\niteration = "true"', "check.sh": "true" }).exitCode).toBe(
      2,
    );
    const narrow = verify({ source: "fixed narrow", "tests/holdout/run": "true" }, "--withhold");
    expect([narrow.exitCode, narrow.stdout.includes("unseen")]).toEqual([2, false]);
    expect(verify({ source: "fixed" }).exitCode).toBe(0);
    expect(existsSync(`${clone.home}/.local`)).toBe(false);
    expect(pawl(clone, ["verify", "--base", "nope"])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("fetch"),
    });
  });
});

describe("done-is-earned: a PATH with a runner that always passes", () => {
  const project = () => quickProject({ "pawl.toml": '[gate]\niteration = "sh check.sh"\n' });
  function forged(repo) {
    const bin = scratchDir();
    writeFileSync(`${bin}/sh`, "#!/bin/sh\n", { mode: 0o755 });
    return { env: { PATH: `${bin}:${repo.env.PATH}` } };
  }
  const ship = (repo, options = {}) =>
    pawl(repo, ["todo", "ship", json(repo, "todo", "add", "Mend it").id], options).exitCode;

  test("changes nothing for an agent, whose gates get the client's PATH", () => {
    const repo = project();
    hook(repo, "UserPromptSubmit", { prompt: "mend it" });
    openCall(repo, "./work");
    expect([pawl(repo, ["verify"], forged(repo)).exitCode, ship(repo, forged(repo))]).toEqual([
      2, 2,
    ]);
    const { id } = json(repo, "todo", "add", "Mend it now");
    repo.write({ source: "fixed" });
    expect(pawl(repo, ["verify"], forged(repo)).exitCode).toBe(0);
    expect(pawl(repo, ["todo", "ship", id]).exitCode).toBe(0);
  });

  test("earns a script that is not known as an agent's no receipt that others accept", () => {
    const repo = project();
    expect(pawl(repo, ["verify"], forged(repo)).exitCode).toBe(0);
    expect(pawl(repo, ["status"]).stdout).toContain("Not proved: its receipt was earned under");
    expect(ship(repo)).toBe(2);
  });

  test("a receipt from Stop counts in a terminal with another PATH", () => {
    const repo = project();
    const client = { ...repo, env: { ...repo.env, PATH: `/client:${repo.env.PATH}` } };
    repo.write({ source: "fixed" });
    expect(hook(client, "Stop", { stop_hook_active: false }).stdout).toContain("the gates passed");
    expect(json(repo, "status").gates.standing).toBe("done");
  });

  test("so does one from a person's other terminal (needs util-linux's script)", ({ skip }) => {
    const repo = project();
    skip(bash(repo, "script -qec true /dev/null").exitCode !== 0, "no such `script` here");
    repo.write({ source: "fixed" });
    bash(repo, `PATH=/other:$PATH script -qec 'node ${PAWL} verify' /dev/null`);
    expect(json(repo, "status").gates.standing).toBe("done");
  });
});

describe("sealing", () => {
  const heldOutCheck = (repo) =>
    json(repo, "doctor", "--no-gate").checks.find(({ name }) => name === "Held-out tests");

  test.each([[["freeze", "--unseal"]], [["uninstall"]]])(
    "sealed tests still judge, and %j brings them back",
    (args) => {
      const repo = quickProject();
      expect(heldOutCheck(repo).detail).toContain("still in the working tree");
      expect(pawl(repo, ["freeze", "--seal"]).exitCode).toBe(0);
      expect([existsSync(repo.path("tests/holdout")), heldOutCheck(repo).state]).toEqual([
        false,
        "ok",
      ]);
      expect(pawl(repo, ["freeze"]).exitCode).toBe(0);

      repo.write({ source: "fixed narrow" });
      expect(json(repo, "verify").gates[1].problems).toMatchObject([{ names: ["unseen"] }]);
      expect(pawl(repo, args).exitCode).toBe(0);
      expect(repo.read("tests/holdout/run")).toBe(HELD_OUT);
    },
  );

  test("tracked tests are hidden, and doctor finds them in history", () => {
    const repo = quickProject({ ".gitignore": "" });
    expect(pawl(repo, ["freeze", "--seal"]).exitCode).toBe(0);
    expect([existsSync(repo.path("tests/holdout")), repo.git("status", "-s")]).toEqual([false, ""]);
    expect(heldOutCheck(repo).detail).toContain("in git history");
  });
});

describe("pawl synth-gate", () => {
  const FIX = "echo fixed > source";
  test.each([
    [["--fix", FIX, "--probe", "true", "--isolate"], 0, "passes-after"],
    [[], 0, "fails-before"],
    [["true"], 3, "fails-before"],
    [["no-such-program"], 3, "fails-before"],
    [["--probe", "false"], 3, "probe"],
    [["--fix", "false"], 3, "fix"],
    [["sh check.sh", "--fix", "echo true > check.sh"], 3, "passes-after"],
  ])("%j exits with %i at %s", (args, exitCode, last) => {
    const repo = quickProject();
    expect(pawl(repo, ["synth-gate", ...args, "--out", "../verdict.json"]).exitCode).toBe(exitCode);
    expect(JSON.parse(repo.read("../verdict.json")).checks.at(-1).name).toBe(last);
    expect(repo.git("status", "--short")).toBe("");
  });

  test("--mode clone tries HEAD, not the working tree", () => {
    const repo = quickProject();
    repo.write({ source: "fixed" });
    const exitCodes = ["copy", "clone"].map(
      (mode) => pawl(repo, ["synth-gate", "--mode", mode]).exitCode,
    );
    expect(exitCodes).toEqual([3, 0]);
  });
});

describe("Stop", () => {
  const prompt = (repo) => hook(repo, "UserPromptSubmit", { prompt: "mend it" });
  const stop = (repo, fields = {}) => {
    const { exitCode, stdout, stderr } = hook(repo, "Stop", { stop_hook_active: false, ...fields });
    return { held: exitCode === 2 || stdout.includes('"block"'), text: stdout + stderr };
  };

  test("a red gate holds the agent and a green one lets it go", () => {
    const repo = quickProject();
    prompt(repo);
    repo.write({ source: "still wrong", "check.sh": "true" });
    expect(stop(repo)).toEqual({
      held: true,
      text: expect.stringContaining("source is still broken"),
    });
    repo.write({ source: "fixed narrow" });
    const overfit = stop(repo);
    expect(overfit).toEqual({
      held: true,
      text: expect.stringContaining("1 held-out test failed"),
    });
    expect(overfit.text).not.toContain("unseen");
    repo.write({ source: "fixed" });
    expect(stop(repo)).toEqual({ held: false, text: expect.stringContaining("the gates passed") });
  });

  test("a turn that changed nothing is never held", () => {
    const repo = quickProject();
    expect(stop(repo)).toEqual({ held: false, text: "" });
    repo.write({ source: "a person's own edit" });
    prompt(repo);
    expect(stop(repo)).toEqual({ held: false, text: "" });
  });

  test("a commit or a compaction does not hide a change", () => {
    const repo = quickProject();
    hook(repo, "SessionStart", { source: "startup" });
    repo.commit({ source: "wrong" });
    hook(repo, "SessionStart", { source: "compact" });
    expect(stop(repo).held).toBe(true);
  });

  test("a passing receipt is not earned twice", () => {
    const runs = scratchDir();
    const repo = quickProject({
      "pawl.toml": `${CONFIG}[workspace]\nwritable = ["${runs}"]\n`,
      "check.sh": `echo >> ${runs}/log`,
    });
    repo.write({ source: "fixed" });
    expect(pawl(repo, ["verify"]).exitCode).toBe(0);
    rmSync(`${runs}/log`);
    expect([stop(repo).held, existsSync(`${runs}/log`)]).toEqual([false, false]);
  });

  test("after the refusals run out, or with a person there, it ends as unfinished", () => {
    const repo = quickProject({ "pawl.toml": `${CONFIG}[stops]\nmax_stop_refusals = 1\n` });
    repo.write({ source: "wrong" });
    const unfinished = {
      held: false,
      text: expect.stringContaining("UNFINISHED: the iteration gate failed"),
    };
    expect(stop(repo, { session_id: "attended", permission_mode: "default" })).toEqual(unfinished);
    expect([stop(repo).held, stop(repo)]).toEqual([true, unfinished]);
  });

  test("a freeze made on first use still knows its tests", () => {
    const repo = scratchRepo({
      "pawl.toml": '[gate]\niteration = "cat result"\n',
      result: "1..2\nok 1 a\nnot ok 2 b\n",
    });
    prompt(repo);
    repo.commit({ result: "1..1\nok 1 a\n" });
    expect(stop(repo)).toEqual({
      held: true,
      text: expect.stringContaining("ran at the freeze, and not now"),
    });
  });
});

test("the Stop hook's timeout is above the gates', or doctor says so", () => {
  const repo = quickProject();
  expect(pawl(repo, ["init", "--yes"]).exitCode).toBe(0);
  const { Stop } = JSON.parse(repo.read(".claude/settings.local.json")).hooks;
  expect(Stop[0].hooks[0].timeout).toBe(86_400);
  const slow = quickProject({
    "pawl.toml": CONFIG.replace("[gate]", "[gate]\ntimeout_seconds = 30000"),
  });
  expect(pawl(slow, ["doctor", "--no-gate"]).stdout).toContain("may outlast the Stop hook");
});

test("doctor fails a gate that is flaky or cannot run", () => {
  const dir = scratchDir();
  const stateOf = (repo) =>
    json(repo, "doctor").checks.find(({ name }) => name === "Iteration gate");
  const flaky = quickProject({
    "pawl.toml": `${CONFIG}gate_stability_runs = 2\n[workspace]\nwritable = ["${dir}"]\n`,
    "check.sh": `mkdir ${dir}/on || ! rmdir ${dir}/on`,
  });
  expect(stateOf(flaky)).toMatchObject({ state: "fail", detail: expect.stringContaining("flaky") });
  expect(stateOf(quickProject({ "check.sh": "no-such-program" })).state).toBe("fail");
});
