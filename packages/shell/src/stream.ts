import { marksOf, UNKNOWN } from "./unknown.js";

/**
 * What a command prints. A string is spelt out in the command line. A function works the text
 * out from the disk, and is called only if a later command depends on it.
 */
export type Stream = string | (() => string);

export function textOf(stream: Stream): string {
  return typeof stream === "string" ? stream : stream();
}

export function joinStreams(streams: readonly Stream[]): Stream {
  if (streams.every((stream) => typeof stream === "string")) return streams.join("");
  if (streams.length === 1) return streams[0] ?? "";
  const marks = marksOfAll(streams);
  if (marks !== "") return UNKNOWN + marks;
  return lazily(() => streams.map(textOf).join(""));
}

/** A stream that holds a secret or a download is always a string, so none need be worked out. */
export function marksOfAll(streams: readonly Stream[]): string {
  return streams.map((stream) => (typeof stream === "string" ? marksOf(stream) : "")).join("");
}

/** Computes once. A stream that depends on itself, as in `cat a >> a`, is unknown. */
export function lazily(compute: () => string): Stream {
  let text: string | undefined;
  return (): string => {
    if (text !== undefined) return text;
    text = UNKNOWN;
    text = compute();
    return text;
  };
}

export function linesOf(text: string, separator = "\n"): string[] {
  const lines = text.split(separator);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function fromLines(lines: readonly string[], separator = "\n"): string {
  return lines.map((line) => line + separator).join("");
}

/** A command's standard input, with the place that `read` has reached. */
export class Input {
  offset = 0;

  constructor(
    readonly stream: Stream,
    /** The file that it comes from, if it is redirected. */
    readonly file?: string,
  ) {}

  text(): string {
    return textOf(this.stream).slice(this.offset);
  }

  /** What `read` has left, without working it out if it need not be. */
  rest(): Stream {
    return this.offset === 0 ? this.stream : this.text();
  }

  /** The next record, and whether its separator was there. */
  next(separator: string): { text: string; complete: boolean } {
    const all = textOf(this.stream);
    const end = all.indexOf(separator, this.offset);
    const text = all.slice(this.offset, end === -1 ? all.length : end);
    // Unknown text may hold any number of records, so it is never used up.
    if (!text.includes(UNKNOWN)) this.offset = end === -1 ? all.length : end + 1;
    return { text, complete: end !== -1 };
  }
}
