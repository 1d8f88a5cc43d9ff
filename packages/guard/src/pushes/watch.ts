// A push by a script shows in no command line, so git is asked to check it. That holds only while
// a call is open. At other times git, and every tool that installs hooks, finds nothing changed.
import { existsSync, rmSync } from "node:fs";
import { excludeOwnConfig, ownGitFolder, readRemoteDefaults } from "@pawl/git";
import { hasCode, isRunning, namesIn } from "@pawl/state";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";
import { quickHash } from "../quick-hash.js";
import type { OpenCall } from "../records/open-calls.js";
import { keep, remove } from "./files.js";
import { areHooksOn, switchHooksOff, switchHooksOn } from "./hooks-folder.js";
import { getReady, getReadyAfresh, type Readiness } from "./readiness.js";
import { callTerms, clientTerm, formatTerms, type Term } from "./terms.js";
import { markTrackingRefs } from "./tracking-refs.js";

/** The name of the terms, and of the refusals, where every push is checked. */
export const EVERYONE = "everyone";

/**
 * Brings the pre-push check into step with the open calls. Call it under the lock.
 *
 * @param before The calls that were open until now.
 */
export function watchPushes(
  project: Project,
  calls: readonly OpenCall[],
  before: readonly OpenCall[],
): void {
  if (project.freeze.supervised) return;
  // A guard in memory writes as little as it can, and a repository with no remote needs nothing.
  const isNeeded = !project.inMemory || readRemoteDefaults(project.repo).length > 0;
  const watched = new Set(calls.filter(({ opaque }) => opaque && isNeeded).map(nameOf));
  const ended = new Set(before.map(nameOf).filter((name) => !watched.has(name)));
  const agents = Array.from(watched, (name): [string, Term[]] => [
    name,
    calls.filter((call) => nameOf(call) === name).flatMap((call) => callTerms(call, project.host)),
  ]);
  try {
    if (agents.length > 0) switchOn(project, getReady(project), agents);
    if (ended.size > 0)
      dropTerms(project, (name) => !watched.has(name) && (ended.has(name) || hasDied(name)));
  } catch (error) {
    // A git folder that cannot be written is no reason to deny every call. `pawl doctor` tells of it.
    if (!hasCode(error, "EACCES", "EROFS", "EPERM")) throw error;
  }
}

/** Checks every push from a repository in which only agents work, whether or not a call is open. */
export function watchAllPushes(project: Project): void {
  switchOn(project, getReadyAfresh(project), [[EVERYONE, [[EVERYONE, ""]]]]);
}

/** Has the check hold one process and its children to some terms while `work` runs, and tells nobody. */
export function withTerms(
  project: Project,
  caller: Pick<OpenCall, "client" | "session">,
  terms: readonly Term[],
  work: () => void,
): void {
  const name = nameOf(caller);
  project.state.locked(() => {
    try {
      switchOn(project, getReadyAfresh(project), [[name, [clientTerm(caller.client), ...terms]]]);
      work();
    } finally {
      remove(`${ownGitFolder(project.repo)}/refused-${name}`);
      dropTerms(project, (each) => each === name || hasDied(each));
    }
  });
}

/** Takes the check out of the repository, unless `ifIdle` is set and some agent's call is open. */
export function removePushCheck(place: Place, { ifIdle = false } = {}): void {
  const folder = ownGitFolder(place.repo);
  if (!existsSync(folder)) return;
  if (ifIdle && namesIn(agentsFolder(place)).some((name) => !hasDied(name))) return;
  switchHooksOff(place);
  excludeOwnConfig(place.repo);
  rmSync(folder, { recursive: true, force: true });
}

/** The name of the terms, and of the refusals, that a call shares with its session's others. */
export function nameOf({ client, session }: Pick<OpenCall, "client" | "session">): string {
  return `${client.pid}-${quickHash(session)}`;
}

function switchOn(
  project: Project,
  { route, forbidden, terms: branches }: Readiness,
  agents: readonly (readonly [name: string, terms: readonly Term[]])[],
): void {
  if (!areHooksOn(project)) markTrackingRefs(project.repo, forbidden);
  for (const [name, terms] of agents)
    keep(`${agentsFolder(project)}/${name}`, formatTerms(terms) + branches, 0o644);
  switchHooksOn(project, route);
}

function dropTerms(place: Place, isOver: (name: string) => boolean): void {
  const folder = agentsFolder(place);
  const names = namesIn(folder).filter((name) => !name.startsWith("."));
  const over = names.filter(isOver);
  for (const name of over) remove(`${folder}/${name}`);
  if (over.length < names.length) return;
  switchHooksOff(place);
  // A guard in memory shares this folder but not the lock, and may just have opened a call.
  if (namesIn(folder).length > 0) switchHooksOn(place, "folder");
}

function hasDied(name: string): boolean {
  return name !== EVERYONE && !isRunning({ pid: Number.parseInt(name, 10) });
}

function agentsFolder({ repo }: Place): string {
  return `${ownGitFolder(repo)}/agents`;
}
