import type { Command, HereDoc, Redirect, Redirection } from "unbash";
import { fileOrigins } from "../flow/files.js";
import { textFrom } from "../flow/origins.js";
import { WORD_COST } from "../limits.js";
import { Input, joinStreams, lazily, marksOfAll, type Stream } from "../stream.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import type { Status } from "../walk.js";
import type { Shell } from "./shell.js";
import { fileText, locateKnown, touch, writeFile } from "./touch.js";
import { expandQuoted, expandText, expandWords } from "./words.js";

interface Opened {
  readonly word: string;
  readonly appends: boolean;
  /** Where standard output collects, if it goes to this file. */
  readonly output?: Stream[];
}

/** Opens a command's redirections, runs it, and records what went into each file. */
export function withRedirects(
  redirects: readonly Redirection[],
  shell: Shell,
  run: () => Status,
  keepsInput = false,
): Status {
  if (redirects.length === 0) return run();
  const { stdin, stdout } = shell;
  // The command may change folder before its files are recorded.
  const place = shell.fork();
  shell.walk.spend(redirects.length * WORD_COST * 16);
  const opened = redirects.flatMap((redirect) => open(redirect, shell));
  const files = opened.filter(({ word }) => !word.startsWith("/dev/"));
  for (const { word } of files) {
    // The file is made before the command starts.
    const path = locateKnown(shell, word);
    if (path !== undefined) shell.walk.files.change(path, true);
  }
  const { findings } = shell.walk;
  const earlier = findings.lastRead;
  const status = run();
  // If a file cannot be opened, the command does not run at all.
  shell.cwdDoubtful ||= shell.cwd !== place.cwd && (files.length > 0 || shell.stdin !== stdin);
  if (!keepsInput) shell.stdin = stdin;
  else if (shell.stdout !== stdout) stdout.push(UNKNOWN);
  shell.stdout = stdout;
  const read = findings.lastRead === earlier ? undefined : findings.lastRead;
  for (const file of opened) close(file, place, keepsInput, read?.path);
  return status;
}

function open(redirect: Redirection, shell: Shell): Opened[] {
  const { descriptor } = redirect;
  if (descriptor?.type === "FileDescriptorVariable") shell.set(descriptor.name, ["10"]);
  const number = descriptor && (descriptor.type === "FileDescriptor" ? descriptor.value : 10);
  const feed = (stream: Stream): void => {
    if (!number) shell.stdin = new Input(stream);
  };
  if (redirect.type === "HereDoc") feed(hereDocText(redirect, shell));
  else if (redirect.target === undefined) shell.walk.findings.opaque("syntax-error");
  else if (redirect.type === "HereString") feed(`${expandText(redirect.target, shell)}\n`);
  else {
    const words = expandWords([redirect.target], shell);
    return words.flatMap((word) => openFile(redirect, word, number, shell));
  }
  return [];
}

function openFile(
  { operator }: Redirect,
  word: string,
  number: number | undefined,
  shell: Shell,
): Opened[] {
  const duplicates = operator === "<&" || (operator === ">&" && /^(?:\d+-?|-)$/.test(word));
  if (duplicates) {
    if (operator === "<&" && !number) shell.stdin = new Input(UNKNOWN);
    if (operator !== ">&" || (number ?? 1) !== 1 || word === "1") return [];
    shell.stdout = [];
    return word === "2" ? [{ word: "/dev/stderr", appends: false, output: shell.stdout }] : [];
  }
  if (operator === "<" || operator === "<>") {
    touch(shell, "reads", word);
    const place = shell.fork();
    const path = locateKnown(shell, word);
    if (!number) {
      const marked = textFrom(shell.walk, fileOrigins(shell, word));
      shell.stdin = new Input(marked || lazily(() => fileText(place, word)), path);
    }
    // `/dev/fd/3` opens the file behind descriptor 3 afresh, even for writing.
    if (number && path) shell.walk.files.put(`/dev/fd/${number}`, { kind: "link", target: path });
    return operator === "<" ? [] : [{ word, appends: true }];
  }
  const appends = operator.endsWith(">>");
  if ((number ?? 1) !== 1) return [{ word, appends }];
  shell.stdout = [];
  return [{ word, appends, output: shell.stdout }];
}

function close(
  { word, appends, output }: Opened,
  shell: Shell,
  staysOpen: boolean,
  read: string | undefined,
): void {
  if (word === "/dev/null") return;
  const added = output === undefined || staysOpen ? UNKNOWN : joinStreams(output);
  recordOutput(shell, word, added, appends);
  // `sort a > a` empties the file before it is read, and `git show HEAD:a > a` restores it.
  const path = appends || read === undefined ? undefined : locateKnown(shell, word);
  if (path !== undefined && shell.walk.files.name(path, true) === read)
    touch(shell, "writes", word, { fate: "discarded" });
}

/** Records that a stream goes into a file, with its text where the line spells it out. */
export function recordOutput(shell: Shell, word: string, added: Stream, appends: boolean): void {
  const literal = typeof added === "string" && isKnown(added);
  const path = appends ? locateKnown(shell, word) : undefined;
  const old = path === undefined ? undefined : shell.walk.files.peek(path);
  const before = old === undefined ? "" : (old.content ?? `${UNKNOWN}\n`);
  const content =
    typeof before === "string" && typeof added === "string" ? before + added : undefined;
  const whole = content ?? (before === "" ? added : UNKNOWN + marksOfAll([before, added]));
  writeFile(
    shell,
    word,
    whole,
    literal
      ? { text: added, placement: appends ? "end" : "whole" }
      : appends
        ? { fate: "kept" }
        : {},
  );
}

function hereDocText({ body, delimiter, operator }: HereDoc, shell: Shell): string {
  const text = delimiter?.quoted ? body.text : expandBody(body, shell);
  return operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
}

function expandBody({ parts, text }: HereDoc["body"], shell: Shell): string {
  if (parts !== undefined) return expandQuoted(parts, shell);
  return text.replace(/\\([$`\\])|\\\n/g, "$1");
}

/** Runs the `< file` of `$(< file)`, which prints the file. */
export function printInput(node: Command, shell: Shell): Status {
  return withRedirects(node.redirects, shell, () => {
    const { input } = shell;
    shell.stdout.push(input.rest());
    return undefined;
  });
}
