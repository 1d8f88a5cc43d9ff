import { isKnown, mayBeOption, UNKNOWN_WORDS } from "../unknown.js";
import type { Role } from "./spec.js";

/**
 * `leading` ends the options at the first operand. `single-dash` is for long options with one
 * dash. `raw` leaves every argument to the spec's `run`.
 */
export type Syntax = "leading" | "single-dash" | "raw";

interface Option {
  /** Its first spelling. */
  readonly name: string;
  readonly takes: "nothing" | "value" | "attached" | "pair";
  readonly role?: Role;
  readonly opaque: boolean;
}

interface Given {
  readonly option: Option;
  readonly value?: string;
}

export interface Arguments {
  given: Given[];
  /** For each option that was switched off, how many had been given by then. */
  readonly cancelled: Map<Option, number>;
  readonly operands: string[];
  /** How many operands came before `--`, if it was there. */
  dashesAt?: number;
  readonly unlisted: string[];
  /** A word that is not known stands where an option could. */
  dynamic: boolean;
}

export type Grammar = ReadonlyMap<string, Option>;

const grammars = new Map<string, Grammar>();

/** Compiles the `options` of a spec, the first time that its program is met. */
export function grammarOf(options = ""): Grammar {
  const cached = grammars.get(options);
  if (cached !== undefined) return cached;
  const grammar = new Map<string, Option>();
  for (const entry of options.split(/\s+/)) {
    if (entry.startsWith("[")) {
      for (const letter of entry.slice(1, -1)) addOption(grammar, `-${letter}`);
    } else if (entry !== "") addOption(grammar, entry);
  }
  grammars.set(options, grammar);
  return grammar;
}

function addOption(grammar: Map<string, Option>, entry: string): void {
  const opaque = entry.endsWith("!");
  const bare = opaque ? entry.slice(0, -1) : entry;
  const equals = bare.indexOf("=");
  const names = (equals === -1 ? bare : bare.slice(0, equals)).split("|");
  const value = equals === -1 ? undefined : bare.slice(equals + 1);
  const role = value?.replace(/^[?=]/, "") || undefined;
  const option = { name: names[0] ?? "", takes: takesOf(value), role: role as Role, opaque };
  for (const name of names) grammar.set(name, option);
}

function takesOf(value: string | undefined): Option["takes"] {
  if (value === undefined) return "nothing";
  return value.startsWith("?") ? "attached" : value.startsWith("=") ? "pair" : "value";
}

/** Parses arguments as `getopt_long` does, with clusters, abbreviations and `--`. */
export function parseArguments(
  args: readonly string[],
  grammar: Grammar,
  syntax: Syntax | undefined,
  stopsAtOperand: boolean,
): Arguments {
  const parsed: Arguments = {
    given: [],
    cancelled: new Map(),
    operands: [],
    unlisted: [],
    dynamic: false,
  };
  let index = 0;
  const next = (): string | undefined => {
    index += 1;
    return args[index - 1];
  };
  while (syntax !== "raw" && index < args.length) {
    const arg = next() ?? "";
    if (arg === "--") {
      parsed.dashesAt = parsed.operands.length;
      break;
    }
    parsed.dynamic ||= mayBeOption(arg);
    if (arg.length < 2 || !arg.startsWith("-")) {
      parsed.operands.push(arg);
      if (stopsAtOperand) break;
    } else if (grammar.has("#") && /^-\d+$/.test(arg)) {
      take(grammar.get("#"), arg, arg.slice(1), next, parsed);
    } else if (arg.startsWith("--") || syntax === "single-dash" || grammar.has(arg)) {
      const [, name = arg, value] = /^([^=]*)=(.*)$/s.exec(arg) ?? [];
      takeLong(name, value, grammar, syntax, next, parsed);
    } else takeCluster(arg, grammar, next, parsed);
  }
  parsed.given = parsed.given.filter(({ option }, at) => at >= (parsed.cancelled.get(option) ?? 0));
  parsed.dynamic ||= parsed.given.some(({ value }) => value?.includes(UNKNOWN_WORDS));
  for (; index < args.length; index += 1) parsed.operands.push(args[index] ?? "");
  return parsed;
}

/** `--no-x` and `--x=false` take back an earlier `--x`. */
function takeLong(
  name: string,
  value: string | undefined,
  grammar: Grammar,
  syntax: Syntax | undefined,
  next: () => string | undefined,
  parsed: Arguments,
): void {
  const option = findLong(name, grammar, syntax);
  const negated =
    option === undefined && name.startsWith("--no-")
      ? findLong(`--${name.slice(5)}`, grammar, syntax)
      : undefined;
  const off =
    option?.takes === "nothing" && /^(?:false|f|0)$/i.test(value ?? "") ? option : negated;
  if (off === undefined) take(option, name, value, next, parsed);
  else parsed.cancelled.set(off, parsed.given.length);
}

function findLong(name: string, grammar: Grammar, syntax: Syntax | undefined): Option | undefined {
  const exact = grammar.get(name) ?? grammar.get(syntax === "single-dash" ? name.slice(1) : "");
  if (exact !== undefined || !name.startsWith("--")) return exact;
  const candidates = new Set<Option>();
  for (const [spelling, option] of grammar) if (spelling.startsWith(name)) candidates.add(option);
  return candidates.size === 1 ? [...candidates][0] : undefined;
}

function takeCluster(
  arg: string,
  grammar: Grammar,
  next: () => string | undefined,
  parsed: Arguments,
): void {
  for (let at = 1; at < arg.length; at += 1) {
    const name = `-${arg.charAt(at)}`;
    const option = grammar.get(name) ?? (/\d/.test(name) ? grammar.get("#") : undefined);
    const hasValue = option !== undefined && option.takes !== "nothing";
    take(option, name, hasValue ? arg.slice(at + 1) || undefined : undefined, next, parsed);
    if (hasValue) return;
  }
}

function take(
  option: Option | undefined,
  name: string,
  attached: string | undefined,
  next: () => string | undefined,
  parsed: Arguments,
): void {
  if (option === undefined) {
    if (isKnown(name)) parsed.unlisted.push(name);
    else parsed.dynamic = true;
    return;
  }
  const needsValue = option.takes === "value" || option.takes === "pair";
  const value = attached ?? (needsValue ? next() : undefined);
  parsed.given.push({ option, value: option.takes === "pair" ? next() : value });
}
