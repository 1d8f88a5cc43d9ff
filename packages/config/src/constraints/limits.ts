import { type Form, just, type Reading, readForms } from "./reading.js";

const LIMITS: readonly Form[] = [
  [
    /^(?:max(?:imum)?\.?(?: of)?|at most|no more than|escalate after) ([1-9]\d*) (?:failed )?(?:fix )?(?:attempts|fixes|tries)(?: per (?:item|issue|task))?(?:[;,] (?:then )?escalate(?: after)?)?$/i,
    (limit) => just({ kind: "attempts", limit: Number(limit) }),
  ],
  [
    /^(?:max(?:imum)?\.?(?: of)?|at most|no more than) ([1-9]\d*) (?:changed )?files(?: changed)?(?: per (?:run|change|commit|fix|pr))?$/i,
    (limit) => just({ kind: "files", limit: Number(limit) }),
  ],
  [
    /^(?:if|when) (?:token )?spend (?:hits|reaches) ([1-9]\d?) ?% of (?:the )?daily (?:cap|budget), switch to report-only(?: mode)?$/i,
    (limit) => just({ kind: "report-only", limit: Number(limit) }),
  ],
  [
    /^(?:if|when) `?loop-pause-all`? is (?:active|set|present), (?:exit|stop)(?: immediately)?$/i,
    () => just({ kind: "pause" }),
  ],
];

/** Reads a sentence that sets a limit, such as "Max 10 files per run". */
export function readLimit(sentence: string): Reading | undefined {
  return readForms(LIMITS, sentence);
}
