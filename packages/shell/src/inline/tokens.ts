import { unescapeText } from "../escapes.js";

/** `template` is a string in which variables are expanded, and `command` one that is run. */
export interface Token {
  readonly type:
    | "name"
    | "string"
    | "template"
    | "command"
    | "glob"
    | "words"
    | "pattern"
    | "symbol"
    | "other";
  readonly text: string;
  /** For a newline, how far the next line is indented. */
  readonly indent?: number;
}

export type Dialect = "python" | "javascript" | "perl" | "ruby" | "php";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}", "<": ">" };

/** Splits source into just enough tokens to tell code from strings, patterns and comments. */
export function tokenize(source: string, dialect: Dialect): Token[] {
  const lexer = new Lexer(source, dialect);
  while (lexer.hasMore()) lexer.next();
  return lexer.tokens;
}

class Lexer {
  readonly tokens: Token[] = [];
  private at = 0;

  constructor(
    private readonly source: string,
    private readonly dialect: Dialect,
  ) {}

  hasMore(): boolean {
    this.take(/(?:[ \t\r]|\\\n)+/y);
    return this.at < this.source.length;
  }

  next(): void {
    if (this.skipComment() || this.readString() || this.readQuoteOperator() || this.skipRegex())
      return;
    const name = this.take(
      this.dialect === "perl" ? /[$@]?[A-Za-z_][\w]*(?:::\w+)*/y : /[$A-Za-z_][\w$]*/y,
    );
    const number = name || this.take(/\d\w*|\$[#'"/]/y);
    const text = number || this.take(/[=!<>+\-*/|&.%]==?|=>|->|=~|::|\|\||&&|\?\.|./sy);
    const indent = text === "\n" ? this.take(/[ \t]*/y).length : undefined;
    this.tokens.push({ type: name ? "name" : number ? "other" : "symbol", text, indent });
  }

  private skipComment(): boolean {
    const slashes = this.dialect === "javascript" || this.dialect === "php";
    if (slashes && this.take(/\/\*/y)) this.until("*/");
    else return this.take(slashes ? /\/\/.*/y : /#.*/y) !== "";
    return true;
  }

  private readString(): boolean {
    const python = this.dialect === "python";
    const opening = this.take(python ? /[rbfu]{0,2}(?:"""|'''|["'])/iy : /["'`]/y);
    if (opening === "") return false;
    const quote = opening.replace(/^\w+/, "");
    const body = this.until(quote);
    const expands = python
      ? /f/i.test(opening)
      : quote === (this.dialect === "javascript" ? "`" : '"');
    const type = expands ? "template" : quote === "`" ? "command" : "string";
    this.tokens.push({ type, text: /r/i.test(opening) ? body : unescapeString(body) });
    return true;
  }

  /** Perl's `q(…)`, `s/…/…/` and their kin. */
  private readQuoteOperator(): boolean {
    if (this.dialect !== "perl" || this.tokens.at(-1)?.text === "->") return false;
    const glob = this.take(/<[\w./]{0,200}[*?][\w./*?]{0,200}>/y);
    if (glob !== "") return this.tokens.push({ type: "glob", text: glob.slice(1, -1) }) > 0;
    const opening = this.take(/(?:q[qwxr]?|[msy]|tr)[^\w\s=,;)}]/y);
    if (opening === "") return false;
    const [operator, delimiter] = [opening.slice(0, -1), opening.slice(-1)];
    const text = this.until(CLOSERS[delimiter] ?? delimiter);
    if (/^(?:s|y|tr)$/.test(operator)) {
      const second = delimiter in CLOSERS ? this.take(/\s*./sy).trim() : delimiter;
      this.until(CLOSERS[second] ?? second);
    }
    const types: Record<string, Token["type"]> = {
      q: "string",
      qw: "words",
      qq: "template",
      qx: "command",
    };
    this.tokens.push({ type: types[operator] ?? "other", text });
    return true;
  }

  private skipRegex(): boolean {
    if (this.dialect === "python" || this.source[this.at] !== "/") return false;
    const last = this.tokens.at(-1);
    const afterValue = last && (last.type !== "symbol" || /^[)\]]$/.test(last.text));
    if (afterValue && !/^(?:if|unless|and|or|not|split|return)$/.test(last.text)) return false;
    this.at += 1;
    this.tokens.push({ type: "pattern", text: this.until("/") });
    return true;
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.source)?.[0] ?? "";
    this.at += text.length;
    return text;
  }

  private until(closer: string): string {
    const start = this.at;
    while (this.at < this.source.length && !this.source.startsWith(closer, this.at)) {
      this.at += this.source[this.at] === "\\" ? 2 : 1;
    }
    const text = this.source.slice(start, this.at);
    this.at += closer.length;
    return text;
  }
}

function unescapeString(body: string): string {
  return unescapeText(
    body.replace(/\\(["'`/\\])/g, (all, quote) => (quote === "\\" ? all : quote)),
  );
}
