import { oracleOf, type Project } from "@pawl/guard";
import {
  candidateOfFolder,
  configuredGates,
  describeTests,
  explainRoom,
  findExposure,
  type GateResult,
  heldOutGates,
  listSealed,
  longestProofSeconds,
  runStableGate,
  sandboxFor,
  tryHeldOutGate,
} from "@pawl/oracle";
import { cleanText, hasRun } from "@pawl/sandbox";
import { counted, plain, quote } from "@pawl/text";
import type { Check } from "../check.js";

const STOP_HOOK_SECONDS = 86_400;

/** The gates' part of `pawl doctor`. */
export async function gateChecks(
  project: Project,
  { gate }: { readonly gate: boolean },
): Promise<Check[]> {
  if (configuredGates(project.config).length === 0) {
    const detail =
      'None is set, so nothing checks an agent\'s "done". Add `iteration` under [gate].';
    return [{ name: "Gates", state: "warn", detail }, ...heldOutChecks(project)];
  }
  const runs = gate && project.config.gate.iteration !== undefined;
  const result = runs
    ? await runStableGate(oracleOf(project), candidateOfFolder(project))
    : undefined;
  return [
    ...designChecks(project),
    await sandboxCheck(project),
    ...(result === undefined ? [] : resultChecks(project, result)),
    ...(result === undefined ? [] : await likenessChecks(project, result)),
    ...(runs ? await heldOutGateChecks(project) : []),
    ...heldOutChecks(project),
  ];
}

async function heldOutGateChecks(project: Project): Promise<Check[]> {
  const oracle = oracleOf(project);
  const set = configuredGates(project.config);
  // An agent may run the doctor, and this says nothing of whether they pass.
  const isFound = heldOutGates(oracle).some((gate) => !set.includes(gate));
  const result = isFound ? await tryHeldOutGate(oracle) : undefined;
  if (result === undefined) return [];
  const name = "Acceptance gate";
  return result.problems[0]?.kind === "not-run"
    ? [
        {
          name,
          state: "fail",
          detail: "No gate runs all the held-out tests. Set `acceptance` under [gate].",
        },
      ]
    : [{ name, state: "ok", detail: `The held-out tests run with ${quote(result.command)}.` }];
}

function designChecks(project: Project): Check[] {
  const { config } = project;
  const { gate, safety } = config;
  const warnings = [
    longestProofSeconds(config) >= STOP_HOOK_SECONDS &&
      "Together the gates may outlast the Stop hook's 24 hours. Lower `timeout_seconds` under [gate].",
    gate.acceptance !== undefined &&
      gate.acceptance === gate.iteration &&
      "The acceptance gate is the iteration gate's command. It adds something only if that finds the held-out tests.",
    safety.test_paths.length + safety.protected_paths.length + safety.append_only_paths.length ===
      0 &&
      "No path is protected, so an agent can rewrite the tests. Set `test_paths` under [safety].",
  ];
  return warnings.flatMap((detail) => (detail ? [{ name: "Gates", state: "warn", detail }] : []));
}

async function sandboxCheck({ config }: Project): Promise<Check> {
  const { sandbox, reason } = await sandboxFor({ settings: config });
  const name = "Clean room";
  if (sandbox !== undefined)
    return { name, state: "ok", detail: `Gates are confined by ${sandbox.name}.` };
  return { name, state: "warn", detail: `Gates run unconfined, because ${reason}.` };
}

function resultChecks({ host }: Project, result: GateResult): Check[] {
  const name = "Iteration gate";
  const [problem] = result.problems;
  const { ending, formats } = result;
  const cannotRun = !hasRun(ending);
  const lastLine = plain(cleanText(result.output, host.env).trim().split("\n").at(-1) ?? "");
  if (
    problem !== undefined &&
    (cannotRun || problem.kind === "flaky" || problem.kind === "setup")
  ) {
    return [
      { name, state: "fail", detail: `In the clean room, ${problem.message}. ${lastLine}`.trim() },
    ];
  }
  // A red gate is healthy: that is how a task starts.
  const detail = `It ${result.passed ? "passes" : "fails"} in the clean room: ${describeTests(result)}.`;
  const checks: Check[] = [{ name, state: formats.length === 0 ? "warn" : "ok", detail }];
  if (result.dependencies?.kind !== "unverified") return checks;
  const advice =
    "The checkout's own are used, which may differ from a fresh install. Set `setup` under [workspace].";
  return [...checks, { name: "Dependencies", state: "warn", detail: advice }];
}

async function likenessChecks(project: Project, result: GateResult): Promise<Check[]> {
  const lines = await explainRoom(oracleOf(project), result);
  return lines === undefined
    ? []
    : [{ name: "Clean room", state: "fail", detail: lines.join("\n") }];
}

function heldOutChecks(project: Project): Check[] {
  const name = "Held-out tests";
  const { inTree, inHistory } = findExposure(project.root, project.config.safety.holdout_paths);
  const sealed = listSealed(project).length;
  const warnings = [
    inTree.length > 0 &&
      `${counted(inTree.length, "file")} still in the working tree, where \`grep -r\` can read them. Run \`pawl freeze --seal\`.`,
    inHistory.length > 0 &&
      `${counted(inHistory.length, "file")} in git history, where a script can read them. Write new ones and keep those untracked.`,
  ].filter((warning) => warning !== false);
  if (warnings.length > 0) return warnings.map((detail) => ({ name, state: "warn", detail }));
  const detail = `${counted(sealed, "file")} sealed, and none in the tree or its history.`;
  return sealed === 0 ? [] : [{ name, state: "ok", detail }];
}
