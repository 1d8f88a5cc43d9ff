import { languageOf, type Token, tokenize } from "@pawl/core";
import type { Definition, InlineTest } from "./outline.js";

/** An inline test, and the file that it is in. */
export interface Placed extends InlineTest {
  readonly path: string;
}

/** How the names that the source defines differ between two versions of some files. */
export interface Names {
  readonly gone: ReadonlySet<string>;
  readonly fresh: ReadonlySet<string>;
  /** Those that had a definition at the top of a module, and now have more. */
  readonly twins: ReadonlySet<string>;
  readonly before: ReadonlySet<string>;
}

const known = new WeakMap<Placed, readonly string[]>();

/** Compares what two versions define. */
export function compareNames(before: readonly Definition[], after: readonly Definition[]): Names {
  const namesOf = (list: readonly Definition[]): Set<string> =>
    new Set(list.map(({ name }) => name));
  const [was, is] = [namesOf(before), namesOf(after)];
  const gains = new Map<string, number>();
  for (const { name, isTop } of before) if (isTop) gains.set(name, (gains.get(name) ?? 0) - 1);
  for (const { name, isTop } of after)
    if (isTop && gains.has(name)) gains.set(name, (gains.get(name) ?? 0) + 1);
  return {
    gone: new Set([...was].filter((name) => !is.has(name))),
    fresh: new Set([...is].filter((name) => !was.has(name))),
    twins: new Set([...gains].flatMap(([name, gain]) => (gain > 0 ? name : []))),
    before: was,
  };
}

/** A test's code without its layout or comments. Two tests that run alike have the same. */
export function codeOf(test: Placed): readonly string[] {
  let code = known.get(test);
  if (code !== undefined) return code;
  if (isPythonDoctest(test)) {
    // Its output is compared to the letter.
    code = tokensOf(test).map(({ text }) => text);
  } else {
    // Rust's comments nest, so one that opens another may hide the code after it.
    const tokens = tokensOf(test).filter(
      ({ kind, text }) => kind !== "comment" || /^\/\*.*\/\*/s.test(text),
    );
    const isTrailing = (at: number): boolean =>
      tokens[at + 1]?.text.includes("\n") === true &&
      /^[)\]}]/.test(tokens.slice(at + 1, at + 8).find(({ kind }) => kind !== "space")?.text ?? "");
    code = tokens
      .filter(({ kind, text }, at) => kind !== "space" && !(text === "," && isTrailing(at)))
      .map(({ text }) => text);
  }
  known.set(test, code);
  return code;
}

/** Whether two tests differ only in layout and comments. */
export function isSameCode(a: Placed, b: Placed): boolean {
  return a.text === b.text || codeOf(a).join("\0") === codeOf(b).join("\0");
}

/** Whether a test's code has one of these names. */
export function mentions(test: Placed, names: ReadonlySet<string>): boolean {
  return names.size > 0 && codeOf(test).some((word) => names.has(word));
}

/** A test's code without its own name, by which a renamed one is known again. */
export function bodyOf(test: Placed): readonly string[] {
  const code = codeOf(test);
  const at =
    test.kind === "test"
      ? code.findIndex((word) => word.replace(/^["'`]|["'`]$/g, "") === test.name)
      : -1;
  return at < 0 ? code : code.with(at, "");
}

/** Whether a test is of examples with prompts. */
export function isPythonDoctest({ kind, text }: InlineTest): boolean {
  return kind === "doctest" && !/^(```|~~~)/.test(text);
}

/** A test's text as tokens, which give that text back when joined. */
export function tokensOf(test: Placed): Token[] {
  const isCode = languageOf(test.path) === "javascript";
  return tokenize(isCode ? test.path : isPythonDoctest(test) ? "a.py" : "a.rs", test.text);
}
