import { PawlError } from "@pawl/core";
import { quote, table } from "@pawl/text";
import type { Command, Help, HelpConfiguration } from "commander";
import { fullName } from "./command-tree.js";
import { EXAMPLES, type Example } from "./examples.js";
import { style } from "./output.js";

/** What `pawl --help` shows, in the order in which a newcomer needs them. */
const EVERYDAY = [
  "init",
  "doctor",
  "drill",
  "freeze",
  "run",
  "verify",
  "status",
  "report",
  "approve",
  "restore",
  "pause",
  "resume",
];
const EXIT_CODES = "Exit codes: 0 go on or done, 2 refused or not done, 1 bad usage or config.";
// Past this, a purpose beside its line would wrap.
const MAX_BESIDE = 42;

const LAYOUT: HelpConfiguration = {
  // The name alone, so that a list of commands can be scanned.
  subcommandTerm: (command) => command.name(),
  styleTitle: style.bold,
};

/** Lays out the help of the commands that are added to a program afterwards. */
export function configureHelp(program: Command): void {
  program
    .configureHelp(LAYOUT)
    .addHelpText("afterAll", ({ command }) => (command.parent ? examplesText(command) : ""));
}

/** Adds `help` to a program that has all its other commands, and shortens the program's own help. */
export function addHelpCommand(program: Command): void {
  program
    .helpCommand(false)
    .command("help")
    .description("show a command's options and examples")
    .argument("[command...]", "the command, such as `todo add`")
    .option("--all", "list every command")
    .action((words: string[], { all }) => {
      if (all && words.length === 0)
        program
          .configureHelp(LAYOUT)
          .addHelpText("after", `${examplesText(program)}\n\n${EXIT_CODES}`);
      words.reduce(subcommand, program).outputHelp();
    });
  // The others are not hidden, since suggestions and completions pass over a hidden command.
  program.configureHelp({ ...LAYOUT, formatHelp: everydayHelp });
}

/** A command's own examples, or for a group one of each of its commands. */
export function examplesOf(command: Command): readonly Example[] {
  return (
    EXAMPLES[fullName(command)] ?? command.commands.flatMap((each) => examplesOf(each).slice(0, 1))
  );
}

/** Examples as lines that can be pasted into a shell. */
export function exampleLines(examples: readonly Example[]): string[] {
  const rows = examples.map(([line, purpose]) => [line, `# ${purpose}`]);
  const fits = examples.every(([line]) => line.length <= MAX_BESIDE);
  return fits ? table(rows) : rows.flatMap((row) => row.toReversed());
}

function everydayHelp(program: Command, help: Help): string {
  const commands = EVERYDAY.flatMap((name) =>
    program.commands.filter((each) => each.name() === name),
  );

  return [
    `${style.bold("Usage:")} ${help.commandUsage(program)}`,
    "",
    program.description(),
    "",
    style.bold("Everyday commands:"),
    ...table(
      commands.map((each) => [each.name(), each.description()]),
      { indent: 2 },
    ),
    "",
    ...table([
      ["pawl help --all", "lists the rest"],
      ["pawl COMMAND --help", "shows a command's options and examples"],
      ["pawl --version", "prints the version"],
    ]),
    "",
  ].join("\n");
}

function subcommand(parent: Command, name: string): Command {
  const found = parent.commands.find((each) => each.name() === name);
  if (found !== undefined) return found;
  const asked = `${fullName(parent)} ${name}`.trimStart();
  throw new PawlError(`There is no command ${quote(asked)}. \`pawl help --all\` lists them.`);
}

function examplesText(command: Command): string {
  const lines = exampleLines(examplesOf(command)).map(
    (line) => `  ${line.replace(/# .*/, style.dim)}`,
  );
  return lines.length > 0 ? ["", style.bold("Examples:"), ...lines].join("\n") : "";
}
