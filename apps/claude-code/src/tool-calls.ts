import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Env } from "@pawl/guard";
import { userFolder } from "./settings.js";
import { usage } from "./usage.js";

/** A tool call that a transcript shows to have run. */
export interface RecordedCall {
  /** The id that a hook is given for it. */
  readonly id: string;
  readonly session: string;
  readonly tool: string;
  readonly at: string;
}

interface Block {
  readonly type?: string;
  readonly id?: string;
  readonly name?: string;
  readonly tool_use_id?: string;
  readonly is_error?: boolean;
  readonly content?: unknown;
}

/** The calls that Claude Code has run since an ISO time, in sessions started in `root`. */
export function readToolCalls(root: string, env: Env, since: string): RecordedCall[] {
  const folder = `${userFolder(env)}/projects/${root.replace(/[^A-Za-z0-9]/g, "-")}`;
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) =>
      usage
        .files(`${folder}/${name}`)
        .filter((file) => statSync(file).mtimeMs >= Date.parse(since))
        .flatMap((file) => callsIn(file, basename(name, ".jsonl"))),
    )
    .filter(({ at }) => at >= since);
}

function callsIn(file: string, session: string): RecordedCall[] {
  const blocks = readFileSync(file, "utf8").split("\n").flatMap(blocksOf);
  // A call that was malformed or refused fails before it runs. A command that fails has run.
  const ran = new Set(
    blocks
      .filter(({ is_error, content }) => !is_error || `${content}`.startsWith("Exit code"))
      .map(({ tool_use_id }) => tool_use_id),
  );
  return blocks.flatMap(({ type, id, name = "", at }) =>
    type === "tool_use" && id && ran.has(id) ? [{ id, session, tool: name, at }] : [],
  );
}

function blocksOf(line: string): (Block & { readonly at: string })[] {
  if (!line.includes('"tool_use')) return [];
  try {
    const { message, timestamp } = JSON.parse(line.trim());
    const at = new Date(timestamp).toISOString();
    return message.content.map((block: Block) => ({ ...block, at }));
  } catch {
    // A line that was torn, or is no message, holds no call.
    return [];
  }
}
