import { fileName } from "../change/edit.js";
import { UNKNOWN_PART } from "../effect.js";
import type { CommandPattern } from "./pattern.js";
import { formsOf, isOption } from "./synonyms.js";

/** `maybe` is a match that holds only if a word that is not known turns out to be the rule's. */
export type Match = "yes" | "maybe" | "no";

// Any of their operands may be the task that a rule names.
const TASK_RUNNER = /^(?:g?make|just|task|rake|gradlew?|mvnw?|sbt|ninja|ant|invoke)$/;
const TASK_RUNNER_VALUE = /^(?:-[CIf]|--directory|--file|--makefile|--justfile)$/;
// What follows one of these is a list, and so a rule's word may come anywhere in it.
const TAKES_LIST =
  /^(?:rm|rmdir|cat|chmod|chown|kill|pkill|killall|install|add|remove|uninstall|push|stop|restart|delete)$/;
// Their long options have one dash, so `-delete` is not `-d -e -l -t`.
const NO_CLUSTERS = /^(?:find|go|java|terraform|tofu|openssl|ffmpeg|gcc|clang)$/;
const CLUSTER = /^-[A-Za-z]{1,5}$/;

/**
 * Whether a command is one that a pattern names. It may have more operands after the pattern's, and
 * more options anywhere. A word that is not known counts only in the place of the program, a
 * subcommand or a task: `git $x` may be `git stash`, but `rm -rf $dir` is not taken for `rm -rf /`.
 *
 * @param home What `~` stands for in the pattern.
 */
export function matchCommand(
  pattern: CommandPattern,
  words: readonly string[],
  home?: string,
): Match {
  const matches = formsOf(words).map((form) => matchForm(pattern, form, home));
  return matches.includes("yes") ? "yes" : matches.includes("maybe") ? "maybe" : "no";
}

function matchForm(pattern: CommandPattern, words: readonly string[], home?: string): Match {
  const [program = "", ...args] = words;
  const isSure = isProgram(pattern.program, program);
  // With nothing else to go by, every program that is not known would break every rule.
  const mayBe = pattern.operands.length > 0 && couldBe(fileName(program), pattern.program);
  if (!isSure && !mayBe) return "no";
  const name = fileName(pattern.program);
  if (!pattern.options.every((option) => hasOption(args, option, !NO_CLUSTERS.test(name))))
    return "no";
  const wanted = pattern.operands
    .map(({ word, after }) => ({ after, word: home ? word.replace(/^(?:~|\$HOME)/, home) : word }))
    .filter(({ word, after }) => after === undefined || !hasValue(args, after, word))
    .map(({ word }) => word);
  if (hasOperands(name, wanted, args, false)) return isSure ? "yes" : "maybe";
  return isSure && hasOperands(name, wanted, args, true) ? "maybe" : "no";
}

function isProgram(wanted: string, given: string): boolean {
  const name = fileName(given).replace(/\.(?:exe|cmd)$/, "");
  const wantedName = fileName(wanted);
  const unversioned = name.replace(/(?<=^python|^pip)[\d.]+$/, "");
  if (![name, unversioned].some((each) => isWord(wantedName, each))) return false;
  if (!wanted.includes("/") || /^\/(?:.*\/)?s?bin\/[^/]+$/.test(wanted)) return true;
  // `bin/test` is not the builtin. The call may have changed folder, so a part of the path will do.
  if (!given.includes("/")) return name.includes(".");
  const [ours = [], theirs = []] = [wanted, given].map(foldersOf);
  return ours.every((folder, at) => at >= theirs.length || isWord(folder, theirs[at] ?? ""));
}

/** The named folders of a path, innermost first. */
function foldersOf(path: string): string[] {
  const folders = path.split("/").slice(0, -1);
  return folders.filter((each) => !/^[.~]*$/.test(each) && !each.includes(UNKNOWN_PART)).reverse();
}

function hasOption(args: readonly string[], option: string, clusters: boolean): boolean {
  const has = (wanted: string): boolean =>
    args.some((arg) => isWord(wanted, arg) || isWord(`${wanted}=*`, arg));
  if (has(option)) return true;
  const [, name, value = ""] = /^([^=]+)=(.*)/s.exec(option) ?? [];
  if (name !== undefined) return hasValue(args, name, value);
  if (!clusters || !CLUSTER.test(option)) return false;
  const letters = args.filter((arg) => CLUSTER.test(arg)).join("");
  return [...option.slice(1)].every((letter) => letters.includes(letter) || has(`-${letter}`));
}

function hasValue(args: readonly string[], option: string, value: string): boolean {
  return args.some((arg, at) => {
    if (arg === option) return args[at + 1] !== undefined && isWord(value, args[at + 1] ?? "");
    return arg.startsWith(option) && isWord(value, arg.slice(option.length).replace(/^=/, ""));
  });
}

/** Follows every way in which the operands could line up, as a word after an option may be its value. */
function hasOperands(
  program: string,
  wanted: readonly string[],
  args: readonly string[],
  guesses: boolean,
): boolean {
  const runsTasks = TASK_RUNNER.test(program);
  const isListed = wanted.map(
    (word, at) =>
      /[/.~]/.test(word) || [program, ...wanted.slice(0, at)].some((each) => TAKES_LIST.test(each)),
  );
  // How many of the wanted words have been found, for each of the ways.
  let found = [0];
  for (const [at, arg] of args.entries()) {
    const before = args[at - 1] ?? "";
    if (isOption(arg) || (runsTasks && TASK_RUNNER_VALUE.test(before))) continue;
    const mayBeValue = isOption(before) && before !== "--" && !before.includes("=");
    const next = found.flatMap((count) => {
      const word = wanted[count];
      if (word === undefined) return [count];
      const mayFit = guesses && !mayBeValue && !isListed[count] && couldBe(arg, word);
      const passesOver = mayBeValue || runsTasks || isListed[count] || arg.startsWith("+");
      return [...(mayFit || isWord(word, arg) ? [count + 1] : []), ...(passesOver ? [count] : [])];
    });
    found = [...new Set(next)];
  }
  return found.includes(wanted.length);
}

function isWord(wanted: string, given: string): boolean {
  const bare = (word: string): string => word.replace(/^\.\/(?=.)|(?<=.)\/$/g, "");
  return fits(bare(wanted).split("*"), bare(given));
}

function couldBe(given: string, wanted: string): boolean {
  return given.includes(UNKNOWN_PART) && fits(given.split(UNKNOWN_PART), fileName(wanted));
}

/** Whether a text is these parts, with anything between them. */
function fits([first = "", ...rest]: readonly string[], text: string): boolean {
  const last = rest.pop();
  if (last === undefined) return text === first;
  let from = first.length;
  for (const part of rest) {
    const at = text.indexOf(part, from);
    if (at === -1) return false;
    from = at + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && text.length - last.length >= from;
}
