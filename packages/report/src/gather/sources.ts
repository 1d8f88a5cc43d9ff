import type { Installer, Place, Project } from "@pawl/guard";
import type { SearchableJournal } from "@pawl/journal";
import type { PawlEntry } from "@pawl/loop";
import type { LedgerFacts } from "./ledger.js";
import type { Period } from "./period.js";

/** What a report can learn from the agent's clients. Without these it finds fewer gaps. */
export interface Clients {
  /** The clients whose settings should hold Pawl's hooks, and whose transcripts are read. */
  readonly installers?: readonly Installer[] | undefined;
}

/** What each part of a report is gathered from. */
export interface Sources extends Clients {
  readonly place: Place;
  /** Missing after `pawl uninstall`, and when the freeze is damaged. */
  readonly project: Project | undefined;
  readonly journal: SearchableJournal<PawlEntry>;
  readonly period: Period;
  /** Missing where there is no ledger, and when it cannot be read. */
  readonly ledger: LedgerFacts | undefined;
  readonly withheld: boolean;
  readonly problems: ReadonlySet<string>;
  /** Reads one source. If that throws, it joins the problems. */
  attempt<T>(source: string, read: () => T): T | undefined;
  failed(source: string, error: unknown): undefined;
}
