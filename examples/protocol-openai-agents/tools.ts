import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Tool, tool } from "@openai/agents";
import * as z from "zod";
import type { Pawl } from "./pawl-client.js";

/** A shell tool and a file tool, each of which tells Pawl what it is about to do. */
export function guardedTools(pawl: Pawl, root: string): Tool[] {
  return [
    tool({
      name: "bash",
      description: "Runs a command line at the repository's root.",
      parameters: z.object({ command: z.string() }),
      execute: ({ command }) => pawl.run({ kind: "shell", command }, () => bash(root, command)),
    }),
    tool({
      name: "write_file",
      description: "Replaces a file's content.",
      parameters: z.object({ path: z.string(), text: z.string() }),
      execute: ({ path, text }) =>
        pawl.run({ kind: "file", writes: [{ path, text, placement: "whole" }] }, async () => {
          await mkdir(dirname(resolve(root, path)), { recursive: true });
          await writeFile(resolve(root, path), text);
          return "Written.";
        }),
    }),
  ];
}

function bash(cwd: string, command: string): Promise<string> {
  return new Promise((done) => {
    execFile("bash", ["-c", command], { cwd }, (error, stdout, stderr) =>
      done(`Exit code ${error ? (error.code ?? error.signal) : 0}\n${stdout}${stderr}`),
    ).stdin?.end();
  });
}
