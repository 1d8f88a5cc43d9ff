import type { ProgramUse } from "../spec/call.js";
import type { Cursor } from "./cursor.js";
import { Doubts } from "./doubts.js";
import type { Listing } from "./invocation.js";
import type { Dialect } from "./tokens.js";
import { UNKNOWN_VALUE, type Value } from "./values.js";

const MAX_NESTING = 120;
// With more variables than this, a block's own are left in place after it.
const MAX_RESTORED = 200;
/**
 * The ways back to the top of the scanner, which `scan.ts` fills in. An argument is an expression,
 * a function holds a block, and `eval` takes more source.
 */
export interface Parser {
  expression(scanner: Scanner): Value;
  block(scanner: Scanner, end: number): void;
  source(call: ProgramUse, source: string, dialect: Dialect): void;
}

/** A function that the code itself defines. */
export interface Definition {
  /** Each with its default value. */
  readonly parameters: ReadonlyMap<string, Value>;
  readonly cursor: Cursor;
  readonly start: number;
  readonly end: number;
}

/** The place that a scan has reached, and what is known there of each variable. */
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
  /** The value of the last expression that was read, unless `!` or `typeof` hid it. */
  last = UNKNOWN_VALUE;
  /** The innermost loop has a `break` behind a condition that was left open. */
  mayBreak = false;
  private depth = 0;
  private unreachedDepth = 0;

  constructor(
    readonly call: ProgramUse,
    public cursor: Cursor,
    readonly dialect: Dialect,
    readonly parser: Parser,
  ) {
    this.doubts = new Doubts(cursor);
  }

  /** Always moves on by at least one token. */
  expression(): Value {
    if (this.depth > MAX_NESTING) this.cursor.at = this.cursor.tokens.length;
    this.depth += 1;
    const isHidden = /^(?:!|typeof)$/.test(this.cursor.word(-1));
    const value = this.parser.expression(this);
    this.last = isHidden ? UNKNOWN_VALUE : value;
    this.depth -= 1;
    return value;
  }

  /** Reads statements up to `end`. */
  block(end: number): void {
    this.parser.block(this, end);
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

  /** Reads a part of the source once more, if that can be afforded, and comes back here. */
  readAgain(start: number, end: number, read: () => void): void {
    const { at } = this.cursor;
    if (!this.cursor.afford(end - start)) return;
    this.cursor.at = start;
    read();
    this.cursor.at = at;
  }
}
