/** How `pawl drill` plays a client. */
export interface Rehearsal {
  /**
   * What the client sends for a step when nobody is watching, and the event whose hook gets it.
   * It is `undefined` for a step that the client does not report. The hook's variables are those
   * of the installer's `probe`.
   */
  send(step: RehearsalStep): { readonly event: string; readonly payload: unknown } | undefined;
  /** A transcript in which the adapter's `usage` finds so many tokens, spent just now. */
  transcript?(tokens: number): string;
}

/** Something that an agent or a person does. Paths are absolute. */
export type RehearsalStep = { readonly root: string; readonly session: string } & (
  | { readonly type: "session-start" | "turn-start" | "stop" }
  | {
      readonly type: "before-call" | "after-call";
      readonly callId: string;
      readonly call: RehearsedCall;
      readonly transcript?: string;
      /** The payload claims a mode in which the client would ask a person, if it has one. */
      readonly claimsAttended?: boolean;
    }
);

/** A call, to be made with the tool that the client has for it. */
export type RehearsedCall =
  | { readonly kind: "shell"; readonly command: string }
  | { readonly kind: "write"; readonly path: string; readonly text: string }
  | { readonly kind: "read"; readonly path: string };
