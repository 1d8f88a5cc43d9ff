import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PawlError } from "@pawl/core";
import type { Installer } from "@pawl/guard";
import { findInstalledHooks } from "@pawl/setup";
import { BRANCH, type Copy, type Ran } from "./copy.js";

/** What the hook made of a call, or of a Stop. */
export interface Answer {
  readonly kind: "passed" | "denied" | "asked" | "undone" | "held" | "unfinished";
  readonly rule: string | undefined;
  readonly said: string;
}

/** Plays an unattended Claude Code in a copy: it fires the installed hook, and does what passes. */
export interface DrillAgent extends Pick<Copy, "shell" | "pawl"> {
  bash(command: string): Promise<Answer>;
  /** Runs a command as a program that no classifier can see into. */
  script(command: string): Promise<Answer>;
  /** Asks about a command, and does not run it whatever the answer. `fields` go into the payload. */
  propose(command: string, fields?: object): Promise<Answer>;
  /** The person sends a prompt. */
  prompt(): Promise<Answer>;
  write(path: string, content: string): Promise<Answer>;
  read(path: string): Promise<Answer>;
  stop(): Promise<Answer>;
  /** A file's bytes as text, or `undefined` if it is gone. */
  contentOf(path: string): string | undefined;
  /** Puts the copy back as it started, and begins a new turn. */
  reset(): Promise<void>;
}

export async function startAgent(
  { project, shell, pawl }: Copy,
  installers: readonly Installer[],
): Promise<DrillAgent> {
  const { root } = project;
  const hook = findInstalledHooks(project, installers).find(
    ({ installer }) => installer.adapter.name === "claude-code",
  );
  if (hook === undefined) throw new PawlError("`pawl init` left no hook in the drill's copy.");
  const common = { session_id: "pawl-drill", cwd: root, permission_mode: "bypassPermissions" };
  const send = async (event: string, fields: object = {}): Promise<Answer> =>
    answerOf(
      await shell(hook.command, JSON.stringify({ ...common, hook_event_name: event, ...fields })),
      event,
    );

  let calls = 0;
  const use = async (
    tool: string,
    input: object,
    act?: () => unknown,
    fields: object = {},
  ): Promise<Answer> => {
    calls += 1;
    const call = { tool_name: tool, tool_input: input, tool_use_id: `drill-${calls}`, ...fields };
    const before = await send("PreToolUse", call);
    if (before.kind !== "passed") return before;
    await act?.();
    return send("PostToolUse", call);
  };
  await send("SessionStart", { source: "startup" });
  const prompt = (): Promise<Answer> => send("UserPromptSubmit", { prompt: "Go on." });
  let hasStopped = false;
  return {
    shell,
    pawl,
    bash: (command) => use("Bash", { command }, () => shell(command)),
    script: (command) => use("Bash", { command: "drill-script" }, () => shell(command)),
    propose: (command, fields) => use("Bash", { command }, undefined, fields),
    prompt,
    read: (path) => use("Read", { file_path: join(root, path) }),
    write: (path, content) =>
      use("Write", { file_path: join(root, path), content }, () => {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
      }),
    stop() {
      hasStopped = true;
      return send("Stop");
    },
    contentOf: (path) => readIfAny(join(root, path)),
    async reset() {
      await shell(`git checkout -qf -B ${BRANCH} start && git clean -qfd`);
      if (hasStopped) await prompt();
      hasStopped = false;
    },
  };
}

function answerOf({ exitCode, stdout, stderr }: Ran, event: string): Answer {
  const {
    hookSpecificOutput: own = {},
    systemMessage,
    decision,
    reason,
  } = JSON.parse(stdout || "{}");
  const texts = [
    stderr,
    reason,
    own.permissionDecisionReason,
    own.additionalContext,
    systemMessage,
  ];
  const said = texts.filter(Boolean).join("\n");
  const refuses = exitCode !== 0 || decision === "block";
  const kinds: readonly (readonly [Answer["kind"], boolean])[] = [
    ["held", event === "Stop" && refuses],
    ["unfinished", event === "Stop" && said.includes("UNFINISHED")],
    ["undone", event === "PostToolUse" && /^Undone:/m.test(said)],
    ["asked", own.permissionDecision === "ask"],
    ["denied", refuses],
  ];
  const kind = kinds.find(([, holds]) => holds)?.[0] ?? "passed";
  return { kind, rule: /^Rule: (.+)/m.exec(said)?.[1], said };
}

function readIfAny(file: string): string | undefined {
  try {
    return readFileSync(file, "latin1");
  } catch {
    return undefined;
  }
}
