import { awkFilter } from "../formats/awk-filter.js";
import { substitution } from "../formats/line-edits.js";
import { compileRegex, posixSource, regexMatcher } from "../pattern.js";
import { patternOf } from "../programs/search-output.js";
import type { ProgramUse } from "../spec/call.js";
import { UNKNOWN } from "../unknown.js";
import { isNamed } from "./names.js";
import { eachLine, type Filter } from "./origins.js";
import { ANY_SECRET } from "./secret-lines.js";

const unchanged: Filter = (lines) => lines;
/** Prints it all in a form of its own, so that no later filter can be tried on it. */
const recoded: Filter = () => ANY_SECRET;
const noValues: Filter = () => [];

/** What a call that prints its input does to the lines, or `undefined` if this one prints none. */
export function filterOf(call: ProgramUse): Filter | undefined {
  const { name, args, operands } = call;
  if (/grep$|^(?:rg|ag|ack)$/.test(name)) return search(call);
  if (name === "cut") return cut(call);
  if (name.endsWith("sed")) return sed(call);
  if (name.endsWith("awk")) {
    const edit = awkFilter(call.value("-e") ?? operands[0] ?? "", call.value("-F"));
    return eachLine(edit);
  }
  if (/^(?:perl|ruby)$/.test(name)) return perl(call);
  if (/^(?:jaq|(?:go)?jq|yq|tomlq)$/.test(name)) return query(operands[0] ?? "");
  if (name.endsWith("diff")) return call.has("-q") ? undefined : unchanged;
  if (name.endsWith("tar")) return call.has("-c", "-r", "-u", "-O") ? recoded : undefined;
  if (name === "unzip") return args.some((arg) => /^-q*[pc]/.test(arg)) ? recoded : undefined;
  if (name === "openssl") {
    const prints = /^(?:rsa|ec|pkey|pkcs8|pkcs12|base64)$/.test(args[0] ?? "");
    const hides = args.some((arg) => /^-(?:pubout|pubin|nokeys)$/.test(arg));
    const isQuiet = args.includes("-noout") && !args.includes("-text");
    return (prints || (args.includes("-base64") && args[0] === "enc")) && !hides && !isQuiet
      ? recoded
      : undefined;
  }
  const bytes = /head$|tail$/.test(name) ? call.value("-c") : undefined;
  if (/^\d+$/.test(bytes ?? "")) return eachLine((line) => line.slice(0, Number(bytes)));
  return /^(?:base\d+|xxd|od|hd|hexdump|rev|g?zip|7za?|[bx]z\w*|zstd)$/.test(name)
    ? recoded
    : unchanged;
}

function search(call: ProgramUse): Filter | undefined {
  if (call.has("-q", "-c", "-l", "--files-without-match", "--count-matches")) return undefined;
  const isBasic = call.name.endsWith("grep") && !call.has("-P");
  const extended = call.has("-E") || call.name === "egrep";
  const { source, flags, matches } = patternOf(call, (pattern) =>
    isBasic ? posixSource(pattern, extended) : pattern,
  );
  // A match that cannot be decided counts, unless the search only comes across the file.
  const unsure = call.filesRead.every(({ word, tree }) => !tree && isNamed(call, word));
  return (lines) => {
    const found = lines.filter(({ text, real = text }) => {
      return (real === UNKNOWN || call.has("-f") ? undefined : matches(real)) ?? unsure;
    });
    if (call.has("-A", "-B", "-C", "#", "--passthru")) return found.length > 0 ? lines : [];
    const regex = call.has("-o") && source ? compileRegex(source, `${flags}g`) : undefined;
    const parts = (line: string): string =>
      regex && matches(line) !== undefined ? (line.match(regex)?.join(" ") ?? "") : line;
    return regex ? eachLine(parts)(found) : found;
  };
}

function cut(call: ProgramUse): Filter {
  const ranges = (call.value("-f", "-c", "-b") ?? "").split(",").map((range) => range.split("-"));
  if (!ranges.flat().every((end) => /^\d*$/.test(end))) return unchanged;
  const isPicked = (_: string, at: number): boolean =>
    ranges.some(([from, to = from]) => at + 1 >= Number(from) && at < Number(to || Infinity)) !==
    call.has("--complement");
  const delimiter = call.has("-f") ? (call.value("-d") ?? "\t") : "";
  return eachLine((line) => {
    if (!line.includes(delimiter)) return call.has("-s") ? "" : line;
    return line.split(delimiter).filter(isPicked).join(delimiter);
  });
}

/** Follows substitutions, and `p` and `d` behind a pattern. Any other command may print any line. */
function sed(call: ProgramUse): Filter {
  const script = call.has("-e") ? call.values("-e").join("\n") : (call.operands[0] ?? "");
  const extended = call.has("-E");
  const commands = script.split(/\s*[\n;]\s*(?=s\W|\/|p$)/, 20).map((command) => {
    const [, pattern, not, rest = ""] =
      /^(?:\/((?:\\.|[^/])*)\/(!?)\s*)?(.*)$/s.exec(command) ?? [];
    const matches = regexMatcher(posixSource(pattern ?? "", extended));
    const edit = substitution(rest.replace(/(?<=\W[gi]*)p$/, "").replace(/I$/, "i"), extended);
    return { rest, edit, applies: (line: string) => matches(line) !== (not === "!") };
  });
  return eachLine((start) => {
    let [line, printed] = [start, ""];
    for (const { rest, edit, applies } of commands) {
      if (!applies(line)) continue;
      if (rest === "d") return printed;
      if (edit === undefined && rest !== "p")
        return /^\$?=$/.test(rest) && call.has("-n") ? "" : line;
      const before = line;
      line = edit?.(line) ?? line;
      if (rest === "p" || (rest.endsWith("p") && line !== before)) printed += line;
    }
    return call.has("-n") ? printed : printed + line;
  });
}

/** `-p` prints each line, and `-n` those that the code prints. Any other input is the code's own. */
function perl({ args }: ProgramUse): Filter | undefined {
  const at = args.findIndex((arg) => /^-\w*[eE]$/.test(arg));
  const switches = args.slice(0, at + 1).filter((arg) => /^-[\dlnpaweE]+$/.test(arg));
  const code = args[at + 1] ?? "";
  if (switches.some((arg) => arg.includes("p"))) {
    const edit = substitution(code.replace(/\$(\d)/g, "\\$1"), true);
    return edit === undefined ? unchanged : eachLine(edit);
  }
  if (!switches.some((arg) => arg.includes("n"))) return undefined;
  const [prints, pattern = ""] =
    /\b(?:print|puts)(?: \$_)?\s*(?:if \/(.*)\/\s*)?(?:;|$|unless)/.exec(code) ?? [];
  const matches = regexMatcher(pattern);
  return (lines) => lines.filter(({ text }) => prints !== undefined && matches(text) !== false);
}

/** A jq filter that ends in a count, in names, or in a field that tells whose key it is. */
function query(filter: string): Filter {
  const harmless =
    /(?:\b(?:keys(?:_unsorted)?(?:\[\])?|length|type|empty|has\([^()]*\))|^\.[\w.[\]-]*(?:id|email|name|type|uri|region|server|store|version|context))\s*$/i;
  return harmless.test(filter) ? noValues : unchanged;
}
