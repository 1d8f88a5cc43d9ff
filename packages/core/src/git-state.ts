/** What the policies know about one worktree. */
export interface GitState {
  readonly head: Head;
  readonly inProgress?: "merge" | "rebase" | "cherry-pick" | "revert" | "am" | "bisect";
  /** The upstream of each local branch that has one, by the local branch's name. */
  readonly upstreams: Readonly<Record<string, RemoteBranch>>;
  /** `push.default`, which is `simple` unless set. */
  readonly pushDefault: string;
  /** Every `remote.<name>.push` refspec. They decide where a bare `git push` goes. */
  readonly pushRefspecs: readonly string[];
  /** The upstream default branch, such as `origin`'s `main`. */
  readonly defaultBranch?: RemoteBranch;
  /** The default branch of every remote, by name, whether or not it has been fetched. */
  readonly defaultBranches?: readonly string[];
}

/** Where HEAD points. A branch with no `commit` is unborn. */
export type Head =
  | { readonly kind: "branch"; readonly name: string; readonly commit?: string }
  | { readonly kind: "detached"; readonly commit: string }
  | { readonly kind: "unreadable"; readonly problem: string };

/** A branch on a remote. */
export interface RemoteBranch {
  readonly remote: string;
  readonly branch: string;
}

/** One path that differs between two states of a repository. Paths are relative to its root. */
export interface PathChange {
  readonly status: "added" | "modified" | "deleted" | "renamed" | "type-changed";
  readonly path: string;
  /** The old name of a renamed file. */
  readonly from?: string;
  readonly submodule?: boolean;
  /** Set if it is a symlink on either side. */
  readonly link?: boolean;
}
