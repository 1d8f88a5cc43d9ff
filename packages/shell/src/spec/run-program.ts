import type { Shell } from "../bash/shell.js";
import { runsText } from "../flow/downloads.js";
import { follow, followWords } from "../flow/follow.js";
import { LimitError, MAX_OPTIONS, MAX_WORDS, WORD_COST } from "../limits.js";
import { baseName } from "../path-names.js";
import { isKnown, withStars } from "../unknown.js";
import type { Status } from "../walk.js";
import { ProgramUse } from "./call.js";
import { commandWords } from "./command-words.js";
import { grammarOf, parseArguments } from "./options.js";
import { findIn, type Program } from "./program.js";
import { applyRoles, isInert, stopsAtOperand } from "./roles.js";

const SYSTEM_FOLDER = /^\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?s?bin\/[^/]+$/;

/** The built-in specs. They are written with this machinery, so it is handed them. */
export interface Programs {
  find(name: string): Program | undefined;
  /** The spec for a program that is named by a path outside the system's folders. */
  readonly local: Program;
}

/** Runs the builtin or program that `argv` names. */
export function runProgram(argv: readonly string[], shell: Shell, programs: Programs): Status {
  const { cwd, walk } = shell;
  const before = walk.findings.opaqueCount;
  const status = runNamed(argv, shell, programs);
  if (walk.options.listsOpaqueRuns && walk.findings.opaqueCount > before)
    walk.findings.opaqueRun(cwd, argv);
  return status;
}

function runNamed(argv: readonly string[], shell: Shell, programs: Programs): Status {
  const [word = "", ...args] = argv;
  const name = baseName(word);
  // Git's subcommands are also installed as programs of their own.
  if (/^git-(?:push|commit|merge|checkout|reset)$/.test(name))
    return runProgram(["git", name.slice(4), ...args], shell, programs);
  const spec = findProgram(name, shell, programs);
  const { options, findings } = shell.walk;
  const isOnDisk = findings.inScript > 0 || shell.walk.inTask;
  if (options.listsCommands) findings.command(commandWords(argv, spec, isOnDisk));
  if (isKnown(word)) followWords(name, args, shell);
  else runsText(shell.walk, word);
  const isLocal = word.includes("/") && !SYSTEM_FOLDER.test(word);
  if (spec === undefined || isLocal) {
    const reason = isKnown(name) ? "unknown-program" : "dynamic-program";
    shell.walk.findings.opaque(`${reason}: ${withStars(word)}`);
  }
  if (isLocal && name !== "pawl") runSpec(programs.local, [name], argv, shell);
  if (spec === undefined)
    return isLocal ? undefined : runSpec({ name, syntax: "raw" }, [name], [], shell);
  if (shell.redirectedBy !== undefined && !spec.builtin) {
    shell.walk.findings.opaque(`changed-environment: ${shell.redirectedBy}`);
  }
  // A path runs a program of its own, which cannot change the shell as a builtin does.
  return runSpec(spec, [name], args, word.includes("/") ? shell.fork() : shell);
}

function findProgram(name: string, shell: Shell, programs: Programs): Program | undefined {
  const { specs } = shell.walk.options;
  // `python3.12`, `pip3`, `git.exe` and Homebrew's `gtouch` are their plain namesakes.
  const plain = (): string =>
    name.replace(
      /(?:-?\d[\d.]*|\.exe|\.cmd)$|^g(?=(?:cat|chmod|dd|mkdir|shred|sort|tee|touch|truncate)$)/,
      "",
    );
  return (specs && findIn(specs, name)) ?? programs.find(name) ?? programs.find(plain());
}

/** For a program whose arguments need sorting before they can be parsed as options. */
export function parseAs(
  call: ProgramUse,
  options: string,
  args: readonly string[],
  run: (call: ProgramUse) => void,
  syntax?: "leading",
): void {
  call.output = "";
  runSpec({ name: call.name, options, run, syntax }, call.names, args, call.shell.fork());
}

/** Parses the arguments by a spec and applies it. */
function runSpec(
  spec: Program,
  names: readonly string[],
  args: readonly string[],
  shell: Shell,
  parent?: ProgramUse,
): Status {
  checkSize(spec, args, shell);
  const grammar = grammarOf(spec.options);
  const parsed = parseArguments(args, grammar, spec.syntax, stopsAtOperand(spec));
  const call = new ProgramUse(names, args, parsed, grammar, shell, parent);
  if (spec.opaque) call.opaque("runs-code");
  if (!asksForHelp(spec, args)) {
    checkArguments(spec, call);
    const { files } = shell.walk;
    const relied = files.reliedOnChanges;
    spec.prepare?.(call);
    applyRoles(spec, call);
    const [first = "", ...rest] = parsed.operands;
    const subcommand = spec.subcommands && findIn(spec.subcommands, first);
    if (subcommand) return runSpec(subcommand, [...names, first], rest, call.shell, call);
    if (spec.run !== undefined) spec.run(call);
    else if (spec.subcommands !== undefined) call.opaque("unknown-subcommand");
    follow(call);
    // What a program that only reads was told about files cannot hide a change.
    if (files.reliedOnChanges && !spec.builtin && isInert(spec)) files.reliedOnChanges = relied;
  }
  if (call.output !== "") shell.stdout.push(call.output);
  return call.status;
}

function checkSize(spec: Program, args: readonly string[], { walk }: Shell): void {
  walk.spend(args.length * WORD_COST);
  if (args.length > MAX_WORDS)
    throw new LimitError(`a command has more than ${MAX_WORDS} arguments, which is the limit`);
  if (args.length <= MAX_OPTIONS || spec.name === "echo") return;
  if (args.filter((arg) => /^[-+]./.test(arg)).length > MAX_OPTIONS) {
    throw new LimitError(`a command has more than ${MAX_OPTIONS} options, which is the limit`);
  }
}

function asksForHelp(spec: Program, args: readonly string[]): boolean {
  const asks = args.length === 1 && (args[0] === "--help" || args[0] === "--version");
  return asks && spec.syntax !== "raw";
}

function checkArguments(spec: Program, call: ProgramUse): void {
  const { unlisted, dynamic, given } = call.parsed;
  for (const name of unlisted) call.opaque(`unlisted-option ${name}`);
  for (const { option } of given) if (option.opaque) call.opaque(`option ${option.name}`);
  const unsure = dynamic || (call.walk.findings.guessed && call.args.length > 0);
  if (unsure && !isInert(spec)) call.opaque("dynamic-argument");
}
