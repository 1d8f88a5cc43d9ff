import { execFile } from "node:child_process";
import { clientProcess } from "@pawl/state";
import { plain, redact } from "@pawl/text";
import type { Site } from "./answer.js";
import { errorAnswer } from "./answers.js";
import type { Request } from "./requests.js";
import type { Answer } from "./schema.js";

/** Has a process of its own answer a request, on behalf of the same harness. */
export function answerApart(
  request: Request,
  [program = "", ...args]: readonly string[],
  { cwd, host, signal }: Site & { readonly signal?: AbortSignal | undefined },
): Promise<Answer> {
  const client = clientProcess(host);
  const pid = request.pid ?? (client.isGuess ? undefined : client.pid);
  return new Promise((resolve) => {
    const options = { cwd, env: host.env, signal, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      try {
        resolve(JSON.parse(stdout));
      } catch {
        const cause = plain(redact(`${error?.signal ?? (stderr || error?.message)}`), {
          maxLength: 1000,
        });
        const message = `The work was not checked, as the process that checks it gave no answer (${cause}). Send the request again.`;
        resolve(errorAnswer(request.id, "guard-error", message));
      }
    });
    // If it has gone already, that is reported above.
    child.stdin?.on("error", () => {}).end(JSON.stringify({ ...request, pid }));
  });
}
