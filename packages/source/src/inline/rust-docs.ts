import { markdownLines } from "@pawl/core";
import {
  type FoundTest,
  leadOf,
  type Outline,
  prefixed,
  type Range,
  type Site,
} from "./outline.js";

/** A line of Markdown. Its range takes in the `lead`, which is what makes it a comment. */
interface DocLine extends Range {
  readonly lead: string;
  readonly text: string;
}

/** What is documented. */
interface Owner {
  readonly scope: readonly string[];
  readonly name: string;
}

const RUSTDOC_WORD =
  /^(should_panic|no_run|compile_fail|test_harness|standalone_crate|ignore(-.+)?|edition\d+|E\d{4}|\{.*\})$/;
const FENCE = /^([\s>]*)(```+|~~~+)(.*)/;

/** Adds the doctests in the doc comments of one thing. */
export function addCommentDoctests(
  outline: Outline,
  text: string,
  owner: Owner,
  comments: readonly Range[],
  bare: { readonly at: number; readonly marker: "///" | "//!" },
): void {
  const lines = comments.flatMap((comment) => linesOfComment(text, comment));
  if (lines.length > 0) {
    addDoctests(outline, owner, lines);
    return;
  }
  const indent = /^\s*/.exec(leadOf(text, bare.at))?.[0] ?? "";
  const add: Site["add"] = (code) => {
    const insert = `${prefixed(code, `${indent}${bare.marker} `).trimStart()}\n${indent}`;
    return [{ from: bare.at, to: bare.at, insert }];
  };
  outline.sites.push({ scope: owner.scope, documents: owner.name, add });
}

/** The doctests of a Markdown file that a crate takes into its docs. */
export function outlineRustMarkdown(text: string): Outline {
  const outline: Outline = { tests: [], sites: [], definitions: [] };
  addDoctests(outline, { scope: [], name: "" }, splitLines(text, { from: 0, to: text.length }));
  return outline;
}

function addDoctests(outline: Outline, owner: Owner, written: readonly DocLine[]): void {
  const lines = unindented(written);
  for (const [first, last] of findBlocks(lines)) {
    const [start, end, above] = [lines[first], lines[last], lines[first - 1]];
    if (start === undefined || end === undefined) continue;
    const margin = /^[\s>]*/.exec(start.text)?.[0] ?? "";
    const body = lines.slice(first, last + 1).map(({ text }) => text.slice(margin.length));
    const isFenced = FENCE.test(start.text);
    const range = { from: start.from, to: end.to };
    // The blank line above goes too, unless it is all that parts the prose on either side.
    const isParted = (lines[last + 1]?.text.trim() ?? "") === "";
    const kept = above?.text.trim() === "" && isParted ? (lines[first - 2] ?? above) : above;
    const gone =
      kept && above?.to === start.from - 1
        ? { from: kept.to, to: end.to }
        : { from: start.from, to: end.to + 1 };
    const test: FoundTest = {
      ...{ kind: "doctest", ...owner, ...range },
      text: (isFenced ? body : ["```", ...body, "```"]).join("\n"),
      replace: (code) => [
        { ...range, insert: prefixed(code, start.lead + (isFenced ? margin : "")) },
      ],
      remove: () => [{ ...gone, insert: "" }],
    };
    outline.tests.push(test);
  }
  const last = lines.at(-1);
  if (last === undefined) return;
  const lead = lines.findLast(({ text }) => text !== "")?.lead ?? last.lead;
  const add: Site["add"] = (code, after = last.to) => [
    { from: after, to: after, insert: `\n${prefixed(`\n${code}`, lead)}` },
  ];
  outline.sites.push({ scope: owner.scope, documents: owner.name, add });
}

/** The first and last line of each block that rustdoc takes for Rust. */
function findBlocks(lines: readonly DocLine[]): [number, number][] {
  if (!lines.some(({ text }) => /```|~~~|^ {4}/.test(text))) return [];
  const marked = markdownLines(lines.map(({ text }) => text).join("\n"));
  const isBlank = (at: number): boolean => (marked[at]?.text.trim() ?? "") === "";
  const isIndented = (at: number): boolean => /^( {4}|\t)/.test(marked[at]?.text ?? "");
  const blocks: [number, number][] = [];
  // Under an item of a list, a footnote or a tag, an indented line is more prose.
  let isNested = false;
  for (let at = 0; at < marked.length; at += 1) {
    const [first, { kind = "text", text = "" } = {}] = [at, marked[at]];
    if (kind === "fence") {
      while (at + 1 < marked.length && !["fence", "text"].includes(marked[at + 1]?.kind ?? ""))
        at += 1;
      if (marked[at + 1]?.kind === "fence") at += 1;
      const info = FENCE.exec(text)?.[3];
      if (info !== undefined && isRust(info)) blocks.push([first, at]);
    } else if (isIndented(at) && !isBlank(at) && isBlank(at - 1) && !isNested) {
      for (let next = at; next < marked.length && (isIndented(next) || isBlank(next)); next += 1)
        if (!isBlank(next)) at = next;
      blocks.push([first, at]);
    } else if (/^\s*([-*+] |\d+[.)] |\[\^|<)/.test(text)) isNested = true;
    else if (/^\S/.test(text) && isBlank(at - 1)) isNested = false;
  }
  return blocks;
}

function isRust(info: string): boolean {
  const words = info.split(/[\s,]+/).filter(Boolean);
  return words.includes("rust") || words.every((word) => RUSTDOC_WORD.test(word));
}

function linesOfComment(text: string, { from, to }: Range): DocLine[] {
  const indent = leadOf(text, from);
  const margin = indent.trim() === "" ? indent : "";
  if (text.startsWith("//", from)) {
    const lead = margin + text.slice(from, from + 3);
    return [{ from: from - margin.length, to, lead, text: text.slice(from + 3, to) }];
  }
  // The lines that open and close a block comment cannot be replaced whole, and hold no code.
  const lines = splitLines(text, { from: from + 3, to: to - 2 }).slice(1, -1);
  const star = /^\s*\*/;
  if (!lines.every((line) => star.test(line.text))) return lines;
  return lines.map((line) => {
    const lead = star.exec(line.text)?.[0] ?? "";
    return { ...line, lead, text: line.text.slice(lead.length) };
  });
}

function splitLines(text: string, range: Range): DocLine[] {
  let next = range.from;
  return text
    .slice(range.from, range.to)
    .split("\n")
    .map((line) => {
      const from = next;
      next += line.length + 1;
      return { from, to: next - 1, lead: "", text: line };
    });
}

/** Rustdoc takes off the indentation that all lines share. */
function unindented(lines: readonly DocLine[]): DocLine[] {
  const shared = lines
    .map(({ text }) => text.search(/\S/))
    .reduce((least, at) => (at < 0 ? least : Math.min(least, at)), Infinity);
  const width = shared === Infinity ? 0 : shared;
  return lines.map((line) => ({
    ...line,
    lead: line.lead + " ".repeat(width),
    text: line.text.slice(width),
  }));
}
