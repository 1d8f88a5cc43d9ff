import { type Constraint, refuseByConstraint } from "../change/constraints.js";
import { ASK } from "../change/edit.js";
import type { Policy } from "../policy.js";
import { deny, escalate, type Reason, strictest } from "../verdict.js";
import { type CommandEntry, sortCommandEntries } from "./entries.js";
import { matchCommand } from "./match.js";
import { parseCommandPattern } from "./pattern.js";

/** The commands that a person has ruled out. */
export interface CommandRules {
  readonly forbid?: readonly CommandEntry[];
  readonly gate?: readonly CommandEntry[];
  readonly constraints?: readonly Constraint[];
  /** What `~` stands for in them. */
  readonly home?: string;
}

type Commands = readonly (readonly string[])[];

const DO_WITHOUT = "Work without it. If it must be run, tell the user.";
const SPELL_OUT = "Write the command's words out, so that it can be told from that one.";

/** Denies the forbidden commands and makes the gated ones wait. It needs the effect's `commands`. */
export function restrictCommands(rules: CommandRules): Policy {
  const { forbid = [], gate = [], constraints = [], home } = rules;
  return (facts) => {
    // No rule takes away the agent's honest way out.
    const commands = (facts.effect.commands ?? []).filter(
      ([program, action]) => program !== "pawl" || action !== "give-up",
    );
    const find = (entries: readonly CommandEntry[], which: string, next: string): Reason[] =>
      breaches(entries, commands, { which, next, home });
    return strictest([
      ...find(forbid, "which the user has forbidden", DO_WITHOUT).map((reason) =>
        deny("forbidden-command", reason),
      ),
      ...find(gate, "which the user wants to approve", ASK).map((reason) =>
        escalate("gated-command", reason),
      ),
      ...constraints.flatMap((constraint) =>
        constraint.enforcements
          .flatMap((each) =>
            each.kind === "run" ? find(each.commands, "which a constraint rules out", ASK) : [],
          )
          .map((reason) => refuseByConstraint(constraint, reason, facts)),
      ),
    ]);
  };
}

function breaches(
  entries: readonly CommandEntry[],
  commands: Commands,
  { which, next, home }: { readonly which: string; readonly next: string; readonly home?: string },
): Reason[] {
  const { rules, exceptions } = sortCommandEntries(entries);
  const excepted = exceptions.map(parseCommandPattern);
  const counted = commands.filter(
    (words) => !excepted.some((pattern) => matchCommand(pattern, words, home) === "yes"),
  );
  return rules.flatMap(({ command, reason }) => {
    const pattern = parseCommandPattern(command);
    const matches = counted.map((words) => matchCommand(pattern, words, home));
    const isSure = matches.includes("yes");
    if (!isSure && !matches.includes("maybe")) return [];
    const why = reason === undefined ? "" : `: ${reason.trim().replace(/\.$/, "")}`;
    return {
      because: `this ${isSure ? "runs" : "may run"} \`${command}\`, ${which}${why}`,
      next: isSure ? next : SPELL_OUT,
      subject: { kind: "run", command },
    };
  });
}
