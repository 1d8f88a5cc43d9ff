import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { relative } from "node:path";
import { messageOf } from "@pawl/core";
import { runHook } from "../adapters/hook.js";
import { formatOf } from "../adapters/hook-format.js";
import { PROBE_SESSION } from "../events.js";
import { blocks } from "./expectations.js";
import type { Stage } from "./stage.js";

// Like the real command, each ends in `exec`, so nothing after it in the same shell would run.
const FAILURES = ["exec sh -c 'echo crashed >&2; exit 1'", "exec sh -c 'kill -9 $$'", "exec /gone"];

/** What every installer must do. */
export const INSTALLER_CHECKS = {
  async "installs hooks that `pawl doctor` can find"({ installer }: Stage): Promise<void> {
    const command = `pawl hook ${installer.adapter.name}`;
    const hooks = installer.hooks(command);
    const format = formatOf(installer);
    const installed = format.write("", hooks);
    const found = format.read(installed);
    assert.deepEqual(found, hooks, "Every hook must hold the command that it was given.");
    assert.equal(Object.values(hooks)[0]?.command, command, "The first must run it as it is.");
    assert.equal(format.write(installed, {}), "", "`pawl uninstall` would leave something behind.");
  },

  async "denies a call when its hook crashes"({ installer, client, root }: Stage): Promise<void> {
    const call = client.payloads.shell("ls", root) as { hook_event_name?: string };
    const event = client.callEvent ?? `${call.hook_event_name}`;
    for (const failure of FAILURES) {
      const hook = installer.hooks(failure)[event];
      assert.ok(hook, `There is no hook for "${event}". Add one, or set the client's callEvent.`);
      const ran = spawnSync("/bin/sh", ["-c", hook.command], { cwd: root, encoding: "utf8" });
      const reply = { exitCode: ran.status ?? 137, stdout: ran.stdout, stderr: ran.stderr };
      const { action } = client.react(reply, hook);
      assert.equal(action, "blocks", `The client ${action} when its hook is: ${hook.command}`);
    }
  },

  async "protects the file that holds its hooks"(stage: Stage): Promise<void> {
    const { installer, send, payloads, at, root } = stage;
    const { name, settings } = installer.adapter;
    for (const file of [installer.file(root, false), installer.file(root, true)]) {
      blocks(await send(payloads.write(at(relative(root, file)), "{}")), "self-protection");
      const installed = formatOf(installer).write("", installer.hooks(`pawl hook ${name}`));
      assert.ok(
        !settings.isRoutineChange(installed, "{}"),
        "Removing the hooks counts as routine.",
      );
      assert.ok(
        !settings.isRoutineChange(installed, undefined),
        "Deleting them counts as routine.",
      );
    }
  },

  async "names a settings file that is not valid"(stage: Stage): Promise<void> {
    const { installer, host, root } = stage;
    const file = relative(root, installer.file(root, false));
    stage.write(file, '{"hooks": {"pawl"');
    let said: string;
    try {
      said = installer.obstacles(root, host.env).join(" ");
    } catch (error) {
      said = messageOf(error);
    }
    assert.ok(said.includes(file), `An obstacle or an error should name ${file}, not: ${said}`);
  },

  async "gives `pawl doctor` a probe that is judged"(stage: Stage): Promise<void> {
    const { installer, client, host, root } = stage;
    const { payload, env } = installer.probe(root, "echo probe > pawl.toml");
    const probed = { ...host, env: { HOME: host.env.HOME, ...env } };
    const reply = await runHook(installer.adapter, JSON.stringify(payload), probed);
    blocks(client.react(reply), "Rule: self-protection");
    const session = installer.adapter.decode(payload, probed.env)?.session;
    assert.equal(session, PROBE_SESSION, "Under another name, a probe counts as an agent's work.");
  },
};
