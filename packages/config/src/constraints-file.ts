import type { Constraint } from "@pawl/core";
import { readRule, setsTheScene } from "./constraints/rule.js";
import { listItem, proseLines } from "./markdown.js";

interface Rule {
  readonly line: number;
  text: string;
  /** How far in a list item starts. A paragraph stands before them all. */
  readonly depth: number;
  readonly heading: string;
}

/** Reads the rules of a `loop-constraints.md`: every list item, and every paragraph but quotations. */
export function parseConstraints(markdown: string): Constraint[] {
  const leads: Rule[] = [];
  return rulesOf(markdown).map((rule) => {
    const { line, text, depth, heading } = rule;
    while (leads.some((lead) => lead.depth >= depth || lead.heading !== heading)) leads.pop();
    const lead = leads.at(-1)?.text;
    if (text.endsWith(":")) leads.push(rule);
    return { line, text, ...readUnder(lead, text) };
  });
}

function rulesOf(markdown: string): Rule[] {
  const rules: Rule[] = [];
  let open = false;
  for (const { number: line, text, heading } of proseLines(markdown)) {
    const item = listItem(text);
    const last = rules.at(-1);
    const isProse = /[\p{L}\p{N}]/u.test(text) && !/^\s*>/.test(text);
    const depth = item === undefined ? -1 : text.search(/\S/);
    if (isProse && item === undefined && open && last) last.text += ` ${text.trim()}`;
    else if (isProse) rules.push({ line, text: (item ?? text).trim(), depth, heading });
    open = isProse;
  }
  return rules;
}

/** An item may finish the sentence that leads to its list, as under "Never run these commands:". */
function readUnder(lead: string | undefined, text: string): Omit<Constraint, "line" | "text"> {
  if (lead !== undefined && setsTheScene(lead)) {
    return { status: "advice", enforcements: [], approvable: false };
  }
  if (lead === undefined || !text.startsWith("`")) return readRule(text);
  const [, start, end = ""] =
    /^(.+?)(?: (?:any of )?(?:these|the following)(?: commands| files| paths)?( .+)?)?:$/i.exec(
      lead,
    ) ?? [];
  return readRule(
    text.replace(/^(`[^`]*`(?:,? (?:or )?`[^`]*`)*)/, (spans) => `${start} ${spans}${end}`),
  );
}
