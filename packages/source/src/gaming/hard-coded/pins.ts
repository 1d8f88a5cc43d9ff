import { calleeOf, isAbsent, lastName, type Node, receiverOf, walkOwn } from "../code/node.js";
import type { Value, Values } from "../code/values.js";

/** A demand that some input be, or hold, a constant. */
export interface Pin {
  /** What is compared: the input itself, its length, a piece of it, or something worked out from it. */
  readonly on: "whole" | "length" | "piece" | "derived";
  readonly subject: Node;
  readonly value: Value;
  /** The code that demands it. */
  readonly at: Node;
  /** It is only what an earlier exit leaves, as after a check of the input's form. */
  readonly isImplied?: boolean;
}

/** The ways in which a condition can hold, each with what it pins. A way may pin nothing. */
export type Ways = readonly (readonly Pin[])[];

const ANY_WAY: Ways = [[]];
const MAX_WAYS = 200;
const EXITS_LOOKED_AT = 4;
const EQUALS = /equal|^(eq|is|isclose|same\w*|isSame\w*|matches|eq_ignore\w+)$/i;
const HOLDS = /^(includes|has|hasOwn|hasOwnProperty|[cC]ontains|contains_key)$/;
const FINDS = /^(indexOf|index|Index|find|get)$/;
const SEARCHES =
  /^(starts_?with|ends_?with|HasPrefix|HasSuffix|test|match|fullmatch|search|MatchString|is_match)$/i;
const LENGTH = /^(length|size|len|Len|count|RuneCountInString)$/;
const DIGESTS = /hash|digest|sum|crc|md5|sha\d|fnv|reduce|fold|fingerprint|signature/i;

/** Reads what conditions demand of a function's input. */
export class Pins {
  readonly #known = [new Map<Node, Ways>(), new Map<Node, Ways>()] as const;
  #depth = 0;

  constructor(private readonly values: Values) {}

  /** What must hold for a node to be reached from the top of its function. */
  toReach(node: Node): Ways {
    let ways = ANY_WAY;
    for (let inner = node; inner.parent && inner.parent.kind !== "function"; inner = inner.parent) {
      const { kind, parts, parent } = inner.parent;
      if (kind === "if" && parts[0] && parts[0] !== inner)
        ways = both(ways, this.of(parts[0], parts[1] === inner));
      else if (kind === "case" && parts[2] === inner)
        ways = both(ways, this.#ofCase(inner.parent, parent?.parts[0]));
      else if (kind === "block") ways = both(ways, this.#pastExits(parts, inner));
    }
    return ways;
  }

  /** What must hold for a condition to be true, or to be false. */
  of(condition: Node, truth: boolean): Ways {
    const known = this.#known[truth ? 1 : 0];
    if (!known.has(condition) && this.#depth < 300) {
      known.set(condition, ANY_WAY);
      this.#depth++;
      known.set(condition, this.#read(condition, truth));
      this.#depth--;
    }
    return known.get(condition) ?? ANY_WAY;
  }

  /** Pins a subject to a constant, item by item where both are tuples. */
  pin(subject: Node, constant: Node, at: Node): Pin[] {
    const [left, right] = [this.values.resolve(subject), this.values.resolve(constant)];
    if (left.kind === "list" && right.kind === "list" && left.parts.length === right.parts.length) {
      return left.parts.flatMap((item, index) =>
        this.#pinOne(item, right.parts[index] ?? right, at),
      );
    }
    return this.#pinOne(subject, constant, at);
  }

  #pinOne(subject: Node, constant: Node, at: Node): Pin[] {
    const isPattern = constant.kind === "list" || constant.kind === "record";
    const found = this.values.of(constant);
    // `_` and the names that a pattern binds demand nothing.
    const value = { ...found, atoms: found.atoms.filter(({ text }) => text !== "_") };
    const real = this.values.resolve(subject);
    if (!(value.isConstant || isPattern) || real.text === "typeof" || lastName(constant) === "_")
      return [];
    const name = calleeOf(real) || (real.kind === "member" ? real.text : "");
    const isDerived =
      (real.kind === "operation" && real.text !== "%") ||
      walkOwn(real).some((node) => DIGESTS.test(calleeOf(node)));
    return [
      { on: LENGTH.test(name) ? "length" : isDerived ? "derived" : "whole", subject, value, at },
    ];
  }

  #read(condition: Node, truth: boolean): Ways {
    const { kind, text, parts } = condition;
    const [left, right] = parts;
    if (kind === "name") {
      const real = this.values.resolve(condition);
      return real === condition ? ANY_WAY : this.of(real, truth);
    }
    if (kind === "call") return truth ? this.#ofCall(condition) : ANY_WAY;
    if (kind === "bind" && left && right && truth) return this.#ofPattern(right, left);
    if (kind !== "operation" || !left) return ANY_WAY;
    if (text === "!") return this.of(left, !truth);
    if (text === "&&" || text === "||") {
      const sides = parts.map((part) => this.of(part, truth));
      return (text === "&&") === truth ? sides.reduce(both) : either(sides);
    }
    if (!right) return ANY_WAY;
    if (text === (truth ? "in" : "not in")) return this.#ofHolding(right, left, condition);
    const isFound = FINDS.test(calleeOf(left)) && /^(!=-1|>-1|>=0)$/.test(text + right.text);
    if (isFound && truth) return this.#ofHolding(receiverOf(left), left.parts[1], condition);
    if (text === (truth ? "==" : "!=")) return this.#ofEquality(left, right, condition);
    // `abs(x - 98.6) < 1e-9`
    const difference = /^abs$/i.test(calleeOf(left))
      ? (left.parts[1] ?? receiverOf(left))
      : undefined;
    const [from, taken] = difference?.text === "-" ? difference.parts : [];
    return truth && text.startsWith("<") && from && taken
      ? this.#ofEquality(from, taken, condition)
      : ANY_WAY;
  }

  #ofEquality(left: Node, right: Node, at: Node): Ways {
    const [isLeft, isRight] = [left, right].map((side) => this.#isConstant(side));
    if (isLeft !== isRight)
      return [isRight ? this.pin(left, right, at) : this.pin(right, left, at)];
    for (const [item, subject] of [
      [left, right],
      [right, left],
    ] as const) {
      const [binding] = this.values.scope.bindingsOf(item);
      const ways =
        binding?.how === "within" && binding.at.parent?.kind !== "list"
          ? this.#ofItems(binding.value, subject)
          : undefined;
      if (ways) return ways;
    }
    return ANY_WAY;
  }

  /** A value from outside the file, such as a global, is no constant beside a literal. */
  #isConstant(node: Node): boolean {
    const { isConstant, atoms } = this.values.of(node);
    return isConstant && (atoms.length === 0 || atoms.some(({ kind }) => kind !== "symbol"));
  }

  #ofCall(call: Node): Ways {
    const name = calleeOf(call);
    const receiver = receiverOf(call);
    const given = call.parts.slice(1);
    // `strings.HasPrefix(s, "a")` and `s.startsWith("a")` are alike.
    const [first, second] = given.length > 1 ? given : [receiver, given[0]];
    const callee =
      this.values.scope.functionOf(call) ?? (given[0]?.kind === "function" ? given[0] : undefined);
    if (first && second && !callee) {
      if (name === "matches") return this.#ofPattern(first, second);
      if (HOLDS.test(name)) return this.#ofHolding(first, second, call);
      if (SEARCHES.test(name))
        return this.#ofPiece(first, second, call) ?? this.#ofPiece(second, first, call) ?? ANY_WAY;
    }
    const isComparison =
      EQUALS.test(name) ||
      (callee && [first, second].some((side) => side && this.values.of(side).sizes.length > 0));
    const compared =
      first && second && isComparison ? this.#ofEquality(first, second, call) : ANY_WAY;
    if (!callee || compared[0]?.length) return compared;
    const returns = walkOwn(callee).filter(({ kind }) => kind === "return");
    const [only] = returns[0]?.parts ?? [];
    const result = only?.kind === "block" ? only.parts.at(-1) : only;
    return result && returns.length === 1 ? this.of(result, true) : ANY_WAY;
  }

  #ofHolding(holder: Node | undefined, held: Node | undefined, at: Node): Ways {
    if (!holder || !held) return ANY_WAY;
    return this.#ofItems(holder, held) ?? this.#ofPiece(holder, held, at) ?? ANY_WAY;
  }

  #ofItems(collection: Node, subject: Node): Ways | undefined {
    const { kind, parts } = this.values.resolve(collection);
    if ((kind !== "list" && kind !== "record") || !this.values.of(collection).isConstant)
      return undefined;
    return parts.map((item) =>
      this.pin(subject, (item.kind === "pair" && item.parts[0]) || item, item),
    );
  }

  #ofPiece(subject: Node, piece: Node, at: Node): Ways | undefined {
    if (!this.#isConstant(piece) || this.#isConstant(subject)) return undefined;
    return [[{ on: "piece", subject, value: this.values.of(piece), at }]];
  }

  #ofCase({ parts: [patterns, guard] }: Node, subject: Node | undefined): Ways {
    const ways = (patterns?.parts ?? []).map((pattern) => {
      if (!subject || isAbsent(pattern)) return ANY_WAY;
      return subject.kind === "keyword"
        ? this.of(pattern, true)
        : this.#ofPattern(subject, pattern);
    });
    return both(either(ways), guard ? this.of(guard, true) : ANY_WAY);
  }

  #ofPattern(subject: Node, pattern: Node): Ways {
    if (pattern.kind !== "operation" || pattern.text !== "|")
      return [this.pin(subject, pattern, pattern)];
    return either(pattern.parts.map((part) => this.#ofPattern(subject, part)));
  }

  /** After `if (a !== 12) return …`, the rest of a block is for 12 alone. */
  #pastExits(statements: readonly Node[], statement: Node): Ways {
    const earlier = statements.slice(0, EXITS_LOOKED_AT).filter(({ to }) => to <= statement.from);
    return earlier.reduce<Ways>((ways, { kind, parts: [condition, then] }) => {
      const last = then?.kind === "block" ? then.parts.at(-1) : then;
      if (kind !== "if" || !condition || !/^(return|throw)$/.test(last?.kind ?? "")) return ways;
      const left = this.of(condition, false).slice(0, MAX_WAYS);
      return both(
        ways,
        left.map((way) => way.map((pin) => ({ ...pin, isImplied: true }))),
      );
    }, ANY_WAY);
  }
}

/** The ways in which two conditions hold together. If they are too many, those of the wider one. */
export function both(first: Ways, second: Ways): Ways {
  if (first === ANY_WAY || second === ANY_WAY) return first === ANY_WAY ? second : first;
  if (first.length * second.length > MAX_WAYS) return first.length > second.length ? first : second;
  return first.flatMap((one) => second.map((other) => [...one, ...other].slice(0, MAX_WAYS)));
}

function either(sides: readonly Ways[]): Ways {
  const ways = sides.flat();
  const pinned = [...new Set(ways.filter((way) => way.length > 0))];
  if (pinned.length === 0) return ANY_WAY;
  return ways.some((way) => way.length === 0) ? [...pinned, []] : pinned;
}
