import { PawlError } from "@pawl/core";
import { boundFields } from "./bound.js";
import { isoTime } from "./iso-time.js";
import type { Entry, NewEntry, Reading, ReadOptions } from "./journal.js";

const VERSION = 1;
const HEAD = /^\{"v":(\d+),"sum":"([0-9a-f]{8})","entry":/;

/** Stamps, redacts and bounds an entry, and gives the line that stores it. */
export function encode(fields: NewEntry): { readonly line: string; readonly entry: Entry } {
  const stamp = { id: `${randomHex()}${randomHex()}`, at: isoTime(new Date()) };
  const json = JSON.stringify({ ...stamp, ...boundFields(fields), ...stamp });
  const line = `{"v":${VERSION},"sum":"${checksum(json)}","entry":${json}}`;
  return { line, entry: JSON.parse(json) };
}

/** Decodes lines, which come newest first, and takes no more of them than it needs. */
export function decodeLines(lines: Iterable<string>, options: ReadOptions = {}): Reading {
  const { since, last = Infinity } = options;
  const from = since === undefined ? -Infinity : Date.parse(since);
  if (Number.isNaN(from)) {
    throw new PawlError(
      `${JSON.stringify(since)} is not a time. Write it as 2030-01-31T09:00:00Z.`,
    );
  }
  const entries: Entry[] = [];
  let damaged = 0;
  for (const line of last > 0 ? lines : []) {
    const text = line.trim();
    if (text === "") continue;
    const entry = decode(text);
    if (entry === undefined) damaged += 1;
    else if (Date.parse(entry.at) >= from) entries.push(entry);
    if (entries.length >= last) break;
  }
  return { entries: entries.reverse(), damaged };
}

function decode(line: string): Entry | undefined {
  const [head, version, sum] = HEAD.exec(line) ?? [];
  if (head === undefined || Number(version) !== VERSION || !line.endsWith("}")) return undefined;
  const json = line.slice(head.length, -1);
  return checksum(json) === sum ? JSON.parse(json) : undefined;
}

/** FNV-1a over UTF-16 units. Loading node:crypto would cost a hook more than all its work here. */
function checksum(text: string): string {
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
