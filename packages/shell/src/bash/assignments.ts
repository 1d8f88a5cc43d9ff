import type { Assignment, CommandArgument, Word } from "unbash";
import { environmentText, inheritedSecret } from "../flow/variables.js";
import { MAX_EDITED_LIST } from "../limits.js";
import { isKnown, UNKNOWN, UNKNOWN_WORDS } from "../unknown.js";
import type { Status } from "../walk.js";
import { evaluateNumber } from "./arithmetic.js";
import type { Shell, Variable } from "./shell.js";
import { valuesOf } from "./variables.js";
import { expandText, expandWords } from "./words.js";

const NAME = /^[A-Za-z_]\w*$/;

export function assign(node: Assignment, shell: Shell, attributes?: Partial<Variable>): void {
  const { name, value, append, index } = node;
  const old = shell.lookUp(name);
  const all = old?.values ?? (append && value.type === "Word" && !index ? [UNKNOWN] : []);
  const isLong = all.length > MAX_EDITED_LIST;
  const before = isLong ? [UNKNOWN_WORDS] : all;
  if (old?.doubtful && (append || index)) shell.walk.findings.guessed = true;
  if (value.type === "ArrayValue") {
    if (value.elements.some(({ text }) => /^\[.*\]\+?=/s.test(text))) {
      // Only a whole associative array is followed exactly.
      if (append || !(attributes?.keys ?? old?.keys)) shell.walk.findings.guessed = true;
      assignKeyed(name, value.elements, shell, attributes);
      return;
    }
    const values = [...(append ? before : []), ...expandWords(value.elements, shell)];
    shell.set(name, values, attributes);
    return;
  }
  const text = expandText(value, shell);
  const key = index === undefined ? "0" : expandText(index, shell);
  const keys = old?.keys && !old.keys.includes(key) ? [...old.keys, key] : old?.keys;
  const at = keys ? keys.indexOf(key) : evaluateNumber(key, shell);
  if (isLong || at === undefined || at < 0 || at > before.length || !isKnown(key)) {
    shell.set(name, [UNKNOWN_WORDS], { ...attributes, keys: keys && [] });
    return;
  }
  const values = [...before];
  values[at] = append ? (before[at] ?? "") + text : text;
  shell.walk.spend(values.length + (values[at]?.length ?? 0) / 16);
  shell.set(name, values, keys ? { ...attributes, keys } : attributes);
}

function assignKeyed(
  name: string,
  elements: readonly Word[],
  shell: Shell,
  attributes?: Partial<Variable>,
): void {
  const pairs = elements.map((element) => /^\[(.*?)\]=(.*)$/s.exec(expandText(element, shell)));
  const keys = pairs.map((pair) => pair?.[1] ?? UNKNOWN);
  const values = pairs.map((pair) => pair?.[2] ?? UNKNOWN);
  if (!keys.every((key) => /^[\w./-]+$/.test(key))) shell.walk.findings.opaque("dynamic-subscript");
  shell.set(name, values, { ...attributes, keys });
}

/** Sets a variable whose name a command was given. A subscript in the name can run commands. */
export function assignNamed(name: string, values: readonly string[], shell: Shell): void {
  if (NAME.test(name)) shell.set(name, values);
  else {
    evaluateNumber(name, shell);
    shell.walk.findings.opaque("dynamic-variable");
  }
}

/** `export`, `declare`, `local` and `readonly`. */
export function declare(builtin: string, args: readonly CommandArgument[], shell: Shell): Status {
  let flags = "";
  const shown: string[] = [];
  for (const arg of args) {
    if (arg.type === "Assignment") {
      const attributes = attributesOf(builtin, flags, shell);
      if (flags.includes("n") && arg.value.type === "Word") {
        shell.set(arg.name, [], { ...attributes, refersTo: expandText(arg.value, shell) });
      } else assign(arg, shell, attributes);
      continue;
    }
    for (const word of expandWords([arg], shell)) {
      if (/^[-+]/.test(word)) flags += word;
      else if (!/[fFp]/.test(flags)) declareWord(word, attributesOf(builtin, flags, shell), shell);
      else if (flags.includes("p")) shown.push(`${word}=${valuesOf(word, shell)?.[0] ?? ""}\n`);
      else if (builtin === "export" || flags.includes("x")) shell.exportFunction(word);
    }
  }
  // These make later assignments compute, change case or land elsewhere.
  if (/[ilunc]/.test(flags)) shell.walk.findings.opaque(`variable-attribute: ${builtin} ${flags}`);
  if (builtin === "readonly" || flags.includes("r")) shell.walk.findings.guessed = true;
  const listsAll = args.every(({ text }) => /^-[px]+$/.test(text)) && !/^[lr]/.test(builtin);
  if (listsAll) shell.stdout.push(environmentText(shell.walk, builtin));
  else if (args.length === 0 || /[fFp]/.test(flags)) shell.stdout.push(UNKNOWN, ...shown);
  return undefined;
}

function attributesOf(builtin: string, flags: string, shell: Shell): Partial<Variable> {
  const isLocal = /^(?:local|declare|typeset)$/.test(builtin) && !flags.includes("g");
  return {
    ...(builtin === "export" || flags.includes("x") ? { exported: true } : {}),
    ...(isLocal && shell.functionDepth > 0 ? { local: shell.functionDepth } : {}),
    ...(flags.includes("A") ? { keys: [] } : {}),
  };
}

export function declareWord(word: string, attributes: Partial<Variable>, shell: Shell): void {
  const [, name = word, value] = /^(\w+)=(.*)$/s.exec(word) ?? [];
  if (!NAME.test(name)) assignNamed(name, [], shell);
  else if (value?.startsWith("(")) {
    // With `-a`, bash parses a quoted list again.
    shell.walk.findings.opaque("dynamic-code");
    shell.walk.nested(() => shell.interpreter.runSource(word, shell));
  } else {
    const fresh = attributes.local !== undefined || attributes.keys !== undefined;
    const kept = fresh
      ? []
      : (shell.lookUp(name)?.values ?? [inheritedSecret(shell.walk, name) ?? UNKNOWN]);
    const doubtful = value === undefined && shell.lookUp(name)?.doubtful;
    shell.set(name, value === undefined ? kept : [value], { ...attributes, doubtful });
  }
}
