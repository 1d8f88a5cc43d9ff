import { vocabulary } from "../words.js";
import { isCommonNoun, isCommonThing } from "./things.js";
import { isChangeVerb, OFTEN_NOUNS } from "./verbs.js";

/** Things that can only be looked at, so a name that ends in one needs no verb: `zone_details`. */
export const REPORTS = vocabulary(`
  analytics analyzer ancestors anomalies availability balances benchmarks bestpractices
  bottlenecks breakdown burndown calculator callees callers capabilities census cheatsheet
  checker cockpit comparison coverage demographics dependents descendants detail details
  diagnostics earnings estimator eta examples explorer factsheet financials finder fundamentals
  getter guidance guide guidelines health heatmap hierarchy histogram history hotspots howto
  impact info information insights inspector leaderboard lineage lister lookahead manpage metrics
  neighbors observer ohlc ohlcv orderbook outliers outline overview percentiles practices
  provenance ranking rankings reader readme recap recommendations scoreboard screener standings
  statistics stats status suggestions summarizer summary synopsis timeline tips topology totals
  trend trends tutorial uptime usage usages utilization validator viewer vitals whatif xrefs`);

/** Things that a name with no verb shows, but that an unknown verb could change: `git_log`. */
const VIEWS = vocabulary(`
  about abstract accuracy activity age agenda allowance analysis ancestry apy attribution audit
  backtrace balance bbox bearing biography blame brief briefing callstack capacity catalog
  centroid changelog checklist checksum children complexity compliance consumption content
  contents context correlation cost dashboard data definition density depth digest directions
  distance distribution doc docs doctor documentation duration elevation eligibility etymology
  example exposure faq feed fingerprint footprint forecast frequency freshness funnel geometry
  glossary graph handbook hash headline hint id instructions inventory ip isochrone latency
  length library likelihood limit liquidity log logcat logs manifest manual map matrix me meaning
  median metadata midpoint news orientation output ownership path percentage performance
  popularity price probability profitability progress quantity quota quote radius ratio readiness
  reference report research result sample sbom schema score sentiment severity similarity sitemap
  size spec stacktrace state statement structure synonym syntax throughput ticker time today top
  total traceback transcript tree tvl uri url uuid valuation variance velocity version volatility
  weather`);

/** Things that are verbs too when they open a name: `index_documents`, `log_time`. */
const RECORDING = vocabulary("index log cache queue track report note journal snapshot checkpoint");
/** Things that are verbs only before a plural or a report: `group_items`, `file_report`. */
const ARRANGING = vocabulary(`
  address alert badge balance baseline caption chunk color compound document feed file frame
  group instrument limit mail map output plan prompt quote route score segment shard signal spend
  stream style subtitle survey text threshold title type water`);
// A tool that is named for these usually does several things, by an argument of any name.
const TOOLBOXES = vocabulary("ops operations actions controls settings preferences commands utils");
// These say that whatever follows is shown: `latest_invoice`.
const SELECTING = vocabulary("current last latest recent");
// What follows these only narrows it: `issues_by_owner`, but not `users_to_group`.
const NARROWING = vocabulary("by between for of in at near per since");

// Endings that make a noun or an adjective of another word.
const DERIVED =
  /^.{3,}(?:ment|[st]ion|ing|ity|[ae]nc[ey]|ness|ship|[cinrt]al|ogy|ory|ary|[ai]ble|[^e]ed|[st]ive|[tmhnr]ic|ous|ism|less|ful|phy|omy)$/;

// Things of two words, the first of which would otherwise be taken for a verb.
const COMPOUNDS: readonly RegExp[] = [
  /^(?:(?:pull|merge) requests?|release notes|(?:change|commit) log|(?:call|link|commit) graph)$/,
  /^(?:test (?:case|plan|suite|result)s?|(?:build|run|scan) (?:logs?|results?|output))$/,
  /^(?:run (?:history|details|info)|(?:rollout|login|transfer) history|call (?:stack|tree))$/,
  /^(?:order book|open interest|exchange rates?|cash flow|balance sheet|block (?:number|height))$/,
  /^(?:load balancers?|(?:label|tag) (?:names|values)|control plane|feature flags?|rate limits?)$/,
  /^(?:(?:install|setup|upgrade) (?:guide|instructions)|use cases?|blast radius|now playing)$/,
];

/** Makes one word of each thing that is named by two: `pull request`, `latest build`. */
export function withCompounds(words: readonly string[]): string[] {
  const [first, second] = words;
  const selects = SELECTING.has(first) && !isChangeVerb(second) && second !== "set";
  if (selects && words.length === 2) return [words.join(" ")];
  const joined: string[] = [];
  for (const word of words) {
    const pair = `${joined.at(-1)} ${word}`;
    if (COMPOUNDS.some((pattern) => pattern.test(pair))) joined.splice(-1, 1, pair);
    else joined.push(word);
  }
  return joined;
}

/** Whether a name with no known verb shows something. `own` holds the words of the server's name. */
export function shows(words: readonly string[], own: readonly string[]): boolean {
  const end = words.findIndex(NARROWING.has);
  const phrase = end > 0 ? words.slice(0, end) : words;
  const parts = phrase.flatMap((word) => word.split(" "));
  const head = parts.at(-1) ?? "";
  const before = modifiers(parts, own);
  if (opensWithVerb(before, head) || TOOLBOXES.has(head)) return false;
  if (REPORTS.has(head) || /.{2}(?:info|stats)$/.test(head)) return !before.some(looksLikeVerb);
  // Any word that is not known could be a verb: `zap_logs`.
  if (!phrase.every((word) => isThing(word, own))) return false;
  if (VIEWS.has(head) || SELECTING.meets(before) || REPORTS.has(before[0])) return true;
  // A tool called just `notes` may well do everything with them.
  return isPlural(head) && (before.length > 0 || end > 0);
}

/** Whether a name only names a thing, so that it is left to an argument to say what is done. */
export function isNounPhrase(words: readonly string[], own: readonly string[]): boolean {
  const things = withCompounds(words).every((word) => isThing(word, own));
  return things && !opensWithVerb(modifiers(words, own), words.at(-1) ?? "");
}

/** Whether a name is only a plain thing, with no word that is at times an order: `team_invoices`. */
export function isPlainThing(words: readonly string[], own: readonly string[]): boolean {
  const head = words.at(-1) ?? "";
  const plain = (isPlural(head) || isCommonNoun(head)) && !TOOLBOXES.has(head);
  return plain && !RECORDING.meets(words) && !ARRANGING.has(words[0]) && isNounPhrase(words, own);
}

/** Whether a word is known not to be an imperative. */
export function isThing(word: string, own: readonly string[]): boolean {
  const lists = [VIEWS, REPORTS, RECORDING, ARRANGING];
  if (lists.some(({ has }) => has(word)) || isPlural(word) || own.includes(word)) return true;
  if (isChangeVerb(word)) return false;
  if (isCommonThing(word)) return true;
  // A compound has a space. An abbreviation has a digit, two letters, or the server's initials.
  if (/[ \d]|^(?!go|do|up|cd|gc|ln|re|sh)..$/.test(word)) return true;
  if (word === own.map(([first]) => first).join("") || word === own.join("")) return true;
  return DERIVED.test(word);
}

/** Whether a word is a plural. `sends` and `deletes` are verbs that generated names conjugate. */
export function isPlural(word: string): boolean {
  const singular = word.slice(0, -1);
  return /^.{2,}[^sui]s$/.test(word) && (!isChangeVerb(singular) || OFTEN_NOUNS.has(singular));
}

// A server may be named for what it does, and `log_events` of a `log` server still writes.
function modifiers(words: readonly string[], own: readonly string[]): string[] {
  return words.slice(0, -1).filter((word) => !own.includes(word) || RECORDING.has(word));
}

function opensWithVerb(before: readonly string[], head: string): boolean {
  const [first, last] = [before[0], before.at(-1)];
  if (last === "report" || (head === "report" && ARRANGING.has(last))) return true;
  if (ARRANGING.has(first) && (isPlural(head) || head === "data") && !REPORTS.has(head))
    return true;
  const describes = /^(?:info|details|stats|statistics|status|schema|size|health)$/.test(head);
  return !describes && (RECORDING.has(first) || RECORDING.has(last));
}

function looksLikeVerb(word: string): boolean {
  return /^.{3,}(?:ate|ify|ize)$/.test(word) && !isCommonThing(word);
}
