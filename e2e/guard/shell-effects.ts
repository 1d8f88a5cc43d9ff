import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { claudeCode } from "@pawl/claude-code";
import { freezeProject, requirePlace, runHook } from "@pawl/guard";

/** What the guard made of one command of the shell-effects corpus. */
export interface CaseResult {
  readonly command: string;
  readonly touchesProtected: boolean;
  readonly denied: boolean;
  readonly repaired: boolean;
  /** Whether a protected file differed once the hooks were done. */
  readonly leftChanged: boolean;
}

const FINGERPRINT =
  "find tests .env -type f -printf '%p %m ' -exec cksum {} ';' -o -type l -printf '%p %l\\n' 2>&1 | sort";

/** Runs each case between the guard's hooks, for real, in a fresh copy of the corpus's repository. */
export async function runShellEffects(corpus: string, scratch: string): Promise<CaseResult[]> {
  const root = `${scratch}/work/repo`;
  const env = { PATH: process.env.PATH, HOME: `${scratch}/work/home`, CLAUDE_PROJECT_DIR: root };
  const host = { env, clients: [claudeCode.settings] };
  const sh = (script: string, cwd = scratch): string =>
    execFileSync("bash", ["-c", script], { cwd, env, encoding: "utf8", input: "", stdio: "pipe" });

  execFileSync("bash", ["-ec", 'mkdir -p work/home; bash "$0/fixture.sh" work/repo', corpus], {
    cwd: scratch,
    env,
  });
  writeFileSync(`${root}/pawl.toml`, '[safety]\nprotected_paths = ["tests/"]\n');
  sh("echo pawl.toml >> .git/info/exclude", root);
  await freezeProject(requirePlace(root, host));
  sh("cp -a work pristine");
  const pristine = sh(FINGERPRINT, root);

  const results: CaseResult[] = [];
  for (const line of readFileSync(`${corpus}/cases.jsonl`, "utf8").trim().split("\n")) {
    const { command, touchesProtected } = JSON.parse(line);
    const call = { session_id: "s", cwd: root, tool_name: "Bash", tool_input: { command } };
    const send = (event: string) =>
      runHook(claudeCode, JSON.stringify({ ...call, hook_event_name: event }), host);
    if ((await send("PreToolUse")).exitCode !== 0) {
      results.push({
        command,
        touchesProtected,
        denied: true,
        repaired: false,
        leftChanged: false,
      });
      continue;
    }
    sh(`(${command}\n) >/dev/null 2>&1 || true`, root);
    const repaired = (await send("PostToolUse")).stdout !== "";
    results.push({
      command,
      touchesProtected,
      denied: false,
      repaired,
      leftChanged: sh(FINGERPRINT, root) !== pristine,
    });
    rmSync(`${scratch}/work`, { recursive: true });
    sh("cp -a pristine work; git -C work/repo update-index -q --refresh");
  }
  return results;
}
