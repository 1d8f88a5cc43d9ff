import { DEFAULT_DENYLIST } from "@pawl/core";
import type { Config } from "./config.js";
import { listItem, pageLines } from "./markdown.js";
import { show } from "./problems.js";

/** One way in which a safety page and the enforced policy differ. */
export interface PageDrift {
  /** An `error` is a promise that is not kept; a `warning` is a rule that the page leaves out. */
  readonly severity: "error" | "warning" | "info";
  readonly line?: number;
  readonly message: string;
}

const FILE_LIMIT =
  /\bmax_?files\b(?:\W{1,8}(\d+))?|(?:more than|over|>)\s*\**(\d+)\**\s+(?:changed )?files/i;

/** Compares the denylist and the file limit that a page promises with those in force. */
export function comparePage(markdown: string, config: Config): PageDrift[] {
  const lines = pageLines(markdown);
  const promised = lines
    .filter(({ heading, outline }) => isDenylist([...outline.slice(1), heading]))
    .flatMap(({ number, text, kind }) =>
      globsOn(text, kind !== "text").map((glob) => ({ number, glob })),
    );
  const limits = lines.flatMap(({ number, text }) => {
    const match = FILE_LIMIT.exec(text);
    return match === null ? [] : [{ number, stated: match[1] ?? match[2] }];
  });
  return [...denylistDrift(promised, config), ...limitDrift(limits, config.safety.max_files)];
}

/** A page's title does not count for the sections under it, and nor does a list of exceptions. */
function isDenylist(headings: readonly string[]): boolean {
  const from = headings.findLastIndex((heading) => /deny[ -]?list/i.test(heading));
  const below = headings.slice(from + 1).join(" ");
  return from !== -1 && !/except|exempt|allow|example/i.test(below);
}

function globsOn(text: string, isCode: boolean): string[] {
  const item = listItem(text);
  if (!isCode) {
    // Only the spans that an item or a table's row starts with: later ones are part of a remark.
    const spans = (item ?? /^\s*\|\s*(.*)/.exec(text)?.[1] ?? "").matchAll(
      /(?:^|,? (?:and |or )?)`([^`]+)`/gy,
    );
    return Array.from(spans, ([, glob = ""]) => glob);
  }
  const glob = (item ?? text)
    .replace(/^[\s>]+/, "")
    .replace(/(^|\s)#.*/, "")
    .trim()
    .replace(/^["']|["'],?$/g, "");
  return glob === "" || glob.endsWith(":") || glob.startsWith("!") ? [] : [glob];
}

function denylistDrift(
  promised: readonly { number: number; glob: string }[],
  { safety }: Config,
): PageDrift[] {
  const isEntry = (pattern: string): boolean => !pattern.startsWith("!");
  const configured = [...(safety.denylist ?? []), ...safety.extra_denylist].filter(isEntry);
  const builtIn = safety.denylist === undefined ? DEFAULT_DENYLIST.filter(isEntry) : [];
  const enforced = [...configured, ...builtIn];
  const leftOut = (entry: string): boolean => !promised.some(({ glob }) => covers(glob, entry));
  const unmentioned = builtIn.filter(leftOut).join(", ");
  return [
    ...promised
      .filter(({ glob }) => !enforced.some((entry) => covers(entry, glob)))
      .map(({ number, glob }) =>
        drift("error", `${show(glob)} is promised but not enforced.`, number),
      ),
    ...configured
      .filter(leftOut)
      .map((entry) => drift("warning", `${show(entry)} is enforced but not on the page.`)),
    ...(unmentioned ? [drift("info", `The default denylist also covers ${unmentioned}.`)] : []),
  ];
}

function limitDrift(
  mentions: readonly { number: number; stated: string | undefined }[],
  limit: number | undefined,
): PageDrift[] {
  if (limit !== undefined && mentions.length === 0) {
    return [drift("warning", `The limit of ${limit} files is enforced but not on the page.`)];
  }
  return mentions
    .filter(({ stated }) => stated !== undefined && Number(stated) !== limit)
    .map(({ number, stated }) => {
      const actual = limit === undefined ? "none is enforced" : `${limit} is enforced`;
      return drift("error", `The page gives a limit of ${stated} files, but ${actual}.`, number);
    });
}

/** Whether one pattern names all that another does, as far as their spelling shows. */
function covers(wide: string, narrow: string): boolean {
  const [outer = "", inner = ""] = [wide, narrow].map((glob) =>
    glob.replace(/^\.\/|\/(\*\*)?$/g, ""),
  );
  const within = (path: string): boolean => `${path}/`.startsWith(`${outer}/`);
  return within(inner) || within(`**/${inner}`);
}

function drift(severity: PageDrift["severity"], message: string, line?: number): PageDrift {
  return { severity, message, ...(line !== undefined && { line }) };
}
