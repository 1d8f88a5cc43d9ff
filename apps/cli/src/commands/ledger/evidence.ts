import { PawlError } from "@pawl/core";
import { findCommit, queryGit } from "@pawl/git";
import type { Site } from "@pawl/guard/internal";
import type { Evidence, Todo } from "@pawl/ledger";
import { quote } from "@pawl/text";
import { Refused } from "../../output.js";
import { currentStanding } from "../verify/project-oracle.js";
import { isProject } from "./site.js";

/** The evidence that someone offers on the command line. */
export interface EvidenceOptions {
  readonly commit?: string;
  readonly url?: string;
}

/** What shows that an item shipped. Where there are gates, nothing offered stands in for them. */
export function findEvidence(site: Site, todo: Todo, { commit, url }: EvidenceOptions): Evidence {
  const standing = isProject(site) ? currentStanding(site) : undefined;
  if (standing?.kind === "done") return { kind: "receipt", value: standing.receipt.id };
  if (standing?.kind === "not-done") {
    throw new Refused(
      `Shipping needs a passing receipt, and ${standing.reason}. Run \`pawl verify\`.`,
    );
  }
  if (commit !== undefined && url !== undefined)
    throw new PawlError("Give --commit or --url, not both.");
  if (url !== undefined) return { kind: "url", value: url };

  const found = readCommit(site.root, commit ?? "HEAD");
  if (found && (commit !== undefined || found.at > todo.createdAt))
    return { kind: "commit", value: found.hash };
  throw new Refused(
    commit === undefined
      ? "Shipping needs evidence, and no commit is newer than the item. Give --commit REV or --url URL."
      : `${quote(commit)} is not a commit in this repository. Commit the work, or give --url URL.`,
  );
}

function readCommit(root: string, revision: string): { hash: string; at: number } | undefined {
  const hash = findCommit(root, revision) ?? "";
  // git answers `^HEAD` too, with no plain hash.
  if (!/^[0-9a-f]+$/.test(hash)) return undefined;
  return { hash, at: 1000 * Number(queryGit(["log", "-1", "--format=%ct", hash], root)) };
}
