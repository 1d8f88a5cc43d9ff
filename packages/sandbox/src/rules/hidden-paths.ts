import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expandHome, pathWithin } from "@pawl/core";
import { listSome, quote } from "@pawl/text";
import type { Confinement } from "../confinement.js";
import { buildConfinement, type ConfinementNeeds } from "./build-confinement.js";
import type { ConfinementFacts } from "./facts.js";

const PATH = /(?<=["'`])~?\/[^"'`\n]+(?=["'`])|(?<![\w.~-])~?\/[^\s"'`:;,()<>[\]]*[\w/]/g;
const MAX_PATHS = 200;
const MAX_NAMED = 8;

/**
 * A sentence with the paths in a failed command's output that exist, were hidden from it, and would
 * be in sight if the config named them. They are spelt as the config takes them.
 */
export function hiddenPathsNote(
  output: string,
  facts: ConfinementFacts,
  needs: ConfinementNeeds,
): string | undefined {
  const paths = hiddenPathsIn(output, facts, needs).map((path) => quote(path));
  if (paths.length === 0) return undefined;
  return `Pawl hid from this command: ${listSome(paths, MAX_NAMED).join(", ")}.`;
}

function hiddenPathsIn(output: string, facts: ConfinementFacts, needs: ConfinementNeeds): string[] {
  const named = (output.match(PATH) ?? []).map((path) => resolve(expandHome(path, facts.home)));
  const present = [...new Set(named)].slice(0, MAX_PATHS).filter((path) => existsSync(path));
  if (present.length === 0) return [];
  const before = buildConfinement(facts, needs);
  const hidden = present.filter((path) => {
    const real = facts.realPath(path);
    return !facts.shared.includes(real) && isHidden(before, real);
  });
  if (hidden.length === 0) return [];
  const after = buildConfinement(facts, {
    ...needs,
    readable: [...(needs.readable ?? []), ...hidden],
  });
  return hidden
    .filter((path) => !isHidden(after, facts.realPath(path)))
    .map((path) => {
      const inside = facts.home === "/" ? undefined : pathWithin(facts.home, path);
      return inside === undefined ? path : `~/${inside}`;
    });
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
