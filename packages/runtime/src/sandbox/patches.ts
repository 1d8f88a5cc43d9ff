import { findingsOf } from "@pawl/core";
import { noteAgentsPatch, type Place } from "@pawl/guard";
import { applyPatch, type PatchPreview, previewPatch } from "@pawl/sandbox";
import { judgeTrees, type PatchJudgement, type PlaceWithPolicy, withPolicy } from "./judge.js";
import { noteOrigin, readPatch, type SavedPatch } from "./saved-patches.js";

/** A saved patch, and what applying it to the files on disk would do. */
export type PatchReview = { readonly saved: SavedPatch; readonly patch: Buffer } & (
  | { readonly state: "applies"; readonly judgement: PatchJudgement }
  | { readonly state: "applied" }
  | { readonly state: "conflicts"; readonly problem: string }
);

/** What came of applying a patch. Its `state` is that from before. */
export type PatchOutcome = PatchReview & {
  readonly applied: boolean;
  /** Whether it changed a frozen file, which the gates will not see until the next freeze. */
  readonly changedFrozen: boolean;
};

/** Judges the patch that a name picks: its id, its path, or the start of its id. It applies nothing. */
export async function reviewPatch(checkout: Place, name: string): Promise<PatchReview> {
  return (await examine(await withPolicy(checkout), name)).review;
}

/**
 * Applies a saved patch if the policies pass it. The bytes that are judged are the bytes that are
 * applied. `approve` consents to what they escalate, so pass it only on a person's word.
 */
export async function applySavedPatch(
  checkout: Place,
  name: string,
  { approve = false } = {},
): Promise<PatchOutcome> {
  const place = await withPolicy(checkout);
  const { root, project, journal } = place;
  const { review, preview } = await examine(place, name);
  const refused = { ...review, applied: false, changedFrozen: false };
  if (review.state !== "applies" || preview.kind !== "applies") return refused;
  const { changes, verdict } = review.judgement;
  if (verdict.kind === "deny" || (verdict.kind === "escalate" && !approve)) return refused;

  const { id, origin } = review.saved;
  if (project !== undefined) noteAgentsPatch(project, preview);
  applyPatch(root, review.patch);
  const subjects = findingsOf(verdict).map(({ subject }) => subject);
  // The git hooks honour a consent, so the person is not asked again as they commit.
  if (subjects.length > 0) journal.append({ type: "consent", by: "cli", patch: id, subjects });
  journal.append({ type: "patch-applied", patch: id, files: changes.length });
  if (origin !== undefined)
    noteOrigin(root, id, { ...origin, appliedAt: new Date().toISOString() });
  const changedFrozen = changes.some(({ path }) => project?.frozenFiles().has(path));
  return { ...review, applied: true, changedFrozen };
}

async function examine(
  place: PlaceWithPolicy,
  name: string,
): Promise<{ review: PatchReview; preview: PatchPreview }> {
  const { patch, ...saved } = readPatch(place.root, name);
  const preview = previewPatch(place.root, patch);
  if (preview.kind === "applies") {
    const judgement = await judgeTrees(place, preview);
    return { preview, review: { saved, patch, state: "applies", judgement } };
  }
  if (preview.kind === "applied") return { preview, review: { saved, patch, state: "applied" } };
  return { preview, review: { saved, patch, state: "conflicts", problem: preview.problem } };
}
