import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expandHome, pathWithin } from "@pawl/core";
import { listSome, quote } from "@pawl/text";
import type { Confinement } from "../confinement.js";
import { isWithin } from "../paths.js";
import { buildConfinement, type ConfinementNeeds } from "./build-confinement.js";
import type { ConfinementFacts } from "./facts.js";

const PATH = /(?<=["'`])~?\/[^"'`\n]+(?=["'`])|(?<![\w.~-])~?\/[^\s"'`:;,()<>[\]]*[\w/]/g;
const MAX_PATHS = 200;
const MAX_NAMED = 8;

/**
 * Sentences on the paths in a failed command's output that exist, were kept from it, and would not
 * be if they were listed. `setting` is where a person lists a path to read.
 */
export function hiddenPathsNote(
  output: string,
  facts: ConfinementFacts,
  needs: ConfinementNeeds,
  setting: string,
): string | undefined {
  const named = (output.match(PATH) ?? []).map((path) => resolve(expandHome(path, facts.home)));
  const present = [...new Set(named)].slice(0, MAX_PATHS).filter((path) => existsSync(path));
  if (present.length === 0) return undefined;
  const before = buildConfinement(facts, needs);
  const listed = (before.sockets ?? []).map(facts.realPath);
  const sockets = present.filter(
    (path) =>
      facts.isSocket(path) && !isWithin([...listed, ...needs.writable], facts.realPath(path)),
  );
  const hidden = present.filter((path) => {
    const real = facts.realPath(path);
    return !facts.shared.includes(real) && !facts.isSocket(real) && isHidden(before, real);
  });
  const readable = [...(needs.readable ?? []), ...hidden];
  const after = hidden.length === 0 ? before : buildConfinement(facts, { ...needs, readable });
  const openable = hidden.filter((path) => !isHidden(after, facts.realPath(path)));

  const sentences = (paths: readonly string[], key: string): string[] => {
    const spelt = paths.map((path) => quote(withTilde(path, facts.home)));
    const list = listSome(spelt, MAX_NAMED).join(", ");
    return paths.length === 0
      ? []
      : [`Pawl hid ${list}. Name what the command needs in ${quote(key)}.`];
  };
  const notes = [...sentences(openable, setting), ...sentences(sockets, "workspace.services")];
  return notes.join("\n") || undefined;
}

function withTilde(path: string, home: string): string {
  const inside = home === "/" ? undefined : pathWithin(home, path);
  return inside === undefined ? path : `~/${inside}`;
}

function isHidden(confinement: Confinement, path: string): boolean {
  const { writable, readOnly = [], discarded = [], sockets = [], replaced = {} } = confinement;
  const shown = [...writable, ...readOnly, ...discarded, ...sockets];
  const hidden = [...(confinement.hidden ?? []), ...Object.keys(replaced)];
  for (let at = path; at !== "/"; at = dirname(at)) {
    if (hidden.includes(at)) return true;
    if (shown.includes(at)) return false;
  }
  return false;
}
