import { includesSubject, PawlError, type Subject } from "@pawl/core";
import { isSameTreeFile, type Tree, textOf } from "@pawl/git";
import {
  type Amendment,
  type ApprovedCode,
  candidateOf,
  diffOf,
  type FileState,
  GAMING_RULE,
  placeOfSuspect,
  readFreeze,
  type SuspectCode,
  storedTree,
  storeFile,
  subjectsOfWaiting,
  type TestChange,
  type Waiting,
} from "@pawl/oracle";
import { listSome, plain, quote, redact } from "@pawl/text";
import { redactRecord } from "../project/env-values.js";
import { pinnedConfig } from "../project/pinned-config.js";
import { findPlace, type Place } from "../project/place.js";
import { type Project, projectOf } from "../project/project.js";
import { currentRoot } from "../project/states.js";
import {
  fileRequest,
  type Request,
  readRequests,
  readWaiting,
  withdrawRequests,
} from "../records/requests.js";
import { addApprovedCode, approvedCodeOf, type ShownFile } from "../records/suspect-code.js";
import { acceptVersions } from "./agent-edits.js";
import { freezeTests, frozenTestsWith, patchTree } from "./frozen-tests.js";
import type { KeptTree } from "./marks.js";
import { readStart, setKnownSource, setStart, treeOf } from "./start.js";

/** What a person is shown of a change to the frozen tests, or of suspect code. An agent wrote all of it. */
export interface ShownProposal extends Pick<Amendment, "broken" | "dropped" | "diff"> {
  readonly suspects?: SuspectCode["suspects"] | undefined;
  /** What the agent said as it stood by the change. */
  readonly words?: string | undefined;
}

/** What a request asks for. It is in the store, so it cannot change. */
interface Proposal extends ShownProposal {
  /** The worktree whose freeze takes the change. A run keeps its own. */
  readonly root?: string | undefined;
  readonly files: readonly ProposedFile[];
  /** The files that hold the suspects. */
  readonly code?: readonly ShownFile[] | undefined;
  /** The start, and the tree that is done once this is approved. */
  readonly finishes?: readonly [KeptTree, KeptTree] | undefined;
}

interface ProposedFile {
  readonly path: string;
  /** Git's name for the frozen version that the diff starts from. */
  readonly frozen?: string | undefined;
  readonly own?: FileState | undefined;
}

/** Who asks a person about the work. */
export interface Asker {
  readonly session: string;
  readonly attended: boolean;
  readonly words?: string | undefined;
}

const AMENDMENT_RULE = "amendment";
const JOIN_RULE = "changed-between-turns";
const MAX_WORDS = 2_000;

/** The work that a request is filed for. */
export interface ProposedWork extends Waiting {
  readonly files: Tree;
  /** How its tests differ from the frozen ones. */
  readonly testChanges: readonly TestChange[];
}

/** Files one request for all that waits. Approving it freezes amended tests only `inWorktree`. */
export function proposeWork(
  place: Place,
  work: ProposedWork,
  asker: Asker,
  inWorktree?: Pick<Proposal, "finishes">,
): Request {
  const { amendment, gaming } = work;
  const { broken = [], dropped = [] } = amendment ?? {};
  const subjects = subjectsOfWaiting(work);
  const earlier = readWaiting(place).find((request) => asksFor(request, subjects));
  const said = asker.words ?? (earlier && readProposal(place, earlier)?.words);
  const code = gaming?.files.flatMap(({ path }) => {
    const own = work.files.get(path);
    return own === undefined ? [] : [{ path, state: storeFile(place, own) }];
  });
  const proposal: Proposal = {
    ...{ broken, dropped, diff: (gaming?.diff ?? "") + (amendment?.diff ?? "") },
    words: said && plain(redact(said), { maxLength: MAX_WORDS }),
    ...(inWorktree && { root: place.root, finishes: inWorktree.finishes }),
    files: proposedFiles(place, amendment ? work.testChanges : []),
    ...{ code, suspects: gaming?.suspects },
  };
  const some = (names: readonly string[]): string =>
    listSome([...new Set(names)].map(quote), 3).join(", ");
  const clauses = [
    gaming &&
      `has code that looks written to get past the checks: ${some(gaming.suspects.map(placeOfSuspect))}`,
    amendment && `changes what the frozen tests expect: ${some([...broken, ...dropped])}`,
  ];
  const because = `the work ${clauses.filter((clause) => clause !== undefined).join(", and ")}`;
  const paths = [...(code ?? []).map(({ path }) => path), ...(amendment?.files ?? [])];
  const rule = gaming ? GAMING_RULE : AMENDMENT_RULE;
  return file(place, { rule, because, subjects }, paths, proposal, asker);
}

/** Asks whether changes that a background task could have made are the person's. */
export function proposeJoin(
  place: Place,
  changes: readonly TestChange[],
  session: string,
): Request {
  const diff = diffOf(changes);
  const reason = {
    rule: JOIN_RULE,
    because: "tests changed between turns, while the agent had a background task running",
    subjects: [{ kind: "freeze-tests", digest: place.store.addText(diff).slice(0, 32) }],
  } as const;
  const proposal = {
    root: place.root,
    broken: [],
    dropped: [],
    diff,
    files: proposedFiles(place, changes),
  };
  return file(
    place,
    reason,
    changes.map(({ path }) => path),
    proposal,
    { session, attended: true },
  );
}

/** Whether a request is for an amendment or for suspect code. */
export function isAboutWork({ rule }: Pick<Request, "rule">): boolean {
  return rule === AMENDMENT_RULE || rule === GAMING_RULE;
}

/** Whether a request is for these subjects, and no others. */
export function asksFor({ subjects }: Request, wanted: readonly Subject[]): boolean {
  return (
    subjects.length === wanted.length && wanted.every((each) => includesSubject(subjects, each))
  );
}

/** The files with suspect code that some approved requests showed. */
export function approvedCodeIn(place: Place, requests: readonly Request[]): ApprovedCode[] {
  const shown = requests.flatMap(({ rule, proposal }) =>
    rule === GAMING_RULE && proposal ? (load(place, proposal).code ?? []) : [],
  );
  return approvedCodeOf(place, shown);
}

/** The change to the tests or the suspect code that a request is about, if it is about either. */
export function readProposal(
  place: Pick<Place, "store" | "redactor">,
  { proposal }: Request,
): ShownProposal | undefined {
  if (proposal === undefined) return undefined;
  const { broken, dropped, diff, words, suspects: found } = load(place, proposal);
  const suspects = found?.map((each) => ({
    ...each,
    code: redact(each.code),
    because: redact(each.because),
  }));
  return redactRecord({ broken, dropped, suspects, diff: redact(diff), words }, place.redactor());
}

/** Whether a request asks for a change to this worktree's freeze. */
export function isProposalFor(place: Place, { proposal }: Request): boolean {
  const root = proposal && load(place, proposal).root;
  return root !== undefined && currentRoot(place, root) === place.root;
}

/** Withdraws the waiting requests for changes to this worktree's freeze that `isStale` picks. */
export function withdrawProposals(place: Place, isStale: (request: Request) => boolean): void {
  const stale = readRequests(place).filter((each) => isStale(each) && isProposalFor(place, each));
  withdrawRequests(
    place,
    stale.map(({ id }) => id),
  );
}

/** Withdraws the requests whose tests are all as they are frozen again, and whose suspect lines are gone. */
export function withdrawUndone(
  place: Place,
  now: Tree,
  isAsFrozen: (path: string) => boolean,
): void {
  withdrawProposals(place, (request) => {
    if (!isAboutWork(request) || request.proposal === undefined) return false;
    const { files, suspects = [] } = load(place, request.proposal);
    // A long line is shown cut short, so its text alone would not tell that it is still there.
    const isAsShown = (subject: Subject): boolean =>
      subject.kind === "suspect-code" && now.get(subject.path)?.id === subject.digest;
    return (
      files.every(({ path }) => isAsFrozen(path)) &&
      !request.subjects.some(isAsShown) &&
      !suspects.some(({ path, code }) => textOf(now.get(path))?.includes(code))
    );
  });
}

/** Opens the worktree that a request is about, and gives the step that freezes what was shown. */
export async function prepareProposal(place: Place, hash: string): Promise<() => void> {
  const { root, files, finishes, code = [], suspects = [] } = load(place, hash);
  const states = files.flatMap(({ path, own }) => (own ? [[path, own] as const] : []));
  const proposed = storedTree(place, new Map(states));
  const accept = (): void => {
    acceptVersions(
      place,
      files.map(({ path }) => ({ path, after: proposed.get(path) })),
    );
    addApprovedCode(place, code, suspects);
  };
  if (root === undefined) return accept;
  const now = currentRoot(place, root);
  const site = findPlace(now, place.host);
  const freeze =
    site?.root === now && site.repoDir === place.repoDir ? readFreeze(site) : undefined;
  if (site === undefined || freeze === undefined)
    throw new PawlError(`That request is about ${root}, which Pawl no longer guards.`);
  const config = await pinnedConfig(site, freeze);
  return () => {
    const project = projectOf(site, readFreeze(site) ?? freeze, config);
    const frozen = frozenTestsWith(
      project,
      files.map(({ path }) => path),
    );
    const changes = files.map(({ path }) => ({
      path,
      frozen: frozen.get(path),
      own: proposed.get(path),
    }));
    const moved = files.find(
      ({ path, frozen: shown }) =>
        frozen.get(path)?.id !== shown && !isSameTreeFile(frozen.get(path), proposed.get(path)),
    );
    if (moved !== undefined) {
      throw new PawlError(
        `The frozen ${quote(moved.path)} has changed since that request was made. Run \`pawl verify\` for a new one.`,
      );
    }
    accept();
    const amended = freezeTests(project, changes, "approval");
    if (finishes !== undefined) finish(amended, finishes);
  };
}

function finish(project: Project, [start, done]: readonly [KeptTree, KeptTree]): void {
  const [from, to] = [treeOf(project, start), treeOf(project, done)];
  if (from === undefined || to === undefined) return;
  const moved = patchTree(readStart(project, candidateOf(to)).files, [from, to]);
  setStart(project, candidateOf(moved));
  setKnownSource(project, moved);
}

function file(
  place: Place,
  reason: Pick<Request, "rule" | "because" | "subjects">,
  paths: readonly string[],
  proposal: Proposal,
  { session, attended }: Asker,
): Request {
  const attempt = `a change to ${listSome(paths).join(", ")}`;
  return place.state.locked(() => {
    if (proposal.root !== undefined)
      withdrawProposals(
        place,
        (each) => isAboutWork(reason) && isAboutWork(each) && !asksFor(each, reason.subjects),
      );
    const hash = place.store.addText(JSON.stringify(proposal));
    // A worktree's request is the same one, whichever session or person comes upon it again.
    const same = readWaiting(place).find(
      (each) =>
        asksFor(each, reason.subjects) && proposal.root !== undefined && isProposalFor(place, each),
    );
    return fileRequest(place, {
      ...reason,
      session: same?.session ?? session,
      attempt,
      attended,
      proposal: hash,
    });
  });
}

function proposedFiles(place: Place, changes: readonly TestChange[]): ProposedFile[] {
  return changes.map(({ path, frozen, own }) => ({
    path,
    frozen: frozen?.id,
    own: own && storeFile(place, own),
  }));
}

function load({ store }: Pick<Place, "store">, hash: string): Proposal {
  return JSON.parse(store.readText(hash));
}
