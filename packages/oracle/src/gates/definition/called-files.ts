import { posix } from "node:path";
import type { NamedProgram } from "./calls.js";

/** What one command line runs and loads. */
export interface CallParts {
  readonly name: string;
  /** Its arguments, with `--option=value` split in two. */
  readonly args: readonly string[];
  readonly operands: readonly string[];
  /** The text given to `sh -c`. */
  readonly inline: string | undefined;
  /** Words that name config or preloaded files. */
  readonly loads: readonly string[];
  /** The word that names the script it runs. */
  readonly runs: string | undefined;
}

const SHELL = /^((ba|da|z|k)?sh|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|bats)$/;
const FILE_OPTION = /^--(config|config-file|import|require|loader|rcfile|test-reporter)$/;
const SHORT_FILE_OPTION =
  /\b(node|tsx|ts-node|mocha) -r$|\b(pytest|jest|vitest|eslint|playwright) -c$/;
const CHECKER =
  /(^|[/_.-])(tests?|specs?|checks?|verify|validate|lint|ci|gates?|grader?)([/_.-]|$)/i;
const PRODUCT_FOLDER = /^(src|lib|app|pkg|cmd)\//;
const PRODUCT_NAME = /^bin\/|^(app|main|index|server|cli|manage|solution)\.\w+$/;

/** Picks a call apart. */
export function readCall({ words: [program = "", ...rest] }: NamedProgram): CallParts {
  const name = posix.basename(program);
  const args = rest.flatMap((word) => /^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  const tool = (args[0] === "-m" && args[1]) || name;
  const isLoaded = (_: string, index: number): boolean =>
    FILE_OPTION.test(args[index - 1] ?? "") || SHORT_FILE_OPTION.test(`${tool} ${args[index - 1]}`);
  const operands = args.filter((word, index) => !word.startsWith("-") && !isLoaded(word, index));
  const inline = SHELL.test(name) && /^-\w*c$/.test(args[0] ?? "") ? args[1] : undefined;
  const parts = { name, args, operands, inline, loads: args.filter(isLoaded) };
  if (!SHELL.test(name) && !INTERPRETER.test(name)) {
    return { ...parts, runs: program.includes("/") ? program : undefined };
  }
  // These only check the syntax of a file, or run something else.
  const isRun = !/^(--check|-[cnme])$/.test(args[0] ?? "");
  return { ...parts, runs: isRun ? operands.find((word) => word !== "run") : undefined };
}

/**
 * Whether a script that is run does the judging, as against being judged. That is so when its exit
 * code is the gate's own (`direct`), or when its name or folder says that it is a check.
 */
export function isJudge(path: string, { captured }: NamedProgram, direct: boolean): boolean {
  if (PRODUCT_FOLDER.test(path)) return false;
  if (CHECKER.test(path)) return direct || !captured;
  if (captured) return false;
  return direct ? !PRODUCT_NAME.test(path) : /^(scripts?|tools?)\/.*\.(ba)?sh$/.test(path);
}

/** Whether a file that a runner is told to load belongs to the checks. */
export function isHarness(path: string): boolean {
  return !PRODUCT_FOLDER.test(path) || CHECKER.test(path);
}
