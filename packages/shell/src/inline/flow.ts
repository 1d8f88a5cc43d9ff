import { bindLoopHeader } from "./bindings.js";
import { bodyEnd, headerEnd, pastBlanks, startsStatement } from "./blocks.js";
import { holds, narrow } from "./conditions.js";
import type { Scanner } from "./scanner.js";
import { eachOf, itemsOf, type Value } from "./values.js";

// The arms of a longer `if` are read straight through.
const MAX_ARMS = 10;

/** How a block is sure to be left before its end. */
type Jump = "continue" | "break" | "return" | undefined;

/**
 * Scans statements up to `end`, following `if` and `for` in Python and JavaScript. Any other
 * compound statement is read straight through, so a jump inside one may not be taken.
 */
export function scanBlock(scanner: Scanner, end: number): Jump {
  const { cursor, dialect } = scanner;
  const follows = dialect === "python" || dialect === "javascript";
  const first = pastBlanks(cursor, cursor.at);
  const isOuter = outerTest(scanner, first);
  let jump: Jump;
  while (cursor.at < end && !cursor.done) {
    const starts = follows && (cursor.at === first || startsStatement(cursor, cursor.at));
    if (!starts) scanner.expression();
    else if (jump !== undefined) scanner.unreached(() => scanBlock(scanner, end));
    else {
      const isSure = isOuter(cursor.at) && !scanner.isUnreached;
      const taken = scanner.nested(() => scanStatement(scanner));
      if (isSure) jump = taken;
    }
  }
  return jump;
}

/** Tells whether a statement lies directly in the block. It must be asked in order. */
function outerTest({ cursor, dialect }: Scanner, first: number): (start: number) => boolean {
  let depth = cursor.wordAt(first) === "{" ? -1 : 0;
  let at = first;
  return (start) => {
    for (; at < start; at += 1) {
      const word = cursor.wordAt(at);
      if (dialect !== "python") depth += word === "{" ? 1 : word === "}" ? -1 : 0;
      else if (word === ":") depth = 1;
      else if (word === "\n") depth = cursor.indentAt(at + 1) - cursor.indentAt(first);
    }
    return depth === 0;
  };
}

function scanStatement(scanner: Scanner): Jump {
  const { cursor } = scanner;
  const word = cursor.word();
  const indent = cursor.indentAt(cursor.at);
  scanner.doubts.arose = false;
  const body = /^(?:if|for|while)$/.test(word) ? enter(scanner, indent) : undefined;
  if (body !== undefined && word === "if") return scanIf(scanner, body, indent);
  if (body !== undefined) return word === "for" ? scanFor(scanner, body) : scanWhile(scanner, body);
  const callsExit = /^(?:sys|process)$/.test(word) && cursor.word(2) + cursor.word(3) === "exit(";
  // JavaScript may already have called a function that it declares further down.
  const exits = callsExit && (word === "sys" || cursor.count("function") === 0);
  scanner.expression();
  if (word === "continue" || word === "break") return word;
  return exits || /^(?:return|raise|throw)$/.test(word) ? "return" : undefined;
}

interface Body {
  readonly start: number;
  readonly end: number;
}

/** Passes a keyword, if the body that goes with it can be found. */
function enter({ cursor, dialect }: Scanner, indent: number): Body | undefined {
  cursor.at += 1;
  const isBare = cursor.word(-1) === "else" && dialect !== "python";
  const start = isBare ? cursor.at : headerEnd(cursor, dialect);
  const end = start === undefined ? undefined : bodyEnd(cursor, dialect, start, indent);
  if (start !== undefined && end !== undefined) return { start, end };
  cursor.at -= 1;
  return undefined;
}

function scanIf(scanner: Scanner, { start, end }: Body, indent: number, arm = 0): Jump {
  // JavaScript's brackets are no part of the condition.
  if (scanner.dialect !== "python") scanner.cursor.accept("(");
  const status = holds(scanner);
  if (status === undefined) narrow(scanner);
  while (scanner.cursor.at < start && !scanner.cursor.done) scanner.expression();
  const branch = (runs: boolean | undefined, scan: () => Jump): Jump => {
    if (runs !== false) return scan();
    scanner.unreached(scan);
    return undefined;
  };
  const open = status === undefined ? 1 : 0;
  scanner.doubts.branching += open;
  const taken = branch(status, () => scanBlock(scanner, end));
  const other = branch(status === undefined ? undefined : !status, () =>
    scanElse(scanner, indent, arm),
  );
  scanner.doubts.branching -= open;
  if (status !== undefined) return taken ?? other;
  scanner.mayBreak ||= taken === "break" || other === "break";
  return undefined;
}

function scanElse(scanner: Scanner, indent: number, arm: number): Jump {
  const { cursor, dialect } = scanner;
  const next = pastBlanks(cursor, cursor.at);
  const isOurs = dialect !== "python" || cursor.indentAt(next) === indent;
  if (!isOurs || arm >= MAX_ARMS || !/^(?:else|elif)$/.test(cursor.wordAt(next))) return undefined;
  cursor.at = cursor.wordAt(next + 1) === "if" ? next + 1 : next;
  const isLast = cursor.word() === "else";
  const body = enter(scanner, indent);
  if (body === undefined) return undefined;
  if (!isLast) return scanIf(scanner, body, indent, arm + 1);
  cursor.at = body.start;
  return scanBlock(scanner, body.end);
}

function scanFor(scanner: Scanner, { start, end }: Body): Jump {
  const { list, bindItem } = bindLoopHeader(scanner);
  while (scanner.cursor.at < start && !scanner.cursor.done) scanner.expression();
  const { mayBreak, cursor, doubts } = scanner;
  const pass = (): Jump => scanBlock(scanner, end);
  const bodyStart = cursor.at;
  const bindPass = (item: Value): void => {
    doubts.arose = false;
    bindItem(item);
  };
  scanner.mayBreak = false;
  if (!eachPass(scanner, list, end, bindPass, pass)) pass();
  else if (scanner.mayBreak) {
    // Any pass may be the last, so the variables are left with what any of them sets.
    bindPass(eachOf(list));
    scanner.readAgain(bodyStart, end, pass);
  }
  scanner.mayBreak = mayBreak;
  return undefined;
}

/** The body is read once. It may not run, so a jump in it is never sure. */
function scanWhile(scanner: Scanner, { start, end }: Body): Jump {
  while (scanner.cursor.at < start && !scanner.cursor.done) scanner.expression();
  scanBlock(scanner, end);
  return undefined;
}

/** Reads what lies between here and `end` once for each item, if that can be afforded. */
export function eachPass(
  { cursor }: Scanner,
  list: Value,
  end: number,
  bindItem: (item: Value) => void,
  pass: () => Jump,
): boolean {
  const items = itemsOf(list);
  const start = cursor.at;
  if (items.length === 0 || !cursor.afford((items.length - 1) * (end - start))) return false;
  for (const item of items) {
    cursor.at = start;
    bindItem(item);
    if ((pass() ?? "continue") !== "continue") break;
  }
  return true;
}
