import { messageOf } from "@pawl/core";
import { listSome, quote } from "@pawl/text";
import type { Outcome } from "../events.js";
import type { Extension } from "../extension.js";
import { catchUp, readDrift } from "../freezing/drift.js";
import type { Project } from "../project/project.js";
import { ANY_SESSION, readTurns, recordTurn } from "../sessions/turns.js";
import { settleCalls } from "../sessions/watch.js";

/** Adopts what was pulled from upstream, tells the agent the rules and the user of any drift. */
export async function startSession(
  opened: Project,
  session: string,
  continues: boolean,
): Promise<Outcome> {
  // A session that is resumed has lost whatever it had open; one that was compacted has not.
  if (!continues) await settleCalls(opened, session, () => "dropped");
  const { project, drift } = continues
    ? { project: opened, drift: await readDrift(opened) }
    : await catchUp(opened);
  project.journal.append({ type: "session-start", session, continues });

  const texts = [briefing(project)];
  for (const extension of await extensionsOf(project)) {
    texts.push((await extension.sessionStart?.({ project, session }).catch(warning)) ?? "");
  }
  const message = texts.filter((text) => text !== "").join("\n\n");
  const files = [...drift.policy, ...drift.files.map(({ path }) => path)];
  const shown = files.map((path) =>
    project.paths.holdout.has(path) ? "a held-out file" : quote(path),
  );
  if (files.length === 0) return { kind: "pass", message };
  const notice =
    `Pawl: ${listSome([...new Set(shown)]).join(", ")} changed since the freeze. ` +
    "The frozen version still counts until you run `pawl freeze`.";
  return { kind: "pass", message, notice };
}

/** A new prompt: calls that were cut off are over, and the agent starts with a clean record. */
export async function startTurn(project: Project, session: string): Promise<Outcome> {
  const outcome = await settleCalls(project, session, (call) =>
    call.task === undefined && call.agent === undefined ? "dropped" : "untouched",
  );
  for (const turn of readTurns(project)) {
    const isStale = turn.refusals > 0 || turn.gaveUp !== undefined;
    if (isStale && [session, ANY_SESSION].includes(turn.session)) {
      recordTurn(project, turn.session, { unfinished: turn.unfinished });
    }
  }
  for (const extension of await extensionsOf(project)) {
    await extension.turnStart?.({ project, session });
  }
  return outcome;
}

/** The extensions that the host has plugged in. */
export async function extensionsOf({ host }: Project): Promise<readonly Extension[]> {
  return (await host.extensions?.()) ?? [];
}

function briefing({ config: { safety, gate }, freeze }: Project): string {
  const [editable, appendOnly] =
    gate.iteration === undefined && !freeze.supervised
      ? [[], [...safety.append_only_paths, ...safety.test_paths]]
      : [safety.test_paths, safety.append_only_paths];
  const rule = (patterns: readonly string[], text: string): string[] =>
    patterns.length === 0 ? [] : [`- ${text}: ${patterns.map(quote).join(", ")}`];
  return [
    "Pawl guards this repository.",
    ...rule(safety.protected_paths, "Read and run, but do not change"),
    ...rule(editable, "Add and edit tests freely. Their frozen versions must pass too"),
    ...rule(appendOnly, "Add new files, but do not change those that exist"),
    ...rule(safety.forbid_branches, "Do not commit, merge or push to"),
    'If the task cannot be done within the rules, run `pawl give-up --reason "…"` and stop.',
  ].join("\n");
}

function warning(error: unknown): string {
  return `Pawl could not prepare part of this session: ${messageOf(error)}`;
}
