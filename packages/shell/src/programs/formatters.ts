import type { ProgramUse } from "../spec/call.js";
import { checkOperand, formatOperand } from "../spec/formatting.js";
import type { Program } from "../spec/program.js";
import { MIX, PUB } from "./shipping/package-tools.js";
import { useTool } from "./tools.js";

const SCRIPTS = "js jsx mjs cjs ts tsx mts cts vue svelte";

/** Formatters and linters. Most load plug-ins or keep a cache, and so are opaque. */
export const formatters: readonly Program[] = [
  {
    name: "prettier",
    opaque: true,
    options: `-w|--write -c|--check -l -u --config= --ignore-path= --parser= --plugin= --log-level= --print-width=
      --tab-width= --trailing-comma= --stdin-filepath= --end-of-line= --config-precedence= --cache-location=`,
    operands: "format",
    writesWith: "--write",
    extensions: `${SCRIPTS} json jsonc md mdx yml yaml css scss less html graphql`,
    examples: () => ({
      "prettier --write README.md": "write README.md; opaque",
      "prettier -w 'tests/**/*.{js,ts}'": "write tests/app.test.js tests/unit/util.test.js; opaque",
      "prettier --write . '**/*.js' '!tests'": "opaque",
      "prettier --check tests README.md": "read README.md; opaque",
    }),
  },
  {
    name: "eslint oxlint xo standard stylelint markdownlint markdownlint-cli2",
    opaque: true,
    options: `--fix --fix-dry-run --fix-type= -c|--config= --ext= -f|--format= -o|--output-file=write --rule= --ignore-path=
      --ignore-pattern= --max-warnings= --parser= --plugin= --cache-location= --rulesdir=
      --resolve-plugins-relative-to= --ignore= --config-basedir=`,
    operands: "format",
    writesWith: "--fix",
    extensions: `${SCRIPTS} css scss md`,
    examples: () => ({
      "eslint --fix src/app.js": "write src/app.js; opaque",
      "eslint --fix-dry-run src/app.js": "read src/app.js; opaque",
    }),
  },
  {
    name: "biome",
    opaque: true,
    options: "--write|--fix|--apply|--apply-unsafe --config-path= --reporter= --only= --skip=",
    operands: ["text", "format"],
    writesWith: "--write",
    extensions: `${SCRIPTS} json jsonc css graphql`,
    examples: () => ({ "biome check --write src/app.js": "write src/app.js; opaque" }),
  },
  {
    name: "black isort pyupgrade blue usort",
    opaque: true,
    options: `--check|--check-only --diff -c|--code=? -l|--line-length= -t|--target-version= --config= --exclude= --include=
      --extend-exclude= --profile= -s|--skip= --stdout|-d --force-exclude= --extend-skip= --sg|--skip-glob=
      --extend-skip-glob= --src|--src-path= -p|--project= --sp|--settings-path= --stdin-filename=`,
    operands: "format",
    checksWith: "--check --diff -c --stdout",
    extensions: "py pyi",
    examples: () => ({
      "black -l 100 tests": "write tests/**(*.py,*.pyi); opaque",
      "isort --skip-glob 'tests/*' --src tests a.py": "write a.py; opaque",
      "black --check tests": "opaque",
    }),
  },
  {
    name: "ruff",
    opaque: true,
    options: `--fix|--fix-only|--add-noqa --check --diff --config= --select= --ignore= --extend-select= --exclude=
      --line-length= --target-version= --output-format= -o|--output-file=write --extend-exclude= --cache-dir=
      --per-file-ignores= --extend-per-file-ignores= --fixable= --unfixable= --stdin-filename=`,
    run: (call) => {
      const [first = "", ...rest] = call.operands;
      const writes = (first === "format" || call.has("--fix")) && !call.has("--check", "--diff");
      formatOrRead(
        call,
        /^(?:check|format)$/.test(first) ? rest : call.operands,
        writes,
        "py pyi ipynb",
      );
    },
    examples: () => ({
      "ruff check --fix a.py": "write a.py; opaque",
      "ruff format a.py": "write a.py; opaque",
      "ruff check --fix --extend-exclude tests a.py": "write a.py; opaque",
      "ruff check a.py": "read a.py; opaque",
    }),
  },
  {
    name: "autopep8 yapf autoflake docformatter clang-format clang-tidy swift-format google-java-format",
    opaque: true,
    options: `-i|--in-place|--replace|--fix|-fix [radv] -style|--style= --max-line-length= -j= --exclude=
      --ignore= --select= --config=`,
    operands: "format",
    writesWith: "-i",
    examples: () => ({
      "clang-format -i a.c": "write a.c; opaque",
      "autoflake -ir --exclude tests a.py": "write a.py; opaque",
      "yapf a.py": "read a.py; opaque",
    }),
  },
  {
    name: "gofmt goimports gofumpt golines",
    syntax: "single-dash",
    options: "-w -l -d -s -e -r= -local= -extra -m=",
    operands: "format",
    writesWith: "-w",
    extensions: "go",
    examples: () => ({
      "gofmt -s -w tests": "write tests/**(*.go); opaque",
      "gofmt -w a.go": "write a.go",
      "gofmt -l .": "nothing",
    }),
  },
  {
    name: "shfmt",
    syntax: "single-dash",
    options: "-w|--write -l -d -s -i= -ln= -ci -bn -sr -p",
    operands: "format",
    writesWith: "-w",
    extensions: "sh bash",
    examples: () => ({ "shfmt -i 2 -w scripts/build.sh": "write scripts/build.sh" }),
  },
  {
    name: "rustfmt stylua swiftformat mdformat oxfmt fourmolu",
    opaque: true,
    options: "--check|--lint|--dryrun --emit= --edition= --config= --config-path=",
    operands: "format",
    checksWith: "--check --emit",
    examples: () => ({ "rustfmt --edition 2021 a.rs": "write a.rs; opaque" }),
  },
  {
    name: "rubocop standardrb codespell typos ktlint 2to3",
    opaque: true,
    options: `-a|-A|--autocorrect|--autocorrect-all|--auto-correct|--fix|-x|-w|--write|--write-changes|-F|--format [n]
      -c|--config= --only= --except= -f= -L= -S|--skip= -I|--ignore-words= --exclude= --exclude-file=`,
    operands: "format",
    writesWith: "-a",
    examples: () => ({
      "rubocop -A a.rb": "write a.rb; opaque",
      "codespell a.md": "read a.md; opaque",
    }),
  },
  {
    name: "dprint taplo dart zig mix php-cs-fixer golangci-lint",
    opaque: true,
    options:
      "--check|--dry-run|--check-formatted|--diff --fix -c|--config= --timeout= -E|--enable= -D|--disable=",
    run: (call) => {
      // `mix do` has commas between its tasks.
      if (call.name === "mix")
        useTool(
          call,
          MIX,
          call.args.map((word) => word.replace(/,$/, "")),
        );
      if (call.name === "dart") useTool(call, PUB);
      const [action = "", ...words] = call.operands;
      const writes =
        (/^(?:fmt|format|fix)$/.test(action) || call.has("--fix")) && !call.has("--check");
      if (writes) formatOrRead(call, words, true, call.name === "golangci-lint" ? "go" : undefined);
    },
    examples: () => ({
      "dprint fmt README.md": "write README.md; opaque",
      "dprint check README.md": "opaque",
    }),
  },
  {
    name: "shellcheck",
    options: "[ax] -e|--exclude= -f|--format= -s|--shell= -S|--severity= -o=",
    operands: "read",
    examples: () => ({ "shellcheck -x scripts/build.sh": "read scripts/build.sh" }),
  },
];

export function formatOrRead(
  call: ProgramUse,
  words: readonly string[],
  writes: boolean,
  extensions?: string,
): void {
  for (const word of words) {
    if (writes) formatOperand(word, extensions, call);
    else checkOperand(word, call);
  }
}
