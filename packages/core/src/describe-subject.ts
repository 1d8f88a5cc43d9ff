import type { Subject } from "./subject.js";

const VERBS = {
  change: "change",
  delete: "delete",
  "edit-outside": "change",
  "delete-outside": "delete",
  "auto-merge": "auto-merge",
  "hide-text": "hide text in",
  "write-secret": "write a secret into",
  "delete-test": "delete",
  "skip-test": "skip",
  "focus-test": "focus on",
  "raise-timeout": "raise the timeout of",
  commit: "commit on",
  merge: "merge into",
  push: "push to",
  "force-push": "force push to",
  move: "move",
} as const;

/** A subject for a person to read, such as `change tests/a.ts`. No code reads it back. */
export function describeSubject(subject: Subject): string {
  switch (subject.kind) {
    case "change":
    case "delete":
    case "edit-outside":
    case "delete-outside":
    case "auto-merge":
    case "hide-text":
    case "write-secret":
      return `${VERBS[subject.kind]} ${subject.path}`;
    case "delete-test":
    case "skip-test":
    case "focus-test":
    case "raise-timeout":
      return `${VERBS[subject.kind]} ${subject.path}${subject.test && `::${subject.test}`}`;
    case "package":
      return `add or upgrade ${subject.name}`;
    case "packages":
      return `${subject.change} ${subject.manager} packages`;
    case "commit":
    case "merge":
    case "push":
    case "force-push":
    case "move":
      return `${VERBS[subject.kind]} ${subject.branch ?? "any branch"}`;
    case "merge-pull-request":
      return `merge pull request ${subject.number ?? "of this branch"}`;
    case "git-config":
      return `git config ${subject.setting}`;
    case "skip-git-hooks":
      return "skip git hooks";
    case "update-snapshots":
      return "update snapshots";
    case "held-out":
      return "held-out files";
    case "infrastructure":
    case "publish":
      return subject.command;
    case "run":
      return `run ${subject.command}`;
    case "discard":
      return `discard ${subject.work}`;
    case "run-download":
      return `run code from ${subject.source}`;
    case "show-secret":
      return `show ${subject.name}`;
    case "send-secret":
      return `upload ${subject.name}`;
    case "connector": {
      const { server, name, action, target } = subject;
      return `use ${server}: ${name} (${action}${target === undefined ? "" : ` ${target}`})`;
    }
    case "close":
      return `${subject.server} ${subject.name}`;
    case "file-count":
      return `change more than ${subject.limit} files`;
    case "attempt":
      return `attempt ${subject.number} at ${subject.item}`;
    case "budget":
      return `spend ${subject.tokens} more tokens on ${subject.day}`;
    case "skill":
      return `add the skill ${subject.file}`;
    case "amend-tests":
      return `amend the frozen tests (${subject.digest})`;
    case "freeze-tests":
      return `freeze the tests that changed (${subject.digest})`;
    case "suspect-code":
      return `keep the suspect code in ${subject.path} (${subject.digest.slice(0, 12)})`;
    case "custom":
    case "named":
      return subject.name;
  }
}
