import { downloadText, runsText } from "../flow/downloads.js";
import { fileOrigins, inputOrigins } from "../flow/files.js";
import { isAmong } from "../flow/names.js";
import { originsOf, textFrom } from "../flow/origins.js";
import { sendsRequest } from "../flow/requests.js";
import { environmentText } from "../flow/variables.js";
import type { ProgramUse } from "../spec/call.js";
import { marksOf } from "../unknown.js";
import type { Invocation } from "./invocation.js";
import {
  choicesOf,
  isEnvironment,
  itemsOf,
  textValue,
  UNKNOWN_VALUE,
  type Value,
  valuesOf,
} from "./values.js";

// Functions by the last part of their names. Any other is taken to use a secret and keep it.
const PRINTS =
  " print pprint pp p puts say printf log info dir table warn error debug echo print_r var_dump ";
const READS =
  " open readFile readFileSync readTextFile read_text read_bytes createReadStream file_get_contents dotenv_values ";
const FETCHES = " urlopen fetch ";
const PASSES = ` read readline readlines text content decode encode toString strip rstrip trim splitlines load loads
  safe_load parse dumps stringify str String repr dict items values entries copy format from b64encode `;

/** Follows secrets and downloads through a call of a library, whose result is otherwise `result`. */
export function followInvocation(use: Invocation, result: Value): Value {
  const { call, name, args, named, receiver } = use;
  const { walk, shell } = call;
  const last = name.slice(name.lastIndexOf(".") + 1);
  const [first = ""] = choicesOf(receiver ?? args[0]);
  const carried = (values: readonly (Value | undefined)[]): string =>
    values.map((value) => carriedBy(call, value)).join("");
  const resultFrom = (text: string): Value => (marksOf(text) === "" ? result : textValue([text]));

  if (isAmong(PRINTS, last) || /\bstd(?:out|err)\.write$/i.test(name)) {
    const isToFile = named.has("file") && !/sys\.std/.test(nameOf(named.get("file")));
    if (!isToFile) prints(call, carried(args));
  } else if (/^(?:exec|eval|Function)$/.test(name)) {
    runsText(walk, carried(args.slice(0, 1)));
  } else if (last === "then") {
    const fetched = carried([receiver]);
    if (nameOf(args[0]) === "eval") runsText(walk, fetched);
    return resultFrom(fetched);
  } else if (last === "keys" || /^(?:list|sorted|set)$/.test(name)) {
    // A file that is parsed into a table gives its names.
    if (originsOf(walk, carried([result])).some(({ kind }) => kind === "file"))
      return UNKNOWN_VALUE;
  } else if (/^(?:requests|httpx|axios)\.\w+$/.test(name) || isAmong(FETCHES, last)) {
    const parts = ["data", "json", "files", "body"].map((key) => named.get(key));
    const bodies = [carried([...(last === "fetch" ? [] : args.slice(1, 2)), ...parts])];
    sendsRequest(walk, { url: first, bodies, files: [] });
    return resultFrom(downloadText(walk, first));
  } else if (isAmong(READS, last) || /^(?:File|IO)\.read/.test(name)) {
    const path = last === "dotenv_values" && args.length === 0 ? ".env" : first;
    const isWritten = last === "open" && /^[wax]/.test(choicesOf(args[1])[0] ?? "");
    if (!isWritten)
      return resultFrom(textFrom(walk, fileOrigins(shell, path === "0" ? "-" : path)));
  } else if (isAmong(PASSES, last)) {
    const owner: Value = { type: "name", name: name.slice(0, -last.length - 1) };
    return resultFrom(carried([receiver ?? owner, ...args]));
  }
  return result;
}

/** Records that inline code prints a text. */
export function prints({ shell }: ProgramUse, text: string): void {
  if (marksOf(text) !== "" && shell.walk.findings.unreached === 0) shell.stdout.push(text);
}

/** Unknown text with the origins of a value and of all that is in it, or nothing if it has none. */
export function carriedBy(call: ProgramUse, value: Value | undefined, depth = 0): string {
  if (value === undefined || depth > 4) return "";
  if (value.type === "text") return value.choices.filter((text) => marksOf(text) !== "").join("\n");
  if (value.type === "list") {
    const parts = [...itemsOf(value), ...valuesOf(value)];
    call.walk.spend(parts.length);
    return parts.map((part) => carriedBy(call, part, depth + 1)).join("");
  }
  if (isEnvironment(value)) return environmentText(call.walk, value.name);
  return /^(?:sys\.stdin|STDIN)$/.test(value.name)
    ? textFrom(call.walk, inputOrigins(call.shell))
    : "";
}

function nameOf(value: Value | undefined): string {
  return value?.type === "name" ? value.name : "";
}
