import { markdownLines } from "../markdown/fences.js";
import type { PathSet } from "../path-set.js";
import type { Policy } from "../policy.js";
import { deny, strictest, type Verdict } from "../verdict.js";
import { type Edit, linesOf, type ReadEdit } from "./edit.js";

/** What one run of a loop writes down for the next. A report-only agent may still write these. */
export const STATE_FILES: readonly string[] = [
  "**/STATE.md",
  "*-state.md",
  "**/loop-run-log.md",
  "**/loop-ledger.json",
];

/** Files that agents load as instructions. Many clients read each, and an adapter can name more. */
export const INSTRUCTION_FILES: readonly string[] = [
  "**/{AGENTS,AGENTS.override,CLAUDE,CLAUDE.local,GEMINI,LOOP,PROMPT,SKILL}.md",
  "**/.*/{agents,commands,rules,skills}/**/*.md",
  ".*/agents/**/*.toml",
  ".cursor/rules",
  ".cursorrules",
  ".windsurfrules",
  ".github/*-instructions.md",
  ".github/instructions",
];

type Detect = (text: string) => readonly { readonly kind: string; readonly line: number }[];

/** The two finders of `@pawl/text`, which this package does not import. */
export interface TextDetectors {
  readonly findHidden: Detect;
  readonly findSecrets: Detect;
}

// Code is shown as it is, so a comment inside it hides nothing.
const SPAN_OR_COMMENT = /`[^`\n]+`|(<!--[\s\S]*?(?:-->|$))/g;
const TOOL_MARKER =
  /^<!--\s*(LOOP:(BEGIN|END)|untrusted-input:(start|end)|\/?toc(stop)?|prettier-ignore(-start|-end)?|markdownlint-[a-z-]+( MD\d+)*)?\s*-->$/;

/**
 * Denies writing hidden text or a secret into a file that later runs will read and trust.
 * What the file held before is no offence, where `readEdit` knows it.
 */
export function guardInstructions(
  paths: PathSet,
  detectors: TextDetectors,
  readEdit: ReadEdit,
): Policy {
  return ({ touches }) =>
    strictest(
      touches
        .filter(({ access, path }) => access === "write" && paths.has(path))
        .flatMap(({ path, text }) => inspect(path, readEdit(path) ?? { after: text }, detectors)),
    );
}

function inspect(path: string, edit: Edit, { findHidden, findSecrets }: TextDetectors): Verdict[] {
  const hidden = [
    ...newlyFound(edit, findHidden)
      .filter((kind) => kind !== "comment")
      .map((kind) => `${kind} characters`),
    ...(addsComment(edit) ? ["an HTML comment"] : []),
  ];
  return [
    ...hidden.map((what) =>
      deny("hidden-text", {
        because: `this writes ${what} into \`${path}\`, where a model reads what a person cannot see`,
        next: "Write it as visible text. Pass text from outside through `pawl inert` first.",
        subject: { kind: "hide-text", path },
        path,
      }),
    ),
    ...newlyFound(edit, findSecrets).map((kind) =>
      deny("secret", {
        because: `this writes a secret (${kind}) into \`${path}\``,
        next: "Say where the secret is kept instead. Pass logs through `pawl redact` first.",
        subject: { kind: "write-secret", path },
        path,
      }),
    ),
  ];
}

function newlyFound({ before, after = "" }: Edit, detect: Detect): string[] {
  const known = new Set(linesOf(before));
  const lines = linesOf(after);
  return detect(after)
    .filter(({ line }) => !known.has(lines[line - 1] ?? ""))
    .map(({ kind }) => kind);
}

function addsComment({ before, after }: Edit): boolean {
  const known = new Set(commentsIn(before));
  return commentsIn(after).some((comment) => !known.has(comment) && !TOOL_MARKER.test(comment));
}

function commentsIn(markdown = ""): string[] {
  if (!markdown.includes("<!--")) return [];
  // Fenced code is escaped and not dropped, since a comment that starts before it hides it too.
  // A fence that is never closed is not trusted to show anything.
  const page = markdownLines(markdown)
    .map(({ kind, text }) =>
      kind === "code" ? text.replaceAll("<", "&lt;").replaceAll(">", "&gt;") : text,
    )
    .join("\n");
  return [...page.matchAll(SPAN_OR_COMMENT)].flatMap((match) => match[1] ?? []);
}
