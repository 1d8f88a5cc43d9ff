import { treeFileOf } from "@pawl/git";
import { expect, test } from "vitest";
import { narrowedTests } from "./build-files.js";

const CARGO = '[package]\nname = "shop"\n[workspace]\nmembers = ["a", "b"]\n';
const pom = (body) => `<?xml version="1.0"?>\n<project>\n${body}\n</project>\n`;
const plugin = (name, settings) =>
  pom(
    `<plugin><artifactId>${name}</artifactId><configuration>${settings}</configuration></plugin>`,
  );
const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", " \r\n")}`;

test.each([
  ["Cargo.toml", CARGO, `${CARGO}[lib]\ntest = false\n`, ["lib.test = false"]],
  ["Cargo.toml", CARGO, `${CARGO}[[test]]\nharness = false\n`, ["test.harness = false"]],
  ["Cargo.toml", CARGO, CARGO.replace(', "b"', ""), ["b is gone"]],
  ["Cargo.toml", CARGO, `${CARGO.replace('"b"', '"b", "c"')}[dependencies]\nserde = "1"\n`, []],
  ["pom.xml", pom(""), pom("<properties><skipTests>1</skipTests></properties>"), ["<skipTests>1"]],
  [
    "core/pom.xml",
    plugin("maven-surefire-plugin", "<groups>quick</groups>"),
    plugin(
      "maven-surefire-plugin",
      "<groups>quick</groups><excludes><exclude>A#b</exclude></excludes>",
    ),
    ["<exclude>A#b"],
  ],
  ["pom.xml", pom("<modules><module>web</module></modules>"), pom(""), ["web is gone"]],
  [
    "pom.xml",
    pom(""),
    plugin("maven-jar-plugin", "<excludes><exclude>*.md</exclude></excludes>"),
    [],
  ],
  ["new/pom.xml", undefined, pom("<artifactId>new</artifactId>"), []],
  ["build.gradle", "", "test {\n  enabled = false\n}\n", ["enabled = false"]],
  ["a/build.gradle.kts", "", 'excludeTestsMatching("*.b")\n', ['excludeTestsMatching("*.b")']],
  ["build.gradle", "", "implementation('a:b:1') { exclude group: 'c' }\n", []],
  ["settings.gradle", "include 'core', 'web'\n", "include 'core', 'tax'\n", ["web is gone"]],
])("%s from %j to %j", (path, before, after, changes) => {
  const treeOf = (text) => new Map(text === undefined ? [] : [[path, treeFileOf(text)]]);
  for (const text of [after, fromWindows(after)]) {
    const problems = narrowedTests(["cargo test", "maven", "gradle"], treeOf(before), treeOf(text));
    expect(problems.flatMap(({ names }) => names)).toEqual(
      changes.map((each) => `${path}: ${each}`),
    );
  }
  expect(narrowedTests(["pytest"], treeOf(before), treeOf(after))).toEqual([]);
});
