import type { Host } from "../host.js";

/**
 * A pattern, which `sed -E` takes too, for the variables in which a client gives its agent's commands
 * the session's id. They pass through a sandbox and a detaching. Most are named alike, so they
 * count where no adapter is at hand.
 */
export function sessionVariables({ clients = [] }: Host): string {
  const named = clients.flatMap(({ variables }) => variables?.session ?? []);
  // A login's `XDG_SESSION_ID` is a small number, which a session could be called by chance.
  return ["[A-WYZ][A-Z_]*_(SESSION|THREAD)_ID", ...named.filter(isName)].join("|");
}

function isName(word: string): boolean {
  return /^\w+$/.test(word);
}
