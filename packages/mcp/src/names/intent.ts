import { vocabulary } from "../words.js";
import { idiom, isVerblessRead } from "./idioms.js";
import { isPlural, isThing, REPORTS, shows, withCompounds } from "./nouns.js";
import { isChangeVerb, OFTEN_NOUNS, PROCESSES, verbKind } from "./verbs.js";

/** What a name says that its tool does. */
export type Intent = "read" | "change" | "unknown";

// These join two verbs, `get_or_create`, or two things, `list_users_and_groups`.
const CONJUNCTIONS = vocabulary("and or then");
// After these a verb is only mentioned: `add_to_list`, `list_files_to_delete`.
const PREPOSITIONS = vocabulary("to from as for by in into of on with");
// These are never things, so what follows them is their object: `explain_price_move`.
const SURE_READS = vocabulary("describe explain get");
// These make a noun of an earlier word that could be one: `deploy_plan_get`, `build_logs`.
const CLOSING_READS = vocabulary("get list read show describe search query view");
const STATES = vocabulary(`
  status history logs info information details detail summary overview stats statistics health usage
  insights guide diagnostics analytics breakdown coverage lineage hierarchy`);
// These stay verbs even so: `set_status`, `copy_view`.
const STUBBORN_CHANGES = vocabulary(`
  capture change charge clone copy download duplicate email empty export flag follow hold import
  load lock manage mirror new open patch pin play post print pull push record relay run seed
  select set setup share ship sort star sync transfer upgrade watch`);
// Of those, these may say which kind is listed: `email_reports_list`, but `share_contacts_list`.
const KINDS = vocabulary("change record email transfer lock charge watch flag");
// A search or a view is something that these act on: `trigger_search`, but `order_search`.
const STARTERS = vocabulary(`
  trigger schedule request use dispatch process select stage bookmark favorite fork
  deploy place position control zoom fire`);
// At the end of a name, these make a noun of what seemed a read: `list_push`, `search_index_sync`.
const CLOSING_CHANGES = vocabulary(`
  build clone close convert copy deploy duplicate empty export follow import merge new open patch
  pin push select set share sort start stop sync vote zoom`);
// At the end of a name, these may be what an unknown verb acts on: `tilt_head`.
const OFTEN_OBJECTS = vocabulary("view filter head");
const BRANDED_READS = vocabulary("get list search find describe read show query retrieve");
const NO_BRANDS = /^(?:create|add|update|edit|write|set|save|send|delete|remove|drop)$/;
// These read when they open a name, and are things anywhere else: `audit_site`, `start_trace`.
const OPENING_READS = vocabulary("audit blame rank trace");

/**
 * Reads a tool's name as a phrase. The verb may come first (`list_pods`), last (`pods_list`) or
 * after a prefix (`k8s_list_pods`). `own` holds the words of the server's name.
 */
export function intentOf(words: readonly string[], own: readonly string[]): Intent {
  const clauses = clausesOf(withCompounds(withoutPadding(words, own)));
  const intents = clauses.map((clause) => {
    // Beside a conjunction, a lone word is most likely a verb: `discover_and_map`.
    const alone = clauses.length > 1 && clause.length === 1 && !REPORTS.has(clause[0]);
    return verbIntent(clause, own) ?? (alone ? "unknown" : nounIntent(clause, own));
  });
  if (intents.includes("change")) return "change";
  return intents.includes("unknown") ? "unknown" : "read";
}

/** Drops a final `tool` or `v2`, and a brand that happens to be a verb: `resend_list_emails`. */
function withoutPadding(words: readonly string[], own: readonly string[]): readonly string[] {
  const name =
    words.length > 1 && /^(?:tool|v\d+)$/.test(words.at(-1) ?? "") ? words.slice(0, -1) : words;
  const start = name.findIndex((word) => !own.includes(word) || NO_BRANDS.test(word));
  const branded = BRANDED_READS.has(name[start]) && start < name.length - 1;
  return branded ? name.slice(start) : name;
}

function clausesOf(words: readonly string[]): string[][] {
  const clauses: string[][] = [[]];
  for (const [index, word] of words.entries()) {
    if (!CONJUNCTIONS.has(word)) clauses.at(-1)?.push(word);
    else if (!isPlural(words[index + 1] ?? "")) clauses.push([]);
  }
  return clauses;
}

function verbIntent(clause: readonly string[], own: readonly string[]): Intent | undefined {
  const first = clause.findIndex(verbKind);
  if (first === -1) return undefined;
  const meaning = idiom(clause.slice(first));
  if (meaning !== undefined) return meaning;

  const [verb = "", ...after] = clause.slice(first);
  const end = after.findIndex(PREPOSITIONS.has);
  const rest = end === -1 ? after : after.slice(0, end);
  if (PROCESSES.has(verb) && /^(?:status|progress)$/.test(after.join(" "))) return "read";
  switch (verbKind(verb)) {
    case "read":
      return !SURE_READS.has(verb) && changesAfterRead(rest) ? "change" : "read";
    case "read-or-noun": {
      if (changesAfterNoun(rest)) return "change";
      const acted = OFTEN_OBJECTS.has(verb) && after.length === 0 && first > 0;
      return acted && !isThing(clause[first - 1] ?? "", own) ? "unknown" : "read";
    }
    case "change-or-noun":
      return readsAfterNoun(verb, rest, first > 0) ? "read" : "change";
    default:
      return "change";
  }
}

function nounIntent(clause: readonly string[], own: readonly string[]): Intent {
  const [opening, ...rest] = clause.filter((word) => !own.includes(word));
  const opens = OPENING_READS.has(opening) && rest.length > 0 && isThing(rest.at(-1) ?? "", own);
  return opens || isVerblessRead(clause) || shows(clause, own) ? "read" : "unknown";
}

// `find_replace` has two verbs, and `lookup_table_create` has its verb last.
function changesAfterRead(rest: readonly string[]): boolean {
  const second = rest[0] !== "update" || rest.length === 1 ? rest[0] : undefined;
  return isSurelyChange(second) || isSurelyChange(rest.at(-1)) || rest.join() === "set";
}

function changesAfterNoun(rest: readonly string[]): boolean {
  const verbs = rest.filter((word) => isSurelyChange(word) || word === "set");
  const last = rest.at(-1) ?? "";
  // Before a plural, most verbs only say which kind: `list_update_jobs`, but `list_add_items`.
  if (isPlural(last)) return /\b(?:add|remove|delete|create|replace)\b/.test(verbs.join(" "));
  return verbs.length > 0 || CLOSING_CHANGES.has(last) || (rest.length > 1 && isChangeVerb(last));
}

function readsAfterNoun(word: string, rest: readonly string[], prefixed: boolean): boolean {
  if (rest.some(isChangeVerb) || rest.includes("set")) return false;
  const last = rest.at(-1) ?? "";
  // Only an outright read overrules a stubborn verb: `pipeline_run_list`, not `jira_set_status`.
  if (rest.includes("get") || (prefixed && /^(?:list|read|describe)$/.test(last))) return true;
  const listed = last === "search" || (last === "list" && isPlural(rest.at(-2) ?? ""));
  if (listed && KINDS.has(word)) return true;
  if (STARTERS.has(word) && /^(?:search|query|view)$/.test(last)) return false;
  const shown = CLOSING_READS.meets(rest) || STATES.has(last);
  return shown && !STUBBORN_CHANGES.has(word);
}

function isSurelyChange(word: string | undefined): boolean {
  return isChangeVerb(word) && !OFTEN_NOUNS.has(word);
}
