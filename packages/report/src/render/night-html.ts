import type { NightRow } from "@pawl/runtime";
import type { Night } from "../model.js";
import { html, type Markup, prose } from "./markup.js";
import { NIGHT_COLUMNS, NOTES } from "./shared.js";

/** The night's table. On a phone each row becomes a block, whose cells carry their own labels. */
export function nightCard({ headline, tone, rows, total, notes }: Night): Markup {
  const { task, verdict, tests, amendments, cost } = NIGHT_COLUMNS;
  const heads = [task, verdict, tests, amendments, cost];
  return html`<section id="night" class="card">
<div class="lead ${tone}"><h1>${headline}</h1></div>
<table>
<thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows.map(row)}</tbody>
<tfoot><tr><th scope="row">Total</th><td class="none"></td>${figures(total)}</tr></tfoot>
</table>
${notes.length > 0 && html`<ul class="remarks">${notes.map((note) => html`<li class="${note.tone}">${prose(note.text)}</li>`)}</ul>`}
</section>`;
}

/** What each agent said last, as text that does nothing. */
export function closingWords({ words }: Night): Markup[] {
  const items = words.map(
    ({ title, text }) =>
      html`<li><bdi>${title}</bdi><blockquote dir="auto">${text}</blockquote></li>`,
  );
  return [html`<p class="muted">${NOTES.words}</p><ul class="card rows">${items}</ul>`];
}

function row(each: NightRow): Markup {
  const { title, verdict, tone, tests, failToPass } = each;
  const where = each.pullRequest ?? each.branch;
  const more = failToPass - tests.length;
  return html`<tr><th scope="row"><bdi>${title}</bdi>${where && html`<p class="where"><bdi>${where}</bdi></p>`}
${tests.map((test) => html`<p class="test"><bdi>${test}</bdi></p>`)}${more > 0 && html`<p class="test">and ${more} more</p>`}</th>
<td><span class="tag ${tone}">${verdict}</span></td>${figures(each)}</tr>`;
}

function figures({ failToPass, amendments, cost }: Night["total"]): Markup {
  const cell = (label: string, value: string | number): Markup =>
    value ? html`<td data-label="${label}">${value}</td>` : html`<td class="none">–</td>`;
  return html`${cell(NIGHT_COLUMNS.tests, failToPass)}${cell(NIGHT_COLUMNS.amendments, amendments)}${cell(NIGHT_COLUMNS.cost, cost)}`;
}
