import { readFileSync } from "node:fs";
import type { Entry } from "@pawl/journal";
import { saveFile } from "@pawl/state";
import type { GuardEntry } from "../entries.js";
import type { ConfiguredPlace } from "./budget.js";
import { hasRunLog, RUN_LOG } from "./meter.js";
import { readUsage, runOf } from "./usage.js";

/** What one run came to. */
export interface RunSummary {
  /** An ISO time. It names the run, so logging it again replaces its line. */
  readonly startedAt: string;
  readonly actions: number;
  readonly escalations: number;
  readonly tokens: number;
  readonly outcome: "no-op" | "report-only" | "fix-proposed" | "escalated";
}

const KEPT_MS = 30 * 24 * 3_600_000;
const HEADING = /^\W*#+ +recent runs\b/i;
const OWN_LINE = /^\{"run_id":"([^"]+)".*"source":"pawl"\}\s*$/;

/** Adds a run to `loop-run-log.md`, where there is one. */
export function logRun(site: ConfiguredPlace, run: RunSummary): void {
  if (!hasRunLog(site)) return;
  const name = site.config.budget.loop ?? "pawl";
  const line = JSON.stringify({
    run_id: run.startedAt,
    pattern: name.toLowerCase().replace(/\s+/g, "-"),
    duration_s: Math.round((Date.now() - Date.parse(run.startedAt)) / 1000),
    items_found: null,
    actions_taken: run.actions,
    escalations: run.escalations,
    tokens_estimate: run.tokens,
    outcome: run.outcome,
    source: "pawl",
  });
  const path = `${site.root}/${RUN_LOG}`;
  // As Latin-1, every byte that is not Pawl's own is written back as it was.
  site.state.locked(() => {
    const text = withLine(
      readFileSync(path, "latin1"),
      Buffer.from(line).toString("latin1"),
      run.startedAt,
    );
    saveFile(path, Buffer.from(text, "latin1"));
  });
}

/** Logs an unattended session as it stands, from the journal and its count of tokens. */
export function logSession(site: ConfiguredPlace, session: string): void {
  const usage = hasRunLog(site) ? readUsage(site) : undefined;
  const run = usage && !usage.supervised ? runOf(usage, session) : undefined;
  if (run === undefined || run.ended) return;
  const { startedAt, tokens } = run;
  const entries = site.journal.read({ since: startedAt }).entries;
  const count = (test: (entry: Entry<GuardEntry>) => boolean): number =>
    entries.filter((entry) => entry.session === session && test(entry)).length;
  const actions = count(
    (each) => each.type === "call" && each.outcome === "pass" && each.effect !== "read-only",
  );
  const escalations = count(({ type }) => type === "request" || type === "unfinished");
  const wasThrottled = count((each) => each.type === "call" && each.rule === "report-only") > 0;
  const worked = actions > 0 ? "fix-proposed" : "no-op";
  const outcome = escalations > 0 ? "escalated" : wasThrottled ? "report-only" : worked;
  logRun(site, { startedAt, actions, escalations, tokens, outcome });
}

/** Puts the line last under Recent Runs. Only Pawl's own lines are ever replaced or pruned. */
function withLine(text: string, line: string, runId: string): string {
  const lines = text.split(/(?<=\n)/).filter((each) => {
    const id = OWN_LINE.exec(each)?.[1];
    return id === undefined || (id !== runId && Date.now() - Date.parse(id) < KEPT_MS);
  });
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const heading = lines.findIndex((each) => HEADING.test(each));
  const next = lines.findIndex((each, at) => heading !== -1 && at > heading && /^#+ /.test(each));
  const end =
    lines.slice(0, next === -1 ? undefined : next).findLastIndex((each) => /\S/.test(each)) + 1;
  const above = lines.slice(0, end).join("");
  const opening = [
    above === "" || above.endsWith("\n") ? "" : eol,
    heading === -1 ? `${eol}## Recent Runs${eol}${eol}` : "",
  ];
  return [above, ...opening, line, eol, ...lines.slice(end)].join("");
}
