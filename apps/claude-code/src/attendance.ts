import type { Env, Payload } from "@pawl/guard";

// The terminal, the editor's panel and the desktop app. The SDKs, the GitHub Action, chat and
// cloud sessions are started and left, and so may be any entry point that is added later.
const ATTENDED_ENTRY_POINTS = ["cli", "claude-vscode", "claude-desktop", "claude-desktop-3p"];
// In the other modes a question is answered by nobody, or by a model.
const ATTENDED_MODES = ["default", "acceptEdits", "plan"];
// Azure Pipelines, Jenkins and TeamCity do not always set `CI`.
const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION"];

/** Whether a person is known to be there to answer the client's prompt. */
export function isAttended(payload: Payload, env: Env): boolean {
  return (
    ATTENDED_MODES.includes(payload.optionalText("permission_mode") ?? "") &&
    ATTENDED_ENTRY_POINTS.includes(env.CLAUDE_CODE_ENTRYPOINT ?? "") &&
    // A headless client that another session starts inherits its entry point, and sets this to 0.
    (env.CLAUDE_CODE_SESSION_ATTENDED ?? "1") === "1" &&
    CI_VARIABLES.every((name) => ["", "0", "false"].includes(env[name]?.toLowerCase() ?? ""))
  );
}
