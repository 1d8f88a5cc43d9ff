import type { ToolCall } from "@pawl/core";

/** Something that a client tells the guard, in words that no client owns. */
export type GuardEvent = EventSource &
  (
    | BeforeCall
    | AfterCall
    /** The client has finished with these calls, whether or not they ran. */
    | { readonly type: "calls-ended"; readonly callIds: readonly string[] }
    /** The background task that this call started has ended. */
    | { readonly type: "task-ended"; readonly callId: string }
    | { readonly type: "session-start"; readonly continues?: boolean }
    | { readonly type: "session-end" }
    /** The subagent that `agent` names is about to begin. */
    | { readonly type: "subagent-start" }
    /** A person has sent a prompt. */
    | { readonly type: "turn-start" }
    /** The turn was cut short, as by an API error. Nothing can hold the agent. */
    | { readonly type: "turn-failed"; readonly problem: string }
    /** A client with no transcript has spent these tokens since it last said so. */
    | { readonly type: "tokens"; readonly tokens: number; readonly attended: boolean }
    | Stop
    | SettingsChange
  );

/** Where an event comes from. */
export interface EventSource {
  readonly session: string;
  /** Set for a subagent, which shares its parent's session. */
  readonly agent?: string | undefined;
  /** The folder that the client was started in. The agent cannot move it. */
  readonly projectDir: string;
  /** The folder that the agent is in now. */
  readonly cwd: string;
  /** The adapter's name, which picks the reader for `transcript`. */
  readonly client?: string | undefined;
  /** The client's own record of the conversation, which holds its token usage. */
  readonly transcript?: string | undefined;
  /** Sent by a spare hook, such as a plugin's, which answers only where no other hook does. */
  readonly standby?: boolean | undefined;
  /**
   * Where the hook is registered, for a client that shows an event to each of its hooks in turn.
   * Of Pawl's hooks, whichever comes first then answers it, `standby` or not.
   */
  readonly hook?: string | undefined;
}

/** A call is about to run. */
export interface BeforeCall {
  readonly type: "before-call";
  readonly callId: string;
  readonly call: ToolCall;
  /** Whether the client would put a question to a person. */
  readonly attended: boolean;
  /** The client has no way to ask, even where the config says that a person is there. */
  readonly cannotAsk?: boolean;
  /** The agent does not read the answer to a call that passes, so news waits for the call's end. */
  readonly cannotTell?: boolean;
  /** The client will not say when this call ends, so it ends at the agent's next event. */
  readonly unannounced?: boolean;
  /** The client has shown this call before, in another form, under the same `callId`. */
  readonly repeated?: boolean;
  /** It starts a subagent whose events will name no `agent`, so the answer carries `forSubagent`. */
  readonly briefsSubagent?: boolean;
}

/** A call has run, well or badly. */
export interface AfterCall {
  readonly type: "after-call";
  readonly callId: string;
  /** The background task that the call left running. */
  readonly task?: string | undefined;
  /** As for the call's beginning. Background tasks are looked after now instead. */
  readonly cannotTell?: boolean;
}

/** An agent or subagent wants to end its turn. */
export interface Stop {
  readonly type: "stop";
  readonly attended: boolean;
  readonly runningTasks: readonly string[];
  /** The client ends the turn whatever it is told, so work that would be held is unfinished. */
  readonly cannotHold?: boolean;
  /** Subagents are still at work, so the client will ask again when they are done. */
  readonly waitsForAgents?: boolean;
  /** The agent's last message. It is shown to a person, and decides nothing. */
  readonly words?: string | undefined;
}

/** The client has seen one of its settings files change, and asks whether to apply it. */
export interface SettingsChange {
  readonly type: "settings-change";
  readonly path: string;
  /** How the settings now on disk would stop the guard, if they would. */
  readonly disarms?: string | undefined;
}

/** The guard's answer to an event. `message` is for the agent, `notice` for the user. */
export type Outcome =
  | {
      readonly kind: "pass";
      readonly message?: string;
      readonly notice?: string;
      /** To be added to the prompt of the subagent that the call starts. */
      readonly forSubagent?: string;
      /** Set at a stop that is let through although the work is not done. */
      readonly unfinished?: boolean;
    }
  /** The client should put `message` to the person, and run the call only if they agree. */
  | { readonly kind: "ask"; readonly message: string }
  /** The call must not run, or the settings must not apply. */
  | { readonly kind: "deny"; readonly message: string }
  /** Files were put back after a call, or a push by one of its programs was refused or noticed. */
  | { readonly kind: "repaired"; readonly message: string; readonly notice: string }
  /** The agent may not stop yet. */
  | { readonly kind: "hold"; readonly message: string };

/** The session in which `pawl doctor` tries a hook. It is no agent's work. */
export const PROBE_SESSION = "pawl-doctor";

/** An outcome with more for the user to read, ahead of its own notice. Only some kinds have one. */
export function withNotices(outcome: Outcome, notices: readonly string[]): Outcome {
  if (notices.length === 0 || (outcome.kind !== "pass" && outcome.kind !== "repaired"))
    return outcome;
  return { ...outcome, notice: [...notices, outcome.notice].filter(Boolean).join("\n") };
}

/** An outcome with more for the agent to read, ahead of its own message. */
export function withMessage(outcome: Outcome, message: string): Outcome {
  return { ...outcome, message: [message, outcome.message].filter(Boolean).join("\n\n") };
}
