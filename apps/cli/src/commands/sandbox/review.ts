import { requirePlace } from "@pawl/guard";
import { type PatchPreview, previewPatch } from "@pawl/sandbox";
import { escapeInvisible, localTime, plain } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";
import { listPatches, readPatch, type SavedPatch } from "./saved-patches.js";
import { judgementData, judgementLines, judgeTrees, openSandboxSite } from "./site.js";

/** `pawl sandbox list`. */
export function list(cli: Cli, options: JsonOption): void {
  const patches = listPatches(requirePlace(cli.cwd, cli.host).root);
  const none = ["There are no patches. `pawl sandbox run -- COMMAND` makes one."];
  report(options, patches, patches.length === 0 ? none : patches.map(describePatch));
}

/** `pawl sandbox review`. It exits with 0 if `apply` would go ahead. */
export async function review(
  cli: Cli,
  name: string | undefined,
  options: JsonOption,
): Promise<void> {
  if (name === undefined) return list(cli, options);
  const site = await openSandboxSite(cli);
  const { patch, ...saved } = readPatch(site.root, name);
  const preview = previewPatch(site.root, patch);
  const judgement = preview.kind === "applies" ? await judgeTrees(site, preview) : undefined;
  report(options, { ...saved, state: preview.kind, ...(judgement && judgementData(judgement)) }, [
    ...showPatch(patch),
    "",
    describePatch(saved),
    ...(judgement ? judgementLines(saved.id, judgement) : [whyNotApplicable(saved, preview)]),
  ]);
  process.exitCode = judgement?.verdict.kind === "pass" ? 0 : 2;
}

/** Says why a patch cannot be applied, and what to do about it. */
export function whyNotApplicable({ id, file }: SavedPatch, preview: PatchPreview): string {
  if (preview.kind !== "conflicts") return `${id} is already applied.`;
  return [
    `${id} no longer applies, so nothing was changed: ${plain(preview.problem, { maxLength: 600 })}`,
    `Run the command again on the present code, or merge by hand with \`git apply --3way ${file}\`.`,
  ].join("\n");
}

function describePatch({ id, bytes, savedAt, origin }: SavedPatch): string {
  const facts = [id, localTime(savedAt), `${(bytes / 1000).toFixed(1)} kB`];
  const source = origin
    ? [plain(origin.command, { maxLength: 60 }), `(${plain(origin.ending)})`]
    : [];
  return [...facts, ...source, ...(origin?.appliedAt ? ["applied"] : [])].join("  ");
}

// An escape code or a bidi mark could make a line look harmless, so each is spelt out.
function showPatch(patch: Buffer): string[] {
  const text = patch
    .toString()
    .replace(/^(GIT binary patch)\n(?:(?:(?:literal|delta) \d+|[A-Za-z]\S+)?\n)*/gm, "$1\n");
  const colours: Partial<Record<string, (line: string) => string>> = {
    "+": style.green,
    "-": style.red,
  };
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map(escapeInvisible)
    .map((line) => colours[line.charAt(0)]?.(line) ?? line);
}
