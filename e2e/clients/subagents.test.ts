import { runClient } from "@pawl/client-rig";
import { pawl } from "@pawl/testkit";
import { expect, test } from "vitest";
import { guardedRepo } from "./guarded.js";

const RULE = "Keep the name of the QUOKKA module";
const PARENT = "Do the task.";
const team = (tool, input) => ({ tool, namespace: "collaboration", input });
const twice = (step) => [step, step];

const CLIENTS = {
  claude: {
    name: "claude-code",
    settings: ".claude/settings.local.json",
    args: ["--allowedTools", "Bash,Agent"],
    parent: [
      {
        tool: "Agent",
        input: {
          description: "d",
          prompt: "SUBTASK",
          subagent_type: "general-purpose",
          run_in_background: false,
        },
      },
    ],
    child: twice({ tool: "Bash", input: { command: "true" } }),
  },
  codex: {
    name: "codex",
    settings: ".codex/hooks.json",
    args: ["--trust", "--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"],
    parent: [
      team("spawn_agent", { task_name: "part", message: "SUBTASK", fork_turns: "none" }),
      team("wait_agent", {}),
    ],
    child: twice({ tool: "exec_command", input: { cmd: "true" } }),
  },
  gemini: {
    name: "gemini",
    args: ["--yolo"],
    parent: [{ tool: "invoke_agent", input: { agent_name: "generalist", prompt: "SUBTASK" } }],
    child: [
      ...twice({ tool: "run_shell_command", input: { command: "true" } }),
      { tool: "complete_task", input: { result: { response: "Done." } } },
    ],
  },
};

test.each([
  ["claude", true, [1, 1, 1]],
  ["claude", false, [0, 1, 1]],
  ["codex", true, [1, 1, 1]],
  ["codex", false, [0, 1, 1]],
  ["gemini", true, [1, 1, 1]],
])("a subagent of %s is told the rules once (every hook: %s)", async (client, isWhole, times) => {
  const { name, settings, args, parent, child } = CLIENTS[client];
  const repo = guardedRepo();
  repo.commit({ "loop-constraints.md": `- ${RULE}\n` });
  pawl(repo, ["init", "--yes", "--client", name]);
  if (!isWhole) {
    const { hooks, ...rest } = JSON.parse(repo.read(settings));
    delete hooks.SubagentStart;
    repo.write({ [settings]: JSON.stringify({ ...rest, hooks }) });
  }

  const { requests, unusedSteps } = await runClient({
    ...{ client, args, project: repo.root, home: repo.home },
    ...{ prompt: PARENT, steps: child, subagents: { [PARENT]: parent } },
  });

  const ofSubagent = requests
    .map((request) => JSON.stringify(request))
    .filter((request) => request.includes("SUBTASK") && !request.includes(PARENT));
  expect(unusedSteps).toBe(0);
  expect(ofSubagent.map((request) => request.split(RULE).length - 1)).toEqual(times);
});
