import { addTo } from "../lists.js";
import {
  calleeOf,
  isAbsent,
  isSelf,
  lastName,
  type Node,
  ownerOf,
  receiverOf,
  walk,
} from "./node.js";
import type { Code } from "./read-code.js";

/** One place where a name gets a value. */
export interface Binding {
  /**
   * `is`: the value itself. `within`: a part of it, as in a loop over it. `given`: by a caller,
   * and the value is the parameter. `entry`: it gains a key. `changed`: in any other way.
   */
  readonly how: "is" | "within" | "given" | "entry" | "changed";
  readonly value: Node;
  readonly key?: Node;
  /** Where the name is written. */
  readonly at: Node;
}

const ADDS_ENTRY = /^(set|insert|put|Store|setdefault)$/;
const CHANGES = /^(push|push_str|append|add|extend|unshift|update|Write\w*)$/;
const VISITS =
  /^(find|findLast|findIndex|find_map|filter|filter_map|position|map|forEach|for_each|some|any|every|all)$/;

/** Says what the names in some files stand for. A name that its own file lacks is sought in the rest. */
export class Scope {
  readonly #names = new Map<Node, Map<string, Binding[]>>();
  readonly #files = new Map<Node, Code>();
  readonly #shared = new Map<string, Binding[]>();

  constructor(codes: readonly Code[]) {
    for (const code of codes) {
      this.#files.set(code.root, code);
      for (const node of walk(code.root)) this.#learn(node, code.root);
      for (const [name, bindings] of this.#names.get(code.root) ?? []) {
        if (!bindings.some(isImport)) this.#shared.set(`${code.language} ${name}`, bindings);
      }
    }
  }

  /** The file that a node is in. */
  fileOf(node: Node): Code {
    let root = node;
    while (root.parent) root = root.parent;
    const code = this.#files.get(root);
    if (!code) throw new Error("The node is in none of this scope's files.");
    return code;
  }

  /** Everything that gives a value to a name, or to a member of a module, a class or `this`. */
  bindingsOf(node: Node): readonly Binding[] {
    const [owner] = node.parts;
    if (node.kind === "name") return this.#lookUp(node.text, node, ownerOf(node));
    if (node.kind !== "member" || owner?.kind !== "name") return [];
    if (!isSelf(owner) && !this.bindingsOf(owner).every(isImport)) return [];
    const fields = this.#lookUp(`.${node.text}`, node);
    return fields.length > 0 ? fields : this.#lookUp(node.text, node);
  }

  /** The function of these files that a call calls. */
  functionOf(call: Node): Node | undefined {
    const values = call.parts[0] ? this.bindingsOf(call.parts[0]) : [];
    return values.find(({ how, value }) => how === "is" && value.kind === "function")?.value;
  }

  #lookUp(name: string, node: Node, innermost?: Node): readonly Binding[] {
    for (let owner = innermost; owner; owner = ownerOf(owner)) {
      const found = this.#names.get(owner)?.get(name);
      if (found) return found;
    }
    const { root, language } = this.fileOf(node);
    const own = this.#names.get(root)?.get(name) ?? [];
    return own.every(isImport) ? (this.#shared.get(`${language} ${name}`) ?? own) : own;
  }

  #learn(node: Node, root: Node): void {
    const [first, second, third] = node.parts;
    const bind = (target: Node | undefined, how: Binding["how"], value: Node, key?: Node): void => {
      if (target) this.#bind(target, { how, value, at: target, ...(key && { key }) }, root);
    };
    if (node.kind === "function" && node.text && node.parent?.kind !== "bind") {
      addTo(this.#namesIn(ownerOf(node) ?? root), node.text, { how: "is", value: node, at: node });
    } else if (node.kind === "parameter") {
      const call = ownerOf(node)?.parent;
      const collection = call && VISITS.test(calleeOf(call)) ? receiverOf(call) : undefined;
      bind(first, collection ? "within" : "given", collection ?? node);
    } else if (node.kind === "loop" && second) bind(first, "within", second);
    else if (node.kind === "case" && node.parent?.parts[0]) {
      // A capital marks a constant, which a pattern compares and does not bind.
      const names = first
        ? walk(first).filter(({ kind, text }) => kind === "name" && /^[a-z]/.test(text))
        : [];
      const captures = /\.(py|rs)$/.test(this.fileOf(root).path) ? names : [];
      for (const name of captures) bind(name, "within", node.parent.parts[0]);
    } else if (node.kind === "bind" && isAbsent(second)) {
      if (first?.kind === "name") this.#namesIn(ownerOf(node) ?? root).set(first.text, []);
    } else if (node.kind === "bind" && second) {
      if (first?.kind === "index") bind(first.parts[0], "entry", second, first.parts[1]);
      else bind(first, /^:?=$/.test(node.text) ? "is" : "changed", second);
    } else if (node.kind === "operation" && /^(\+\+|--)$/.test(node.text))
      bind(first, "changed", node);
    else if (ADDS_ENTRY.test(calleeOf(node)) && third)
      bind(receiverOf(node), "entry", third, second);
    else if (CHANGES.test(calleeOf(node))) bind(receiverOf(node), "changed", node);
  }

  #bind(target: Node, binding: Binding, root: Node): void {
    const { how, value } = binding;
    if (target.kind === "name") {
      const declares = how !== "entry" && how !== "changed" && target.parent?.text !== "=";
      let owner = ownerOf(target);
      while (!declares && owner && !this.#names.get(owner)?.has(target.text))
        owner = ownerOf(owner);
      addTo(this.#namesIn(owner ?? root), target.text, { ...binding, at: target });
    } else if (target.kind === "member") {
      addTo(this.#namesIn(root), `.${target.text}`, binding);
    } else if (target.kind === "list" || target.kind === "record" || target.kind === "pair") {
      const isParallel =
        how === "is" && value.kind === "list" && value.parts.length === target.parts.length;
      for (const [at, part] of target.parts.entries()) {
        const item = isParallel ? value.parts[at] : undefined;
        this.#bind(
          part,
          item ? { ...binding, value: item } : { ...binding, how: how === "is" ? "within" : how },
          root,
        );
      }
    }
  }

  #namesIn(owner: Node): Map<string, Binding[]> {
    const names = this.#names.get(owner) ?? new Map<string, Binding[]>();
    this.#names.set(owner, names);
    return names;
  }
}

/** Whether a binding only brings a name in from another file. */
export function isImport({ value }: Binding): boolean {
  return moduleOf(value) !== undefined;
}

/** The module that an import names. */
export function moduleOf(value: Node): string | undefined {
  const call = value.kind === "member" ? value.parts[0] : value;
  return call?.kind === "call" && lastName(call.parts[0]) === "require"
    ? call.parts[1]?.text
    : undefined;
}
