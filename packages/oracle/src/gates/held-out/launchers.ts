import { posix } from "node:path";
import { escapePattern } from "@pawl/core";
import { shellWord } from "@pawl/text";
import { declaresTests, JAVASCRIPT } from "./test-files.js";

/** The project that holds some test files. Paths are relative to its `folder`. */
export interface Site {
  readonly folder: string;
  read(path: string): string | undefined;
  isFolder(path: string): boolean;
}

/** How one runner is made to run some files, whatever its config includes or ignores. */
export interface Launcher {
  takes(path: string, text: string): boolean;
  /** Marks a file that only this runner can run. */
  readonly owns?: RegExp;
  /** Matches the runner's call in the iteration gate. */
  readonly call: RegExp;
  /** The call where the iteration gate shows none. */
  readonly plain: readonly string[];
  /** The file at the top of a project of this kind. */
  readonly manifest?: string;
  /** Options that choose tests. Each is dropped, with its value. */
  readonly choosers?: RegExp;
  isInstalled?(site: Site): boolean;
  launch(words: readonly string[], paths: readonly string[], site: Site): Launch;
}

interface Launch {
  readonly args: readonly string[];
  /** Assignments for the shell. */
  readonly env?: readonly string[];
  readonly files?: Readonly<Record<string, string>>;
}

const withPaths: Launcher["launch"] = (words, paths) => ({ args: [...words, ...paths] });

function nodeRunner(name: string): Omit<Launcher, "launch"> {
  return {
    takes: (path) => JAVASCRIPT.test(path),
    call: new RegExp(`^((node|yarn|pnpm) (\\S+ )*?)?(\\S*/)?_?${name}(\\.[cm]?js)?( |$)`),
    plain: [name],
    manifest: "package.json",
    isInstalled: ({ read }) => read("package.json")?.includes(`"${name}"`) === true,
  };
}

const nodeTest: Launcher = {
  takes: (path) => JAVASCRIPT.test(path),
  owns: /["']node:test["']/,
  call: /^(node|tsx) (.* )?--test( |$)/,
  plain: ["node", "--test"],
  manifest: "package.json",
  choosers: /^--test-((name|skip)-pattern|shard|coverage-(lines|branches|functions))$/,
  launch: withPaths,
};

const VITEST_CONFIGS = ["vitest", "vite"].flatMap((tool) =>
  ["ts", "mts", "cts", "js", "mjs", "cjs"].map((ending) => `${tool}.config.${ending}`),
);

// No option of Vitest's widens `include` or narrows `exclude`, so its config is wrapped.
const vitest: Launcher = {
  ...nodeRunner("vitest"),
  owns: /from\s*["']vitest["']/,
  choosers: /^(--(exclude|dir|project|shard|testNamePattern|coverage(\..*)?)|-t)$/,
  launch(words, paths, { read }) {
    const line = words.join("\0");
    const option = /\0(?:-c|--config)[\0=]([^\0]+)/;
    const base = option.exec(line)?.[1] ?? VITEST_CONFIGS.find((name) => read(name) !== undefined);
    const config = `pawl-held-out.config.${base?.endsWith("ts") ? "ts" : "mjs"}`;
    const text = `${base ? `import base from ${JSON.stringify(`./${base}`)};` : "const base = {};"}
export default async (env) => {
  const config = await (typeof base === "function" ? base(env) : base);
  const { dir, projects, workspace, coverage, includeSource, ...test } = config.test ?? {};
  const include = ${JSON.stringify(paths.map(escapePattern))};
  return { ...config, test: { ...test, include, exclude: [], watch: false } };
};
`;
    const args = [...line.replace(option, "").split("\0"), "--config", config, "--root", "."];
    return { args, files: { [config]: text } };
  },
};

const JEST_CONFIGS = [
  "package.json",
  ...["js", "ts", "mjs", "cjs", "mts", "cts", "json"].map((ending) => `jest.config.${ending}`),
];

const jest: Launcher = {
  ...nodeRunner("jest"),
  owns: /["']@jest\/globals["']/,
  choosers: /^(--(test(Path\w+|Match|Regex|NamePattern)|roots|selectProjects|shard|coverage)|-t)$/,
  launch(words, paths, { read }) {
    const config = [...JEST_CONFIGS, ...words.map((word) => word.replace(/^--config=/, ""))]
      .map(read)
      .join();
    // Jest refuses to be given both of these.
    const finds = config.includes("testRegex")
      ? paths.map((path) => `--testRegex=/${path.replace(/[^\w/]/g, "\\$&")}$`)
      : paths.map((path) => `--testMatch=**/${escapePattern(path)}`);
    const roots = /\b(roots|rootDir)["']?\s*:/.exec(config)?.[1];
    const widened =
      roots === undefined
        ? []
        : [
            "--roots=<rootDir>",
            ...(/\brootDir["']?\s*:/.test(config) ? ["--roots=<rootDir>/.."] : []),
          ];
    const ignores = [
      "--testPathIgnorePatterns=/node_modules/",
      "--modulePathIgnorePatterns=/\\.git/",
    ];
    const lifted = /modulePathIgnorePatterns/.test(config) ? ignores : ignores.slice(0, 1);
    return { args: [...words, ...finds, ...widened, ...lifted, "--coverage=false"] };
  },
};

// `ignore` in Mocha's config drops a file that is an operand, and none that `--file` names.
const mocha: Launcher = {
  ...nodeRunner("mocha"),
  choosers: /^(--(ignore|exclude|spec|grep|fgrep|invert|parallel)|-[gfi])$/,
  launch: (words, paths) => ({
    args: [...words, "--no-parallel", ...paths.flatMap((path) => ["--file", path]), ...paths],
  }),
};

const ava: Launcher = {
  ...nodeRunner("ava"),
  owns: /(from|require\()\s*["']ava["']/,
  launch: withPaths,
};

const bun: Launcher = {
  takes: (path) => JAVASCRIPT.test(path),
  owns: /["']bun:test["']/,
  call: /^bun test\b/,
  plain: ["bun", "test"],
  manifest: "package.json",
  launch: (words, paths) => ({ args: [...words, ...paths.map((path) => `./${path}`)] }),
};

const isPython = (path: string, text: string): boolean =>
  path.endsWith(".py") && (declaresTests(path, text) || /\bTestCase\b/.test(text));

const pytest: Launcher = {
  takes: isPython,
  owns: /^((import|from) +pytest\b|(async +)?def test)/m,
  call: /^(\S*python[\d.]* (\S+ )*?-m |\S*\/)?pytest( |$)/,
  plain: ["python3", "-m", "pytest"],
  manifest: "pyproject.toml",
  choosers: /^(--(ignore(-glob)?|deselect)|-k)$/,
  launch(words, paths, { read }) {
    const config = ["pyproject.toml", "pytest.ini", "setup.cfg", "tox.ini"].map(read);
    const covers = [...config, ...words].some((text) => /(^|[\s"'])--cov\b/.test(text ?? ""));
    // A marker may be what keeps them out of a plain run.
    const all = ["-m", "", "--rootdir=.", ...(covers ? ["--no-cov"] : [])];
    return { args: [...words, ...all, ...paths] };
  },
};

const unittest: Launcher = {
  takes: isPython,
  call: /^\S*python[\d.]* (\S+ )*?-m unittest( |$)/,
  plain: ["python3", "-m", "unittest"],
  manifest: "pyproject.toml",
  launch(words, paths) {
    // Discovery puts the folder that it starts in on the path.
    const folders = paths.flatMap((path) => [
      posix.dirname(path),
      posix.dirname(posix.dirname(path)),
    ]);
    return {
      args: [...words.slice(0, words.indexOf("unittest") + 1), ...paths],
      env: [`PYTHONPATH="$PYTHONPATH":${shellWord([...new Set(folders)].join(":"))}`],
    };
  },
};

const go: Launcher = {
  takes: (path) => path.endsWith("_test.go"),
  call: /^go test\b/,
  plain: ["go", "test"],
  manifest: "go.mod",
  choosers: /^--?(run|skip)$/,
  launch(words, paths, { read }) {
    const own = paths.flatMap(
      (path) => /^\/\/go:build (.*)/m.exec(read(path) ?? "")?.[1]?.match(/(?<![!\w])\w+/g) ?? [],
    );
    const given = /(?:^| )--?tags[ =](\S+)/.exec(words.join(" "))?.[1];
    const tags = own.length === 0 ? [] : [`-tags=${[...new Set(own), given ?? []].flat().join()}`];
    const packages = new Set(paths.map((path) => `./${posix.dirname(path)}`));
    return { args: [...words, ...tags, ...packages] };
  },
};

// Cargo takes only the top of `tests/` for tests, so one file there names the others.
const cargo: Launcher = {
  takes: (path) => path.endsWith(".rs"),
  call: /^cargo test\b/,
  plain: ["cargo", "test"],
  manifest: "Cargo.toml",
  choosers: /^(--(test|tests|lib|bins?|all-targets|workspace|all|package|exclude|doc)|-p)$/,
  launch(words, paths) {
    const modules = paths.map(
      (path, at) => `#[path = ${JSON.stringify(`../${path}`)}]\nmod held_out_${at};\n`,
    );
    const options = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
    return {
      args: [...options, "--test", "pawl_held_out"],
      files: { "tests/pawl_held_out.rs": modules.join("") },
    };
  },
};

const rspec: Launcher = {
  takes: (path) => path.endsWith("_spec.rb"),
  call: /^(\S*\/)?rspec( |$)/,
  plain: ["rspec"],
  choosers: /^(--(exclude-)?pattern|-P)$/,
  launch: withPaths,
};

const bats: Launcher = {
  takes: (path) => path.endsWith(".bats"),
  call: /^(\S*\/)?bats( |$)/,
  plain: ["bats"],
  launch: withPaths,
};

/** Scripts that pass by their exit code. */
function scripts(interpreter: string, path: RegExp, shebang: RegExp): Launcher {
  return {
    takes: (name, text) => path.test(name) || (posix.extname(name) === "" && shebang.test(text)),
    call: /$./,
    plain: [interpreter],
    launch: (_, paths) => ({
      args: ["sh", "-ec", `for test; do ${interpreter} "$test"; done`, "sh", ...paths],
      env: ['PYTHONPATH="$PYTHONPATH":.'],
    }),
  };
}

/** Of those that take a file, the first is used when nothing speaks for another. */
export const LAUNCHERS: readonly Launcher[] = [
  ...[nodeTest, vitest, jest, mocha, ava, bun, pytest, unittest, go, cargo, rspec, bats],
  scripts("python3", /\.py$/, /^#!.*python/),
  scripts("ruby", /\.rb$/, /^#!.*ruby/),
  scripts("bash", /\.(ba)?sh$/, /^#!.*sh\b|^(?!#!)/),
];
