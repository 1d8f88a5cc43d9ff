import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type GitOptions, queryGit, type Repository, readTextIfAny, runGit } from "@pawl/git";
import { outsideGit } from "@pawl/sandbox";
import { decodeNames } from "@pawl/state";

/** The repository's objects, seen through a git folder in which nobody has configured anything. */
export interface BareRepository {
  readonly repo: Repository;
  /** That git folder. It must be out of the agent's reach. */
  readonly dir: string;
  /** Set to use the checkout's own config after all, so that its filters and line endings apply. */
  readonly filters?: boolean | undefined;
}

const NO_CONFIG = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const formats = new WeakMap<Repository, string>();

/** Makes a bare's folder. Files pass through it byte for byte, whatever `.gitattributes` says. */
export function openBareRepository(repo: Repository, dir: string): BareRepository {
  if (existsSync(`${dir}/info/attributes`)) return { repo, dir };
  initRepository(repo, dir, ["--bare"]);
  mkdirSync(`${dir}/info`, { recursive: true });
  const ownFile = queryGit(["config", "--path", "core.excludesFile"], repo.root)?.trim();
  for (const file of [`${repo.commonDir}/info/exclude`, ownFile]) {
    appendFileSync(`${dir}/info/exclude`, `${(file && readTextIfAny(file)) ?? ""}\n`);
  }
  writeFileSync(`${dir}/info/attributes`, "* -text -ident -filter -working-tree-encoding !diff\n");
  return { repo, dir };
}

/** Makes an empty repository whose object names are those of `like`. */
export function initRepository(like: Repository, dir: string, flags: string[] = []): void {
  const format =
    formats.get(like) ??
    queryGit(["rev-parse", "--show-object-format"], like.root)?.trim() ??
    "sha1";
  formats.set(like, format);
  mkdirSync(dirname(dir), { recursive: true, mode: 0o700 });
  const args = ["init", "--quiet", "--template=", `--object-format=${format}`, ...flags, dir];
  git(args, "/", { env: NO_CONFIG });
}

/** Runs git in a bare. With `root`, that folder is its worktree. The output is in bytes. */
export function bareGitBytes(
  { repo, dir, filters, root }: BareRepository & { readonly root?: string },
  args: readonly string[],
  options: GitOptions = {},
): Buffer {
  const place = filters
    ? { ...outsideGit(process.env), GIT_DIR: repo.gitDir, GIT_INDEX_FILE: `${dir}/index` }
    : { ...NO_CONFIG, GIT_DIR: dir, GIT_OBJECT_DIRECTORY: `${repo.commonDir}/objects` };
  const env = { ...place, ...(root !== undefined && { GIT_WORK_TREE: root }), ...options.env };
  return runGit(args, root ?? dir, { ...options, env });
}

/** Like `bareGitBytes`, as text without its final newline. */
export function bareGit(...call: Parameters<typeof bareGitBytes>): string {
  return decodeNames(bareGitBytes(...call)).replace(/\n$/, "");
}

/** Runs git in a repository that no agent has had, under its own config and with no hooks. */
export function git(args: readonly string[], cwd: string, options: GitOptions = {}): string {
  return runGit(args, cwd, options).toString().replace(/\n$/, "");
}
