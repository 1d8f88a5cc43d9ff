import { inheritedSecret } from "../flow/variables.js";
import { areKnown, marksOf, UNKNOWN, UNKNOWN_TOKEN, UNKNOWN_WORDS } from "../unknown.js";
import type { Shell } from "./shell.js";

/** A variable's elements, or `undefined` for one that comes from the environment. */
export function valuesOf(name: string, shell: Shell): readonly string[] | undefined {
  if (name === "@" || name === "*") return shell.args.slice(1);
  if (/^\d+$/.test(name)) {
    if (areKnown(shell.args)) return shell.args.slice(Number(name), Number(name) + 1);
    const upTo = shell.args.slice(0, Number(name) + 1);
    return upTo.some((arg) => arg.includes(UNKNOWN_WORDS)) ? [UNKNOWN] : upTo.slice(Number(name));
  }
  if (name === "#") return [areKnown(shell.args) ? String(shell.args.length - 1) : UNKNOWN_TOKEN];
  const { guesses, status, failsWithOne } = shell.walk;
  if (name === "?" && guesses && (status || (status === false && failsWithOne)))
    return [status ? "0" : "1"];
  if (/^(?:[?$!]|RANDOM|SECONDS|LINENO|E?UID|PPID|PIPESTATUS)$/.test(name)) return [UNKNOWN_TOKEN];
  const named = shell.lookUp(name);
  const variable = named?.refersTo === undefined ? named : shell.lookUp(named.refersTo);
  if (variable?.doubtful) shell.walk.findings.guessed = true;
  if (variable !== undefined) return variable.values;
  if (name === "IFS") return [" \t\n"];
  if (name === "PWD") {
    shell.walk.findings.guessed ||= shell.cwdDoubtful;
    return [shell.cwd];
  }
  if (name === "BASH_SOURCE" && shell.walk.findings.inScript > 0) return shell.args.slice(0, 1);
  const { home } = shell.walk.options;
  if (name === "HOME") return home === undefined ? undefined : [home];
  const secret = inheritedSecret(shell.walk, name);
  return secret === undefined ? undefined : [secret];
}

/** The marks of the secrets among the variables that a text names, each in the pattern's group. */
export function secretsNamed(shell: Shell, text: string, pattern: RegExp): string {
  const names = new Set(Array.from(text.matchAll(pattern), ([, name = ""]) => name));
  return [...names].map((name) => marksOf(valuesOf(name, shell)?.[0] ?? "")).join("");
}
