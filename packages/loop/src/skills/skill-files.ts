import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "@pawl/guard";
import { cleanText } from "@pawl/sandbox";
import { plain, shorten } from "@pawl/text";

/** A lesson, as the file that holds it. */
export interface Skill {
  readonly file: string;
  readonly text: string;
}

const MAX_TOTAL = 12_000;
const MAX_LESSON = 2_000;

/** The Markdown files of a folder for a prompt: whole, in name order, while they fit. */
export function readSkills(folder: string, env: Env): string {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith(".md"))
    : [];
  const files = names.sort().map((name) => join(folder, name));
  const texts = files
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => cleanText(readFileSync(file, "utf8"), env).replaceAll("\r\n", "\n").trim());
  let room = MAX_TOTAL;
  const kept = texts.filter(({ length }) => {
    if (length > room) return false;
    room -= length;
    return true;
  });
  const left = texts.length - kept.length;
  return [...kept, ...(left > 0 ? [`(${left} more left out for length.)`] : [])].join("\n\n");
}

/** Makes a skill of a lesson. One with nothing visible in it makes none. */
export function composeSkill(goal: string, lesson: string, env: Env): Skill | undefined {
  const body = shorten(cleanText(lesson, env).trim(), MAX_LESSON);
  if (body === "") return undefined;
  const description = plain(cleanText(goal, env), { maxLength: 160 });
  const words = description.toLowerCase().match(/[\p{L}\p{N}]{1,15}/gu) ?? ["lesson"];
  const name = ["skill", ...words.slice(0, 4)].join("-");
  // A JSON string is a YAML string, so no goal can add a key.
  const frontMatter = `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---`;
  return { file: `${name}.md`, text: `${frontMatter}\n\n${body}\n` };
}
