import { oracleOf, type Project, trustEnvironment } from "@pawl/guard";
import {
  configuredGates,
  type GateName,
  type KnownTests,
  listSealed,
  recordKnownTests,
  sealedFolder,
} from "@pawl/oracle";
import { counted, quote } from "@pawl/text";
import { idleHeldOut } from "./idle-held-out.js";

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
      : [`Sealed: ${counted(sealed, "held-out file")}, in ${sealedFolder(project)}.`];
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
  return [...lines, ...idleHeldOut(project)];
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
