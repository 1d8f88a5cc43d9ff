import { existsSync, rmSync } from "node:fs";
import { hook, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const LOCAL = ".claude/settings.local.json";
const GEMINI = ".gemini/settings.json";
const shell = (command) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });

function addWorktree(repo, name) {
  repo.git("worktree", "add", "-q", `../${name}`);
  return repoAt(repo.path(`../${name}`), repo.home);
}

/** Runs Pawl beside a Claude Code of this version. */
function run(repo, args, { version = "2.1.358", cwd } = {}) {
  repo.write({ "../home/bin/claude": `#!/bin/sh\necho ${version}\n` });
  const env = { PATH: `${repo.home}/bin:${repo.env.PATH}`, GEMINI_CLI_TRUST_WORKSPACE: "true" };
  return pawl(repo, args, { env, cwd });
}

test("a later worktree has the main checkout's hooks, and its config though that is not committed", () => {
  const main = scratchRepo({ "tests/a.js": "" });
  run(main, ["init", "--yes"]);
  expect(existsSync(main.path(".git/hooks/post-checkout"))).toBe(false);
  const later = addWorktree(main, "later");

  expect(hook(later, "PreToolUse", shell("rm tests/a.js")).stderr).toContain("protected-path");
  expect(hook(later, "PreToolUse", shell("ls")).exitCode).toBe(0);
  const overwrite = shell(`echo > ${main.path(LOCAL)}`);
  expect(hook(later, "PreToolUse", overwrite).stderr).toContain("self-protection");
  expect(hook(later, "ConfigChange", { file_path: main.path(LOCAL) }).exitCode).toBe(0);
  expect(run(later, ["doctor"]).stdout).toContain(`The hook in ../repo/${LOCAL} denied`);

  const old = { version: "2.1.210" };
  expect(run(later, ["doctor"], old)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`2.1.210 does not read ../repo/${LOCAL}`),
  });
  expect(run(main, ["doctor"], old).stdout).toContain(`without the hooks in \`${later.root}\``);

  expect(run(later, ["uninstall"]).stdout).toContain(`still runs the hooks in ${main.path(LOCAL)}`);
  expect(main.read(LOCAL)).toContain("PreToolUse");
  expect(run(later, ["init", "--yes", "--shared"]).stdout).toContain("each call is judged twice");
  expect(later.read("pawl.toml")).toBe(main.read("pawl.toml"));
});

test("`init` in a worktree's subfolder reaches the file that the client reads there", () => {
  const main = scratchRepo({ "tests/a.js": "" });
  const linked = addWorktree(main, "linked");
  const cwd = linked.path("tests");
  expect(run(linked, ["init", "--yes", "--git-hooks"], { cwd }).exitCode).toBe(0);
  expect(main.read(LOCAL)).toBe(linked.read(LOCAL));
  expect(main.read(".git/hooks/pre-commit")).toContain("git-hook pre-commit");
  expect(main.git("status", "--porcelain")).toBe("");

  run(linked, ["uninstall"], { cwd });
  const left = [main.read(LOCAL), linked.read(LOCAL), main.read(".git/hooks/pre-commit")];
  expect(left).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["gemini", GEMINI],
  ["codex", ".codex/hooks.json"],
])("git gives each worktree the hooks of %s", (client, file) => {
  const main = scratchRepo({ "tests/a.js": "" });
  const earlier = addWorktree(main, "earlier");
  expect(run(main, ["init", "--yes", "--client", client]).stdout).not.toContain(
    "without the hooks",
  );
  const later = addWorktree(main, "later");
  expect([earlier.read(file), later.read(file)]).toEqual([main.read(file), main.read(file)]);
  expect(later.git("status", "--porcelain")).toBe("");

  run(main, ["uninstall"]);
  expect([later.read(file), addWorktree(main, "last").read(file)]).toEqual([undefined, undefined]);
  expect(existsSync(main.path(".git/hooks/post-checkout"))).toBe(false);
});

test("someone else's post-checkout hook stays, and the gap is named", () => {
  const main = scratchRepo({ "tests/a.js": "" });
  main.write({ ".git/hooks/post-checkout": "#!/bin/sh\n" });
  expect(run(main, ["init", "--yes", "--client", "gemini"]).stdout).toContain(
    "runs without the hooks in a worktree that is made later",
  );
  expect(main.read(".git/hooks/post-checkout")).toBe("#!/bin/sh\n");
  expect(run(addWorktree(main, "later"), ["doctor"]).exitCode).toBe(1);
});

test("the worktrees of a bare repository each get a file, and one leaves the other's hooks alone", () => {
  const source = scratchRepo({ "tests/a.js": "" });
  source.git("clone", "-q", "--bare", ".", "../bare.git");
  rmSync(source.root, { recursive: true });
  const bare = repoAt(source.path("../bare.git"), source.home);
  const first = addWorktree(bare, "first");
  expect(run(first, ["init", "--yes", "--git-hooks"]).stdout).toContain("starts in a subfolder");
  first.git("add", "-A");
  first.git("commit", "-qm", "guard", "--no-verify");

  const second = addWorktree(first, "second");
  expect(run(second, ["doctor"]).stdout).not.toMatch(/^fail/m);
  expect(run(first, ["uninstall"]).stdout).toContain(`${second.root} is still guarded`);
  expect(second.read(LOCAL)).toContain("PreToolUse");
  expect(bare.read("hooks/pre-commit")).toContain("git-hook pre-commit");
});

test("a submodule is set up apart from the repository that holds it", () => {
  const outer = scratchRepo({ "a.txt": "" });
  const source = scratchRepo({ "tests/a.js": "" });
  outer.git("-c", "protocol.file.allow=always", "submodule", "-q", "add", source.root, "inner");
  const cwd = outer.path("inner");
  expect(run(outer, ["init", "--yes"], { cwd }).exitCode).toBe(0);
  expect(outer.read(".git/modules/inner/info/exclude")).toContain(LOCAL);
  expect([outer.read(`inner/${LOCAL}`), outer.read(LOCAL)]).toEqual([
    expect.any(String),
    undefined,
  ]);
});
