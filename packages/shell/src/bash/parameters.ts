import type {
  ParameterDefaultOperation,
  ParameterExpansionPart,
  ParameterSliceOperation,
  SimpleExpansionPart,
} from "unbash";
import { editUnknown } from "../flow/origins.js";
import {
  areKnown,
  isKnown,
  UNKNOWN,
  UNKNOWN_TOKEN,
  UNKNOWN_WORDS,
  unknownFrom,
} from "../unknown.js";
import { evaluateNumber } from "./arithmetic.js";
import { unreached } from "./branches.js";
import type { Piece, Shell } from "./shell.js";
import { stringEdit } from "./string-edits.js";
import { valuesOf } from "./variables.js";
import { expandText, wordPieces } from "./words.js";

/** Expands `$name` or `${…}`. */
export function expandParameter(
  part: SimpleExpansionPart | ParameterExpansionPart,
  quoted: boolean,
  shell: Shell,
): Piece[] {
  if (part.type === "SimpleExpansion") {
    const name = part.text.slice(1);
    return toPieces(select(name, undefined, shell) ?? [UNKNOWN], name, quoted, shell);
  }
  const { parameter, prefix, operation } = part;
  const index = part.index && expandText(part.index, shell);
  const spread = index ?? parameter;
  const isList = spread === "@" || spread === "*";
  let values = select(parameter, index, shell);
  if (prefix === "#") return toPieces([lengthOf(values, isList)], "", quoted, shell);
  if (prefix === "!") values = indirect(part, values, isList, shell);
  if (operation?.type === "Default") {
    const chosen = defaultPieces(parameter, values, operation, shell);
    if (chosen !== undefined) return chosen.map((piece) => requote(piece, quoted));
  } else if (operation?.type === "Slice") {
    const all = isList && index === undefined ? shell.args : values;
    values = slice(all ?? [UNKNOWN], isList, operation, shell);
  } else if (operation !== undefined) {
    values = (values ?? [UNKNOWN]).map(stringEdit(operation, shell));
  }
  return toPieces(values ?? [UNKNOWN], spread, quoted, shell);
}

function select(
  name: string,
  index: string | undefined,
  shell: Shell,
): readonly string[] | undefined {
  const values = valuesOf(name, shell);
  if (/^[@*]$/.test(index ?? name)) return values ?? [UNKNOWN_WORDS];
  if (index === undefined) return values?.slice(0, 1).map(oneWord);
  const keys = shell.lookUp(name)?.keys;
  const at = keys ? keys.indexOf(index) : evaluateNumber(index, shell);
  if (at === undefined || !isKnown(index) || !values || !areKnown(values)) {
    return [values?.[0] === UNKNOWN_TOKEN && values.length === 1 ? UNKNOWN_TOKEN : UNKNOWN];
  }
  const value = keys ? values[at] : values.at(at);
  return value === undefined ? [] : [value];
}

function oneWord(value: string): string {
  return value.replaceAll(UNKNOWN_WORDS, UNKNOWN);
}

function lengthOf(values: readonly string[] | undefined, isList: boolean): string {
  if (!values || !areKnown(values)) return UNKNOWN_TOKEN;
  return String(isList ? values.length : (values[0]?.length ?? 0));
}

function indirect(
  { parameter, operation }: ParameterExpansionPart,
  values: readonly string[] | undefined,
  isList: boolean,
  shell: Shell,
): readonly string[] | undefined {
  if (operation?.type === "Names") return [UNKNOWN_WORDS];
  if (isList) {
    if (!values?.every(isKnown)) return [UNKNOWN_WORDS];
    return shell.lookUp(parameter)?.keys ?? values.map((_, index) => String(index));
  }
  const name = values?.[0] ?? UNKNOWN;
  if (/^\w+$/.test(name)) return select(name, undefined, shell);
  // The name may hold a subscript, which is evaluated.
  evaluateNumber(name, shell);
  return undefined;
}

/** The operand of `${name:-operand}` and its kin, if it is what the expansion gives. */
function defaultPieces(
  name: string,
  values: readonly string[] | undefined,
  { operator, operand }: ParameterDefaultOperation,
  shell: Shell,
): Piece[] | undefined {
  const text = values?.join("");
  const isUnsure = text === undefined || text === unknownFrom(text);
  const isSet = operator.startsWith(":") ? Boolean(text) : Boolean(values?.length);
  const empty: Piece[] = [{ kind: "expanded", text: "" }];
  const applies = isSet === operator.endsWith("+") && !operator.endsWith("?");
  // A variable that the line did not set is most likely not set at all.
  if (isUnsure && (applies || operator.endsWith("+"))) shell.walk.findings.guessed = true;
  if (!applies) {
    // The operand may run commands.
    if (isUnsure) wordPieces(operand, shell);
    else if (operand.parts) unreached(shell, (fork) => wordPieces(operand, fork).length > 0);
    // `${name:?}` gives some text that is not empty.
    if (isUnsure && operator === ":?") return [{ kind: "expanded", text: UNKNOWN + UNKNOWN_TOKEN }];
    return operator.endsWith("+") ? empty : undefined;
  }
  const pieces = wordPieces(operand, shell);
  if (operator.endsWith("=")) shell.set(name, [pieces.map((piece) => piece.text).join("")]);
  return pieces.length > 0 ? pieces : empty;
}

function requote(piece: Piece, quoted: boolean): Piece {
  if (piece.kind === "break" || piece.kind === "quoted") return piece;
  return { kind: quoted ? "quoted" : "expanded", text: piece.text };
}

function slice(
  values: readonly string[],
  isList: boolean,
  operation: ParameterSliceOperation,
  shell: Shell,
): readonly string[] {
  const offset = evaluateNumber(expandText(operation.offset, shell), shell);
  const length = operation.length
    ? evaluateNumber(expandText(operation.length, shell), shell)
    : Number.POSITIVE_INFINITY;
  if (offset === undefined || length === undefined) return [isList ? UNKNOWN_WORDS : UNKNOWN];
  if (isList)
    return values.every(isKnown) ? values.slice(offset).slice(0, length) : [UNKNOWN_WORDS];
  const part = (value: string): string => value.slice(offset).slice(0, length);
  return values.map((value) =>
    isKnown(value) ? part(value) : editUnknown(shell.walk, value, part),
  );
}

function toPieces(
  values: readonly string[],
  spread: string,
  quoted: boolean,
  shell: Shell,
): Piece[] {
  const kind = quoted ? "quoted" : "expanded";
  const between = spread === "*" ? (shell.value("IFS") ?? " ").charAt(0) : " ";
  if (spread !== "@" && (quoted || spread !== "*")) return [{ kind, text: values.join(between) }];
  return values.flatMap((text, index): Piece[] => {
    const piece: Piece = { kind, text };
    return index === 0 ? [piece] : [{ kind: "break", text: between }, piece];
  });
}
