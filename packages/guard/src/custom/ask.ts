import { basename } from "node:path";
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

/** Asks a user's policies about a call. Each has a copy of the facts, so it can change none. */
export function askAboutCall(custom: CustomPolicies, { git, ...data }: Facts): Verdict {
  const copy = <Data>(value: Data): Data => JSON.parse(JSON.stringify(value));
  // A policy about `curl` is about `/usr/bin/curl` too.
  const commands = (data.effect.commands ?? []).map(([program = "", ...words]) => [
    basename(program),
    ...words,
  ]);
  const facts = { ...data, effect: { ...data.effect, commands } };
  return askCustom(custom, () => ({ ...copy(facts), git: (dir) => copy(git(dir)) }));
}

/** Asks a user's policies, each with facts of its own. They can only object, and one that fails denies. */
export function askCustom(custom: CustomPolicies, newFacts: () => Facts, extraMs = 0): Verdict {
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
  const deadline = Date.now() + POLICY_TIMEOUT_MS + extraMs;
  const verdicts: Verdict[] = [];
  for (const { name, load, print } of modules) {
    const ask = (policy: Policy): Verdict => verdictFrom(policy(newFacts()), name);
    try {
      verdicts.push(...contain(() => load().map(ask), { timeoutMs: deadline - Date.now(), print }));
    } catch (error) {
      // It may have used up the time of those that follow, which are not to blame.
      return strictest([...verdicts, failure(name, error)]);
    }
  }
  return strictest(verdicts);
}

function failure(policy: string, error: unknown): Verdict {
  const rule = "guard-error";
  return deny(rule, {
    because: `the policy \`${policy}\` failed: ${messageOf(error)}`,
    next: `Show the user this message, as only a person can mend it. If you cannot go on, ${GIVE_UP}.`,
    subject: { kind: "custom", policy, rule, name: `go on though ${policy} fails` },
  });
}
