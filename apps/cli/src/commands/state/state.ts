import { findPlace, type Presence, requirePlace } from "@pawl/guard";
import {
  adoptState,
  describeHolds,
  removeState,
  type StateSummary,
  summarizeStates,
} from "@pawl/runtime";
import { describeSize } from "@pawl/state";
import { plain, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

const WORDS: Readonly<Record<Presence, string>> = {
  present: "there",
  gone: "gone",
  unknown: "not found",
};

/** `pawl state`. A worktree has a line of its own only if it has left something behind. */
export async function list(cli: Cli, options: JsonOption): Promise<void> {
  // Opening this repository records where it now is.
  findPlace(cli.cwd, cli.host);
  const all = await summarizeStates(cli.host.env);
  const isLeftBehind = (state: StateSummary): boolean =>
    state.presence !== "present" &&
    describeHolds(state) !== "" &&
    all.some(({ dir, presence }) => dir === state.repoDir && presence === "present");
  const shown = all.filter(
    (state) => state.kind === "repository" || state.repoDir === undefined || isLeftBehind(state),
  );
  const rows = shown.map((state) => [
    state.name,
    plain(state.path ?? "unknown"),
    `${state.kind} ${WORDS[state.presence]}`,
    describeSize(state.bytes),
    describeHolds(state),
  ]);
  const advice = shown.some(({ presence }) => presence !== "present")
    ? [
        "",
        "A repository that has moved finds its state by itself, the next time Pawl runs in it.",
        "`pawl state adopt NAME` brings an orphan into this repository. `pawl state remove NAME` deletes it.",
      ]
    : [];
  const lines = table([["Name", "Last seen at", "Now", "Size", "Holds"], ...rows]);
  report(options, all, rows.length === 0 ? ["Pawl keeps no state yet."] : [...lines, ...advice]);
}

/** `pawl state adopt`. */
export async function adopt(cli: Cli, name: string, options: JsonOption): Promise<void> {
  const adoption = await adoptState(requirePlace(cli.cwd, cli.host), name);
  const { before, left } = adoption;
  report(options, adoption, [
    `Adopted ${name}, which held ${describeHolds(before) || "nothing that cannot be made again"}.`,
    ...(describeHolds(left)
      ? [
          `Left in ${left.dir}, as this repository has its own of the same name: ${describeHolds(left)}.`,
        ]
      : []),
    `Its history stays until you run \`pawl state remove ${name}\`.`,
  ]);
}

/** `pawl state remove`. */
export async function remove(
  cli: Cli,
  name: string,
  options: JsonOption & { readonly force?: boolean },
): Promise<void> {
  const removed = await removeState(cli.host.env, name, options);
  report(options, removed, [`Removed ${name}, ${describeSize(removed.bytes)}.`]);
}
