import { requirePlace } from "@pawl/guard";
import { listPatches, type PatchReview, reviewPatch, type SavedPatch } from "@pawl/runtime";
import { escapeInvisible, localTime, plain, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";
import { judgementData, judgementLines } from "./judgement.js";

/** `pawl sandbox list`. */
export function list(cli: Cli, options: JsonOption): void {
  const patches = listPatches(requirePlace(cli.cwd, cli.host));
  const none = ["There are no patches. `pawl sandbox run -- COMMAND` makes one."];
  report(options, patches, patches.length === 0 ? none : table(patches.map(patchRow)));
}

/** `pawl sandbox review`. It exits with 0 if `apply` would go ahead. */
export async function review(
  cli: Cli,
  name: string | undefined,
  options: JsonOption,
): Promise<void> {
  if (name === undefined) return list(cli, options);
  const found = await reviewPatch(requirePlace(cli.cwd, cli.host), name);
  report(options, { ...found.saved, ...reviewData(found) }, [
    ...showPatch(found.patch),
    "",
    ...table([patchRow(found.saved)]),
    ...reviewLines(found),
  ]);
  process.exitCode = found.state === "applies" && found.judgement.verdict.kind === "pass" ? 0 : 2;
}

/** What `--json` says about whether a patch applies. */
export function reviewData(found: PatchReview): object {
  return { state: found.state, ...(found.state === "applies" && judgementData(found.judgement)) };
}

/** The verdict on a patch, or why it cannot be applied and what to do about it. */
export function reviewLines(found: PatchReview): string[] {
  const { id, file } = found.saved;
  if (found.state === "applies") return judgementLines(id, found.judgement);
  if (found.state === "applied") return [`${id} is already applied.`];
  return [
    `${id} no longer applies, so nothing was changed: ${plain(found.problem, { maxLength: 600 })}`,
    `Run the command again on the present code, or merge by hand with \`git apply --3way ${file}\`.`,
  ];
}

function patchRow({ id, bytes, savedAt, origin }: SavedPatch): string[] {
  const facts = [id, localTime(savedAt), `${(bytes / 1000).toFixed(1)} kB`];
  const source = origin
    ? [plain(origin.command, { maxLength: 60 }), `(${plain(origin.ending)})`]
    : [];
  return [...facts, ...source, ...(origin?.appliedAt ? ["applied"] : [])];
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
