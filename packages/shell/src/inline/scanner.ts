import type { ProgramUse } from "../spec/call.js";
import type { Listing } from "./actions.js";
import { argumentsUpTo } from "./arguments.js";
import { bind, bindDestructured, bindElements } from "./bindings.js";
import { closer } from "./blocks.js";
import { narrow } from "./conditions.js";
import { Cursor } from "./cursor.js";
import { Doubts } from "./doubts.js";
import { scanBlock } from "./flow.js";
import { callDefined, type Definition, type Given } from "./functions.js";
import { invoke, isApproximate } from "./library.js";
import { postfix } from "./postfix.js";
import { type Dialect, tokenize } from "./tokens.js";
import {
  choicesOf,
  combine,
  eachOf,
  listOf,
  listValue,
  operate,
  textValue,
  UNKNOWN_VALUE,
  type Value,
} from "./values.js";

const MAX_NESTING = 120;
// With more variables than this, a block's own are left in place after it.
const MAX_RESTORED = 200;
const KEYWORDS =
  /^(?:const|let|var|my|our|await|new|return|with|if|elif|else|unless|while|try|do|then|and|or|not|in|of|as)$/;
const PLACEHOLDERS: Readonly<Record<Dialect, RegExp>> = {
  python: /(?<!\{)\{([^{}]*[^{}=])=?\}/,
  javascript: /\$\{([^{}]*)\}/,
  ruby: /#\{([^{}]*)\}/,
  perl: /(\$\w+)/,
  php: /(\$\w+)/,
};

/** Reads expressions, and keeps what is known of each variable. */
export class Scanner {
  readonly variables = new Map<string, Value>();
  readonly functions = new Map<string, Definition>();
  readonly listing: Listing = {
    everywhere: new Set(),
    passesOver: false,
    walks: false,
    ranProgram: false,
  };
  readonly doubts: Doubts;
  /** The value of the last `return` that was read. */
  returned = UNKNOWN_VALUE;
  /** The innermost loop has a `break` behind a condition that was left open. */
  mayBreak = false;
  private depth = 0;
  private unreachedDepth = 0;

  constructor(
    readonly call: ProgramUse,
    public cursor: Cursor,
    readonly dialect: Dialect,
  ) {
    this.doubts = new Doubts(cursor);
  }

  /** Always moves on by at least one token. */
  expression(): Value {
    if (this.depth > MAX_NESTING) this.cursor.at = this.cursor.tokens.length;
    this.depth += 1;
    const returns = this.cursor.word() === "return";
    let value = this.operand();
    for (let operator = this.takeOperator(); operator; operator = this.takeOperator()) {
      value = operate(operator, value, this.operand());
    }
    this.depth -= 1;
    if (returns) this.returned = value;
    return value;
  }

  /** Gives each name the value at its place. */
  assign(names: readonly string[], values: readonly Value[]): void {
    for (const [at, name] of names.entries()) this.variables.set(name, values[at] ?? UNKNOWN_VALUE);
    this.doubts.passTo(names);
  }

  forget(names: readonly string[]): void {
    for (const name of names) this.variables.delete(name);
  }

  get isUnreached(): boolean {
    return this.unreachedDepth > 0;
  }

  /** Reads a part of the code that lies inside another. Past the limit, all the rest is skipped. */
  nested<T>(read: () => T): T | undefined {
    if (this.depth > MAX_NESTING) this.cursor.at = this.cursor.tokens.length;
    this.depth += 1;
    const result = this.cursor.done ? undefined : read();
    this.depth -= 1;
    return result;
  }

  /** Reads code that is not expected to run: its changes are not listed, and it sets nothing. */
  unreached<T>(read: () => T): T {
    const { findings } = this.call.walk;
    const { returned } = this;
    const { shell } = this.call;
    const { passesOver } = this.listing;
    findings.unreached += 1;
    this.unreachedDepth += 1;
    try {
      return this.scoped(read);
    } finally {
      findings.unreached -= 1;
      this.unreachedDepth -= 1;
      this.returned = returned;
      this.call.shell = shell;
      this.listing.passesOver = passesOver;
    }
  }

  /** Reads code whose variables end with it. */
  scoped<T>(read: () => T): T {
    const { variables } = this;
    const outer = variables.size <= MAX_RESTORED ? [...variables] : undefined;
    const result = read();
    if (outer !== undefined) variables.clear();
    for (const [name, value] of outer ?? []) variables.set(name, value);
    return result;
  }

  /** A bracket after `;` or a newline starts something new, and is no call or subscript. */
  private operand(): Value {
    const value = this.primary();
    const word = this.cursor.word(-1);
    return /^[^\w$@)\]}]/.test(word) ? value : postfix(this, value);
  }

  private takeOperator(): string | undefined {
    const dotJoins = this.dialect === "perl" || this.dialect === "php";
    return (dotJoins ? [".", "|"] : ["+", "/", "%", "|"]).find((symbol) =>
      this.cursor.accept(symbol),
    );
  }

  private primary(): Value {
    const { cursor } = this;
    while (KEYWORDS.test(cursor.word())) {
      cursor.at += 1;
      this.doubts.arose ||= cursor.word(-1) === "not";
      if (/^(?:if|unless)$/.test(cursor.word(-1))) narrow(this);
    }
    const { type, text } = cursor.peek() ?? { type: "other", text: "" };
    cursor.at += 1;
    if (type === "string" || (type === "other" && /^\d+$/.test(text))) return textValue([text]);
    if (type === "words") return listValue(text.trim().split(/\s+/));
    if (type === "template") return this.template(text);
    if (type === "command")
      for (const source of choicesOf(this.template(text))) this.call.script(source);
    if (type === "glob")
      return this.invoke("glob", { args: [this.template(text)], named: new Map() });
    if (type === "name") return bind(this, text) ? UNKNOWN_VALUE : this.lookUp(text);
    if (type !== "symbol") return UNKNOWN_VALUE;
    if (text === "{" && /^(?:const|let|var|import)$/.test(cursor.word(-2))) bindDestructured(this);
    else if (text === "{" && cursor.word(-2) === "=>" && this.dialect === "javascript")
      this.block();
    else if (text === "{" && this.opensDictionary()) return this.dictionary();
    else if (/^[[(]$/.test(text) && /^(?:const|let|var|my)$/.test(cursor.word(-2)))
      return bindElements(this);
    if (text !== "(" && text !== "[") return UNKNOWN_VALUE;
    const start = cursor.at;
    const { args } = argumentsUpTo(this, text === "(" ? ")" : "]");
    // The parameters of a callback hide the variables of the same names.
    if (this.dialect === "javascript" && cursor.word() === "=>")
      this.forget(cursor.tokens.slice(start, cursor.at).map((token) => token.text));
    return text === "(" && args.length === 1
      ? (args[0] ?? UNKNOWN_VALUE)
      : { type: "list", items: args };
  }

  private lookUp(name: string): Value {
    const value = this.variables.get(name) ?? { type: "name", name };
    this.doubts.read(name, value);
    return value;
  }

  /** The body of an arrow function, from just after its brace. */
  private block(): void {
    const end = closer(this.cursor, this.cursor.at - 1);
    if (end !== undefined) scanBlock(this, end);
  }

  /** Elsewhere in JavaScript a brace opens a block, or options that are read as named arguments. */
  private opensDictionary(): boolean {
    const { cursor, dialect } = this;
    const isValue = cursor.word(-2) === "=" || /^(?:entries|keys|values)$/.test(cursor.word(-3));
    return dialect === "python" || (dialect === "javascript" && isValue);
  }

  private dictionary(): Value {
    const { cursor } = this;
    const [items, values]: [Value[], Value[]] = [[], []];
    while (!cursor.done && !cursor.accept("}")) {
      if (cursor.accept("\n") || cursor.accept(",")) continue;
      const bare = this.dialect === "javascript" ? cursor.word() : "";
      const key = this.expression();
      if (!cursor.accept(":")) continue;
      items.push(bare === "" ? key : textValue([bare]));
      values.push(this.expression());
    }
    return { type: "list", items, values };
  }

  /** Calls a function of the code itself, or else of a library. */
  invoke(name: string, given: Given, receiver?: Value): Value {
    const definition = this.functions.get(name);
    const { call, dialect, listing } = this;
    const [mapped] = given.args;
    if (name === "map" && mapped?.type === "name")
      return listOf(
        this.invoke(mapped.name, { ...given, args: given.args.slice(1, 2).map(eachOf) }),
      );
    if (definition !== undefined) return callDefined(this, name, definition, given);
    this.doubts.arose ||= isApproximate(dialect, name);
    return invoke({ call, dialect, listing, name, receiver, ...given });
  }

  /** Reads a part of the source once more, if that can be afforded, and comes back here. */
  readAgain(start: number, end: number, read: () => void): void {
    const { at } = this.cursor;
    if (!this.cursor.afford(end - start)) return;
    this.cursor.at = start;
    read();
    this.cursor.at = at;
  }

  private template(text: string): Value {
    const { cursor, dialect } = this;
    const parts = text.split(PLACEHOLDERS[dialect]).map((part, index) => {
      if (index % 2 === 0) return textValue([part]);
      this.cursor = new Cursor(tokenize(part, dialect));
      const value = this.expression();
      return this.cursor.done ? value : UNKNOWN_VALUE;
    });
    this.cursor = cursor;
    return textValue(combine(parts, (a, b) => a + b));
  }
}
