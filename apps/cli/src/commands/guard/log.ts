import { PawlError } from "@pawl/core";
import { PROBE_SESSION, requirePlace, requireProject } from "@pawl/guard";
import { heldOutFilter } from "@pawl/guard/internal";
import type { Entry } from "@pawl/journal";
import { plain, quote, shorten } from "@pawl/text";
import type { Cli } from "../../area.js";
import { counted, type JsonOption, localTime, report, style } from "../../output.js";
import { isRunStep, runLogLines } from "../run/log-lines.js";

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
  const { entries, damaged } = place.journal.read();
  // The log must open when all else is broken. No agent can run it then, as its calls are denied.
  const withhold = await requireProject(place)
    .then(heldOutFilter)
    .catch(() => undefined);
  const shown = entries
    .filter((entry) => options.all || (isNotable(entry) && !isRunStep(entry)))
    .filter(({ session = "" }) => session.startsWith(options.session ?? ""))
    .slice(-Number(options.limit))
    .map((entry) => withhold?.(entry) ?? entry);
  const nothing = options.all
    ? "Nothing has been recorded."
    : "Nothing to show. --all lists the calls that passed.";
  report(options, shown, shown.length > 0 ? shown.flatMap(describe) : [nothing]);
  if (damaged > 0) process.stderr.write(`pawl: skipped ${counted(damaged, "damaged line")}.\n`);
}

function isNotable({ type, outcome, rule, session }: Entry): boolean {
  if (session === PROBE_SESSION || type.startsWith("session-")) return false;
  return type === "call" ? rule !== undefined : outcome !== "clear";
}

const CALL_LABELS: Readonly<Record<string, string>> = {
  pass: "passed",
  deny: "denied",
  ask: "asked",
};

function describe(entry: Entry): string[] {
  const { id: _, at, type, session: __, ...fields } = entry;
  const label = type === "call" ? (CALL_LABELS[`${fields.outcome}`] ?? type) : type;
  const [first, ...rest] = runLogLines(type, fields) ?? details(type, fields);
  const time = localTime(at);
  return [
    `${style.dim(time)}  ${style.bold(label.padEnd(10))} ${first}`,
    ...rest.map((line) => `${" ".repeat(32)}${line}`),
  ];
}

function details(type: string, fields: Readonly<Record<string, unknown>>): string[] {
  const text = (value: unknown): string =>
    plain(typeof value === "string" ? value : JSON.stringify(value), { maxLength: 400 });
  switch (type) {
    case "call": {
      const why =
        fields.rule === undefined ? [] : [`${text(fields.because)} (${text(fields.rule)})`];
      return [quote(shorten(`${fields.attempt}`)), ...why];
    }
    case "repair": {
      const changes = fields.changes as readonly { path: string; change: string }[];
      return [
        shorten(
          changes.map(({ path, change }) => `${quote(`${path}`)} (${change})`).join(", "),
          400,
        ),
        `saved in ${text(fields.folder)}/files`,
        style.cyan(`pawl restore ${text(fields.setAside)}`),
      ];
    }
    case "request":
      return [`${text(fields.request)}: ${text([fields.subjects].flat().join("; "))}`];
    case "freeze":
      return [counted(Number(fields.files), "file")];
    default:
      return [
        Object.entries(fields)
          .map(([name, value]) => `${name}: ${text(value)}`)
          .join(", "),
      ];
  }
}
