import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { PAWL, type Repo, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const SOLUTION = `export function lineTotal(unitCents, quantity) {
  return Math.round(unitCents * quantity * (quantity >= 10 ? 0.9 : 1));
}
`;

/** The bundled example, committed. */
export function exampleRepo(): Repo {
  const repo = scratchRepo();
  cpSync(join(import.meta.dirname, "../fixtures/discount-task"), repo.root, { recursive: true });
  repo.commit();
  return repo;
}

/** A project that is done once the agent's script has made `out.txt`. `more` is added to its config. */
export function smallRepo(script: string, more = ""): Repo {
  const config = `goal = "Write out.txt"
branch = "pawl/work"
agent = { adapter = "command", command = "sh agent.sh" }
gate = { iteration = "test -f out.txt" }
stops = { max_iter = 2 }
workspace = { confine = false }
${more}`;
  return scratchRepo({ "pawl.toml": config, "agent.sh": script });
}

/** Runs `pawl run` without blocking, so that servers in this process can answer it. */
export async function run(
  repo: Repo,
  flags: string[],
  env: Record<string, string> = {},
  program = PAWL,
) {
  const options = {
    cwd: repo.root,
    env: { ...repo.env, ...env },
    extendEnv: false,
    reject: false,
    input: "",
  };
  const { exitCode, stdout, stderr } = await execa(
    process.execPath,
    [program, "run", ...flags],
    options,
  );
  return {
    exitCode,
    stdout,
    stderr,
    json: flags.includes("--json") && stdout ? JSON.parse(stdout) : undefined,
  };
}

/** Serves on a free loopback port until the test ends, and gives the URL. */
export async function serve(
  answer: (request: IncomingMessage, body: Buffer, response: ServerResponse) => void,
) {
  const server = createServer(async (request, response) =>
    answer(request, await buffer(request), response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
