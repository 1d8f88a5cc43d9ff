import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { RemoteBranch } from "@pawl/core";
import { parseGitConfig } from "./config-syntax.js";
import { kindOf, readTextIfAny } from "./files.js";
import { ownGitFolder } from "./own-folder.js";
import { readRef, readSymbolicRef } from "./refs.js";
import type { Repository } from "./repository.js";

/** What is known on this machine of one remote's default branch. */
export interface RemoteDefault {
  readonly remote: string;
  /** There are two if git's record and the remote's last answer differ, and none if nothing tells. */
  readonly branches: readonly string[];
  /** `remote` is an answer that was saved. A `guess` goes by the names of the branches. */
  readonly source: "git" | "remote" | "guess";
}

const USUAL_NAMES = ["main", "master", "trunk", "develop", "development", "dev"];

/** The default branch of each remote, `origin` first. It uses no network. */
export function readRemoteDefaults(repo: Repository): RemoteDefault[] {
  const urls = remoteUrls(repo);
  const answers = urls.size > 0 ? readAnswers(repo) : undefined;
  return Array.from(urls, ([remote, url]): RemoteDefault => {
    const prefix = `refs/remotes/${remote}/`;
    const recorded = nameAfter(prefix, readSymbolicRef(repo, `${prefix}HEAD`));
    const answer = answers?.get(remote);
    if (answer !== undefined)
      return { remote, branches: [...new Set([recorded ?? answer, answer])], source: "remote" };
    const known = recorded ?? headOfBareFolder(repo, url);
    if (known !== undefined) return { remote, branches: [known], source: "git" };
    const usual = USUAL_NAMES.find((name) => readRef(repo, prefix + name));
    return { remote, branches: usual === undefined ? [] : [usual], source: "guess" };
  });
}

/** The names of the remotes' default branches, each once. */
export function defaultBranchNames(defaults: readonly RemoteDefault[]): string[] {
  return [...new Set(defaults.flatMap(({ branches }) => branches))];
}

/** The branch that HEAD names in the output of `git ls-remote --symref`. */
export function listedDefaultBranch(output: string): string | undefined {
  return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(output)?.[1];
}

/** Keeps what a remote said its default branch is, for a repository in which git has no record. */
export function saveRemoteDefault(repo: Repository, { remote, branch }: RemoteBranch): void {
  const lines = Array.from(readAnswers(repo).set(remote, branch), (pair) => `${pair.join(" ")}\n`);
  mkdirSync(ownGitFolder(repo), { recursive: true });
  writeFileSync(answersFile(repo), lines.join(""));
}

// A line holds a remote and its branch. The pre-push check appends to it too.
function answersFile(repo: Repository): string {
  return `${ownGitFolder(repo)}/default-branches`;
}

function readAnswers(repo: Repository): Map<string, string> {
  const lines = readTextIfAny(answersFile(repo))?.split("\n") ?? [];
  return new Map(
    lines.flatMap((line) => {
      const [remote, branch] = line.split(" ");
      return remote && branch ? [[remote, branch]] : [];
    }),
  );
}

function remoteUrls({ commonDir }: Repository): Map<string, string> {
  const text = readTextIfAny(`${commonDir}/config`) ?? "";
  const urls = (text.toLowerCase().includes("[remote") ? parseGitConfig(text) : [])
    .filter(({ key }) => key.startsWith("remote.") && key.endsWith(".url"))
    .map(({ key, value }): [string, string] => [key.slice(7, -4), value]);
  return new Map([...urls.filter(([name]) => name === "origin"), ...urls]);
}

/** A remote on this machine can simply be read. In a checkout, HEAD is only where someone is at work. */
function headOfBareFolder(repo: Repository, url: string): string | undefined {
  const path = nameAfter("file://", url) ?? url;
  if (path.includes(":") && !path.startsWith("/")) return undefined;
  const dir = resolve(repo.root, path);
  if (dir.endsWith("/.git") || kindOf(`${dir}/objects`) !== "folder") return undefined;
  const bare = { ...repo, root: dir, gitDir: dir, commonDir: dir };
  return readRef(bare, "HEAD") && nameAfter("refs/heads/", readSymbolicRef(bare, "HEAD"));
}

function nameAfter(prefix: string, text: string | undefined): string | undefined {
  return text?.startsWith(prefix) ? text.slice(prefix.length) : undefined;
}
