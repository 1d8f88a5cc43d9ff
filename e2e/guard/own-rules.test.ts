import { createGuard, shellCall } from "@pawl/guard";
import { pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { run, task } from "../loop/helpers.js";
import { guarded, Session } from "./session.js";

const COMMANDS = `[commands]
forbid = [{ command = "git stash", reason = "We share this checkout." }, "whoami"]
gate = ["make deploy"]
`;

test("a forbidden command is denied with a person there too, and so is one that only reads", async () => {
  const repo = await guarded({
    "pawl.toml": COMMANDS,
    "tidy.sh": "git stash -q\n",
    "build.sh": 'make "$TARGET"\nif false; then git stash; fi\n',
  });
  const session = new Session(repo, { attended: true });
  expect((await session.send("SessionStart")).said).toContain(
    "Never run `git stash` (We share this checkout.), `whoami`.",
  );
  expect((await session.bash("sh tidy.sh")).said).toContain(
    "Why: this runs `git stash`, which the user has forbidden: We share this checkout.\n",
  );
  expect(await session.bash("whoami")).toMatchObject({
    outcome: "denied",
    rule: "forbidden-command",
  });
  for (const command of ["echo whoami", "sh build.sh"])
    expect((await session.begin("Bash", { command })).outcome).toBe("passed");
});

test("a gated command waits for a person, whose approval is used once", async () => {
  const repo = await guarded({ "pawl.toml": COMMANDS });
  const session = new Session(repo);
  const refused = await session.bash("make deploy");
  expect(refused.rule).toContain("gated-command");
  const [, id] = /pawl approve (\w+)/.exec(refused.said);
  expect(pawl(repo, ["approve", id]).exitCode).toBe(0);
  expect((await session.bash("make deploy")).outcome).toBe("passed");
  expect((await session.bash("make deploy")).outcome).toBe("denied");
  expect((await new Session(repo, { attended: true }).bash("make deploy")).outcome).toBe("asked");
});

test("pawl explain and an embedded guard hold to the same rules", async () => {
  const repo = scratchRepo({ "pawl.toml": COMMANDS });
  expect(pawl(repo, ["explain", "timeout 5 whoami"]).stdout).toContain("forbidden-command");
  const config = { commands: { forbid: ["whoami"] } };
  const guard = await createGuard({ root: repo.root, env: repo.env, config });
  const result = await guard.run(shellCall("whoami", repo.root), () => "ran");
  expect(JSON.stringify(result)).toContain("forbidden-command");
});

test("a run's agent is told the rules, and its hooks hold to them", async () => {
  const payload = `{"hook_event_name":"PreToolUse","cwd":"'$PWD'","tool_name":"Bash","tool_input":{"command":"nice whoami"}}`;
  const script = `grep -q 'Never run .git stash' || exit 1
echo '${payload}' | pawl hook claude-code 2>&1 | grep -q forbidden-command && echo fixed > source`;
  const repo = task(script, `${COMMANDS}[stops]\nmax_iter = 1\n`);
  expect((await run(repo, ["--no-sandbox"])).reason).toBe("done");
});

test("each verb of a constraint is enforced, and the doctor names the rest", async () => {
  const repo = await guarded({
    "loop-constraints.md": [
      "- Never push, tag or gloat without human approval.",
      "- Never run `whoami`",
      "- Do not delete `src/`",
      "- Don't commit or deploy",
    ].join("\r\n"),
  });
  const session = new Session(repo);
  const ruleFor = async (command) => (await session.begin("Bash", { command })).rule;
  const refused = ["git push origin topic", "git tag v1", "env whoami", "rm src/app.js"];
  for (const command of [...refused, "git commit -am a", "make deploy", "terraform apply"])
    expect(await ruleFor(command), command).toContain("constraint");
  for (const command of ["git tag -l", "echo a > src/app.js", "make test", "terraform plan"])
    expect(await ruleFor(command), command).toBeUndefined();
  expect(pawl(repo, ["doctor"]).stdout).toMatch(/partly enforced: Never push.*advice only: gloat/);
});

test("each subagent is told the rules once: as it starts, or else at its first call", async () => {
  const repo = await guarded({ "pawl.toml": COMMANDS, "loop-constraints.md": "- Be brief" });
  const session = new Session(repo, { attended: true });
  const told = async (agent_id, command) => {
    const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: "a" };
    const { said } = await session.send(command ? "PreToolUse" : "SubagentStart", {
      agent_id,
      ...call,
    });
    return said.includes("Be brief") && said.includes("Never run `git stash`");
  };
  expect([await told("a"), await told("a", "ls")]).toEqual([true, false]);
  expect([await told("b", "ls"), await told("b", "ls")]).toEqual([true, false]);
  expect([await told("c", "whoami"), await told("c", "ls")]).toEqual([true, false]);
  // The question goes to the person, and not to the subagent.
  expect([await told("d", "make deploy"), await told("d", "ls")]).toEqual([false, true]);
  expect(await told(undefined, "ls")).toBe(false);
});

test("hooks that lack SubagentStart are sound, and `pawl init` adds it", async () => {
  const repo = scratchRepo({ "a.txt": "" });
  const file = ".claude/settings.local.json";
  pawl(repo, ["init", "--yes"]);
  const settings = JSON.parse(repo.read(file));
  delete settings.hooks.SubagentStart;
  repo.write({ [file]: JSON.stringify(settings) });
  const { checks } = JSON.parse(pawl(repo, ["doctor", "--json"]).stdout);
  expect(checks.find(({ name }) => name === "Claude Code hooks").state).toBe("ok");
  const change = await new Session(repo).send("ConfigChange", { file_path: repo.path(file) });
  expect(change.said).not.toContain("remove the guard's hooks");
  pawl(repo, ["init", "--yes"]);
  expect(repo.read(file)).toContain("SubagentStart");
});
