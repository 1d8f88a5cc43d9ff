import { isChangeVerb } from "./verbs.js";

// Phrases whose meaning is not their verb's. Each is matched against a name's words, joined by
// spaces, from the first verb on.

const READING: readonly RegExp[] = [
  /^(?:run|start|execute|perform|post) (?:\w+ )?search$/,
  /^(?:run|perform) (?:\w+ ){0,2}(?:audit|diagnostics|check|report)$/,
  // These languages cannot write.
  /^(?:run|execute) (?:promql|logql|traceql|nrql|dql|soql|sosl|jql|gaql|wiql|esql|dax)(?: query)?$/,
  /^(?:run|execute) (?:\w+ )?(?:range|instant|logs?|insights|metrics?|panel) query$/,
  /^resolve (?:\w+ )?(?:id|identifier|name|url|uri|symbol|handle|address|domain|hostname|path|reference|doi|link|alias|ens|dns|did|ticker|slug|entity|place|location|user|username|channel|package|version)s?$/,
  /^test (?:\w+ )?(?:connection|connectivity|auth|authentication|credentials)$/,
  /^(?:open nodes|goto (?:definition|declaration|implementation))$/,
  // Other reviews are verdicts on someone's work.
  /^review (?:\w+ ){0,2}(?:config|configuration|content|usage|limits|logs|metrics|history|architecture)$/,
  /^scan (?:\w+ )?(?:keys|table|dependencies|secrets|code|text|nodes)(?: by .+)?$/,
  // These work out some text and hand it back. A path among the arguments is still a write.
  /^convert (?:time|timezone|units?|currency|coordinates?|colou?r|date)s?$/,
  /^(?:convert|export) to (?:\w+ )*(?:json|yaml|xml|turtle|markdown|schema|models)$/,
  /^generate (?:\w+ ){0,2}(?:types|locator|diagram|query|sql|snippet|forecast|preview|uuid|example|command|deeplink)$/,
  /^(?:eval|evaluate|render) template$/,
  // These hand back what is stored, where other downloads mostly save a file.
  /^download (?:\w+ )?(?:artifact|release asset|log|report|content)s?$/,
  /^(?:export|download) \w+ as (?:image|png|svg|pdf|csv|json|markdown|text|base64)$/,
  /^load (?:\w+ )?(?:skill|docs|documentation|instructions|guide)s?$/,
];

const CHANGING: readonly RegExp[] = [
  /^check (?:in|out|off|box|checkbox)\b/,
  /^(?:store|draft) (?:\w+ )?(?:summary|insights)$/,
  // These put something on a person's screen, or in their ears.
  /^show (?:\w+ )?(?:notification|toast|dialog|popup|overlay|window)$|^show (?:in|on) |^read aloud/,
  /^show (?:\w+ )?(?:layer|column|row|element|object|actor|keyboard|message box)s?$|^(?:look at|browse to)\b/,
  // To simulate an input is to send it.
  /^simulate (?:\w+ )?(?:key|keys|keypress|keystroke|input|touch|mouse|gesture|event|webhook|location|user|script|code|command|workflow|agent|payment|deposit|failure)s?\b/,
  /^(?:recall (?:message|email|scene|preset)|identify (?:user|customer|contact)|interpret (?:code|script)|check (?:\w+ )?(?:item|todo))$/,
  // These run the project's own programs.
  /^(?:lint|check) run$/,
  // To verify one of these is to mark it as verified.
  /^verify (?:\w+ )?(?:domain|email|phone|otp|code|payment|user|account|sender|identity|contract|task)s?$/,
];

// `ask` and `extract` are in no list of verbs, since all depends on what follows them.
const VERBLESS: readonly RegExp[] = [
  /\bask (?:\w+ )?(?:question|docs|documentation|codebase|knowledge|wiki)$/,
  /\bextract (?:\w+ )?(?:text|links|tables|metadata|entities|keywords|urls|schema|fields|citations|outline|comments)(?: from .+)?$/,
  /^my (?:profile|account)$/,
  /\b(?:getting started|cheat sheet|free busy)$/,
];

/** Whether a name with no known verb is an idiom for a read. */
export function isVerblessRead(words: readonly string[]): boolean {
  return VERBLESS.some((pattern) => pattern.test(words.join(" ")));
}

/** What a phrase does, if it is an idiom. */
export function idiom(words: readonly string[]): "read" | "change" | undefined {
  const phrase = words.join(" ");
  if (CHANGING.some((pattern) => pattern.test(phrase))) return "change";
  if (words.slice(1).some(isChangeVerb)) return undefined;
  return READING.some((pattern) => pattern.test(phrase)) ? "read" : undefined;
}
