import type { Project } from "@pawl/guard";
import { cleanText } from "@pawl/loop";
import type { KnownTests } from "@pawl/oracle";
import { describeEnding, type Ending, hasRun } from "@pawl/sandbox";
import {
  acceptOffer,
  editFrozenConfig,
  explainFirstRun,
  type FirstGateRun,
  type Offer,
  runFirstGate,
} from "@pawl/setup";
import { counted, listSome, plain, quote } from "@pawl/text";
import { askAbout } from "./init-config.js";

/** What `pawl init` found when it ran the iteration gate. `--json` prints it as `gate`. */
export interface GateFinding {
  readonly command: string;
  readonly setup: string | undefined;
  readonly droppedSetup: string | undefined;
  /** Nothing if `setup` failed. */
  readonly run: GateRun | undefined;
  /** How the clean room differs from the checkout, if the gate passes only there. */
  readonly roomDifferences?: readonly string[] | undefined;
}

interface GateRun extends Omit<KnownTests, "output" | "result"> {
  /** The last line of its output, if it failed and no test shows why. */
  readonly said: string | undefined;
}

/** The project after its gate's first run, with what was found and what is left to offer. */
export interface FirstRun {
  readonly project: Project;
  readonly gate: GateFinding | undefined;
  readonly open: readonly Offer[];
}

/** Waits for one run of the iteration gate, and offers to excuse the tests that already fail. */
export async function firstRun(
  frozen: Project,
  { canAsk, isSetupGuessed }: { readonly canAsk: boolean; readonly isSetupGuessed: boolean },
): Promise<FirstRun> {
  const command = frozen.config.gate.iteration;
  if (command === undefined) return { project: frozen, gate: undefined, open: [] };
  const trial = await withProgress((onRun) => runFirstGate(frozen, { isSetupGuessed, onRun }));
  const { project, known } = trial;
  const gate = findingOf(command, trial);
  const roomDifferences = known && (await explainFirstRun(project, known));
  // Tests that pass in the checkout are not for excusing.
  if (roomDifferences) return { project, gate: { ...gate, roomDifferences }, open: [] };
  // Where no test ran at all, the likely cause is a missing package, which nobody should excuse.
  if (!known?.tests || known.failingTests.length === 0) return { project, gate, open: [] };

  const offer: Offer = { kind: "known-failing", tests: known.failingTests };
  if (!canAsk) return { project, gate, open: [offer] };
  process.stdout.write(`${describeGate(gate)}.\n`);
  if (!(await askAbout(offer))) return { project, gate, open: [] };
  const excusing = await editFrozenConfig(project, (text) => acceptOffer(text, offer));
  const excused = findingOf(command, { ...trial, known: { ...known, failingTests: [] } });
  return { project: excusing, gate: excused, open: [] };
}

/** One line on the gate and its run. */
export function describeGate({ command, run }: GateFinding): string {
  if (run === undefined) return `${quote(command)} was not run, since its setup failed`;
  const { ending, tests, failing, unloaded, failingTests, formats, said } = run;
  const took = `${quote(command)} (${(run.durationMs / 1000).toFixed(1)} s)`;
  if (ending.kind === "timed-out")
    return `${quote(command)} ${describeEnding(ending)}; raise \`timeout_seconds\` under [gate]`;
  if (failing + unloaded > 0) {
    const files = unloaded > 0 ? `, and ${counted(unloaded, "file")} cannot load` : "";
    const names = listSome(failingTests.map(quote)).join(", ") || "all are excused";
    return `${took} has ${counted(tests, "test")}, ${failing} already failing${files}: ${names}`;
  }
  if (!isSuccess(ending)) {
    const how = hasRun(ending) ? `already fails: it ${describeEnding(ending)}` : "cannot run here";
    return `${quote(command)} ${how}${said ? ` (${said})` : ""}; \`pawl verify\` shows its output`;
  }
  if (formats.length === 0) return `${took} passes; it names no tests, so its exit code decides`;
  return tests === 0 ? `${took} has no test yet` : `${took} passes, with ${counted(tests, "test")}`;
}

/** One line on where the gate's dependencies come from, if there is a `setup` to speak of. */
export function describeSetup({ setup, droppedSetup, run }: GateFinding): string | undefined {
  if (droppedSetup !== undefined)
    return `left out: ${quote(droppedSetup)} does not work here, so the checkout's own dependencies are used`;
  if (setup === undefined) return undefined;
  return `${quote(setup)}${run === undefined ? " failed here; `pawl verify` shows why" : ""}`;
}

function findingOf(command: string, { project, known, droppedSetup }: FirstGateRun): GateFinding {
  const finding = { command, setup: project.config.workspace.setup, droppedSetup };
  if (known === undefined) return { ...finding, run: undefined };
  const { output, result: _, ...run } = known;
  const isUnexplained = !isSuccess(run.ending) && run.failing + run.unloaded === 0;
  const last = cleanText(output, project.host.env).trim().split("\n").at(-1) ?? "";
  const said = isUnexplained ? plain(last, { maxLength: 160 }) : undefined;
  return { ...finding, run: { ...run, said } };
}

function isSuccess(ending: Ending): boolean {
  return ending.kind === "exited" && ending.code === 0;
}

/** Shows a person at a terminal what is running, and for how long. */
async function withProgress<T>(
  work: (onRun: (project: Project) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const started = Date.now();
  let commands = "";
  const draw = (): void => {
    const line = `${Math.round((Date.now() - started) / 1000)} s  Running ${commands}`;
    // A line that wraps cannot be drawn over.
    process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  };
  const timer = setInterval(draw, 1000);
  try {
    return await work(({ config: { workspace, gate } }) => {
      commands = [workspace.setup, gate.iteration]
        .flatMap((each) => (each ? quote(each) : []))
        .join(", then ");
      draw();
    });
  } finally {
    clearInterval(timer);
    process.stderr.write("\r\x1b[K");
  }
}
