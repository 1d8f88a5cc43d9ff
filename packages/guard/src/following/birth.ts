// A worktree that a call makes is first seen after the call, which may have gone on to work in it.
// So it is frozen, and measured, as git checked it out.
import {
  findCommit,
  LINK_MODE,
  readCommit,
  readTextIfAny,
  runGit,
  splitEntries,
  type Tree,
  type TreeFile,
  treeFileOf,
} from "@pawl/git";
import {
  type Candidate,
  candidateOf,
  candidateOfFolder,
  type FileChange,
  type FileState,
  isSameFile,
  storeFile,
} from "@pawl/oracle";
import { statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";
import { hasGates, hasTurns, type Project } from "../project/project.js";
import { clientOf } from "../records/client.js";
import { readOpenTurns, writeOpenTurns } from "../records/open-turns.js";
import { readBaseline, writeBaseline } from "../repair/baseline.js";
import { isOnDisk } from "../repair/restore.js";
import { readHistory } from "./history.js";
import { readMarks, updateMarks } from "./marks.js";
import { keepTree, setStart } from "./start.js";

/** A worktree as git checked it out. */
export interface Birth extends Candidate {
  /** The files that have changed since, each as it was. */
  readonly changed: ReadonlyMap<string, FileState | undefined>;
}

/** Reads what a linked worktree held when it was made. */
export function readBirth(place: Place): Birth {
  const { root, repo } = place;
  const now = candidateOfFolder(place);
  const first = /^\w+ (\w+)/.exec(readTextIfAny(`${repo.gitDir}/logs/HEAD`) ?? "")?.[1];
  const head = (first && findCommit(root, first)) || now.head;
  // With no index, git was told to check nothing out.
  if (head === undefined || !statOf(`${repo.gitDir}/index`)) return { ...now, changed: new Map() };

  const committed = readCommit(root, head);
  const differing = runGit(
    ["diff", "--name-only", "--no-renames", "--ignore-submodules", "-z", head, "--"],
    root,
  );
  const added = [...now.files.keys()].filter((path) => !committed.has(path));
  const files = new Map<string, TreeFile>(now.files);
  const changed = new Map<string, FileState | undefined>();
  for (const path of new Set([...splitEntries(differing), ...added])) {
    const file = asCheckedOut(root, path, committed);
    if (file === undefined) files.delete(path);
    else files.set(path, file);
    changed.set(path, file && storeFile(place, file));
  }
  return { ...candidateOf(files), head, changed };
}

/** Opens the turn of the session that made a worktree, so that all since its birth is the agent's. */
export function openTurnAtBirth(
  project: Project,
  birth: Birth,
  home: Project,
  session: string,
): void {
  project.state.locked(() => {
    rewindBaseline(project, birth, home);
    if (!hasTurns(project)) return;
    const { local, remote, branches } = readMarks(home).history ?? readHistory(project);
    const history = { ...readHistory(project), head: birth.head, local, remote, branches };
    const isGated = hasGates(project.config);
    if (isGated) setStart(project, birth);
    updateMarks(project, {
      left: isGated ? keepTree(project, birth) : { tree: birth.tree },
      history,
    });
    writeOpenTurns(project, {
      open: [{ session, client: clientOf(home, session), working: true }],
      attended: readOpenTurns(home)?.attended,
    });
  });
}

/** A file that was copied over from the first worktree, such as its settings, is how a new one is set up. */
function rewindBaseline(project: Project, { changed, head }: Birth, home: Project): void {
  const baseline = readBaseline(project);
  if (baseline === undefined) return;
  const { snapshot } = baseline;
  const changes = [...changed]
    .map(([path, before]): FileChange => ({ path, before, after: snapshot.files.get(path) }))
    .filter(
      ({ path, before, after }) =>
        project.paths.watched().includes(path) && !isSameFile(before, after),
    )
    .filter(({ path, after }) => after === undefined || !isOnDisk(home, path, after));
  const owed = new Map(changes.map(({ path, before }) => [path, before]));
  writeBaseline(project, { ...baseline, head, owed });
}

/** Git's filters, as for line ends, make a file on disk differ from its blob. */
function asCheckedOut(root: string, path: string, committed: Tree): TreeFile | undefined {
  const file = committed.get(path);
  if (file === undefined || file.mode === LINK_MODE) return file;
  return treeFileOf(runGit(["cat-file", "--filters", `--path=${path}`, file.id], root), file.mode);
}
