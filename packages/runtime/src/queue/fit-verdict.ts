import type { Env } from "@pawl/guard";
import {
  nameOfRun,
  needsPerson,
  type Receipt,
  redactReceipt,
  whyNotDone,
  withholdReceipt,
} from "@pawl/oracle";
import { listSome, shorten } from "@pawl/text";
import type { MergeVerdict } from "./fit.js";

const MOST_LINES = 12;

/** What is said of a merge. An agent can read the ledger, so it is no more than an agent may hear. */
export function verdictOf(given: Receipt, env: Env): MergeVerdict {
  const receipt = redactReceipt(withholdReceipt(given), env);
  const { id, done, gates, amendment } = receipt;
  if (done) return { kind: "passed", receipt: id };
  if (needsPerson(receipt))
    return { kind: "unproved", why: `It has no verdict, as ${whyNotDone(receipt)}.` };
  const lines = gates.flatMap((result) => {
    const gate = result.item && result.gate === "iteration" ? result.command : nameOfRun(result);
    return result.problems.flatMap(({ message, names }) =>
      names.length === 0
        ? `${gate}: ${message}`
        : names.map((name) => `${shorten(name, 300)}: ${message}`),
    );
  });
  const dropped = amendment?.dropped.map((test) => `${test}: dropped`) ?? [];
  return { kind: "failed", problems: listSome([...new Set([...lines, ...dropped])], MOST_LINES) };
}
