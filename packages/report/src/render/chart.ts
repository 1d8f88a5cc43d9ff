import type { Meter } from "../model.js";
import { html, type Markup, prose } from "./markup.js";
import { amount, someSteps, spending } from "./shared.js";

const HEIGHT = 168;
const TOP = 24;
const BASE = 146;
const MAX_COLUMNS = 40;
// With fewer slots, one tick's column would be as wide as the page.
const MIN_SLOTS = 8;

/** A meter as a figure: the running total in columns, under a line at the budget. */
export function chart(meter: Meter): Markup {
  const hasShape = meter.spent > 0;
  return html`<figure class="card">
<figcaption><span>${prose(meter.title)}</span><b>${spending(meter)}</b></figcaption>
${hasShape && table(meter)}${meter.note && html`<p class="muted">${meter.note}</p>`}
</figure>`;
}

/** Widths are percentages and there is no `viewBox`, so the text keeps its size on a phone. */
function table(meter: Meter): Markup {
  const { limit, spent, unit } = meter;
  const steps =
    meter.steps.length > 0 ? someSteps(meter, MAX_COLUMNS) : [{ label: "now", total: spent }];
  const top = Math.max(limit ?? 0, spent, ...steps.map(({ total }) => total));
  const y = (value: number): number => Math.round(BASE - (value / top) * (BASE - TOP));
  const slot = 100 / Math.max(steps.length, MIN_SLOTS);
  const percent = (slots: number): string => `${(slots * slot).toFixed(2)}%`;
  const bars = steps.map(({ label, total }, index) => {
    const before = Math.min(steps[index - 1]?.total ?? 0, total);
    const place = html`x="${percent(index + 0.1)}" width="${percent(0.8)}"`;
    const isOver = limit !== null && total >= limit;
    return html`<g class="${isOver ? "bad" : "accent"}"><title>${label}: ${amount(total, unit)} in all</title>
<rect class="before" ${place} y="${y(before)}" height="${BASE - y(before)}"/>
<rect ${place} y="${y(total)}" height="${y(before) - y(total)}"/></g>`;
  });
  const last = steps.length > 1 && steps.at(-1);
  const lastPlace =
    steps.length > 3
      ? html`x="${percent(steps.length - 0.1)}" text-anchor="end"`
      : html`x="${percent(steps.length - 0.9)}"`;
  const budget =
    limit !== null &&
    html`<line class="limit" x1="0" x2="100%" y1="${y(limit)}" y2="${y(limit)}"/>
<text x="0" y="${y(limit) - 7}">budget ${amount(limit, unit)}</text>`;
  return html`<svg width="100%" height="${HEIGHT}" role="img" aria-label="${spending(meter)}">
${bars}${budget}<line x1="0" x2="100%" y1="${BASE}" y2="${BASE}"/>
<text x="${percent(0.1)}" y="${HEIGHT - 5}">${steps[0]?.label}</text>
${last && html`<text ${lastPlace} y="${HEIGHT - 5}">${last.label}</text>`}</svg>
<p class="muted">Each column is the total so far, and its solid part is what that step added.</p>`;
}
