import { redact, stripHidden } from "@pawl/text";
import { secretsIn } from "./environment.js";

/** Text without anything invisible, anything shaped like a secret, or the secrets of `env`. */
export function cleanText(text: string, env: Readonly<Record<string, string | undefined>>): string {
  // An invisible character can split a secret, so those go first.
  return redact(stripHidden(text), secretsIn(env));
}
