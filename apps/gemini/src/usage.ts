import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { cappedTokens, type TokenRecord, type Tokens } from "@pawl/core";
import type { UsageReader } from "@pawl/guard";

/** One reply in a chat record. */
interface Reply extends TokenRecord {
  readonly model: string;
  readonly used: Tokens;
}

/** Reads token counts from Gemini CLI's chat records. */
export const usage: UsageReader = { files, read: replyIn };

/** Subagents' records are in a folder named after the session, whose id starts as the name ends. */
function files(transcript: string): string[] {
  const chats = dirname(transcript);
  const id = /-(\w{8})\.jsonl$/.exec(transcript)?.[1];
  const entries = id && existsSync(chats) ? readdirSync(chats, { withFileTypes: true }) : [];
  const folders = entries
    .filter((entry) => entry.isDirectory() && entry.name.startsWith(`${id}-`))
    .map(({ name }) => `${chats}/${name}`);
  const others = folders.flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  return [transcript, ...others.filter((file) => file.endsWith(".jsonl"))];
}

/** A reply is written again each time it gains something. */
export function replyIn(line: string): Reply | undefined {
  if (!line.includes('"tokens"')) return undefined;
  const { id, timestamp: at, model, tokens } = JSON.parse(line.trim());
  if (typeof id !== "string" || !tokens) return undefined;
  const used = tokensOf(tokens);
  return { id, tokens: cappedTokens(used), at, model: `${model}`, used };
}

/** Sorts the client's counts by how they are billed. Its input includes what was cached. */
export function tokensOf(counts: Readonly<Record<string, unknown>>): Tokens {
  const count = (kind: string): number => Math.max(0, Number(counts[kind]) || 0);
  return {
    input: Math.max(0, count("input") + count("tool") - count("cached")),
    output: count("output") + count("thoughts"),
    cacheRead: count("cached"),
    cacheWrite: 0,
  };
}
