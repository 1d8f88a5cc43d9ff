import type { SyntaxNode } from "@lezer/common";
import { type ParsedSource, parseSource } from "../parse.js";

/** What one file names, as it spells it. */
export interface Loads {
  /** The modules that it imports. */
  readonly modules: readonly string[];
  /** The strings that may be paths. Those that one expression joins are joined, and `*` is a computed part. */
  readonly paths: readonly string[];
  /** The modules and the paths that only the tests inside a Rust file name. */
  readonly modulesInTests: readonly string[];
  readonly pathsInTests: readonly string[];
}

const STRING = /^(String|RawString|TemplateString|FormatString)$/;
const JOINER = /^(ArgList|Arguments|BinaryExpression|BinaryExpr|ParenthesizedTokens)$/;
const PATH = /^[\p{L}\p{N}_.*@/+-][\p{L}\p{N}_.*@/+ -]{0,200}$/u;
const OPENS = /(join|resolve|path|url|dir|glob|open|read|walk|embed)\w*!?\s*$/i;
const JS_IMPORT = /\b(from|import|require(Actual)?|importActual|(jest|vi)\.(do)?[mM]ock)\s*\(?\s*$/;
const FOR_TESTS = /^#\[\s*((\w+::)*(rs)?test\b|cfg\((all\(([^()]*,\s*)?)?test\b)/;

/** Reads what a file loads. In a language with no parser, only its quoted words are seen. */
export function readLoads(path: string, saved: string): Loads {
  const text = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const scripts = /\.(vue|svelte)$/.test(path) && text.match(/<script\b[^>]*>.*?<\/script>/gs);
  const source = scripts
    ? parseSource("a.ts", scripts.join("\n").replace(/<\/?script\b[^>]*>/g, ""))
    : parseSource(path, text);
  if (source === undefined) {
    const words = text.match(/(?<=["'\s=(}])[\w./-]*[./][\w./-]*\w|(?<=["'])[\w-]+(?=["'])/g) ?? [];
    return { modules: [], paths: [...new Set(words)], modulesInTests: [], pathsInTests: [] };
  }
  const [modules, modulesInTests] = [new Set<string>(), new Set<string>()];
  const [paths, pathsInTests] = [new Set<string>(), new Set<string>()];
  let testsEnd = 0;
  source.tree.iterate({
    enter({ name, node }) {
      if (name === "AttributeItem" && isForTests(source, node))
        testsEnd = Math.max(testsEnd, node.to);
      const isInTests = node.from < testsEnd;
      const imported = importsAt(source, node);
      for (const module of imported) (isInTests ? modulesInTests : modules).add(module);
      for (const each of imported.length > 0 ? [] : pathsAt(source, node))
        if (PATH.test(each) && /[\p{L}\p{N}]/u.test(each))
          (isInTests ? pathsInTests : paths).add(each);
      return imported.length === 0;
    },
  });
  return {
    modules: [...modules],
    paths: [...paths],
    modulesInTests: [...modulesInTests],
    pathsInTests: [...pathsInTests],
  };
}

function isForTests({ text }: ParsedSource, item: SyntaxNode): boolean {
  return item.getChildren("Attribute").some(({ from, to }) => FOR_TESTS.test(text.slice(from, to)));
}

function importsAt(source: ParsedSource, node: SyntaxNode): string[] {
  const { language, text } = source;
  switch (`${language} ${node.name}`) {
    case "javascript String":
    case "javascript TemplateString":
      return JS_IMPORT.test(textBefore(source, node)) && !contentOf(source, node).includes("*")
        ? [contentOf(source, node)]
        : [];
    case "python ImportStatement":
      return pythonModules(text.slice(node.from, node.to));
    case "python String": {
      const statement = node.parent?.name === "AssignStatement" ? node.parent : node.parent?.parent;
      const isPlugin = statement && text.startsWith("pytest_plugins", statement.from);
      return isPlugin || /import_module\(\s*$/.test(textBefore(source, node))
        ? [contentOf(source, node)]
        : [];
    }
    case "go ImportSpec":
      return node.getChildren("String").map((name) => contentOf(source, name));
    case "rust ModItem":
      return node.getChild("DeclarationList")
        ? []
        : node.getChildren("BoundIdentifier").map(({ from, to }) => text.slice(from, to));
    default:
      return [];
  }
}

/** `from a import b` may load `a` or `a.b`. */
function pythonModules(statement: string): string[] {
  const plain = statement.replace(/#.*|[()\\]/g, " ");
  const [, from, list = ""] = /^(?:from\s*([\w.]+)\s+)?import\b(.*)/s.exec(plain) ?? [];
  const names = list.split(",").flatMap((each) => /[\w.]+/.exec(each) ?? []);
  if (from === undefined) return names;
  return [from, ...names.map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))];
}

function pathsAt(source: ParsedSource, node: SyntaxNode): string[] {
  if (node.name === "LineComment" && source.text.startsWith("//go:embed ", node.from))
    return source.text
      .slice(node.from, node.to)
      .replace(/all:|"/g, "")
      .split(/\s+/)
      .slice(1);
  // A bare word is a path only where it is opened or joined.
  if (STRING.test(node.name)) return [contentOf(source, node)].filter((each) => /[./]/.test(each));
  if (!JOINER.test(node.name)) return [];
  const isOperator = node.name.startsWith("Binary");
  if (isOperator && node.parent?.name === node.name) return [];
  const opens = isOperator
    ? source.language === "python" && source.text.slice(node.from, node.to).includes("/")
    : OPENS.test(textBefore(source, node));
  const parts = opens ? stringsIn(source, node) : [];
  return parts.length === 0 ? [] : [parts.join("/"), parts[0] ?? ""];
}

function stringsIn(source: ParsedSource, node: SyntaxNode): string[] {
  const found: string[] = [];
  for (let child = node.firstChild; child !== null; child = child.nextSibling) {
    if (STRING.test(child.name)) found.push(contentOf(source, child));
    else if (child.name.startsWith("Binary")) found.push(...stringsIn(source, child));
  }
  return found;
}

function textBefore({ text }: ParsedSource, { from }: SyntaxNode): string {
  return text.slice(Math.max(from - 32, 0), from);
}

function contentOf({ text }: ParsedSource, { from, to }: SyntaxNode): string {
  return text
    .slice(from, Math.min(to, from + 300))
    .replace(/^\w*#*["'`]+|["'`]+#*$/g, "")
    .replace(/\$?\{[^}]*\}|%[sdv]/g, "*");
}
