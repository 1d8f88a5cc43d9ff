import { PawlError, pathSet } from "@pawl/core";
import { queryGit, splitEntries } from "@pawl/git";
import { homeOf } from "@pawl/guard";
import type { GateResult } from "@pawl/oracle";
import { describeProblem, isToolCache } from "@pawl/oracle/internal";
import { hasRun, runCommand, withoutSecrets } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import { cleanText } from "../prompt/clean.js";
import { checkIteration, gateFeedback } from "./check-work.js";
import type { Run } from "./run.js";

/**
 * Runs the iteration gate before any money is spent. A red gate is how a task starts, but one that
 * is flaky, or red only in the clean room, is one that no agent can mend.
 */
export async function tryGateFirst(run: Run): Promise<void> {
  const { iteration } = await checkIteration(run, { once: false });
  if (iteration.passed) return;
  if (run.state.feedback.length === 0) run.state.feedback = [gateFeedback(run, iteration)];
  const { ending, problems } = iteration;
  const cannotRun = !hasRun(ending);
  const objection = problems.some(({ kind }) => kind === "flaky")
    ? "The iteration gate is flaky: it both passed and failed on the same files."
    : (await passesInCheckout(run, iteration))
      ? `The iteration gate passes in your checkout and fails in the clean room.\n${explain(run, iteration)}`
      : undefined;
  if (objection !== undefined && !run.options.force)
    throw new PawlError(`${objection}\nMend that, or start anyway with \`--force\`.`);
  const warning =
    objection ??
    (cannotRun
      ? `The iteration gate could not run in the clean room.\n${explain(run, iteration)}`
      : undefined);
  if (warning !== undefined) run.emit({ type: "notice", text: warning });
}

/** The held-out gates run only at the end, which is a costly time to find them broken or missing. */
export function warnOfHeldOut({ config: { gate, safety }, oracle, emit }: Run): void {
  const { frozen, outside } = oracle.basis();
  const hasFiles = outside.size > 0 || [...frozen.keys()].some(oracle.isHeldOut);
  const named = pathSet(safety.holdout_paths).bases.find((base) => gate.acceptance?.includes(base));
  if (hasFiles && (gate.acceptance ?? gate.regression) === undefined) {
    emit({
      type: "notice",
      text: "No gate runs the held-out files. Set `acceptance` under [gate].",
    });
  } else if (!hasFiles && named !== undefined) {
    emit({
      type: "notice",
      text: `The acceptance gate names ${quote(named)}, which holds no file.`,
    });
  }
}

/** It is tried only where a sandbox can discard what the gate writes to the checkout. */
async function passesInCheckout(
  { place, config, sandbox, state, signal }: Run,
  { command, ending }: GateResult,
): Promise<boolean> {
  const exitedWell = ending.kind === "exited" && ending.code === 0;
  if (!sandbox?.discards || state.tip !== state.base || exitedWell) return false;
  const { env } = place.host;
  const to = { writable: [], discarded: [homeOf(env), place.root], network: true };
  const { ok } = await runCommand({
    ...{ command, cwd: place.root, signal, confine: { sandbox, to } },
    env: { ...withoutSecrets(env, config.workspace.env), TMPDIR: "/tmp" },
    timeoutMs: config.gate.timeout_seconds * 1000,
  });
  return ok;
}

function explain(
  { place, config, sandbox, oracle }: Run,
  { problems, output }: GateResult,
): string {
  const listing = queryGit(
    ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"],
    place.root,
  );
  const ignored = splitEntries(listing).filter(
    (path) =>
      !isToolCache(path) &&
      !oracle.isHeldOut(path) &&
      !/(^|\/)(node_modules|\.?venv)\/$/.test(path),
  );
  return [
    ...problems.flatMap((problem) => describeProblem(problem, 3)),
    ...output
      .trimEnd()
      .split("\n")
      .slice(-8)
      .filter((line) => line !== "")
      .map((line) => `  | ${line.slice(0, 200)}`),
    "The clean room differs from your checkout in that:",
    ...(ignored.length === 0
      ? []
      : [
          `- it lacks ignored files: ${ignored.slice(0, 10).map(quote).join(", ")}. Name them in \`workspace.carry\`, or build them with \`workspace.setup\`.`,
        ]),
    "- it has only the variables that locate tools. Name others in `workspace.env`.",
    "- the iteration gate runs without the held-out tests.",
    ...(sandbox === undefined || config.workspace.network
      ? []
      : ["- it has no network. See `workspace.services` and `workspace.network`."]),
  ]
    .map((line) => cleanText(line, place.host.env))
    .join("\n");
}
