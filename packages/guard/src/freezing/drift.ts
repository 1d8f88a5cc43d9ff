import { mergeBase } from "@pawl/git";
import {
  amendFreeze,
  captureFile,
  compareFiles,
  type FileChange,
  readFreeze,
  takeSnapshot,
} from "@pawl/oracle";
import { changedPolicyFiles } from "../custom/changes.js";
import { pinPolicies, readPolicyCode } from "../custom/pins.js";
import { newsFromUpstream, upstreamCommit } from "../facts/upstream.js";
import { headCommit } from "../project/git-records.js";
import { parseSources } from "../project/pinned-config.js";
import { readPolicyChanges } from "../project/policy-changes.js";
import { currentSources, type Project, projectOf } from "../project/project.js";
import { hasExpired, readOpenCalls } from "../records/open-calls.js";
import { readBaseline } from "../repair/baseline.js";
import { pulledPolicies } from "./pulled-policies.js";
import { termsOf } from "./terms.js";

/** How the worktree differs from its freeze. None of it counts until a person freezes. */
export interface Drift {
  readonly files: readonly FileChange[];
  /** The names of the policy files that differ from the pinned ones. */
  readonly policy: readonly string[];
  /** The source files of `safety.policies` that do. */
  readonly policySources: readonly string[];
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
  const sources = readPolicyCode(project).flatMap((each) => changedPolicyFiles(project, each));
  const policySources = [...new Set(sources)];
  return { files: changesSinceFreeze(project), policy: changed, policySources, problem };
}

function driftAmong({ files, ...rest }: Drift, { paths }: Project): Drift {
  const isWelcome = ({ path, before }: FileChange): boolean =>
    paths.tests.has(path) ||
    (before === undefined && paths.appendOnly.paths.has(path) && !paths.gateFiles.has(path));
  return { files: files.filter((change) => !isWelcome(change)), ...rest };
}

/**
 * Takes into the freeze what the upstream default branch has changed since, where the worktree
 * now holds the same. So a `git pull` needs no ceremony. It waits for a later session while a
 * call is open, since newly frozen files would look like that call's doing.
 */
async function adoptUpstream(project: Project, changes: Drift): Promise<Project> {
  const open = readOpenCalls(project).filter((call) => call.opaque && !hasExpired(call));
  if (open.some(({ roots }) => roots.includes(project.root))) return project;

  const asItIs = (path: string): FileChange => ({
    path,
    after: captureFile(`${project.root}/${path}`, project.store),
  });
  const policy = (changes.problem === undefined ? changes.policy : []).map(asItIs);
  const custom = changes.policySources.filter((path) => !path.startsWith("/")).map(asItIs);
  // The tests that follow the person have been taken in as the turn opened.
  const locked = changes.files.filter(({ path }) => !project.paths.follows(path));
  const news = newsFromUpstream(project, [...locked, ...policy, ...custom]);
  const pulled = pulledCommit(project);
  if (news.length === 0 && pulled === undefined) return project;

  const isPolicy = ({ path }: FileChange): boolean => policy.some((each) => each.path === path);
  const isPolicyNews = policy.length > 0 && news.filter(isPolicy).length === policy.length;
  const newSources = isPolicyNews ? currentSources(project) : project.freeze.sources;
  const newConfig = isPolicyNews ? await parseSources(newSources) : project.config;
  // A config waits for a person if the code of a policy that it names does.
  const code = await pulledPolicies(project, newConfig);
  const adoptsPolicy = isPolicyNews && code !== undefined;
  const sources = adoptsPolicy ? newSources : project.freeze.sources;
  const config = adoptsPolicy ? newConfig : project.config;
  const found = adoptsPolicy ? termsOf(project, sources, config).patterns : [];
  const terms = {
    sources,
    ...(code !== undefined && { policies: pinPolicies(project, code) }),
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
