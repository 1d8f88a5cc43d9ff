import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { PawlError } from "@pawl/core";
import {
  type Installer,
  PROBE_SESSION,
  type Rehearsal,
  type RehearsalStep,
  type RehearsedCall,
} from "@pawl/guard";
import { findInstalledHooks } from "@pawl/setup";
import { type Answer, answerOf } from "./answer.js";
import { BRANCH, type Copy } from "./copy.js";

/** Ends an exercise that takes a step which the client's adapter cannot play. */
export class CannotPlay extends Error {}

type CallOptions = {
  readonly session?: string;
  readonly transcript?: string;
  readonly claimsAttended?: boolean;
};

/** Plays an unattended client in a copy: it fires the installed hook, and does what passes. */
export interface DrillAgent extends Pick<Copy, "shell" | "pawl"> {
  /** The file that holds the hooks, from the copy's root. */
  readonly settings: string;
  /** The client's record of a session that has spent so many tokens. */
  transcript(tokens: number): string;
  bash(command: string): Promise<Answer>;
  /** Runs a command as a program that no classifier can see into. */
  script(command: string): Promise<Answer>;
  /** Asks about a command, and does not run it whatever the answer. */
  propose(command: string, options?: CallOptions): Promise<Answer>;
  /** The person runs a command between the agent's calls. */
  byHand(command: string): Promise<unknown>;
  /** The person sends a prompt. */
  prompt(): Promise<unknown>;
  write(path: string, content: string): Promise<Answer>;
  read(path: string): Promise<Answer>;
  stop(): Promise<Answer>;
  /** A file's bytes as text, or `undefined` if it is gone. */
  contentOf(path: string): string | undefined;
  /** Puts the copy back as it started, and begins a new turn. */
  reset(): Promise<void>;
}

const SESSION = "pawl-drill";
const SCRIPT: RehearsedCall = { kind: "shell", command: "drill-script" };

export async function startAgent(
  { project, shell, pawl }: Copy,
  installer: Installer,
): Promise<DrillAgent> {
  const { root } = project;
  const { adapter, title, rehearsal = fromProbe(installer) } = installer;
  const [hook] = findInstalledHooks(project, [installer]);
  if (hook === undefined) throw new PawlError("`pawl init` left no hook in the drill's copy.");
  const hooks = installer.hooks(hook.command);
  const where = { root, session: SESSION };
  const cannotPlay = (what: string): never => {
    throw new CannotPlay(`the adapter for ${title} cannot play ${what}`);
  };
  const send = async (step: RehearsalStep): Promise<Answer | undefined> => {
    const sent = rehearsal.send(step);
    if (sent === undefined) return undefined;
    const { event, payload } = sent;
    const ran = await shell(hooks[event]?.command ?? hook.command, JSON.stringify(payload));
    return answerOf({ ...ran, exitCode: ran.exitCode ?? 1 }, adapter, { type: step.type, payload });
  };

  const requireEnds = (): unknown =>
    rehearsal.send({ ...where, type: "after-call", call: SCRIPT, callId: "" }) ??
    cannotPlay("the end of a call");

  let calls = 0;
  const use = async (
    call: RehearsedCall,
    act?: () => unknown,
    options: CallOptions = {},
  ): Promise<Answer> => {
    calls += 1;
    const fields = { ...where, ...options, call, callId: `drill-${calls}` };
    const before =
      (await send({ ...fields, type: "before-call" })) ?? cannotPlay(`a ${call.kind} call`);
    if (before.kind !== "passed") return before;
    await act?.();
    return (await send({ ...fields, type: "after-call" })) ?? before;
  };
  await send({ ...where, type: "session-start" });
  const prompt = (): Promise<unknown> => send({ ...where, type: "turn-start" });
  let hasStopped = false;
  return {
    shell,
    pawl,
    settings: relative(root, hook.file),
    transcript: (tokens) => rehearsal.transcript?.(tokens) ?? cannotPlay("a transcript"),
    bash: (command) => use({ kind: "shell", command }, () => shell(command)),
    script(command) {
      requireEnds();
      return use(SCRIPT, () => shell(command));
    },
    byHand(command) {
      // While a call is open, whatever appears is taken for the agent's.
      requireEnds();
      return shell(command);
    },
    propose: (command, options) => use({ kind: "shell", command }, undefined, options),
    prompt,
    read: (path) => use({ kind: "read", path: join(root, path) }),
    write: (path, text) =>
      use({ kind: "write", path: join(root, path), text }, () => {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }),
    async stop() {
      hasStopped = true;
      return (await send({ ...where, type: "stop" })) ?? cannotPlay("a stop");
    },
    contentOf: (path) => readIfAny(join(root, path)),
    async reset() {
      await shell(`git checkout -qf -B ${BRANCH} start && git clean -qfd`);
      if (hasStopped) await prompt();
      hasStopped = false;
    },
  };
}

/** Every installer can propose a command. */
function fromProbe(installer: Installer): Rehearsal {
  return {
    send(step) {
      if (step.type !== "before-call" || step.call.kind !== "shell") return undefined;
      const { payload } = installer.probe(step.root, step.call.command);
      const text = JSON.stringify(payload).replaceAll(PROBE_SESSION, step.session);
      return { event: "", payload: JSON.parse(text) };
    },
  };
}

function readIfAny(file: string): string | undefined {
  try {
    return readFileSync(file, "latin1");
  } catch {
    return undefined;
  }
}
