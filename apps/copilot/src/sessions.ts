import { existsSync, readdirSync, statSync } from "node:fs";
import { type Env, readNewLines } from "@pawl/guard";
import { sessionsFolder } from "./settings.js";

/** The parts of a transcript's line that matter here. */
interface Line {
  readonly type?: string;
  readonly timestamp?: string;
  readonly agentId?: string;
  readonly data?: {
    readonly result?: { readonly content?: string };
    readonly kind?: { readonly type?: string; readonly shellId?: string };
  };
}

// The client ends a shell's result with a note on its state, after all that the command printed.
const RUNNING =
  /^<command (?:started in (?:detached )?background with shellId: (.+)>|with shellId: (.+?) (?:is still running|.*moved to background))/;
const ENDED = /^<(?:.*?shellId: (.+) completed|command with id: (.+) stopped)/;
const OF_TASKS = /^\{"type":"(?:subagent\.|session\.resume|system\.notif|tool\.execution_comp)/;
const WAIT_MS = 25;
const MAX_WAITS = 200;

/** The client's record of a session, its subagents included. */
export function transcriptOf(session: string, env: Env): string {
  return `${sessionsFolder(env)}/${session}/events.jsonl`;
}

/**
 * The session that a subagent works for. If its parent is a subagent too, no payload names the
 * session, so it is the one that the client has locked and last wrote to.
 */
export function mainSession(parent: string, env: Env): string {
  const folder = sessionsFolder(env);
  if (existsSync(transcriptOf(parent, env)) || !existsSync(folder)) return parent;
  const written = (session: string): number =>
    statSync(transcriptOf(session, env), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const [latest = parent] = readdirSync(folder)
    .filter((session) => existsSync(`${folder}/${session}/inuse.${process.ppid}.lock`))
    .sort((a, b) => written(b) - written(a));
  return latest;
}

/** The id of the shell that a result of `bash` says is still running. */
export function shellLeftRunning(result: string): string | undefined {
  return shellIn(result, RUNNING);
}

/**
 * The shells and subagents that a session's transcript shows to be at work.
 *
 * @param at The time of the event, in milliseconds. The client saves its transcript a moment late.
 */
export function runningTasks(transcript: string, at: number): string[] {
  const running = new Set<string | undefined>();
  let last = "";
  const take = (text: string): void => {
    last = text;
    const { type, agentId, data: { result, kind } = {} } = parseLine(text, OF_TASKS);
    if (type === "session.resume") running.clear();
    if (type === "subagent.started") running.add(agentId);
    if (type === "subagent.completed" || type === "subagent.failed") running.delete(agentId);
    if (kind?.type?.endsWith("_completed")) running.delete(kind.shellId);
    running.add(shellIn(`${result?.content}`, RUNNING));
    running.delete(shellIn(`${result?.content}`, ENDED));
  };
  const isBehind = (): boolean => Date.parse(`${parseLine(last).timestamp}`) < at;

  let offset = readNewLines(transcript, 0, take);
  for (let tries = 0; tries < MAX_WAITS && isBehind(); tries += 1) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    offset = readNewLines(transcript, offset, take);
  }
  return [...running].filter((task) => task !== undefined);
}

function shellIn(result: string, state: RegExp): string | undefined {
  const note = result.slice(result.lastIndexOf("\n<") + 1).slice(0, 300);
  return state.exec(note)?.slice(1).find(Boolean);
}

function parseLine(text: string, wanted?: RegExp): Line {
  try {
    return wanted?.test(text) === false ? {} : Object(JSON.parse(text));
  } catch {
    // The client is still writing it.
    return {};
  }
}
