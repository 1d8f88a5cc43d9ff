import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import { PawlError } from "@pawl/core";
import { inert, inertBlock, redact, stripHidden } from "@pawl/text";
import type { Cli } from "../../area.js";

interface InertOptions {
  readonly lines?: boolean;
  readonly block?: string;
  readonly maxLength?: number;
}

const MAX_HELD_LENGTH = 16 * 1024 * 1024;
// Longer than any private key, so a header that is never closed does not hold a log back for ever.
const MAX_KEY_LENGTH = 64 * 1024;

/** `pawl inert`. */
export async function printInert(words: readonly string[], options: InertOptions): Promise<void> {
  let input = words.join(" ");
  for await (const chunk of words.length > 0 ? [] : process.stdin.setEncoding("utf8")) {
    input = withinLimit(input + chunk, "The text");
  }
  const text = redact(input);
  const lines = options.lines ? text.replace(/\r?\n$/, "").split("\n") : [text];
  // A colour code or a hidden character can break up a secret's shape, and is about to go.
  const parts = lines.map((part) => redact(stripHidden(part)));
  const label = options.block;
  const render = (part: string): string =>
    label === undefined ? inert(part, options) : inertBlock(part, { ...options, label });
  process.stdout.write(`${parts.map(render).join("\n")}\n`);
}

/** `pawl redact`. It prints as it reads, so it can follow a live log. */
export async function printRedacted(
  { cwd, host }: Cli,
  files: readonly string[],
  { env = [] }: { readonly env?: readonly string[] },
): Promise<void> {
  // A value of several lines may arrive a line at a time.
  const known = env.flatMap((name) => host.env[name]?.split(/\r?\n/) ?? []);
  for (const file of files.length > 0 ? files : ["-"]) {
    const stream = file === "-" ? process.stdin : createReadStream(resolve(cwd, file));
    for await (const lines of wholeSecrets(stream)) {
      const failure = await new Promise((done) => process.stdout.write(redact(lines, known), done));
      // The reader has gone, as `head` does.
      if (failure) return;
    }
  }
}

/** Cuts a stream only where no secret is cut: at a line's end, and outside a private key. */
async function* wholeSecrets(stream: Readable): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    held = withinLimit(held + chunk, "A line");
    const lineEnd = held.lastIndexOf("\n");
    const key = held.lastIndexOf("-----BEGIN ", lineEnd);
    const keyEnd = held.indexOf("-----END ", key);
    const isInKey =
      key !== -1 && (keyEnd === -1 || keyEnd > lineEnd) && held.length - key < MAX_KEY_LENGTH;
    const cut = (isInKey ? held.lastIndexOf("\n", key) : lineEnd) + 1;
    yield held.slice(0, cut);
    held = held.slice(cut);
  }
  yield held;
}

function withinLimit(text: string, what: string): string {
  if (text.length <= MAX_HELD_LENGTH) return text;
  throw new PawlError(`${what} is longer than 16 MiB. Split it, then try again.`);
}
