import { resolve } from "node:path";
import { startProxy } from "@pawl/runtime";
import type { Cli } from "../../area.js";

/** `pawl mcp-proxy`. It passes signals on to the server, and exits as that does. */
export async function proxy(
  { cwd, host }: Cli,
  command: readonly string[],
  { name, project = "." }: { readonly name?: string; readonly project?: string },
): Promise<void> {
  const { exited, kill } = await startProxy({
    ...{ command, name, cwd, host, root: resolve(cwd, project) },
    ...{ input: process.stdin, output: process.stdout, stderr: "inherit" },
    onWarning: (text) => process.stderr.write(`pawl: ${text}\n`),
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => kill(signal));
  process.exitCode = await exited;
}
