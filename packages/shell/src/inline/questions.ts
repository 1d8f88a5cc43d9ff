import { baseName } from "../path-names.js";
import { regexMatcher } from "../pattern.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import type { Invocation } from "./invocation.js";
import {
  choicesOf,
  listValue,
  onlyText,
  textValue,
  truthValue,
  UNKNOWN_VALUE,
  type Value,
} from "./values.js";

/** Library functions that only tell something about a path or a string. */
export const QUESTIONS = {
  exists: ({ call, args, name, listing }: Invocation): Value => {
    const { files } = call.walk;
    const path = call.path(onlyText(args[0]) ?? UNKNOWN);
    if (path === undefined || !call.knewFiles || listing.ranProgram) return UNKNOWN_VALUE;
    // The change may lie behind a condition, or in a function that is called later.
    if (files.changed.has(files.real(path))) return UNKNOWN_VALUE;
    const kind = call.kind(path);
    const wanted = name.endsWith("dir") ? "folder" : name.endsWith("file") ? "file" : kind;
    return truthValue(kind !== undefined && kind === wanted);
  },
  hasPart: ({ args: [whole, part, from], name }: Invocation): Value => {
    const [text, parts] = [onlyText(whole), choicesOf(part)];
    if (text === undefined || from !== undefined || !parts.every(isKnown)) return UNKNOWN_VALUE;
    if (part?.type === "text" && parts.length !== 1) return UNKNOWN_VALUE;
    const test = /starts/.test(name) ? "startsWith" : /ends/.test(name) ? "endsWith" : "includes";
    return truthValue(parts.some((each) => text[test](each)));
  },
  matches: ({ args, name, named }: Invocation): Value => {
    const [pattern, text] = args.map(onlyText);
    if (pattern === undefined || text === undefined) return UNKNOWN_VALUE;
    // JavaScript would take Python's `\A` and `\Z` for letters.
    if (args.length + named.size > 2 || /\\[AZ]/.test(pattern)) return UNKNOWN_VALUE;
    return truthValue(regexMatcher(name.endsWith("match") ? `^(?:${pattern})` : pattern)(text));
  },
  namePart: ({ args, name }: Invocation): Value => {
    const partOf = (path: string): string => {
      const base = baseName(path);
      const dot = base.lastIndexOf(".") > 0 ? base.lastIndexOf(".") : base.length;
      return name === ".stem"
        ? base.slice(0, dot)
        : /suffix|ext/.test(name)
          ? base.slice(dot)
          : base;
    };
    const paths = args.length === 1 ? choicesOf(args[0]) : [UNKNOWN];
    return textValue(paths.map((path) => (isKnown(path) ? partOf(path) : UNKNOWN)));
  },
  parts: ({ args }: Invocation): Value => {
    const names = onlyText(args[0])
      ?.split("/")
      .filter((name) => name !== ".");
    return names === undefined ? UNKNOWN_VALUE : listValue(names);
  },
};
