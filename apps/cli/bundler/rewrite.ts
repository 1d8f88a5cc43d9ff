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
const REQUIRE = /\brequire\("(\.[^"]+)"\)/g;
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
  return `function (exports) {${code.replace(REQUIRE, (call, path) => linkAt(path)?.load ?? call)}\n}`;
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
    text.replace(USE, (whole, name: string, member?: string) => {
      const { load, order } = links.get(name) ?? {};
      if (load === undefined) return whole;
      if (order === undefined) return member === undefined ? `(${load})` : `(${load}).${member}`;
      if (!order.includes(member ?? "")) throw new Error(`Cannot link ${whole}.`);
      return `(${load})[${order.indexOf(member ?? "")}]`;
    });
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
