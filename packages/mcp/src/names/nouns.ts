import { vocabulary } from "../words.js";
import { isChangeVerb, OFTEN_NOUNS } from "./verbs.js";

/** Things that can only be looked at, so a name that ends in one needs no verb: `zone_details`. */
export const REPORTS = vocabulary(`
  info information details detail summary overview stats statistics health usage insights guide
  diagnostics practices bestpractices lineage outline hierarchy analytics breakdown explorer
  viewer inspector finder capabilities status history metrics trend trends impact topology
  provenance availability leaderboard rankings ranking comparison calculator guidelines cheatsheet
  timeline coverage uptime utilization heatmap histogram burndown hotspots anomalies
  recommendations suggestions balances vitals whatif lookahead screener checker validator analyzer
  summarizer observer`);

/** Things that a name with no verb shows, but that an unknown verb could change: `git_log`. */
const VIEWS = vocabulary(`
  log logs tree version top graph blame metadata reference definition me size time content
  contents analysis sample result report balance activity progress structure state output context
  matrix manifest map url path id price quote total quota limit cost performance frequency
  quantity distance radius score ratio statement inventory audit doctor digest dashboard feed news
  weather sentiment velocity latency capacity distribution correlation profitability volatility
  readiness compliance eligibility freshness similarity children ancestry today uri ip schema docs
  documentation forecast faq glossary changelog brief briefing catalog about instructions
  directions elevation isochrone transcript uuid`);

/** Things that tools are commonly about. Plurals and derived words are told by their form. */
const THINGS = vocabulary(`
  current latest recent all best active available local remote global public private daily weekly
  monthly annual hourly live last past popular similar related pending overdue unread stale dead
  slow full raw cross multi single quick simple basic deep smart main core self api http rest
  database table collection storage directory folder project repo repository git issue branch user
  account org workspace channel thread conversation page server service system cluster node pod
  container job task pipeline workflow resource network console browser config package library
  code symbol error event incident model data stock mcp tool topic bucket zone region host device
  app site domain entity object item field column volume image bug ticket board sprint wiki member
  role policy agent monitor trace compute customer product contact calendar inbox session profile
  scene asset knowledge memory source dependency module function class component instance subagent
  market portfolio wallet invoice campaign course lesson admin auth web cloud desktop disk cpu gpu
  sys env dir doc dns ssl vector layer worker operator provider vendor client company person
  people employee owner author player game league season movie music album artist video audio
  media photo article paper story epic milestone cycle work backlog roadmap goal habit budget bank
  card coin token crypto currency chain contract tax revenue expense sales supplier property entry
  category kind language locale country city location area energy climate air traffic vehicle
  flight hotel food recipe patient drug gene protein law case legal risk threat alarm metric span
  endpoint gateway proxy router firewall interface port protocol webhook plugin extension theme
  template font design widget window screen tab sheet cell row slide chart diagram word keyword
  mailbox chat bot skill rule feature method variable parameter stack runtime engine platform
  framework kernel hardware battery sensor camera room home vault secret key license artifact
  codebase worktree registry namespace tenant warehouse dataset blob backend frontend attempt
  identity certificate candidate affiliate estate peer partner lead deal opportunity audience seo
  day week month year date sandbox terminal devtools critical redundant orphan unused average
  reminder student teacher species planet team ticker candle bond loan profit income salary shop
  cart sku carrier tier privacy replica slot daemon binary string struct enum macro trait crate
  gem layout canvas mesh material texture sound playlist podcast episode follower forum aws azure
  gcp kubectl kubernetes kube docker helm terraform tekton argocd jira confluence github gitlab
  slack linear notion sentry grafana prometheus kusto postgres mysql redis google gmail figma
  stripe shopify salesforce hubspot datadog jenkins vercel cloudflare npm netlify spotify youtube`);

/** Things that are verbs too when they open a name: `index_documents`, `log_time`. */
const RECORDING = vocabulary("index log cache queue track report note journal snapshot checkpoint");
/** Things that are verbs only before a plural or a report: `group_items`, `file_report`. */
const ARRANGING = vocabulary(`
  file group document alert map score quote limit balance route plan color style type text mail
  prompt spend water address feed output stream`);
// A tool that is named for these usually does several things, by an argument of any name.
const TOOLBOXES = vocabulary("ops operations actions controls settings preferences commands utils");
// These say that whatever follows is shown: `latest_invoice`.
const SELECTING = vocabulary("current latest recent");
// What follows these only narrows it: `issues_by_owner`, but not `users_to_group`.
const NARROWING = vocabulary("by between for of in at near per since");

// Things of two words, the first of which would otherwise be taken for a verb.
const COMPOUNDS =
  /^(?:(?:pull|merge) requests?|test (?:case|plan|suite|result)s?|(?:build|run|scan) (?:logs?|results?|output)|run (?:history|details|info)|release notes|order book|open interest|(?:change|commit) log|(?:call|link) graph|load balancers?|(?:label|tag) (?:names|values))$/;

/** Makes one word of each thing that is named by two: `pull request`, `latest build`. */
export function withCompounds(words: readonly string[]): string[] {
  const [first, second] = words;
  const selects = SELECTING.has(first) && !isChangeVerb(second) && second !== "set";
  if (selects && words.length === 2) return [words.join(" ")];
  const joined: string[] = [];
  for (const word of words) {
    const pair = `${joined.at(-1)} ${word}`;
    if (COMPOUNDS.test(pair)) joined.splice(-1, 1, pair);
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

/** Whether a word is known not to be an imperative. */
export function isThing(word: string, own: readonly string[]): boolean {
  const lists = [THINGS, VIEWS, REPORTS, RECORDING, ARRANGING];
  if (lists.some(({ has }) => has(word)) || isPlural(word) || own.includes(word)) return true;
  if (isChangeVerb(word)) return false;
  // Nouns are often run together: `pipelinerun`, `nodepool`.
  if (THINGS.has(word.replace(/(?:run|pool|group|set|map)$/, ""))) return true;
  // A compound has a space. An abbreviation has a digit, two letters, or the server's initials.
  if (/[ \d]|^(?!go|do|up|cd)..$/.test(word)) return true;
  if (word === own.map(([first]) => first).join("")) return true;
  return /^.{3,}(?:ment|[st]ion|ing|ity|ance|ence|ness|ship|ical|ogy|ory|ary|able|[^e]ed)$/.test(
    word,
  );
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
  if (ARRANGING.has(first) && isPlural(head) && !REPORTS.has(head)) return true;
  const describes = /^(?:info|details|stats|statistics|status|schema|size|health)$/.test(head);
  return !describes && (RECORDING.has(first) || RECORDING.has(last));
}

function looksLikeVerb(word: string): boolean {
  return /^.{3,}(?:ate|ify|ize)$/.test(word) && !THINGS.has(word);
}
