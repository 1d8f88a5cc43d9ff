import { type ExtendedHost, handleForHarness } from "@pawl/guard";
import { isRunning } from "@pawl/state";
import { answerOf, errorAnswer } from "./answers.js";
import { eventOf } from "./events.js";
import { readRequest } from "./read-request.js";
import type { Request } from "./requests.js";
import type { Answer } from "./schema.js";

/** Where requests are answered. */
export interface Site {
  /** The folder that a request with no `root` is about. */
  readonly cwd: string;
  readonly host: ExtendedHost;
}

/** Answers the JSON text of one request. It never throws: what goes wrong is an `error` answer. */
export async function answerRequest(text: string, site: Site): Promise<Answer> {
  const request = readRequest(text);
  return "outcome" in request ? request : answerValid(request, site, new Set());
}

/**
 * Puts a request to the guard.
 *
 * @param known As for `handleForHarness`.
 */
export async function answerValid(
  request: Request,
  { cwd, host }: Site,
  known: Set<string>,
): Promise<Answer> {
  const { id, pid } = request;
  // The calls of a process that is gone would expire as they open.
  if (pid !== undefined && !isRunning({ pid })) {
    const message = `No process has the \`pid\` ${pid}. Give that of the harness, or leave it out.`;
    return errorAnswer(id, "invalid-request", message);
  }
  const own = pid === undefined ? host : { ...host, clientPid: pid };
  return answerOf(request, await handleForHarness(eventOf(request, cwd), own, known));
}
