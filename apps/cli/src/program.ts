import type { Command } from "commander";
import type { Area, Cli } from "./area.js";
import { emptyProgram } from "./command-line.js";
import { addHelpCommand, configureHelp } from "./help.js";

/** The command line of some areas. */
export function buildProgram(cli: Cli, areas: readonly Area[]): Command {
  const program = emptyProgram(cli);
  configureHelp(program);
  for (const area of areas) {
    program.commandsGroup(`${area.title}:`);
    area.register(program, cli, areas);
  }
  // Added last, it joins the last group and needs no heading of its own.
  addHelpCommand(program);
  return program;
}
