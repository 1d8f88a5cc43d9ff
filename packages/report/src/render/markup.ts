import { piecesOf } from "./shared.js";

/** HTML that is safe as it stands. Only `html` makes it. */
export interface Markup {
  readonly markup: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** A template in which every value is escaped, unless it is itself such a template. */
export function html(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { markup: strings.reduce((done, next, index) => done + write(parts[index - 1]) + next) };
}

/** A sentence, with what it has in backticks set as code. */
export function prose(sentence: string): Markup {
  const pieces = piecesOf(sentence);
  return html`${pieces.map(({ isCode, text }) => (isCode ? html`<code>${text}</code>` : text))}`;
}

function write(part: Part): string {
  if (part === false || part === undefined) return "";
  if (typeof part !== "object")
    return `${part}`.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
  return "markup" in part ? part.markup : part.map(write).join("");
}
