import { messageOf, PawlError, RefusedError } from "@pawl/core";
import { redact } from "@pawl/text";
import { CommanderError } from "commander";
import type { Area, Cli } from "./area.js";
import { buildProgram } from "./program.js";

/** Runs one command line, and sets the exit code: 0 done, 1 bad usage or config, 2 refused. */
export async function runCommandLine(
  args: readonly string[],
  cli: Cli,
  areas: readonly Area[],
): Promise<void> {
  // `pawl log | head` closes the pipe early. That is no failure, and the command goes on to its
  // verdict. One that filters its input has no more to do.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(1);
    if (process.stdin.readableFlowing !== null) process.exit(process.exitCode);
  });
  try {
    await buildProgram(cli, areas).parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode;
      return;
    }
    const isExpected =
      error instanceof PawlError || !(error instanceof Error) || "syscall" in error;
    process.stderr.write(`pawl: ${redact(isExpected ? messageOf(error) : `${error.stack}`)}\n`);
    process.exitCode = error instanceof RefusedError ? 2 : 1;
  }
}
