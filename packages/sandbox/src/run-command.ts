import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { boundedText } from "./bounded-text.js";
import type { Confinement, Launch, Sandbox } from "./confinement.js";
import { type Group, startGroup } from "./process-group.js";

/** What to run, and within which limits. */
export interface CommandOptions {
  /** A line for `sh -c`, or a program and its arguments. */
  readonly command: string | readonly string[];
  readonly cwd: string;
  /** The whole environment: nothing is inherited. See `withoutSecrets`. */
  readonly env: Readonly<Record<string, string>>;
  readonly timeoutMs: number;
  /** Standard input. Without it, input is empty. */
  readonly input?: string | Readable;
  /** How many characters of output to keep, from its start and its end. The default is 64,000. */
  readonly maxOutput?: number;
  /** Sees all output as it comes, also what is not kept. */
  readonly onOutput?: (text: string, stream: "stdout" | "stderr") => void;
  readonly signal?: AbortSignal;
  readonly confine?: { readonly sandbox: Sandbox; readonly to: Confinement };
}

/** How a command ended. A sandbox reports a signal as exit code 128 + n. */
export type Ending =
  | { readonly kind: "exited"; readonly code: number }
  | { readonly kind: "signalled"; readonly signal: string }
  | { readonly kind: "timed-out"; readonly afterMs: number }
  | { readonly kind: "cancelled" };

/** A finished command. */
export interface CommandResult {
  readonly ending: Ending;
  /** Whether it exited with 0. */
  readonly ok: boolean;
  /** Standard output and standard error, in order of arrival. */
  readonly output: string;
  readonly durationMs: number;
}

// A process that left the group may hold the pipes open for ever.
const DRAIN_MS = 2_000;
// A longer delay overflows the timer, which then fires at once.
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs a command in a process group of its own. The whole group ends when the command does, when
 * time is up, and when this process dies, even by `kill -9`.
 */
export async function runCommand(options: CommandOptions): Promise<CommandResult> {
  const { command, cwd, env, confine } = options;
  const argv = typeof command === "string" ? ["/bin/sh", "-c", command] : command;
  const wrapped = await confine?.sandbox.wrap({ argv, cwd, env }, confine.to);
  try {
    const result = await supervise({ argv: wrapped?.argv ?? argv, cwd, env }, options);
    // Other programs' sockets and folders come and go. A stream cannot be read again.
    const mayRetry = !result.ok && typeof options.input !== "object";
    if (!mayRetry || !wrapped?.isOutdated?.(result.output)) return result;
  } finally {
    await wrapped?.release();
  }
  return runCommand(options);
}

/** Words an ending so that it can follow the command's name: "timed out after 600 s". */
export function describeEnding(ending: Ending): string {
  if (ending.kind === "exited") return `exited with code ${ending.code}`;
  if (ending.kind === "signalled") return `was killed by ${ending.signal}`;
  if (ending.kind === "timed-out") return `timed out after ${ending.afterMs / 1000} s`;
  return "was cancelled";
}

/** Whether a command ran to an exit code of its own. The shell gives 126 or 127 for one that it cannot start. */
export function hasRun(ending: Ending): boolean {
  return ending.kind === "exited" && ending.code !== 126 && ending.code !== 127;
}

async function supervise(launch: Launch, options: CommandOptions): Promise<CommandResult> {
  const started = performance.now();
  const kept = boundedText(options.maxOutput ?? 64_000);
  const group = await startGroup(launch);
  for (const name of ["stdout", "stderr"] as const) {
    group[name].setEncoding("utf8").on("data", (text: string) => {
      kept.add(text);
      options.onOutput?.(text, name);
    });
  }
  if (typeof options.input === "object") options.input.pipe(group.stdin);
  else group.stdin.end(options.input ?? "");

  const ending = await firstEnding(group, options);
  await (ending.kind === "timed-out" || ending.kind === "cancelled" ? group.stop() : group.sweep());
  const durationMs = Math.round(performance.now() - started);
  await Promise.race([group.closed, delay(DRAIN_MS, undefined, { ref: false })]);
  group.stdout.destroy();
  group.stderr.destroy();
  const ok = ending.kind === "exited" && ending.code === 0;
  return { ending, ok, output: kept.text(), durationMs };
}

function firstEnding(group: Group, { timeoutMs, signal }: CommandOptions): Promise<Ending> {
  return new Promise((resolve) => {
    const end = (ending: Ending): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      resolve(ending);
    };
    const cancel = (): void => end({ kind: "cancelled" });
    const expire = (): void => end({ kind: "timed-out", afterMs: timeoutMs });
    const timer = setTimeout(expire, Math.min(timeoutMs, MAX_TIMER_MS));
    signal?.addEventListener("abort", cancel);
    if (signal?.aborted) cancel();
    void group.exited.then((how) => {
      end(
        typeof how === "number"
          ? { kind: "exited", code: how }
          : { kind: "signalled", signal: how },
      );
    });
  });
}
