import { extensionOf } from "../edit.js";

/** The languages whose comments and strings can be told from their code. */
export type Language = "javascript" | "python" | "go" | "rust" | "java";

const EXTENSIONS: readonly (readonly [Language, string])[] = [
  ["javascript", ".js .jsx .cjs .mjs .ts .tsx .cts .mts"],
  ["python", ".py .pyi"],
  ["go", ".go"],
  ["rust", ".rs"],
  ["java", ".java"],
];

/** A file's language, by its name. TypeScript counts as JavaScript. */
export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return EXTENSIONS.find(([, list]) => list.split(" ").includes(extension))?.[0];
}
