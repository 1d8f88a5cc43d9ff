import { existsSync, readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type Env, type RecordedCall, readNewLines } from "@pawl/guard";
import { userFolder } from "./settings.js";
import { usage } from "./usage.js";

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
        .flatMap((file) => callsIn(file, basename(name, ".jsonl"), since)),
    );
}

function callsIn(file: string, session: string, since: string): RecordedCall[] {
  const calls: RecordedCall[] = [];
  const ran = new Set<string | undefined>();
  readNewLines(file, 0, (line) => {
    for (const { type, id, name = "", at, tool_use_id, is_error, content } of blocksOf(line)) {
      if (at < since) continue;
      if (type === "tool_use" && id) calls.push({ id, session, tool: name, at });
      // A call that was malformed or refused fails before it runs. A command that fails has run.
      if (!is_error || `${content}`.startsWith("Exit code")) ran.add(tool_use_id);
    }
  });
  return calls.filter(({ id }) => ran.has(id));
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
