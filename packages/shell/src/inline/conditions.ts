import { ANY_BELOW, UNKNOWN } from "../unknown.js";
import type { Scanner } from "./scanner.js";
import { textValue } from "./values.js";

const MAX_CONDITION_TOKENS = 60;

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
  const [, not, name = "", side = "ends", differs, skips] =
    /^(?:\( )?(not |! )?(\w+) \. (?:name \. )?(?:(starts|ends)[wW]ith \( ''\) |suffix (?:==|(!=)) '')(?=[:)\]])(?:[:){\s]*(continue|return))?/.exec(
      condition,
    ) ?? [];
  const value = variables.get(name);
  if (part === undefined || value?.type !== "text") {
    scanner.listing.passesOver = true;
    return;
  }
  const wanted = [not, differs, skips].filter(Boolean).length % 2 === 0;
  const kept = value.choices.flatMap((text) => {
    if (text === UNKNOWN && wanted && scanner.listing.walks)
      return ANY_BELOW + (side === "ends" ? `*${part}` : `${part}*`);
    return (side === "ends" ? text.endsWith(part) : text.startsWith(part)) === wanted ? text : [];
  });
  variables.set(name, textValue(kept, value.isPath));
}
