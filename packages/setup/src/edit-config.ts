import { isDeepStrictEqual } from "node:util";
import { PawlError } from "@pawl/core";
import { parse } from "smol-toml";
import { fieldsOf } from "./package-json.js";

// TOML libraries drop comments and layout. So each edit here is tried at every place in the text
// where it might belong, and is kept only if the parser then reads just the change that was meant.

/** A key in a table of `pawl.toml`. */
export type Key = readonly [table: string, name: string];

type Value = string | readonly string[];

/** The value of a key in a config's text. */
export function readKey(text: string, [table, name]: Key): unknown {
  return fieldsOf(parseConfig(text)[table])[name];
}

/** Sets a key that has no value yet, and adds its table if there is none. */
export function addKey(text: string, key: Key, value: Value): string {
  const [table, name] = key;
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const written = typeof value === "string" ? JSON.stringify(value) : tomlList(value);
  const line = `${name} = ${written}`.replaceAll("\n", eol);
  const end = text === "" ? "" : text.endsWith("\n") ? eol : eol + eol;
  return firstThatGives(text, key, { [name]: value }, [
    ...edits(text, `^.*\\[\\s*${spelt(table)}\\s*\\].*`, (header) => header + eol + line),
    ...edits(text, `${spelt(table)}\\s*=\\s*\\{(?=\\s*\\})`, (start) => `${start} ${line} `),
    ...edits(text, `${spelt(table)}\\s*=\\s*\\{`, (start) => `${start} ${line},`),
    ...edits(text, `${spelt(table)}\\s*\\.`, (start) => `${table}.${line}${eol}${start}`),
    `${text}${end}[${table}]${eol}${line}${eol}`,
  ]);
}

/** Takes out a key that has a line to itself, and its table if that leaves it empty. */
export function removeKey(text: string, key: Key): string {
  const [table, name] = key;
  const line = `[ \\t]*(${spelt(table)}\\s*\\.\\s*)?${spelt(name)}\\s*=.*(\\r?\\n)?`;
  return firstThatGives(text, key, { [name]: undefined }, [
    ...edits(text, `(?<=\\n)(\\r?\\n)?\\[${table}\\]\\r?\\n${line}`, () => ""),
    ...edits(text, `^${line}`, () => ""),
    ...edits(text, `${spelt(name)}\\s*=\\s*"(\\\\.|[^"\\\\])*",?`, () => ""),
  ]);
}

/** Gives a key another name. */
export function renameKey(text: string, key: Key, to: string): string {
  const change = { [key[1]]: undefined, [to]: readKey(text, key) };
  return firstThatGives(
    text,
    key,
    change,
    edits(text, key[1], () => to),
  );
}

/** Puts items at the start of a list, which is made if need be. */
export function addItems(text: string, key: Key, items: readonly string[]): string {
  const old = readKey(text, key);
  if (!Array.isArray(old)) return addKey(text, key, items);
  const added = items.map((item) => JSON.stringify(item)).join(", ") + (old.length > 0 ? ", " : "");
  const candidates = edits(text, `${spelt(key[1])}\\s*=\\s*\\[`, (start) => start + added);
  return firstThatGives(text, key, { [key[1]]: [...items, ...old] }, candidates);
}

/** Takes one item out of a list. */
export function removeItem(text: string, key: Key, item: string): string {
  const old = [readKey(text, key)].flat();
  const rest = old.filter((_, index) => index !== old.indexOf(item));
  const string = `("(\\\\.|[^"\\\\\\n])*"|'[^'\\n]*')`;
  return firstThatGives(text, key, { [key[1]]: rest }, [
    ...edits(text, `^[ \\t]*${string},?[ \\t]*\\r?\\n`, () => ""),
    ...edits(text, `,[ \\t]*${string}(?=[ \\t]*\\])`, () => ""),
    ...edits(text, `${string}([ \\t]*,[ \\t]*)?`, () => ""),
  ]);
}

/** A list of strings as TOML, on one line if it is short. */
export function tomlList(items: readonly string[]): string {
  const quoted = items.map((item) => JSON.stringify(item));
  const oneLine = `[${quoted.join(", ")}]`;
  return oneLine.length <= 72 ? oneLine : `[\n${quoted.map((item) => `  ${item},\n`).join("")}]`;
}

function spelt(name: string): string {
  return `["']?\\b${name}\\b["']?`;
}

/** One version of the text for each match of a pattern, with that match replaced. */
function edits(text: string, pattern: string, replace: (match: string) => string): string[] {
  return [...text.matchAll(new RegExp(pattern, "gm"))].map(
    ({ 0: match, index }) =>
      text.slice(0, index) + replace(match) + text.slice(index + match.length),
  );
}

function firstThatGives(
  text: string,
  [table, name]: Key,
  change: Readonly<Record<string, unknown>>,
  candidates: readonly string[],
): string {
  // JSON drops the keys that are to go, and makes an empty table the same as none.
  const meaning = (source: string, changed: object = {}): unknown => {
    const config = parseConfig(source);
    const edited = { ...config, [table]: { ...fieldsOf(config[table]), ...changed } };
    return JSON.parse(JSON.stringify(edited));
  };
  const wanted = meaning(text, change);
  const found = candidates.find((candidate) => {
    try {
      return isDeepStrictEqual(meaning(candidate), wanted);
    } catch {
      return false;
    }
  });
  if (found !== undefined) return found;
  throw new PawlError(
    `The config is left as it is: Pawl cannot tell where to edit \`${name}\` under [${table}]. Make the change by hand, then run \`pawl freeze\`.`,
  );
}

function parseConfig(text: string): Record<string, unknown> {
  return parse(text.replace(/^\uFEFF/, ""));
}
