import type { Constraint } from "@pawl/core";
import { readLimit } from "./limits.js";
import { advised, joined, proseOf, type Reading, splitProse } from "./reading.js";
import { readVerbs } from "./verbs.js";

/** One sentence's reading, and whether it provides for a person's approval. */
interface Sentence extends Reading {
  readonly approvable: boolean;
}

const WHOSE =
  "(?:an?|my|the|user's|user|explicit|prior|human|manual|written|owner|maintainer|first)";
const CONSENT = `(?:${WHOSE} )*(?:approval|review|permission|consent|confirmation|sign-off)`;
const APPROVAL = new RegExp(
  `,? (?:without|before|until|unless) (?:${CONSENT}|(?:explicitly )?approved|(?:telling|asking|checking with)(?: me| a human| the user)?(?: first)?)$`,
  "i",
);
const PROHIBITION =
  /^(?:please |(?:you|(?:the )?agents?) )?(?:(?:must |should )?never|don't|(?:do|must|should) not|no)(?: ever)? (.+?)(?: yourself| ever| at all| in this (?:repo|repository|project)| under any circumstances)?$/i;
const FORBIDDEN = /^(?:running )?(`.+`) (?:is|are) (?:forbidden|banned|prohibited|not allowed)$/i;
const ASKS_FIRST = [
  new RegExp(
    `^(?:always )?(?:ask(?: me| the user| a human| first| for ${CONSENT})?|get ${CONSENT}) before (.+)`,
    "i",
  ),
  new RegExp(`^(.+) (?:requires?|needs?) ${CONSENT}$`, "i"),
  new RegExp(`^only (.+) (?:with|after) ${CONSENT}$`, "i"),
];
// A sentence also ends where its reason, or what to do instead, begins.
const SENTENCE_END =
  /\. (?=[\p{Lu}`])| [—–] | --? |; |,? (?:and|but) (?=never |don't |do not )|, (?=never )|,? (?=(?:because|since) )|[,:] (?=(?:as )?(?:it|this) )|[,:] (?=use .* instead$)| (?=\((?:it|this|use|we|they|that|because|too|CI) )/gu;
// These may take back part of the rule, and only a person can tell which part.
const TAKES_BACK =
  /\b(?:except|unless|but|fine|ok|okay|(?<!not )allowed|applies|(?<!it |this |that |they )may)\b/i;
const MAX_WORD = 1000;
const SETS_THE_SCENE = /^(?:if|when|whenever|while|during|once|after|before|until|on|in|for)\b/i;

/** Reads one rule. A sentence is enforced only if it fits a known form. */
export function readRule(rule: string): Omit<Constraint, "line" | "text"> {
  const text = rule
    .replace(/(?<![\w/*`])\*\*(\p{L}[^*`]*|`[^`]*`|\p{L}[^*`]*`[^`]*`[^*`]*)\*\*/gu, "$1")
    .replace(/\s+/g, " ")
    .replace(/^[^\p{L}\p{N}`]*(?:(?:important|critical|warning|note): )?|[.!]$/giu, "");
  // Looking for a path in a word takes the square of its length.
  if (text.split(" ").some(({ length }) => length > MAX_WORD))
    return { status: "advice", enforcements: [], approvable: false };
  const limit = readLimit(text);
  const sentences = limit ? [{ ...limit, approvable: false }] : readSentences(text);
  const { approvable = APPROVAL.test(text) } = sentences.find(isEnforced) ?? {};
  const { enforcements, advice } = joined(sentences);
  if (enforcements.length === 0) return { status: "advice", enforcements, approvable };
  if (advice.length === 0) return { status: "enforced", enforcements, approvable };
  return { status: "partly-enforced", enforcements, advice, approvable };
}

/** Whether a text says when the rules after it hold, as "On a release branch:" does. */
export function setsTheScene(text: string): boolean {
  return SETS_THE_SCENE.test(text) && !/\bthis (?:repo|repository|project)\b/i.test(text);
}

function readSentences(text: string): Sentence[] {
  const parts = splitProse(text, SENTENCE_END);
  const read = parts.map(readSentence);
  const first = read.findIndex(isEnforced);
  const isNarrowed = parts.some(
    (part, at) =>
      !isEnforced(read[at]) &&
      (TAKES_BACK.test(proseOf(part)) || (at < first && setsTheScene(part))),
  );
  if (isNarrowed) return [];
  // A rule is approvable or it is not, so a sentence that differs from the first is left as advice.
  const approvable = read[first]?.approvable ?? false;
  return parts.map((part, at) => {
    const sentence = read[at];
    return sentence?.approvable === approvable ? sentence : { ...advised(part), approvable };
  });
}

function readSentence(sentence: string): Sentence | undefined {
  const bare = sentence.replace(APPROVAL, "");
  const ruledOut = (PROHIBITION.exec(bare) ?? FORBIDDEN.exec(bare))?.[1];
  const asked = ASKS_FIRST.map((form) => form.exec(sentence)?.[1]).find(Boolean);
  const action = ruledOut ?? asked;
  const reading = readLimit(bare) ?? (action && readVerbs(withPlainVerbs(action)));
  return reading
    ? { ...reading, approvable: bare !== sentence || (!ruledOut && !!asked) }
    : undefined;
}

/** Turns "pushing or tagging" into "push or tag". */
function withPlainVerbs(action: string): string {
  return action.replace(
    /`[^`]*`|(?<=^|, | or |force[- ])(?:(run|tag|commit)[ngt]|(merg|delet|remov|us|rebas|execut|releas|chang)|(push|publish|deploy|edit|modify|amend|stash|add))ing\b/gi,
    (all, doubled, silentE, plain) => doubled ?? plain ?? (silentE ? `${silentE}e` : all),
  );
}

function isEnforced(sentence: Sentence | undefined): boolean {
  return sentence !== undefined && sentence.enforcements.length > 0;
}
