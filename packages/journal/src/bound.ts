import { isSecretName, redact, shorten } from "@pawl/text";

const MAX_STRING = 8000;
const MAX_ITEMS = 1000;
const MAX_DEPTH = 8;
// Shared by all the values in one field, so that a huge field cannot crowd out the next.
const MAX_FIELD = 64_000;
// A secret that straddles the cut must be seen whole, or its first half would be kept.
const LOOKAHEAD = 8000;
const CUT = "…";

interface Budget {
  left: number;
}

/** Copies an entry's fields with every string redacted and every size bounded. */
export function boundFields(fields: object): Record<string, unknown> {
  return boundObject(fields, 0);
}

function bound(value: unknown, depth: number, budget: Budget): unknown {
  budget.left -= 8;
  if (typeof value === "string") return boundString(value, budget);
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (depth >= MAX_DEPTH) return CUT;
  return Array.isArray(value)
    ? boundArray(value, depth, budget)
    : boundObject(value, depth, budget);
}

function boundString(text: string, budget: Budget): string {
  const seen = text.slice(0, MAX_STRING + LOOKAHEAD);
  const redacted = redact(seen);
  // Redaction shrinks text, which could bring the unchecked edge of `seen` back into view.
  const room = seen.length < text.length ? Math.max(redacted.length - LOOKAHEAD / 8, 1) : Infinity;
  const kept = shorten(redacted, Math.min(MAX_STRING, room));
  budget.left -= kept.length;
  return kept;
}

function boundArray(items: readonly unknown[], depth: number, budget: Budget): unknown[] {
  const kept: unknown[] = [];
  for (const item of items) {
    if (kept.length >= MAX_ITEMS || budget.left <= 0) break;
    kept.push(bound(item, depth + 1, budget));
  }
  return kept;
}

function boundObject(object: object, depth: number, shared?: Budget): Record<string, unknown> {
  const kept: [string, unknown][] = [];
  for (const [name, value] of Object.entries(object).slice(0, MAX_ITEMS)) {
    const budget = shared ?? { left: MAX_FIELD };
    // Small objects stay whole, so that a list of records never ends in half of one.
    if (budget.left <= 0 && kept.length >= 16) break;
    if (budget.left <= -MAX_FIELD) break;
    const shown = typeof value === "string" && isSecretName(name) ? "[redacted]" : value;
    kept.push([boundString(name, budget), bound(shown, depth + 1, budget)]);
  }
  return Object.fromEntries(kept);
}
