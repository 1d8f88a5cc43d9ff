import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

/** What Pawl says to a request. `message` is for the agent, and `notice` for the user. */
interface Answer {
  readonly outcome: string;
  readonly message?: string;
  readonly notice?: string;
}

/** One unattended session with `pawl serve`. */
export interface Pawl {
  /** Sends a request. It throws where Pawl gives no verdict. */
  request(method: string, fields?: object): Promise<Answer>;
  /** Runs a tool if Pawl lets it, and gives the text for the agent. */
  run(call: object, execute: () => Promise<string>): Promise<string>;
  /** Closes Pawl's input, which ends the session. */
  close(): void;
}

/** Starts `pawl serve` in a repository. */
export function startPawl(root: string): Pawl {
  const child = spawn("pawl", ["serve"], { cwd: root, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // If it has gone, its output ends, and that is what gets reported.
  child.on("error", (error) => console.error(error.message)).stdin.on("error", () => {});
  const session = randomUUID();
  let previous: Promise<unknown> = Promise.resolve();

  const exchange = async (request: object): Promise<Answer> => {
    child.stdin.write(`${JSON.stringify({ version: 1, id: randomUUID(), session, ...request })}\n`);
    const { done, value } = await lines.next();
    if (done) throw new Error("`pawl serve` has ended. Its standard error says why.");
    const answer: Answer = JSON.parse(value);
    if (answer.outcome === "error") throw new Error(answer.message);
    if (answer.notice) console.error(answer.notice);
    return answer;
  };

  // Requests go one at a time, so the next line is the answer. The tools still run in parallel.
  const request: Pawl["request"] = (method, fields) => {
    const answer = previous.then(() => exchange({ method, ...fields }));
    previous = answer.catch(() => {});
    return answer;
  };

  return {
    request,
    async run(call, execute) {
      const callId = randomUUID();
      const before = await request("before", { callId, call });
      if (before.outcome !== "allow") return `${before.message}`;
      const output = await execute().catch((error) => `The tool failed: ${error}`);
      const after = await request("after", { callId });
      return [output, before.message, after.message].filter(Boolean).join("\n\n");
    },
    close: () => void child.stdin.end(),
  };
}
