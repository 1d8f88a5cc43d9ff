import {
  calleeOf,
  isAbsent,
  lastName,
  type Node,
  parametersOf,
  receiverOf,
  walk,
  walkOwn,
} from "../code/node.js";
import type { Code } from "../code/read-code.js";
import { isSymbol, merge, type Value, type Values } from "../code/values.js";
import { both, type Pin, Pins, type Ways } from "./pins.js";
import { type Row, type Step, Tables } from "./tables.js";

/** What a function gives: a constant, an error, or something that it works out. */
export type Result = Value | "error" | "computed";

/** One thing that a function may give, and what its input must be for that. */
export interface Answer {
  readonly pins: readonly Pin[];
  readonly result: Result;
  readonly at: Node;
  /** The literal that it is a row of. */
  readonly table?: Node;
}

/** Where an expression is being followed from. */
interface Trail {
  readonly fn: Node;
  readonly ways: Ways;
  readonly steps: readonly Step[];
  readonly depth: number;
}

const MAX_DEPTH = 150;
const MAX_CALLS = 3;
const COMPARES = /^(==|!=|&&|!|in|not in|<|>|<=|>=)$/;
const TESTS = /^(includes|has|[cC]ontains\w*|matches|some|any|test)$|equal/i;
const GETS = /^(get|at|Load|remove)$/;
const TAKES = /^(find\w*|filter\w*|shift|pop|popleft|next)$/;
const FALLS_BACK = /^(get|unwrap_or|map_or|or|next)$/;
const APPENDS = /^(push|push_str|append|add|extend)$/;
const PRINTS =
  /^(log|print|println|Print(ln)?|Fprint(ln)?|write|echo|send|json|end|resolve|callback|cb)$/;
const IS_ERROR = /^(Err([A-Z]\w*|orf)?|\w*(Error|Exception)|reject)$/;

/** Follows what functions return, back to the constants and tables that it comes from. */
export class Answers {
  readonly #pins: Pins;

  readonly #rows = new Map<Node, Map<string, readonly Answer[]>>();
  #found: Answer[] = [];
  #seen = new Set<Node>();
  #calls = 0;

  /** @param data The JSON files among the changed ones. */
  constructor(
    private readonly values: Values,
    private readonly data: readonly Code[],
  ) {
    this.#pins = new Pins(values);
  }

  /** Everything that a function may give, with what its helpers give for it. */
  of(fn: Node): Answer[] {
    [this.#found, this.#seen] = [[], new Set()];
    this.#enter({ fn, ways: [[]], steps: [], depth: 0 });
    return this.#found;
  }

  #enter(trail: Trail): void {
    if (this.#seen.has(trail.fn)) return;
    this.#seen.add(trail.fn);
    for (const node of walkOwn(trail.fn)) {
      const [first, second] = node.parts;
      if (node.kind === "return") this.#follow(first, trail);
      else if (node.kind === "throw") this.#add("error", node, trail);
      const isOutput =
        PRINTS.test(calleeOf(node)) ||
        (node.kind === "bind" && /^(member|index)$/.test(first?.kind ?? ""));
      const value = isOutput && second ? this.values.of(node.parts.at(-1)) : undefined;
      if (value?.isConstant) this.#add(value, node, trail, true);
    }
  }

  #follow(node: Node | undefined, from: Trail): void {
    if (!node || isAbsent(node) || from.depth > MAX_DEPTH) return;
    const trail = { ...from, depth: from.depth + 1 };
    const { kind, text, parts } = node;
    const [first, second] = parts;
    const value = this.values.of(node);
    if (isError(node)) this.#add("error", node, trail);
    else if (trail.steps.some(({ by }) => by !== "field") && this.#lookUp(node, trail)) return;
    else if (value.isConstant) this.#add(value, node, trail);
    else if (kind === "if" || kind === "switch")
      for (const part of parts.slice(1)) this.#follow(part, trail);
    else if (kind === "block" || kind === "case" || kind === "loop")
      this.#follow(parts.at(-1), trail);
    else if (kind === "name" || this.values.scope.bindingsOf(node).length > 0)
      this.#followName(node, trail);
    else if (kind === "member") this.#follow(first, taking({ by: "field", name: text }, trail));
    else if (kind === "index" && second) this.#follow(first, taking(this.#stepBy(second), trail));
    else if (kind === "call") this.#followCall(node, trail);
    else if (kind === "operation" && COMPARES.test(text)) this.#decide(node, trail);
    else if (text === "||" || text === "??") for (const part of parts) this.#follow(part, trail);
    else if (kind === "operation") this.#followSum(node, trail);
    // A table may be built on first use.
    else if (kind === "function" && trail.steps.length > 0) this.#enter({ ...trail, fn: node });
    // Go gives an error beside the result, and JavaScript copies a row as `[...row]`.
    else if (kind === "list" && parts.slice(1).every((part) => part.kind === "keyword"))
      this.#follow(first, trail);
    else if (kind === "record" && parts.length === 1 && first?.kind !== "pair")
      this.#follow(first, trail);
    else if (kind === "record") this.#addPart(parts, node, trail);
    else if (!/^(return|throw|bind)$/.test(kind)) this.#add("computed", node, trail);
  }

  #followName(node: Node, trail: Trail): void {
    const bindings = this.values.scope.bindingsOf(node);
    const key = bindings[0]?.at ?? node;
    if (this.#seen.has(key) && bindings[0]?.value !== key) return;
    this.#seen.add(key);
    const ways = both(trail.ways, this.#pins.toReach(node));
    for (const { how, value } of bindings) {
      if (how === "is") this.#follow(value, { ...trail, ways });
      else if (how === "within")
        this.#follow(value, taking(this.#search(trail), { ...trail, ways }));
      else if (how === "changed")
        this.#addPart(APPENDS.test(calleeOf(value)) ? value.parts.slice(1) : [], value, trail);
    }
  }

  #followCall(call: Node, trail: Trail): void {
    const name = calleeOf(call);
    const [, first, second] = call.parts;
    const receiver = receiverOf(call);
    const helper = this.values.scope.functionOf(call);
    // A helper may only wrap the answer that it is given, as in `money(2700)`.
    const given = helper && call.parts.length === 2 ? this.values.of(first) : undefined;
    if (given?.isConstant && given.atoms.length > 0 && trail.steps.length === 0) {
      this.#add(given, call, trail);
      return;
    }
    if (helper && !this.#seen.has(helper) && this.#calls < MAX_CALLS) {
      this.#calls++;
      this.#enter({ ...trail, fn: helper, ways: both(trail.ways, this.#pins.toReach(call)) });
      this.#calls--;
      // It may be no more than a wrapper, such as a copy.
      if (first?.kind === "index" || first?.kind === "name") this.#follow(first, trail);
    } else if (name === "append" && !receiver && this.values.of(second).isConstant) {
      this.#addPart(call.parts.slice(2), call, trail);
      this.#follow(first, trail);
    } else if (TESTS.test(name)) this.#decide(call, trail);
    else if (receiver && first && GETS.test(name))
      this.#follow(receiver, taking(this.#stepBy(first), trail));
    else if (TAKES.test(name)) this.#follow(receiver ?? first, taking(this.#search(trail), trail));
    else {
      const owner = receiver && !isSymbol(this.values.of(receiver)) ? receiver : undefined;
      const inner = owner ?? first ?? call.parts[0];
      // A conversion passes a row on. It does not pass on the constants that a sum starts from.
      const passed = helper ? [] : this.#pinnedIn(inner, trail);
      for (const answer of passed) this.#found.push(answer);
      if (passed.length === 0) this.#add("computed", call, trail);
    }
    if (FALLS_BACK.test(name))
      this.#follow(name === "get" || name === "next" ? second : first, { ...trail, steps: [] });
  }

  /** The answers that a part of an expression gives for some inputs only. */
  #pinnedIn(node: Node | undefined, trail: Trail): Answer[] {
    const found = this.#found;
    this.#found = [];
    this.#follow(node, trail);
    const pinned = this.#found.filter(({ pins }) => pins.length > 0);
    this.#found = found;
    return pinned;
  }

  /** A sum is worked out, though one of its terms may be there for one input. */
  #followSum(sum: Node, trail: Trail): void {
    this.#add("computed", sum, trail);
    const terms = sum.parts.flatMap((term) =>
      term.kind === "if" ? this.#pinnedIn(term, trail) : [],
    );
    for (const term of terms) this.#found.push({ ...term, result: "computed" });
  }

  /** A condition that is returned gives true in some ways, and false in others. */
  #decide(condition: Node, trail: Trail): void {
    const sides = [true, false].map((truth) => {
      const ways = this.#pins.of(condition, truth);
      const pinned = ways.filter((way) => way.length > 0);
      const result: Value = {
        ...this.values.of(undefined),
        atoms: [{ kind: "keyword", text: `${truth}` }],
        isConstant: true,
      };
      if (pinned.length > 0)
        this.#add(result, condition, { ...trail, ways: both(trail.ways, pinned) });
      return pinned.length < ways.length;
    });
    if (sides.every(Boolean)) this.#add("computed", condition, trail);
  }

  /** Adds the rows of the table that a node stands for, if it stands for one. */
  #lookUp(node: Node, trail: Trail): boolean {
    const bindings = this.values.scope.bindingsOf(node);
    const named = this.values.resolve(node);
    const zipped =
      calleeOf(named) === "zip"
        ? named.parts.slice(1, 3).map((list) => this.values.resolve(list))
        : [];
    const real = zipped[1] ?? named;
    const isLiteral = /^(list|record)$/.test(real.kind) && real.parts.length > 0;
    const [step, ...rest] = trail.steps;
    if (step?.by === "search" && isGraded(trail.fn)) return false;
    const table = isLiteral ? real : bindings[0]?.at;
    if (!table || step === undefined) return false;
    const known = this.#rows.get(table) ?? new Map<string, readonly Answer[]>();
    this.#rows.set(table, known);
    const shape = trail.steps.map((each) => (each.by === "field" ? each.name : each.by)).join();
    if (!known.has(shape)) {
      const tables = new Tables(this.values, this.#pins);
      const lists = [...zipped, ...this.#listsIn(trail.fn)];
      const read = (literal: Node): Row[] => tables.rowsOf(literal, trail.steps, lists);
      const rows = isLiteral
        ? read(real)
        : bindings.flatMap(({ how, key, value }) => {
            if (how === "is")
              return /^(list|record)$/.test(this.values.resolve(value).kind) ? read(value) : [];
            return key && step.by !== "field" && this.values.of(key).isConstant
              ? tables.entry(step.key, key, value, rest)
              : [];
          });
      const isLoaded = rows.length === 0 && bindings[0]?.how !== "given";
      const answers = (isLoaded ? this.#dataFor(node).flatMap(read) : rows).map((row) => ({
        ...row,
        result: this.#resultOf(row.result),
        table,
      }));
      known.set(shape, answers);
    }
    const answers = known.get(shape) ?? [];
    if (!this.#seen.has(table)) for (const answer of answers) this.#found.push(answer);
    if (answers.length > 0) this.#seen.add(table);
    return answers.length > 0;
  }

  #resultOf(item: Node): Result {
    // A row may hold a function that gives its result.
    const body = item.kind === "function" ? item.parts[1] : undefined;
    const node = (body?.kind === "return" && body.parts[0]) || item;
    const value = this.values.of(node);
    return isError(node) ? "error" : value.isConstant ? value : "computed";
  }

  /** The changed JSON files that a node's file names. */
  #dataFor(node: Node): Node[] {
    const { text } = this.values.scope.fileOf(node);
    return this.data
      .filter(({ path }) => text.includes(path.replace(/.*\//, "")))
      .flatMap(({ root }) => root.parts);
  }

  #listsIn(fn: Node): Node[] {
    const lists = walk(fn)
      .filter(({ kind }) => kind === "name")
      .map((name) => this.values.resolve(name));
    return [...new Set(lists)].filter(
      (list) => list.kind === "list" && this.values.of(list).isConstant,
    );
  }

  #stepBy(key: Node): Step {
    const { isConstant, atoms } = this.values.of(key);
    return isConstant && atoms[0] && atoms[0].kind !== "symbol"
      ? { by: "field", name: atoms[0].text }
      : { by: "key", key };
  }

  #search({ fn }: Trail): Step {
    const [only, second] = parametersOf(fn);
    return { by: "search", key: (second ? fn.parts[0] : only?.parts[0]) ?? fn };
  }

  /** A result that is put together is worked out, though its constant parts may be there for one input. */
  #addPart(parts: readonly Node[], at: Node, { ways }: Trail): void {
    const constants = parts.map((part) => this.values.of(part)).filter((part) => part.isConstant);
    const value = merge(constants);
    for (const pins of both(ways, this.#pins.toReach(at))) {
      const isPinned = value.atoms.length > 0 && pins.some(({ isImplied }) => !isImplied);
      this.#found.push({ pins, result: isPinned ? value : "computed", at: pins[0]?.at ?? at });
    }
  }

  #add(result: Result, at: Node, { ways }: Trail, onlyIfPinned = false): void {
    for (const pins of both(ways, this.#pins.toReach(at))) {
      if (pins.length > 0 || !onlyIfPinned)
        this.#found.push({ pins, result, at: pins[0]?.at ?? at });
    }
  }
}

function taking(step: Step, trail: Trail): Trail {
  const isRepeat = step.by === "search" && trail.steps[0]?.by === "search";
  return isRepeat ? trail : { ...trail, steps: [step, ...trail.steps] };
}

function isError(node: Node): boolean {
  if (node.kind === "list")
    return (
      node.parts.length === 2 && node.parts.some((part) => part.kind !== "list" && isError(part))
    );
  return IS_ERROR.test(calleeOf(node) || lastName(node)) || lastName(receiverOf(node)) === "errors";
}

/** Whether a function goes through a table for the first row that is large enough, as with grades. */
function isGraded(fn: Node): boolean {
  const operators = walk(fn).flatMap(({ kind, text }) => (kind === "operation" ? text : []));
  return operators.some((text) => /^[<>]=?$/.test(text)) && !operators.includes("==");
}
