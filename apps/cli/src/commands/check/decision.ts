import type { Finding, Verdict } from "@pawl/core";
import type { Diff, Env } from "@pawl/guard";
import { listSome, plain, redact } from "@pawl/text";
import { type JsonOption, report } from "../../output.js";

/** One rule that a change set off. */
interface Trigger {
  readonly trigger: string;
  readonly reason: string;
  readonly matchedPaths: readonly string[];
}

// loop-gate reports the first of these that applies, and scripts rely on which.
const FIRST_TRIGGERS = ["denylist", "file-count", "not-allowlisted"];
const MAX_REASONS = 10;
const OK: Trigger = { trigger: "ok", reason: "The change is within policy.", matchedPaths: [] };

/** Prints a verdict as `loop-gate check` does, with every trigger, and sets the exit code. */
export function reportDecision(
  verdict: Verdict,
  diffs: readonly Diff[],
  options: JsonOption & { readonly request?: string | undefined },
  env: Env,
): void {
  const findings = verdict.kind === "pass" ? [] : verdict.findings;
  const paths = diffs.flatMap(({ changes }) => changes.map(({ path }) => path));
  const triggers = triggersOf(findings, paths);
  const allowed = triggers.length === 0;
  const lines = (allowed ? [OK] : triggers).map(({ trigger, reason }) => {
    return `${allowed ? "ALLOWED" : "ESCALATE"} [${trigger}] — ${reason}`;
  });
  if (options.request)
    lines.push(`A person can allow it with \`pawl approve ${options.request}\`.`);
  report(options, { allowed, ...(triggers[0] ?? OK), triggers }, lines);
  // The runner reads commands from stderr too, which leaves stdout as scripts expect it.
  if (env.GITHUB_ACTIONS === "true") process.stderr.write(findings.map(annotation).join(""));
  process.exitCode = allowed ? 0 : 2;
}

function triggersOf(findings: readonly Finding[], paths: readonly string[]): Trigger[] {
  const rules = findings.map(({ rule }) => rule);
  const ordered = new Set([...FIRST_TRIGGERS.filter((rule) => rules.includes(rule)), ...rules]);
  return [...ordered].map((trigger) => {
    const own = findings.filter(({ rule }) => rule === trigger);
    const reasons = listSome(
      own.map(({ because }) => because),
      MAX_REASONS,
    ).map(oneLine);
    const hits = new Set(own.flatMap(({ path }) => path ?? []));
    const inGivenOrder = new Set([...paths.filter((path) => hits.has(path)), ...hits]);
    const matchedPaths = trigger === "file-count" ? paths : [...inGivenOrder];
    return { trigger, reason: `${reasons.join("; ")}.`, matchedPaths };
  });
}

// https://docs.github.com/actions/reference/workflow-commands-for-github-actions
function annotation({ rule, because, path }: Finding): string {
  const file = path === undefined ? "" : `file=${path.replace(/[%\r\n:,]/g, encodeURIComponent)},`;
  const message = `${oneLine(because)}. A person must review this.`.replaceAll("%", "%25");
  return `::error ${file}title=pawl ${rule}::${message}\n`;
}

// File and test names are the change's own text, so they may not add lines of their own.
function oneLine(text: string): string {
  return plain(redact(text), { maxLength: 600 });
}
