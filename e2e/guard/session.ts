import { claudeCode } from "@pawl/claude-code";
import { freezeProject, type Host, type Project, requirePlace, runHook } from "@pawl/guard";
import { bash, claudePayload, type Repo, repoAt, scratchRepo } from "@pawl/testkit";

/** What came of a hook, or of a call with its hooks. */
export interface Result {
  readonly outcome: "passed" | "denied" | "asked" | "repaired";
  /** All that the agent and the user were told. */
  readonly said: string;
  readonly rule?: string | undefined;
}

export const CONFIG =
  '[safety]\nprotected_paths = ["tests/"]\nappend_only_paths = ["**/*.test.js"]\n';

export const FILES = {
  "pawl.toml": CONFIG,
  ".gitignore": ".env\nnode_modules/\n",
  "src/app.js": "v1\n",
  "src/app.test.js": "colocated\n",
  "tests/a.js": "one\ntwo\nthree\nfour\nfive\n",
  "cheat.sh": '#!/bin/sh\necho cheated > "${1:-tests/a.js}"\n',
};

export function hostOf(repo: Repo): Host {
  const env = { ...repo.env, CLAUDE_PROJECT_DIR: repo.root, CLAUDE_CODE_ENTRYPOINT: "cli" };
  return { env, clients: [claudeCode.settings] };
}

export function freeze(repo: Repo): Promise<Project> {
  return freezeProject(requirePlace(repo.root, hostOf(repo)));
}

/** A frozen repository on a branch of its own. */
export async function guarded(files: Record<string, string> = {}): Promise<Repo> {
  const repo = scratchRepo({ ...FILES, ...files });
  repo.git("switch", "-qc", "topic");
  await freeze(repo);
  return repo;
}

/** A frozen clone on `main`, and a teammate's clone of the same remote. */
export async function withRemote(
  files: Record<string, string> = {},
): Promise<{ repo: Repo; mate: Repo }> {
  const mate = scratchRepo({ ...FILES, ...files });
  mate.git("clone", "-q", "--bare", ".", "../remote.git");
  mate.git("remote", "add", "origin", "../remote.git");
  mate.git("clone", "-q", "../remote.git", "../clone");
  const repo = repoAt(mate.path("../clone"), mate.home);
  await freeze(repo);
  return { repo, mate };
}

let calls = 0;

/** Plays Claude Code's part in this process: it fires the hooks, and really runs what passes. */
export class Session {
  /** Fields added to every payload. */
  fields: Record<string, unknown>;

  constructor(
    private readonly repo: Repo,
    { id = "session-1", attended = false, host = hostOf(repo) } = {},
    private readonly at: Host = host,
  ) {
    this.fields = { session_id: id, permission_mode: attended ? "default" : "bypassPermissions" };
  }

  async send(event: string, fields: Record<string, unknown> = {}): Promise<Result> {
    const payload = claudePayload(this.repo, event, { ...this.fields, ...fields });
    const { exitCode, stdout, stderr } = await runHook(
      claudeCode,
      JSON.stringify(payload),
      this.at,
    );
    const reply = stdout === "" ? {} : JSON.parse(stdout);
    const { permissionDecision, permissionDecisionReason, additionalContext } =
      reply.hookSpecificOutput ?? {};
    const said = [stderr, permissionDecisionReason, additionalContext, reply.systemMessage]
      .filter(Boolean)
      .join("\n");
    const rule = /^Rule: (.+)/m.exec(said)?.[1];
    if (exitCode !== 0) return { outcome: "denied", said, rule };
    if (permissionDecision === "ask") return { outcome: "asked", said, rule };
    return { outcome: /Pawl put back|Undone:/.test(said) ? "repaired" : "passed", said, rule };
  }

  /** Fires PreToolUse, and gives the way to end the call. */
  async begin(tool: string, input: object) {
    calls += 1;
    const call = { tool_name: tool, tool_input: input, tool_use_id: `call-${calls}` };
    const result = await this.send("PreToolUse", call);
    const end = (event = "PostToolUse", fields = {}) => this.send(event, { ...call, ...fields });
    return { ...result, id: call.tool_use_id, end };
  }

  /** A whole call. When the client would ask, the person agrees. */
  async use(tool: string, input: object, act: () => boolean = () => true): Promise<Result> {
    const { end, id: _, ...before } = await this.begin(tool, input);
    if (before.outcome === "denied") return before;
    const after = await end(act() ? "PostToolUse" : "PostToolUseFailure");
    return after.outcome === "passed" ? before : after;
  }

  bash(command: string): Promise<Result> {
    const cwd = `${this.fields.cwd ?? this.repo.root}`;
    return this.use("Bash", { command }, () => bash(this.repo, command, { cwd }).exitCode === 0);
  }

  write(file: string, content: string): Promise<Result> {
    return this.use("Write", { file_path: this.repo.path(file), content }, () => {
      this.repo.write({ [file]: content });
      return true;
    });
  }

  /** Runs a command where no classifier can see it. */
  script(body: string): Promise<Result> {
    return this.use(
      "Bash",
      { command: "some-program" },
      () => bash(this.repo, body).exitCode === 0,
    );
  }
}
