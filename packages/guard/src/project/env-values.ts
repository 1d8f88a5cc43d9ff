import type { Repository } from "@pawl/git";
import type { SearchableJournal } from "@pawl/journal";
import type { StateStore, StoredFormat } from "@pawl/state";
import {
  envRedactor,
  type Fingerprint,
  fingerprintOf,
  isHarmless,
  type Redactor,
  redactFields,
} from "@pawl/text";
import type { GuardEntry } from "../entries.js";
import type { BoundValues } from "./bound-values.js";
import { findEnvFiles, readEnvFile, withEnvFilesIn } from "./env-files.js";

/** The part of a place that says where its env files are. */
interface Site {
  readonly repo: Repository;
  readonly dir: string;
  readonly state: StateStore;
}

/** What spares a call the search for env files. It holds no value. */
interface EnvIndex {
  readonly files: readonly string[];
  /** Of the values that calls have tried to write to one. */
  readonly bound: readonly Fingerprint[];
}

const FORMAT: StoredFormat<EnvIndex> = {
  version: 1,
  isValid: ({ files, bound }) => Array.isArray(files) && Array.isArray(bound),
  fix: "Delete it.",
};
const EMPTY: EnvIndex = { files: [], bound: [] };
const MAX_BOUND = 32;
// Many calls add one of these, which hold only counts and times.
const ONLY_COUNTS: readonly GuardEntry["type"][] = [
  "session-usage",
  "session-budget",
  "session-activity",
  "session-saved",
];
// Code compares these, and none holds words of an agent's or a gate's.
const OWN_FIELDS =
  " type kind id at session agent callId run request rule outcome effect tool level digest commit tree base freeze proposal setAside receipt patch branch path paths writes expiresAt ";

/** Searches the project for its env files, and gives a function that takes their values out of a text. */
export function readRedactor(site: Site): Redactor {
  return redactorOf({ files: search(site), bound: readIndex(site).bound });
}

/** A copy of a record whose free text has been through a redactor. */
export function redactRecord<T>(record: T, redactor: Redactor): T {
  return redactFields(record, redactor, (field) => !OWN_FIELDS.includes(` ${field} `));
}

/** A journal that stores no value of the project's env files. */
export function withoutEnvValues(
  journal: SearchableJournal<GuardEntry>,
  site: Site,
): SearchableJournal<GuardEntry> {
  return {
    ...journal,
    append(entry) {
      if (ONLY_COUNTS.includes(entry.type)) return journal.append(entry);
      // An ordinary call cannot afford a search.
      const { files, bound } = entry.type === "call" ? readIndex(site) : refreshEnvFiles(site);
      const all = withEnvFilesIn(site.repo.root, files);
      if (all.length + bound.length === 0) return journal.append(entry);
      return journal.append(redactRecord(entry, redactorOf({ files: all, bound })));
    },
  };
}

/** Searches for the env files, and notes them for the calls to come. */
export function refreshEnvFiles(site: Site): EnvIndex {
  const files = search(site);
  return updateIndex(site, ({ bound }) => ({ files, bound }));
}

/** Keeps what a call would write to an env file out of later records too, even if it is denied. */
export function noteBoundValues(site: Site, { files, values }: BoundValues): void {
  const added = values.flatMap((each) => (isHarmless(each) ? [] : [fingerprintOf(each.value)]));
  updateIndex(site, (old) => ({
    files: [...new Set([...old.files, ...files])],
    bound: [...new Map([...old.bound, ...added].map((each) => [`${each}`, each])).values()].slice(
      -MAX_BOUND,
    ),
  }));
}

function redactorOf({ files, bound }: EnvIndex): Redactor {
  return envRedactor(files.flatMap(readEnvFile), bound);
}

/** A linked worktree has no copy of the ignored files, but an agent there can read them. */
function search({ repo: { root, commonDir } }: Site): string[] {
  const main = commonDir.endsWith("/.git") ? commonDir.slice(0, -"/.git".length) : root;
  return [...new Set([...new Set([root, main])].flatMap(findEnvFiles))];
}

function readIndex({ state, dir }: Site): EnvIndex {
  try {
    return state.read(`${dir}/env-files.json`, FORMAT) ?? EMPTY;
  } catch {
    // The next search that finds a file replaces it.
    return EMPTY;
  }
}

function updateIndex(site: Site, change: (index: EnvIndex) => EnvIndex): EnvIndex {
  const old = readIndex(site);
  const index = change(old);
  if (JSON.stringify(index) === JSON.stringify(old)) return index;
  try {
    site.state.write(`${site.dir}/env-files.json`, FORMAT, index);
  } catch {
    // The entry that is on its way may be the one that says that the state cannot be written.
  }
  return index;
}
