import type { ExtendedHost, HookReply } from "@pawl/guard";
import { answerRequest, mayGoOn } from "@pawl/protocol";

/** `pawl serve --once`, with the request that came on standard input. */
export async function serveOnce(input: string, host: ExtendedHost): Promise<HookReply> {
  const answer = await answerRequest(input, { cwd: process.cwd(), host });
  return { exitCode: mayGoOn(answer) ? 0 : 2, stdout: `${JSON.stringify(answer)}\n`, stderr: "" };
}
