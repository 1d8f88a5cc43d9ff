import { HUMAN_ONLY_COMMANDS, messageOf, PawlError, RefusedError } from "@pawl/core";
import { escapeInvisible, redact, withoutCiCommands } from "@pawl/text";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { Cli } from "./area.js";
import { fullName } from "./command-tree.js";

/** The program before it has any command. It keeps an agent from those that are for a person. */
export function emptyProgram(cli: Cli): Command {
  return new Command("pawl")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .enablePositionalOptions()
    .showSuggestionAfterError()
    .hook("preAction", async (_, command) => {
      const name = fullName(command);
      if (HUMAN_ONLY_COMMANDS.includes(name)) (await import("./human.js")).requireHuman(cli, name);
    });
}

/** Runs one command line, and sets the exit code: 0 done, 1 bad usage or config, 2 refused. */
export async function runCommandLine(program: Command, args: readonly string[]): Promise<void> {
  // `pawl log | head` closes the pipe early. That is no failure, and the command goes on to its
  // verdict. One that filters its input has no more to do.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(1);
    if (process.stdin.readableFlowing !== null) process.exit(process.exitCode);
  });
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode;
      return;
    }
    const isExpected =
      error instanceof PawlError || !(error instanceof Error) || "syscall" in error;
    // A message may quote a file's name, or what a program printed.
    const lines = redact(isExpected ? messageOf(error) : `${error.stack}`).split(/\r?\n/);
    process.stderr.write(`pawl: ${withoutCiCommands(lines.map(escapeInvisible).join("\n"))}\n`);
    process.exitCode = error instanceof RefusedError ? 2 : 1;
  }
}
