import type { Word, WordPart } from "unbash";
import { MAX_LISTED, WORD_COST } from "../limits.js";
import { escapeGlob, hasGlob, unescapeGlob } from "../pattern.js";
import { ANY_BELOW, UNKNOWN, UNKNOWN_WORDS } from "../unknown.js";
import { expandBraces, literalPart } from "./braces.js";
import { expandGlob } from "./globs.js";
import type { Piece, Shell } from "./shell.js";
import { valuesOf } from "./variables.js";

/** Expands words into arguments: braces, tilde, substitutions, splitting, then globs. */
export function expandWords(words: readonly Word[], shell: Shell): string[] {
  const fields: string[] = [];
  for (const word of words) {
    shell.walk.spend(word.text.length + WORD_COST);
    if (word.parts === undefined && !word.text.includes("~")) {
      fields.push(word.value);
      continue;
    }
    // A plain `sh` may know neither braces nor `$'…'`.
    if (
      shell.settings.includes("xpg_echo") &&
      word.parts?.some(({ type }) => /^(?:Brace|AnsiC)/.test(type))
    ) {
      shell.walk.findings.opaque("other-shell");
    }
    for (const parts of expandBraces(partsOf(word), shell.walk)) {
      for (const pattern of splitFields(piecesOf(parts, shell), shell)) {
        const globs = hasGlob(pattern) && !pattern.includes(ANY_BELOW);
        for (const field of globs ? expandGlob(pattern, shell) : [unescapeGlob(pattern)]) {
          fields.push(field);
        }
      }
    }
  }
  return fields;
}

/** Expands a word that is neither split nor globbed, such as the value of an assignment. */
export function expandText(word: Word, shell: Shell): string {
  return wordPieces(word, shell)
    .map(({ kind, text }) => (kind === "bare" ? unescapeGlob(text) : text))
    .join("")
    .replaceAll(UNKNOWN_WORDS, UNKNOWN);
}

/** Expands a word into a pattern, in which quoted characters are escaped. */
export function expandPattern(word: Word, shell: Shell): string {
  return wordPieces(word, shell)
    .map(({ kind, text }) => (kind === "quoted" ? escapeGlob(text) : text))
    .join("");
}

/** Expands the inside of double quotes or of a heredoc. */
export function expandQuoted(parts: readonly WordPart[], shell: Shell): string {
  return parts
    .flatMap((part) => partPieces(part, true, shell))
    .map(({ text }) => text)
    .join("");
}

export function wordPieces(word: Word, shell: Shell): Piece[] {
  return piecesOf(partsOf(word), shell);
}

function partsOf(word: Word): readonly WordPart[] {
  return word.parts ?? [literalPart(word.text)];
}

function piecesOf(parts: readonly WordPart[], shell: Shell): Piece[] {
  const pieces = parts.flatMap((part) => partPieces(part, false, shell));
  for (const { text } of pieces) shell.walk.spend(text.length + 1);
  const [first] = pieces;
  const tilde = first?.kind === "bare" && /^(\w+=)?~([\w+-]*)(\/.*)?$/s.exec(first.text);
  if (!tilde || (tilde[3] === undefined && pieces.length > 1)) return pieces;
  const variable = { "": "HOME", "+": "PWD", "-": "OLDPWD" }[tilde[2] ?? ""];
  const folder = typeof variable === "string" ? valuesOf(variable, shell)?.[0] : undefined;
  return [
    { kind: "bare", text: tilde[1] ?? "" },
    { kind: "quoted", text: folder ?? UNKNOWN },
    { kind: "bare", text: tilde[3] ?? "" },
    ...pieces.slice(1),
  ];
}

function partPieces(part: WordPart, quoted: boolean, shell: Shell): Piece[] {
  const inner = (parts: readonly WordPart[]): Piece[] =>
    parts.flatMap((child) => partPieces(child, quoted, shell));
  const bare = (text: string): Piece => ({ kind: "bare", text });
  switch (part.type) {
    case "Literal":
      return quoted
        ? [{ kind: "quoted", text: part.value }]
        : [bare(part.text.replaceAll("\\\n", ""))];
    case "SingleQuoted":
      return [{ kind: "quoted", text: part.value }];
    case "AnsiCQuoted":
      return [{ kind: "quoted", text: part.value.split("\0")[0] ?? "" }];
    case "DoubleQuoted":
    case "LocaleString":
      if (part.parts.length === 0) return [{ kind: "quoted", text: "" }];
      return part.parts.flatMap((child) => partPieces(child, true, shell));
    case "Glob":
      return part.parts ? [bare("["), ...inner(part.parts), bare("]")] : [bare(part.text)];
    case "ExtendedGlob":
      if (part.parts === undefined) return [bare(part.text)];
      return [bare(`${part.operator}(`), ...inner(part.parts), bare(")")];
    case "BraceExpansion":
      return part.parts ? [bare("{"), ...inner(part.parts), bare("}")] : [bare(part.text)];
    default:
      return shell.interpreter.expand(part, quoted, shell);
  }
}

/** Splits pieces into fields, each as a pattern. */
function splitFields(pieces: readonly Piece[], shell: Shell): string[] {
  const fields: string[] = [];
  let field: string | undefined;
  const finish = (): void => {
    if (field !== undefined) fields.push(field);
    field = undefined;
  };
  for (const { kind, text } of pieces) {
    if (kind === "break") finish();
    else if (kind === "quoted") field = (field ?? "") + escapeGlob(text);
    else if (kind === "bare") field = text === "" ? field : (field ?? "") + text;
    else {
      const all = splitOnSeparators(text.replaceAll(UNKNOWN, UNKNOWN_WORDS), shell);
      const chunks = all.length > MAX_LISTED ? [UNKNOWN_WORDS] : all;
      for (const [index, chunk] of chunks.entries()) {
        if (index > 0) finish();
        if (chunk !== "") field = (field ?? "") + chunk.replaceAll("\\", "\\\\");
      }
    }
  }
  finish();
  return fields;
}

/** Splits on `IFS`. A separator at either end leaves an empty string there. */
function splitOnSeparators(text: string, shell: Shell): string[] {
  const separators = shell.value("IFS");
  if (separators === undefined) return text.split(/[ \t\n]+/);
  if (separators.includes(UNKNOWN)) return [UNKNOWN_WORDS];
  shell.walk.findings.guessed ||= separators !== "" && separators !== "\n";
  const set = separators.replace(/[\\\]^-]/g, "\\$&");
  return separators === "" ? [text] : text.split(new RegExp(`[${set}]+`));
}
