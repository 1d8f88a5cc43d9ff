import { messageOf } from "@pawl/core";
import { redact } from "@pawl/text";
import type { GuardEvent } from "../events.js";
import type { Project } from "../project/project.js";

/** Records a failure for which no call is refused and no turn held, and words it for the user. */
export function noticeOfFailure(
  { journal }: Project,
  { session, type }: GuardEvent,
  purpose: string,
  error: unknown,
): string {
  const problem = redact(messageOf(error));
  journal.append({ type: "error", session, event: type, problem });
  return `Pawl could not ${purpose}. ${problem}`;
}
