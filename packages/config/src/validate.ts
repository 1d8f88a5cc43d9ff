import * as z from "zod";
import { configSchema, type Settings } from "./config.js";
import { invalid, nearest, type Problem, show } from "./problems.js";

/** The way to a value: table names, keys and places in lists. */
export type KeyPath = readonly PropertyKey[];

type Shape = z.core.JSONSchema.JSONSchema;
type LineOf = (path: KeyPath) => number | undefined;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list in [brackets]",
  boolean: "true or false, with no quotes",
  int: "a whole number",
  number: "a number, with no quotes",
  object: "a table",
  record: "a table",
  string: "text in quotes",
};

/** Checks settings and fills in the defaults, or throws every problem with its place. */
export function validate(input: unknown, file: string, lineOf?: LineOf): Settings {
  // A config is parsed once, so compiling a fast path for it would only cost time.
  const options = { jitless: true, reportInput: true, error: wording };
  const result = configSchema.safeParse(input, options);
  if (result.success) return result.data;
  throw invalid(
    file,
    result.error.issues.flatMap((issue) => problemsOf(issue, lineOf)),
  );
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") {
    return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  }
  if (issue.code === "invalid_value") return `must be one of ${issue.values.map(show).join(", ")}`;
  if (issue.code === "too_small" && issue.origin === "number") {
    return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
  }
  if (issue.code === "too_big" && issue.origin === "number") {
    return `must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
  }
  return undefined;
}

function problemsOf(issue: z.core.$ZodIssue, lineOf?: LineOf): Problem[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      line: lineOf?.([...issue.path, key]),
      message: `unknown key ${show(dotted([...issue.path, key]))}. ${suggest(issue.path, key)}`,
    }));
  }
  const name = dotted(issue.path) || "the config";
  // Text under other keys may be a token or a URL with a password, which must not reach a log.
  const safe = issue.code === "invalid_value" || typeof issue.input === "number";
  const isCommand = issue.path[0] === "commands" && typeof issue.input === "string";
  const value = safe || isCommand || issue.path[0] === "safety" ? ` (${show(issue.input)})` : "";
  const message = `${name}${value} ${issue.message.replace(/\.$/, "")}.`;
  return [{ line: lineOf?.(issue.path), message }];
}

function suggest(table: KeyPath, key: string): string {
  const root = z.toJSONSchema(configSchema, { io: "input", unrepresentable: "any" });
  const siblings = keysAt(root, table);
  const homes = [[], ...keysAt(root, []).map((section) => [section])];
  const home = homes.find((path) => keysAt(root, path).includes(key));
  const near = nearest(key, siblings);
  if (home !== undefined && near === undefined) {
    return `It belongs ${home.length === 0 ? "above the first table" : `under [${home[0]}]`}.`;
  }
  return near === undefined ? `Known keys: ${siblings.join(", ")}.` : `Did you mean "${near}"?`;
}

function keysAt(shape: Shape | Shape[] | boolean | undefined, path: KeyPath): string[] {
  if (typeof shape !== "object") return [];
  const choices = Array.isArray(shape) ? shape : (shape.anyOf ?? shape.oneOf);
  if (Array.isArray(shape) || choices !== undefined) {
    return [...new Set(choices?.flatMap((choice) => keysAt(choice, path)))];
  }
  const [step, ...rest] = path;
  if (step === undefined) return Object.keys(shape.properties ?? {});
  if (typeof step === "number") return keysAt(shape.items as Shape | undefined, rest);
  return keysAt(shape.properties?.[String(step)] ?? shape.additionalProperties, rest);
}

function dotted(path: KeyPath): string {
  return path.filter((step) => typeof step === "string").join(".");
}
