import { mergeBase } from "@pawl/git";
import {
  amendFreeze,
  captureFile,
  compareFiles,
  type FileChange,
  readFreeze,
  takeSnapshot,
} from "@pawl/oracle";
import { newsFromUpstream, upstreamCommit } from "../facts/upstream.js";
import { headCommit } from "../project/git-records.js";
import { parseSources } from "../project/pinned-config.js";
import { readPolicyChanges } from "../project/policy-changes.js";
import { currentSources, type Project, projectOf } from "../project/project.js";
import { hasExpired, readOpenCalls } from "../records/open-calls.js";
import { readBaseline } from "../repair/baseline.js";
import { termsOf } from "./terms.js";

/** How the worktree differs from its freeze. None of it counts until a person freezes. */
export interface Drift {
  readonly files: readonly FileChange[];
  /** The names of the policy files that differ from the pinned ones. */
  readonly policy: readonly string[];
  /** Why the policy files cannot be frozen as they are. */
  readonly problem?: string | undefined;
}

/** Compares the worktree with its freeze. A new file under an append-only path is no drift, nor an editable test. */
export async function readDrift(project: Project): Promise<Drift> {
  return driftAmong(await readChanges(project), project);
}

/** Adopts what was pulled from upstream, and gives the project as it then is, with its drift. */
export async function catchUp(opened: Project): Promise<{ project: Project; drift: Drift }> {
  const changes = await readChanges(opened);
  const project = await adoptUpstream(opened, changes);
  return {
    project,
    drift: project === opened ? driftAmong(changes, project) : await readDrift(project),
  };
}

async function readChanges(project: Project): Promise<Drift> {
  const { changed, problem } = await readPolicyChanges(project);
  return { files: changesSinceFreeze(project), policy: changed, problem };
}

function driftAmong({ files, policy, problem }: Drift, { paths }: Project): Drift {
  const isWelcome = ({ path, before }: FileChange): boolean =>
    paths.tests.has(path) ||
    (before === undefined && paths.appendOnly.paths.has(path) && !paths.gateFiles.has(path));
  return { files: files.filter((change) => !isWelcome(change)), policy, problem };
}

/**
 * Takes into the freeze what the upstream default branch has changed since, where the worktree
 * now holds the same. So a `git pull` needs no ceremony. It waits for a later session while a
 * call is open, since newly frozen files would look like that call's doing.
 */
async function adoptUpstream(project: Project, changes: Drift): Promise<Project> {
  const open = readOpenCalls(project).filter((call) => call.opaque && !hasExpired(call));
  if (open.some(({ roots }) => roots.includes(project.root))) return project;

  const policy = (changes.problem === undefined ? changes.policy : []).map((path) => ({
    path,
    after: captureFile(`${project.root}/${path}`, project.store),
  }));
  // The tests that follow the person have been taken in as the turn opened.
  const locked = changes.files.filter(({ path }) => !project.paths.follows(path));
  const news = newsFromUpstream(project, [...locked, ...policy]);
  const pulled = pulledCommit(project);
  if (news.length === 0 && pulled === undefined) return project;

  const isPolicy = ({ path }: FileChange): boolean => policy.some((each) => each.path === path);
  const adoptsPolicy = policy.length > 0 && news.filter(isPolicy).length === policy.length;
  const sources = adoptsPolicy ? currentSources(project) : project.freeze.sources;
  const config = adoptsPolicy ? await parseSources(sources) : project.config;
  const found = adoptsPolicy ? termsOf(project, sources, config).patterns : [];
  const terms = {
    sources,
    patterns: [...new Set([...project.freeze.patterns, ...found])],
    ...(pulled !== undefined && { commit: pulled, uncommitted: undefined, followed: undefined }),
  };
  const files = news.filter(({ path }) => project.paths.frozen.includes(path));

  const adopted = project.state.locked(() => {
    const freeze = amendFreeze(
      project,
      { ...(readFreeze(project) ?? project.freeze), ...terms },
      files,
    );
    project.journal.append({ type: "adopt", commit: pulled, paths: news.map(({ path }) => path) });
    return projectOf(project, freeze, config);
  });
  // A new policy may protect files that the old one did not.
  return adoptsPolicy ? adoptNewlyProtected(adopted) : adopted;
}

/**
 * The newest upstream commit that HEAD has gained, provided the frozen commit is part of it.
 * A freeze on a branch of its own keeps its commit, as upstream lacks that branch's tests.
 */
function pulledCommit(project: Project): string | undefined {
  const { commit } = project.freeze;
  const shared = mergeBase(project.root, headCommit(project), upstreamCommit(project));
  return shared !== commit && mergeBase(project.root, commit, shared) === commit
    ? shared
    : undefined;
}

function adoptNewlyProtected(project: Project): Project {
  const added = changesSinceFreeze(project).filter(({ before }) => before === undefined);
  const files = newsFromUpstream(project, added, { unchangedToo: true });
  const freeze = project.state.locked(() => amendFreeze(project, project.freeze, files));
  return projectOf(project, freeze, project.config);
}

function changesSinceFreeze(project: Project): FileChange[] {
  const seen = readBaseline(project)?.snapshot.files;
  const { files } = takeSnapshot(
    project.root,
    project.paths.frozen,
    project.store,
    undefined,
    seen,
  );
  return compareFiles(project.frozenFiles(), files);
}
