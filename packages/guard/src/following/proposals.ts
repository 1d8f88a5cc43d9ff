import { type Finding, includesSubject, PawlError, type Subject } from "@pawl/core";
import { isSameTreeFile } from "@pawl/git";
import {
  type Amendment,
  candidateOf,
  diffOf,
  type FileState,
  readFreeze,
  storedTree,
  storeFile,
  type TestChange,
} from "@pawl/oracle";
import { listSome, plain, quote, redact } from "@pawl/text";
import { redactRecord } from "../project/env-values.js";
import { pinnedConfig } from "../project/pinned-config.js";
import { findPlace, type Place } from "../project/place.js";
import { type Project, projectOf } from "../project/project.js";
import {
  fileRequest,
  type Request,
  readRequests,
  readWaiting,
  withdrawRequests,
} from "../records/requests.js";
import { acceptVersions } from "./agent-edits.js";
import { freezeTests, frozenTests, patchTree } from "./frozen-tests.js";
import { type KeptTree, readStart, setKnownSource, setStart, treeOf } from "./start.js";

/** What a person is shown of a change to the frozen tests. An agent wrote all of it. */
export interface ShownProposal extends Pick<Amendment, "broken" | "dropped" | "diff"> {
  /** What the agent said as it stood by the change. */
  readonly words?: string | undefined;
}

/** A change to the frozen tests that a request asks for. It is in the store, so it cannot change. */
interface Proposal extends ShownProposal {
  /** The worktree whose freeze takes the change. A run keeps its own. */
  readonly root?: string | undefined;
  readonly files: readonly ProposedFile[];
  /** The start, and the tree that is done once this is approved. */
  readonly finishes?: readonly [KeptTree, KeptTree] | undefined;
}

interface ProposedFile {
  readonly path: string;
  /** Git's name for the frozen version that the diff starts from. */
  readonly frozen?: string | undefined;
  readonly own?: FileState | undefined;
}

/** Who asks for an amendment. */
export interface Asker {
  readonly session: string;
  readonly attended: boolean;
  readonly words?: string | undefined;
}

export const AMENDMENT_RULE = "amendment";
const JOIN_RULE = "changed-between-turns";
const MAX_WORDS = 2_000;

/** Files one request for all of an amendment. Approving it freezes the `changes` only `inWorktree`. */
export function proposeAmendment(
  place: Place,
  amendment: Amendment,
  changes: readonly TestChange[],
  asker: Asker,
  inWorktree?: Pick<Proposal, "finishes">,
): Request {
  const { broken, dropped, diff } = amendment;
  const tests = listSome([...new Set([...broken, ...dropped])].map(quote), 3).join(", ");
  const subject = subjectOfAmendment(amendment);
  const earlier = readWaiting(place).find(({ subjects }) => includesSubject(subjects, subject));
  const said = asker.words ?? (earlier && readProposal(place, earlier)?.words);
  const proposal: Proposal = {
    ...{ broken, dropped, diff, words: said && plain(redact(said), { maxLength: MAX_WORDS }) },
    ...(inWorktree && { root: place.root, finishes: inWorktree.finishes }),
    files: proposedFiles(place, changes),
  };
  const because = `the work changes what the frozen tests expect: ${tests}`;
  return file(place, { rule: AMENDMENT_RULE, because, subject }, amendment.files, proposal, asker);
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
    subject: { kind: "freeze-tests", digest: place.store.addText(diff).slice(0, 32) },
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

/** What a person's approval of an amendment attaches to. */
export function subjectOfAmendment({ digest }: Pick<Amendment, "digest">): Subject {
  return { kind: "amend-tests", digest };
}

/** The change to the tests that a request asks for, if it asks for one. */
export function readProposal(
  place: Pick<Place, "store" | "redactor">,
  { proposal }: Request,
): ShownProposal | undefined {
  if (proposal === undefined) return undefined;
  const { broken, dropped, diff, words } = load(place, proposal);
  return redactRecord({ broken, dropped, diff: redact(diff), words }, place.redactor());
}

/** Whether a request asks for a change to this worktree's freeze. */
export function isProposalFor(place: Place, { proposal }: Request): boolean {
  return proposal !== undefined && load(place, proposal).root === place.root;
}

/** Withdraws the waiting requests for changes to this worktree's freeze that `isStale` picks. */
export function withdrawProposals(place: Place, isStale: (request: Request) => boolean): void {
  const stale = readRequests(place).filter((each) => isStale(each) && isProposalFor(place, each));
  withdrawRequests(
    place,
    stale.map(({ id }) => id),
  );
}

/** Withdraws the amendments whose files are all as they are frozen again. */
export function withdrawUndone(place: Place, isAsFrozen: (path: string) => boolean): void {
  withdrawProposals(
    place,
    ({ rule, proposal }) =>
      rule === AMENDMENT_RULE &&
      proposal !== undefined &&
      load(place, proposal).files.every(({ path }) => isAsFrozen(path)),
  );
}

/** Opens the worktree that a request is about, and gives the step that freezes what was shown. */
export async function prepareProposal(place: Place, hash: string): Promise<() => void> {
  const { root, files, finishes } = load(place, hash);
  const states = files.flatMap(({ path, own }) => (own ? [[path, own] as const] : []));
  const proposed = storedTree(place, new Map(states));
  const accept = (): void =>
    acceptVersions(
      place,
      files.map(({ path }) => ({ path, after: proposed.get(path) })),
    );
  if (root === undefined) return accept;
  const site = findPlace(root, place.host);
  const freeze = site?.root === root ? readFreeze(site) : undefined;
  if (site === undefined || freeze === undefined)
    throw new PawlError(`That request is about ${root}, which Pawl no longer guards.`);
  const config = await pinnedConfig(site, freeze);
  return () => {
    const project = projectOf(site, readFreeze(site) ?? freeze, config);
    const frozen = frozenTests(project);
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
  reason: Pick<Finding, "rule" | "because" | "subject">,
  paths: readonly string[],
  proposal: Proposal,
  { session, attended }: Asker,
): Request {
  const attempt = `a change to ${listSome(paths).join(", ")}`;
  return place.state.locked(() => {
    if (proposal.root !== undefined)
      withdrawProposals(
        place,
        ({ rule, subjects }) =>
          rule === AMENDMENT_RULE &&
          rule === reason.rule &&
          !includesSubject(subjects, reason.subject),
      );
    const hash = place.store.addText(JSON.stringify(proposal));
    // A worktree's request is the same one, whichever session or person comes upon it again.
    const same = readWaiting(place).find(
      (each) =>
        includesSubject(each.subjects, reason.subject) &&
        proposal.root !== undefined &&
        isProposalFor(place, each),
    );
    return fileRequest(place, {
      ...reason,
      subjects: [reason.subject],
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
