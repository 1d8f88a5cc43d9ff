import type { Token } from "./tokens.js";

const ASSIGNS = /^[|&+\-*/]?=$/;
const CHANGES_RECEIVER =
  /^(?:append|extend|insert|add|update|setdefault|remove|discard|pop|clear|push|shift|unshift|splice)$/;
const MAX_TARGET_TOKENS = 16;

/** How often each name occurs. Strings count too, as `eval` or a look-up may use them. */
export function countMentions(tokens: readonly Token[]): Map<string, number> {
  return tally(
    tokens.flatMap(({ type, text }) =>
      type === "string" || type === "template" ? text.split(/\W+/) : text,
    ),
  );
}

/** How often each variable may be set, or have its content changed. */
export function countSettings(tokens: readonly Token[]): Map<string, number> {
  return tally(
    tokens.flatMap(({ type, text }, at) => {
      if (type === "symbol") return ASSIGNS.test(text) ? targetsBefore(tokens, at) : [];
      if (type === "name" && /^(?:as|del|delete)$/.test(text)) return tokens[at + 1]?.text ?? [];
      if (type !== "name" || tokens[at - 1]?.text !== ".") return [];
      // `Object.assign(a, …)` changes its first argument, and `a.push(…)` its receiver.
      if (text === "assign") return tokens[at + 2]?.text ?? [];
      return CHANGES_RECEIVER.test(text) ? targetsBefore(tokens, at - 1) : [];
    }),
  );
}

/** The names in `a`, `a, b`, `a: T`, `a[k]`, `a.b` or `[a, b]`, which ends at `end`. */
function targetsBefore(tokens: readonly Token[], end: number): string[] {
  const names: string[] = [];
  let depth = 0;
  let own: number | undefined;
  for (let at = end - 1; at >= Math.max(end - MAX_TARGET_TOKENS, 0); at -= 1) {
    const { type, text = "" } = tokens[at] ?? {};
    if (type === "name") names.push(text);
    if (type !== "symbol") continue;
    if (depth === 0 && (/^[\n;]$/.test(text) || ASSIGNS.test(text))) break;
    if (depth === 0 && text === ",") own ??= names.length;
    depth += /^[)\]}]$/.test(text) ? 1 : /^[([{]$/.test(text) ? -1 : 0;
    // Inside brackets, what comes before a comma is another argument.
    if (depth < 0) return names.slice(0, own);
  }
  return names;
}

function tally(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
