/** The statuses of an item that is still owed. */
const UNFINISHED = ["open", "in_progress", "blocked"] as const;

/** Every status. `done` and `cancelled` only arrive with rows imported from loop-pilot. */
export const STATUSES = [...UNFINISHED, "shipped", "killed", "done", "cancelled"] as const;

export type Status = (typeof STATUSES)[number];

/** One piece of owed work. Times are milliseconds since the epoch. */
export interface Todo {
  readonly id: string;
  /** Untrusted text: render it with `inert`. */
  readonly title: string;
  /** The rest of the task. It is untrusted too. */
  readonly body: string | null;
  /** The forge's issue that it was made from. Anyone may then have written its title and body. */
  readonly issue: number | null;
  /** The item on whose work it builds. */
  readonly after: string | null;
  /** A command that fails before its work and must pass after. */
  readonly gate: string | null;
  /** With `waived`, the queue ships any change that breaks nothing. */
  readonly proof: "required" | "waived";
  /** The repository whose queue works it, where the ledger may serve several. */
  readonly repository: string | null;
  readonly status: Status;
  readonly owner: string;
  /** The session that holds it in progress. Null holds every session of its owner. */
  readonly session: string | null;
  readonly stage: string | null;
  readonly stageEnteredAt: number;
  readonly dueAt: number;
  /** A due date that came from the stage's TTL is reset by the next stage; a set one is kept. */
  readonly dueFrom: "stage" | "set";
  readonly nextStep: string | null;
  /** `kill`, `extend-<N>d` or `transfer-to-<owner>`. */
  readonly defaultAction: string;
  readonly blockedAt: number | null;
  readonly remindAt: number | null;
  /** When the default action fires. */
  readonly expiresAt: number | null;
  readonly snoozes: number;
  readonly extensions: number;
  readonly transfers: number;
  readonly lastUpdate: string | null;
  /** `receipt:<id>`, `commit:<hash>` or a URL. */
  readonly evidence: string | null;
  readonly source: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly completedAt: number | null;
  /** How many events it has. */
  readonly revision: number;
}

/** Who made a move. Only a person can give an item more time than the rules allow. */
export interface Actor {
  readonly kind: "agent" | "person" | "pawl";
  readonly name: string;
  readonly session?: string | undefined;
}

export const EVENT_KINDS = [
  "added",
  "started",
  "shipped",
  "blocked",
  "killed",
  "snoozed",
  "snooze-refused",
  "updated",
  "transferred",
  "escalated",
  "reminded",
  "extended",
  "imported",
  "queued",
  "released",
] as const;

export type EventKind = (typeof EVENT_KINDS)[number];

/** One transition, with the status and due date that it left. */
export interface TodoEvent {
  readonly todoId: string;
  readonly revision: number;
  readonly at: number;
  readonly kind: EventKind;
  readonly actorKind: Actor["kind"];
  readonly actor: string;
  readonly session: string | null;
  readonly status: Status;
  readonly dueAt: number;
  readonly note: string | null;
}

/** An item after a transition, and the event that records it. */
export interface Step {
  readonly kind: "moved";
  readonly todo: Todo;
  readonly event: TodoEvent;
}

/** A move that the rules do not allow. Nothing changed. */
export interface Refused {
  readonly kind: "refused";
  readonly todo: Todo;
  readonly because: string;
  /** Set where a caller can do something about it. `held`: another session has the item in progress. */
  readonly code?: "held";
}

export function isUnfinished(item: { readonly status: Status }): boolean {
  return (UNFINISHED as readonly Status[]).includes(item.status);
}

/** The id as people see and type it. */
export function shortId(item: { readonly id: string }): string {
  return item.id.slice(0, 8);
}
