import type { ProgramUse } from "../spec/call.js";
import { grammarOf, parseArguments } from "../spec/options.js";
import { Phrase } from "../spec/phrase.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { withStars } from "../unknown.js";
import { formatOrRead } from "./formatters.js";
import { runCode, runPackageScript } from "./interpreters.js";
import { NODE_MANAGER, OTHER_MANAGERS, PYTHON_MANAGER } from "./shipping/package-tools.js";
import { runsTasks } from "./tasks/names.js";
import { followScript, type Selection } from "./tasks/package-scripts.js";
import { asksToUpdate, readTestPaths, updatesSnapshots } from "./test-runners.js";
import { useTool } from "./tools.js";

const NODE_OPTIONS = `[DEOPSry] -C|--dir|--prefix|--cwd= -F|--filter= -w --workspace= --registry= --tag= --loglevel= --reporter=
  -g|--global --dry-run -c|--call|--shell-mode=? -p|--package= --omit= --include= --cache=! --json --depth=`;
const PYTHON_OPTIONS = `[qvy] -U|--upgrade -P|--upgrade-package= -r|--requirement|--requirements=read -c|--constraint|--channel=
  -e|--editable= -i|--index-url|--index= --extra-index-url= -f|--find-links= -t|--target= -p|--python=! -G|--group= --extra=
  -n|--name= --prefix= --dry-run --with= --from= --project= --directory= --env-file= --package= --optional= --spec=
  --with-requirements=read --with-editable= --no-group= --only-group= --no-extra= --index-strategy=`;

/** Package managers, and the runners that come with them. */
export const packageManagers: readonly Program[] = [
  {
    name: "npm pnpm yarn bun deno",
    syntax: "leading",
    options: `${NODE_OPTIONS} -v`,
    run: nodeManager,
    examples: () => ({
      "npm install": "opaque",
      "npm i -D left-pad@1 --registry x": "dependency npm add left-pad@1; opaque",
      "pnpm --filter a up": "dependency pnpm upgrade; opaque",
      "npm audit fix": "dependency npm upgrade; opaque",
      "npm test -- -u": "update-snapshots npm; opaque",
      "yarn jest --updateSnapshot": "update-snapshots jest; opaque",
      "pnpm -C tests exec rm a": "delete tests/a; opaque",
      "pnpm pawl approve 1": "pawl approve 1; opaque",
      "npm pkg set scripts.test=true": "write package.json; opaque",
      "deno fmt README.md": "write README.md; opaque",
      "pnpm -r publish --access public": "publish pnpm publish; opaque",
      "npm publish --dry-run": "opaque",
      "npm_config_dry_run=true npm publish": "opaque",
      "npm_config_dry_run=true; npm publish": "publish npm publish; opaque",
      "npm ls --depth 0": "nothing",
    }),
  },
  {
    name: "npx pnpx bunx corepack",
    syntax: "leading",
    opaque: true,
    options: "[yq] -p|--package= -c|--call=command --prefix= -w|--workspace= --registry=",
    run: (call) => runPackage(call, call.operands),
    examples: () => ({
      "npx -y rimraf@6 tests": "delete tests/**; opaque",
      "npx -p pawl pawl freeze": "pawl freeze; opaque",
      "npx @biomejs/biome format --write README.md": "write README.md; opaque",
    }),
  },
  {
    name: "pip uv poetry pipenv pdm hatch rye conda mamba micromamba pixi pipx uvx",
    syntax: "leading",
    options: PYTHON_OPTIONS,
    run: pythonManager,
    examples: () => ({
      "pip install -r list.txt -e .": "read list.txt; opaque",
      "python -m pip install -U requests": "dependency pip upgrade requests; opaque",
      "uv add --group dev pytest": "dependency uv add pytest; opaque",
      "uv pip install numpy": "dependency uv add numpy; opaque",
      "uv run --with x pytest --snapshot-update": "update-snapshots pytest; opaque",
      "uv run --no-group dev rm a": "delete a; opaque",
      "uvx black a.py": "write a.py; opaque",
      "pip3 show requests": "nothing",
    }),
  },
  {
    name: "go",
    options: "-C=",
    prepare: (call) => call.changeFolder(call.value("-C")),
    subcommands: [
      {
        name: "version env doc list help",
        syntax: "single-dash",
        options: "-m -u! -w! -json -f= -all -src -short -c -deps -e -test -tags=",
      },
      {
        name: "get",
        syntax: "single-dash",
        opaque: true,
        options: "-u=? -t",
        run: (call) => changesPackages(call, call.has("-u"), call.operands),
      },
      {
        name: "build",
        syntax: "single-dash",
        opaque: true,
        options: "-o=write -ldflags= -tags= -gcflags=",
      },
      {
        name: "run tool",
        syntax: "leading",
        opaque: true,
        options: "-tags= -mod= -ldflags=",
        run: (call) => {
          // A module's program is named by the last part of its path, or else by the one before its version.
          const [path = "", ...args] = call.operands;
          const name = path.replace(/(?:\/v\d+)?(?:@.*)?$/, "").replace(/^.*\//, "");
          if (call.name === "tool" || /^\w+\.\w+\//.test(path)) call.exec([name, ...args]);
        },
      },
      { name: "fmt fix", opaque: true, operands: "format", extensions: "go" },
      {
        name: "test",
        syntax: "single-dash",
        opaque: true,
        options:
          "-run= -skip= -bench= -tags= -count= -timeout= -o=write -coverprofile=write -coverpkg= -update|-update-golden",
        run: (call) => {
          readTestPaths(
            call,
            call.operands.filter((word) => !word.endsWith("...")),
          );
          if (call.has("-update") || asksToUpdate(call, [])) updatesSnapshots(call);
        },
      },
    ],
    examples: () => ({
      "go get -u example.com/a": "dependency go upgrade example.com/a; opaque",
      "go build -o out ./...": "write out; opaque",
      "go test ./... -update": "update-snapshots go; opaque",
      "go run a.org/goose/v3/cmd/goose@latest reset":
        "connector database goose delete reset; opaque",
      "go env GOPATH": "nothing",
      "go env -w A=b": "opaque",
    }),
  },
  {
    name: "cargo bundle bundler gem composer dotnet flutter",
    syntax: "leading",
    opaque: true,
    run: otherManager,
    examples: () => ({
      "cargo add serde --features derive": "dependency cargo add serde; opaque",
      "cargo insta accept": "update-snapshots cargo; opaque",
      "bundle exec rubocop -a a.rb": "write a.rb; opaque",
      "composer update": "dependency composer upgrade; opaque",
      "dotnet add package A": "dependency dotnet add A; opaque",
    }),
  },
];

/** Local paths are the project's own code, not a dependency. */
function changesPackages(call: ProgramUse, upgrades: boolean, words: readonly string[]): void {
  const packages = words.filter((word) => !/^[./~]|^file:/.test(word)).map(withStars);
  if (call.has("--dry-run", "-g") || (packages.length === 0 && !upgrades)) return;
  const change = upgrades ? "upgrade" : "add";
  call.operation({ type: "dependency", dir: call.dir, manager: call.program, change, packages });
}

/** Runs a package's program, named with or without its scope and version. */
function runPackage(call: ProgramUse, [name = "", ...args]: readonly string[]): void {
  const program = name
    .replace(/^npm:/, "")
    .replace(/(?<=.)(?:@|==).*$/, "")
    .replace(/^@([^/]*)\/cli$/, "$1")
    .replace(/^@[^/]*\//, "")
    .replace(
      /^(?:aws-(?=cdk)|jsr:)|(?<=^(?:netlify|eas|dotenv|firebase|heroku))-(?:cli|tools)$/,
      "",
    );
  if (program !== "") call.exec([program, ...(args[0] === "--" ? args.slice(1) : args)]);
}

function nodeManager(call: ProgramUse): void {
  const words = withoutWorkspaces(call);
  const [action = "", ...args] = words;
  call.changeFolder(call.value("-C"));
  if (call.has("-v") && action === "") return;
  if (
    call.name === "npm" &&
    /^(?:ls|list|view|info|show|outdated|why|explain|root|prefix|whoami)$/.test(action)
  ) {
    parseAs(call, `${NODE_OPTIONS} --all --long --parseable`, args, () => undefined);
    return;
  }
  call.opaque("runs-code");
  // npm reads each option from the environment too, unless the command line gives it.
  const rehearses =
    call.name === "npm" &&
    action === "publish" &&
    call.shell.lookUp("npm_config_dry_run")?.exported &&
    call.shell.value("npm_config_dry_run") === "true" &&
    !call.args.some((word) => word.includes("dry-run"));
  if (rehearses) return;
  if (
    action !== "test" &&
    useTool(call, NODE_MANAGER, call.args[0]?.startsWith("workspace") ? words : call.args)
  )
    return;
  const upgrades =
    /^(?:update|up|upgrade|upgrade-interactive)$/.test(action) ||
    (action === "audit" && /^(?:--)?fix$/.test(args[0] ?? ""));
  if (upgrades || /^(?:install|i|in|add|a)$/.test(action)) {
    const rest = action === "audit" ? [] : args;
    if (!call.has("-g"))
      parseAs(call, NODE_OPTIONS, rest, (inner) =>
        changesPackages(inner, upgrades, inner.operands),
      );
  } else if (/^(?:exec|x|dlx)$/.test(action)) call.exec(["npx", ...args]);
  else if (action === "version" || (action === "pkg" && args[0] !== "get")) {
    if (args.length > 0) call.write("package.json");
  } else if (action === "fmt" && call.name === "deno") {
    formatOrRead(
      call,
      args.filter((word) => !word.startsWith("-")),
      !args.includes("--check"),
    );
  } else if (
    call.name === "pnpm" &&
    action === "deploy" &&
    selectionOf(call) &&
    args.some((word) => !word.startsWith("-"))
  ) {
    // pnpm's own `deploy` copies a package to the folder that it is given.
  } else if (call.has("-c") && call.name === "pnpm") call.script(args.join(" "));
  else if (/^(?:run|run-script|task)$/.test(action)) {
    const options = `${NODE_OPTIONS} ${call.name === "npm" ? "-w=" : ""}`;
    const { operands } = parseArguments(args, grammarOf(options), undefined, true);
    runScript(call, operands, true);
  } else runScript(call, words, call.name !== "npm" || /^(?:re)?start$|^stop$/.test(action));
}

/** The operands, less the words that only pick among a monorepo's packages. */
function withoutWorkspaces({ name, operands, args }: ProgramUse): readonly string[] {
  const [first, second] = operands;
  if (first === "workspace") return operands.slice(2);
  if (first === "workspaces" && second === "foreach") {
    const options = grammarOf("--include= --exclude= --from= -j|--jobs=");
    return parseArguments(operands.slice(2), options, undefined, true).operands;
  }
  // For pnpm, `-w` is the root and takes no name.
  const named = name === "npm" && args[args.length - operands.length - 1] === "-w";
  return named ? operands.slice(1) : operands;
}

function selectionOf(call: ProgramUse): Selection {
  const { name, args } = call;
  const own = new Phrase(args.slice(0, args.indexOf("--") >>> 0));
  if (args[0] === "workspace") return args[1];
  const options = name === "npm" ? "-w --workspace --prefix" : "-F --filter";
  const isAll = args[0] === "workspaces" || own.has("--recursive|--workspaces") || args[0] === "-r";
  return (
    own.values(options).find((value) => value !== call.value("-C")) ?? (isAll ? true : undefined)
  );
}

/** `pnpm NAME` runs the script of that name, or else the program. */
function runScript(
  call: ProgramUse,
  [name = "", ...args]: readonly string[],
  mayBeScript: boolean,
): void {
  const dashes = args.indexOf("--");
  // npm keeps the options before `--` for itself.
  const given = args.filter((word, at) =>
    call.name === "npm" && (dashes === -1 || at < dashes)
      ? !word.startsWith("-") && !/^(?:-w|--workspace|--prefix)$/.test(args[at - 1] ?? "")
      : at !== dashes,
  );
  // `npm test` is the commonest call of all, and nothing that it does to its own data would count.
  const isScript =
    mayBeScript &&
    name !== "test" &&
    name !== "" &&
    followScript(call, name, given, selectionOf(call));
  if (/^(?:t$|test|e2e|spec)/.test(name)) {
    const operands = args.filter(
      (word, at) => !word.startsWith("-") && !/^--\w/.test(args[at - 1] ?? ""),
    );
    readTestPaths(call, operands);
    if (args.includes("-u") || asksToUpdate(call, args)) updatesSnapshots(call, operands);
  } else if (name === "eval" || call.args[0] === "-e")
    runCode(call, "javascript", name === "eval" ? args[0] : name, []);
  else if (/\.[cm]?[jt]sx?$/.test(name)) {
    call.read(name);
    runPackageScript(call, name, args);
  } else if (
    !isScript &&
    call.name !== "npm" &&
    !/^(?:rm|remove|link|unlink|patch|env|set|pack)$/.test(name)
  )
    runPackage(call, [name, ...args]);
}

function pythonManager(call: ProgramUse): void {
  const words = /^(?:pip|tool)$/.test(call.operands[0] ?? "")
    ? call.operands.slice(1)
    : call.operands;
  const [action = "", ...args] = call.name === "uvx" ? ["run", ...words] : words;
  const reads = /^pip[\d.]*$/.test(call.name) && /^(?:list|show|freeze|check)$/.test(action);
  if (!reads) call.opaque("runs-code");
  call.changeFolder(call.value("--directory"));
  if (action !== "run" && useTool(call, PYTHON_MANAGER)) return;
  if (action === "run") {
    parseAs(call, `${PYTHON_OPTIONS} -m|--module`, args, runPython, "leading");
    return;
  }
  parseAs(call, `${PYTHON_OPTIONS} --format= --outdated`, args, (inner) => {
    const upgrades = inner.has("-U", "-P") || /^(?:update|upgrade)$/.test(action);
    const isTool = call.name === "pipx" || call.operands[0] === "tool";
    if (reads || isTool || !(upgrades || /^(?:install|add)$/.test(action))) return;
    changesPackages(inner, upgrades, [...inner.operands, ...inner.values("-P")]);
  });
}

function runPython(call: ProgramUse): void {
  const [first = ""] = call.operands;
  call.changeFolder(call.value("--directory"));
  if (call.has("-m") || first === "-" || first.endsWith(".py"))
    call.exec(["python", ...(call.has("-m") ? ["-m"] : []), ...call.operands]);
  else runPackage(call, call.operands);
}

function otherManager(call: ProgramUse): void {
  const [action = "", ...args] = call.operands.filter(
    (word, at) => at > 0 || !/^(?:\+.*|pub)$/.test(word),
  );
  const accepts = action === "insta" && /^(?:accept|review)$/.test(args[0] ?? "");
  const adds = /^(?:add|require)$/.test(action) || (call.name === "gem" && action === "install");
  if (useTool(call, OTHER_MANAGERS[call.name] ?? {})) return;
  if (action === "exec") call.exec(args);
  else if (call.name === "cargo" && action === "sqlx") call.exec([action, ...args]);
  else if (call.name === "composer" && /^run(?:-script)?$/.test(action))
    runsTasks(call, args.slice(0, 1));
  else if (accepts || args.includes("--update-goldens") || asksToUpdate(call, args))
    updatesSnapshots(call);
  else if (adds || /^(?:update|upgrade)$/.test(action)) {
    parseAs(
      call,
      "-F|--features= -p|--package= -v|--version= --group= --git= --path= --precise= --dry-run",
      args,
      (inner) => {
        changesPackages(
          inner,
          !adds,
          inner.operands.filter((word) => word !== "package"),
        );
      },
    );
  }
}
