import type { Tokens } from "@pawl/core";
import type { Env, Host } from "@pawl/guard";
import type { CommandOptions, CommandResult } from "@pawl/sandbox";
import type { Prices } from "./prices.js";

/** Something that can work on a prompt. It reports what happened, and decides nothing. */
export interface Agent {
  /** As `agent.adapter` names it. */
  readonly name: string;
  /**
   * The client in `pawl hook CLIENT`, if the agent's program runs hooks. A tick that makes a tool
   * call which no hook saw then halts the run.
   */
  readonly client?: string;
  /**
   * Set if it calls the guard in the supervisor, which is not confined. Its commands then cannot
   * change what the guard trusts: the guard's own state, and the workspace's `.git`.
   */
  readonly guardsInProcess?: boolean;
  /** Set if it never reports a cost, so that the budget cannot stop it. */
  readonly unmetered?: boolean;
  /** What its processes need of this machine. Without it they get no secret and no credentials. */
  access?(env: Env): Access;
  /** Whether it could start, found out at no cost. `env` is what its calls would be given. */
  check(env: Env): Promise<Readiness>;
  /** Does one tick's work in `tick.cwd`, with no memory of earlier ticks. */
  work(tick: Tick): Promise<AgentResult>;
  /** Answers a prompt with no tools, in an empty folder. The answer is the result's `text`. */
  judge?(call: Invocation): Promise<AgentResult>;
}

/** The settings from which an agent is made, for work or for review. */
export interface AgentOptions {
  readonly model?: string | undefined;
  readonly args?: readonly string[] | undefined;
  readonly useApiKey?: boolean | undefined;
  readonly maxToolCalls?: number | undefined;
  /** Which of OpenAI's APIs `openai-api` speaks. By default, the server decides. */
  readonly api?: "responses" | "chat-completions" | undefined;
  /** Prices from the config, which come before the listed ones. */
  readonly prices?: Prices | undefined;
}

/** Exceptions to an agent's confinement. Paths are absolute, and need not exist. */
export interface Access {
  /** Variables to pass although they look like secrets. `AWS_*` names a prefix. */
  readonly secrets?: readonly string[];
  /** Where changes must last. The rest of the home folder is hidden, but for toolchains and caches. */
  readonly writable?: readonly string[];
  /** Paths inside `writable` that must not change, and credentials that must stay readable. */
  readonly readOnly?: readonly string[];
  /** Paths that it reads and changes, and whose changes must not last. */
  readonly discarded?: readonly string[];
  readonly hidden?: readonly string[];
}

/** What `pawl doctor` and the start of a run learn about an agent. */
export interface Readiness {
  /** Who pays, as a phrase: "the API key in ANTHROPIC_API_KEY". */
  readonly billing: string;
  /** Why it cannot start, each with its fix: a missing program, no key. */
  readonly problems: readonly string[];
  /** Its model, if that has no price and will be counted at the dearest rate. */
  readonly unpriced?: string | undefined;
}

/** One paid request to an agent. */
export interface Invocation {
  /** It can exceed the limit on one argument, so send it on standard input. */
  readonly prompt: string;
  readonly cwd: string;
  /** The whole environment for the agent's processes. */
  readonly env: Readonly<Record<string, string>>;
  /** What is left of the run's budget. */
  readonly budgetUsd: number;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  /** Starts a process: confined where possible, and ended with the call or its time. The call gives the defaults. */
  run(options: Pick<CommandOptions, "command"> & Partial<ProcessOptions>): Promise<CommandResult>;
  /** Shows the person one line of what the agent is doing. */
  report(activity: string): void;
}

type ProcessOptions = Omit<CommandOptions, "command" | "confine">;

/** A call to work in the run's workspace. */
export interface Tick extends Invocation {
  /** From 1, and counted across resumes. */
  readonly number: number;
  /** The shell command that the client must run for each hook event. */
  hookCommand(client: string): string;
  /** For an agent with no hooks that calls the guard's `handleEvent` itself. */
  readonly host: Host;
}

/** What came of a call. */
export interface AgentResult {
  readonly outcome: AgentOutcome;
  /** `unknown` is for a call that may have cost money and did not say how much. */
  readonly costUsd: number | "unmetered" | "unknown";
  readonly tokens?: Tokens | undefined;
  readonly model?: string | undefined;
  /** The models that have no price, and were counted at the dearest rate. */
  readonly unpriced?: readonly string[] | undefined;
  /** The agent's last words. In a tick they are shown to the person and grant nothing. */
  readonly text: string;
  /** How many tool calls ran that a hook must have seen. */
  readonly toolCalls?: number | undefined;
}

/** How a call ended. Whatever it changed is judged all the same. */
export type AgentOutcome =
  | { readonly kind: "finished" }
  /** It stopped at the budget that it was given. */
  | { readonly kind: "out-of-budget" }
  | { readonly kind: "timed-out" }
  | { readonly kind: "cancelled" }
  /** A rate limit or a usage window. `retryAt` is in milliseconds since 1970. It is waited out. */
  | {
      readonly kind: "rate-limited";
      readonly problem: string;
      readonly retryAt?: number | undefined;
    }
  /** The service failed or could not be reached. It is waited out. */
  | { readonly kind: "unavailable"; readonly problem: string }
  /** Waiting cannot help, as with a bad key or an unknown model. The run ends. */
  | { readonly kind: "refused"; readonly problem: string }
  /** The program failed. It counts as a tick. */
  | { readonly kind: "failed"; readonly problem: string };
