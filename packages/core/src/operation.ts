/**
 * Something a call does besides touching files. The shell and MCP classifiers name the same
 * operations, so one policy covers `gh pr merge` and a connector's merge tool alike.
 * A read is never an operation. `dir` is the absolute folder in which git runs, and is absent
 * when that is unknown or the call goes through a forge's API.
 */
export type Operation =
  /** A new commit: `commit`, `cherry-pick`, `revert`, `am`. */
  | { readonly type: "commit"; readonly dir?: string; readonly branch: BranchRef }
  /** `merge`, or a `pull` that names its source, such as `origin/topic`. */
  | {
      readonly type: "merge";
      readonly dir?: string;
      readonly branch: BranchRef;
      readonly source?: string;
    }
  | Push
  /** A ref set or deleted by hand: `update-ref`, `branch -f`, `fetch a:b`. `ref` is its full name. */
  | { readonly type: "move-ref"; readonly dir?: string; readonly ref: string }
  /** A lasting change to git's config. `key` is lower-case, such as `core.hookspath`. */
  | { readonly type: "git-config"; readonly dir?: string; readonly key: string }
  /** Any other change inside `.git` that leaves the work tree alone: `add`, `fetch`, `tag`. */
  | {
      readonly type: "git-state";
      readonly dir?: string;
      readonly command: string;
      /** The folder of a worktree that this makes. */
      readonly worktree?: string;
    }
  | Discard
  /** A recursive delete below a value that is not known. If that is empty, it reaches `path`. */
  | { readonly type: "delete-if-empty"; readonly path: string }
  /** `--no-verify`, `-c core.hooksPath=…`, `HUSKY=0` and their like. `how` quotes the means. */
  | { readonly type: "skip-hooks"; readonly dir?: string; readonly how: string }
  | { readonly type: "merge-pull-request"; readonly number?: string }
  /** A file changed through a forge's API. `path` is relative to the repository's root. */
  | { readonly type: "remote-file"; readonly path: string; readonly deletes: boolean }
  /** Packages added or upgraded. A bare install is not one. No `packages` means all of them. */
  | {
      readonly type: "dependency";
      readonly dir?: string;
      readonly manager: string;
      readonly change: "add" | "upgrade";
      readonly packages: readonly string[];
    }
  /** A change to live infrastructure, such as `terraform` `apply`. */
  | { readonly type: "infrastructure"; readonly tool: string; readonly action: string }
  /** A package, image or release is made public, as by `npm` `publish`. */
  | { readonly type: "publish"; readonly tool: string; readonly action: string }
  /** A test runner told to rewrite its snapshots below `dir`: those of `tests`, if it names only files. */
  | {
      readonly type: "update-snapshots";
      readonly dir?: string;
      readonly runner: string;
      readonly tests?: readonly string[];
    }
  | ConnectorUse
  /** SQL that nobody has parsed yet. `server` is the MCP server or the client program. */
  | {
      readonly type: "sql";
      readonly server: string;
      readonly text?: string;
      readonly places?: ConnectorUse["places"];
    }
  /** Pawl's own command line. `args` holds the words that are known, up to the first that is not. */
  | { readonly type: "pawl"; readonly args: readonly string[] }
  /** Code is run straight from the network. `source` is its address, with `*` for unknown parts. */
  | { readonly type: "run-download"; readonly source: string }
  /** A process that may outlive the call: `&` with no `wait`, `setsid`, `at`. */
  | { readonly type: "detach" };

/** Git is told to forget something that may be the only copy of some work. */
export type Discard = {
  readonly type: "discard";
  readonly dir?: string;
} /** A ref, by its full name or as `HEAD`, is deleted or reset. The revisions in `keeps` stay. */ & (
  | { readonly what: "ref"; readonly ref: string; readonly keeps?: readonly string[] }
  /** One stash, such as `stash@{1}`, or all of them. */
  | { readonly what: "stash"; readonly name?: string }
  /** A worktree or a submodule's checkout is removed with its changes. `path` is absolute. */
  | { readonly what: "checkout"; readonly path: string }
  /** A merge, rebase or the like is aborted, and what was resolved so far goes. */
  | { readonly what: "resolutions" }
  /** The reflog, or the objects that no ref leads to. */
  | { readonly what: "reflog" | "unreachable" }
);

/** One branch sent to a remote. A push of several refs is several operations. */
export interface Push {
  readonly type: "push";
  readonly dir?: string;
  readonly remote?: string;
  /** The branch on the remote, or the local one when `implicit`. */
  readonly branch: BranchRef;
  /** No refspec was given, so git's config decides where `branch` goes. */
  readonly implicit?: boolean;
  readonly force?: "lease" | "always";
  readonly deletes?: boolean;
}

/** A branch as a call names it. `current` is the one checked out before the call. */
export type BranchRef =
  | { readonly kind: "named"; readonly name: string }
  | { readonly kind: "current" }
  | { readonly kind: "all" }
  | { readonly kind: "unknown" };

/** A change made through an outside service, by an MCP tool or by its command-line client. */
export interface ConnectorUse {
  readonly type: "connector";
  readonly service: "github" | "linear" | "slack" | "database" | "browser" | "other";
  /** The MCP server, or the program, such as `gh`. */
  readonly server: string;
  readonly action: ConnectorAction;
  /** The tool or subcommand, such as `issue create`. */
  readonly name: string;
  /** The channel or URL acted on. */
  readonly target?: string;
  /** What holds the data that is deleted, where that is not simply a database. */
  readonly holder?: DataHolder;
  /** Each name that the call gives to where its data is: a host, a container, a database. */
  readonly places?: readonly string[];
}

/** A container's volume, or a cloud service. */
export type DataHolder = "volume" | "cloud";

/** `pull-request` opens or edits one; `write` is any change with no word of its own. */
export type ConnectorAction =
  | "comment"
  | "label"
  | "pull-request"
  | "status"
  | "post"
  | "browse"
  | "delete"
  | "write"
  | "unknown";
