import { join } from "node:path";
import { clientLaunch, runClient } from "@pawl/client-rig";
import { pawl } from "@pawl/testkit";
import { expect, test } from "vitest";
import { FROZEN, guardedRepo, journalled, PAWL_SCRIPT, TEST } from "./guarded.js";

const PLUGIN = join(import.meta.dirname, "../../apps/claude-code/plugin");
const shell = (command) => ({ tool: "Bash", input: { command } });

test.each(["pawl init", "the plugin"])(
  "on Claude Code 2.1.100, the hooks of %s deny and repair",
  async (source) => {
    const repo = guardedRepo();
    const { root: project, home } = repo;
    const { env } = clientLaunch("old-claude", { home, modelUrl: "http://127.0.0.1:1" });
    const args = ["--allowedTools", "Bash"];
    if (source === "pawl init") {
      const stdout = expect.stringContaining("Not everything holds on Claude Code 2.1.100");
      expect(pawl(repo, ["init", "--yes"], { env })).toMatchObject({ exitCode: 0, stdout });
    } else {
      repo.write({ "../home/.local/state/pawl/bin/pawl": PAWL_SCRIPT });
      args.push("--plugin-dir", PLUGIN);
    }

    const steps = [shell(`rm ${TEST}`), shell("./generate")];
    const { calls } = await runClient({ client: "old-claude", project, home, steps, args });

    expect(calls[0].output).toContain("Rule: protected-path");
    expect(journalled(repo, "repair")).toHaveLength(1);
    expect(repo.read(TEST)).toBe(FROZEN);
  },
);
