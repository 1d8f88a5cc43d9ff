import { describeSubject, PawlError, type Subject } from "@pawl/core";
import { heldOutFilter, redactRecord, requirePlace, requireProject } from "@pawl/guard";
import type { Entry } from "@pawl/journal";
import { type PawlEntry, readLog } from "@pawl/loop";
import { counted, localTime, plain, quote, shorten, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, reportEach, style } from "../../output.js";

interface LogOptions extends JsonOption {
  readonly all?: boolean;
  readonly limit: string;
  readonly session?: string;
}

/** `pawl log`. */
export async function log(cli: Cli, options: LogOptions): Promise<void> {
  if (!/^[1-9]\d*$/.test(options.limit)) {
    throw new PawlError(`--limit must be a whole number from 1 up, not ${quote(options.limit)}.`);
  }
  const place = requirePlace(cli.cwd, cli.host);
  // The log must open when all else is broken. No agent can run it then, as its calls are denied.
  const withhold = await requireProject(place)
    .then(heldOutFilter)
    .catch(() => undefined);
  // A value may have been put in an env file since it was recorded.
  const redactor = place.redactor();
  const { entries, damaged } = readLog(place, { ...options, limit: Number(options.limit) });
  function* shown(): Generator<Entry<PawlEntry>> {
    for (const entry of entries) yield redactRecord(withhold?.(entry) ?? entry, redactor);
  }
  const nothing = options.all
    ? "Nothing has been recorded."
    : "Nothing to show. --all lists the calls that passed.";
  await reportEach(options, shown(), describe, nothing);
  if (damaged > 0) process.stderr.write(`pawl: skipped ${counted(damaged, "damaged line")}.\n`);
}

const CALL_LABELS: Readonly<Record<string, string>> = {
  pass: "passed",
  deny: "denied",
  ask: "asked",
};

function describe(entry: Entry<PawlEntry>): string[] {
  const label = entry.type === "call" ? (CALL_LABELS[entry.outcome] ?? entry.type) : entry.type;
  const start = `${style.dim(localTime(entry.at))}  ${style.bold(label)}`;
  return table([[start, details(entry).join("\n")]], { widths: [31], gap: 1 });
}

function details(entry: Entry<PawlEntry>): string[] {
  switch (entry.type) {
    case "call": {
      const why = entry.rule === undefined ? [] : [`${text(entry.because)} (${text(entry.rule)})`];
      return [quote(shorten(entry.attempt)), ...why];
    }
    case "repair":
      return [
        shorten(
          entry.changes.map(({ path, change }) => `${quote(path)} (${change})`).join(", "),
          400,
        ),
        `saved in ${text(entry.folder)}/files`,
        style.cyan(`pawl restore ${text(entry.setAside)}`),
      ];
    case "work-lost":
      return [
        shorten(entry.paths.map(quote).join(", "), 400),
        style.cyan(`pawl restore ${text(entry.setAside)}`),
      ];
    case "request":
      return [`${text(entry.request)}: ${text(listSubjects(entry.subjects))}`];
    case "freeze":
      return [counted(entry.files, "file")];
    case "run-start":
      return [
        `${quote(text(entry.branch))}, ${text(entry.agent)}, ${text(entry.level)}: ${text(entry.goal)}`,
      ];
    case "run-end": {
      const ending = `${text(entry.reason)} after ${counted(entry.iterations, "tick")}. ${text(entry.detail)}`;
      return entry.saved === undefined ? [ending] : [ending, `saved in ${text(entry.saved)}`];
    }
    case "notice":
      return [text(entry.text)];
    case "intervention":
      return entry.kind === "repaired"
        ? [`put back ${text(entry.paths.join(","))}`, `saved in ${text(entry.savedIn)}/files`]
        : [listFields(entry)];
    default:
      return [listFields(entry)];
  }
}

function listFields(entry: Entry<PawlEntry>): string {
  const { id: _id, at: _at, type: _type, session: _session, ...fields } = entry;
  const shown =
    "subjects" in entry ? { ...fields, subjects: listSubjects(entry.subjects) } : fields;
  return Object.entries(shown)
    .map(([name, value]) => `${name}: ${text(value)}`)
    .join(", ");
}

function listSubjects(subjects: readonly Subject[]): string {
  return subjects.map(describeSubject).join("; ");
}

function text(value: unknown): string {
  return plain(typeof value === "string" ? value : JSON.stringify(value), { maxLength: 400 });
}
