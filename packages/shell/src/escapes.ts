import { UNKNOWN } from "./unknown.js";

const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  "\\": "\\",
  e: "\x1b",
};

/** Reads backslash escapes as `printf` does. */
export function unescapeText(text: string): string {
  return text.replace(
    /\\(x[\da-fA-F]{1,2}|u[\da-fA-F]{4}|0?[0-7]{1,3}|.)/gs,
    (all, code: string) => {
      if (/^[xu]./.test(code)) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
      if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
      return ESCAPES[code] ?? (/[abcfvU"']/.test(code) ? UNKNOWN : all);
    },
  );
}
