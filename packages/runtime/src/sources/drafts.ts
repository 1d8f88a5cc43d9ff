import { createHash } from "node:crypto";
import { PawlError } from "@pawl/core";
import { BODY_LIMIT, type KeyedDraft, TITLE_LIMIT } from "@pawl/ledger";
import { type ChecklistItem, parseChecklist } from "@pawl/loop";
import type { Issue } from "@pawl/remote";
import { plain, shorten, stripHidden } from "@pawl/text";

// Only a title and a body are taken from the text, so it can set no gate and waive no proof.

/** The open boxes of a checklist. A box is known by its title, wherever it stands. */
export function draftsOfChecklist(markdown: string, file: string): KeyedDraft[] {
  const boxes = parseChecklist(markdown);
  if (boxes.length === 0)
    throw new PawlError(`${file} has no boxes. Write each task as \`- [ ] what to do\`.`);
  const first = new Map<string, ChecklistItem>();
  for (const box of boxes.filter(({ done, title, body }) => !done && title + body !== "")) {
    const key = keyOf(box.title);
    const earlier = first.get(key) ?? box;
    const problem = problemWith(box, earlier);
    if (problem !== undefined) throw new PawlError(`${file}, line ${box.line}: ${problem}`);
    first.set(key, earlier);
  }
  return [...first].map(([key, { title, body }]) => ({
    key,
    source: file,
    title: shorten(title, TITLE_LIMIT),
    body: title.length > TITLE_LIMIT ? `${title}\n\n${body}` : body,
  }));
}

/** Issues, each known by its number. One may be listed twice if the pages shifted as they were read. */
export function draftsOfIssues(issues: readonly Issue[]): KeyedDraft[] {
  return [...new Map(issues.map((issue) => [issue.number, issue])).values()].map(
    ({ number, title, body }) => ({
      key: `issue:${number}`,
      source: `issue #${number}`,
      issue: number,
      title: plain(title, { maxLength: TITLE_LIMIT }) || `Issue #${number}`,
      body: shorten(stripHidden(body), BODY_LIMIT),
    }),
  );
}

function problemWith(box: ChecklistItem, earlier: ChecklistItem): string | undefined {
  if (box.title === "") return "the box has no title. Write one after it.";
  if (box.title.length + box.body.length + 2 > BODY_LIMIT)
    return `the task is longer than ${BODY_LIMIT} characters. Shorten it.`;
  if (earlier.body === box.body) return undefined;
  return `line ${earlier.line} has the same title and another body. Give each task its own title.`;
}

function keyOf(title: string): string {
  const words = title.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  return `box:${createHash("sha256").update(words).digest("hex").slice(0, 32)}`;
}
