import { isOption, plainest } from "./synonyms.js";

/** What a command must hold to break a rule. In each word, `*` stands for any text. */
export interface CommandPattern {
  readonly program: string;
  /** Each with the option that is written before it, whose value it may be instead. */
  readonly operands: readonly { readonly word: string; readonly after?: string }[];
  readonly options: readonly string[];
}

const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/** Why a text cannot name a command, if it cannot. It completes a sentence about the text. */
export function commandProblem(text: string): string | undefined {
  const unquoted = text.replace(QUOTED, "x");
  const [program] = wordsOf(text);
  if (!program) return "must name a program";
  if (/["']/.test(unquoted)) return "has a quote that is not closed";
  if (/[|&;<>()\n]/.test(unquoted)) {
    return "must be one command, with no pipe, list or redirection. Give each command its own entry";
  }
  if (/[$`\\]|(?:^|\s)#/.test(unquoted.replace(/(?<=\s)\$HOME\b/g, ""))) {
    return "must spell its words out, with no variable, escape or comment. `*` stands for any text";
  }
  if (/^\w+=/.test(program)) return "must start with a program, and not with a variable";
  if (/^[-!^]|^[*.]*\*$|[\s:,[{]|\/$/.test(program)) return "must start with the name of a program";
  return undefined;
}

/** Reads a text in which `commandProblem` finds nothing wrong. */
export function parseCommandPattern(text: string): CommandPattern {
  const [program = "", ...args] = plainest(wordsOf(text));
  // `--` only matters where it is all that sets a use apart, as in `git checkout --`.
  const words = args.filter((word, at) => word !== "--" || at === args.length - 1);
  const operands = words.flatMap((word, at) => {
    const after = words[at - 1] ?? "";
    if (isOption(word)) return [];
    return [isOption(after) && !after.includes("=") ? { word, after } : { word }];
  });
  return { program, operands, options: words.filter(isOption) };
}

function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTED, "$1$2"));
}
