import type { Operation } from "../operation.js";
import type { PathSet } from "../path-set.js";
import type { Facts, Policy, Touch } from "../policy.js";
import { deny, pass, strictest, type Verdict } from "../verdict.js";
import { changeReason, GIVE_UP, isChange } from "./consent.js";

/** The files that the guard itself stands on. */
export interface OwnPaths {
  /** Config, client settings, git hooks, state and installed code. They cannot be changed. */
  readonly files: PathSet;
  /** State that holds copies of held-out tests and secrets. It cannot be read either. */
  readonly hidden?: PathSet;
}

/** Commands that only a person may run, as their leading words. */
export const HUMAN_ONLY_COMMANDS: readonly string[] = [
  "init",
  "freeze",
  "run",
  "publish",
  "approve",
  "restore",
  "resume",
  "budget raise",
  "uninstall",
  "state adopt",
  "state remove",
  "state prune",
  "todo queue",
  "todo import",
  // Its copy holds the held-out tests, even those that are sealed.
  "drill",
  // It can bring in items that are shipped with no evidence.
  "ledger import",
  "notify clear",
];

const RULE = "self-protection";
const NEXT = `Go on with the task without this. If it cannot be done that way, ${GIVE_UP}.`;

/** Keeps an agent from switching the guard off, whoever is watching. */
export function protectSelf(own: OwnPaths): Policy {
  return (facts) =>
    strictest([
      ...facts.touches.map((touch) => judgeTouch(touch, own)),
      ...facts.effect.operations.map((operation) => judgeOperation(operation, facts)),
    ]);
}

function judgeTouch(touch: Touch, { files, hidden }: OwnPaths): Verdict {
  if (isChange(touch)) {
    if (!files.has(touch.path)) return pass;
    return deny(RULE, { ...changeReason(touch, "which the guard depends on"), next: NEXT });
  }
  if (touch.access === "list" || !hidden?.has(touch.path)) return pass;
  return deny(RULE, {
    because: `this reads \`${touch.path}\`, which is the guard's private state`,
    next: "Use `pawl status` or `pawl log` to see what you need.",
    subject: "read the guard's state",
  });
}

function judgeOperation(operation: Operation, facts: Facts): Verdict {
  const refuse = (because: string, subject: string): Verdict =>
    deny(RULE, { because, subject, next: NEXT });

  if (operation.type === "pawl") {
    const detaches = facts.effect.operations.some(({ type }) => type === "detach");
    if (detaches && changesTodo(operation.args)) {
      return deny(RULE, {
        because: "a `pawl todo` that is left running in the background would act as a person",
        subject: "change an item as a person",
        next: "Run it in a call of its own, in the foreground.",
      });
    }
    const command = reservedCommand(operation.args);
    if (command === undefined) return pass;
    return refuse("this command is not one that an agent may run", `pawl ${command}`);
  }
  if (operation.type === "git-config" && /^(core\.hookspath$|hook\.)/.test(operation.key)) {
    return refuse("this changes which git hooks run", `git config ${operation.key}`);
  }
  if (operation.type === "move-ref") {
    // What the upstream default branch holds is trusted, so only the remote may move it.
    const trusted = facts.git(operation.dir).defaultBranch ?? { remote: "origin", branch: "main" };
    const refs = [trusted.branch, "HEAD"].map((name) => `refs/remotes/${trusted.remote}/${name}`);
    if (refs.includes(operation.ref) || operation.ref.startsWith("refs/replace/")) {
      return refuse(`this sets \`${operation.ref}\` by hand`, `move ${operation.ref}`);
    }
  }
  return pass;
}

function changesTodo(args: readonly string[]): boolean {
  const [group, command = "list"] = args.filter((arg) => !arg.startsWith("-"));
  return group === "todo" && command !== "list" && command !== "show";
}

function reservedCommand(args: readonly string[]): string | undefined {
  const words = `${args.filter((arg) => !arg.startsWith("-")).join(" ")} `;
  const command = [...HUMAN_ONLY_COMMANDS, "hook", "serve"].find((name) =>
    words.startsWith(`${name} `),
  );
  // Only where `--help` cannot be the value of some other option.
  const asksForHelp = args.join(" ") === `${command} --help`;
  return asksForHelp ? undefined : command;
}
