import type { Exposure } from "@pawl/core";
import type { Origin } from "../findings.js";
import { originMark, originsMarked, UNKNOWN } from "../unknown.js";
import type { Walk } from "../walk.js";
import { ANY_SECRET, type Line, showsValue } from "./secret-lines.js";

/** What a filter leaves of some lines. */
export type Filter = (lines: readonly Line[]) => readonly Line[];

/** Unknown text that comes from these origins. With none, it is empty. */
export function textFrom({ findings }: Walk, origins: readonly Origin[]): string {
  const marks = origins.map((origin) => originMark(findings.origins.push(origin) - 1));
  return marks.length === 0 ? "" : UNKNOWN + marks.join("");
}

/** The origins of a text. Their lines have what stands around the mark, as in `KEY=$KEY`. */
export function originsOf(walk: Walk, text: string): Origin[] {
  return originsMarked(text).flatMap(({ number, before, after }) => {
    const origin = walk.findings.origins[number];
    if (origin === undefined) return [];
    walk.spend(origin.lines.length * 64);
    if (before + after === "") return [origin];
    const lines = origin.lines.map((line) => ({ ...line, text: before + line.text + after }));
    return [{ ...origin, lines }];
  });
}

/** The origins that outlast a filter. A download always does, and a secret if a value still shows. */
export function filtered(origins: readonly Origin[], filter: Filter): Origin[] {
  return origins.flatMap((origin) => {
    if (origin.kind === "download") return [origin];
    const left = filter(origin.lines);
    const isPicked = origin.isPicked || (left !== origin.lines && left !== ANY_SECRET);
    const lines = left.filter(({ text }) => showsValue(text));
    return lines.length === 0 ? [] : [{ ...origin, lines, isPicked }];
  });
}

/** The filter that edits each line. */
export function eachLine(edit: (line: string) => string): Filter {
  return (lines) =>
    lines.map(({ text, real }) => ({ text: edit(text), ...(real === UNKNOWN && { real }) }));
}

/** What an edit makes of unknown text: unknown text, with the origins that outlast it. */
export function editUnknown(walk: Walk, text: string, edit: (line: string) => string): string {
  return textFrom(walk, filtered(originsOf(walk, text), eachLine(edit))) || UNKNOWN;
}

/** Records that the secrets among some origins reach the line's output, or another machine. */
export function expose({ findings }: Walk, origins: readonly Origin[], to: Exposure["to"]): void {
  for (const { kind, name } of origins)
    if (kind !== "download") findings.expose({ kind, name, to });
}

/** The same for text that is written to a path, which may be the terminal or a socket. */
export function exposeAt(walk: Walk, path: string, text: string): void {
  if (/^\/dev\/(?:tty|std(?:out|err)|fd\/\d)$/.test(path))
    expose(walk, originsOf(walk, text), "output");
  else if (/^\/dev\/(?:tcp|udp)\/(?!localhost\/|127\.)/.test(path))
    expose(walk, originsOf(walk, text), "network");
}
