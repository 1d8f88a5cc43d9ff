import { ABOUT_THE_PAST, nounOf, periodOf } from "./budget-caps.js";

/** A limit that a sentence states, reworded as a label and a value. */
export interface Statement {
  readonly label: string;
  readonly value: string;
  /** The part of the sentence that states it. */
  readonly clause: string;
}

const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const LARGE = "few|several|dozen|twenty|thirty|forty|fifty|hundred|thousand|million|billion";
const NUMBER = String.raw`\d(?:[\d,._']{0,20}\d)?(?: \d{3}\b){0,3}(?: ?(?:k|m|b|thousand|million|billion)\b)?`;
const IN_WORDS = `(?:${WORDS.join("|")}|${LARGE})(?:[ -](?:${WORDS.join("|")}|${LARGE})){0,4}`;
const AMOUNT = new RegExp(
  String.raw`(?<![\w$€£#+:.,/-])(?:${NUMBER}(?:(?: ?[-–] ?| to )${NUMBER})?|${IN_WORDS})(?![\w%:]|[.,]\d| ?%)`,
  "g",
);
const NOUN_AFTER =
  /^ (?:(?:total|llm|model|loop|scheduled|automated|agent|new|verifier) )?(tokens?|runs?|iterations?|(?:sub-?agent )?spawns?|sub-?agents?)\b/;
const LEADS_TO_AMOUNT =
  /(?:\b(?:is|are|of|at|to|be|exceeds?|under|below|most|than|max|maximum|per day)|[:=—–≤<-]) ?[~≈]? ?$/;
const LIMITS =
  /\b(max|maximum|limit(s|ed)?|cap(s|ped)?|budget(s|ed)?|ceiling|quota|allowance|allow(s|ed)?|at most|up to|more than|exceed(s|ing)?|go(es)? (over|above)|under|below|within|beyond|past|only|stops?|gets|may|never|not)\b|[≤<]/;
const ENDS_IN_BOUND = /\b(max|maximum( of)?|at most|up to|(no|never|not)( \w+)? more than) $/;
const NO_RULE =
  /\b(was|were|raised|lowered|reached|costs?|(?<!than |most |to )(about|around|roughly)|usually|expect(ed)?|e\.g|would|at least|warn(s|ing)?)\b|%/;
// A whole sentence that forbids sub-agents. "No sub-agent may edit tests" does not.
const NO_SUBAGENTS =
  /(?<=^|[.!?;] )(?:(?:no|(?:never|do not|don['’]t) (?:spawn|start|use|launch)(?: any)?) sub-?agents?(?: spawns| spawning)?(?: (?:are |is )?(?:allowed|permitted))?|sub-?agents are (?:not allowed|not permitted|forbidden))(?: at all)?(?=[.!;]|$)/g;
// A ban beside one of these holds only at times, as in "At 80%, only report. No sub-agents."
const CONDITION = /\b(if|when|once|until|unless|over|exceed\w*|mode|phase|week|level|l[0-3])\b|%/i;
const CLAUSE_END =
  /[.;!?](?: |$)|(?:,| and| or|, and|, but) (?=(?:(?:at most|up to|no more than|max|never|only) )?(?:\d|no more|at most))/;

/** The limits on tokens, runs and sub-agents that some prose states, for any period. */
export function statementsIn(prose: string, heading: string): Statement[] {
  const isFirm = !CONDITION.test(`${heading} ${prose}`);
  const text = prose
    .toLowerCase()
    .replace(/\bmax\. /g, "max ")
    .replace(NO_SUBAGENTS, (ban) => (isFirm ? "at most 0 sub-agents per run" : ban))
    .replace(
      /\bruns? ((?:at most |only |no more than )?)(once|twice|(\w+) times) /g,
      (_, bound, word, count) => `${bound}${count ?? (word === "once" ? 1 : 2)} runs `,
    );
  // A list item such as "200k tokens a day" needs no more than its heading.
  const isListed = /\b(limits?|caps?|budgets?)\b/i.test(heading);
  return text.split(/[.!?](?: |$)/).flatMap((sentence) => {
    const limitAt = sentence.search(LIMITS);
    const isBare = isListed && /^[~≈]?\d/.test(sentence);
    if (limitAt === -1 && !isBare) return [];
    const opening = sentence.split(/\d/, 1)[0] ?? "";
    // "At most 3 runs" takes its period from the heading. A longer sentence has a subject of its own.
    const shared =
      periodOf(opening) ?? (opening.split(" ").length <= 4 ? periodOf(heading) : undefined);
    return sentence.split(CLAUSE_END).flatMap((clause) => inClause(clause, shared));
  });
}

function inClause(clause: string, shared: string | undefined): Statement[] {
  return [...clause.matchAll(AMOUNT)].flatMap(({ 0: amount, index }) => {
    const before = clause.slice(Math.max(0, index - 120), index);
    const after = clause.slice(index + amount.length, index + amount.length + 60);
    if (NO_RULE.test(before) || ABOUT_THE_PAST.test(before.replace(/\b(usage|used|spent)\b/g, "")))
      return [];
    const [named = "", noun] = NOUN_AFTER.exec(after) ?? [];
    const rest = after.slice(named.length).split(/[\d(,]/, 1)[0] ?? "";
    const lead = before.split(/\d/).at(-1) ?? "";
    // With no noun after it, the number ends a phrase such as "the daily token cap is".
    const isAlone =
      LEADS_TO_AMOUNT.test(before) && /^(\W*$| ?\/| (per|a|each|for|in|across)\b)/.test(rest);
    const cap = noun ? nounOf(`${noun.replace(/s?$/, "s")} ${rest}`) : isAlone && nounOf(lead);
    if (!cap) return [];
    // Sub-agents are counted for a run and nothing else, so "at most 2 sub-agents" says enough.
    const implied =
      shared ?? (cap.period === "run" && ENDS_IN_BOUND.test(before) ? "run" : undefined);
    const period = periodOf(rest) ?? periodOf(lead) ?? (/\w/.test(rest) ? undefined : implied);
    if (period === undefined) return [];
    const value = WORDS.includes(amount) ? `${WORDS.indexOf(amount)}` : amount;
    return [{ label: cap.label.replace(/\/.*/, `/${period}`), value, clause }];
  });
}
