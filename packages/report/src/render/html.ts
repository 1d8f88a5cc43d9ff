import { createHash } from "node:crypto";
import type {
  Chapter,
  Choice,
  Decision,
  FileDiff,
  GateSummary,
  Moment,
  ReceiptSummary,
  Report,
  TodoItem,
  Tone,
  WorkSummary,
} from "../model.js";
import { clockTime, localMinute } from "../words.js";
import { chart } from "./chart.js";
import { html, type Markup, prose } from "./markup.js";
import { closingWords, nightCard } from "./night-html.js";
import { GATE_TONES, NOTES, omission, periodOf, span, VERDICTS } from "./shared.js";
import { STYLES } from "./styles.js";

const LINE_CLASSES: Readonly<Record<string, string>> = { "+": "add", "-": "cut", "@": "at" };
const TODO_TONES: Readonly<Record<string, Tone>> = {
  shipped: "good",
  blocked: "bad",
  "in progress": "warn",
};

/** The report as one page. It has no script, and its policy lets it load nothing. */
export function renderHtml(report: Report): string {
  const { night, verdict, decisions, timeline, cost, todos, gaps, earlier } = report;
  const hash = createHash("sha256").update(STYLES).digest("base64");
  const policy = `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
  const gapItems = gaps.map(
    (gap) => html`<li><span class="when warn">${span(gap)}</span>${prose(gap.text)}</li>`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${night?.headline ?? VERDICTS[verdict.state].word}: ${report.repository}</title>
<style>${{ markup: STYLES }}</style>
</head>
<body>
<header><b>${report.repository}</b><span>${periodOf(report)}</span></header>
<main>
${night ? nightCard(night) : headline(verdict)}
${report.problems.map((problem) => html`<p class="problem bad">${prose(problem)}</p>`)}
${totals(report)}
${section("decisions", "Needs a decision", decisions.map(decision), NOTES.decisions)}
${night && night.words.length > 0 && section("words", "Closing words", closingWords(night), "")}
${earlier.length > 0 && section("earlier", night ? "Other work" : "Earlier work", rows(earlier.map(earlierWork)), "")}
${section("timeline", "Timeline", [...omission(report).map(muted), ...timeline.map(chapter)], NOTES.timeline)}
${section("cost", "Cost", cost.map(chart), NOTES.cost)}
${section("todos", "Todos", rows(todos.map(todo)), NOTES.todos)}
${section("gaps", "Gaps in the guard", rows(gapItems), NOTES.gaps)}
${report.blindSpots.length > 0 && html`<h3 class="muted">What this cannot see</h3>${notes(report.blindSpots)}`}
</main>
<footer>Written by <code>pawl report</code>. ${report.withheld ? NOTES.withheld : prose("It may show held-out tests; `--share` leaves them out.")}</footer>
</body>
</html>
`.markup;
}

function headline({ state, subject, reason, run, receipt: proof }: WorkSummary): Markup {
  const { word, tone } = VERDICTS[state];
  return html`<section id="verdict" class="card ${tone}">
<div class="lead"><h1>${word}</h1><p class="subject">${prose(subject)}</p><p>${prose(reason)}</p>
${runLine(run)}</div>
${proof && receipt(proof)}
</section>`;
}

function receipt({ id, at, tree, level, gates, terms }: ReceiptSummary): Markup {
  const facts = {
    Receipt: id.slice(0, 8),
    Tree: tree.slice(0, 12),
    Level: level,
    Written: localMinute(at),
  };
  return html`<div class="receipt">
<ul class="gates">${gates.map(gate)}</ul>
<dl>${Object.entries(facts).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${notes(terms)}
</div>`;
}

function gate({ name, state, tests, problems, output }: GateSummary): Markup {
  return html`<li>${tag(state, GATE_TONES[state])}<div><b>${name}</b> <span class="muted">${tests}</span>
${problems.map((problem) => html`<p>${prose(problem)}</p>`)}
${output.length > 0 && html`<details><summary>Output</summary><pre>${output.map((line) => html`<span>${line}</span>`)}</pre></details>`}</div></li>`;
}

function totals({ totals: { ticks, calls, denied, repaired }, decisions, gaps }: Report): Markup {
  const tile = (part: string, value: number, label: string, tone: Tone): Markup =>
    html`<a href="#${part}" class="${value > 0 ? tone : "plain"}"><b>${value.toLocaleString("en")}</b>${label}</a>`;
  return html`<nav>${[
    tile("decisions", decisions.length, "to decide", "warn"),
    tile("timeline", ticks, ticks === 1 ? "tick" : "ticks", "plain"),
    tile("timeline", calls, "calls judged", "plain"),
    tile("timeline", denied, "denied", "bad"),
    tile("timeline", repaired, "undone", "warn"),
    tile("gaps", gaps.length, gaps.length === 1 ? "gap" : "gaps", "warn"),
  ]}</nav>`;
}

function decision({ title, code, detail, diffs = [], choices }: Decision): Markup {
  return html`<article class="card"><h3>${prose(title)}</h3>
${code && html`<code class="attempt">${code}</code>`}${detail && muted(detail)}${diffs.map((file) => diff(file, true))}${choices.map(choice)}</article>`;
}

function choice({ label, command }: Choice): Markup {
  return html`<p class="choice"><span>${label}</span><kbd>${command}</kbd></p>`;
}

function runLine(run: WorkSummary["run"]): Markup | undefined {
  return run && html`<p class="muted">Run <code>${run.id}</code> on <code>${run.branch}</code></p>`;
}

function earlierWork({ state, subject, reason, run }: WorkSummary): Markup {
  const { word, tone } = VERDICTS[state];
  return html`<li class="tagged">${tag(word, tone)}<div>${prose(subject)}${muted(reason)}${runLine(run)}</div></li>`;
}

function chapter({ title, at, summary, moments }: Chapter): Markup {
  return html`<article class="chapter">
<h3>${prose(title)} <span class="muted">${[localMinute(at), summary].filter(Boolean).join(", ")}</span></h3>
<ol>${moments.map(moment)}</ol></article>`;
}

function moment(each: Moment): Markup {
  const { at, label, tone, code, text, times, diffs = [] } = each;
  return html`<li class="${tone}"><time datetime="${at}">${clockTime(at)}</time>${tag(label, tone)}<div>
${code && html`<code class="attempt">${code}</code>`}<p>${prose(text)}${times && html` <b>${times} times</b>`}</p>
${diffs.map((file, index) => diff(file, label !== "commit" && index < 2))}${each.choice && choice(each.choice)}</div></li>`;
}

function diff({ path, lines, note }: FileDiff, isOpen: boolean): Markup {
  if (lines.length === 0) return html`<p class="muted"><code>${path}</code> ${note}</p>`;
  const namesFile = (at: number): boolean =>
    ["--- ", "+++ ", "@@ "].every((start, next) => lines[at + next]?.startsWith(start));
  const signs = lines.map((line, at) =>
    namesFile(at) || namesFile(at - 1) ? "@" : line.charAt(0),
  );
  const count = (sign: string): number => signs.filter((each) => each === sign).length;
  const body = lines.map(
    (line, at) => html`<span class="${LINE_CLASSES[signs[at] ?? ""]}">${line}</span>`,
  );
  return html`<details ${isOpen && lines.length <= 30 && "open"}>
<summary>${path} <b class="good">+${count("+")}</b> <b class="bad">−${count("-")}</b></summary>
<pre>${body}${note && html`<span class="at">${note}</span>`}</pre></details>`;
}

function todo({ id, title, status, owner, clock }: TodoItem): Markup {
  return html`<li class="tagged">${tag(status, TODO_TONES[status] ?? "plain")}
<div>${title}<p class="muted"><code>${id}</code> ${owner}, ${clock}</p></div></li>`;
}

function section(id: string, title: string, parts: readonly Markup[], empty: string): Markup {
  return html`<section id="${id}"><h2>${title}</h2>${parts.length > 0 ? parts : muted(empty)}</section>`;
}

function rows(items: readonly Markup[]): Markup[] {
  return items.length === 0 ? [] : [html`<ul class="card rows">${items}</ul>`];
}

function notes(sentences: readonly string[]): Markup {
  return html`<ul class="notes muted">${sentences.map((text) => html`<li>${prose(text)}</li>`)}</ul>`;
}

function tag(word: string, tone: Tone): Markup {
  return html`<span class="tag ${tone}">${word}</span>`;
}

function muted(sentence: string): Markup {
  return html`<p class="muted">${prose(sentence)}</p>`;
}
