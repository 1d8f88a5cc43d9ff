import type { BranchAction, Subject } from "@pawl/core";

// Version 1 of the journal, the requests, the open calls and a run's state holds each subject as a
// phrase. These patterns are that format, so they stay as they are when a message is reworded.

type Groups = readonly string[];

const BRANCH_ACTIONS: Readonly<Record<string, BranchAction>> = {
  "commit on": "commit",
  "merge into": "merge",
  "push to": "push",
  "force push to": "force-push",
  move: "move",
};

const PHRASES: readonly (readonly [RegExp, (groups: Groups) => Subject])[] = [
  [/^change more than (\d+) files$/, ([limit]) => ({ kind: "file-count", limit: Number(limit) })],
  [/^change (.+)/s, ([path = ""]) => ({ kind: "change", path })],
  [/^delete (.+?)::(.+)/s, ofTest("delete-test")],
  [/^delete (.+)/s, ([path = ""]) => ({ kind: "delete", path })],
  [/^skip git hooks$/, () => ({ kind: "skip-git-hooks" })],
  [/^skip (.+?)(?:::(.+))?$/s, ofTest("skip-test")],
  [/^focus on (.+?)(?:::(.+))?$/s, ofTest("focus-test")],
  [/^raise the timeout of (.+?)(?:::(.+))?$/s, ofTest("raise-timeout")],
  [/^auto-merge (.+)/s, ([path = ""]) => ({ kind: "auto-merge", path })],
  [/^hide text in (.+)/s, ([path = ""]) => ({ kind: "hide-text", path })],
  [/^write a secret into (.+)/s, ([path = ""]) => ({ kind: "write-secret", path })],
  [/^add or upgrade (.+)/s, ([name = ""]) => ({ kind: "package", name })],
  [/^add the skill (.+)/s, ([file = ""]) => ({ kind: "skill", file })],
  [/^add (.+) packages$/, ([manager = ""]) => ({ kind: "packages", manager, change: "add" })],
  [
    /^upgrade (.+) packages$/,
    ([manager = ""]) => ({ kind: "packages", manager, change: "upgrade" }),
  ],
  [
    /^(commit on|merge into|push to|force push to|move) (?:any branch|(.+))$/s,
    ([verb = "", branch]) => ({ kind: BRANCH_ACTIONS[verb] ?? "move", branch }),
  ],
  [
    /^merge pull request (?:of this branch|(.+))$/s,
    ([number]) => ({ kind: "merge-pull-request", number }),
  ],
  [/^git config (.+)/s, ([setting = ""]) => ({ kind: "git-config", setting })],
  [/^update snapshots$/, () => ({ kind: "update-snapshots" })],
  [/^held-out files$/, () => ({ kind: "held-out" })],
  [
    /^use (.+?): (.+?) \((\S+?)(?: (.*))?\)$/s,
    ([server = "", name = "", action = "", target]) => ({
      kind: "connector",
      server,
      name,
      action,
      target,
    }),
  ],
  [
    /^attempt (\d+) at (.*)/s,
    ([number, item = ""]) => ({ kind: "attempt", number: Number(number), item }),
  ],
  [
    /^spend (\d+) more tokens on (.+)/,
    ([tokens, day = ""]) => ({ kind: "budget", tokens: Number(tokens), day }),
  ],
  [/^amend the frozen tests \((\w+)\)$/, ([digest = ""]) => ({ kind: "amend-tests", digest })],
  [
    /^freeze the tests that changed \((\w+)\)$/,
    ([digest = ""]) => ({ kind: "freeze-tests", digest }),
  ],
  [
    /^(.+) (\S*(?<![a-z])close\S*)$/is,
    ([server = "", name = ""]) => ({ kind: "close", server, name }),
  ],
];

/** Stored subjects as they are typed today. Those that already are pass unchanged. */
export function upgradeSubjects(stored: readonly (Subject | string)[]): Subject[] {
  return stored.map((each) => (typeof each === "string" ? subjectOfPhrase(each) : each));
}

function subjectOfPhrase(phrase: string): Subject {
  for (const [pattern, make] of PHRASES) {
    const found = pattern.exec(phrase);
    if (found !== null) return make(found.slice(1));
  }
  // The one phrase with no fixed word in it: a tool and its action, such as `terraform apply`.
  return { kind: "infrastructure", command: phrase };
}

function ofTest(kind: Extract<Subject, { test: string }>["kind"]): (groups: Groups) => Subject {
  return ([path = "", test = ""]) => ({ kind, path, test });
}
