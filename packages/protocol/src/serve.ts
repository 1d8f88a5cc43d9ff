import { addAbortSignal, type Readable, type Writable } from "node:stream";
import { finished } from "node:stream/promises";
import type { ExtendedHost } from "@pawl/guard";
import { clientProcess } from "@pawl/state";
import { answerValid, type Site } from "./answer.js";
import { answerApart } from "./answer-apart.js";
import { readLines } from "./lines.js";
import { readRequest } from "./read-request.js";
import type { Request } from "./requests.js";
import type { Answer } from "./schema.js";
import { keyOf, Sessions } from "./sessions.js";

/** A harness's two streams, and where its requests are answered. */
export interface ServeOptions extends Site {
  readonly input: Readable;
  readonly output: Writable;
  /**
   * A program that answers one request, such as `pawl serve --once`, to run for each `stop`.
   * Without it, other sessions wait while this process copies the project for the gates.
   */
  readonly stopCommand?: readonly string[] | undefined;
  /** Gives the host for each request, if that may change while this process lives. */
  readonly currentHost?: (() => Promise<ExtendedHost>) | undefined;
  /** Ends the serving as the end of `input` does, but does not wait for `stopCommand`. */
  readonly signal?: AbortSignal | undefined;
}

/**
 * Answers each line of `input` with a line of `output`, until `input` ends. The requests of one
 * session are answered in order, and sessions do not wait for each other.
 */
export async function serve(options: ServeOptions): Promise<void> {
  const { input, output, stopCommand, signal } = options;
  const known = new Set<string>();
  const sessions = new Sessions();
  const queues = new Map<string, Promise<void>>();
  // The harness is found now, while it is sure to be there.
  clientProcess(options.host);

  const send = (answer: Answer): void => void output.write(`${JSON.stringify(answer)}\n`);
  const answerHere = async (request: Request): Promise<Answer> => {
    const host = (await options.currentHost?.()) ?? options.host;
    return answerValid(request, { cwd: options.cwd, host }, known);
  };
  const respond = async (request: Request): Promise<void> => {
    const answer =
      sessions.refuse(request) ??
      (request.method === "stop" && stopCommand !== undefined
        ? await answerApart(request, stopCommand, options)
        : await answerHere(request));
    sessions.note(request, answer);
    send(answer);
  };

  output.on("error", () => input.destroy());
  readLines(signal ? addAbortSignal(signal, input) : input, (line) => {
    const request = readRequest(line);
    if ("outcome" in request) return send(request);
    const key = keyOf(request);
    const last: Promise<void> = Promise.resolve(queues.get(key)).then(async () => {
      await respond(request);
      if (queues.get(key) === last) queues.delete(key);
    });
    queues.set(key, last);
  });
  // However the input ends, the harness has gone.
  await finished(input, { writable: false }).catch(() => undefined);
  await Promise.all(queues.values());
  for (const request of sessions.closing()) await answerHere(request);
}
