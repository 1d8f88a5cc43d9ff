import { oracleOf, type Project, trustEnvironment } from "@pawl/guard";
import {
  configuredGates,
  type GateName,
  heldOutGates,
  type KnownTests,
  listSealed,
  type Oracle,
  recordKnownTests,
  sealedFolder,
  tryHeldOutGate,
} from "@pawl/oracle";
import { counted, quote } from "@pawl/text";

// A slow suite should not hold up a freeze. What is left is recorded later, from the same source.
const PATIENCE_MS = 20_000;

/** Who hears of the gates as their tests are recorded. */
export interface RecordingOptions {
  readonly onRecord?: ((gate: GateName) => void) | undefined;
}

/** Records the tests that each gate has now, and tells the person what the gates rest on. */
export async function recordGates(
  project: Project,
  { except, onRecord }: RecordingOptions & { readonly except?: GateName },
): Promise<string[]> {
  const sealed = listSealed(project).length;
  const lines =
    sealed === 0
      ? []
      : [
          `Sealed: ${counted(sealed, "held-out file")}, in ${sealedFolder(project)}. \`pawl freeze --unseal\` brings them back.`,
        ];
  const defining = [...project.frozenFiles().keys()].filter((path) =>
    project.paths.gateFiles.has(path),
  );
  if (defining.length > 0)
    lines.push(`Frozen as part of the gates: ${defining.map(quote).join(", ")}.`);

  const gates = configuredGates(project.config);
  if (gates.length === 0) return lines;

  trustEnvironment(project);
  const oracle = oracleOf(project);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (const gate of gates.filter((each) => each !== except)) {
    onRecord?.(gate);
    lines.push(
      `The ${gate} gate ${describeKnown(await recordKnownTests(oracle, gate, { signal }))}.`,
    );
  }
  if (heldOutGates(oracle).some((gate) => !gates.includes(gate))) {
    onRecord?.("acceptance");
    lines.push(await describeFoundGate(oracle, signal));
  }
  return lines;
}

/** Says how the held-out tests are run where no gate is set for them. It names none of them. */
async function describeFoundGate(oracle: Oracle, signal: AbortSignal): Promise<string> {
  const result = await tryHeldOutGate(oracle, signal);
  if (result === undefined)
    return "The held-out tests run once the iteration gate passes. There was no time to try them, or `setup` failed.";
  if (result.problems[0]?.kind === "not-run")
    return "Pawl found no command that runs all the held-out tests, so no work is done until you set `acceptance` under [gate].";
  const failing = new Set(result.problems.flatMap(({ names }) => names)).size;
  const red = `${failing === 0 ? "It fails" : `${failing} failing`} now, which is taken for the task`;
  return `The acceptance gate runs the held-out tests with ${quote(result.command)}. ${result.passed ? "They pass now" : red}.`;
}

function describeKnown(known: KnownTests | undefined): string {
  if (known === undefined)
    return "did not finish in time, or its setup failed; its tests will be recorded on first need";
  const { formats, tests, failing, unloaded } = known;
  if (formats.length === 0)
    return "gave no per-test results; until it does, its exit code alone decides";
  const files = unloaded === 0 ? "" : `, and ${counted(unloaded, "file")} that cannot load yet`;
  return `has ${counted(tests, "test")} (${failing} failing)${files}`;
}
