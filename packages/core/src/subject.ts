/** What a person's consent attaches to, however the call that needs it is worded. */
export type Subject =
  | { readonly kind: "change" | "delete"; readonly path: string }
  | { readonly kind: "auto-merge" | "hide-text" | "write-secret"; readonly path: string }
  /** With an empty `test`, it is all the tests of the file. */
  | {
      readonly kind: "delete-test" | "skip-test" | "focus-test" | "raise-timeout";
      readonly path: string;
      readonly test: string;
    }
  /** `npm add x@2` and the edit to the manifest that follows share one approval. */
  | { readonly kind: "package"; readonly name: string }
  /** A package manager is run with no package named. */
  | { readonly kind: "packages"; readonly manager: string; readonly change: "add" | "upgrade" }
  /** With no `branch`, it could be any. */
  | { readonly kind: BranchAction; readonly branch?: string | undefined }
  /** With no `number`, it is that of the branch which is checked out. */
  | { readonly kind: "merge-pull-request"; readonly number?: string | undefined }
  | { readonly kind: "git-config"; readonly setting: string }
  | { readonly kind: "skip-git-hooks" | "update-snapshots" | "held-out" }
  | { readonly kind: "infrastructure" | "publish" | "run"; readonly command: string }
  /** `work` names what would be lost, such as some files or a stash. */
  | { readonly kind: "discard"; readonly work: string }
  /** `path` is absolute. An edit in another repository names that repository's root. */
  | { readonly kind: "edit-outside" | "delete-outside"; readonly path: string }
  | { readonly kind: "run-download"; readonly source: string }
  | { readonly kind: "show-secret" | "send-secret"; readonly name: string }
  | {
      readonly kind: "connector";
      readonly server: string;
      readonly name: string;
      readonly action: string;
      readonly target?: string | undefined;
    }
  /** A connector's tool that closes an issue or a pull request. */
  | { readonly kind: "close"; readonly server: string; readonly name: string }
  | { readonly kind: "file-count"; readonly limit: number }
  | { readonly kind: "attempt"; readonly number: number; readonly item: string }
  | { readonly kind: "budget"; readonly tokens: number; readonly day: string }
  | { readonly kind: "skill"; readonly file: string }
  | { readonly kind: "amend-tests" | "freeze-tests"; readonly digest: string }
  /** A file that looks written to get past the checks. `digest` is git's name for its content. */
  | { readonly kind: "suspect-code"; readonly path: string; readonly digest: string }
  /** What a user's own policy calls `name`. No other policy or rule shares its approval. */
  | {
      readonly kind: "custom";
      readonly policy: string;
      readonly rule: string;
      readonly name: string;
    }
  /** Known by its name alone, which is compared whole and means nothing to Pawl. */
  | { readonly kind: "named"; readonly name: string };

/** What can be done to a branch. */
export type BranchAction = "commit" | "merge" | "push" | "force-push" | "move";

/** Text that is equal for equal subjects, to look them up by. */
export function subjectKey(subject: Subject): string {
  return JSON.stringify(subject, Object.keys(subject).sort());
}

/** Whether a subject is among some others. */
export function includesSubject(subjects: readonly Subject[], subject: Subject): boolean {
  const key = subjectKey(subject);
  return subjects.some((each) => each.kind === subject.kind && subjectKey(each) === key);
}

/** Each subject once, in the order in which they first come. */
export function uniqueSubjects(subjects: readonly Subject[]): Subject[] {
  return [...new Map(subjects.map((subject) => [subjectKey(subject), subject])).values()];
}

/** The files and folders that some subjects allow to change. */
export function pathsInSubjects(subjects: readonly Subject[]): string[] {
  return subjects.flatMap((each) =>
    each.kind === "change" || each.kind === "delete" ? each.path : [],
  );
}
