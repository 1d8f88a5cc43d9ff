import { randomUUID } from "node:crypto";
import { PawlError } from "@pawl/core";
import { checkChoice, checkText, checkUrl, optionalText } from "./input.js";
import { show } from "./show.js";
import { findByPrefix } from "./storage/id-prefix.js";
import type { Context, Db, Post } from "./storage/schema.js";
import { DAY } from "./time/duration.js";
import { shortId } from "./todo/todo.js";

const POST_CHANNELS = ["linkedin", "x", "mastodon", "bluesky", "youtube", "other"] as const;

/** What can be said about a post, at first or later. */
export type PostDetails = {
  readonly [K in Exclude<keyof Post, "id" | "createdAt" | "updatedAt">]?:
    | NonNullable<Post[K]>
    | undefined;
};

/** A new post. */
export type PostDraft = PostDetails & Pick<Post, "channel" | "slug" | "url">;

/** One channel's totals. */
interface PostStats {
  readonly channel: string;
  readonly posts: number;
  readonly last30Days: number;
  readonly impressions: number;
  readonly engagement: number;
}

/** The record of what was published where. An `id` may be any unique prefix. */
export interface Posts {
  log(draft: PostDraft): Promise<Post>;
  /** Changes the details that are given, such as figures that arrive later. */
  update(id: string, details: PostDetails): Promise<Post>;
  /** Newest first. */
  list(filter?: { channel?: string | undefined; limit?: number | undefined }): Promise<Post[]>;
  find(id: string): Promise<Post>;
  stats(): Promise<PostStats[]>;
}

export function postsOf({ storage, clock }: Context): Posts {
  return {
    log: (draft) =>
      storage.write(async (db) => {
        const post = await unique(db, createPost(randomUUID(), draft, clock()));
        await db.insertInto("posts").values(post).execute();
        return post;
      }),
    update: (id, details) =>
      storage.write(async (db) => {
        const before = await findPost(db, id);
        const stored = details.body === undefined ? before : { ...before, chars: null };
        const given = [...Object.entries(stored), ...Object.entries(details)];
        const draft = Object.fromEntries(given.filter(([, value]) => value != null)) as PostDraft;
        const changed = { ...createPost(before.id, draft, clock()), createdAt: before.createdAt };
        const post = await unique(db, changed);
        await db.updateTable("posts").set(post).where("id", "=", post.id).execute();
        return post;
      }),
    async list({ channel, limit = 20 } = {}) {
      const all = storage.db.selectFrom("posts").selectAll();
      const chosen = channel === undefined ? all : all.where("channel", "=", checkChannel(channel));
      return chosen.orderBy("postedAt", "desc").limit(limit).execute();
    },
    find: (id) => findPost(storage.db, id),
    async stats() {
      const rows = await storage.db
        .selectFrom("posts")
        .select(({ fn }) => [
          "channel",
          fn.countAll<number>().as("posts"),
          fn
            .countAll<number>()
            .filterWhere("postedAt", ">=", clock() - 30 * DAY)
            .as("recent"),
          fn.sum<number | null>("impressions").as("impressions"),
          fn.sum<number | null>("engagement").as("engagement"),
        ])
        .groupBy("channel")
        .orderBy("channel")
        .execute();
      return rows.map(({ channel, posts, recent, impressions, engagement }) => ({
        channel,
        posts,
        last30Days: recent,
        impressions: impressions ?? 0,
        engagement: engagement ?? 0,
      }));
    },
  };
}

export function createPost(id: string, draft: PostDraft, now: number): Post {
  const body = optionalText("body", draft.body, 100_000);
  const hashtags = new Set(draft.hashtags?.split(/[\s,#]+/).filter(Boolean));
  return {
    id,
    channel: checkChannel(draft.channel),
    slug: checkText("slug", draft.slug, 200),
    url: checkUrl(draft.url),
    postedAt: draft.postedAt ?? now,
    title: optionalText("title", draft.title),
    body,
    shipRef: optionalText("ship reference", draft.shipRef),
    heroPath: optionalText("hero path", draft.heroPath),
    hashtags: optionalText("list of hashtags", [...hashtags].join(",")),
    chars: count("chars", draft.chars) ?? (body === null ? null : [...body].length),
    source: optionalText("source", draft.source) ?? "manual",
    impressions: count("impressions", draft.impressions),
    engagement: count("engagement", draft.engagement),
    notes: optionalText("notes", draft.notes),
    createdAt: now,
    updatedAt: now,
  };
}

function checkChannel(text: string): string {
  return checkChoice("channel", text, POST_CHANNELS);
}

function count(what: string, value: number | undefined): number | null {
  if (value === undefined || (Number.isSafeInteger(value) && value >= 0)) return value ?? null;
  throw new PawlError(`A post's ${what} must be a whole number, and is ${value}.`);
}

async function unique(db: Db, post: Post): Promise<Post> {
  const sameUrl = db.selectFrom("posts").select("id").where("url", "=", post.url);
  const other = await sameUrl.where("id", "!=", post.id).executeTakeFirst();
  if (other === undefined) return post;
  const id = shortId(other);
  throw new PawlError(
    `That URL is already logged as ${id}. Change it with \`pawl post update ${id}\`.`,
  );
}

function findPost(db: Db, id: string): Promise<Post> {
  const posts = db.selectFrom("posts").selectAll();
  return findByPrefix(
    "post",
    id,
    ({ from, to, limit }) =>
      posts.where("id", ">=", from).where("id", "<=", to).limit(limit).execute(),
    (post) => `${post.channel} ${show(post.slug)}`,
  );
}
