import { Argument, type Command, Option } from "commander";
import type { Cli } from "../../area.js";
import { reporting } from "./reporting.js";

const reports = (): Promise<typeof import("./reports.js")> => import("./reports.js");
const notify = (): Promise<typeof import("./notify.js")> => import("./notify.js");
const transfer = (): Promise<typeof import("./transfer.js")> => import("./transfer.js");

export function registerUpkeep(program: Command, cli: Cli): void {
  const install = new Option(
    "--install [scheduler]",
    "print the schedule that runs it for every repository",
  );
  reporting(program, "tick", "escalate, check heartbeats and send whatever is due")
    .addOption(install.choices(["cron", "systemd", "launchd"]))
    .option("--all", "do it for every repository, from any folder")
    .option("--quiet", "print only problems")
    .action(async (options) => (await import("./tick.js")).tick(cli, options));

  reporting(program, "heartbeat [name] [command...]", "record that a job ran, or list the jobs")
    .usage("[options] [name] [-- command]")
    .option("--every <length>", "alert when it is silent for this long, such as 25h")
    .option("--forget", "stop watching it")
    .action(async (name, command, options) =>
      (await import("./heartbeat.js")).heartbeat(cli, name, command, options),
    );

  reporting(program, "board", "print the board of unfinished items")
    .option("--write", "put it in STATE.md")
    .action(async (options) => (await reports()).board(cli, options));

  reporting(program, "digest", "print today's digest")
    .addArgument(new Argument("<name>").choices(["morning", "evening"]))
    .action(async (name, options) => (await reports()).digest(cli, name, options));

  reporting(program, "status-report", "grade the last seven days").action(async (options) =>
    (await reports()).statusReport(cli, options),
  );

  const messages = program.command("notify").description("check the channels, and read the outbox");
  for (const [name, description] of [
    ["test", "send a test message on each channel"],
    ["list", "print the messages that wait"],
    ["clear", "mark the messages that wait as read"],
  ] as const) {
    reporting(messages, name, description).action(async (options) =>
      (await notify())[name](cli, options),
    );
  }

  const ledger = program.command("ledger").description("move the ledger between databases");
  reporting(
    ledger,
    "export [file]",
    "write everything as JSON lines, to a new file or stdout",
  ).action(async (file, options) => (await transfer()).exportTo(cli, file, options));
  reporting(ledger, "import <file>", "add an export, or loop-pilot's rows as JSON or CSV").action(
    async (file, options) => (await transfer()).importFrom(cli, file, options),
  );
}
