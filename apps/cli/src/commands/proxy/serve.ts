import { constants } from "node:os";
import { type ExtendedHost, pinnedClientNames } from "@pawl/guard";
import { serve } from "@pawl/protocol";
import { openAdapters } from "../../adapters.js";
import type { Cli } from "../../area.js";
import { hostOf } from "../../host.js";

/** `pawl serve`. The launcher answers `--once`, without loading the other commands. */
export async function serveStreams(cli: Cli): Promise<void> {
  const { cwd, host, program } = cli;
  const { stdin: input, stdout: output } = process;
  const stopping = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      // Ctrl-C reaches the harness too, which may take it for the end of one turn and go on.
      if (name === "SIGINT" && !input.isTTY) return;
      process.exitCode = 128 + constants.signals[name];
      stopping.abort();
    });
  }
  // Other commands exit once nobody reads them. This one may have calls to repair first.
  output.removeAllListeners("error");
  const stopCommand = [process.execPath, program, "serve", "--once"];
  await serve({
    cwd,
    host,
    input,
    output,
    stopCommand,
    currentHost: followClients(cli),
    signal: stopping.signal,
  });
}

/** A person may add a client while this runs, and its settings are then protected too. */
function followClients(cli: Cli): () => Promise<ExtendedHost> {
  let [seen, host] = ["", cli.host];
  return async () => {
    const names = pinnedClientNames(host.env).join();
    if (names !== seen) [seen, host] = [names, hostOf(cli, (await openAdapters()).adapters)];
    return host;
  };
}
