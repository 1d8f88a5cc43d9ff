import { existsSync, readdirSync } from "node:fs";
import type { TokenRecord } from "@pawl/core";
import type { UsageReader } from "@pawl/guard";

const COUNTED = ["input_tokens", "cache_creation_input_tokens", "output_tokens"];

/** Reads token counts from Claude Code's transcripts. */
export const usage: UsageReader = { files, read };

/** Each subagent has a transcript of its own, in a folder named after the session's. */
function files(transcript: string): string[] {
  const folder = `${transcript.replace(/\.jsonl$/, "")}/subagents`;
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  const others = names.filter((name) => name.endsWith(".jsonl"));
  return [transcript, ...others.map((name) => `${folder}/${name}`)];
}

/** A reply is written once for each of its blocks, and again into a session that forks from it. */
function read(line: string): TokenRecord | undefined {
  if (!line.includes('"usage"')) return undefined;
  const { type, message, requestId, uuid, timestamp } = JSON.parse(line.trim());
  if (type !== "assistant" || !message?.usage) return undefined;
  return {
    id: `${message.id ?? requestId ?? uuid ?? line}`,
    tokens: COUNTED.reduce((sum, field) => sum + (Number(message.usage[field]) || 0), 0),
    at: typeof timestamp === "string" ? timestamp : undefined,
  };
}
