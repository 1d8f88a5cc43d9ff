import type { Verdict } from "@pawl/core";
import { deny, type Facts, GIVE_UP, messageOf, type Policy, strictest } from "@pawl/core";
import type { Host, PolicyCode } from "../host.js";
import { verdictFrom } from "./answer.js";
import { contain } from "./contain.js";
import { loadPolicies, POLICY_TIMEOUT_MS, refuseAsync } from "./load.js";

/** The policies that are not Pawl's own: those of the config, and an embedder's. */
export interface CustomPolicies extends Pick<Host, "policies" | "onPolicyOutput"> {
  readonly code: readonly PolicyCode[];
}

/** Gives the text that a finished change adds to a file. It is read only if a policy looks. */
export type AddedText = (path: string) => string | undefined;

// Reading a file of a finished change may start git twice.
const MS_PER_FILE = 200;

/** Asks a user's policies. Each gets facts of its own, and can only object. One that fails denies. */
export function askCustom(custom: CustomPolicies, facts: Facts, addedText?: AddedText): Verdict {
  const { code, policies = [], onPolicyOutput = () => undefined } = custom;
  const modules = [
    ...code.map((each) => ({
      name: each.specifier,
      load: (): Policy[] => loadPolicies(each),
      print: onPolicyOutput,
    })),
    ...policies.map((policy, index) => ({
      name: `policies[${index}]`,
      load: (): Policy[] => [refuseAsync(policy)],
      print: undefined,
    })),
  ];
  const deadline =
    Date.now() + POLICY_TIMEOUT_MS + (addedText ? facts.touches.length * MS_PER_FILE : 0);
  const verdicts: Verdict[] = [];
  for (const { name, load, print } of modules) {
    const ask = (policy: Policy): Verdict => verdictFrom(policy(copyOf(facts, addedText)), name);
    try {
      verdicts.push(...contain(() => load().map(ask), { timeoutMs: deadline - Date.now(), print }));
    } catch (error) {
      // It may have used up the time of those that follow, which are not to blame.
      return strictest([...verdicts, failure(name, error)]);
    }
  }
  return strictest(verdicts);
}

function copyOf({ git, ...data }: Facts, addedText: AddedText | undefined): Facts {
  const copy = <Data>(value: Data): Data => JSON.parse(JSON.stringify(value));
  const facts = copy(data);
  for (const touch of addedText ? facts.touches : []) {
    const { access, path } = touch;
    if (access === "write")
      Object.defineProperty(touch, "text", { get: () => addedText?.(path), enumerable: true });
  }
  return { ...facts, git: (dir) => copy(git(dir)) };
}

function failure(policy: string, error: unknown): Verdict {
  const rule = "guard-error";
  return deny(rule, {
    because: `the policy \`${policy}\` failed: ${messageOf(error)}`,
    next: `Show the user this message, as only a person can mend it. If you cannot go on, ${GIVE_UP}.`,
    subject: { kind: "custom", policy, rule, name: `go on though ${policy} fails` },
  });
}
