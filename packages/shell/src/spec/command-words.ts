import { UNKNOWN_PART } from "@pawl/core";
import { UNKNOWN, UNKNOWN_WORDS, withStars } from "../unknown.js";
import { type Arguments, type Grammar, grammarOf, parseArguments } from "./options.js";
import { findIn, type Program } from "./program.js";
import { stopsAtOperand } from "./roles.js";

const ANY_TEXT = new RegExp(`[${UNKNOWN}${UNKNOWN_WORDS}]+`);

/**
 * A program's words for `Effect.commands`. Where its spec can tell options from operands, the
 * options come last, each in all its spellings and joined to its value: `git -C x push -f` gives
 * `git push -f --force -C=x`. Of a script on disk only what is sure is told, so nothing in it is
 * marked as unknown.
 */
export function commandWords(
  [program = "", ...args]: readonly string[],
  spec: Program | undefined,
  inScript: boolean,
): string[] {
  return [program, ...sorted(args, spec)].map((word) =>
    inScript ? withStars(word) : word.split(ANY_TEXT).map(withStars).join(UNKNOWN_PART),
  );
}

function sorted(args: readonly string[], spec: Program | undefined): readonly string[] {
  if (spec === undefined || spec.syntax === "raw") return args;
  const grammar = grammarOf(spec.options);
  const parsed = parseArguments(args, grammar, spec.syntax, stopsAtOperand(spec));
  const options = spellings(parsed, grammar, args);
  // An option that is not listed may have taken the next word as its value.
  if (parsed.unlisted.length + parsed.cancelled.size > 0) return [...args, ...options];
  const [first = "", ...rest] = parsed.operands;
  const subcommand = spec.subcommands && findIn(spec.subcommands, first);
  return [...(subcommand ? [first, ...sorted(rest, subcommand)] : parsed.operands), ...options];
}

function spellings(
  { given, dashesAt }: Arguments,
  grammar: Grammar,
  args: readonly string[],
): string[] {
  // A spec lists `-d` and `-D` as one option where they touch the same things, but `-D` is stronger.
  const isStrongerTwin = (name: string): boolean =>
    /^-[A-QS-Z]$/.test(name) &&
    grammar.get(name) === grammar.get(name.toLowerCase()) &&
    !args.some((arg) => /^-\w/.test(arg) && arg.includes(name.charAt(1)));
  const options = given.flatMap(({ option, value }) =>
    [...grammar].flatMap(([name, each]) => {
      if (each !== option || isStrongerTwin(name)) return [];
      if (name === "#") return [`-${value}`];
      return [value === undefined ? name : `${name}=${value}`];
    }),
  );
  return dashesAt === undefined ? options : [...options, "--"];
}
