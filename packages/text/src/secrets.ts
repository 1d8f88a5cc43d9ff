import { assignedSecrets, mayAssignSecret } from "./assignments.js";
import { COMMAND_PASSWORDS } from "./command-passwords.js";
import { knownSpans } from "./known.js";
import { SECRET_PATTERNS, type SecretPattern } from "./secret-patterns.js";
import { joinSpans, lineCounter, type Span } from "./span.js";

/** Where a secret is. It never holds the secret, so it is safe to show. */
export interface Secret {
  /** Such as `github-token` or `private-key`. */
  readonly kind: string;
  /** Counted from 1. */
  readonly line: number;
}

// No secret has this shape, and most of what a journal entry holds does.
const SHORT_WORD = /^[A-Za-z]{0,15}$/;

/**
 * Replaces whatever may be a secret with `[redacted]`. The `known` values go too, as they are
 * and as a URL or JSON would spell them. Call it before shortening: half a secret has no shape.
 *
 * @example redact("PGPASSWORD=hunter2 psql") // "PGPASSWORD=[redacted] psql"
 */
export function redact(text: string, known: readonly (string | undefined)[] = []): string {
  if (known.length === 0 && SHORT_WORD.test(text)) return text;
  const lower = text.toLowerCase();
  const spans = [
    ...patternsFor(lower).flatMap(({ pattern }) => matchedSpans(text, pattern())),
    ...(mayAssignSecret(lower) ? assignedSecrets(text) : []),
    ...known.flatMap((value) => knownSpans(text, value)),
  ];
  let result = "";
  let from = 0;
  for (const { start, end } of joinSpans(spans)) {
    result += `${text.slice(from, start)}[redacted]`;
    from = end;
  }
  return result + text.slice(from);
}

/**
 * Finds what is almost surely a live credential. It is far stricter than `redact`, since a
 * finding refuses someone's work: placeholders, test keys and `password = "…"` do not count.
 */
export function findSecrets(text: string): Secret[] {
  const spans = patternsFor(text.toLowerCase()).flatMap(({ kind, pattern, certain }) => {
    if (certain === undefined) return [];
    return matchedSpans(text, pattern())
      .filter(({ start, end }) => certain(text.slice(start, end), text.slice(end, end + 100)))
      .map((span) => ({ ...span, kind }));
  });
  const lineOf = lineCounter(text);
  return joinSpans(spans).map(({ kind, start }) => ({ kind, line: lineOf(start) }));
}

/** Compiling every pattern would take a hook longer than judging the call does. */
function patternsFor(lower: string): SecretPattern[] {
  const all = lower.includes(" ") ? [...SECRET_PATTERNS, ...COMMAND_PASSWORDS] : SECRET_PATTERNS;
  return all.filter(({ clues }) => clues.some((clue) => lower.includes(clue)));
}

function matchedSpans(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: whole, 1: secret = whole }) => ({
    start: index + whole.length - secret.length,
    end: index + whole.length,
  }));
}
