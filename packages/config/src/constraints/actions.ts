import { readCommands } from "./commands.js";
import { readPaths } from "./paths.js";
import { type Form, itemsOf, just, type Reading, readForms } from "./reading.js";

const WORK = "(?: (?:any |your )?(?:changes|code|work|anything))?";

/** What may follow "Never": one verb, with its object. */
const ACTIONS: readonly Form[] = [
  [/^(?:edit|modify|change|touch|alter|update|overwrite|write (?:in)?to) (.+)/i, readPaths],
  [/^(?:delete|remove|move|rename) (.+)/i, (list) => readPaths(list, "delete")],
  [/^(?:run|execute)(?::? |(?=`))(.+)/i, (list) => readCommands(list, true)],
  [/^(?:(?:use|call|invoke|do) |(?=`))(.+)/i, (list) => readCommands(list, false)],
  [onBranches(`push${WORK}(?: directly)?`, "to"), (to) => readBranches("push", to)],
  [onBranches("force[- ]push", "to"), (to) => readBranches("force-push", to)],
  [onBranches(`commit${WORK}(?: directly)?`, "to|on"), (to) => readBranches("commit", to)],
  [
    onBranches(`merge(?: (?:an? )?(?:prs?|pull requests?)|${WORK})(?: directly)?`, "(?:in)?to"),
    (to) => readBranches("merge", to),
  ],
  [/^auto-?merge(?: (?:in)?to `?(?:main|master)`?)?$/i, () => just({ kind: "auto-merge" })],
  [
    /^(?:tag(?: (?:a )?(?:releases?|versions?|commits?))?|create (?:a |git )?tags?)$/i,
    () => just({ kind: "tag" }),
  ],
  [
    /^(?:publish|release)(?: anything| (?:an? |the |any )?(?:new )?(?:packages?|releases?|versions?))?$/i,
    () => just({ kind: "publish" }, tasks("publish", "release")),
  ],
  [/^deploy(?: anything)?$/i, () => just({ kind: "deploy" }, tasks("deploy"))],
  [/^rebase$/i, () => running("git rebase", "git pull --rebase", "!git rebase --abort")],
  [/^amend(?: (?:a )?commits?)?$/i, () => running("git commit --amend")],
  [/^stash(?: changes)?$/i, () => running("git stash", "!git stash list", "!git stash show")],
  [
    /^(?:disable|skip|delete|remove) (?:a test|tests)(?: to (?:make|get|turn) \w+ (?:green|pass))?$/i,
    () => just({ kind: "test-safety" }),
  ],
  [/^(?:add|upgrade|install|update) (?:new )?dependencies$/i, () => just({ kind: "dependencies" })],
  // A connector can also close by setting a field, which no rule here sees.
  [
    /^close (?:an? )?(?:issues?|prs?)(?: or (?:an? )?(?:issues?|prs?|pull requests?))?$/i,
    () => ({ enforcements: [{ kind: "close" }], advice: ["closing by setting a field"] }),
  ],
];

/** Reads one action of a known form. Nothing is guessed from any other. */
export function readAction(action: string): Reading | undefined {
  return readForms(ACTIONS, action);
}

function onBranches(verb: string, preposition: string): RegExp {
  return new RegExp(`^${verb}(?: (?:${preposition}) (.+))?$`, "i");
}

function readBranches(
  kind: "commit" | "push" | "force-push" | "merge",
  list: string,
): Reading | undefined {
  if (list === "") return just({ kind });
  const items = itemsOf(list.replace(/^the | branch(es)?$| directly$/g, ""));
  const branches = items.flatMap((item) => {
    const [, quoted, known] =
      /^`([^`\s]+)`$|^(main|master|develop|trunk|\S+\/\S+)$/.exec(item) ?? [];
    return quoted ?? known ?? [];
  });
  return branches.length === items.length ? just({ kind, branches }) : undefined;
}

function running(...commands: string[]): Reading {
  return just({ kind: "run", commands });
}

/** A project's own task of that name counts, whatever it runs. */
function tasks(...names: string[]): { kind: "run"; commands: string[] } {
  const runners = ["make", "just", "task", "npm run", "pnpm run", "yarn run", "bun run"];
  const commands = names.flatMap((name) =>
    [...runners.map((runner) => `${runner} ${name}`), `${name}.sh`].flatMap((command) => [
      command,
      `!${command} --dry-run`,
    ]),
  );
  return { kind: "run", commands };
}
