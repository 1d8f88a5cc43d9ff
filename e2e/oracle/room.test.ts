import { mkdirSync } from "node:fs";
import { findSandbox } from "@pawl/sandbox";
import { PAWL, pawl } from "@pawl/testkit";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { FIX, LEVELS, run, task } from "../loop/helpers.js";
import { quickProject } from "./helpers.js";

const PLAIN_PATH = "! pwd -P | grep -F /.";

test.each([true, false])("no room's path has a dot folder (confine: %s)", (confine) => {
  const repo = quickProject({
    "pawl.toml": `[gate]\niteration = "${PLAIN_PATH}"\n[workspace]\nconfine = ${confine}\n`,
    source: "fixed\n",
  });
  const TMPDIR = `${repo.home}/.tmp`;
  mkdirSync(TMPDIR);
  const dotted = { ...repo, env: { ...repo.env, TMPDIR } };
  for (const args of [["verify"], ["verify", "--base", "HEAD"]]) {
    const { exitCode, stdout } = pawl(dotted, args);
    expect(exitCode, stdout).toBe(0);
  }
});

for (const { level, flag, missing } of LEVELS) {
  describe.skipIf(missing)(missing ?? level, () => {
    test("nor has the path of an agent's workspace", async () => {
      const repo = task(`${PLAIN_PATH} && ${FIX}`, "", {
        "tests/seen": `${PLAIN_PATH} && grep -q fixed source\n`,
      });
      expect(await run(repo, [flag])).toMatchObject({ reason: "done" });
    });
  });
}

test("the hooks keep an agent out of a room", () => {
  const repo = quickProject({ "pawl.toml": `[gate]\niteration = "pwd -P"\n` });
  const room = JSON.parse(pawl(repo, ["verify", "--json"]).stdout).gates[0].output.trim();
  const input = JSON.stringify({
    ...{ hook_event_name: "PreToolUse", session_id: "one", cwd: repo.root, tool_use_id: "1" },
    ...{ tool_name: "Read", tool_input: { file_path: `${room}/source` } },
  });
  const options = { cwd: repo.root, env: repo.env, extendEnv: false, reject: false, input };
  const { exitCode, stderr } = execaSync(process.execPath, [PAWL, "hook", "claude-code"], options);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Rule: self-protection")]);
});

test.skipIf(!(await findSandbox()).sandbox?.discards)(
  "doctor says why a gate passes only in the checkout (needs overlays)",
  () => {
    const repo = quickProject({ ".gitignore": "tests/holdout\n.env\n", "check.sh": "cat .env" });
    repo.write({ ".env": "A=1\n" });
    expect(pawl(repo, ["doctor"]).stdout).toMatch(
      /passes in your checkout and fails in the clean room[\s\S]*cause: It lacks ignored files: `.env`/,
    );
  },
);
