import { readPolicyFile } from "@pawl/config";
import { configName, freezeProject, oracleOfProject, type Project } from "@pawl/guard";
import { explainRoom, type KnownTests, recordKnownTests, sandboxFor } from "@pawl/oracle";
import { saveFile } from "@pawl/state";
import { addKey, removeKey } from "../edit-config.js";
import { SETUP } from "../offers.js";

/** What came of running a project's iteration gate on its frozen source. */
export interface FirstGateRun {
  /** Frozen anew if its config was changed. */
  readonly project: Project;
  /** Nothing if `setup` failed. */
  readonly known: KnownTests | undefined;
  /** A `setup` that was taken out again, since only the checkout's own dependencies work here. */
  readonly droppedSetup?: string | undefined;
}

/** How the first run goes. */
export interface FirstGateOptions {
  /** Whether Pawl chose `workspace.setup`, and may take it back. A person's own is never touched. */
  readonly isSetupGuessed: boolean;
  readonly onRun?: (project: Project) => void;
}

/**
 * Runs the iteration gate to its end, as the freeze's baseline. It is started a second time only if
 * a guessed `setup` kept its tests from running, since a default must not turn a green project red.
 */
export async function runFirstGate(
  project: Project,
  options: FirstGateOptions,
): Promise<FirstGateRun> {
  const run = (frozen: Project): Promise<KnownTests | undefined> => {
    options.onRun?.(frozen);
    return recordKnownTests(oracleOfProject(frozen), "iteration");
  };
  const known = await run(project);
  const { setup } = project.config.workspace;
  if (setup === undefined || !options.isSetupGuessed || ranTests(known)) return { project, known };

  const without = await editFrozenConfig(project, (text) => removeKey(text, SETUP));
  const knownWithout = await run(without);
  if (ranTests(knownWithout)) return { project: without, known: knownWithout, droppedSetup: setup };
  // Neither way works here, and `setup` is the one that will once its tool or the network is there.
  const restore = (text: string): string =>
    text === configText(without) ? configText(project) : addKey(text, SETUP, setup);
  return { project: await editFrozenConfig(without, restore), known };
}

/** Says how the clean room differs, if the gate failed there and passes in the checkout. */
export async function explainFirstRun(
  project: Project,
  { result }: KnownTests,
): Promise<string[] | undefined> {
  // The person has asked for the suite to be run, but what it writes need stay only with no sandbox.
  const { sandbox } = await sandboxFor({ settings: { gate: {} } });
  return explainRoom(oracleOfProject(project), result, { asked: !sandbox?.discards });
}

/** Rewrites the config that has just been frozen, and freezes again. */
export function editFrozenConfig(
  project: Project,
  edit: (text: string) => string,
): Promise<Project> {
  const file = `${project.root}/${configName(project.freeze.sources)}`;
  // A gate may run for minutes, and what the person has written meanwhile must not be lost.
  saveFile(file, edit(readPolicyFile(file) ?? configText(project)));
  return freezeProject(project);
}

/** The text of a project's config, as it was frozen. */
export function configText({ freeze: { sources } }: Project): string {
  return sources[configName(sources) ?? ""] ?? "";
}

/** Whether a gate got as far as its tests, whatever they then did. */
function ranTests(known: KnownTests | undefined): boolean {
  if (known === undefined) return false;
  const { ending, tests, formats } = known;
  if (tests > 0 || ending.kind !== "exited" || ending.code === 0) return true;
  // A runner that names no tests may have run them, unless the shell could not start it.
  return formats.length === 0 && ending.code !== 126 && ending.code !== 127;
}
