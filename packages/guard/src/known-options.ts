import { PawlError } from "@pawl/core";
import { quote } from "@pawl/text";

/** Throws for an option that is not among the keys of `known`, since it would be ignored. */
export function refuseUnknownOptions(options: object, known: object): void {
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(known, name));
  if (unknown === undefined) return;
  throw new PawlError(
    `There is no option ${quote(unknown)}. Choose from: ${Object.keys(known).join(", ")}.`,
  );
}
