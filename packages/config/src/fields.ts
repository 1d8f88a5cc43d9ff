import * as z from "zod";
import { patternProblem } from "./pattern-problem.js";

/** Text that says something. */
export const text = z.string().regex(/\S/, "must not be blank");

/** A whole number from 1 up. */
export const count = z.int().min(1);

/** A file, folder or glob, relative to the repository's root. `!` makes an exception. */
const pattern = z.string().superRefine(checkPattern);

function checkPattern(value: string, context: z.RefinementCtx): void {
  const message = patternProblem(value);
  if (message !== undefined) context.addIssue({ code: "custom", message });
}

/** A list of patterns. */
export const patterns = z.array(pattern);

/** The same, where a pattern may also start with `/` or `~/`. */
export const patternsAnywhere = z.array(
  z
    .string()
    .superRefine((value, context) => checkPattern(value.replace(/^(!?)~?\//, "$1"), context)),
);

/** A path outside the repository. */
export const outsidePath = text.regex(/^~?\//, "must start with / or ~/");

/** A variable to pass on, or all that share a prefix. */
export const passedVariable = text.regex(
  /^\w+\*?$/,
  "must be a variable's name, or a prefix such as AWS_*",
);

/** The variable that holds a secret. A secret pasted in its place is refused. */
export const secretVariable = z
  .string()
  .regex(/^[A-Z_][A-Z0-9_]*$/, "must be the name of an environment variable, and not its value");
