import type { Span } from "./span.js";

// Replacing every "1" or "yes" would ruin the text and hide nothing.
const SHORTEST = 4;
const CUT = "…";

/** Where a known value is in a text: as it is, as a URL or JSON would spell it, or cut short. */
export function knownSpans(text: string, value: string | undefined): Span[] {
  if (value === undefined || value.length < SHORTEST) return [];
  return spellings(value).flatMap((literal) => [
    ...literalSpans(text, literal),
    ...(text.includes(CUT) ? cutSpans(text, literal) : []),
  ]);
}

function spellings(value: string): string[] {
  if (/^[\w.-]*$/.test(value)) return [value];
  const inUrl = encodeURIComponent(value.replace(/\p{Surrogate}/gu, "\uFFFD"));
  const inForm = inUrl.replace(
    /[!'()~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const inJson = JSON.stringify(value).slice(1, -1);
  return [...new Set([value, inUrl, inForm, inForm.replaceAll("%20", "+"), inJson])];
}

function literalSpans(text: string, literal: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(literal); at !== -1; at = text.indexOf(literal, at + literal.length)) {
    spans.push({ start: at, end: at + literal.length });
  }
  return spans;
}

/** A text may have been shortened where the value was not known, as in a run's workspace. */
function cutSpans(text: string, literal: string): Span[] {
  let end = -1;
  return literalSpans(text, literal.slice(0, SHORTEST)).flatMap(({ start }) => {
    if (end < start) end = text.includes(CUT, start) ? text.indexOf(CUT, start) : Infinity;
    const isCut = end - start < literal.length;
    return isCut && literal.startsWith(text.slice(start, end)) ? [{ start, end }] : [];
  });
}
