import { pathSet } from "@pawl/core";
import { filterTree, type Tree, treeFileOf } from "@pawl/git";
import { readCache, writeCache } from "@pawl/state";
import * as z from "zod";
import { hashText } from "../../files/store.js";
import { baselineOf } from "../baseline.js";
import { type GateResult, withProblem } from "../gate-result.js";
import { isExcused, judgeRun } from "../judge.js";
import { recallGate } from "../observations.js";
import { type Candidate, candidateOf, type Oracle } from "../oracle.js";
import { NOTHING_TO_CHECK, type TestCheck } from "../ratchet/check-tests.js";
import { withTests } from "../ratchet/own-tests.js";
import { testId } from "../reports/test-report.js";
import { planRoom } from "../room/plan.js";
import type { GateOptions } from "../run-gate.js";
import { configuredGates, excusedTests, type GateName } from "../settings.js";
import { type Attempt, directCommand } from "./direct-command.js";
import { type HeldOutRun, judgeHeldOut } from "./judge-held-out.js";
import { frozenHeldOut, heldOutGates } from "./owed.js";
import {
  declaresTests,
  findTestFiles,
  mayBeTest,
  resultsOf,
  type TestFiles,
  withoutProse,
} from "./test-files.js";

/** The work, what the iteration gate made of it, and who hears of the rest. */
interface Trial {
  readonly candidate: Candidate;
  readonly check: TestCheck;
  readonly options: GateOptions & {
    readonly onGate?: ((gate: GateName) => void) | undefined;
    readonly onResult?: ((result: GateResult) => void) | undefined;
  };
}

/** The runs of the held-out gates. */
export interface HeldOutRuns {
  readonly frozen: readonly HeldOutRun[];
  /** Of the held-out tests that came after the freeze. They can refuse work, and prove none. */
  readonly unfrozen: readonly HeldOutRun[];
}

/**
 * Runs the held-out gates that are set, and then any held-out test that they left out. With none
 * set, that is every one.
 */
export async function runHeldOutGates(oracle: Oracle, trial: Trial): Promise<HeldOutRuns> {
  const { candidate, check, options } = trial;
  const gates = configuredGates(oracle.settings).filter((gate) => gate !== "iteration");
  const frozen: HeldOutRun[] = [];
  for (const gate of gates) {
    options.onGate?.(gate);
    const run = await judgeHeldOut(oracle, candidate, gate, check, options);
    options.onResult?.(run.result);
    frozen.push(run);
    if (run.result.dependencies === undefined) break;
  }
  const isGreen = (): boolean => frozen.every(({ result }) => result.passed);
  if (!isGreen() || heldOutGates(oracle).length === 0) return { frozen, unfrozen: [] };

  const files = withoutProse(frozenHeldOut(oracle));
  let left = owedTests(oracle, files);
  for (const run of frozen) left = await findUnrun(run, left, trial);
  const outside = gates.length > 0 ? [] : [...oracle.basis().outside.keys()].filter(mayBeTest);
  if (left.size > 0 || (gates.length === 0 && files.size + outside.length > 0)) {
    const run = await runLeftOut(oracle, left, [], trial);
    frozen.push(outside.length > 0 && run.result.passed ? notRun(run, outside) : run);
  }
  const later = withoutProse(oracle.unfrozenHeldOut());
  if (!isGreen() || later.size === 0) return { frozen, unfrozen: [] };
  const commands = gates.map((gate) => oracle.settings.gate[gate] ?? "");
  const tests = owedTests(oracle, new Map([...files, ...later]));
  const added = new Map([...tests].filter(([path]) => later.has(path)));
  return { frozen, unfrozen: [await runLeftOut(withFiles(oracle, later), added, commands, trial)] };
}

/** Runs the held-out tests on the frozen source, as if no gate were set for them. It is nothing if that did not finish. */
export async function tryHeldOutGate(
  oracle: Oracle,
  signal?: AbortSignal,
): Promise<GateResult | undefined> {
  try {
    const visible = await baselineOf(oracle, "iteration", undefined, signal);
    const check = { ...NOTHING_TO_CHECK, ran: new Set(visible.report.tests.map(testId)) };
    // A visible test that is red is not what is being asked about.
    const red = judgeRun(visible, undefined, []).flatMap(({ names }) => names);
    const gate = {
      ...oracle.settings.gate,
      known_failing: [...excusedTests(oracle.settings), ...red],
    };
    const candidate = candidateOf(oracle.basis().source);
    const excusing = { ...oracle, settings: { ...oracle.settings, gate } };
    const { frozen } = await runHeldOutGates(excusing, { candidate, check, options: { signal } });
    const result = frozen.at(-1)?.result;
    return signal?.aborted || result?.dependencies === undefined ? undefined : result;
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  }
}

function owedTests({ settings }: Oracle, files: Tree): TestFiles {
  const excused = excusedTests(settings);
  return new Map([...findTestFiles(files)].filter(([path]) => !isExcused(excused, path)));
}

/**
 * Tries the project's own commands with the held-out files in the room, and then hands those files
 * to their runner. The first try that passes them all, or in which one of them fails, decides.
 */
async function runLeftOut(
  oracle: Oracle,
  tests: TestFiles,
  commands: readonly string[],
  trial: Trial,
): Promise<HeldOutRun> {
  const { candidate, check, options } = trial;
  const { iteration, acceptance, regression } = oracle.settings.gate;
  const own = [...new Set([...commands, iteration ?? acceptance ?? regression ?? ""])];
  const room = planRoom(oracle, candidate.files).files;
  const direct = directCommand(room, iteration ?? "", tests);
  const attempts: Attempt[] = own.map((command) => ({ command, shown: command }));
  const memory = `${oracle.dir}/gates/held-out/${hashText(JSON.stringify([own, direct])).slice(0, 16)}.json`;
  if (direct) attempts.splice(readCache(memory, z.object({})) ? 0 : own.length, 0, direct);

  options.onGate?.("acceptance");
  const areDeclared = [...tests].some(([path, text]) => declaresTests(path, text));
  const tried: HeldOutRun[] = [];
  for (const attempt of attempts) {
    const run = await judgeHeldOut(
      withAttempt(oracle, attempt),
      candidate,
      "acceptance",
      check,
      options,
    );
    const { passed, dependencies } = run.result;
    const unrun = passed ? [...(await findUnrun(run, tests, trial)).keys()] : [];
    const named = { ...run, result: { ...run.result, command: attempt.shown } };
    tried.push(unrun.length > 0 ? notRun(named, unrun) : named);
    // Any other failure may be the command's own, as when it lints the files or two share a name.
    const kinds = run.result.problems.map(({ kind }) => kind);
    const hasFailed = !areDeclared || (kinds.includes("failed") && !kinds.includes("unloaded"));
    if (!(passed ? unrun.length === 0 : hasFailed || dependencies === undefined)) continue;
    if (attempt === direct && areDeclared) writeCache(memory, {});
    tried.splice(0, tried.length - 1);
    break;
  }
  // A run that broke on the files says more than one that passed them by.
  const run = tried.findLast(({ result }) => result.problems[0]?.kind !== "not-run") ?? tried[0];
  options.onResult?.((run as HeldOutRun).result);
  return run as HeldOutRun;
}

/** The test files of which a passing run shows nothing. */
async function findUnrun(
  { oracle, seen, result }: HeldOutRun,
  tests: TestFiles,
  { candidate, check, options }: Trial,
): Promise<TestFiles> {
  const { report } = seen;
  const { files } = planRoom(oracle, candidate.files);
  const unseen = [...tests].filter(
    (test) =>
      ![...report.completed, ...(result.excused ?? [])].includes(test[0]) &&
      resultsOf(test, report, check.ran, files).length === 0,
  );
  // A runner that reports by file would have named any other file of that kind.
  const kinds = new Set(
    report.tests.filter(({ file }) => files.has(file)).map(({ file }) => kindOf(file)),
  );
  // These runners list every test that they have compiled.
  const isExact = report.formats.some((format) => !/^(tap|junit|xml)$/i.test(format));
  const unsure = unseen
    .map(([path]) => path)
    .filter((path) => !kinds.has(kindOf(path)) && !(isExact && /\.(go|rs|java|kt)$/.test(path)));
  const isRun =
    unsure.length > 0 &&
    (namesHeldOut(oracle, result.command) ||
      (await failsWithout({ oracle, seen, result }, files, unsure, options.signal)));
  return new Map(unseen.filter(([path]) => !(isRun && unsure.includes(path))));
}

function kindOf(path: string): string {
  return path.replace(/\.[cm]?[jt]sx?$/, ".js").replace(/^.*?(\.\w+)?$/, "$1");
}

/** A person's gate that starts one of the files, such as a script, is taken at its word. */
function namesHeldOut(oracle: Oracle, command: string): boolean {
  if (command === oracle.settings.gate.iteration) return false;
  const { has } = pathSet(oracle.settings.safety?.holdout_paths ?? []);
  const started = (command.match(/[\w./-]+/g) ?? []).map((word) => word.replace(/^\.\//, ""));
  return started.some((word) => has(word) && oracle.basis().frozen.has(word));
}

/** Where no report tells, a gate runs files if it fails once they are spoilt. */
async function failsWithout(
  { oracle, seen, result: { gate } }: HeldOutRun,
  files: Tree,
  paths: readonly string[],
  signal: AbortSignal | undefined,
): Promise<boolean> {
  const spoilt = new Map(files);
  // A shell or Ruby fails by this line, and no other language can read it.
  for (const [path, { mode }] of filterTree(files, (each) => paths.includes(each)))
    spoilt.set(path, treeFileOf("exit 1\n", mode));
  const { run, report } = await recallGate(
    oracle,
    { gate, files: spoilt, signal, isRerun: true },
    seen,
  );
  return (
    !run.ok ||
    report.tests.length < seen.report.tests.length ||
    report.tests.some(({ status }) => status === "failed")
  );
}

function notRun(run: HeldOutRun, names: readonly string[]): HeldOutRun {
  const message =
    "held out, and no gate runs them; set `acceptance` under [gate] to a command that does";
  return { ...run, result: withProblem(run.result, { kind: "not-run", message, names }) };
}

function withAttempt(oracle: Oracle, { command, files = {} }: Attempt): Oracle {
  const made = new Map(Object.entries(files).map(([path, text]) => [path, treeFileOf(text)]));
  const { settings } = oracle;
  const gate = { ...settings.gate, acceptance: command };
  return { ...withFiles(oracle, made), settings: { ...settings, gate } };
}

function withFiles(oracle: Oracle, files: Tree): Oracle {
  return withTests(
    oracle,
    [...files].map(([path, own]) => ({ path, own, frozen: undefined })),
  );
}
