import type { Command } from "commander";
import type { Area, Cli } from "../../area.js";
import { wholeNumber } from "../check/numbers.js";

/** `pawl sandbox` and `pawl swarm`. */
export const sandboxArea: Area = {
  title: "Try changes apart",
  register(program, cli) {
    registerSandbox(program, cli);
    registerSwarm(program, cli);
  },
};

function registerSandbox(program: Command, cli: Cli): void {
  const sandbox = program
    .command("sandbox")
    .description("capture a command's changes as a patch to review and apply");
  withRunOptions(sandbox.command("run"))
    .description("run a command on a copy of the repository, and save what it changes")
    .action(async (words, options) => (await import("./run.js")).run(cli, words, options));
  sandbox
    .command("list")
    .description("list the saved patches")
    .option("--json", "print JSON")
    .action(async (options) => (await import("./review.js")).list(cli, options));
  sandbox
    .command("review")
    .description("show a patch with the policies' verdict, or list the patches")
    .argument("[id]", "a patch's id, or the start of it")
    .option("--json", "print JSON")
    .action(async (id, options) => (await import("./review.js")).review(cli, id, options));
  sandbox
    .command("apply")
    .description("apply a patch to the working tree, if the policies pass it")
    .argument("<id>", "a patch's id, or the start of it")
    .option("--approve", "consent to what the policies escalate (for a person only)")
    .option("--json", "print JSON")
    .action(async (id, options) => (await import("./apply.js")).apply(cli, id, options));
}

function registerSwarm(program: Command, cli: Cli): void {
  const swarm = program.command("swarm").description("accept a change only if several runs agree");
  withRunOptions(swarm.command("run"))
    .description("run a command in several sandboxes, and compare the patches byte for byte")
    .option("-n, --count <runs>", "how many runs", wholeNumber, 3)
    .option("--quorum <runs>", "how many must agree: a number, majority or all", "all")
    .action(async (words, options) => (await import("./swarm.js")).swarm(cli, words, options));
}

function withRunOptions(command: Command): Command {
  return command
    .usage("[options] -- <command...>")
    .argument("<command...>", "the program and its arguments")
    .option("--shell", "join the words with spaces, and run them with sh")
    .option("--base <ref>", "the commit to start from (default: HEAD)")
    .option("--lock-paths <globs>", "hold an advisory lock on these paths, separated by commas")
    .option("--lock-owner <name>", "the lock's owner (default: a new id)")
    .option("--lock-ttl <length>", "let the lock lapse after this long, such as 30m")
    .option("--lock-wait <length>", "wait this long for the lock, such as 5m")
    .option(
      "--readable <path>",
      "let the command read this hidden path; may be repeated",
      (path: string, paths: string[] = []) => [...paths, path],
    )
    .option(
      "--writable <path>",
      "let changes to this path outside the copy last; may be repeated",
      (path: string, paths: string[] = []) => [...paths, path],
    )
    .option("--no-confine", "do not use the OS sandbox")
    .option("--json", "print JSON, and send the command's output to stderr")
    .passThroughOptions();
}
