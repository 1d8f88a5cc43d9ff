import { noteAgentsPatch } from "@pawl/guard";
import { applyPatch, previewPatch } from "@pawl/sandbox";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { requireHuman } from "../../human.js";
import { type JsonOption, report } from "../../output.js";
import { whyNotApplicable } from "./review.js";
import { noteOrigin, readPatch } from "./saved-patches.js";
import { judgementData, judgementLines, judgeTrees, openSandboxSite } from "./site.js";

interface ApplyOptions extends JsonOption {
  readonly approve?: boolean;
}

/** `pawl sandbox apply`. The bytes that are judged are the bytes that are applied. */
export async function apply(cli: Cli, name: string, options: ApplyOptions): Promise<void> {
  if (options.approve) requireHuman(cli, "sandbox apply --approve");
  const site = await openSandboxSite(cli);
  const saved = readPatch(site.root, name);
  const { id, patch, origin } = saved;
  const refuse = (data: object, lines: readonly string[]): void => {
    report(options, { id, applied: false, ...data }, lines);
    process.exitCode = 2;
  };

  const preview = previewPatch(site.root, patch);
  if (preview.kind !== "applies")
    return refuse({ state: preview.kind }, [whyNotApplicable(saved, preview)]);
  const judgement = await judgeTrees(site, preview);
  const { changes, verdict } = judgement;
  const data = { state: preview.kind, ...judgementData(judgement) };
  if (verdict.kind === "deny" || (verdict.kind === "escalate" && !options.approve)) {
    return refuse(data, [`${id} was not applied.`, ...judgementLines(id, judgement)]);
  }

  if (site.project !== undefined) noteAgentsPatch(site.project, preview);
  applyPatch(site.root, patch);
  const subjects = verdict.kind === "pass" ? [] : verdict.findings.map(({ subject }) => subject);
  // The git hooks honour a consent, so the person is not asked again as they commit.
  if (subjects.length > 0) site.journal.append({ type: "consent", by: "cli", patch: id, subjects });
  site.journal.append({ type: "patch-applied", patch: id, files: changes.length });
  if (origin !== undefined)
    noteOrigin(site.root, id, { ...origin, appliedAt: new Date().toISOString() });
  const drifts = changes.some(({ path }) => site.project?.frozenFiles().has(path));
  report(options, { id, applied: true, ...data }, [
    `Applied ${id} to ${counted(changes.length, "file")}. Nothing is staged or committed.`,
    ...(drifts ? ["The gates keep to the frozen files until you run `pawl freeze`."] : []),
  ]);
}
