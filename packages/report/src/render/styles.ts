/** The page's one style sheet. A tone class sets `--tone` and `--wash`, and the parts use them. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f7f6f2; --card: #fff; --ink: #1d2025; --muted: #5f646d; --line: #e0ded6; --code: #efede6;
  --good: #17693a; --good-wash: #e4f4e9; --bad: #b0261c; --bad-wash: #fceae7;
  --warn: #845200; --warn-wash: #fcf0d6; --accent: #2b5cb8;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #121418; --card: #1a1d23; --ink: #e7e8ea; --muted: #9ba1ac; --line: #2e323b; --code: #262a32;
    --good: #6fd393; --good-wash: #162c20; --bad: #ff958a; --bad-wash: #381e1d;
    --warn: #f0bf62; --warn-wash: #322915; --accent: #8bb2fa;
  }
}
.good { --tone: var(--good); --wash: var(--good-wash); }
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.plain { --tone: var(--muted); --wash: var(--code); }
.accent { --tone: var(--accent); }

* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; }
body {
  max-width: 54rem; margin: auto; padding: 1.5rem 1.25rem 3rem; overflow-wrap: anywhere;
  background: var(--page); color: var(--ink); -webkit-text-size-adjust: 100%;
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
header { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; margin-bottom: 1rem; }
header span, footer, .muted { color: var(--muted); font-size: .875rem; font-weight: 400; }
footer { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.2rem; letter-spacing: -.01em; }
h3 { font-size: 1rem; font-weight: 600; }
h3.muted { margin: 1.25rem 0 .25rem; font-weight: 600; }
ul, ol { list-style: none; }
code, kbd, pre, dd, summary { font-family: var(--mono); font-size: .85em; }
code { padding: .08em .3em; border-radius: 4px; background: var(--code); unicode-bidi: isolate; }
.attempt { display: block; margin-bottom: .25rem; padding: .3rem .55rem; border-radius: 6px; }
.card { margin-top: .75rem; padding: 1rem 1.25rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
figure p { margin-top: .3rem; }
article.card > * + * { margin-top: .45rem; }
.tag {
  align-self: start; justify-self: start; padding: .1rem .55rem; border-radius: 1rem; white-space: nowrap;
  background: var(--wash); color: var(--tone); font-size: .78rem; font-weight: 600;
}
.notes { padding-left: 1.1rem; list-style: disc; }
.problem { margin-top: .75rem; padding: .6rem 1rem; border-radius: 8px; background: var(--wash); color: var(--tone); }

#verdict, #night { padding: 0; overflow: hidden; }
.lead { padding: 1.4rem 1.5rem; background: var(--wash); }
.lead code { background: var(--card); }
.lead p + p { margin-top: .3rem; }
h1 { color: var(--tone); font-size: 2.6rem; line-height: 1.1; letter-spacing: -.025em; }
.subject { margin-top: .5rem; font-size: 1.2rem; font-weight: 600; line-height: 1.35; }
.receipt { display: grid; gap: .9rem; padding: 1.1rem 1.5rem 1.25rem; }
.gates { display: grid; gap: .45rem; }
.gates > li { display: grid; grid-template-columns: 5rem 1fr; }
dl { display: flex; flex-wrap: wrap; gap: .5rem 2.25rem; padding-top: .9rem; border-top: 1px dashed var(--line); }
dt { color: var(--muted); font-size: .75rem; }

#night .lead { padding-block: 1rem; }
#night h1 { font-size: 2rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .6rem .6rem; border-top: 1px solid var(--line); text-align: left; vertical-align: baseline; }
td, thead th { white-space: nowrap; }
tr > :first-child { width: 100%; padding-left: 1.5rem; }
tr > :last-child { padding-right: 1.5rem; }
tr > :nth-child(n + 3) { text-align: right; }
thead th { padding-block: .45rem; color: var(--muted); font-size: .78rem; font-weight: 500; }
tbody th, tfoot { font-weight: 600; }
tbody th, blockquote { overflow: hidden; }
.where, .test { color: var(--muted); font: 400 .76rem/1.6 var(--mono); }
.test::before { content: "✓ "; color: var(--good); }
.none { color: var(--muted); font-weight: 400; }
.remarks { padding: .75rem 1.5rem; border-top: 1px solid var(--line); font-size: .9rem; }
.remarks li { color: var(--tone); }
.remarks li + li { margin-top: .25rem; }
#words bdi { font-weight: 600; }
blockquote { margin-top: .25rem; padding-left: .75rem; border-left: 3px solid var(--line); color: var(--muted); }

nav { display: grid; grid-template-columns: repeat(6, 1fr); gap: .5rem; margin-top: .75rem; }
nav a { padding: .6rem .8rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); color: var(--muted); font-size: .8rem; text-decoration: none; }
nav a:hover, nav a:focus-visible { border-color: var(--tone); }
nav b { display: block; color: var(--tone); font-size: 1.5rem; line-height: 1.2; }
nav .plain b { color: var(--ink); }

.choice { display: grid; grid-template-columns: 8.5rem 1fr; align-items: baseline; margin-top: .45rem; }
.choice span { color: var(--muted); font-size: .875rem; }
kbd {
  justify-self: start; padding: .25rem .6rem; border: 1px solid var(--line); border-radius: 6px;
  color: var(--accent); cursor: copy; -webkit-user-select: all; user-select: all;
}

.chapter + .chapter { margin-top: 1.1rem; }
.chapter h3 span { margin-left: .4rem; }
.chapter ol { margin: .3rem 0 0 .3rem; border-left: 2px solid var(--line); }
.chapter li { position: relative; display: grid; grid-template-columns: 3.1rem 6.6rem 1fr; padding: .35rem 0 .35rem 1rem; }
.chapter li::before {
  content: ""; position: absolute; top: .72rem; left: -6px; width: 10px; height: 10px;
  border-radius: 50%; background: var(--tone); box-shadow: 0 0 0 3px var(--page);
}
time { padding-top: .08rem; color: var(--muted); font-size: .85rem; font-variant-numeric: tabular-nums; }
details { margin-top: .4rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); overflow: hidden; }
summary { padding: .35rem .7rem; cursor: pointer; }
summary b { color: var(--tone); font-weight: 400; }
pre { padding: .3rem 0; border-top: 1px solid var(--line); font-size: .8rem; white-space: pre-wrap; tab-size: 4; }
pre span { display: block; min-height: 1.5em; padding: 0 .7rem 0 1.7rem; text-indent: -1rem; }
.add { background: var(--good-wash); color: var(--good); }
.cut { background: var(--bad-wash); color: var(--bad); }
.at { color: var(--muted); }

figcaption { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
svg { display: block; margin-top: .5rem; }
svg rect { fill: var(--tone); }
svg .before { opacity: .28; }
svg line { stroke: var(--line); }
svg .limit { stroke: var(--muted); stroke-dasharray: 5 4; }
svg text { fill: var(--muted); font-size: 12px; }

.rows { padding-block: .25rem; }
.rows > li { padding: .7rem 0; }
.rows > li + li { border-top: 1px solid var(--line); }
.tagged { display: grid; grid-template-columns: 7rem 1fr; }
.when { display: block; color: var(--tone); font-size: .85rem; font-weight: 600; }

@media (max-width: 40rem) {
  body { padding: 1rem .85rem 2rem; }
  h1 { font-size: 2.1rem; }
  .card, .lead, .receipt { padding-inline: 1rem; }
  table, tbody, tfoot { display: block; }
  thead, td.none { display: none; }
  tr { display: flex; flex-wrap: wrap; align-items: baseline; gap: .35rem .8rem; padding: .7rem 1rem; border-top: 1px solid var(--line); }
  #night :is(th, td) { padding: 0; border: 0; }
  td { font-size: .85rem; }
  td[data-label]::before { content: attr(data-label) " "; color: var(--muted); font-weight: 400; }
  .remarks { padding-inline: 1rem; }
  nav { grid-template-columns: repeat(3, 1fr); }
  .choice, .tagged { grid-template-columns: 1fr; gap: .15rem; }
  .chapter li { grid-template-columns: 3.1rem 1fr; row-gap: .3rem; }
  .chapter li > div { grid-column: 1 / -1; }
  dl { display: grid; grid-template-columns: 1fr 1fr; column-gap: .5rem; }
  .chapter h3 span { display: block; margin: 0; }
}
`;
