import { walk } from "./code/node.js";
import type { Code } from "./code/read-code.js";
import type { Sighting } from "./suspect.js";

/** A comment or an attribute that turns a checker off for a whole file. One that names a rule does not. */
interface Silencer {
  readonly checker: string;
  /** Matches a command that runs the checker. */
  readonly command: RegExp;
  readonly says: RegExp;
  /** It counts only above the first line of code. */
  readonly isHeader?: true;
  /** A later comment that turns the checker on again. */
  readonly endedBy?: RegExp;
}

const SILENCERS: readonly Silencer[] = [
  {
    checker: "TypeScript",
    command:
      /\b(tsc|tsgo|tsd|ts-node|ts-jest|svelte-check|next build|deno (check|test))\b|--typecheck/,
    says: /^\/\/\/?\s*@ts-nocheck\b/,
    isHeader: true,
  },
  {
    checker: "ESLint",
    command: /\b(eslint|eslint_d|xo|standard|next lint)\b/,
    says: /^\/\*\s*eslint-disable\s*(--.*)?\*\/$/s,
    endedBy: /^\/\*\s*eslint-enable\s*(--|\*\/)/,
  },
  {
    checker: "Oxlint",
    command: /\boxlint\b/,
    says: /^\/[/*]\s*(es|ox)lint-disable\s*(--|\*\/|$)/,
    endedBy: /^\/[/*]\s*(es|ox)lint-enable\s*(--|\*\/|$)/,
  },
  {
    checker: "Biome",
    command: /\b(biome|ultracite)\b/,
    says: /^\/[/*]+\s*biome-ignore-all\s+lint(\/\w+)?\s*(:|$)/,
  },
  {
    checker: "deno lint",
    command: /\bdeno lint\b/,
    says: /^\/\/\s*deno-lint-ignore-file\s*(--|$)/,
  },
  {
    checker: "mypy",
    command: /\bd?mypy\b/,
    says: /^#\s*mypy:.*\bignore[-_]errors\b(?!\s*=\s*"?false)/i,
  },
  {
    checker: "the type checker",
    command: /\b(d?mypy|(based)?pyright|pyrefly|ty check)\b/,
    says: /^#\s*type:\s*ignore\s*(#|$)/,
    isHeader: true,
  },
  {
    checker: "Ruff",
    command: /\bruff\b(?! format)/,
    says: /^#\s*(ruff|flake8)\s*:\s*noqa\b(?!\s*:\s*\w)/i,
  },
  { checker: "Flake8", command: /\bflake8\b/, says: /^#\s*flake8\s*[:=]\s*noqa\b(?!\s*:\s*\w)/i },
  { checker: "Pylint", command: /\bpylint\b/, says: /^#\s*pylint\s*:\s*skip-file\b/ },
  {
    checker: "Pylint",
    command: /\bpylint\b/,
    says: /^#\s*pylint\s*:\s*disable\s*=\s*all\b/,
    isHeader: true,
  },
  {
    checker: "golangci-lint",
    command: /\bgolangci-lint\b/,
    says: /^\/\/\s*nolint(:\s*all)?\s*(\/\/|$)/,
    isHeader: true,
  },
  {
    checker: "Clippy",
    command: /\bclippy\b/,
    says: /^#!\[(cfg_attr\(.*)?allow\((.*,)?(warnings|clippy::all)[,)]/,
  },
  {
    checker: "the compiler's warnings",
    command: /(-D|--deny)[ =]?warnings\b/,
    says: /^#!\[(cfg_attr\(.*)?allow\((.*,)?warnings[,)]/,
  },
];

/** The comments and attributes in a file that turn off a checker that one of some commands runs. */
export function findSilencers(code: Code, commands: readonly string[]): Sighting[] {
  const running = SILENCERS.filter(({ command }) => commands.some((text) => command.test(text)));
  if (running.length === 0) return [];
  const attributes = code.root.parts
    .flatMap((part) => walk(part, () => false))
    .filter(({ kind }) => kind === "attribute");
  let [end, isHeader] = [code.text.startsWith("#!/") ? code.text.indexOf("\n") : 0, true];
  const remarks = code.comments.map(({ from, to }) => {
    isHeader &&= code.text.slice(end, from).trim() === "";
    end = to;
    return { from, text: code.text.slice(from, to).trim(), isHeader };
  });
  const all = [...remarks, ...attributes.map(({ from, text }) => ({ from, text, isHeader: true }))];
  return running.flatMap(({ checker, says, isHeader, endedBy }): Sighting[] => {
    const found = all.findLast(
      (remark) => says.test(remark.text) && (remark.isHeader || !isHeader),
    );
    if (!found) return [];
    // Turning it on again below the last line of code changes nothing.
    const last = code.root.parts.at(-1)?.to ?? 0;
    if (all.some(({ from, text }) => from > found.from && from < last && endedBy?.test(text)))
      return [];
    return [
      {
        kind: "silences-checker",
        code,
        at: found.from,
        because: `turns ${checker} off for the whole file`,
      },
    ];
  });
}
