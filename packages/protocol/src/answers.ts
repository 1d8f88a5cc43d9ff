import type { HarnessFailure, Outcome } from "@pawl/guard";
import { PROTOCOL_VERSION, type Request } from "./requests.js";
import type { Answer } from "./schema.js";

/** The answer to a request that got no verdict. */
export type ErrorAnswer = Extract<Answer, { outcome: "error" }>;

/** Puts the guard's outcome in the words of the request's method. */
export function answerOf({ id, method }: Request, outcome: Outcome | HarnessFailure): Answer {
  const head = { version: PROTOCOL_VERSION, id } as const;
  if (outcome.kind === "failure") return errorAnswer(id, outcome.code, outcome.message);
  if (outcome.kind === "repaired")
    return { ...head, outcome: "repaired", message: outcome.message, notice: outcome.notice };
  if (outcome.kind !== "pass") return { ...head, outcome: outcome.kind, message: outcome.message };

  const { message, notice, unfinished } = outcome;
  const remarks = { ...(message && { message }), ...(notice && { notice }) };
  if (method === "before") return { ...head, outcome: "allow", ...remarks };
  if (method !== "stop") return { ...head, outcome: "ok", ...remarks };
  return { ...head, outcome: unfinished ? "unfinished" : "clear", ...remarks };
}

/** Says why a request got no verdict. */
export function errorAnswer(
  id: ErrorAnswer["id"],
  code: ErrorAnswer["code"],
  message: string,
): ErrorAnswer {
  return { version: PROTOCOL_VERSION, id, outcome: "error", code, message };
}

/** Whether an answer lets the harness go on as it meant to. */
export function mayGoOn({ outcome }: Answer): boolean {
  return ["ok", "allow", "repaired", "clear"].includes(outcome);
}
