import type { Parser, Tree } from "@lezer/common";
import { parser as go } from "@lezer/go";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { type Language, languageOf } from "@pawl/core";

/** The languages that have a parser. TypeScript counts as JavaScript. */
export type ParsedLanguage = Exclude<Language, "java">;

/** A file's text with its syntax tree. What the grammar cannot read is an error node in the tree. */
export interface ParsedSource {
  readonly language: ParsedLanguage;
  readonly text: string;
  readonly tree: Tree;
}

const PARSERS: Readonly<Record<ParsedLanguage, (path: string) => Parser>> = {
  // Only a file that cannot hold JSX may write a cast in angle brackets.
  javascript: (path) =>
    javascript.configure({ dialect: /\.[cm]?ts$/.test(path) ? "ts" : "ts jsx" }),
  python: () => python,
  go: () => go,
  rust: () => rust,
};

/** Parses a file in the language that its name shows, if that has a parser. */
export function parseSource(path: string, text: string): ParsedSource | undefined {
  const language = languageOf(path);
  if (language === undefined || language === "java") return undefined;
  return { language, text, tree: PARSERS[language](path).parse(text) };
}
