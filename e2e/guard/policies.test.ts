import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { deny } from "@pawl/core";
import { createGuard, shellCall } from "@pawl/guard";
import { bash, hook, pawl, repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { BRANCH, LEVELS, run, task } from "../loop/helpers.js";

const RULE = `
import { deny, pass, type Policy, pathSet } from "@pawl/core";
import { WORD } from "./word";

const sql = pathSet(["**/*.sql"]);
const noDrop: Policy = ({ touches, git }) => {
  console.log("on", git().head.kind);
  const hit = touches.find(({ path, text }) => sql.has(path) && text?.includes(WORD));
  return hit ? deny("no-drop", { because: hit.path + " has " + WORD, next: "Keep it.", path: hit.path }) : pass;
};
export default noDrop;
`;
const RULES = { "rules/no-drop.ts": RULE, "rules/word.ts": 'export const WORD = "DROP";\n' };
const LAX = 'export const WORD = "NEVER";\n';
const config = (...names) => `[safety]\npolicies = ${JSON.stringify(names)}\n`;
const FILES = {
  ...RULES,
  ".gitignore": "node_modules/\n",
  "pawl.toml": config("./rules/no-drop.ts"),
  "old.sql": "DROP a;\n",
};
const DROP = "echo DROP > a.sql";

function frozen(files = {}) {
  const repo = scratchRepo({ ...FILES, ...files });
  expect(pawl(repo, ["freeze"])).toMatchObject({ exitCode: 0 });
  return repo;
}

/** A repository whose one policy has this body. */
const withRule = (body) =>
  frozen({
    "pawl.toml": config("r.js"),
    "r.js": `import { deny, escalate, pass } from "@pawl/core";\n${body}`,
  });

const tool = (command) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });
const ask = (repo, command) => hook(repo, "PreToolUse", tool(command));
const said = ({ stdout, stderr }) => stdout + stderr;
const stop = (repo) => said(hook(repo, "Stop", {}));
const pinOf = (repo) => {
  const { guard, policies } = JSON.parse(pawl(repo, ["status", "--json"]).stdout);
  return `${guard.state}/objects/${policies[0].digest}`;
};

/** Makes a call as an agent does, and gives what it is told. */
function act(repo, command, does = command) {
  const before = ask(repo, command);
  if (before.exitCode !== 0) return before.stderr;
  expect(bash(repo, does)).toMatchObject({ exitCode: 0 });
  return said(hook(repo, "PostToolUse", tool(command)));
}

/** Has a program that Pawl cannot see into do something. */
const script = (repo, does) => act(repo, "codegen", does);

function cloneOf(origin) {
  const root = `${scratchDir()}/clone`;
  origin.git("clone", "-q", origin.root, root);
  return repoAt(root, origin.home);
}

function commit(repo, files) {
  repo.write(files);
  repo.git("add", "-A");
  repo.git("commit", "-qm", "change");
}

test("the manual's example does what it says", () => {
  const page = readFileSync(new URL("../../docs/policies.md", import.meta.url), "utf8");
  const [, code, command, shown] = /```ts\n(.*?)```.*?explain '(.*?)'\n…\n(.*?)```/s.exec(page);
  const repo = frozen({ "rules/no-drop.ts": code });
  expect(pawl(repo, ["explain", command]).stdout).toContain(shown);
  expect(ask(repo, "env A=1 ngrok").stderr).toMatch(/pawl approve.*Rule: ngrok/s);
});

describe("pinning", () => {
  test("init adds a rule, which then runs as pinned until a person freezes", () => {
    const repo = scratchRepo(RULES);
    expect(pawl(repo, ["init", "--yes", "--policy", "rules/gone.ts"]).stderr).toContain(
      "There is no package or file `rules/gone.ts`",
    );
    expect(repo.read("pawl.toml")).toBeUndefined();
    for (const name of ["rules/no-drop.ts", "./rules/no-drop.ts"])
      expect(pawl(repo, ["init", "--yes", "--policy", name]).stdout).toContain("Pawl is on.");
    expect(repo.read("pawl.toml")).toContain('policies = ["./rules/no-drop.ts"]');
    expect(ask(repo, "echo CREATE > a.sql")).toMatchObject({ exitCode: 0, stdout: "", stderr: "" });
    expect(ask(repo, DROP).stderr).toMatch(/^Blocked: .*\nWhy: a.sql has DROP.\n.*\nRule: no-drop/);

    expect(act(repo, "echo > rules/word.ts")).toContain("Rule: self-protection");
    expect(script(repo, "echo > rules/word.ts")).toContain("Undone: `rules/word.ts`");
    expect(repo.read("rules/word.ts")).toBe(RULES["rules/word.ts"]);

    repo.write({ "rules/word.ts": LAX });
    expect(ask(repo, DROP).exitCode).toBe(2);
    expect(pawl(repo, ["explain", DROP]).stdout).toMatch(/Rule: no-drop\n.*is not frozen as it is/);
    expect(pawl(repo, ["explain", DROP, "--policy", "rules/no-drop.ts"])).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("on branch"),
    });
    expect(pawl(repo, ["status"]).stdout).toMatch(/no-drop.ts`, pinned.*changed `rules\/word.ts`/s);
    expect(pawl(repo, ["doctor"]).stdout).toMatch(/warn Policy .\/rules\/no-drop.ts: `rules\/word/);
    pawl(repo, ["freeze"]);
    expect(ask(repo, DROP).exitCode).toBe(0);
  });

  test("a rule that does not load fails the freeze, and the old one holds", () => {
    const repo = frozen();
    for (const [text, message] of [
      ["\nexport default (;", "rules/no-drop.ts:2: Unexpected"],
      ['\n\nimport x from "nowhere";\nexport default x;', "rules/no-drop.ts:3: Could not resolve"],
      ['\n\n\nJSON.parse("{");\nexport default () => {};', "rules/no-drop.ts:4: "],
      ["process.exit(0);\nexport default () => {};", "rules/no-drop.ts:1: it called process.exit"],
      ["export const rule = () => {};", "has no default export. Add `export default"],
      ["export default [{}];", "its default export is not a function"],
      ["export default async () => {};", "it is async"],
    ]) {
      repo.write({ "rules/no-drop.ts": text });
      expect(pawl(repo, ["freeze"])).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining(message),
      });
    }
    expect(ask(repo, DROP).stderr).toContain("Rule: no-drop");
  });

  test("a package's pin outlasts the package and pruning, and a damaged one denies", () => {
    const repo = frozen({
      "pawl.toml": config("acme"),
      "node_modules/acme/package.json": '{ "name": "acme", "main": "rules/no-drop.ts" }',
      ...Object.fromEntries(Object.entries(RULES).map(([k, v]) => [`node_modules/acme/${k}`, v])),
    });
    const pin = pinOf(repo);
    rmSync(repo.path("node_modules"), { recursive: true });
    utimesSync(pin, 0, 0);
    expect(pawl(repo, ["state", "prune", "--older-than", "1h", "--yes"]).exitCode).toBe(0);
    expect(ask(repo, DROP).stderr).toContain("Rule: no-drop");

    writeFileSync(pin, '{"code":"exports.default = () => ({ kind: \'pass\' })"}');
    expect(ask(repo, "ls").stderr).toMatch(/policy `acme` is missing or damaged.*`pawl freeze`/);
    expect(ask(repo, "pawl give-up --reason broken").exitCode).toBe(0);
  });

  test("a fresh clone pins on first use, and takes in only what upstream has changed", () => {
    const origin = scratchRepo(FILES);
    const repo = cloneOf(origin);
    expect(pawl(repo, ["explain", DROP]).stdout).toContain("Rule: no-drop");
    expect(existsSync(`${repo.home}/.local/state/pawl/worktrees`)).toBe(false);
    expect(ask(repo, DROP).stderr).toContain("Rule: no-drop");

    const start = () => said(hook(repo, "SessionStart", { source: "startup" }));
    commit(origin, { "rules/word.ts": 'export const WORD = "TRUNCATE";\n' });
    repo.git("pull", "-q");
    expect(start()).not.toContain("changed since the freeze");
    expect([DROP, "echo TRUNCATE > a.sql"].map((each) => ask(repo, each).exitCode)).toEqual([0, 2]);

    const all =
      'import { deny } from "@pawl/core";\nexport default () => deny("all", { because: "no" });';
    commit(origin, { "pawl.toml": config("./rules/no-drop.ts", "all.js"), "all.js": all });
    repo.git("pull", "-q");
    start();
    expect(ask(repo, "ls").stderr).toContain("Rule: all");

    commit(origin, { "all.js": 'export { default } from "./local.js";\n' });
    repo.write({ "local.js": 'export default () => ({ kind: "pass" });\n' });
    repo.git("pull", "-q");
    expect(start()).toContain("`all.js` changed since the freeze");
    expect(ask(repo, "ls").stderr).toContain("Rule: all");
  });

  test("a linked worktree inherits the pin, whatever its branch holds", () => {
    const repo = frozen();
    repo.git("switch", "-qc", "lax");
    commit(repo, { "rules/word.ts": LAX });
    repo.git("switch", "-q", "-");
    const [theirs, agents] = [`${scratchDir()}/a`, `${scratchDir()}/b`];
    repo.git("worktree", "add", "-q", theirs, "lax");
    expect(ask(repoAt(theirs, repo.home), DROP).stderr).toContain("Rule: no-drop");

    const add = `git worktree add -q -b other ${agents} lax`;
    act(repo, `${add} && codegen`, `${add} && cd ${agents} && ${DROP}`);
    expect(ask(repo, `cd ${agents} && ${DROP}`).stderr).toContain("Rule: no-drop");
    expect(stop(repo)).toContain("a.sql has DROP");
  });

  test("an embedded guard takes the pin, and does not start without one", async () => {
    const repo = scratchRepo(FILES);
    const options = { root: repo.root, env: repo.env };
    await expect(createGuard(options)).rejects.toThrow(/is not pinned.*Run `pawl freeze`/);
    pawl(repo, ["freeze"]);
    repo.write({ "rules/word.ts": LAX });
    const guard = await createGuard(options);
    expect((await guard.run(shellCall(DROP), () => 0)).message).toContain("Rule: no-drop");
    await guard.run(shellCall("./job"), () => repo.write({ "a.sql": "DROP b;\n" }));
    for (const _ of [1, 2]) {
      expect(await guard.stop()).toMatchObject({ kind: "hold" });
      await guard.run(shellCall("ls"), () => 0);
    }
    await guard.close();
  });
});

describe("a rule's answer", () => {
  test("one that fails denies, and the way out stays open", () => {
    const repo = withRule(`
      const ways = {
        throws() { throw new Error("oops"); },
        nothing() {},
        bare: () => deny("x", "why"),
        rubbish: () => ({ kind: "allow" }),
        hollow: () => ({ kind: "deny", findings: [] }),
        promise: () => Promise.reject(new Error("late")),
        exits() { try { process.exit(0); } catch {} return pass; },
        loops() { for (;;); },
      };
      export default ({ call }) => (ways[call.command.slice(5)] ?? ways.throws)();`);
    for (const [way, why] of Object.entries({
      throws: "oops",
      nothing: "it returned nothing",
      bare: "write deny(rule, { because, next })",
      rubbish: "it returned no verdict",
      hollow: "it returned no verdict",
      promise: "it returned a promise",
      exits: "it called process.exit",
      loops: "it did not return in time",
    })) {
      expect(ask(repo, `echo ${way}`)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(`the policy \`r.js\` failed: ${why}`),
      });
    }
    expect(ask(repo, 'pawl give-up --reason "broken"').exitCode).toBe(0);
  });

  test("it sees programs and MCP input, and can neither print nor change the facts", () => {
    const repo = withRule(`
      export default [
        (facts) => {
          console.log("a"); console.table([1]); process.stdout.write("b"); process.stderr.write("c");
          facts.touches.length = 0; facts.effect.commands = []; facts.call.input = {};
          return pass;
        },
        ({ call, effect }) =>
          effect.commands.some(([name]) => name === "ngrok") || call.input?.team === "ops"
            ? deny("ours", { because: "no" })
            : pass,
      ];`);
    expect(ask(repo, "ls")).toMatchObject({ exitCode: 0, stdout: "", stderr: "" });
    expect(ask(repo, "env A=1 /usr/bin/ngrok -l").stderr).toContain("Rule: ours");
    const call = { kind: "shell", command: "ngrok" };
    const request = { version: 1, id: 1, session: "a", method: "before", callId: "1", call };
    const served = pawl(repo, ["serve"], { input: `${JSON.stringify(request)}\n` });
    expect(JSON.parse(served.stdout)).toMatchObject({ outcome: "deny" });
    expect(ask(repo, "echo > .env").stderr).toContain("Rule: denylist");
    const mcp = {
      tool_name: "mcp__chat__list_users",
      tool_input: { team: "ops" },
      tool_use_id: "2",
    };
    expect(hook(repo, "PreToolUse", mcp).stderr).toContain("Rule: ours");
    expect(pawl(repo, ["check", "--action", "commit", "--paths", "a.txt"]).exitCode).toBe(0);
  });

  test("an approval is for one rule's subject, and frees nothing else", () => {
    const repo = frozen({
      "pawl.toml": `${config("a.js", "b.js")}protected_paths = ["locked"]\n`,
      locked: "as frozen\n",
      ...Object.fromEntries(
        ["a", "b"].map((name) => [
          `${name}.js`,
          `import { escalate, pass } from "@pawl/core";
          const reason = { because: "it deploys", subject: { kind: "change", path: "locked" } };
          export default ({ call }) => call.command?.includes("./deploy-${name}") ? escalate("deploy", reason) : pass;`,
        ]),
      ),
    });
    const [, id] = /pawl approve (\w+)/.exec(ask(repo, "./deploy-a").stderr);
    expect(pawl(repo, ["approve"]).stdout).toContain("it deploys");
    pawl(repo, ["approve", id, "--session"]);
    expect(ask(repo, "./deploy-b").exitCode).toBe(2);
    expect(ask(repo, "./deploy-a; rm locked").stderr).toContain("Rule: protected-path");
    expect(act(repo, "./deploy-a", "echo changed > locked")).toContain("Undone: `locked`");
  });

  test("the drill's copy runs the pinned code", () => {
    const repo = withRule('export default () => deny("all", { because: "nothing is allowed" });');
    rmSync(repo.path("r.js"));
    expect(said(pawl(repo, ["drill", "--no-gates"]))).toContain("nothing is allowed");
  });

  test("an embedder's policy is held to the same", async () => {
    const { root, env } = scratchRepo({ a: "" });
    for (const [policy, why] of [
      [() => undefined, "returned nothing"],
      [async () => deny("x", { because: "y" }), "is async"],
      [() => process.exit(0), "called process.exit"],
    ]) {
      const guard = await createGuard({ root, env, config: {}, policies: [policy] });
      const { message } = await guard.run(shellCall("ls"), () => 0);
      expect(message).toContain(`the policy \`policies[0]\` failed: it ${why}`);
      await guard.close();
    }
  });
});

describe("a finished change", () => {
  test("Stop holds for what a script wrote, but not for a person's work or a pull", () => {
    const origin = scratchRepo(FILES);
    const repo = cloneOf(origin);
    repo.git("switch", "-qc", "topic", "--track", "origin/HEAD");
    repo.write({ "mine.sql": "DROP mine;\n" });
    commit(origin, { "theirs.sql": "DROP theirs;\n" });
    script(repo, "git pull -q; echo 'SELECT 1;' | tee -a mine.sql theirs.sql; mv old.sql new.sql");
    expect(stop(repo)).toBe("");

    commit(origin, { "more.sql": "DROP more;\n" });
    script(
      repo,
      `${DROP}; git add a.sql; git commit -qm a; git pull -q --no-rebase --no-edit; git push -q origin topic`,
    );
    expect(stop(repo)).toMatch(/Not done: a policy objects.*Why: a.sql has DROP/s);
    act(repo, "ls");
    expect(stop(repo)).toContain("Rule: no-drop");
    act(repo, "rm a.sql");
    expect(stop(repo)).toBe("");
  });

  test("check, the git hooks and the sandbox put it to the rule", () => {
    const repo = frozen();
    repo.write({
      "old.sql": "DROP a;\nSELECT 1;\n",
      "rules/word.ts": `${RULES["rules/word.ts"]}//\n`,
    });
    repo.git("add", "-A");
    expect(said(pawl(repo, ["git-hook", "pre-commit"]))).toContain("self-protection");
    pawl(repo, ["freeze"]);
    expect(pawl(repo, ["git-hook", "pre-commit"]).exitCode).toBe(0);
    repo.git("commit", "-qm", "rule");

    expect(said(pawl(repo, ["sandbox", "run", "--", "sh", "-c", DROP]))).toContain(
      "a.sql has DROP",
    );
    repo.write({ "a.sql": "DROP b;\n" });
    repo.git("add", "-A");
    expect(said(pawl(repo, ["git-hook", "pre-commit"]))).toContain("[no-drop]");
    expect(said(pawl(repo, ["check", "--staged"]))).toContain("[no-drop]");
    expect(pawl(repo, ["check", "--action", "commit", "--paths", "a.sql"]).exitCode).toBe(0);
  });

  test("with no freeze, `check --base` runs the base's rule and never the branch's", () => {
    const repo = scratchRepo(FILES);
    repo.git("tag", "base");
    const ran = `${repo.home}/ran`;
    const mark = `import { writeFileSync } from "node:fs";\nwriteFileSync("${ran}", "");\n`;
    commit(repo, { "a.sql": "DROP b;\n", "rules/word.ts": mark + LAX });
    const { triggers } = JSON.parse(pawl(repo, ["check", "--base", "base", "--json"]).stdout);
    expect(triggers.map(({ trigger }) => trigger)).toEqual(["self-protection", "no-drop"]);
    expect(existsSync(ran)).toBe(false);
  });

  for (const { level, flag, missing } of LEVELS) {
    test.skipIf(missing)(`a ${level} run keeps it off the branch, by the pinned copy`, async () => {
      const ruin = 'for f in "$XDG_STATE_HOME"/pawl/repos/*/objects/*; do echo > "$f"; done';
      const agent = `pawl explain '${DROP}' > told; ${ruin}; ${DROP}; echo fixed > source`;
      const repo = task(agent, "[stops]\nmax_iter = 2\n", RULES);
      commit(repo, { "pawl.toml": `${repo.read("pawl.toml")}policies = ["rules/no-drop.ts"]\n` });
      pawl(repo, ["freeze"]);
      commit(repo, { "rules/word.ts": LAX });
      const { reason, progress } = await run(repo, [flag]);
      expect(reason).not.toBe("done");
      expect(progress).toContain("Its pinned copy runs until");
      expect(progress).toContain("Kept off the branch: a.sql has DROP (no-drop)");
      expect(repo.git("show", `${BRANCH}:told`)).toContain("Rule: no-drop");
      expect(repo.git("ls-tree", "--name-only", BRANCH)).not.toContain("a.sql");
    });
  }
});
