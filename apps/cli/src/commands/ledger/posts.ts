import {
  formatTime,
  type Post,
  type PostDetails,
  type PostDraft,
  parseWhen,
  type Rules,
  shortId,
} from "@pawl/ledger";
import { inert, redact, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { inLedger } from "./open-site.js";
import { asJson, inFull } from "./render.js";

/** Details as they are typed: the date is still text. */
type Typed<Details> = Omit<Details, "postedAt"> & JsonOption & { readonly postedAt?: string };

/** `pawl post log`. */
export function log(cli: Cli, options: Typed<PostDraft>): Promise<void> {
  return inLedger(cli, async ({ posts, rules }) => {
    const post = await posts.log({ ...options, postedAt: postedAtOf(options.postedAt, rules) });
    report(options, postAsJson(post), postLines([post], rules));
  });
}

/** `pawl post update`. */
export function update(cli: Cli, id: string, options: Typed<PostDetails>): Promise<void> {
  return inLedger(cli, async ({ posts, rules }) => {
    const post = await posts.update(id, {
      ...options,
      postedAt: postedAtOf(options.postedAt, rules),
    });
    report(options, postAsJson(post), postLines([post], rules));
  });
}

/** `pawl post list`. */
export function list(
  cli: Cli,
  options: JsonOption & { readonly channel?: string; readonly limit: number },
): Promise<void> {
  return inLedger(cli, async ({ posts, rules }) => {
    const found = await posts.list(options);
    report(
      options,
      found.map(postAsJson),
      found.length > 0 ? postLines(found, rules) : ["No posts."],
    );
  });
}

/** `pawl post show`. */
export async function show(cli: Cli, id: string, options: JsonOption): Promise<void> {
  const post = postAsJson(await inLedger(cli, ({ posts }) => posts.find(id)));
  const fields = Object.entries(post).map(([name, value]) => [name, inFull(String(value ?? ""))]);
  report(options, post, table(fields.filter(([, value]) => value !== "")));
}

/** `pawl post stats`. */
export async function stats(cli: Cli, options: JsonOption): Promise<void> {
  const channels = await inLedger(cli, ({ posts }) => posts.stats());
  const rows = channels.map((one) =>
    [one.channel, one.posts, one.last30Days, one.impressions, one.engagement].map(String),
  );
  const heading = ["Channel", "Posts", "Last 30 days", "Impressions", "Engagement"];
  report(
    options,
    channels.map(asJson),
    rows.length > 0 ? table([heading, ...rows]) : ["No posts."],
  );
}

/** With loop-pilot's column names. */
function postAsJson({ url, ...post }: Post): Record<string, unknown> {
  return asJson({ ...post, postedUrl: url, hashtags: post.hashtags?.split(",") ?? [] });
}

function postLines(posts: readonly Post[], { timeZone }: Rules): string[] {
  return table(
    posts.map((post) => [
      shortId(post),
      formatTime(post.postedAt, timeZone),
      post.channel,
      inert(redact(post.slug)),
      inFull(post.url),
    ]),
  );
}

function postedAtOf(text: string | undefined, { timeZone }: Rules): number | undefined {
  if (text === undefined) return undefined;
  return parseWhen(text, { now: Date.now(), timeZone, looking: "back" });
}
