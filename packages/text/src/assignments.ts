import type { Span } from "./span.js";

// A name counts by its last word, so `DB_PASSWORD` does and `max_tokens` or `token_url` do not.
const NAME =
  "pass(?:word|wd|phrase)|[_.-](?:pass|pwd)|sshpass|_auth|secret|token|credentials?|(?:api|access|account|private|secret|signing|encryption|master|license|role|auth)[_-]?key(?:_base)?";
// Every such name holds one of these, in lower case.
const NAME_CLUES: readonly string[] = [
  "pass",
  "pwd",
  "_auth",
  "secret",
  "token",
  "credential",
  "key",
];
const ASSIGNED = String.raw`(?:${NAME})(?:\\?["'])?\]?[ \t]{0,40}(:=|=>|=(?![=~])|:(?!:))[ \t]{0,40}`;
const FLAG = "--[a-z-]{0,24}(?:password|passphrase|secret|token|api-key) +(?![-<>|])";

const QUOTED = /(\\?["'])(?:\\.|[^\\\n])*?(?=\1|\n|$)/y;
const WORD = /[^\s"'`;&]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const YAML_KEY = /(?:^|\n)[ \t-]*[\w.-]*$/;
const BLOCK_SCALAR = /[|>][+-]?\r?\n([ \t]+).*(?:\r?\n\1.*)*/y;

// What stands for a secret without being one: a variable, a call, a type, a switch.
const REFERENCE = /^(?:\$[{(]|\$[A-Za-z_]+\w?$|\{\{|\[redacted\])/;
const CODE =
  /^(?:[{[(]|[\w.]+[([]|(?:process|os|self|this|config|env)\.|(?:true|false|null|none|undefined|string|str|number|boolean|await|new|read|write)(?:$|[\s,;)]))/i;

/** Whether `assignedSecrets` could find anything in a text, given in lower case. It compiles nothing. */
export function mayAssignSecret(lower: string): boolean {
  const holds = (part: string): boolean => lower.includes(part);
  return ["=", ":", "--"].some(holds) && NAME_CLUES.some(holds);
}

/** Whether `redact` hides any value that is given to this name, as it does for `password`. */
export function isSecretName(name: string): boolean {
  const assignment = `${name.slice(-40)}="value"`;
  if (!mayAssignSecret(assignment.toLowerCase())) return false;
  return assignedSecrets(assignment).at(-1)?.end === assignment.length - 1;
}

/** Finds the values given to names such as `PASSWORD` in shell, JSON, YAML, TOML and flags. */
export function assignedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  const names = new RegExp(`${ASSIGNED}|${FLAG}`, "gi");
  for (let name = names.exec(text); name !== null; name = names.exec(text)) {
    const lead = text.slice(Math.max(0, name.index - 80), name.index);
    const span = valueAt(text, names.lastIndex, name[1] === ":" && YAML_KEY.test(lead));
    const value = text.slice(span.start, span.end);
    const bare = span.start === names.lastIndex;
    // "Unexpected token: x" is a parser's complaint.
    const prose = /^token:/i.test(name[0]) && /[a-z] $/.test(lead) && value.length < 12;
    // In a shell's single quotes, a dollar sign is only that.
    const isLiteral = name[1] === "=" && /^'\$[a-z]/.test(text.slice(span.start - 1, span.end));
    const harmless = prose || (REFERENCE.test(value) && !isLiteral) || (bare && CODE.test(value));
    if (value !== "" && !harmless) spans.push(span);
    names.lastIndex = span.end;
  }
  return spans;
}

function valueAt(text: string, start: number, yaml: boolean): Span {
  for (const pattern of yaml ? [QUOTED, BLOCK_SCALAR, REST_OF_LINE] : [QUOTED, WORD]) {
    pattern.lastIndex = start;
    const match = pattern.exec(text);
    if (match === null) continue;
    const opening = pattern === QUOTED ? (match[1] ?? "") : "";
    return { start: start + opening.length, end: pattern.lastIndex };
  }
  return { start, end: start };
}
