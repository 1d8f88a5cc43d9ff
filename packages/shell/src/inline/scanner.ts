import type { Call } from "../spec/call.js";
import { UNKNOWN } from "../unknown.js";
import type { Invocation, Listing } from "./actions.js";
import { assignEach, bind, bindCallback, bindDestructured, bindElements } from "./bindings.js";
import { narrow } from "./conditions.js";
import { Cursor } from "./cursor.js";
import { invoke, isLibraryCall } from "./library.js";
import { type Dialect, tokenize } from "./tokens.js";
import {
  choicesOf,
  combine,
  elementOf,
  itemsOf,
  listOf,
  listValue,
  operate,
  textValue,
  UNKNOWN_VALUE,
  type Value,
} from "./values.js";

type Given = Pick<Invocation, "args" | "named">;

interface Definition {
  readonly parameters: readonly string[];
  readonly cursor: Cursor;
  readonly start: number;
  readonly indent: number;
}

const MAX_NESTING = 60;
// Function bodies and comprehensions are read again, up to this many expressions in all.
const MAX_REREAD = 50_000;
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
  readonly listing: Listing = { everywhere: new Set(), passesOver: false, walks: false };
  private returned = UNKNOWN_VALUE;
  private depth = 0;
  private rereading = 0;
  private reread = 0;

  constructor(
    private readonly call: Call,
    public cursor: Cursor,
    readonly dialect: Dialect,
  ) {}

  /** Always moves on by at least one token. */
  expression(): Value {
    if (this.rereading > 0) this.reread += 1;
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

  /** A bracket after `;` or a newline starts something new, and is no call or subscript. */
  private operand(): Value {
    const value = this.primary();
    const word = this.cursor.word(-1);
    return /^[^\w$@)\]}]/.test(word) ? value : this.postfix(value);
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
    if (type === "name") {
      return bind(this, text)
        ? UNKNOWN_VALUE
        : (this.variables.get(text) ?? { type: "name", name: text });
    }
    if (type !== "symbol") return UNKNOWN_VALUE;
    if (text === "{" && /^(?:const|let|var|import)$/.test(cursor.word(-2))) bindDestructured(this);
    else if (text === "{" && this.opensDictionary()) return this.dictionary();
    else if (text === "[" && /^(?:const|let|var)$/.test(cursor.word(-2))) return bindElements(this);
    if (text !== "(" && text !== "[") return UNKNOWN_VALUE;
    const { args } = this.argumentsUpTo(text === "(" ? ")" : "]");
    return text === "(" && args.length === 1
      ? (args[0] ?? UNKNOWN_VALUE)
      : { type: "list", items: args };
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

  private postfix(start: Value): Value {
    const { cursor } = this;
    for (let value = start; ; ) {
      const name = value.type === "name" ? value.name : undefined;
      if (this.acceptMember()) value = this.member(value, cursor.word(-1));
      else if (cursor.accept("(")) value = this.invoke(name ?? "", this.argumentsUpTo(")"));
      else if (cursor.accept("[")) value = this.index(value);
      else if (name !== undefined && this.callsWithoutBrackets(name))
        value = this.invoke(name, this.bareArguments());
      else return value;
    }
  }

  /** `value[key]` or `value[1:]`, from just after the bracket. */
  private index(value: Value): Value {
    const { cursor } = this;
    const start = cursor.word(1) === ":" && cursor.word(2) === "]" && Number(cursor.peek()?.text);
    const [key = ""] = choicesOf(this.argumentsUpTo("]").args[0]);
    return start && value.type === "list"
      ? { type: "list", items: itemsOf(value).slice(start) }
      : this.subscript(value, key);
  }

  private acceptMember(): boolean {
    const { cursor } = this;
    const marks = this.dialect === "perl" || this.dialect === "php" ? /^->$/ : /^(?:\??\.|::)$/;
    if (!marks.test(cursor.word()) || cursor.peek(1)?.type !== "name") return false;
    cursor.at += 2;
    return true;
  }

  private member(receiver: Value, member: string): Value {
    const { cursor } = this;
    if (receiver.type === "name") return this.subscript(receiver, member);
    if (!cursor.accept("(")) {
      if (receiver.type === "list") return elementOf(receiver, member);
      return this.invoke(`.${member}`, { args: [], named: new Map() }, receiver);
    }
    const item = /^(?:forEach|map|filter)$/.test(member) ? bindCallback(this, receiver) : undefined;
    if (item === undefined) return this.invoke(`.${member}`, this.argumentsUpTo(")"), receiver);
    if (member === "filter") narrow(this);
    const kept = this.variables.get(item);
    const [result] = this.argumentsUpTo(")").args;
    return listOf(member === "filter" ? kept : result);
  }

  private subscript(value: Value, key: string): Value {
    if (value.type !== "name") return elementOf(value, key);
    if (/^(?:os\.environ|process\.env|ENV)$/.test(value.name) && key !== "get") {
      return textValue([this.call.shell.value(key) ?? UNKNOWN]);
    }
    const name = `${value.name.slice(-80)}.${key}`;
    return this.variables.get(name) ?? { type: "name", name };
  }

  private invoke(name: string, given: Given, receiver?: Value): Value {
    const definition = this.functions.get(name);
    const { call, dialect, listing } = this;
    if (definition === undefined)
      return invoke({ call, dialect, listing, name, receiver, ...given });
    const { parameters, start } = definition;
    const outer = parameters.map((parameter) => this.variables.get(parameter) ?? UNKNOWN_VALUE);
    assignEach(
      this,
      parameters,
      parameters.map((each, at) => given.args[at] ?? given.named.get(each) ?? UNKNOWN_VALUE),
    );
    this.functions.delete(name);
    this.returned = UNKNOWN_VALUE;
    // In a placeholder of a string, the cursor is not in the source that holds the body.
    if (this.cursor === definition.cursor) this.readAgain(start, () => this.body(definition));
    this.functions.set(name, definition);
    assignEach(this, parameters, outer);
    return this.returned;
  }

  /** A function's body ends with its indentation or its braces. */
  private body({ indent }: Definition): void {
    const { cursor } = this;
    for (let braces = 0; !cursor.done && this.reread < MAX_REREAD; this.expression()) {
      if (this.dialect === "javascript") {
        braces += cursor.word() === "{" ? 1 : cursor.word() === "}" ? -1 : 0;
        // An arrow function's body may be one expression with no braces.
        if (braces === 0 && cursor.word() !== "}") this.expression();
        if (braces === 0) return;
      } else if (
        cursor.word() === "\n" &&
        cursor.word(1) !== "\n" &&
        (cursor.peek()?.indent ?? 0) <= indent
      )
        return;
    }
  }

  private readAgain(start: number, read: () => void): void {
    const { at } = this.cursor;
    if (this.reread >= MAX_REREAD) return;
    this.rereading += 1;
    this.cursor.at = start;
    read();
    this.cursor.at = at;
    this.rereading -= 1;
  }

  private argumentsUpTo(closer: string): Given {
    const { cursor } = this;
    const given = { args: [] as Value[], named: new Map<string, Value>() };
    let start: number | undefined;
    let comprehension: number | undefined;
    while (!cursor.done && !cursor.accept(closer)) {
      const word = cursor.word();
      if (cursor.accept("\n")) continue;
      if (cursor.accept(",") || (this.dialect === "perl" && cursor.accept("=>"))) start = undefined;
      else if (/^\w/.test(word) && cursor.word(1) === (this.dialect === "python" ? "=" : ":")) {
        cursor.at += 2;
        given.named.set(word, this.expression());
      } else if (start === undefined) {
        start = cursor.at;
        given.args.push(this.expression());
      } else {
        // An argument of several parts, such as `a if b else c`, has no known value.
        this.expression();
        given.args.splice(-1, 1, UNKNOWN_VALUE);
        if (word === "for") comprehension = start;
      }
    }
    // A comprehension names its variable only after it has used it.
    if (comprehension !== undefined) {
      this.readAgain(comprehension, () => {
        given.args = [...itemsOf(listOf(this.expression()))];
      });
    }
    return given;
  }

  private callsWithoutBrackets(name: string): boolean {
    if (this.dialect !== "perl" && this.dialect !== "ruby") return false;
    const next = this.cursor.peek();
    return next !== undefined && next.type !== "symbol" && isLibraryCall(this.dialect, name);
  }

  /** Perl's `unlink for LIST` comes to the same as `unlink LIST`. */
  private bareArguments(): Given {
    if (!this.cursor.accept("for")) this.cursor.accept("foreach");
    const args = [this.expression()];
    while (this.cursor.accept(",") || this.cursor.accept("=>")) args.push(this.expression());
    return { args, named: new Map() };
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
