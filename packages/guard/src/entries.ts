import type { Attempt, Subject } from "@pawl/core";
import {
  type Entry,
  fileJournal,
  type Journal,
  mapEntries,
  type SearchableJournal,
} from "@pawl/journal";
import type { Outcome } from "@pawl/oracle";
import { upgradeSubjects } from "./version-1-subjects.js";
/** Every kind of entry that Pawl writes to its journal, but for the events of a run. */
export type GuardEntry = { readonly session?: string | undefined } & (
  | SessionEntry
  | ConsentEntry
  | FileEntry
  | BrakeEntry
  | WorkEntry
);

/** A stored entry of some of those kinds. */
export type EntryOf<Type extends GuardEntry["type"]> = Entry<GuardEntry & { readonly type: Type }>;

/** A file that changed, by its path. */
export interface ChangedFile {
  readonly path: string;
  readonly change: string;
}

/** One unattended session, from its start or resumption to its end, or one `pawl run`. */
export interface CountedRun {
  readonly session: string;
  readonly startedAt: string;
  client?: string | undefined;
  transcript?: string | undefined;
  /** Whether it was within the day's number of runs. One that was not may not work. */
  admitted: boolean;
  ended: boolean;
  tokens: number;
  subagents: number;
  /** The time of the newest record that was counted. */
  countedTo: string;
}

/** An amount of the two things that are capped by the day. */
export interface Amount {
  readonly runs: number;
  readonly tokens: number;
}

/** What a day's budget holds besides its runs. */
export interface DayTotals {
  /** What the ledger held at the last refresh, without the runs that are counted here. */
  elsewhere: Amount;
  raised: Amount;
  /** The day's one request for more tokens. */
  request?: { readonly id: string; readonly tokens: number; readonly granted: boolean } | undefined;
  /** These hooks are inside a `pawl run`, which counts the run itself. */
  supervised?: boolean | undefined;
}

type SessionEntry =
  | { readonly type: "session-start"; readonly continues: boolean }
  | { readonly type: "session-end" }
  /** A call that was judged. A run copies those of its workspace, with `run` and `tick`. */
  | {
      readonly type: "call";
      readonly tool: string;
      readonly attempt: string;
      readonly effect: string;
      readonly outcome: string;
      readonly attended: boolean;
      readonly rule?: string | undefined;
      readonly because?: string | undefined;
      readonly agent?: string | undefined;
      readonly callId?: string | undefined;
      /** The files that it was let to write, if it names them all. An empty list is for too many. */
      readonly writes?: readonly string[] | undefined;
      readonly run?: string | undefined;
      readonly tick?: number | undefined;
    }
  /** A call that may have written any file has ended. It began at `from`. */
  | { readonly type: "session-activity"; readonly from: string }
  /** A call that was never closed, so Repair may not have looked after it. */
  | { readonly type: "gap"; readonly callId: string; readonly reason: string }
  | {
      readonly type: "stop";
      readonly outcome: "held" | "clear";
      readonly reason?: string | undefined;
    }
  | { readonly type: "unfinished"; readonly reason: string; readonly gaveUp?: boolean | undefined }
  /** The guard could not answer an event. */
  | { readonly type: "error"; readonly event: string; readonly problem: string }
  | { readonly type: "settings-refused"; readonly path: string; readonly because: string }
  /** A forbidden branch changed on a remote during a call, by a push that skipped git's hooks. */
  | {
      readonly type: "unchecked-push";
      readonly branch: string;
      readonly from?: string | undefined;
      readonly to?: string | undefined;
      readonly reason: string;
    }
  /** An agent started a command that is for a person. */
  | { readonly type: "refused-command"; readonly command: string };

type ConsentEntry =
  | {
      readonly type: "request";
      readonly request: string;
      readonly rule: string;
      readonly because: string;
      readonly attempt: string;
      readonly subjects: readonly Subject[];
      readonly attended: boolean;
      readonly proposal?: string | undefined;
    }
  | {
      readonly type: "approval";
      readonly request: string;
      readonly subjects: readonly Subject[];
      readonly by: string;
      readonly scope: "once" | "session";
      readonly expiresAt: string;
    }
  | { readonly type: "declined"; readonly request: string; readonly subjects: readonly Subject[] }
  /** What a person agreed to was then done. */
  | {
      readonly type: "consent";
      readonly subjects: readonly Subject[];
      readonly by?: string | undefined;
      readonly patch?: string | undefined;
    };

type FileEntry =
  | {
      readonly type: "freeze";
      readonly digest: string;
      readonly files: number;
      readonly firstUse: boolean;
    }
  /** Files joined the freeze. */
  | {
      readonly type: "amend";
      readonly digest: string;
      readonly by?: string | undefined;
      readonly changes: readonly ChangedFile[];
    }
  /** Files joined the freeze from upstream. */
  | {
      readonly type: "adopt";
      readonly commit?: string | undefined;
      readonly paths: readonly string[];
    }
  | {
      readonly type: "repair";
      readonly setAside: string;
      readonly folder: string;
      readonly changes: readonly ChangedFile[];
      readonly callIds?: readonly string[] | undefined;
      /** Set, in place of `session`, where the calls of several may have made the changes. */
      readonly sessions?: readonly string[] | undefined;
      readonly rule?: string | undefined;
    }
  | {
      readonly type: "restore";
      readonly setAside: string;
      readonly displaced: string;
      readonly folder: string;
    }
  /** Uncommitted files were saved under this id. */
  | { readonly type: "session-saved"; readonly setAside: string }
  /** Some that the session had not made were gone at the end of its turn. */
  | { readonly type: "work-lost"; readonly setAside: string; readonly paths: readonly string[] }
  | { readonly type: "between-turns"; readonly reason: string }
  | { readonly type: "seal" | "unseal"; readonly files: number }
  | { readonly type: "damaged-state"; readonly saved: string }
  | { readonly type: "uninstall" };

type BrakeEntry =
  | { readonly type: "pause" | "resume"; readonly reason: string; readonly actor: string }
  | { readonly type: "budget-raise"; readonly runs: number; readonly tokens: number }
  /** These two rebuild the day's usage. `pawl log` leaves out what starts with `session-`. */
  | {
      readonly type: "session-usage";
      readonly day: string;
      readonly index: number;
      readonly run: CountedRun;
    }
  | { readonly type: "session-budget"; readonly day: string; readonly totals: DayTotals }
  | {
      readonly type: "incident";
      readonly commit: string;
      readonly branch: string;
      readonly record: string;
      readonly reason: string;
      readonly conflicts: readonly string[];
    };

type WorkEntry =
  | ({ readonly type: "attempt"; readonly item: string } & Attempt)
  | {
      readonly type: "receipt";
      readonly receipt: string;
      readonly tree: string;
      readonly done: boolean;
      readonly outcome?: Outcome | undefined;
    }
  /** A patch that `pawl sandbox run` saved. */
  | {
      readonly type: "patch";
      readonly patch: string;
      readonly command: string;
      readonly base: string;
      readonly ending: string;
      readonly verdict: string;
    }
  | { readonly type: "patch-applied"; readonly patch: string; readonly files: number }
  | {
      readonly type: "published";
      readonly branch: string;
      readonly commit: string;
      readonly pushed: boolean;
      readonly problem?: string | undefined;
      readonly pullRequest?: { readonly url: string } | undefined;
    };

/** A journal as Pawl's own. The subjects of an earlier version are typed as they are read. */
export function typedJournal(journal: Journal): SearchableJournal<GuardEntry> {
  return mapEntries(journal as unknown as Journal<GuardEntry>, upgraded);
}

/** The journal in a repository's state folder. A search must name an indexed field to skip blocks. */
export function storedJournal(repoDir: string): Journal {
  return fileJournal(`${repoDir}/journal.jsonl`, {
    indexFile: `${repoDir}/journal-index.json`,
    keys: ["rule", "effect", "outcome", "run", "item", "request", "setAside", "displaced"],
    times: ["from"],
  });
}

function upgraded(entry: Entry<GuardEntry>): Entry<GuardEntry> {
  const hasSubjects = "subjects" in entry && Array.isArray(entry.subjects);
  return hasSubjects ? { ...entry, subjects: upgradeSubjects(entry.subjects) } : entry;
}
