import { Argument, type Command, Option } from "commander";
import type { Area, Cli } from "../../area.js";
import { addDropIns } from "./drop-ins.js";
import { wholeNumber } from "./numbers.js";

/** The commands that stand in for loop-engineering's tools. */
export const checkArea: Area = {
  title: "Check a change",
  register(program, cli) {
    for (const add of [addDropIns, addGitHook, addSync, addFilters]) add(program, cli);
  },
};

function addGitHook(program: Command, cli: Cli): void {
  program
    .command("git-hook", { hidden: true })
    .description("run `pawl check` on what git is about to commit or push")
    .addArgument(new Argument("<name>").choices(["pre-commit", "pre-push"]))
    .action(async (name) => (await import("./run-git-hook.js")).runGitHook(cli, name));
}

function addSync(program: Command, cli: Cli): void {
  program
    .command("sync")
    .description("report drift between a safety page and the enforced policy")
    .argument("[dir]", "the project's folder")
    .option("--page <path>", "the safety page (default: docs/safety.md)")
    .addOption(
      new Option(
        "--untrusted-input",
        "keep the standard section in every skill that reads outside text",
      ).conflicts("page"),
    )
    .option("--check", "report, and change no file")
    .option("--json", "print JSON")
    .action(async (dir, options) => (await import("./sync.js")).sync(cli, dir, options));
}

function addFilters(program: Command, cli: Cli): void {
  program
    .command("inert")
    .description("render untrusted text so that it can only be read as data")
    .argument("[text...]", "the text (default: stdin)")
    .option("--lines", "render each line by itself")
    .addOption(
      new Option("--block [label]", "keep the lines, in a labelled fence")
        .preset("Outside text")
        .conflicts("lines"),
    )
    .option(
      "--max-length <count>",
      "cut it to this length (default: 200, or 8000 for a block)",
      wholeNumber,
    )
    .action(async (words, options) => (await import("./filters.js")).printInert(words, options));
  program
    .command("redact")
    .description("copy a log to stdout without its secrets")
    .argument("[file...]", "the logs (default: stdin)")
    .option(
      "--env <name>",
      "also remove this variable's value; may be repeated",
      (name: string, names: string[] = []) => [...names, name],
    )
    .action(async (files, options) =>
      (await import("./filters.js")).printRedacted(cli, files, options),
    );
}
