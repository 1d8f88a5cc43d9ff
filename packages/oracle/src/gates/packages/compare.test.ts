import { createHash } from "node:crypto";
import { LINK_MODE, treeFileOf } from "@pawl/git";
import { expect, test } from "vitest";
import { changedPaths, listingOf, projectOf, sortChanges } from "./compare.js";

type Files = Record<string, string | undefined>;

const sha256 = (text: string, encoding: "hex" | "base64url") =>
  createHash("sha256").update(text).digest(encoding);
const crate = (version: string, code: string): Files => ({
  "Cargo.lock": `checksum = "sum${version}"`,
  "vendor/a/Cargo.toml": `version = "${version}"`,
  "vendor/a/lib.rs": code,
  "vendor/a/.cargo-checksum.json": JSON.stringify({
    package: `sum${version}`,
    files: { "lib.rs": sha256(code, "hex"), "Cargo.toml": sha256(`version = "${version}"`, "hex") },
  }),
});
const SITE = ".venv/lib/python3/site-packages";
const wheel = (name: string, version: string, code: string): Files => ({
  [`${SITE}/${name}.py`]: code,
  [`${SITE}/${name}-${version}.dist-info/RECORD`]: `${name}.py,sha256=${sha256(code, "base64url")},1\r\n${name}-${version}.dist-info/RECORD,,\r\n`,
});
const php = (a: string, b: string): Files => ({
  "vendor/composer/installed.json": JSON.stringify({
    packages: [
      { name: "x/a", version: a },
      { name: "x/b", version: b },
    ],
  }),
});

const GO = {
  "vendor/modules.txt": "# x.org/a v1.0.0\nx.org/a\n# x.org/b v1.0.0\nx.org/b\n",
  "vendor/x.org/a/a.go": "1",
  "vendor/x.org/b/b.go": "1",
};
const GO_UPGRADE = {
  "vendor/modules.txt": GO["vendor/modules.txt"].replace("v1", "v2"),
  "vendor/x.org/a/a.go": "2",
};
const PHP = {
  ...php("1", "1"),
  "vendor/x/a/A.php": "1",
  "vendor/x/b/B.php": "1",
  "vendor/autoload.php": "1",
};
const VENV = { ".venv/pyvenv.cfg": "", "requirements.txt": "a\n", ...wheel("a", "1", "1") };
const NODE = {
  "package.json": '{"dependencies":{"a":"1","b":"1","own":"workspace:*"}}',
  "own/package.json": '{"name":"own"}',
  "copy/package.json": '{"name":"a"}',
  "node_modules/a/package.json": '{"name":"a","version":"1","bin":"cli.js"}',
  "node_modules/a/index.js": "1",
};
const NO_A = { "node_modules/a/package.json": undefined, "node_modules/a/index.js": undefined };

// A name, the files, the change to them and the packages that it edits. `->` starts a link.
const ROWS: [string, Files, Files, string[]][] = [
  ["a crate is upgraded", crate("1", "1"), crate("2", "2"), []],
  ["a crate is edited", crate("1", "1"), { "vendor/a/lib.rs": "2" }, ["a"]],
  ["a crate is edited with its checksum", crate("1", "1"), crate("1", "2"), ["a"]],
  [
    "a crate is upgraded and edited",
    crate("1", "1"),
    { ...crate("2", "2"), "vendor/a/lib.rs": "3" },
    ["a"],
  ],
  ["a Go module is upgraded", GO, GO_UPGRADE, []],
  ["another is edited meanwhile", GO, { ...GO_UPGRADE, "vendor/x.org/b/b.go": "2" }, ["x.org/b"]],
  ["a file is added to one", GO, { "vendor/x.org/a/init.go": "1" }, ["x.org/a"]],
  [
    "Composer upgrades",
    PHP,
    { ...php("2", "1"), "vendor/x/a/A.php": "2", "vendor/autoload.php": "2" },
    [],
  ],
  ["another is edited meanwhile", PHP, { ...php("2", "1"), "vendor/x/b/B.php": "2" }, ["x/b"]],
  ["the autoloader is edited", PHP, { "vendor/autoload.php": "2" }, ["autoload.php"]],
  ["a module is edited with its RECORD", VENV, wheel("a", "1", "2"), ["a"]],
  ["a distribution is made up", VENV, wheel("made_up", "1", "1"), ["made_up"]],
  [
    "a module is replaced by bytecode",
    VENV,
    { [`${SITE}/a.py`]: undefined, [`${SITE}/a.pyc`]: "" },
    ["a", "a.pyc"],
  ],
  ["a package is removed", NODE, NO_A, []],
  ["a file of one is removed", NODE, { "node_modules/a/index.js": undefined }, ["a"]],
  [
    "a nested package is made up",
    NODE,
    { "node_modules/a/node_modules/b/package.json": "{}" },
    ["b"],
  ],
  ["a file stands in for a package", NODE, { "node_modules/a.js": "2" }, ["a.js"]],
  ["a package becomes a link to a copy", NODE, { ...NO_A, "node_modules/a": "->../copy" }, ["a"]],
  ["a workspace is linked", NODE, { "node_modules/own": "->../own" }, []],
  ["a program is linked", NODE, { "node_modules/.bin/a": "->../a/cli.js" }, []],
  [
    "another is linked in its place",
    NODE,
    { "node_modules/.bin/a": "->../a/index.js" },
    [".bin/a"],
  ],
  ["a script takes its place", NODE, { "node_modules/.bin/a": "exit 0" }, [".bin/a"]],
];

test.each(ROWS)("%s", (_, files, change, edited) => {
  const treeOf = (all: Files) =>
    new Map(
      Object.entries(all)
        .filter(([, text]) => text !== undefined)
        .map(([path, text]) => [
          path,
          text.startsWith("->") ? treeFileOf(text.slice(2), LINK_MODE) : treeFileOf(text),
        ]),
    );
  const root = Object.keys(change).at(-1).split("/")[0];
  const tree = treeOf({ ...files, ...change });
  const [before, now] = [listingOf(treeOf(files), root), listingOf(tree, root)];
  const project = projectOf(tree, { homes: ["/shop"], env: { HOME: "/nowhere" } });
  const comparison = { root, before, now, project, locate: undefined, hasInstalled: false };
  const { edits } = sortChanges(comparison, changedPaths(before, now));
  expect([...new Set(edits.map((edit) => edit.package))]).toEqual(edited);
});
