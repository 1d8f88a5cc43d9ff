import { type Command, Option } from "commander";
import type { Cli } from "../../area.js";
import { reporting } from "./reporting.js";

const reads = (): Promise<typeof import("./todo-reads.js")> => import("./todo-reads.js");
const moves = (): Promise<typeof import("./todo-moves.js")> => import("./todo-moves.js");

export function registerTodos(program: Command, cli: Cli): void {
  const todo = program.command("todo").description("track work until it is shipped or killed");

  withDetails(reporting(todo, "add <title>", "add an item"))
    .option("--after <id>", "build on that item's work, once it is shipped")
    .option("--owner <name>", "who owes it (default: the agent)")
    .option("--source <text>", "where it came from")
    .action(async (title, options) => (await moves()).add(cli, title, options));

  reporting(todo, "import [file]", "add the open boxes of a Markdown checklist, or issues by label")
    .option("--label <name>", "take the open issues that have this label")
    .addOption(new Option("--provider <name>", "the forge").choices(["auto", "github", "gitlab"]))
    .option("--dry-run", "show each new task in full, and add nothing")
    .action(async (file, options) =>
      (await import("./todo-import.js")).importTasks(cli, file, options),
    );

  reporting(todo, "list", "list the unfinished items")
    .option("--owner <name>", "only this owner's")
    .option("--stage <name>", "only those in this stage")
    .option("--status <list>", "only these statuses, such as blocked,shipped")
    .option("--all", "finished items too")
    .action(async (options) => (await reads()).list(cli, options));

  reporting(todo, "show <id>", "show an item and its history").action(async (id, options) =>
    (await reads()).show(cli, id, options),
  );

  reporting(todo, "start <id>", "claim an item")
    .option("--take-over", "claim it from a session that has ended")
    .action(async (id, options) =>
      (await moves()).move(cli, id, options, { kind: "start", takeOver: options.takeOver }),
    );

  reporting(
    todo,
    "queue <id>",
    "let the queue work an item that is blocked, or that an agent added",
  ).action(async (id, options) => (await moves()).move(cli, id, options, { kind: "queue" }));

  reporting(todo, "ship <id>", "finish an item, with a receipt or else a commit or a URL")
    .option("--commit <ref>", "the commit that ships it")
    .option("--url <url>", "where it can be seen")
    .option("--note <text>", "a note for its history")
    .action(async (id, options) => (await moves()).ship(cli, id, options));

  for (const [kind, description] of [
    ["block", "ask a person; with no answer, the default action fires"],
    ["kill", "finish an item unshipped"],
  ] as const) {
    reporting(todo, `${kind} <id>`, description)
      .requiredOption("--reason <text>", "why")
      .action(async (id, options) =>
        (await moves()).move(cli, id, options, { kind, reason: options.reason }),
      );
  }

  reporting(todo, "snooze <id>", "put the due date off, once; a second snooze blocks the item")
    .requiredOption("--reason <text>", "why")
    .option("--for <length>", "how long, such as 12h or 3d (default: 1d, or ledger.snooze)")
    .action(async (id, options) => (await moves()).snooze(cli, id, options));

  withDetails(reporting(todo, "update <id>", "change an item's details"))
    .option("--title <text>", "a new title")
    .option("--note <text>", "a note for its history")
    .action(async (id, options) => (await moves()).update(cli, id, options));

  reporting(todo, "transfer <id> <owner>", "hand an item over")
    .option("--note <text>", "a note for the new owner")
    .action(async (id, to, options) =>
      (await moves()).move(cli, id, options, { kind: "transfer", to, note: options.note }),
    );
}

function withDetails(command: Command): Command {
  return command
    .option("--body <text>", "the rest of the task, for the agent's prompt")
    .option("--gate <command>", "a command that fails now, and must pass when it is done")
    .option("--proof", "ship it only with a test that failed before (the default)")
    .option("--no-proof", "for refactors and docs: ship any change that breaks nothing")
    .option("--stage <name>", "research, ship or publish, or one of ledger.stages")
    .option("--due <date>", "such as 2027-01-05, tomorrow, friday or 3d")
    .option("--next-step <text>", "what to do next")
    .option("--default-action <action>", "at expiry: kill, extend-3d or transfer-to-<owner>");
}
