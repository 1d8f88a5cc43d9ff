import { UNKNOWN } from "../unknown.js";

/** What an awk program does besides printing. A name that it computes is unknown. */
export interface AwkEffects {
  readonly writes: string[];
  readonly reads: string[];
  readonly commands: string[];
}

const TOKEN =
  /"(?:\\.|[^"\\\n])*"?|#.*|[A-Za-z_]\w*|\d[\w.]*|\+\+|--|>>|>=|<=|\|\||\|&|\\\n|[^ \t]/y;
const REGEX = /\/(?:\\.|\[\^?\]?[^\]\n]{0,99}\]|[^/\\\n]){0,999}\//y;

/** Finds redirections, pipes and `system`. A `>` that only compares is none of them. */
export function scanAwkProgram(program: string, variables: Map<string, string>): AwkEffects {
  const effects: AwkEffects = { writes: [], reads: [], commands: [] };
  const tokens = tokenize(program);
  const valueAt = (start: number): string => concatenation(tokens, start, variables);
  let depth = 0;
  let printDepth: number | undefined;
  let gets = false;
  for (const [at, token] of tokens.entries()) {
    if (token === "(" || token === ")") depth += token === "(" ? 1 : -1;
    else if (token === "print" || token === "printf") printDepth = depth;
    else if (token === "getline") gets = true;
    else if (
      /^[;}]$/.test(token) ||
      (token === "\n" && !/^(?:[,&?:]|\|\|)$/.test(tokens[at - 1] ?? ""))
    ) {
      [printDepth, gets] = [undefined, false];
    } else if (/^>>?$/.test(token) && printDepth === depth) effects.writes.push(valueAt(at + 1));
    else if (token === "<" && gets) effects.reads.push(valueAt(at + 1));
    else if (token === "system") effects.commands.push(valueAt(at + 1));
    else if (/^\|&?$/.test(token))
      effects.commands.push(valueAt(tokens[at + 1] === "getline" ? at - 1 : at + 1));
    else if (token === "@") effects.commands.push(UNKNOWN);
    else if (token === "=") variables.set(tokens[at - 1] ?? "", valueAt(at + 1));
  }
  return effects;
}

function tokenize(program: string): string[] {
  const tokens: string[] = [];
  // For each open bracket, whether it holds a condition. A statement follows that, and no operator.
  const brackets: boolean[] = [];
  let afterValue = false;
  for (let at = 0; at < program.length; ) {
    const last = tokens.at(-1) ?? "";
    const pattern: RegExp = program[at] === "/" && !afterValue ? REGEX : TOKEN;
    pattern.lastIndex = at;
    const token: string | undefined = pattern.exec(program)?.[0];
    at += token?.length ?? 1;
    // Where a pattern cannot be read to its end, what follows may be anything.
    if (token === undefined && pattern === REGEX) tokens.push("@");
    if (token === undefined || /^#|^\\\n/.test(token) || (token === "\n" && last === "\n"))
      continue;
    if (token === "(") brackets.push(/^(?:if|while|for)$/.test(last));
    afterValue = token === ")" ? !brackets.pop() : pattern === REGEX || endsValue(token);
    tokens.push(pattern === REGEX ? "0" : token);
  }
  return tokens;
}

function endsValue(token: string): boolean {
  const isKeyword = /^(?:printf?|return|exit|in|case|else|do)$/.test(token);
  return /^(?:[\w"\]]|\+\+|--)/.test(token) && !isKeyword;
}

/** The strings and variables that stand side by side from a token on. */
function concatenation(
  tokens: readonly string[],
  start: number,
  variables: Map<string, string>,
): string {
  let text = "";
  for (const token of tokens.slice(start, start + 20)) {
    if (/^[;})\n,|]/.test(token)) break;
    if (token.startsWith('"')) text += token.slice(1, -1).replace(/\\(["\\/])/g, "$1");
    else if (token !== "(") text += variables.get(token) ?? UNKNOWN;
  }
  return text.length > 4096 || text === "" ? UNKNOWN : text;
}
