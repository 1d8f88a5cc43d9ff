import { vocabulary, wordsOf } from "../words.js";
import type { Intent } from "./intent.js";
import { isNounPhrase, isPlainThing, isPlural } from "./nouns.js";
import { verbKind } from "./verbs.js";

/** A call's arguments that are set, each by the words of its name. */
export type Arguments = readonly { readonly key: readonly string[]; readonly value: unknown }[];

// Set to true, these ask for a change: `fix`, `auto_apply`, `mark_as_read`.
const SWITCHES = vocabulary(`
  ack acknowledge apply claim clear commit confirm consume create delete execute fix install mark
  overwrite persist prune publish purge remove repair reset save send submit update write`);
// Only a change needs these, unless the name has a verb that says otherwise.
const PAYLOADS = vocabulary(`
  body comment confirm content data description enabled message payload title value values`);
// A name with no verb may set what it names: `agent_status`, given a `status`.
const SETTABLE = vocabulary("status state context content");
const PROGRAMS = vocabulary("script javascript js cmd command commands argv");
// These look at a program and do not run it.
const STATIC = vocabulary(`
  analyze analyse classify describe docs explain help info lint list lookup man parse search suggest
  validate which`);
// These page through a list, which only a read has.
const PAGING =
  /^(?:limit|offset|cursor|(?:per|next) page|page(?: size| token)?|max results|(?:sort|order) by)$/;
// These say which things are meant, and nothing of what to do with them.
const NARROWING =
  /^(?:search|filters?|fields|since|until|days|period|(?:start|end|from|to) (?:date|time)|include .+)$/;

/** The arguments that are set. */
export function argumentsOf(input: Readonly<Record<string, unknown>>): Arguments {
  return Object.entries(input)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => ({ key: wordsOf(name.slice(0, 80)), value }));
}

/** A tool that sounds like a read may have arguments that only a change would need. */
export function readUnlessTold(name: readonly string[], args: Arguments): Intent {
  if (args.some(asksForChange)) return "change";
  if (args.some(isProgram) && !STATIC.meets(name)) return "unknown";
  return hasPayload(name, args) && !name.some(verbKind) ? "unknown" : "read";
}

/** Whether a name that is only a thing is asked to show it: `invoices`, given a `limit` or an `id`. */
export function isLookup(
  name: readonly string[],
  own: readonly string[],
  args: Arguments,
): boolean {
  const keys = args.map(({ key }) => key.join(" "));
  const others = keys.filter((key) => !PAGING.test(key) && !NARROWING.test(key));
  if (keys.length === 0 || !others.every((key) => /\bids?$/.test(key))) return false;
  if (keys.some((key) => PAGING.test(key))) return isNounPhrase(name, own);
  // Two ids may be two things to join, and another thing's id may be an object: `page`, of a user.
  const head = name.at(-1) ?? "";
  const [id = "id", second] = others;
  const its = isPlural(head) || id === "id" || id === `${head} id`;
  return second === undefined && its && isPlainThing(name, own);
}

function asksForChange({ key, value }: Arguments[number]): boolean {
  if (key.join("") === "dryrun") return value === false;
  return value === true && SWITCHES.has(key.join(" ").replace(/^auto ?| .*/g, ""));
}

// One word is a name, of an operation or a stored script.
function isProgram({ key, value }: Arguments[number]): boolean {
  if (!PROGRAMS.has(key.join(""))) return false;
  return Array.isArray(value) || (typeof value === "string" && /[\s(;|&/]/.test(value));
}

function hasPayload(name: readonly string[], args: Arguments): boolean {
  const keys = args.map(({ key }) => key.join(""));
  return PAYLOADS.meets(keys) || keys.some((key) => key === name.at(-1) && SETTABLE.has(key));
}
