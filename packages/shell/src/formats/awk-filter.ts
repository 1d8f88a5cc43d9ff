import { posixSource, regexMatcher } from "../pattern.js";
import { type LineEdit, substitution } from "./line-edits.js";

const MAX_PROGRAM = 1000;

/**
 * The parts of a line that an awk program may print, in no set form. It follows one pattern in
 * front of the action, a `sub` on the line and a field that is overwritten. In doubt it gives more.
 */
export function awkFilter(program: string, separator: string | undefined): LineEdit {
  if (program.length > MAX_PROGRAM) return (line) => line;
  const between = separator ?? /\bFS\s*=\s*(?:OFS\s*=\s*)?"([^"]+)"/.exec(program)?.[1];
  const rules = program.replace(/\bBEGIN\s*\{[^{}]*\}/, "").trim();
  const [, pattern, name] =
    /^(?:\/((?:\\.|[^/])*)\/|\$1\s*==\s*"(\w+)")\s*(?:\{[^{}]*\})?$/.exec(rules) ?? [];
  const matches = regexMatcher(
    name === undefined ? posixSource(pattern ?? "", true) : `^${name}\\b`,
  );
  const [, from, to] = /\bg?sub\(\/([^/]*)\/,\s*"([^"/]*)"\)/.exec(rules) ?? [];
  const edit = from === undefined ? undefined : substitution(`s/${from}/${to}/`, true);
  const overwritten = /\$(\d)\s*=\s*"/.exec(rules)?.[1];
  const code = rules.replace(/"(?:\\.|[^"\\])*"|length\([^()]*\)|\([^()?]*\?|\$\d\s*[!=]=/g, "x");
  // A rule with no action prints the line, and so does a `print` with nothing after it.
  const printsLine = /\bprint\s*(?:[;}]|$)|[^}\s]\s*$/.test(code);
  const isKept = /[\w\]]\s*=[^=;}]*\$|\bsplit\(/.test(code);
  const printed = (isKept ? [code] : (code.match(/\bprintf?\b[^;}]*/g) ?? [])).join(" ");
  const wanted = [...(printsLine ? ["0"] : []), ...(printed.match(/(?<=\$)(?:\d+|NF|.)/g) ?? [])];
  return (whole) => {
    if (matches(whole) === false) return "";
    const line = edit?.(whole) ?? whole;
    const fields = (between === undefined ? line.trim().split(/\s+/) : line.split(between)).map(
      (field, at) => (String(at + 1) === overwritten ? "" : field),
    );
    const fieldAt = (at: string): string =>
      /^[1-9]/.test(at) ? (fields[Number(at) - 1] ?? "") : fields.join(between ?? " ");
    return wanted.map(fieldAt).join(" ");
  };
}
