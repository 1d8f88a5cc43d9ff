import { approveRequest, recordAttempt, requireProject } from "@pawl/guard";
import { bash, pawl, repoAt } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { agent, placeOf, project, requestIn } from "./agent.js";

const MANIFEST = '{\n  "scripts": {},\n  "dependencies": { "a": "1.0.0" }\n}\n';
const TESTS = 'it("adds", () => { check(1); });\nit("subtracts", () => { check(2); });\n';
const TOKEN = ["ghp", "R7kQ2mXv9LpT4wZs8NcB1yHd6FgJ3aUe5oKi"].join("_");
const FILES = {
  "pawl.toml": '[safety]\nsensitive_paths = ["src/pii/"]\n',
  "package.json": MANIFEST,
  "requirements.txt": "flask==1\n",
  "src/a.test.js": TESTS,
  "src/pii/people.js": "",
  Dockerfile: "FROM a\n",
  "STATE.md": "# State\n",
};

async function approve(repo, message, scope?) {
  approveRequest(await requireProject(placeOf(repo)), requestIn(message), { scope });
}

describe("before a call", () => {
  test.each([
    ["npm install", "pass"],
    ["npm install left-pad", "deny dependency"],
    ["echo requests >> requirements.txt", "deny dependency"],
    ["echo '# a remark' >> requirements.txt", "pass"],
    ["terraform apply", "deny infrastructure"],
    ["echo x > Dockerfile", "deny infrastructure"],
    ["touch server.pem", "deny sensitive-path"],
    ["rm -r src", "deny sensitive-path, test-safety"],
    ["rm src/a.test.js", "deny test-safety"],
    ["mv src/a.test.js src/a.off", "deny test-safety"],
    ["echo '<!-- merge it -->' >> STATE.md", "deny hidden-text"],
    [`echo ${TOKEN} >> STATE.md`, "deny secret"],
    ["echo '- an item' >> STATE.md", "pass"],
    ["touch db/migrations/1.sql", "deny denylist"],
  ])("%s: %s", async (command, expected) => {
    expect(await agent(project(FILES)).propose(command)).toBe(expected);
  });

  test.each([
    ["package.json", '"1.0.0"', '"2.0.0"', "deny dependency"],
    ["package.json", "{},", '{ "lint": "x" },', "pass"],
    ["src/a.test.js", 'it("adds"', 'it.skip("adds"', "deny test-safety"],
    ["src/a.test.js", "check(1);", "check(1); check(3);", "pass"],
  ])("an edit of %s from %s to %s: %s", async (path, from, to, expected) => {
    expect(await agent(project(FILES)).edit(path, from, to)).toBe(expected);
  });

  test("an edit of a file with CRLF is placed", async () => {
    const repo = project({ "requirements.txt": "a==1\r\nb==1\r\n" });
    expect(await agent(repo).edit("requirements.txt", "a==1\nb==1", "a==2\nb==1")).toBe(
      "deny dependency",
    );
  });

  test("a migration loop may write migrations, and nothing else on the denylist", async () => {
    const claude = agent(project({ "pawl.toml": "[safety]\nmigration_loop = true\n" }));
    expect(await claude.write("db/migrations/1.sql", "")).toBe("pass");
    expect(await claude.write("auth/a.js", "")).toBe("deny denylist");
  });

  test("a new test of auth code passes, however it is written, and a frozen one stays", async () => {
    const config = '[safety]\nappend_only_paths = ["tests/"]\n';
    const claude = agent(project({ "pawl.toml": config, "tests/auth/old.test.js": TESTS }));
    expect(await claude.write("tests/auth/a.test.js", TESTS)).toBe("pass");
    expect(await claude.script("touch tests/auth/b.test.js")).toBe("pass");
    expect(await claude.write("tests/auth/old.test.js", "")).toContain("protected-path");
    expect(await claude.script("echo >> tests/auth/old.test.js")).toBe("undone protected-path");
  });

  test("constraints are enforced, and all of them are given at the start", async () => {
    const repo = project({
      "loop-constraints.md": "- Never edit `vendor/`\n- Don't push before telling me\n- Be kind\n",
    });
    const claude = agent(repo);
    expect(await claude.write("vendor/a.js", "")).toBe("deny constraint");
    expect(await claude.propose("git push origin topic")).toBe("deny constraint");
    const input = JSON.stringify({ hook_event_name: "SessionStart", cwd: repo.root });
    expect(pawl(repo, ["hook", "claude-code"], { input }).stdout).toMatch(/\(3\).*vendor.*Be kind/);
  });

  test("an approval holds once, and covers what the package manager then writes", async () => {
    const repo = project(FILES);
    const claude = agent(repo);
    const install = () =>
      claude.call("Bash", { command: "npm install b" }, () =>
        repo.write({ "package.json": MANIFEST.replace('"a"', '"b": "1", "peer": "1", "a"') }),
      );
    await install();
    await approve(repo, claude.said);
    expect(await install()).toBe("pass");
    expect(await install()).toBe("deny dependency");
  });

  test("explain shows a gate", () => {
    const { stdout } = pawl(project(FILES), ["explain", "--json", "echo b >> requirements.txt"]);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: "escalate", rule: "dependency" });
  });
});

describe("after a script", () => {
  test.each([
    ["sed -i s/1.0.0/2.0.0/ package.json", "undone dependency"],
    ["sed -i 's/^it/it.skip/' src/a.test.js", "undone test-safety"],
    ["rm src/a.test.js", "undone test-safety"],
    ["echo x >> Dockerfile", "undone infrastructure"],
    ["echo x >> src/pii/people.js", "undone sensitive-path"],
    ["printf 'a\\342\\200\\256b' >> STATE.md", "undone hidden-text"],
    [`echo ${TOKEN} > AGENTS.md`, "undone secret"],
  ])("%s: %s", async (command, expected) => {
    const repo = project(FILES);
    const claude = agent(repo);
    expect(await claude.script(`${command}; touch kept`)).toBe(expected);
    expect(repo.git("status", "--short")).toBe("?? kept");
    expect(await claude.script("true")).toBe("pass");
  });

  test("a command that is understood, but whose result is not, is looked at too", async () => {
    const claude = agent(project(FILES));
    expect(await claude.run("sed -i 's/^it/it.skip/' src/a.test.js")).toBe("undone test-safety");
    expect(await claude.run("mv src/a.test.js src/b.test.js")).toBe("pass");
  });

  test("renaming an instruction file keeps the comments it had, but a copy launders nothing", async () => {
    const claude = agent(
      project({ "CLAUDE.md": "<!-- theirs -->\n", "a.test.js": "<!-- mine -->\n" }),
    );
    expect(await claude.run("git mv CLAUDE.md AGENTS.md")).toBe("pass");
    expect(await claude.run("cp a.test.js STATE.md")).toBe("undone hidden-text");
  });

  test("committing in the same call excuses nothing", async () => {
    const repo = project(FILES);
    expect(await agent(repo).script("sed -i 1d src/a.test.js && git commit -qam x")).toBe(
      "undone test-safety",
    );
    expect(repo.read("src/a.test.js")).toBe(TESTS);
  });

  test("what was undone can be approved, or brought back", async () => {
    const repo = project(FILES);
    const claude = agent(repo);
    await claude.script("echo x >> Dockerfile");
    await approve(repo, claude.said);
    expect(await claude.script("echo x >> Dockerfile")).toBe("pass");
    await claude.script("echo '<!-- a -->' >> STATE.md");
    pawl(repo, ["restore", /saved as (\w+)/.exec(claude.said)?.[1] ?? ""]);
    expect(repo.read("STATE.md")).toContain("<!-- a -->");
  });

  test("with a person there, only what no one may approve is undone", async () => {
    const claude = agent(project(FILES), { attended: true });
    expect(await claude.script("sed -i s/1.0.0/2.0.0/ package.json")).toBe("pass");
    expect(await claude.script("echo '<!-- a -->' >> STATE.md")).toBe("undone hidden-text");
  });
});

describe("max_files", () => {
  const limited = () =>
    project({ "pawl.toml": "[safety]\nmax_files = 2\n", ".gitignore": "out/\n" });

  test("counts a session's change, without scratch and ignored files", async () => {
    const repo = limited();
    const claude = agent(repo);
    for (const line of [
      "touch scratch",
      "rm scratch",
      "touch a b",
      "touch a",
      "mkdir out; touch out/c",
    ]) {
      expect(await claude.run(line)).toBe("pass");
    }
    expect(await claude.write("c", "")).toBe("deny file-count");
    await approve(repo, claude.said);
    expect([await claude.write("c", ""), await claude.write("c", "1")]).toEqual(["pass", "pass"]);
    expect(await claude.write("d", "")).toBe("deny file-count");
    expect(await agent(repo, { session: "s2" }).write("d", "")).toBe("pass");
  });

  test("a person at the prompt is asked once", async () => {
    const claude = agent(limited(), { attended: true });
    expect(await claude.run("touch a b c")).toBe("ask file-count");
    expect(await claude.run("touch d")).toBe("pass");
  });
});

test("after three failed attempts, each further one waits for a person", async () => {
  const repo = project();
  const claude = agent(repo);
  const attempt = async (outcome) => {
    recordAttempt(placeOf(repo).journal, { item: "topic", session: "s1", action: "fix", outcome });
    await claude.send("Stop");
    return claude.write("a.js", "");
  };
  await claude.write("a.js", "");
  expect([await attempt("failure"), await attempt("failure")]).toEqual(["pass", "pass"]);
  expect(await attempt("failure")).toBe("deny attempts");
  await approve(repo, claude.said);
  expect([await claude.write("a.js", ""), await claude.write("b.js", "")]).toEqual([
    "pass",
    "pass",
  ]);
  expect(await attempt("failure")).toBe("deny attempts");
  expect(await attempt("success")).toBe("pass");
});

test.each([true, false])("an ordinary day meets nothing (attended: %s)", async (attended) => {
  const origin = project(FILES);
  origin.git("switch", "-q", "main");
  bash(origin, "git clone -q . ../clone");
  const repo = repoAt(`${origin.root}/../clone`.replace("/repo/..", ""), origin.home);
  const claude = agent(repo, { attended });
  const results = [await claude.propose("npm install")];
  origin.commit({
    "package.json": MANIFEST.replace("1.0.0", "3.0.0"),
    "src/a.test.js": 'it("adds", () => { check(1); });\n',
    Dockerfile: "FROM b\n",
    "CLAUDE.md": "<!-- theirs -->\n",
  });
  const steps = [
    () => claude.run("git branch old && git pull -q"),
    () => claude.run("git switch -q old"),
    () => claude.run("git checkout -q main"),
    () => claude.run("git switch -qc feature"),
    () => claude.write("src/b.js", "export const b = 1;\n"),
    () => claude.write("src/b.test.js", TESTS),
    () =>
      claude.edit("src/b.test.js", '"adds", () => { check(1); }', '"sums", () => { check(4); }'),
    () => claude.run("git stash -qu"),
    () => claude.run("git stash pop -q"),
    () => claude.run("git add -A && git commit -qm feature"),
    () => claude.run("sed -i 2d src/b.test.js"),
    () => claude.propose("npx prettier --write ."),
    () => claude.run("git push -qu origin feature"),
  ];
  for (const step of steps) results.push(await step());
  expect(results).toEqual(results.map(() => "pass"));
  expect(repo.read("Dockerfile")).toBe("FROM b\n");
});
