import type { ParameterOperation } from "unbash";
import { editUnknown } from "../flow/origins.js";
import { affordableLength, compileRegex, globMatcher, globSource } from "../pattern.js";
import { isKnown, UNKNOWN, unknownFrom } from "../unknown.js";
import type { Shell } from "./shell.js";
import { expandPattern, expandText } from "./words.js";

type Edit = (value: string) => string;

// Removing a prefix tries every length, so only values about as long as a path are followed.
const MAX_EDITED = 512;

/** What `${name%pattern}`, `${name/a/b}`, `${name^^}` and their kin do to a value. */
export function stringEdit(operation: ParameterOperation, shell: Shell): Edit {
  const edit = editOf(operation, shell);
  return (value) => {
    if (value.length > MAX_EDITED) return unknownFrom(value);
    if (!isKnown(value)) return editUnknown(shell.walk, value, edit);
    shell.walk.spend(value.length * 8);
    return edit(value);
  };
}

function editOf(operation: ParameterOperation, shell: Shell): Edit {
  switch (operation.type) {
    case "Remove":
      return remove(operation.operator, expandPattern(operation.operand, shell));
    case "Replace": {
      const pattern = expandPattern(operation.pattern, shell);
      return replace(operation.operator, pattern, expandText(operation.replacement, shell));
    }
    case "CaseModification": {
      const { operator, operand } = operation;
      if (operand && expandText(operand, shell) !== "") return () => UNKNOWN;
      return (value) => {
        const changed = operator.startsWith("^") ? value.toUpperCase() : value.toLowerCase();
        return operator.length === 2 ? changed : changed.charAt(0) + value.slice(1);
      };
    }
    case "Transform":
      // `@P` expands the value as a prompt, which runs the substitutions in it.
      if (operation.operand.value === "P") shell.walk.findings.opaque("dynamic-code");
      return () => UNKNOWN;
    case "Unknown":
      shell.walk.findings.opaque("syntax-error: bad substitution");
      return () => UNKNOWN;
    default:
      return () => UNKNOWN;
  }
}

function remove(operator: string, pattern: string): Edit {
  const matches = globMatcher(pattern);
  const fromStart = operator.startsWith("#");
  return (value) => {
    if (!isKnown(pattern)) return UNKNOWN;
    for (let step = 0; step <= value.length; step += 1) {
      const length = operator.length === 2 ? value.length - step : step;
      const cut = fromStart ? length : value.length - length;
      const matched = matches(fromStart ? value.slice(0, cut) : value.slice(cut));
      if (matched === undefined) return UNKNOWN;
      if (matched) return fromStart ? value.slice(cut) : value.slice(0, cut);
    }
    return value;
  };
}

function replace(operator: string, pattern: string, replacement: string): Edit {
  if (!isKnown(pattern) || pattern.length > MAX_EDITED || replacement.includes("&")) {
    return () => UNKNOWN;
  }
  const source = `${operator === "/#" ? "^" : ""}${globSource(pattern)}${operator === "/%" ? "$" : ""}`;
  const regex = compileRegex(source, operator === "//" ? "gs" : "s");
  return (value) => {
    if (source === "") return value;
    if (regex === undefined || value.length > affordableLength(source)) return UNKNOWN;
    return value.replace(regex, () => replacement);
  };
}
