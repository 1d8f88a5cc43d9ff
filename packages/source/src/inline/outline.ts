import type { SyntaxNode } from "@lezer/common";

/** A test in a file that is not a test file, or a piece that such tests need. */
export interface InlineTest {
  /** A `group` holds others, as `mod tests` does. A `helper` is any other code for tests alone. */
  readonly kind: "test" | "doctest" | "helper" | "import" | "group";
  /** The modules, types and groups that it is in, the outermost first. */
  readonly scope: readonly string[];
  /** A doctest is named after what it documents. That of a whole file has no name. */
  readonly name: string;
  /** Its code. That of a group is only its head, and that of a doctest has no prose. */
  readonly text: string;
}

/** Offsets into a text. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Text that takes the place of a range. */
export interface Splice extends Range {
  readonly insert: string;
}

/** What a file is to the tests, where its name and text cannot show that. */
export interface FileRole {
  /** It is the body of a Rust module that only tests compile. */
  readonly isTestModule?: boolean | undefined;
  /** Whose doctests it holds. By default code holds those of its language, and prose none. */
  readonly doctests?: "rust" | "python" | "none" | undefined;
}

/** An inline test where it stands, with the edits that change it. */
export interface FoundTest extends InlineTest, Range {
  replace(text: string): Splice[];
  remove(): Splice[];
}

/** Where a test could be put: the body of a module or a type, or the docs of one thing. */
export interface Site {
  readonly scope: readonly string[];
  /** The name of what is documented. A site for code has none. */
  readonly documents?: string;
  /** The items in it that are not tests, by the name that they would have as helpers. */
  readonly items?: ReadonlyMap<string, Range>;
  /** @param after The end of the test that it follows. */
  add(text: string, after?: number): Splice[];
}

/** A name that a file gives to something, outside its tests. */
export interface Definition {
  readonly name: string;
  /** Whether it stands at the top of a module, unlike a method or a field. */
  readonly isTop: boolean;
}

/** All that is read from one file. A group comes before what it holds. */
export interface Outline {
  readonly tests: FoundTest[];
  readonly sites: Site[];
  readonly definitions: Definition[];
}

/** A node's children, in order. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Where the line that holds an offset starts. */
function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

/** The text of an offset's line, up to that offset. */
export function leadOf(text: string, at: number): string {
  return text.slice(lineStart(text, at), at);
}

/** Takes out a range and the space before it, which leaves the rest as a formatter would have it. */
export function cut(text: string, { from, to }: Range): Splice {
  let start = from;
  while (start > 0 && /\s/.test(text.charAt(start - 1))) start -= 1;
  // What follows on the same line must not end up in a comment on the line above.
  const isLineEnd = /^[ \t]*(\n|$|\/\/)/.test(text.slice(to, to + 80));
  return { from: isLineEnd ? start : from, to, insert: "" };
}

/** An item of code as a test. Its text keeps its indentation, since a string in it may span lines. */
export function codeTest(
  text: string,
  identity: Omit<InlineTest, "text">,
  range: Range,
  headEnd: number = range.to,
): FoundTest {
  const lead = leadOf(text, range.from);
  return {
    ...identity,
    ...range,
    text: (lead.trim() === "" ? lead : "") + text.slice(range.from, headEnd),
    replace: (next) => [{ from: range.from, to: headEnd, insert: next.trimStart() }],
    remove: () => [cut(text, range)],
  };
}

/** A site for code, where a test that follows no other goes at `first`. */
export function codeSite(
  text: string,
  scope: readonly string[],
  first: number,
  items?: ReadonlyMap<string, Range>,
): Site {
  return {
    scope,
    ...(items && { items }),
    add(code: string, after?: number): Splice[] {
      const at = after ?? first;
      const gap = at === 0 ? "" : text.charAt(at - 1) === "{" ? "\n" : "\n\n";
      return [{ from: at, to: at, insert: `${gap}${code}${at === 0 ? "\n" : ""}` }];
    },
  };
}

/** Each line with a prefix. An empty line gets no space at its end. */
export function prefixed(text: string, prefix: string): string {
  return text
    .split("\n")
    .map((line) => (line === "" ? prefix.trimEnd() : prefix + line))
    .join("\n");
}
