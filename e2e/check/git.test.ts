import { chmodSync, readdirSync } from "node:fs";
import { bash, pawl, type Repo, scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const GATE = 'version: 1\ndenylist: []\nautoMergeAllowlist: ["src/**"]\n';
const TEST = 'it("adds", () => { check(); });\n';

function install(repo: Repo) {
  expect(pawl(repo, ["init", "--yes", "--git-hooks"]).exitCode).toBe(0);
}

test("--staged reads the index, with both names of a renamed file", () => {
  const repo = scratchRepo({ "gate.yaml": GATE, "auth/café.ts": "export {};\n" });
  repo.write({ ".env": "unstaged" });
  expect(pawl(repo, ["check", "--staged"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^ALLOWED \[ok\] — /),
  });
  repo.git("mv", "auth/café.ts", "free.ts");
  const { exitCode, stdout } = pawl(repo, ["check", "--staged", "--json"], {
    cwd: repo.path("auth"),
  });
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ trigger: "denylist", matchedPaths: ["auth/café.ts"] });
});

test("--base judges the branch's own work, and annotates in GitHub Actions", () => {
  const repo = scratchRepo({ "gate.yaml": GATE, "a,b.test.ts": TEST });
  repo.git("branch", "topic");
  repo.commit({ ".env": "on main only" });
  repo.git("switch", "-q", "topic");
  repo.commit({ "a,b.test.ts": TEST.replace("it(", "it.skip(") }, "Skip\n\nRoot cause: 100% DNS");
  const { exitCode, stdout, stderr } = pawl(repo, ["check", "--base", "main", "--json"], {
    env: { GITHUB_ACTIONS: "true" },
  });
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout).triggers).toMatchObject([{ trigger: "test-safety" }]);
  expect(stderr).toMatch(
    /^::error file=a%2Cb.test.ts,title=pawl test-safety::.*Root cause: 100%25 DNS.*\n$/,
  );
  expect(pawl(repo, ["check", "--base", "nowhere"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("fetch"),
  });
});

test("--gate-file is read, and protected", () => {
  const repo = scratchRepo({ "ci/rules.yaml": GATE });
  const check = (paths: string) =>
    pawl(repo, ["check", "--action", "merge", "--paths", paths, "--gate-file", "ci/rules.yaml"]);
  expect(check("a.ts").exitCode).toBe(0);
  expect(check("ci/rules.yaml").stdout).toContain("[self-protection]");
  expect(pawl(repo, ["check", "--staged"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("no pawl.toml or gate.yaml"),
  });
});

test("the git hooks refuse until a person approves, and the hooks that were there still run", () => {
  const repo = scratchRepo({ "pawl.toml": "[safety]\n", "auth/a.ts": "1" });
  const remote = scratchDir();
  repo.git("init", "-q", "--bare", remote);
  repo.git("remote", "add", "origin", remote);
  repo.git("push", "-q", "origin", "main");
  const hooks = {
    ".git/hooks/pre-commit":
      '#!/usr/bin/env node\nrequire("fs").writeFileSync(".git/committed", "yes");\n',
    ".git/hooks/pre-push": "#!/bin/sh\ncat > .git/pushed\n",
  };
  repo.write(hooks);
  for (const _ of ["once", "again"]) install(repo);

  repo.git("switch", "-qc", "topic");
  repo.write({ "auth/a.ts": "2" });
  const refused = bash(repo, "git commit -am change");
  expect(refused.exitCode).toBe(1);
  expect(refused.stderr.match(/ESCALATE \[denylist\]/g)).toHaveLength(1);
  expect(
    pawl(repo, ["approve", /pawl approve (\w+)/.exec(refused.stderr)?.[1] ?? ""]).exitCode,
  ).toBe(0);
  expect(bash(repo, "git commit -qam change && git push -q origin topic")).toMatchObject({
    exitCode: 0,
    stderr: "",
  });
  expect(repo.read(".git/committed")).toBe("yes");
  expect(repo.read(".git/pushed")).toMatch(
    /^refs\/heads\/topic \w{40} refs\/heads\/topic 0{40}\n$/,
  );

  const pushed = bash(
    repo,
    "touch id_rsa && git add id_rsa && git commit -qnm key && git push origin topic",
  );
  expect(pushed.exitCode).toBe(1);
  expect(pushed.stdout + pushed.stderr).toContain("[sensitive-path]");

  expect(pawl(repo, ["uninstall"]).exitCode).toBe(0);
  for (const [file, text] of Object.entries(hooks)) expect(repo.read(file)).toBe(text);
});

test("a moved hook comes back, however its path is quoted in the one that calls it", () => {
  const own = "#!/usr/bin/env node\n";
  const repo = scratchRepo({ "pawl.toml": "" });
  repo.write({ ".git/hooks/pre-push": own });
  install(repo);
  const calling = repo.read(".git/hooks/pre-push");
  const quoted = calling.replace("../hooks.before-pawl/pre-push", "'$&'");
  expect(quoted).not.toBe(calling);
  repo.write({ ".git/hooks/pre-push": quoted });
  pawl(repo, ["uninstall"]);
  expect(repo.read(".git/hooks/pre-push")).toBe(own);
});

test("a hook that git ignores stays ignored, and a committed one names no local path", () => {
  const repo = scratchRepo({ "pawl.toml": "", ".githooks/pre-commit": "#!/bin/sh\nexit 1\n" });
  chmodSync(repo.path(".githooks/pre-commit"), 0o644);
  repo.git("config", "core.hooksPath", ".githooks");
  install(repo);
  expect(bash(repo, "git commit -q --allow-empty -m nothing").exitCode).toBe(0);
  expect(readdirSync(repo.path(".githooks"))).toEqual(["pre-commit", "pre-push"]);
  expect(repo.read(".githooks/pre-push")).not.toContain(process.execPath);
});

test("a policy file can be committed as it was frozen, and no other way", () => {
  const repo = scratchRepo({ a: "1" });
  install(repo);
  expect(bash(repo, "git add pawl.toml && git commit -qm policy").exitCode).toBe(0);
  repo.write({ "pawl.toml": "[safety]\ndenylist = []\n" });
  expect(bash(repo, "git commit -qam loosen").stderr).toContain("[self-protection]");
});
