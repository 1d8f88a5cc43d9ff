import type { Host } from "../host.js";
import type { Project } from "../project/project.js";

/** A host, with the parts that it adds to the guard. */
export interface ExtendedHost extends Host {
  /** Loaded only at the start and end of a turn, never for a tool call. */
  readonly extensions?: (() => Promise<readonly Extension[]>) | undefined;
}

/**
 * A part that has a say at the start and end of an agent's turn, such as the ledger.
 * Its module is loaded for every prompt, so it should import anything heavy on demand.
 */
export interface Extension {
  /** Text for the agent to read as its session starts. */
  sessionStart?(turn: Turn): Promise<string | undefined>;

  /** Whether the agent may stop. The guard counts refusals, so no check can trap an agent. */
  stop?(turn: EndingTurn): Promise<StopCheck>;
  /** The agent has been let go, and how its work stands is in the journal. Errors are ignored. */
  stopped?(turn: Turn): Promise<void>;
}

/** Whose turn it is, and where. */
export interface Turn {
  readonly project: Project;
  readonly session: string;
}

/** A turn that the agent wants to end. */
export interface EndingTurn extends Turn {
  readonly attended: boolean;
  /** Whether a `hold` would be honoured. If not, this is the last that is heard of the turn. */
  readonly mayHold: boolean;
  /** Whether the agent has a background task running, and may only be waiting for it. */
  readonly waits: boolean;
  readonly words?: string | undefined;
}

/** An extension's answer at Stop. One that throws counts as `unfinished`. */
export type StopCheck =
  /** Nothing is owed. The user is shown `notice`. */
  | { readonly kind: "clear"; readonly notice?: string }
  /** The agent must go on, and is shown `message`. The user is told `summary` if it never does. */
  | { readonly kind: "hold"; readonly message: string; readonly summary: string }
  /** The agent may stop, but the work is not done or could not be checked. It may lack only a `request`'s approval. */
  | {
      readonly kind: "unfinished";
      readonly summary: string;
      readonly request?: string | undefined;
    };
