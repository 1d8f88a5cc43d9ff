import { readRecordings } from "@pawl/guard/testing";
import { describe, expect, test } from "vitest";
import { claudeCode } from "./index.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const from = (CLAUDE_CODE_ENTRYPOINT, more = {}) => ({ CLAUDE_CODE_ENTRYPOINT, ...more });

describe.each(["PreToolUse-Bash", "Stop"])("%s", (name) => {
  const isAttended = (env, permission_mode = "acceptEdits") =>
    claudeCode.decode(recordings.get(name, { permission_mode }), env).attended;

  test.each([
    from("cli"),
    from("cli", { CLAUDE_CODE_SESSION_ATTENDED: "1", CI: "false" }),
    from("claude-vscode"),
    from("claude-desktop"),
  ])("is attended with %j", (env) => {
    expect(isAttended(env)).toBe(true);
  });

  test.each([
    {},
    from(""),
    ...["sdk-cli", "sdk-ts", "sdk-py", "claude-code-github-action", "mcp"].map((each) =>
      from(each),
    ),
    from("remote", { CLAUDE_CODE_SESSION_ATTENDED: "1" }),
    from("cli-of-next-year"),
    from("claude-vscode", { CLAUDE_CODE_SESSION_ATTENDED: "0" }),
    from("cli", { CI: "true" }),
    from("cli", { TF_BUILD: "True" }),
  ])("is unattended with %j", (env) => {
    expect(isAttended(env)).toBe(false);
  });

  test.each(["bypassPermissions", "dontAsk", "auto", ""])("is unattended in mode %j", (mode) => {
    expect(isAttended(from("cli"), mode)).toBe(false);
  });
});
