import type { ConnectorAction, ConnectorUse, EffectParts, McpCall } from "@pawl/core";
import { argumentsOf, isLookup, readUnlessTold } from "./names/arguments.js";
import { type Intent, intentOf } from "./names/intent.js";
import { isNounPhrase } from "./names/nouns.js";
import { DELETES, isChangeVerb } from "./names/verbs.js";
import { type Service, serviceOf } from "./service.js";
import { vocabulary, wordsOf } from "./words.js";

/** A call, taken apart once for every reader. */
export interface Tool {
  readonly call: McpCall;
  readonly service: Service;
  readonly serverWords: readonly string[];
  /** The words of the name, then those of any argument that picks the operation. */
  readonly words: readonly string[];
  readonly intent: Intent;
  /** The arguments that are set, by a name in lower case with no `_` or `-`. */
  readonly args: ReadonlyMap<string, readonly unknown[]>;
}

const SELECTORS = "method action operation op command subcommand httpmethod";
const DISPATCHERS = vocabulary("manage manager request");

/** Works out what a call's name and its selectors say. */
export function readTool(call: McpCall): Tool {
  const args = new Map<string, unknown[]>();
  for (const [name, value] of Object.entries(call.input)) {
    // Two spellings of one name are both kept, since the server may heed either.
    const key = name.toLowerCase().replace(/[_-]/g, "");
    if (value !== undefined && value !== null) args.set(key, [...(args.get(key) ?? []), value]);
  }
  const serverWords = wordsOf(call.server);
  const name = wordsOf(call.name);
  const selected = strings({ args }, SELECTORS).filter((value) => value !== "");
  const phrases = selected.map((value) => (/^[\w.:-]{1,80}$/.test(value) ? wordsOf(value) : []));
  const stated = combinedIntent(name, phrases, serverWords);
  const given = argumentsOf(call.input);
  const looksUp = stated === "unknown" && isLookup(name, serverWords, given);
  return {
    call,
    args,
    serverWords,
    service: serviceFor(call.server, name),
    words: [...name, ...phrases.flat()],
    intent: stated === "read" || looksUp ? readUnlessTold(name, given) : stated,
  };
}

/** The values of the named arguments, with lists flattened. `names` are parted by spaces. */
export function values({ args }: Pick<Tool, "args">, names: string): unknown[] {
  return names.split(" ").flatMap((name) => args.get(name)?.flat() ?? []);
}

/** Those of `values` that are text. */
export function strings(tool: Pick<Tool, "args">, names: string): string[] {
  return values(tool, names).filter((value) => typeof value === "string");
}

/** Whether the tool's words hold any of these. `words` are parted by spaces. */
export function says(tool: Tool, words: string): boolean {
  return words.split(" ").some((word) => tool.words.includes(word));
}

/** One change through the tool's service. */
export function use(tool: Tool, action: ConnectorAction, target?: string): ConnectorUse {
  const { service, call } = tool;
  const base = {
    type: "connector",
    service,
    server: call.server,
    action,
    name: call.name,
  } as const;
  return target === undefined ? base : { ...base, target };
}

/** What the tool's intent alone amounts to. */
export function plainEffect(tool: Tool): EffectParts {
  if (tool.intent === "read") return {};
  if (tool.intent === "unknown") return unknownEffect(tool);
  // A tool that runs what it is given may do anything.
  if (says(tool, "execute exec eval evaluate invoke spawn shell bash")) return unknownEffect(tool);
  if (values(tool, "command cmd script").length > 0 && says(tool, "run start")) {
    return unknownEffect(tool);
  }
  return { operations: [use(tool, DELETES.meets(tool.words) ? "delete" : "write")] };
}

/** The effect of a tool that was not understood. */
export function unknownEffect(tool: Tool): EffectParts {
  return { operations: [use(tool, "unknown")], unknowns: [`unknown-tool: ${tool.call.name}`] };
}

// A gateway serves many services, and puts each one's name before its tools.
function serviceFor(server: string, name: readonly string[]): Service {
  const own = serviceOf(server);
  return own === "other" ? serviceOf(name[0] ?? "") : own;
}

/**
 * Any selector can make a tool stricter. Only a tool whose name has no verb of its own can be made
 * a read by one, or adding `action: "list"` to `delete_user` would do it.
 */
function combinedIntent(name: string[], phrases: string[][], own: readonly string[]): Intent {
  const named = intentOf(name, own);
  const selected = phrases.map((phrase) => intentOf(phrase, own));
  if (named === "read")
    return phrases.some(selectsChange) ? "change" : dispatched(name, selected, own);
  if (selected.includes("change")) return "change";
  const reads = selected.length > 0 && selected.every((intent) => intent === "read");
  return reads && onlyDispatches(name, own) ? "read" : named;
}

// A bare noun such as `tabs` reads only while no selector says something else.
function dispatched(name: string[], selected: Intent[], own: readonly string[]): Intent {
  if (!onlyDispatches(name, own)) return "read";
  return selected.find((intent) => intent !== "read") ?? "read";
}

function selectsChange([verb]: string[]): boolean {
  return isChangeVerb(verb) || verb === "set" || verb === "post" || verb === "patch";
}

function onlyDispatches(name: readonly string[], own: readonly string[]): boolean {
  const verbless = name.filter((word) => !DISPATCHERS.has(word));
  if (name.includes("manage")) return intentOf(verbless, own) !== "change";
  return isNounPhrase(verbless, own);
}
