import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { PawlError } from "@pawl/core";
import {
  contentsOf,
  filterTree,
  foldersOf,
  isCutShort,
  isSameTreeFile,
  readWorktree,
  type Tree,
  treeFileAt,
  treeFileOf,
} from "@pawl/git";
import { type CommandResult, claimFolder, removeFolder, standInFor } from "@pawl/sandbox";
import { decodeNames, encodeNames, statIfAny } from "@pawl/state";
import { filesMatching } from "../../files/walk.js";
import { findRewrittenInline } from "../inline/tampering.js";
import type { Oracle } from "../oracle.js";
import { mergeReports, type TestReport } from "../reports/test-report.js";
import { type Dependencies, placeDependencies, provideDependencies } from "./dependencies.js";
import { execute } from "./execute.js";
import { fillRoom, type Room } from "./fill.js";

/** A command to try on some files. */
export interface Trial {
  readonly command: string;
  /** The output of `planRoom`. */
  readonly files: Tree;
  /** Whether the held-out files are in the room. */
  readonly heldOut: boolean;
  readonly signal?: AbortSignal | undefined;
}

/** What was seen of one command in a clean room. */
export interface Observation {
  readonly run: CommandResult;
  readonly report: TestReport;
  /** Frozen code that was rewritten, and runner config that appeared, while it ran. */
  readonly tampered: readonly string[];
  /** Nothing when `setup` failed. `run` is then that of `setup`. */
  readonly dependencies: Pick<Dependencies, "kind" | "digest"> | undefined;
}

const CODE = /\.([cm]?[jt]sx?|py|go|rb|rs|java|kt|php|cs)$/;

/** Runs a command on exactly these files, with dependencies and carried files, in a scratch folder. */
export function observe(oracle: Oracle, trial: Trial): Promise<Observation> {
  return withRoom(oracle, (room) => runTrial(oracle, room, trial));
}

/** Like `observe`, for a command that edits the source. `files` is the source as it left it. */
export function observeChange(
  oracle: Oracle,
  trial: Trial,
): Promise<Observation & { files: Tree }> {
  return withRoom(oracle, async (room) => {
    const seen = await runTrial(oracle, room, trial);
    const left = readWorktree(room.path, room.slot);
    const files = new Map([...left].map(([path, file]) => [path, trial.files.get(path) ?? file]));
    // The room is about to be reused, so what is new is taken into memory.
    const changed = [...left].filter(
      ([path, file]) => !isSameTreeFile(file, trial.files.get(path)),
    );
    for (const [path, { mode }, bytes] of contentsOf(changed)) {
      if (isCutShort(bytes))
        throw new PawlError(`The command wrote ${path}, which is over 16 MiB. Have git ignore it.`);
      files.set(path, treeFileOf(bytes, mode));
    }
    return { ...seen, files };
  });
}

/** Lends a room. It is named after the checkout, since some tools take the project's name from it. */
export async function withRoom<T>(oracle: Oracle, work: (room: Room) => Promise<T>): Promise<T> {
  const slot = claimFolder(`${oracle.dir}/gates/rooms`);
  try {
    const path = `${standInFor(`${slot.path}/room`)}/${basename(oracle.root)}`;
    return await work({ slot: slot.path, path });
  } finally {
    slot.release();
  }
}

/** The checkout's ignored files that `workspace.carry` names. None can stand in for a frozen file. */
export function carriedFiles(oracle: Oracle, source: Tree): Tree {
  const paths = filesMatching(oracle.root, oracle.settings.workspace?.carry ?? [])
    .filter((path) => ![path, ...foldersOf([path])].some((part) => source.has(part)))
    .filter((path) => !oracle.isFrozen(path))
    .filter((path) =>
      statSync(encodeNames(`${oracle.root}/${path}`), { throwIfNoEntry: false })?.isFile(),
    );
  // A link, such as a `.env` that worktrees share, is carried as the file that it leads to.
  return new Map(paths.map((path) => [path, treeFileAt(realPathOf(`${oracle.root}/${path}`))]));
}

function realPathOf(path: string): string {
  return decodeNames(realpathSync.native(encodeNames(path), "buffer"));
}

async function runTrial(oracle: Oracle, room: Room, trial: Trial): Promise<Observation> {
  const { command, heldOut, signal } = trial;
  const source = heldOut ? trial.files : filterTree(trial.files, (path) => !oracle.isHeldOut(path));
  const dependencies = await provideDependencies(oracle, room, trial.files, signal);
  if ("ending" in dependencies) {
    return { run: dependencies, report: mergeReports([]), tampered: [], dependencies: undefined };
  }
  const installed = Object.keys(dependencies.installed);
  const filled = fillRoom(room, new Map([...carriedFiles(oracle, source), ...source]), installed);
  placeDependencies(room.path, dependencies, `${room.slot}/dependencies.json`);

  const role = heldOut ? "held-out" : "seen";
  const { run, report, made } = await execute(oracle, room, {
    role,
    command,
    installed,
    filled,
    signal,
  });
  const frozen = [...oracle.basis().frozen.keys()];
  const tampered = [
    ...frozen.filter((path) => CODE.test(path) && filled.touched(path)),
    ...made.filter((path) => CODE.test(path) && oracle.definesGate(path)),
    ...findRewrittenInline(oracle, source, room.path, [...source.keys()].filter(filled.touched)),
  ];
  // What was made goes first: it may be a link that stands where a held-out folder stood.
  for (const path of heldOut ? [...made, ...frozen.filter(oracle.isHeldOut)] : []) {
    if (statIfAny(`${room.path}/${path}`)) removeFolder(`${room.path}/${path}`);
  }
  const { kind, digest } = dependencies;
  return { run, report, tampered, dependencies: { kind, digest } };
}
