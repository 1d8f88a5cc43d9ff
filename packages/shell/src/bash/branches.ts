import { marksOfAll } from "../stream.js";
import { UNKNOWN } from "../unknown.js";
import type { Status } from "../walk.js";
import type { Code, Shell } from "./shell.js";

/** Runs code in a subshell, whose variables and folder end with it. */
export function inSubshell(shell: Shell, code: Code): Status {
  return untilExit(shell.fork(), code);
}

/** Runs all the code of a new shell, and ends it. One that may have exited early has no known status. */
export function untilExit(shell: Shell, code: Code): Status {
  const { walk } = shell;
  const { exits } = walk;
  walk.exits = 0;
  const status = walk.nested(() => code(shell));
  const isSure = !shell.mayHaveExited;
  endShell(shell);
  walk.exits = exits;
  return isSure ? status : undefined;
}

/** Ends a shell or subshell: its traps run, and jobs that nobody waited for live on. */
export function endShell(shell: Shell): void {
  if (shell.mayHaveExited) shell.walk.status = undefined;
  shell.jump = undefined;
  const traps = shell.traps.splice(0);
  const last = traps.findLastIndex(({ replaces }) => replaces);
  for (const [at, { when, run }] of traps.entries()) {
    if (when === "signal" || (when === "exit" && at < last)) unreached(shell, run);
    else run(shell);
  }
  if (shell.hasJobs) shell.walk.findings.operation({ type: "detach" });
}

/** Runs code that runs beside other commands, after any of them or many times, so its changes have no order. */
export function unordered<T>({ walk }: Shell, run: () => T): T {
  const { count } = walk.files.changed;
  const result = run();
  walk.findings.guessed ||= walk.files.changed.count > count;
  return result;
}

/**
 * Walks code that is not expected to run. Its changes are not listed, but they make the effect
 * opaque, so a wrong guess about a condition never passes as a proof.
 */
export function unreached(shell: Shell, code: Code): void {
  const { walk } = shell;
  const fork = shell.fork();
  fork.stdout = [];
  fork.stdin = undefined;
  const { jumps, exits, status } = walk;
  walk.findings.unreached += 1;
  try {
    walk.nested(() => code(fork));
  } finally {
    walk.findings.unreached -= 1;
    walk.jumps = jumps;
    walk.exits = exits;
    walk.status = status;
  }
  if (fork.changedNames.length > 0 || fork.cwd !== shell.cwd) walk.findings.guessed = true;
}

/** Walks branches of which at most one runs. The first that goes on is taken as the likely one. */
export function eitherOf(shell: Shell, branches: readonly Code[], likely = true): void {
  const { walk } = shell;
  if (walk.findings.inScript > 0) {
    for (const branch of branches) unreached(shell, branch);
    shell.stdout.push(UNKNOWN);
    return;
  }
  walk.branching += 1;
  const forks = branches.map((branch) => attempt(shell, branch));
  walk.branching -= 1;
  const chosen = likely ? forks.find((fork) => fork.jump === undefined) : undefined;
  if (chosen !== undefined) shell.adopt(chosen, "likely");
  for (const fork of forks) {
    if (fork !== chosen && fork.jump !== "exit") shell.adopt(fork, "unlikely");
  }
}

/** Runs code in a fork for the caller to adopt. Since it may not run, what it prints is unknown. */
export function attempt(shell: Shell, code: Code): Shell {
  const fork = shell.fork();
  const { walk } = shell;
  const { count } = walk.files.changed;
  const { status } = walk;
  fork.stdout = [];
  walk.nested(() => code(fork));
  walk.status = status;
  walk.dependsOnCondition ||= walk.files.changed.count > count || fork.jump !== undefined;
  if (fork.stdout.length > 0) shell.stdout.push(UNKNOWN + marksOfAll(fork.stdout));
  return fork;
}

/** Undoes a `cd` to a missing folder, once the commands that depended on it have been walked. */
export function undoFailedCd(shell: Shell): boolean {
  if (shell.cwdIfFailed === undefined) return false;
  const failed = shell.cwd !== shell.cwdIfFailed;
  shell.cwd = shell.cwdIfFailed;
  shell.cwdIfFailed = undefined;
  shell.cwdDoubtful = true;
  return failed;
}
