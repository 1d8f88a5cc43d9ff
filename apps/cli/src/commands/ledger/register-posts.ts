import { type Command, InvalidArgumentError } from "commander";
import type { Cli } from "../../area.js";
import { reporting } from "./reporting.js";

const posts = (): Promise<typeof import("./posts.js")> => import("./posts.js");

export function registerPosts(program: Command, cli: Cli): void {
  const post = program.command("post").description("keep a record of what was published");

  withDetails(reporting(post, "log", "record a post"))
    .requiredOption("--channel <name>", "linkedin, x, mastodon, bluesky, youtube or other")
    .requiredOption("--slug <text>", "a short name")
    .requiredOption("--url <url>", "where it is")
    .action(async (options) => (await posts()).log(cli, options));

  withDetails(reporting(post, "update <id>", "change a post's details or figures")).action(
    async (id, options) => (await posts()).update(cli, id, options),
  );

  reporting(post, "list", "list posts, newest first")
    .option("--channel <name>", "only this channel's")
    .option("--limit <count>", "how many", fromZero, 20)
    .action(async (options) => (await posts()).list(cli, options));

  reporting(post, "show <id>", "show a post").action(async (id, options) =>
    (await posts()).show(cli, id, options),
  );

  reporting(post, "stats", "count posts by channel").action(async (options) =>
    (await posts()).stats(cli, options),
  );
}

function withDetails(command: Command): Command {
  return command
    .option("--posted-at <date>", "when it went out (default: now)")
    .option("--title <text>", "its title")
    .option("--body <text>", "its text")
    .option("--ship-ref <text>", "the work that it announces")
    .option("--hero-path <path>", "its lead image")
    .option("--hashtags <list>", "such as a,b")
    .option("--chars <count>", "its length (default: that of the body)", fromZero)
    .option("--impressions <count>", "how often it was seen", fromZero)
    .option("--engagement <count>", "how often it was acted on", fromZero)
    .option("--source <text>", "who logged it")
    .option("--notes <text>", "anything else");
}

function fromZero(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, in digits alone.");
}
