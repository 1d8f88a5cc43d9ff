// Rewrites one CommonJS module, as Rolldown's `preserveModules` writes it, for a lazy chunk.
import { posix } from "node:path";
import { isOurs, type Module } from "./groups.js";

/** How one module is reached from another. */
export interface Link {
  /** An expression that runs the module if need be, and gives its exports. */
  readonly load: string;
  /** Set if its exports are a list, in this order. */
  readonly order?: readonly string[] | undefined;
}

const EXPORT = /^exports\.([\w$]+) = (.*);$/gm;
// An import that is used once may be written where it is used.
const REQUIRE = /\brequire\("(\.[^"]+)"\)(?:\.([\w$]+))?/g;
const BARE_IMPORT = /^require\("(\.[^"]+)"\);$/gm;
const IMPORT = /^const (require_[\w$]+) = require\("(\.[^"]+)"\);$/gm;
const INTEROP = /^var (import_[\w$]+) = (.*);$/gm;
const USE = /(?<![\w$])((?:require|import)_[\w$]+)(?:\.([\w$]+))?/g;

/** The module as a function of `exports`. One whose exports are a list returns it. */
export function rewrite(module: Module, linkTo: (fileName: string) => Link | undefined): string {
  const linkAt = (path: string): Link | undefined =>
    linkTo(posix.join(posix.dirname(module.fileName), path));
  let code = module.code;
  if (linkTo(module.fileName)?.order !== undefined) {
    const values = Array.from(code.matchAll(EXPORT), ([, , value]) => value);
    code = `${code.replace(EXPORT, "")}\nreturn Array.of(${values.join()});`;
  }
  if (isLazy(module)) code = withLazyImports(code, linkAt);
  const linked = code
    .replace(BARE_IMPORT, (whole, path: string) => `${linkAt(path)?.load ?? whole};`)
    .replace(REQUIRE, (whole, path: string, member?: string) => reach(linkAt(path), member, whole));
  return `function (exports) {${linked}\n}`;
}

/** Whether a module's imports can wait: it is known to rely on no side effect of theirs. */
export function isLazy(module: Module): boolean {
  return isOurs(module) || module.fileName.includes("/unbash/");
}

/** A module's exports, unless one can change. V8 fills a list much faster than a new kind of object. */
export function exportOrder({ code }: Module): string[] | undefined {
  if (code.includes("Object.defineProperty(exports")) return undefined;
  return Array.from(code.matchAll(EXPORT), ([, name = ""]) => name);
}

/** Moves each import to the places that use it. */
function withLazyImports(code: string, linkAt: (path: string) => Link | undefined): string {
  const links = new Map<string, Link | undefined>();
  const inlined = (text: string): string =>
    text.replace(USE, (whole, name: string, member?: string) =>
      reach(links.get(name), member, whole),
    );
  const withoutImports = code
    .replace(IMPORT, (_, name: string, path: string) => {
      links.set(name, linkAt(path));
      return "";
    })
    .replace(INTEROP, (_, name: string, value: string) => {
      links.set(name, { load: `$${name} ??= ${inlined(value)}` });
      return `var $${name};`;
    });
  return inlined(withoutImports);
}

/** The expression for a module or one of its exports. Without a link, it stays as `written`. */
function reach(link: Link | undefined, member: string | undefined, written: string): string {
  if (link === undefined) return written;
  const { load, order } = link;
  if (order === undefined) return member === undefined ? `(${load})` : `(${load}).${member}`;
  if (!order.includes(member ?? "")) throw new Error(`Cannot link ${written}.`);
  return `(${load})[${order.indexOf(member ?? "")}]`;
}
