import { type Command, Option } from "commander";
import { BUILT_IN, DEFAULT_CLIENT } from "../../adapters.js";
import type { Area, Cli } from "../../area.js";

/** Setting the guard up, and what a person does while it runs. */
export const guardArea: Area = {
  title: "Guard a repository",
  register(program, cli, areas) {
    registerSetUp(program, cli);
    registerChecks(program, cli, areas);
    program.commandsGroup("Decide:");
    registerDecisions(program, cli, areas);
    program.commandsGroup("See what happened:");
    registerReports(program, cli, areas);
  },
};

function registerSetUp(program: Command, cli: Cli): void {
  program
    .command("init")
    .description("find the tests, freeze them and install the hooks")
    .argument("[path]", "the repository (default: this one)")
    .option("-y, --yes", "ask nothing")
    .option("--shared", "put the hooks in the settings that are committed")
    .option("--git-hooks", "also check each commit and push")
    .option(
      "--client <name>",
      `the client to guard: ${BUILT_IN.map(({ name }) => name).join(", ")}, an adapter's package, or none (default: ${DEFAULT_CLIENT}, and any that has hooks here)`,
    )
    .option("--policy <file>", "add a rule of your own, from a file or a package", collect)
    .option("--loop", "also add what `pawl run` needs: a goal, a gate and PROMPT.md")
    .option("--plan", "as --loop, with a checklist to work through")
    .addOption(new Option("--ci <forge>", "as --loop, with a CI job").choices(["github", "gitlab"]))
    .option("--json", "print JSON")
    .action(async (path, options) => (await import("./init.js")).init(cli, path, options));
  program
    .command("freeze")
    .description("accept the config and the protected files as they are now")
    .addOption(new Option("--seal", "move the held-out tests out of the tree").conflicts("unseal"))
    .option("--unseal", "bring the held-out tests back")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./freeze.js")).freeze(cli, options));
  program
    .command("uninstall")
    .description("remove the hooks and the freeze")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./uninstall.js")).uninstall(cli, options));
}

function registerDecisions(program: Command, cli: Cli, areas: readonly Area[]): void {
  program
    .command("approve")
    .description("allow what an agent has asked for, or list the requests")
    .argument("[id]", "a request's id, or the start of it")
    .option("--session", "allow it for the rest of that session, not just once")
    .option("--decline", "say no, so that it waits no longer")
    .option("--json", "print JSON")
    .action(async (id, options) => (await import("./approve.js")).approve(cli, areas, id, options));
  program
    .command("restore")
    .description("bring back lost work or a change that Pawl undid")
    .argument("[id]", "an id from the list, or the start of it; with none, it lists")
    .argument("[paths...]", "bring back only these files and folders")
    .option("--json", "print JSON")
    .action(async (id, paths, options) =>
      (await import("./restore.js")).restore(cli, id, paths, options),
    );
  program
    .command("give-up")
    .description("end the work as unfinished and tell a person")
    .requiredOption("--reason <text>", "what stands in the way")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./give-up.js")).giveUpWork(cli, options));
}

function registerReports(program: Command, cli: Cli, areas: readonly Area[]): void {
  program
    .command("status")
    .description("show what is guarded and what waits for you")
    .option("--watch", "show the runs and the queue as they work, until Ctrl-C")
    .option("--all", "show every repository, from any folder")
    .option("--json", "print JSON")
    .action(async (options) =>
      options.watch || options.all
        ? (await import("../watch/status.js")).showActivity(cli, options)
        : (await import("./status.js")).status(cli, areas, options),
    );
  program
    .command("log")
    .description("show denials, repairs and approvals")
    .option("--all", "include the calls that passed")
    .option("-n, --limit <count>", "show this many of the newest", "50")
    .option("--session <id>", "only this session, or those whose id starts so")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./log.js")).log(cli, options));
}

function registerChecks(program: Command, cli: Cli, areas: readonly Area[]): void {
  program
    .command("explain")
    .description("show how a command would be judged, without running it")
    .argument("[command]", "a shell command line, in quotes")
    .showHelpAfterError("Put the whole command in quotes, as in `pawl explain 'rm -r tests'`.")
    .option("--batch", 'read lines of {"tool","input"} from standard input')
    .option("--policy <file>", "try a rule of your own as its source is now", collect)
    .option("--attended", "judge as if a person were there")
    .option("--json", "print JSON")
    .action(async (line, options) => (await import("./explain.js")).explain(cli, line, options));
  program
    .command("doctor")
    .description("prove that the installed hook denies, and check the set-up")
    .option("--no-gate", "do not run the iteration gate")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./doctor.js")).doctor(cli, areas, options));
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
