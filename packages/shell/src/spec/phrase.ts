/** The words of a call that match a form, and the operands that follow them. */
export interface Match {
  /** The subcommand as it was written, with the options that the form asks for. */
  readonly action: string;
  /** The operands after it, if the form ends with `@`. */
  readonly names: readonly string[];
}

interface Operand {
  readonly text: string;
  /** It follows an option that is not listed, so it may be that option's value. */
  readonly mayBeValue: boolean;
}

const SWITCHES = "-y --yes --force --quiet --recursive --prod --verbose --";

/**
 * The arguments of a program with too many options to list, of which only the subcommand matters.
 * A word after an unlisted option is tried both as its value and as an operand, so no option can
 * hide a subcommand.
 */
export class Phrase {
  private readonly words: Operand[] = [];

  /** `values` are options known to take a value, and `switches` are known to take none. */
  constructor(
    readonly args: readonly string[],
    values = "",
    switches = "",
  ) {
    const [valued, bare] = [values.split(/\s+/), `${SWITCHES} ${switches}`.split(/\s+/)];
    for (const [at, text] of args.entries()) {
      const before = args[at - 1] ?? "";
      const follows = isOption(before) && !before.includes("=");
      if (isOption(text) || (follows && valued.includes(before))) continue;
      this.words.push({ text, mayBeValue: follows && !bare.includes(before) });
    }
  }

  /** Every word that may be an operand. */
  get operands(): string[] {
    return this.words.map(({ text }) => text);
  }

  /** It asks for help or for the version, or only rehearses. */
  get doesNothing(): boolean {
    const { args } = this;
    if (args.length === 1 && /^-[vV]$|^--?version$/.test(args[0] ?? "")) return true;
    const asks = args[0] === "help" || this.words.at(-1)?.text === "help" || args.at(-1) === "-h";
    return asks || this.has("--help|-help|--dry-run|-dry-run|--dryrun|--dry") !== undefined;
  }

  /** The first of some options, as in `-f|--force|--mode=drop`, that is given and not switched off. */
  has(options: string): string | undefined {
    return options.split("|").find((option) => {
      const [name = "", wanted] = option.split("=");
      if (wanted !== undefined) return this.values(name).some((value) => fits(wanted, value));
      const last = this.args.findLast((arg) => spells(arg, name));
      return last !== undefined && !/=(?:false|none|0)$/.test(last);
    });
  }

  /** The values of some options, with spaces between their names. */
  values(options: string): string[] {
    const names = options.split(/\s+/);
    return this.args.flatMap((arg, at) => {
      const equals = arg.indexOf("=");
      if (equals > 0) return names.includes(arg.slice(0, equals)) ? [arg.slice(equals + 1)] : [];
      return isOption(arg) && names.includes(arg) ? (this.args[at + 1] ?? []) : [];
    });
  }

  /**
   * The first of some forms, with commas between them, that the arguments have.
   *
   * A form lists the first operands: `a|b` is either word, `*` is any text, `...` is any number of
   * words and `$` is their end. A final `@` says that the rest name what is acted on. `--x` must be
   * given, and `!--x` must not.
   */
  match(forms = ""): Match | undefined {
    for (const form of forms === "" ? [] : forms.split(",")) {
      const parts = form.trim().split(/\s+/);
      const found = this.find(parts.filter((part) => !/^[-!@]/.test(part)));
      if (found === undefined) continue;
      const options = parts.filter(isOption).map((part) => this.has(part));
      if (options.includes(undefined)) continue;
      if (parts.some((part) => part.startsWith("!") && this.has(part.slice(1)))) continue;
      const rest = parts.includes("@") ? this.words.slice(found.end) : [];
      return {
        action: [...found.said, ...options].join(" "),
        names: rest.flatMap(({ text, mayBeValue }) => (mayBeValue ? [] : text)),
      };
    }
    return undefined;
  }

  /** Follows every reading at once, so the time taken is linear in the words. */
  private find(parts: readonly string[]): { said: string[]; end: number } | undefined {
    // For each number of parts that some reading has matched, the words that it matched.
    let readings = new Map<number, string[]>([[0, []]]);
    for (let end = 0; readings.size > 0; end += 1) {
      const word = this.words[end];
      const next = new Map<number, string[]>();
      for (const [at, said] of readings) {
        const part = parts[at];
        if (part === undefined || (part === "$" && word === undefined)) return { said, end };
        if (part === "..." && !readings.has(at + 1)) readings.set(at + 1, said);
        if (word === undefined) continue;
        if (part === "..." || word.mayBeValue) next.set(at, said);
        if (part !== "..." && fits(part, word.text)) next.set(at + 1, [...said, word.text]);
      }
      readings = next;
    }
    return undefined;
  }
}

function isOption(word: string): boolean {
  return word.length > 1 && word.startsWith("-");
}

function spells(arg: string, name: string): boolean {
  if (arg === name || arg.startsWith(`${name}=`)) return true;
  return name.length === 2 && /^-[a-zA-Z]{2,3}$/.test(arg) && arg.includes(name.charAt(1));
}

function fits(choices: string, word: string): boolean {
  return choices.split("|").some((choice) => {
    if (!choice.includes("*")) return choice === word;
    const [start = "", ...parts] = choice.split("*");
    const end = parts.pop() ?? "";
    let at = word.startsWith(start) ? start.length : -1;
    for (const part of parts)
      at = at !== -1 && word.includes(part, at) ? word.indexOf(part, at) + part.length : -1;
    return at !== -1 && word.slice(at).endsWith(end);
  });
}
