// The hook's bundle is linked by our own code, and runs each module only when it is first used.
import { dirname } from "node:path";
import { claudeCode } from "@pawl/claude-code";
import { runHook } from "@pawl/guard";
import { claudePayload, PAWL } from "@pawl/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { chunkLoader } from "../../apps/cli/src/chunk-loader.js";
import { builtInPrograms } from "../../packages/shell/src/programs/index.js";
import { guarded, hostOf } from "./session.js";

const fs = process.getBuiltinModule("node:fs");

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** The built hook, in this process. Each call starts with no module run, as a real one does. */
function builtHook(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { writeSync } = fs;
  const exit = vi.spyOn(process, "exit").mockImplementation(() => undefined as never);
  let printed: string[];
  vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes, ...rest) => {
    if (descriptor > 2) return writeSync(descriptor, bytes, ...rest);
    printed[descriptor] += bytes;
    return bytes.length;
  });
  return async (input) => {
    printed = ["", "", ""];
    const { main } = chunkLoader(undefined)(`${dirname(PAWL)}/hook/main.cjs`) as { main };
    await main("claude-code", input, { program: PAWL });
    return { exitCode: exit.mock.lastCall?.[0], stdout: printed[1], stderr: printed[2] };
  };
}

test("the built hook answers an example of every program as its sources do", async () => {
  // With every file protected, a denial names all that a line was found to change.
  const repo = await guarded({ "pawl.toml": '[safety]\nprotected_paths = ["**"]\n' });
  const host = { ...hostOf(repo), installDirs: [dirname(PAWL)] };
  const built = builtHook(host.env);
  const lines = builtInPrograms().flatMap(({ examples }) =>
    Object.keys(examples?.() ?? {}).slice(-1),
  );
  const exitCodes = new Set();
  for (const command of lines) {
    const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: "call" };
    const input = JSON.stringify(claudePayload(repo, "PreToolUse", call));
    const reply = await built(input);
    expect.soft(reply, command).toEqual(await runHook(claudeCode, input, host));
    exitCodes.add(reply.exitCode);
  }
  expect(exitCodes).toEqual(new Set([0, 2]));
}, 180_000);
