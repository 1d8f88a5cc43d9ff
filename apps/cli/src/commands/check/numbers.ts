import { InvalidArgumentError } from "commander";

/** Reads an option that counts something. A typo must not switch a limit off. */
export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

/** Reads an option that is a share of one. */
export function share(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number above 0, and 1 at most.");
}
