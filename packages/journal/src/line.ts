import { isoTime } from "@pawl/core";
import { boundFields } from "./bound.js";
import type { Entry, NewEntry } from "./journal.js";

const VERSION = 1;
const START = `{"v":${VERSION},`;
const HEAD = /^\{"v":(\d+),"sum":"([0-9a-f]{8})","entry":/;

/** Stamps, redacts and bounds an entry, and gives the line that stores it. */
export function encode(fields: NewEntry): { readonly line: string; readonly entry: Entry } {
  const stamp = { id: `${randomHex()}${randomHex()}`, at: isoTime(new Date()) };
  const json = JSON.stringify({ ...stamp, ...boundFields(fields), ...stamp });
  return { line: lineOf(json), entry: JSON.parse(json) };
}

/** The line that stores an entry's JSON. */
export function lineOf(json: string): string {
  return `{"v":${VERSION},"sum":"${checksum(json)}","entry":${json}}`;
}

/** Whether a line is seen to hold no entry without a look at its checksum. */
export function isTorn(line: string): boolean {
  const text = line.trim();
  return text !== "" && !(text.startsWith(START) && text.endsWith("}}"));
}

/** The entry on a line, unless the line is damaged or of another version. */
export function decode(line: string): Entry | undefined {
  const [head, version, sum] = HEAD.exec(line) ?? [];
  if (head === undefined || Number(version) !== VERSION || !line.endsWith("}")) return undefined;
  const json = line.slice(head.length, -1);
  return checksum(json) === sum ? JSON.parse(json) : undefined;
}

/** FNV-1a over UTF-16 units. Loading node:crypto would cost a hook more than all its work here. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hex(hash);
}

function randomHex(): string {
  return hex(Math.random() * 2 ** 32);
}

function hex(value: number): string {
  return (value >>> 0).toString(16).padStart(8, "0");
}
