import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Cli } from "./src/area.js";
import { areas } from "./src/areas.js";
import { allCommands, fullName } from "./src/command-tree.js";
import { schemaText } from "./src/commands/reference/schema.js";
import { exampleLines, examplesOf } from "./src/help.js";
import { buildProgram } from "./src/program.js";

const DOCS = join(import.meta.dirname, "../../docs");
const COMMANDS = /(?<=<!-- commands:start -->\n).*(?=<!-- commands:end -->)/s;

/** What each checked-in file that is made from the CLI should hold, by its path. */
export function generatedFiles(): Map<string, string> {
  const page = readFileSync(`${DOCS}/cli.md`, "utf8");
  return new Map([
    [`${DOCS}/cli.md`, page.replace(COMMANDS, () => `\n${reference().join("\n\n")}\n\n`)],
    [`${DOCS}/pawl.schema.json`, schemaText("config")],
    [`${DOCS}/protocol.schema.json`, schemaText("protocol")],
    [`${DOCS}/../packages/protocol/protocol.schema.json`, schemaText("protocol")],
  ]);
}

function reference(): string[] {
  // No action runs, so none needs what a command is given.
  const { commands } = buildProgram({} as Cli, areas);
  return [...new Set(commands.map((each) => each.helpGroup()))].flatMap((group) => [
    `## ${group.replace(/:$/, "")}`,
    ...commands
      .filter((each) => each.helpGroup() === group)
      .flatMap(allCommands)
      .filter((each) => each.commands.length === 0)
      .flatMap(describe),
  ]);
}

function describe(command: Command): string[] {
  const help = command.createHelp();
  const rows = [
    ...help.visibleArguments(command).map((each) => [each.name(), help.argumentDescription(each)]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((each) => [each.flags, help.optionDescription(each)]),
  ].map(([term, meaning = ""]) => `| \`${term}\` | ${meaning.replace(/[|<*]/g, "\\$&")} |`);
  return [
    `### pawl ${fullName(command)}`,
    `\`${help.commandUsage(command)}\`: ${command.description()}.`,
    ...(rows.length === 0 ? [] : [["| Argument | Meaning |", "|---|---|", ...rows].join("\n")]),
    ["```sh", ...exampleLines(examplesOf(command)), "```"].join("\n"),
  ];
}
