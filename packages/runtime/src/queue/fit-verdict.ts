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

const MOST_NAMES = 12;

/** What is said of a merge. An agent can read the ledger, so it is no more than an agent may hear. */
export function verdictOf(given: Receipt, env: Env): MergeVerdict {
  const receipt = redactReceipt(withholdReceipt(given), env);
  const { id, done, gates, amendment } = receipt;
  if (done) return { kind: "passed", receipt: id };
  if (needsPerson(receipt))
    return { kind: "unproved", why: `It has no verdict, as ${whyNotDone(receipt)}.` };
  const lines = gates.flatMap((result) =>
    result.problems.map(({ message, names }) => {
      const name = result.item && result.gate === "iteration" ? result.command : nameOfRun(result);
      const listed = listSome(
        names.map((each) => shorten(each, 300)),
        MOST_NAMES,
      ).join(", ");
      return [name, message, listed].filter((part) => part !== "").join(": ");
    }),
  );
  const dropped = amendment?.dropped.map((test) => `dropped: ${test}`) ?? [];
  return { kind: "failed", problems: listSome([...new Set([...lines, ...dropped])], MOST_NAMES) };
}
