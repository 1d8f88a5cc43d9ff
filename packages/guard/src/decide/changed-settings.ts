import { pathWithin } from "@pawl/core";
import { type Diff, pathsOf } from "../facts/diff.js";
import { clientFiles, isPassedOver } from "../project/own-files.js";
import { literalSet } from "../project/path-sets.js";
import type { Place } from "../project/place.js";

const RUNS_PAWL = /pawl(\.cjs)?\\?['"]? hook [a-z]/;
const SETTINGS_FILE = /^\.[^/]+\/(settings[^/]*\.json|hooks\.json|config\.toml)$/i;
const SWITCHES_OFF = /"disableAllHooks"\s*:\s*true|^[\w. \t]*hooks[ \t]*=[ \t]*false/m;
const BEARS_ON_HOOKS = /"(\w*hooks\w*|env|enabledPlugins)"\s*:|^[\w.[ \t]*hooks\b/im;
// Editors and build tools give their files the same names.
const OTHER_TOOLS = /^\.(vscode|vs|zed|idea|fleet|theia|helix|devcontainer|cargo|streamlit)\//i;

/**
 * The files through which a change could stop a client from running the guard on another machine.
 * The adapters name theirs. A client may have no adapter here, as in CI, so shape counts too.
 */
export function changedSettings(
  { changes, readEdit, linkTargets = [] }: Diff,
  place: Pick<Place, "root" | "host"> | undefined,
): string[] {
  const named = place
    ? clientFiles(place).flatMap((file) => pathWithin(place.root, file) || [])
    : [];
  const inNamed = literalSet(named, true);
  return [...changes.flatMap(pathsOf), ...linkTargets].filter((path) => {
    if (place && inNamed.has(path) && !isPassedOver(place, path)) return true;
    if (!path.startsWith(".") || /\.md$|^\.github\/workflows\//.test(path)) return false;
    const edit = readEdit(path);
    const { before = "", after = "" } = edit ?? {};
    if (RUNS_PAWL.test(before)) return true;
    if (!SETTINGS_FILE.test(path) || OTHER_TOOLS.test(path)) return false;
    if (named.length > 0) return SWITCHES_OFF.test(after) && !SWITCHES_OFF.test(before);
    return edit === undefined || BEARS_ON_HOOKS.test(`${before}\n${after}`);
  });
}
