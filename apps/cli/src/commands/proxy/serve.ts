import { constants } from "node:os";
import { serve } from "@pawl/protocol";
import type { Cli } from "../../area.js";

/** `pawl serve`. The launcher answers `--once`, without loading the other commands. */
export async function serveStreams({ cwd, host, program }: Cli): Promise<void> {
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
  await serve({ cwd, host, input, output, stopCommand, signal: stopping.signal });
}
