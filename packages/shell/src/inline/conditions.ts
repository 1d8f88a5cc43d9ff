import { combined, not } from "../bash/conditions.js";
import { regexMatcher } from "../pattern.js";
import { ANY_BELOW, isKnown, UNKNOWN } from "../unknown.js";
import type { Status } from "../walk.js";
import { closer } from "./blocks.js";
import type { Scanner } from "./scanner.js";
import { choicesOf, onlyText, textValue, type Value } from "./values.js";

const MAX_CONDITION_TOKENS = 60;

/** Decides the condition that starts at the cursor, where constants and the files settle it. */
export function holds(scanner: Scanner): Status {
  const { cursor, doubts } = scanner;
  const start = cursor.at;
  const { arose } = doubts;
  if (scanner.isUnreached || !cursor.afford(10)) return undefined;
  // The condition is read once more for what it does.
  const status = scanner.unreached(() => junction(scanner, true));
  const isWhole = cursor.afford(cursor.at - start) && /^[:)\]}\n]$/.test(cursor.word());
  cursor.at = start;
  doubts.arose = arose;
  return isWhole ? status : undefined;
}

/** Leaves a variable only the values for which the condition at the cursor may hold. */
export function keepWhere(scanner: Scanner, name: string): void {
  const { variables } = scanner;
  const value = variables.get(name);
  if (value?.type !== "text") return;
  const statuses = value.choices.map((choice) => {
    variables.set(name, textValue([choice], value.isPath));
    return holds(scanner);
  });
  const kept = value.choices.filter((_, at) => statuses[at] !== false);
  variables.set(name, textValue(kept, value.isPath));
  if (statuses.includes(undefined)) narrow(scanner);
}

/** Parts joined by "or", or else by "and". */
function junction(scanner: Scanner, isOr: boolean): Status {
  const statuses: Status[] = [];
  const marks = isOr ? ["or", "||"] : ["and", "&&"];
  do statuses.push(isOr ? junction(scanner, false) : scanner.nested(() => term(scanner)));
  while (marks.some((mark) => scanner.cursor.accept(mark)));
  return combined(statuses, isOr);
}

function term(scanner: Scanner): Status {
  const { cursor } = scanner;
  if (cursor.accept("not") || cursor.accept("!")) return not(scanner.nested(() => term(scanner)));
  const close = cursor.word() === "(" ? closer(cursor, cursor.at) : undefined;
  if (close !== undefined && /^(?:[:)]|and|or|&&|\|\|)$/.test(cursor.wordAt(close + 1))) {
    cursor.at += 1;
    const status = junction(scanner, true);
    const isWhole = cursor.at === close;
    cursor.at = close + 1;
    return isWhole ? status : undefined;
  }
  const { type, text = "" } = cursor.peek() ?? {};
  scanner.doubts.arose = false;
  const status =
    type === "pattern" && cursor.word(2) === "test"
      ? patternTest(scanner, text)
      : comparison(scanner);
  return scanner.doubts.arose ? undefined : status;
}

/** `/pattern/.test(subject)`. */
function patternTest(scanner: Scanner, pattern: string): Status {
  scanner.cursor.at += 3;
  const subject = onlyText(scanner.expression());
  return subject === undefined ? undefined : regexMatcher(pattern)(subject);
}

function comparison(scanner: Scanner): Status {
  const { cursor } = scanner;
  const left = scanner.expression();
  const negated = cursor.word(1) === "in" && cursor.accept("not");
  const operator = /^(?:in|[=!]==?)$/.exec(cursor.word())?.[0];
  if (operator === undefined) return truthOf(left);
  cursor.at += 1;
  const right = scanner.expression();
  const [first, second] = [onlyText(left), onlyText(right)];
  // A number may have been counted up, and an empty list added to.
  if (first === undefined || /^\d*$/.test(first)) return undefined;
  if (operator !== "in")
    return second === undefined ? undefined : (first === second) === operator.startsWith("=");
  const items = choicesOf(right);
  const isList = right.type === "list" && items.length > 0 && items.every(isKnown);
  const found = isList ? items.includes(first) : second?.includes(first);
  return negated ? not(found) : found;
}

function truthOf(value: Value): Status {
  const name = value.type === "name" ? value.name.toLowerCase() : "";
  return name === "true" || (name === "false" ? false : undefined);
}

/**
 * Looks at the condition that starts at the cursor. A plain test of a name's start or end narrows what
 * the name may be from here on. Of any other, it is only known that some files are passed over.
 */
export function narrow(scanner: Scanner): void {
  const { cursor, variables } = scanner;
  let condition = "";
  let part: string | undefined;
  for (let at = 0; at < MAX_CONDITION_TOKENS; at += 1) {
    const token = cursor.peek(at);
    if (token?.type === "string") part ??= token.text;
    condition += token?.type === "string" ? "''" : `${cursor.word(at)} `;
  }
  const [, negated, name = "", side = "ends", differs, skips] =
    /^(?:\( )?(not |! )?(\w+) \. (?:name \. )?(?:(starts|ends)[wW]ith \( ''\) |suffix (?:==|(!=)) '')(?=[:)\]])(?:[:){\s]*(continue|return))?/.exec(
      condition,
    ) ?? [];
  const equal = /^(?:\( )?(\w+) ===? ''[:)](?![:){\s]*(?:continue|return))/.exec(condition)?.[1];
  if (equal && part && scanner.listing.walks && choicesOf(variables.get(equal))[0] === UNKNOWN) {
    variables.set(equal, textValue([ANY_BELOW + part]));
    return;
  }
  const value = variables.get(name);
  if (part === undefined || value?.type !== "text") {
    scanner.listing.passesOver = true;
    return;
  }
  const wanted = [negated, differs, skips].filter(Boolean).length % 2 === 0;
  const kept = value.choices.flatMap((text) => {
    if (text === UNKNOWN && wanted && scanner.listing.walks)
      return ANY_BELOW + (side === "ends" ? `*${part}` : `${part}*`);
    return (side === "ends" ? text.endsWith(part) : text.startsWith(part)) === wanted ? text : [];
  });
  variables.set(name, textValue(kept, value.isPath));
}
