const SCALES: Readonly<Record<string, number>> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  million: 1e6,
  b: 1e9,
  billion: 1e9,
};

// "100.000" and "1,5" are left out on purpose: what they mean depends on the writer's country.
const AMOUNT =
  /^(?:[~≈≤<]=?|max\.?|up to|at most)?\s*(\d{1,3}(?:[, _']\d{3})+|\d+(?:\.\d{1,2})?)\s*(k|m|b|thousand|million|billion)?(?:\s*(?:tokens?|runs?|iterations?|(?:sub-?agent )?spawns?|sub-?agents?|verifiers?|reviewers?|checkers?))?(?:\s*(?:\/|per |a )\s*(day|run))?$/;
// Words after a value that leave it as it is: a new sentence, a condition, an aside.
const REMARK =
  /(?:[.;,]| [—–→-]| ->) (?=\p{L})(?!l\d|unlimited|per |a |each )|\.$| (?:until|unless|only|then|max|maximum|total|in total|combined|across|hard|while|when|for now|during)\b/u;
const MAX_LENGTH = 300;
const UNLIMITED = /^(unlimited|unbounded|uncapped|no (hard |fixed )?(limit|cap)|∞)$/;
const LEVEL = /\bl([0-3])\b/;
// A remark that makes the number one for another period, or in another unit.
const RESCALES =
  /\((?:(?:per|each|a|\/)\s*(?:hour|week|month|item|pr)|in (?:thousands|millions)|k|m)\)/;

/**
 * Reads a cell such as `100k`, `100,000` or `0 (L1) / 2 (L2)`. `unlimited` is infinite, and what
 * cannot be understood is `undefined`. With no `level`, the lowest value holds.
 */
export function parseAmount(cell: string, period: string, level?: string): number | undefined {
  const whole = cell.slice(0, MAX_LENGTH).toLowerCase().replace(/[*`]/g, "").trim();
  if (RESCALES.test(whole)) return undefined;
  const remarkAt = whole.replace(/\([^)]*\)/g, ({ length }) => "(".repeat(length)).search(REMARK);
  const text = remarkAt === -1 ? whole : whole.slice(0, remarkAt);
  if (/(\/|\b(per|an?|each) )(hour|week|month)/.test(whole.slice(text.length).split(". ")[0] ?? ""))
    return undefined;
  if (period === "run" && /^(none\b|(not allowed|forbidden)$)/.test(text)) return 0;
  const parts = text.split(/\s*(?:[/;]|, )\s*(?![^(]*\))(?=\d|l\d|unlimited)/);
  const options = parts.map((part) => ({
    level: Number(LEVEL.exec(part)?.[1]),
    amount: parseNumber(part.replace(/\([^)]*\)|(?:at )?\bl[0-3]\b\+?:?/g, "").trim(), period),
  }));
  // The template's "0 (L1) / 2 (L2)" is often cut to "0 / 2", but "1 / 2" runs may be a rate.
  const lacksLevel = options.some((option) => Number.isNaN(option.level));
  if (options.length > 1 && lacksLevel && period !== "run") return undefined;
  const amounts = options.flatMap(({ amount }) => amount ?? []);
  if (amounts.length < options.length) return undefined;

  const reached = options.filter((option) => option.level <= Number(level?.slice(1)));
  return reached.sort((a, b) => a.level - b.level).at(-1)?.amount ?? Math.min(...amounts);
}

function parseNumber(text: string, period: string): number | undefined {
  if (UNLIMITED.test(text)) return Infinity;
  const [, digits, scale = "", per = period] = AMOUNT.exec(text) ?? [];
  if (digits === undefined || per !== period) return undefined;
  const amount = Number(digits.replace(/[, _']/g, "")) * (SCALES[scale] ?? 1);
  return scale !== "" || Number.isSafeInteger(amount) ? Math.round(amount) : undefined;
}
