import { type Installer, isBefore, knowsEvent } from "@pawl/guard";
import type { Check } from "../check.js";
import type { ClientVersion } from "./client-version.js";

/** Why a client of this version would run none of the hooks in a file that names these events. */
export function versionProblem(
  { title, versions }: Installer,
  version: string | undefined,
  file: string,
  events: readonly string[],
): string | undefined {
  if (isBefore(version, versions?.oldest)) {
    return `${title} ${version} is too old to be guarded. Update it to ${versions?.oldest} or later, then run \`pawl init\`.`;
  }
  const unknown = events.filter((event) => !knowsEvent(versions, version, event));
  if (unknown.length === 0 || !isBefore(version, versions?.skipsUnknownEventsSince))
    return undefined;
  return (
    `${title} ${version} does not know ${unknown.join(" or ")}, so it ignores all of ${file} and runs no hook. ` +
    `Update ${title}, or run \`pawl init\`, which takes out Pawl's hooks for such events.`
  );
}

/** What does not hold on a client's version, or with hooks for only these `events`. */
export function versionChecks(
  { title, versions, optionalEvents = [] }: Installer,
  { version, unchecked }: ClientVersion,
  events?: readonly string[],
): Check[] {
  if (versions === undefined) return [];
  const additions = Object.entries(versions.events ?? {});
  const lost = [
    ...additions.map(([, addition]) => addition),
    ...(versions.features ?? []),
    { since: versions.failsClosedSince, without: "a call runs if its hook crashes or times out" },
  ]
    .filter(({ since }) => isBefore(version, since))
    .sort((a, b) => (isBefore(a.since, b.since) ? -1 : 1));
  const unhooked = additions.filter(
    ([event]) =>
      knowsEvent(versions, version, event) &&
      events?.includes(event) === false &&
      !optionalEvents.includes(event),
  );
  const needed = versions.skipsUnknownEventsSince ?? versions.oldest;
  const findings = [
    unchecked !== undefined &&
      `The version of ${title} is unchecked, as ${unchecked}. Before ${needed} it may run none of the hooks.`,
    lost.length > 0 &&
      [
        `Not everything holds on ${title} ${version}. Update it, then run \`pawl init\`. Until then:`,
        ...lost.map(({ since, without }) => `  - ${without} (before ${since})`),
      ].join("\n"),
    unhooked.length > 0 &&
      [
        `${title} ${version ?? "now"} has events for which no hook is installed. Run \`pawl init\`. Until then:`,
        ...unhooked.map(([event, { without }]) => `  - ${without} (${event})`),
      ].join("\n"),
  ].filter((finding) => finding !== false);
  const name = `${title} version`;
  return findings.length > 0
    ? [{ name, state: "warn", detail: findings.join("\n") }]
    : [{ name, state: "ok", detail: `${version} has all that Pawl relies on.` }];
}

/** What a committed settings file means for a teammate whose client has another version. */
export function notesForTeam(
  { title, versions }: Installer,
  version: string | undefined,
): string[] {
  if (versions === undefined) return [];
  return isBefore(version, versions.skipsUnknownEventsSince)
    ? [
        `The shared hooks leave out what ${title} ${version} does not know, also for teammates with a later version.`,
      ]
    : [
        `Teammates need ${title} ${versions.skipsUnknownEventsSince ?? versions.oldest} or later for the shared hooks. \`pawl doctor\` checks theirs.`,
      ];
}
