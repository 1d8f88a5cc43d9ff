import { type Command, Option } from "commander";
import type { Cli } from "../../area.js";
import { share, wholeNumber } from "./numbers.js";

/** `pawl check` and `pawl breaker`, which take the flags of loop-gate and loop-context. */
export function addDropIns(program: Command, cli: Cli): void {
  addCheck(program, cli);
  addBreaker(program, cli);
}

function addCheck(program: Command, cli: Cli): void {
  const source = (flags: string, description: string, others: string[]): Option =>
    new Option(flags, description).conflicts(others);
  program
    .command("check")
    .description("judge a finished change by the policy")
    .addOption(
      new Option("--action <action>", "what is about to happen").choices([
        "commit",
        "merge",
        "auto-merge",
      ]),
    )
    .addOption(
      source("--paths [list]", "the changed paths, between commas or line ends", ["staged", "base"])
        .preset("")
        .argParser((list: string, earlier?: string) => `${earlier ?? ""}\n${list}`),
    )
    .addOption(source("--staged", "read the change from git's index", ["base"]))
    .option("--base <ref>", "read all that changed since the work branched from this ref")
    .option("--gate-file <path>", "read this in place of gate.yaml")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./check.js")).check(cli, options));
}

function addBreaker(program: Command, cli: Cli): void {
  const command = program
    .command("breaker")
    .description("decide from a loop's attempts whether it may try again")
    .option("--check", "accepted for loop-context's sake; checking is all this does")
    .option("-f, --ledger <file>", "the attempts, as loop-context keeps them (default: stdin)")
    .addOption(
      new Option("--journal [item]", "take the attempts from Pawl's own records").conflicts(
        "ledger",
      ),
    )
    .option("--stagnation <count>", "like errors in a row (default: 3)", wholeNumber)
    .option("--no-progress <count>", "attempts in a row with no success (default: 5)", wholeNumber)
    .option("--max-iterations <count>", "attempts in all (default: 10)", wholeNumber)
    .option("--token-budget <count>", "tokens in all", wholeNumber)
    .option("--similarity-threshold <share>", "when two texts are alike (default: 0.85)", share)
    .option("--budget-from-pattern <loop>", "allow one run's share of this loop's daily tokens")
    .option("--daily-budget-from-pattern <loop>", "hold the day's tokens to this loop's cap")
    .option("--daily-state-dir <folder>", "where the day's total is kept", ".loop-context")
    .option("--on-exceed <command>", "run this with the decision on stdin when the breaker trips")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./breaker.js")).breaker(cli, options));
  // These tune loop-context's table of estimates. Pawl's caps come from the budget instead.
  for (const flag of ["level <level>", "scenario <name>", "cadence <spec>", "conservative"]) {
    command.addOption(new Option(`--budget-${flag}`).hideHelp());
  }
}
