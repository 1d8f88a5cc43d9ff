import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Ran, Repo } from "@pawl/testkit";
import { onTestFinished } from "vitest";

const PROGRAM = `process.on("message", ({ argv: [file, ...args], input, detached }) => {
  const { status, stdout, stderr } = require("node:child_process").spawnSync(file, args, { input, detached, encoding: "utf8" });
  process.send({ exitCode: status, stdout, stderr });
});`;

/**
 * A client in a process of its own. The test's process started it, and so stands for the person's
 * shell: an ancestor that the two share, and that outlives the client.
 */
export function startClient(repo: Repo, under: readonly string[] = []) {
  const [file = "", ...args] = [...under, process.execPath, "-e", PROGRAM];
  const child = spawn(file, args, {
    cwd: repo.root,
    env: { ...repo.env, CLAUDE_PROJECT_DIR: repo.root, GEMINI_PROJECT_DIR: repo.root },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const run = async (argv: readonly string[], input = "", detached = false): Promise<Ran> => {
    child.send({ argv, input, detached });
    return (await once(child, "message"))[0];
  };
  return {
    pid: child.pid,
    run,
    /** Runs an agent's command as the published clients do, in a session of its own. */
    shell: (command: string) => run(["bash", "-c", command], "", true),
    async crash() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}
