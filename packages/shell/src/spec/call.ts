import type { Operation } from "@pawl/core";
import { untilExit } from "../bash/branches.js";
import type { Shell } from "../bash/shell.js";
import { runSource } from "../bash/statements.js";
import {
  fileText,
  locate,
  locateKnown,
  type TargetDetails,
  touch,
  writeFile,
} from "../bash/touch.js";
import type { FileNode } from "../file-view.js";
import type { FileKind } from "../reader.js";
import { lazily, type Stream } from "../stream.js";
import { known, UNKNOWN } from "../unknown.js";
import type { Status, Walk } from "../walk.js";
import type { Arguments, Grammar } from "./options.js";

/** One run of a program: its parsed arguments, and the means to say what it does. */
export class ProgramUse {
  /** What it prints. */
  output: Stream = UNKNOWN;
  status: Status;
  /** Its own shell at first, and then a fork of that one. */
  shell: Shell;
  /** Whether all that ran before it had listed its changes. */
  readonly knewFiles: boolean;
  /** The words for the files whose content it reads and writes, for `follow`. */
  readonly filesRead: (TargetDetails & { readonly word: string })[] = [];
  readonly filesWritten: string[] = [];

  constructor(
    /** The program, then the subcommands that led here. */
    readonly names: readonly string[],
    readonly args: readonly string[],
    readonly parsed: Arguments,
    private readonly grammar: Grammar,
    private readonly caller: Shell,
    /** The call whose subcommand this is. */
    readonly parent?: ProgramUse,
  ) {
    this.shell = caller;
    this.knewFiles = caller.walk.knowsFiles;
  }

  get program(): string {
    return this.names[0] ?? "";
  }

  get name(): string {
    return this.names.at(-1) ?? "";
  }

  get operands(): readonly string[] {
    return this.parsed.operands;
  }

  get walk(): Walk {
    return this.shell.walk;
  }

  /** The folder that it runs in, if that is known. */
  get dir(): string | undefined {
    return known(this.shell.cwd);
  }

  /** Whether any of the options was given. Each may be named by any of its spellings. */
  has(...names: string[]): boolean {
    const options = names.map((name) => this.grammar.get(name));
    return this.parsed.given.some(({ option }) => options.includes(option));
  }

  values(...names: string[]): string[] {
    const options = names.map((name) => this.grammar.get(name));
    return this.parsed.given.flatMap(({ option, value }) =>
      options.includes(option) && value !== undefined ? [value] : [],
    );
  }

  value(...names: string[]): string | undefined {
    return this.values(...names).at(-1);
  }

  /** The content of a file, where `-` is standard input. */
  text(word = "-"): string {
    return word === "-" ? this.shell.input.text() : fileText(this.shell, word);
  }

  /** The absolute path of a word that is known in full. */
  path(word: string): string | undefined {
    return locateKnown(this.shell, word);
  }

  kind(word: string, follows = true): FileKind | undefined {
    const path = this.path(word);
    return path === undefined ? undefined : this.walk.files.find(path, follows)?.kind;
  }

  /** The same, where the answer has no say in which changes are listed. */
  peek(word: string, follows = true): FileKind | undefined {
    const path = this.path(word);
    return path === undefined ? undefined : this.walk.files.peek(path, follows)?.kind;
  }

  /** Whether a word may name a folder. One that is not there may be made before the call runs. */
  mayBeFolder(word: string, follows = true): boolean {
    return (this.kind(word, follows || word.endsWith("/")) ?? "folder") === "folder";
  }

  read(word: string, details?: TargetDetails): void {
    if (word === "-") return;
    touch(this.shell, "reads", word, details);
    if (!details?.namesOnly) this.filesRead.push({ word, ...details });
  }

  /** Reads a file, or all that is in a folder. */
  readTree(word: string, details?: TargetDetails): void {
    this.read(word, this.mayBeFolder(word) ? { tree: true, ...details } : undefined);
  }

  list(word: string, details?: TargetDetails): void {
    this.read(word, { namesOnly: true, ...details });
  }

  write(word: string, details?: TargetDetails): void {
    writeFile(this.shell, word, UNKNOWN, details);
    this.filesWritten.push(word);
  }

  /** Changes a file's mode or times, and leaves its content. */
  change(word: string, details?: TargetDetails): void {
    // A change to the modes of a whole tree cannot be taken back.
    touch(this.shell, "writes", word, details?.tree ? details : { fate: "kept", ...details });
  }

  delete(word: string, details?: TargetDetails): void {
    touch(this.shell, "deletes", word, details);
    // A folder with files in it survives all but a recursive removal.
    const goes = details?.tree ? !details.filter : this.peek(word, false) !== "folder";
    if (goes) this.put(word, undefined);
  }

  /** Tells later commands of the line what is now at a path. */
  put(word: string, node: FileNode | undefined): void {
    const path = this.path(word);
    if (path !== undefined && this.walk.findings.unreached === 0) this.walk.files.put(path, node);
  }

  operation(operation: Operation): void {
    this.walk.findings.operation(operation);
  }

  opaque(reason: string): void {
    this.walk.findings.opaque(`${reason}: ${this.names.join(" ")}`);
  }

  /** Sets output that is worked out from files or input, should a later command need it. */
  prints(compute: () => string): void {
    // The shell may have moved on by the time that the output is asked for.
    this.shell = this.shell.fork();
    this.output = lazily(() => {
      const text = compute();
      if (text !== UNKNOWN) this.walk.findings.guessed = true;
      this.walk.spend(text.length / 4);
      return text;
    });
  }

  /** Sets a status that is worked out from files, should a change hang on it. */
  guesses(decide: () => Status): void {
    this.status = this.walk.guess(decide);
  }

  /** Whether a word is sure to name nothing. */
  isMissing(word: string): boolean {
    const path = word === "-" || !this.walk.knowsFiles ? undefined : this.path(word);
    if (path === undefined) return false;
    const { files } = this.walk;
    return files.peek(path) === undefined && !files.changed.has(files.real(path));
  }

  /** Moves this call, and what it starts, to another folder. */
  changeFolder(word: string | undefined): void {
    if (word === undefined || word === "") return;
    const path = locate(this.shell, word);
    this.shell = this.caller.fork();
    this.shell.cwd = path === undefined ? UNKNOWN : this.walk.files.name(path, true);
  }

  /** Starts another program, whose output becomes this one's. */
  exec(argv: readonly string[], shell: Shell = this.shell.fork()): void {
    if (argv.length === 0) return;
    this.output = "";
    this.walk.step();
    this.status = this.walk.nested(() => shell.interpreter.runProgram(argv, shell));
  }

  /** Runs source in a new shell. `args` starts with `$0`. */
  script(source: string, args: readonly string[] = ["sh"]): Status {
    const child = this.shell.spawn(args);
    this.output = "";
    return untilExit(child, () => runSource(source, child));
  }
}
