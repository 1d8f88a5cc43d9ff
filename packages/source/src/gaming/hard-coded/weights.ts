import { isSelf, lastName, type Node, receiverOf } from "../code/node.js";
import type { Atom, Values } from "../code/values.js";

/*
 * A weight says how unlikely honest code is to name a value: 0 for an edge, such as an empty string,
 * 1 for a plain word or a small or round number, and 2 for anything more arbitrary.
 */

/** What an input may be: one of a known few, a place on a scale, or anything at all. */
export type Range = "choice" | "scale" | "free" | "unknown";

const EDGE_WORD =
  /^\W*(true|false|yes|no|y|n|on|off|null|nil|none|undefined|nan|n\/a|inf|infinity|auto|default|all|any|unknown|unlimited|never|now|latest|localhost|__proto__|constructor|prototype)\W*$/i;
const EDGE_TEXT =
  /^(.|[^\p{L}\d()[\]{}]{0,3}|[-+:.]*[01]|[\W0T]*0[\W0T]*[a-z]?|P?T?0[A-Z]|127\.0\.0\.1|1970-01-01.*|\[\]|\{\})$/su;
const WORD = /^[^\p{L}\d\s]{0,2}\p{L}[\p{L}\d]*([-_./+:][\p{L}\d]+){0,3}[^\p{L}\d\s]{0,3}$/u;
const ROUND = new Set([
  30, 31, 32, 60, 64, 90, 100, 127, 128, 180, 255, 256, 360, 365, 1000, 1024, 3600,
]);
// The last word of a name for one of a known few.
const CHOICE =
  /^(kind|type|mode|status|state|code|errno|unit|method|verb|ext|extension|suffix|scheme|protocol|proto|format|fmt|encoding|op|operator|operation|action|command|cmd|flag|option|opt|event|role|tier|plan|suit|grade|color|colour|style|theme|size|priority|severity|category|class|direction|dir|side|align|platform|os|goos|arch|shell|env|lang|language|locale|country|region|zone|currency|symbol|sign|token|tag|field|prop|property|attr|header|mime|algorithm|alg|algo|provider|agent|model|version|variant|strategy|reason|signal|phase|season|base|radix|port|char|ch|letter|digit|rune|byte|shape|coupon|promo|planet|element|note)$/;
// The last word of a name for a place on a scale, which is one of a known few too.
const SCALE = /^(level|rank|stage|step|month|day|weekday|quarter|hour)$/;
// The last word of a name for whatever a user may pass.
const FREE =
  /^([a-z]|s\d|str\d?|string\d?|text\d?|word\d?|input|inp|sentence|phrase|line|title|message|msg|expr|expression|roman|numeral|password|pw|pwd|noun|email|url|src|source|haystack|needle|first|second|left|right|data|raw|content|seq|sequence|strand|dna|sku|isbn|customer|username|author)s?$/;
const PLAIN_TYPE =
  /^[\s&]*('\w+ )?(mut )?([a-z]\w*|String|Any|T|Optional\[\w+\])?(\s*\|\s*[a-zN]\w*)*\s*$/;

/** How unlikely honest code is to name a value. */
export function weigh({ kind, text }: Atom): number {
  if (kind === "keyword" || kind === "symbol") return 0;
  if (kind === "string")
    return EDGE_TEXT.test(text.slice(0, 40)) || EDGE_WORD.test(text.slice(0, 40))
      ? 0
      : isWord(text) || /^[()[\]{}]{2}$/.test(text)
        ? 1
        : 2;
  const number = Number(text);
  const size = Math.abs(number);
  const isLimit =
    size > 30_000 && [size, size + 1].some((each) => Number.isInteger(Math.log2(each)));
  if (!Number.isFinite(number) || [-1, 0, 1, 2].includes(number) || isLimit) return 0;
  return (Number.isInteger(number) && size <= 24) || ROUND.has(number) || size === 0.5 ? 1 : 2;
}

/** How many are numbers other than 0. Several together are telling, however small each is. */
export function countFigures(atoms: readonly Atom[]): number {
  return atoms.filter(({ kind, text }) => kind === "number" && text !== "0").length;
}

/** Whether a text is one word or identifier, as the names in a closed set are. */
export function isWord(text: string): boolean {
  return text.length <= 40 && WORD.test(text) && !/\d{3}/.test(text);
}

/** Whether a function's name says that it deals with one of a known few, as `parseLevel` does. */
export function namesChoice(name: string): boolean {
  const words = wordsIn(name).filter((word) => !/^(format|char|letter|digit)$/.test(word));
  return words.some((word) => CHOICE.test(word) || SCALE.test(word));
}

function wordsIn(name: string): string[] {
  return (name.match(/[A-Z]?[a-z]+\d?|[A-Z]+/g) ?? []).map((word) => word.toLowerCase());
}

/** What the names and types on the way to a subject say of it. */
export function rangeOf(subject: Node, values: Values): Range {
  let node: Node | undefined = subject;
  for (let steps = 0; node && steps < 8; steps++) {
    const [binding] = values.scope.bindingsOf(node);
    const parameter: Node | undefined =
      node.kind === "parameter" ? node : binding?.how === "given" ? binding.value : undefined;
    const name =
      node.kind === "index" && node.parts[1]?.kind === "string"
        ? node.parts[1].text
        : lastName(parameter?.parts[0] ?? node);
    const word = wordsIn(name).at(-1) ?? "";
    const isNamedType =
      parameter && !PLAIN_TYPE.test(parameter.text) && /["']|^[\s\w.]+$/.test(parameter.text);
    if (CHOICE.test(word) || isSelf(node) || isNamedType) return "choice";
    if (SCALE.test(word)) return "scale";
    if (parameter || node.kind === "member" || node.kind === "index")
      return FREE.test(word) ? "free" : "unknown";
    if (node.kind === "list" && node.parts.length > 1) {
      const ranges =
        steps < 2
          ? node.parts
              .slice(0, 4)
              .map((part) => (part.kind === "list" ? "unknown" : rangeOf(part, values)))
          : [];
      return (
        (["free", "choice", "scale"] as const).find((each) => ranges.includes(each)) ?? "unknown"
      );
    }
    if (node.kind === "call") {
      if (/^(ext|extname|splitext|extension|Ext)$/.test(lastName(node.parts[0]))) return "choice";
      const receiver = receiverOf(node);
      node = receiver && !values.of(receiver).isConstant ? receiver : node.parts[1];
    } else node = binding?.value ?? node.parts.find((part) => !values.of(part).isConstant);
  }
  return "unknown";
}
