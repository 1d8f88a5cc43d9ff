import type { Finding } from "@pawl/core";
import type { ChangeDecision, Env } from "@pawl/guard";
import { type JsonOption, report } from "../../output.js";

/** Prints a decision as `loop-gate check` does, with every trigger, and sets the exit code. */
export function reportDecision(
  { findings, ...decision }: ChangeDecision,
  options: JsonOption & { readonly request?: string | undefined },
  env: Env,
): void {
  const { allowed, triggers } = decision;
  const lines = (allowed ? [decision] : triggers).map(({ trigger, reason }) => {
    return `${allowed ? "ALLOWED" : "ESCALATE"} [${trigger}] — ${reason}`;
  });
  if (options.request)
    lines.push(`A person can allow it with \`pawl approve ${options.request}\`.`);
  report(options, decision, lines);
  // The runner reads commands from stderr too, which leaves stdout as scripts expect it.
  if (env.GITHUB_ACTIONS === "true") process.stderr.write(findings.map(annotation).join(""));
  process.exitCode = allowed ? 0 : 2;
}

// https://docs.github.com/actions/reference/workflow-commands-for-github-actions
function annotation({ rule, because, path }: Finding): string {
  const file = path === undefined ? "" : `file=${path.replace(/[%\r\n:,]/g, encodeURIComponent)},`;
  const message = `${because}. A person must review this.`.replaceAll("%", "%25");
  return `::error ${file}title=pawl ${rule}::${message}\n`;
}
