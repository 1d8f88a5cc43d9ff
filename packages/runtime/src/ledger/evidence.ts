import { PawlError, RefusedError } from "@pawl/core";
import { findCommit, queryGit } from "@pawl/git";
import {
  type ConfiguredPlace,
  commitShowsWork,
  readWorkStatus,
  receiptShowsWork,
  type ShippedItem,
} from "@pawl/guard";
import type { Evidence } from "@pawl/ledger";
import { quote } from "@pawl/text";
import { isProject } from "./location.js";

/** The evidence that someone offers. With neither, it is the latest commit. */
export interface OfferedEvidence {
  readonly commit?: string | undefined;
  readonly url?: string | undefined;
}

const NO_WORK = "Shipping takes work done since the item was started";
const WAY_OUT = "If it needed none, block it with that reason, or kill it if you added it.";

/** What shows that an item shipped. Where there are gates, nothing offered stands in for them. */
export function findEvidence(
  site: ConfiguredPlace,
  item: ShippedItem,
  { commit, url }: OfferedEvidence,
): Evidence {
  const status = isProject(site) ? readWorkStatus(site) : undefined;
  if (status?.kind === "done") {
    if (receiptShowsWork(site, item, status.receipt))
      return { kind: "receipt", value: status.receipt.id };
    throw new RefusedError(`${NO_WORK}, and nothing has changed. ${WAY_OUT}`);
  }
  if (status?.kind === "not-done") {
    throw new RefusedError(
      `Shipping needs a passing receipt, and ${status.reason}. Run \`pawl verify\`.`,
    );
  }
  if (commit !== undefined && url !== undefined)
    throw new PawlError("Give --commit or --url, not both.");
  if (url !== undefined) return { kind: "url", value: url };

  const found = readCommit(site.root, commit ?? "HEAD");
  if (found === undefined || (commit === undefined && found.at <= item.addedAt)) {
    throw new RefusedError(
      commit === undefined
        ? "Shipping needs evidence, and no commit is newer than the item. Give --commit REV or --url URL."
        : `${quote(commit)} is not a commit in this repository. Commit the work, or give --url URL.`,
    );
  }
  if (commitShowsWork(site, item, found.hash)) return { kind: "commit", value: found.hash };
  throw new RefusedError(`${NO_WORK}, and ${found.hash.slice(0, 8)} holds none. ${WAY_OUT}`);
}

function readCommit(root: string, revision: string): { hash: string; at: number } | undefined {
  const hash = findCommit(root, revision) ?? "";
  // git answers `^HEAD` too, with no plain hash.
  if (!/^[0-9a-f]+$/.test(hash)) return undefined;
  return { hash, at: 1000 * Number(queryGit(["log", "-1", "--format=%ct", hash], root)) };
}
