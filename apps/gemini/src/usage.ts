import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import type { TokenRecord } from "@pawl/core";
import type { UsageReader } from "@pawl/guard";

/** Reads token counts from Gemini CLI's chat records. */
export const usage: UsageReader = { files, read };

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

/** A reply is written again each time it gains something. Its input includes what was cached. */
function read(line: string): TokenRecord | undefined {
  if (!line.includes('"tokens"')) return undefined;
  const { id, timestamp: at, tokens } = JSON.parse(line.trim());
  if (typeof id !== "string" || !tokens) return undefined;
  const count = (name: string): number => Number(tokens[name]) || 0;
  const used = count("input") + count("output") + count("thoughts") + count("tool");
  return { id, tokens: used - count("cached"), at };
}
