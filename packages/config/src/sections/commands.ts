import { commandProblem, sortCommandEntries } from "@pawl/core";
import * as z from "zod";
import { text } from "../fields.js";

const command = z.string().superRefine((value, context) => {
  const message = commandProblem(value.replace(/^!/, ""));
  if (message !== undefined) context.addIssue({ code: "custom", message });
});

const entries = z
  .array(
    z.union(
      [command, z.strictObject({ command, reason: text.optional() })],
      'must hold commands in quotes, or tables such as { command = "git stash", reason = "…" }',
    ),
  )
  .refine(
    (list) => list.length === 0 || sortCommandEntries(list).rules.length > 0,
    "has only exceptions. An entry that starts with ! takes back part of another in the same list",
  )
  .default([]);

/** The `[commands]` table. */
export const commands = z
  .strictObject({
    forbid: entries.describe(
      'Commands that are always denied, such as `"git stash"` or `{ command = "make deploy", reason = "CI deploys" }`. `*` stands for any text, and a leading `!` makes an exception.',
    ),
    gate: entries.describe("Commands that wait for a person's approval, in the same form."),
  })
  .describe("Your own rules on commands. They hold through any wrapper.");
