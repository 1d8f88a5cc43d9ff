import { readAction } from "./actions.js";
import { advised, joined, proseOf, type Reading, splitProse } from "./reading.js";

/** A verb, and what follows it up to the next. */
interface Clause {
  readonly verb: string;
  object: string;
}

// After an object, only a word of this list starts a new clause. Any other goes on with the object.
const VERB =
  /^(?:force[- ]push|auto-?merge|write (?:in)?to|edit|modify|change|touch|alter|update|overwrite|delete|remove|move|rename|run|execute|use|call|invoke|push|commit|merge|tag|publish|release|deploy|rebase|amend|stash|disable|skip|add|upgrade|install|close|create|open|rewrite|read|print|drop|reset|revert|approve|bypass|refactor)(?= |$)/i;
// Words that narrow a rule. In a clause that is not understood, they may narrow the others too.
const CONDITION =
  /\b(?:except|unless|but|other than|apart from|if|when|whenever|while|where|until|before|after|without|with|only|during|on|in|at|for|from|outside|against|directly|that|which)\b|[(:;]/i;
// The verbs before one of these cannot share its object.
const IDIOM =
  /^(?:rewrite (?:git )?history|(?:delete|create) (?:a |remote )?(?:branch(?:es)?|tags?)|(?:open|create|approve) (?:an? )?(?:prs?|pull requests?|issues?)|(?:skip|bypass) (?:git )?hooks)$/i;

/**
 * Reads what follows "Never": one action, or several, as in "push, merge or tag". A verb with no
 * object shares the next one, so "commit or push secrets" does not rule out every push.
 */
export function readVerbs(text: string): Reading | undefined {
  const clauses = clausesOf(text);
  if (clauses.length < 2) return readAction(text);
  // "Never commit and push" may rule out only the two together.
  if (/^[\w-]+ and /.test(text) && !text.includes(",")) return undefined;
  const readings = clauses.map(
    (clause, at) => readClause(clause, clauses.slice(at + 1)) ?? advised(wordsOf(clause)),
  );
  const isNarrowed = readings.some(
    ({ enforcements, advice }) => enforcements.length === 0 && CONDITION.test(proseOf(`${advice}`)),
  );
  const reading = joined(readings);
  return isNarrowed || reading.enforcements.length === 0 ? undefined : reading;
}

function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  const items = splitProse(text, /,? (?:or|and|nor) |, ?|(?<=^[a-z]+)\/(?=[a-z]+(?: |$))/gi);
  let from = 0;
  for (const item of items) {
    const start = text.indexOf(item, from);
    const last = clauses.at(-1);
    const verb = VERB.exec(item)?.[0] ?? (last?.object ? undefined : /^[a-z-]*/i.exec(item)?.[0]);
    if (verb !== undefined) clauses.push({ verb, object: item.slice(verb.length).trim() });
    else if (last !== undefined) last.object += text.slice(from, start + item.length);
    from = start + item.length;
  }
  return clauses;
}

function readClause(clause: Clause, later: readonly Clause[]): Reading | undefined {
  const next = clause.object === "" ? later.find(({ object }) => object !== "") : undefined;
  if (next === undefined) return readAction(wordsOf(clause));
  const shared = readAction(wordsOf({ verb: clause.verb, object: next.object }));
  return shared ?? (keepsItsObject(next) ? readAction(clause.verb) : undefined);
}

/** A file can be committed or pushed as well as edited, and a branch goes with many verbs. */
function keepsItsObject(clause: Clause): boolean {
  if (IDIOM.test(wordsOf(clause))) return true;
  if (/^(?:directly|to|into|on|changes|code|any|your)\b/i.test(clause.object)) return false;
  const { enforcements = [] } = readAction(wordsOf(clause)) ?? {};
  return enforcements.length > 0 && enforcements.every(({ kind }) => kind !== "paths");
}

function wordsOf({ verb, object }: Clause): string {
  return `${verb} ${object}`.trim();
}
