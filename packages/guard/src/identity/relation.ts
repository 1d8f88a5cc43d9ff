import { birthOf, type Owner } from "./owner.js";

/** What a repository is to some state. It gets the state if that is its own, or if it has moved. */
export type Relation = "mine" | "moved" | "copy" | "stranger";

/** All that is known about a repository and one state. */
export interface Evidence {
  readonly here: Pick<Owner, "commonDir" | "id">;
  readonly owner: Pick<Owner, "commonDir" | "id" | "earlier">;
  /** Whether the repository's pointer names the state. */
  readonly isNamed: boolean;
  /** Whether the owner's git folder is known to exist, and is not this one. */
  readonly isOwnerElsewhere: boolean;
  /** Whether the git folder was replaced in the owner's checkout while an agent's call was open. */
  readonly isReplacedByAgent: boolean;
}

/** Decides what a repository is to a state. */
export function relationOf(evidence: Evidence): Relation {
  const { here, owner, isNamed, isOwnerElsewhere, isReplacedByAgent } = evidence;
  const isSamePath = here.commonDir === owner.commonDir;
  const owned = isSamePath ? "mine" : "moved";
  // An inode with no birth time may be any folder's by now.
  const isIdTelling = birthOf(here.id) > 0 || isNamed || isSamePath;
  if (here.id === owner.id && isIdTelling) return owned;
  if (isSamePath && isReplacedByAgent) return "mine";
  if (!isNamed) return "stranger";
  if (owner.earlier.includes(here.id)) return owned;
  // With no original left, it came from another disk or from a backup.
  return isOwnerElsewhere || owner.id === "" ? "copy" : owned;
}
