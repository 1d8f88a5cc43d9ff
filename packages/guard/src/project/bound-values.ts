import type { Effect, Target, ToolCall } from "@pawl/core";
import { blankValues, type EnvValue, findEnvValues, redact, shorten } from "@pawl/text";
import { isEnvFile } from "./env-files.js";

/** What a call would write to env files. */
export interface BoundValues {
  readonly files: readonly string[];
  readonly values: readonly EnvValue[];
  /** Its command line, or its input as JSON, without them. */
  readonly shown: string;
}

// No record keeps more of a command, and the work grows with both.
const MAX_SHOWN = 8000;
const MAX_VALUES = 500;

/** The values that a call has for an env file, whatever their names and shapes, if it writes to one. */
export function boundValues(call: ToolCall, effect?: Effect): BoundValues | undefined {
  const targets = effect?.writes.filter(({ path }) => isEnvFile(path)) ?? [];
  if (targets.length === 0 && !saysItWrites(call, effect)) return undefined;
  const values = targets.flatMap(textsOf).flatMap(valuesIn);
  const files = targets.map(({ path }) => path);
  if (call.kind === "mcp") {
    const shown = JSON.stringify(call.input, (_, value) => {
      if (typeof value !== "string" || isEnvFile(value)) return value;
      values.push(...findEnvValues(value));
      return "[redacted]";
    });
    return { files, values, shown };
  }
  if (call.kind !== "shell") return { files, values, shown: "" };
  const isSpeltOut = targets.length > 0 && targets.every(({ text }) => text !== undefined);
  const known = values.slice(0, MAX_VALUES).map(({ value }) => value);
  const blanked = blankValues(shorten(redact(call.command, known), MAX_SHOWN), isSpeltOut);
  return { files, values: [...values, ...blanked.values], shown: blanked.text };
}

function textsOf({ text, replacements = [] }: Target): string[] {
  return [text ?? "", ...replacements.map((each) => each.new)];
}

/** An edit may give a value without the name that stands before it in the file. */
function valuesIn(text: string): EnvValue[] {
  const values = findEnvValues(text);
  return values.length > 0 || text.trim() === "" ? values : [{ name: "", value: text.trim() }];
}

/** The effect does not list a write by an unknown program, on another machine or to an unknown folder. */
function saysItWrites(call: ToolCall, effect?: Effect): boolean {
  if (effect !== undefined && effect.kind !== "opaque") return false;
  if (call.kind === "mcp")
    return Object.values(call.input).some((each) => typeof each === "string" && isEnvFile(each));
  if (call.kind !== "shell" || !call.command.includes("env")) return false;
  if (/\bdotenvx?\b[^\n;|&]* set /.test(call.command)) return true;
  const named = (pattern: RegExp): boolean =>
    Array.from(call.command.matchAll(pattern)).some(([, path = ""]) => isEnvFile(path));
  return (
    named(/(?:>|\btee(?: -a)?) *["']?([^\s"';&|>]+)/g) ||
    // In code, only a name that starts with its dot is a file's: `process.env` is none.
    (/\b(?:sed|perl) -\w*i|write|append|set_key/i.test(call.command) &&
      named(/[\s"'/](\.env[\w.-]*)/g))
  );
}
