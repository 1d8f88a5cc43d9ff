import { basename } from "node:path";
import { parsePolicy, readPolicySources } from "@pawl/config";
import { pathSet } from "@pawl/core";
import { homeOf, type Place, type Project } from "@pawl/guard";
import { listSealed } from "@pawl/oracle";
import { secretsIn } from "@pawl/sandbox";
import { escapeInvisible, redact, shorten } from "@pawl/text";
import type { Report } from "../model.js";

const MAX_LENGTH = 1000;
const HELD_OUT = "(held out)";
const PATH = /[^\s`'"=:;,|&<>()]+/g;
/** Fields whose values are Pawl's own words and times. */
const OWN_FIELDS = new Set(["at", "from", "to", "state", "tone", "kind", "unit", "level"]);

/**
 * The one gate that all of a report's text passes: secrets go, then what is withheld, and each
 * string becomes one bounded line in which nothing is invisible.
 */
export function screenReport(report: Report, place: Place, project: Project | undefined): Report {
  const secrets = secretsIn(place.host.env);
  const redactor = place.redactor();
  const withhold = report.withheld ? withholder(place, project) : undefined;
  return JSON.parse(JSON.stringify(report), (key, value: unknown) => {
    if (typeof value !== "string" || OWN_FIELDS.has(key)) return value;
    const text = redact(redactor(value), secrets).replaceAll(`${place.root}/`, "");
    const joined = key === "code" ? text : text.replace(/\s*\n\s*/g, " ");
    return escapeInvisible(shorten(withhold?.(joined) ?? joined, MAX_LENGTH));
  });
}

function withholder(place: Place, project: Project | undefined): (text: string) => string {
  const holdout =
    project?.paths.holdout ??
    pathSet(parsePolicy(readPolicySources(place.root)).safety.holdout_paths);
  const frozen = [...(project?.frozenFiles().keys() ?? [])];
  const paths = [...frozen.filter(holdout.has), ...listSealed(place)];
  const visible = new Set(
    frozen.filter((path) => !holdout.has(path)).map((path) => basename(path)),
  );
  // After a `cd`, a command names a file without its folder.
  const names = new Set(paths.map((path) => basename(path)).filter((name) => !visible.has(name)));
  const withSpaces = [...paths, ...names].filter((path) => path.match(PATH)?.[0] !== path);
  const isHeldOut = (word: string): boolean =>
    holdout.has(word.replace(/^\.\//, "")) || names.has(basename(word.replace(/\.$/, "")));
  const home = `${homeOf(place.host.env)}/`;
  return (text) =>
    withSpaces
      .reduce((rest, path) => rest.replaceAll(path, HELD_OUT), text)
      .replace(PATH, (word) => (isHeldOut(word) ? HELD_OUT : word))
      .replaceAll(home, "~/");
}
