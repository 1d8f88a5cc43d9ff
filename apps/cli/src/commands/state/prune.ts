import { findOldWork, type OldWork, removeOldWork, requirePlace } from "@pawl/guard";
import { parseDuration } from "@pawl/ledger";
import { describeSize } from "@pawl/state";
import { counted, listSome, localTime, quote, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

interface PruneOptions extends JsonOption {
  readonly olderThan: string;
  readonly journal?: boolean;
  readonly yes?: boolean;
}

const KINDS: Readonly<Record<OldWork["kind"], string>> = {
  "set-aside": "set aside",
  saved: "saved work",
  run: "run",
  journal: "entries before then",
};

/** `pawl state prune`. */
export function prune(cli: Cli, options: PruneOptions): void {
  const place = requirePlace(cli.cwd, cli.host);
  const found = findOldWork(
    place,
    new Date(Date.now() - parseDuration(options.olderThan)),
    options,
  );
  const items = options.yes ? removeOldWork(place, found) : found;
  const rows = items.map(({ name, at, kind, bytes, holds }) => [
    name,
    localTime(at),
    KINDS[kind],
    describeSize(bytes),
    listSome(holds.map(quote), 3).join(", "),
  ]);
  const total = counted(items.length, "item");
  const ending = options.yes
    ? `Removed ${total}.`
    : `Nothing was removed. To delete ${total} for good, add --yes. Branches stay.`;
  const lines =
    rows.length === 0 ? [`Nothing is older than ${options.olderThan}.`] : [...table(rows), ending];
  report(options, { removed: options.yes === true, items }, lines);
}
