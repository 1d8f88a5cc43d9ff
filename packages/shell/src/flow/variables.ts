import type { Shell } from "../bash/shell.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import type { Walk } from "../walk.js";
import { fileOrigins } from "./files.js";
import { expose, textFrom } from "./origins.js";
import {
  ANY_SECRET,
  masked,
  maskedLines,
  usualVariables,
  VALUE,
  valueFor,
} from "./secret-lines.js";
import { isSecretVariable } from "./secret-names.js";

/** The value of an inherited variable, if its name says that it is a secret. */
export function inheritedSecret(walk: Walk, name: string): string | undefined {
  if (!isSecretVariable(name)) return undefined;
  const lines = [{ text: valueFor(name), real: UNKNOWN }];
  return textFrom(walk, [{ kind: "variable", name, lines }]);
}

/** What a command prints that lists every variable with its value. */
export function environmentText(walk: Walk, name: string): string {
  const set = walk.places === undefined ? Object.entries(walk.options.env ?? {}) : [];
  const seen = maskedLines(set.map((pair) => pair.join("=")).join("\n"), false);
  const lines = [...usualVariables(), ...seen];
  return textFrom(walk, [{ kind: "environment", name, lines, isOpen: true }]);
}

/** Marks the secrets among the variables that a fork has loaded from a file. */
export function markLoaded(fork: Shell, file: string): void {
  const [origin] = fileOrigins(fork, file);
  if (origin?.kind !== "file") return;
  if (fork.settings.includes("xtrace")) expose(fork.walk, [origin], "output");
  for (const name of fork.changedNames) {
    const value = fork.value(name) ?? "";
    if (!isKnown(value)) continue;
    const isBlank = value === "" && isSecretVariable(name);
    const line = masked(`${name}=${value}`, origin.isOpen === true);
    const text = isBlank ? VALUE : line.slice(name.length + 1);
    if (!text.includes(VALUE)) continue;
    const mark = textFrom(fork.walk, [{ kind: "file", name: origin.name, lines: ANY_SECRET }]);
    // The rest of an address stays, so that it still tells which server is meant.
    fork.set(name, [text.replaceAll(VALUE, mark)]);
  }
}
