const BELOW_GUARD = [
  "config",
  "oracle",
  "sandbox",
  "journal",
  "shell",
  "mcp",
  "source",
  "git",
  "state",
  "text",
  "core",
];
const PACKAGES = [
  "report",
  "runtime",
  "setup",
  "protocol",
  "agent-api",
  "trace",
  "remote",
  "loop",
  "ledger",
  "notifier",
  "http",
  "guard",
  ...BELOW_GUARD,
];
/** The clients that come with Pawl. */
export const ADAPTERS: readonly string[] = [
  "claude-code",
  "codex",
  "copilot",
  "gemini",
  "opencode",
];

/** Which of our packages each one may import, as docs/architecture.md lists them. */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  pawl: [...ADAPTERS, ...PACKAGES],
  ...Object.fromEntries(ADAPTERS.map((name) => [name, PACKAGES])),
  report: PACKAGES,
  runtime: PACKAGES.filter((name) => name !== "report"),
  setup: ["guard", ...BELOW_GUARD],
  protocol: ["guard", "state", "text", "core"],
  "agent-api": ["loop", "http", "guard", "sandbox", "state", "core", "text"],
  trace: ["loop", "core", "text"],
  remote: ["http", "config", "oracle", "sandbox", "git", "core", "text"],
  loop: ["guard", ...BELOW_GUARD],
  ledger: ["core", "journal", "text"],
  notifier: ["http", "text"],
  http: [],
  guard: BELOW_GUARD,
  config: ["core"],
  oracle: ["core", "git", "sandbox", "source", "state", "text"],
  sandbox: ["core", "git", "state", "text"],
  journal: ["core", "state", "text"],
  shell: ["core", "text"],
  mcp: ["core"],
  source: ["core", "text"],
  git: ["core", "state"],
  state: ["core"],
  text: [],
  core: [],
};

/** One import in a source file. */
export interface Import {
  /** The importing package's name. */
  readonly from: string;
  /** The file, relative to its package. */
  readonly file: string;
  readonly specifier: string;
}

/** What is wrong with an import, if anything is. */
export function layerProblem({ from, file, specifier }: Import): string | undefined {
  const own = from.replace("@pawl/", "");
  const allowed = MAY_IMPORT[own];
  if (allowed === undefined) return "its package is not in the table";
  if (specifier.startsWith(".")) {
    const climbs = specifier.split("/").filter((part) => part === "..").length;
    return climbs >= file.split("/").length ? "it reaches out of its package" : undefined;
  }
  if (own === "core" && specifier.startsWith("node:")) return "core does no I/O";

  const target = /^@pawl\/([^/]+)/.exec(specifier)?.[1];
  return target === undefined || allowed.includes(target)
    ? undefined
    : "it does not point down the table";
}
