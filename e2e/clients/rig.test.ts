import { runClient } from "@pawl/client-rig";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const bash = (command) => ({ tool: "Bash", input: { command } });

test.each([
  { name: "claude", client: "claude", shell: bash, args: ["--allowedTools", "Bash"] },
  {
    name: "claude in bypass mode",
    client: "claude",
    shell: bash,
    args: ["--dangerously-skip-permissions"],
    uid: 65534,
  },
  {
    name: "codex",
    client: "codex",
    shell: (cmd) => ({ tool: "exec_command", input: { cmd } }),
    args: ["--sandbox", "workspace-write"],
  },
  {
    name: "gemini",
    client: "gemini",
    shell: (command) => ({ tool: "run_shell_command", input: { command } }),
    args: ["--yolo"],
  },
  {
    name: "opencode",
    client: "opencode",
    shell: (command) => ({ tool: "bash", input: { command } }),
  },
])("$name follows a script, with the test acting between turns", async ({ shell, ...options }) => {
  const repo = scratchRepo({ "README.md": "" });
  const person = async () => repo.write({ "reply.txt": `seen ${repo.read("note.txt")}` });
  const steps = [shell("echo hello > note.txt"), person, shell("cat reply.txt")];

  const run = await runClient({ ...options, project: repo.root, home: repo.home, steps });

  expect(run.exitCode, run.stderr).toBe(0);
  expect(run.calls[1].output).toContain("seen hello");
  expect(run.events).not.toHaveLength(0);
  expect(run.unusedSteps).toBe(0);
  expect(repo.git("status", "--short")).toBe("?? note.txt\n?? reply.txt");
});
