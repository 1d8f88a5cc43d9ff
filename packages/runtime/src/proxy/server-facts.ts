import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { McpCall } from "@pawl/core";
import * as z from "zod";

const greeting = z.object({ serverInfo: z.object({ name: z.string().min(1) }) });
const hint = z.boolean().optional().catch(undefined);
const toolList = z.object({
  tools: z.array(
    z.object({
      name: z.string(),
      annotations: z.object({ readOnlyHint: hint, destructiveHint: hint }).nullish(),
    }),
  ),
});
const rootList = z.object({ roots: z.array(z.object({ uri: z.string() })) });

/** What the proxy has learnt about a server from its command line and the messages going by. */
export class ServerFacts {
  /** The folders that the server may take a relative path to start from. */
  readonly folders: Set<string>;
  readonly #annotations = new Map<string, NonNullable<McpCall["annotations"]>>();
  readonly #program: string;
  readonly #cwd: string;
  #name: string | undefined;

  constructor([program = "", ...args]: readonly string[], cwd: string, name: string | undefined) {
    this.#program = basename(program);
    this.#cwd = cwd;
    this.#name = name;
    this.folders = new Set([".", ...args].map((arg) => resolve(cwd, arg)).filter(isFolder));
  }

  /** Takes note of the server's answer to one of the client's requests. */
  hearServer(method: string, result: unknown): void {
    if (method === "initialize") this.#name ??= greeting.safeParse(result).data?.serverInfo.name;
    if (method !== "tools/list") return;
    for (const { name, annotations } of toolList.safeParse(result).data?.tools ?? []) {
      this.#annotations.set(name, annotations ?? {});
    }
  }

  /** Takes note of the client's answer to one of the server's requests. */
  hearClient(result: unknown): void {
    for (const { uri } of rootList.safeParse(result).data?.roots ?? []) {
      const path = uri.startsWith("file:") ? localPath(uri) : uri;
      if (path !== undefined) this.folders.add(resolve(this.#cwd, path));
    }
  }

  /** A call of one of the server's tools. */
  call(name: string, input: McpCall["input"]): McpCall {
    const server = this.#name ?? this.#program;
    const annotations = this.#annotations.get(name);
    const tool = `mcp__${server}__${name}`;
    return { kind: "mcp", tool, cwd: this.#cwd, server, name, input, annotations };
  }
}

/** The path of a `file:` URI on this machine. */
export function localPath(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Most arguments are no path at all, and some are too long to be one.
    return false;
  }
}
