/** What a sed script does besides editing its stream. */
export interface SedEffects {
  readonly writes: string[];
  readonly reads: string[];
  readonly commands: string[];
  /** It runs text as a command, or holds something that is not understood. */
  opaque: boolean;
}

/** Scans a sed script for `w`, `r` and `e`. Text inside patterns and replacements is not code. */
export function scanSedScript(script: string): SedEffects {
  const effects: SedEffects = { writes: [], reads: [], commands: [], opaque: false };
  const scanner = new Scanner(script);
  while (!effects.opaque && scanner.skipAddresses()) scanCommand(scanner, effects);
  effects.opaque ||= scanner.broken || effects.commands.length > 0;
  return effects;
}

function scanCommand(scanner: Scanner, effects: SedEffects): void {
  const command = scanner.take(/./sy);
  if (command === "s" || command === "y") {
    const delimiter = scanner.take(/./sy);
    scanner.skipDelimited(delimiter, command === "s");
    scanner.skipDelimited(delimiter, false);
    if (scanner.take(/[gpiImMe\d ]*/y).includes("e")) effects.commands.push("");
  } else if (/[wW]/.test(command)) effects.writes.push(scanner.restOfLine());
  else if (/[rR]/.test(command)) effects.reads.push(scanner.restOfLine());
  else if (command === "e") effects.commands.push(scanner.restOfLine());
  else if (/[aic]/.test(command)) scanner.skipText();
  else if (command === "#") scanner.restOfLine();
  // GNU sed ends a label at a blank, and reads on.
  else if (/[:btTv]/.test(command)) scanner.take(/[ \t]*[^;\s]*/y);
  else if (/[qQlL]/.test(command)) scanner.take(/ *\d*/y);
  else if (!/[{}=dDgGhHnNpPxzF]/.test(command)) effects.opaque = true;
}

class Scanner {
  broken = false;
  private at = 0;

  constructor(private readonly script: string) {}

  take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.script)?.[0] ?? "";
    this.at += text.length;
    return text;
  }

  restOfLine(): string {
    return this.take(/[^\n]*/y).trimStart();
  }

  /** The text of `a`, `i` or `c`, which goes on while its lines end in a backslash. */
  skipText(): void {
    while (/(?<!\\)\\$/.test(this.restOfLine().slice(-2))) this.at += 1;
  }

  /** Moves to the next command, and says whether there is one. */
  skipAddresses(): boolean {
    for (;;) {
      this.take(/[\s;\d$,~+!]*/y);
      const opening = this.take(/\/|\\./sy);
      if (opening === "") return this.at < this.script.length;
      this.skipDelimited(opening.slice(-1), true);
      this.take(/[IM]*/y);
    }
  }

  skipDelimited(delimiter: string, isPattern: boolean): void {
    while (this.at < this.script.length) {
      const character = this.script.charAt(this.at);
      this.at += character === "\\" ? 2 : 1;
      if (character === delimiter) return;
      if (isPattern && character === "[") this.take(/\^?\]?(?:\[:\w+:\]|[^\]\n]){0,200}\]/y);
    }
    this.broken = true;
  }
}
