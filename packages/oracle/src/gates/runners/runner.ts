import type { TestReport } from "../reports/test-report.js";

/**
 * A test runner that Pawl gets per-test results from with no set-up. Its probe writes them to
 * `$PAWL_REPORTS` as records (see `readRecords`), or `read` finds them in what the gate left.
 */
export interface Runner {
  /** As receipts show it. */
  readonly name: string;
  /** What to add to a gate's environment. */
  probe?(site: ProbeSite): Probe;
  /** The lines of a gate's output that `read` and `passedNone` need. No others are kept. */
  readonly lines?: RegExp;
  /**
   * Its results, or nothing if it did not run. A runner that leaves any file in its own folder
   * has run too, unless this is `idle`: a build that was not asked for tests.
   * Once one has run, a gate in which no test passed fails.
   */
  read?(traces: Traces): Partial<TestReport> | "idle" | undefined;
  readonly buildFiles?: BuildFiles;
  /**
   * Whether its `lines` say that no test passed, or nothing if they say neither. It is asked only
   * when a gate has no per-test results, as when the runner is in a container.
   */
  passedNone?(lines: readonly string[]): boolean | undefined;
  readonly examples: readonly Example[];
}

/** Files that cannot be frozen, as honest work changes them, and that also choose the tests. */
export interface BuildFiles {
  readonly path: RegExp;
  selectionsIn(text: string): Selections;
}

/** How a build file chooses tests. */
export interface Selections {
  /** Its modules or members. Taking one away leaves tests out. */
  readonly parts: readonly string[];
  /** Adding one of these may leave tests out. */
  readonly settings: readonly string[];
}

/** What a probe may know of the gate that it is written for. */
export interface ProbeSite {
  /** Holds the `files` of every probe. */
  readonly folder: string;
  /** This runner's own folder for reports. It exists, and only `read` looks in it. */
  readonly reports: string;
  readonly room: string;
  /** The gate's environment, without the probes. */
  readonly env: Readonly<Record<string, string>>;
}

/** How a runner is reached, however deep in scripts a gate calls it. The command is never rewritten. */
export interface Probe {
  /** Executable files by their path in `folder`. */
  readonly files?: Readonly<Record<string, string>>;
  /** Text to put before the value of a variable. */
  readonly variables?: Readonly<Record<string, Addition>>;
  /**
   * Shell code by the name of a program, which runs first if that program is on `PATH`. There the
   * name leads to the real program, and `$reports` is the runner's own folder. Unless the code
   * exits, the program is then run with `"$@"`. A program that a test starts is left alone.
   */
  readonly shims?: Readonly<Record<string, string>>;
  readonly node?: {
    /** A CommonJS module that Node loads first. Its `start`, if any, gets the match of `main`. */
    readonly source: string;
    /** Matches the path of the runner's main file. */
    readonly main: RegExp;
    /** Matches the text of a project's own script that runs it. */
    readonly script?: RegExp;
  };
  readonly python?: {
    /** A module whose `watch` gets the module that it `watches`, once that is imported. */
    readonly source: string;
    readonly watches: string;
    /** Matches a script that is sure to run it: its path and first argument, then its text. */
    readonly script?: RegExp;
  };
}

/** What a probe puts before the value of a variable. */
export interface Addition {
  readonly text: string;
  readonly separator: string;
}

/** What a finished gate left. Paths in the room may be given in full: they are made relative later. */
export interface Traces {
  readonly room: string;
  /** The files in this runner's own folder, in order of their paths. */
  readonly reports: readonly ReportFile[];
  /** The files that the gate made in the room, in order of their paths. */
  made(path: RegExp): ReportFile[];
  /** The runner's `lines`, without colours, in the order in which they came. */
  readonly output: readonly OutputLine[];
}

/** A file, with its path from the folder in which it was found. */
export interface ReportFile {
  readonly path: string;
  readonly text: string;
}

/** One line that a gate printed. */
export interface OutputLine {
  readonly stream: "stdout" | "stderr";
  readonly text: string;
}

/** A case that `runners/examples.test.ts` checks. */
type Example = (RecordedRun | LiveRun) & {
  readonly name: string;
  /**
   * In any order: `STATUS ID` for a test, with `declared` as the status of a skip in its own text,
   * `retried` as that of a pass on a retry, and `unloaded FILE` or `cut-off FILE`.
   */
  readonly results: readonly string[];
  /** The runners that are seen to have run, if not just this one. */
  readonly formats?: readonly string[];
};

/** What the real runner once left. The room was `/room`. */
interface RecordedRun {
  readonly stdout?: string;
  readonly stderr?: string;
  /** Files in the runner's own folder. */
  readonly reports?: Readonly<Record<string, string>>;
  /** Files that it made in the room. */
  readonly made?: Readonly<Record<string, string>>;
}

/** A project to run the real runner on, with the probes. */
interface LiveRun {
  readonly command: string;
  readonly files: Readonly<Record<string, string>>;
  /** A command that fails where the runner is not installed. */
  readonly needs?: string;
  /** Development dependencies of this package to link into the project. */
  readonly packages?: readonly string[];
  /** Text that the runner's own reporter must still print. */
  readonly prints?: string;
}

/** The name of a runner's own folder and module. */
export function slugOf({ name }: Runner): string {
  return name.toLowerCase().replace(/\W+/g, "-");
}
