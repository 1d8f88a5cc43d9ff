import type { Subject } from "@pawl/core";
import type { Suspect } from "@pawl/source";
import { hashText } from "../files/store.js";
import type { SuspectCode } from "./gaming/suspect-code.js";
import type { Amendment } from "./ratchet/amendment.js";

/** What only a person can decide about work that passes. One request asks for all of it. */
export interface Waiting {
  readonly amendment?: Amendment | undefined;
  readonly gaming?: SuspectCode | undefined;
}

/** The rule for source that games tests. */
export const GAMING_RULE = "test-gaming";

/** Whether anything waits for a person. */
export function isWaiting({ amendment, gaming }: Waiting): boolean {
  return amendment !== undefined || gaming !== undefined;
}

/** What a person's approval attaches to. */
export function subjectsOfWaiting({ amendment, gaming }: Waiting): Subject[] {
  return [
    ...(amendment ? [{ kind: "amend-tests", digest: amendment.digest } as const] : []),
    ...(gaming?.files ?? []).map((file) => ({ kind: "suspect-code", ...file }) as const),
  ];
}

/** Names all the content that waits, and no other. */
export function digestOfWaiting(waiting: Waiting): string | undefined {
  if (waiting.gaming === undefined) return waiting.amendment?.digest;
  return hashText(JSON.stringify(subjectsOfWaiting(waiting))).slice(0, 32);
}

/** The things that an agent is sent back for, once each. Rewording a suspect line makes no new one. */
export function topicsOfWaiting({ amendment, gaming }: Waiting): string[] {
  return [
    ...(amendment ? [...amendment.broken, ...amendment.dropped] : []),
    ...(gaming?.suspects ?? []).map(({ kind, path }) => `${kind} in ${path}`),
  ];
}

/** Where a suspect is, as editors take it. */
export function placeOfSuspect({ path, line }: Suspect): string {
  return `${path}:${line}`;
}
