import { type Command, InvalidArgumentError, Option } from "commander";
import type { Area, Cli } from "../../area.js";
import { wholeNumber } from "../check/numbers.js";

/** The unattended loop. */
export const runArea: Area = {
  title: "Run unattended",
  register(program, cli) {
    registerRun(program, cli);
    registerPublish(program, cli);
    program
      .command("review")
      .description("have the judge review what this checkout has changed")
      .option("-c, --config <file>", "the config, if it is not the repository's own")
      .option("--repo <path>", "the repository")
      .option("--base <ref>", "what to compare with (default: the default branch)")
      .option("--goal <text>", "what the change is meant to do")
      .option("--backend <adapter>", "the adapter that judges")
      .option("--model <name>", "the judge's model")
      .option("--criteria <file...>", "files with the project's criteria")
      .option("--json", "print JSON")
      .action(async (options) => (await import("./review.js")).review(cli, options));
  },
  status: async (project) => (await import("./status.js")).runStatus(project),
  doctor: async (project) => (await import("./status.js")).runChecks(project),
  afterApprove: async (cli, place, request) =>
    (await import("./status.js")).afterApprove(cli, place, request),
};

function registerRun(program: Command, cli: Cli): void {
  program
    .command("run")
    .description("run an agent until the frozen gates pass, or resume a run")
    .option("-c, --config <file>", "the config, if it is not the repository's own")
    .option("--repo <path>", "the repository")
    .addOption(
      new Option("--goal <text>", "work this one task, on a branch of its own").conflicts([
        "fromIssue",
        "fromEvent",
      ]),
    )
    .option("--branch <name>", "the branch that receives the work")
    .addOption(ofQueue("--queue", "work the agent's open to-do items, each on its own branch"))
    .addOption(ofQueue("--todo <id>", "work this item alone, even if it is blocked"))
    .option("--jobs <count>", "how many items the queue works at once", wholeNumber)
    .option("--max-cost <usd>", "the most that the queue may spend in all", dollars)
    .option("--adapter <name>", "the agent to run")
    .option("--max-iter <count>", "the most ticks", wholeNumber)
    .option("--dry-run", "show what would happen, and run nothing")
    .option("--force", "start in spite of a dirty tree, an unlisted branch or a doubtful gate")
    .option(
      "--check-gate <count>",
      "first run the iteration gate this often, and refuse a flaky one",
      wholeNumber,
    )
    .option("--api-key", "give the agent the API key, and so bill the API")
    .option("--sandbox", "refuse to start without the OS sandbox")
    .option("--no-sandbox", "use no OS sandbox")
    .option("--review <command>", "review with this command, not the built-in judge")
    .option("--no-review", "do not review")
    .option("--no-proof", "for refactors and docs: be done with any change that breaks nothing")
    .option("--skills <folder>", "read skills from here, and propose one when done")
    .option("--skills-distiller <command>", "turn the finished patch into a lesson with this")
    .option("--validate <command>", "run this first, and exit with 3 if it fails")
    .option("--open-pr", "when done, push the branch and open or update its pull request")
    .option("--from-issue <number>", "take the goal from this issue", wholeNumber)
    .addOption(
      new Option("--from-event <file>", "take the goal from a webhook's JSON").conflicts(
        "fromIssue",
      ),
    )
    .addOption(providerOption())
    .option("-v, --verbose", "print each thing that the agent does")
    .option("--json", "print JSON")
    .action(async (options, command: Command) => {
      if (options.queue || options.todo !== undefined)
        return (await import("./queue.js")).runQueue(cli, options);
      if ((options.jobs ?? options.maxCost) !== undefined)
        command.error("error: --jobs and --max-cost go with --queue");
      return (await import("./run.js")).run(cli, options);
    });
}

function ofQueue(flags: string, description: string): Option {
  return new Option(flags, description).conflicts(["goal", "branch", "fromIssue", "fromEvent"]);
}

function dollars(text: string): number {
  if (/^\$?(\d+(\.\d*)?|\.\d+)$/.test(text)) return Number(text.replace("$", ""));
  throw new InvalidArgumentError("Give an amount in dollars, such as 20 or 2.50.");
}

function registerPublish(program: Command, cli: Cli): void {
  program
    .command("publish")
    .description("push the work of a run that is done, or unproved and labelled so")
    .option("-c, --config <file>", "the config, if it is not the repository's own")
    .option("--repo <path>", "the repository")
    .option("--branch <name>", "the branch that holds the work")
    .option("--open-pr", "also open or update its pull request")
    .addOption(providerOption())
    .option("--json", "print JSON")
    .action(async (options) => (await import("./publish.js")).publish(cli, options));
}

function providerOption(): Option {
  return new Option("--provider <name>", "the forge").choices(["auto", "github", "gitlab"]);
}
