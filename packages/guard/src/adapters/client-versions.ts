/** What a client's published versions can do for the guard. Versions are written as `2.1.100`. */
export interface ClientVersions {
  /** The program that prints the version, given `--version`. */
  readonly program: string;
  /** The first version that can be guarded. */
  readonly oldest: string;
  /** The events that came later than the others. */
  readonly events?: Readonly<Record<string, Addition>>;
  /** Whatever else the guard relies on that came after `oldest`. */
  readonly features?: readonly Addition[];
  /** Before this version, one event that it does not know makes it drop the whole settings file. */
  readonly skipsUnknownEventsSince?: string;
  /** Before this version, a call runs if its hook crashes or times out. */
  readonly failsClosedSince?: string;
  /** From this version on, a new worktree gets the local hooks of the main checkout. */
  readonly reachesWorktreesSince?: string;
}

/** Something that a client has had since a version. */
interface Addition {
  readonly since: string;
  /** What happens without it, as a clause. */
  readonly without: string;
}

/** Whether a version is known to be earlier than another. */
export function isBefore(version: string | undefined, other: string | undefined): boolean {
  if (version === undefined || other === undefined) return false;
  const [own, others] = [version.split("."), other.split(".")];
  return (own.map((part, at) => Number(part) - Number(others[at])).find(Boolean) ?? 0) < 0;
}

/** Whether a version knows an event. One that could not be read is taken for the newest. */
export function knowsEvent(
  versions: ClientVersions | undefined,
  version: string | undefined,
  event: string,
): boolean {
  return !isBefore(version, versions?.events?.[event]?.since);
}
