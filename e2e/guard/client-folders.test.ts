import { bash, hook, pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const SCRIPT = ".github/hooks/pre-commit";
const LOADED = ".github/hooks/audit.json";
const README = ".opencode/tools/README.md";

function guardedRepo(more = "") {
  const files = { [SCRIPT]: "npm test\n", [LOADED]: "{}\n", [README]: "Tools.\n" };
  const repo = scratchRepo({ ...files, "pawl.toml": `[safety]\n${more}` });
  repo.git("switch", "-q", "-c", "work");
  pawl(repo, ["init", "--yes"]);
  return repo;
}

const callOf = (command) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });
const ruleFor = (repo, command) =>
  /Rule: (.*)/.exec(hook(repo, "PreToolUse", callOf(command)).stderr)?.[1] ?? "pass";

test("in a client's folder, only what it would load is the guard's", () => {
  const repo = guardedRepo();
  expect(ruleFor(repo, `echo lint | tee -a ${SCRIPT} ${README}`)).toBe("pass");
  expect(ruleFor(repo, "echo {} > .github/hooks/new.JSON")).toBe("self-protection");
  expect(ruleFor(repo, "rm -r .github/hooks")).toBe("self-protection");

  expect(ruleFor(repo, "./generate")).toBe("pass");
  repo.write({ [SCRIPT]: "lint\n", [LOADED]: "[]\n" });
  hook(repo, "PostToolUse", callOf("./generate"));
  // Copilot CLI loads the JSON files behind a link to a folder.
  const link = "ln -s ../../later .github/hooks/more";
  expect(ruleFor(repo, link)).toBe("pass");
  bash(repo, link);
  hook(repo, "PostToolUse", callOf(link));
  expect(repo.git("status", "--short").trim()).toBe(`M ${SCRIPT}`);

  bash(repo, `ln -s ${LOADED} alias`);
  const named = pawl(repo, ["check", "--action", "commit", "--paths", "alias"]);
  expect(named.stdout + named.stderr).toContain("self-protection");
  repo.write({ [LOADED]: "[]\n" });
  repo.git("commit", "-qam", "Change the hooks", "--no-verify");
  const { stdout, stderr } = pawl(repo, ["check", "--base", "HEAD~"]);
  expect(stdout + stderr).toContain(LOADED);
  expect(stdout + stderr).not.toContain(SCRIPT);
});

test("such a script stays guarded where git runs it, or the config names it", () => {
  const repo = guardedRepo(`protected_paths = ["${README}"]\n`);
  repo.git("config", "core.hooksPath", ".github/hooks");
  expect(ruleFor(repo, `echo lint >> ${SCRIPT}`)).toBe("self-protection");

  expect(ruleFor(repo, "./generate")).toBe("pass");
  repo.write({ [SCRIPT]: "", [README]: "" });
  hook(repo, "PostToolUse", callOf("./generate"));
  expect(repo.git("status", "--short")).toBe("");
});
