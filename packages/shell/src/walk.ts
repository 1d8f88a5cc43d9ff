import type { BranchRef, Copy } from "@pawl/core";
import { FileView } from "./file-view.js";
import { Findings, type Origin } from "./findings.js";
import type { Member } from "./formats/archives.js";
import {
  LimitError,
  MAX_DEPTH,
  MAX_EXPANDED,
  MAX_GIT_QUERIES,
  MAX_REPEATED_STEPS,
  MAX_STEPS,
} from "./limits.js";
import type { Reader } from "./reader.js";
import type { CommandSpec } from "./spec/spec.js";
import type { Stream } from "./stream.js";

/** A command's exit status as success or failure, or `undefined` when it cannot be told. */
export type Status = boolean | undefined;

/** Where a command line would run, and what may be looked up about that place. */
export interface ShellOptions {
  /** The absolute folder that the line starts in. The default is `/`. */
  readonly cwd?: string;
  /** What `~` and `$HOME` stand for. Without it they are unknown. */
  readonly home?: string;
  /** Without a reader, globs, `find`, archives and patches give tree targets or are opaque. */
  readonly reader?: Reader;
  /** The variables that the line inherits. They only tell which secrets `env | grep` would find. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Says whether the file at an absolute path is a secret, or leaves that to its name. */
  readonly isSecretFile?: (path: string) => boolean | undefined;
  /** What an earlier line left in the file at a real path, as its effect's `copies` told. */
  readonly copyAt?: ((path: string) => Copy | undefined) | undefined;
  /** Programs of your own. One with the name of a built-in spec replaces it. */
  readonly specs?: readonly CommandSpec[];
  /** Asks git which files `git show`, `git log -p` and their like would print, and lists them. */
  readonly tracksHistoryReads?: boolean;
  /** Lists the words of each program that the line starts, as the effect's `commands`. */
  readonly listsCommands?: boolean | undefined;
  /** Lists the programs that make the line opaque, as the effect's `opaqueRuns`. */
  readonly listsOpaqueRuns?: boolean | undefined;
}

/** All that lasts for one command line, across its subshells: findings, files and budgets. */
export class Walk {
  readonly findings: Findings;
  readonly files: FileView;
  /** The outputs of `git diff` that hold uncommitted changes. */
  readonly uncommittedPatches: Set<Stream> = new Set();
  /** The branch that the line has switched each repository to. */
  readonly branches = new Map<string, BranchRef>();
  /** What the line has changed of git's state, so that git's answers about it are out of date. */
  readonly stale = new Set<"head" | "stash" | "refs">();
  /** Where each branch or tag that the line has made starts. */
  readonly madeRefs = new Map<string, string>();
  /** The uncommitted files that the line has staged, and those that it has stashed or committed. */
  staged: "all" | undefined;
  saved: "tracked" | "all" | undefined;
  /** The revisions that the line has merged, pushed or given a new name, so that they live on. */
  readonly keptRevisions = new Set<string>();
  /** The stashes that the line has applied. */
  readonly applied = new Set<string>();
  /** The revision that the line has reset the index to. */
  resetTo: string | undefined;
  /** Each takes back a switch to a branch that is not there, once its statement has ended. */
  readonly failedSwitches: (() => void)[] = [];
  /** The entries of each archive that the line has packed, by its path or by its stream. */
  readonly archives = new Map<Stream, () => Member[] | undefined>();
  /** The origins of the archive that the line has last unpacked into each folder. */
  readonly unpacked = new Map<string, readonly Origin[]>();
  /** Functions and scripts being run, so that recursion is seen. */
  readonly running = new Set<unknown>();
  /** How many `break`, `continue` and `return` commands have been met. */
  jumps = 0;
  /** How many places have been met at which the current shell may exit. */
  exits = 0;
  /** Above zero in a loop that is followed one pass at a time. */
  looping = 0;
  /** Above zero in a branch that may or may not be taken. */
  branching = 0;
  /** Conditions are decided by what files hold, as on the second walk of a line. */
  guesses = false;
  /** A condition was left open that a second walk might decide. */
  couldGuess = false;
  /** A change or a jump hangs on a condition that was left open. */
  dependsOnCondition = false;
  /** The command line. A walk of a command that runs elsewhere has none. */
  line: string | undefined;
  /** The status of the last statement. */
  status: Status;
  /** Each command that is known to have failed did so with the status 1. */
  failsWithOne = true;
  /** It is in a package script or a target of make. */
  inTask: boolean;

  private readonly used: { steps: number; depth: number; expanded: number };
  private serial = 0;
  private answers = new Map<string, string | undefined>();

  /**
   * @param outer The walk whose findings and budgets this one shares. Its files are its own.
   * @param places The names of the host, container and so on that it runs in, if not on this machine.
   */
  constructor(
    readonly options: ShellOptions,
    outer?: Walk,
    readonly places: readonly string[] | undefined = outer?.places,
  ) {
    this.inTask = outer?.inTask ?? false;
    this.findings = outer?.findings ?? new Findings();
    this.used = outer?.used ?? { steps: 0, depth: 0, expanded: 0 };
    this.files = new FileView(options.reader);
  }

  /** Whether what the file view says is all there is to say. */
  get knowsFiles(): boolean {
    return this.options.reader !== undefined && this.findings.understood;
  }

  /** Whether a loop may go on being followed one pass at a time. */
  get mayRepeat(): boolean {
    return this.used.steps < MAX_REPEATED_STEPS && this.used.expanded < MAX_EXPANDED / 2;
  }

  /** A fresh walk of the same line that guesses, and asks git nothing twice. */
  again(): Walk {
    const walk = new Walk(this.options);
    walk.guesses = true;
    walk.answers = this.answers;
    return walk;
  }

  /** A status that costs a read to find, or may be found wrongly. Only a second walk has it. */
  guess(decide: () => Status): Status {
    this.couldGuess = true;
    return this.guesses ? decide() : undefined;
  }

  step(): void {
    this.used.steps += 1;
    if (this.used.steps <= MAX_STEPS) return;
    throw new LimitError(`the command runs more than ${MAX_STEPS} commands, which is the limit`);
  }

  /** Counts text that expansion made or the parser read. */
  spend(characters: number): void {
    this.used.expanded += characters;
    if (this.used.expanded <= MAX_EXPANDED) return;
    throw new LimitError(`the command expands past the limit of ${MAX_EXPANDED} characters`);
  }

  nested<T>(action: () => T): T {
    if (this.used.depth >= MAX_DEPTH) {
      throw new LimitError(`the command is nested past the limit of ${MAX_DEPTH} levels`);
    }
    this.used.depth += 1;
    try {
      return action();
    } finally {
      this.used.depth -= 1;
    }
  }

  /** A number for naming a temporary file or a pipe. */
  nextSerial(): number {
    this.serial += 1;
    return this.serial;
  }

  git(args: readonly string[], cwd: string): string | undefined {
    const key = [cwd, ...args].join("\0");
    if (!this.answers.has(key) && this.answers.size < MAX_GIT_QUERIES) {
      this.answers.set(key, this.options.reader?.git?.(args, cwd));
    }
    return this.answers.get(key);
  }
}
