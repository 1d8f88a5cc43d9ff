import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { hasPolicySources, parsePolicy, policySourcesOf } from "./index.js";

function sourcesOf(name, content) {
  return policySourcesOf((each) => (each === name ? Buffer.from(content) : undefined));
}

test.each([
  ["a device", "device:\n  name: driveway\nrelay:\n  pin: !secret pin"],
  ["several documents", "kind: Service\n---\nkind: Deployment\nversion: 1"],
  ["a list", "- version: 1\n  denylist: []"],
  ["a template", "{{- if .Values.gate }}\nname: {{ .Name }}\n{{- end }}"],
  ["not YAML", "\t[[[: ::\n*"],
  ["empty", "# nothing yet\n"],
  ["of version 1", "version: 1\nupstream: a\nmax_fails: 3"],
  ["with a list of its own", "listen: 80\ndenylist: [10.0.0.1]"],
  ["with our key further in", "version: 1\nproxy:\n  denylist: []"],
  ["in Windows-1252", Buffer.from("name: Tür", "latin1")],
  ["in UTF-16", Buffer.from("\uFEFFname: door", "utf16le")],
  ["large", `name: door\n${"# padding\n".repeat(120_000)}`],
])("another tool's gate.yaml is no policy: %s", (_, content) => {
  expect(sourcesOf("gate.yaml", content)).toEqual({});
});

test.each([
  ["version: 1\ndenylst: [a]", 'Did you mean "denylist"'],
  ["verison: 1\ndenylist: [a]", 'Did you mean "version"'],
  ["version: 1\nowner: us\ndeny_list: [a]", 'Did you mean "denylist"'],
  ["version: 2\ndenylist: [a]", "needs `version: 1`"],
  ["version: 1\ndenylist: [a]\ndenylist: []", 'gate.yaml:3: "denylist" is there twice'],
  ["denylist: [a]", "needs `version: 1`"],
  ["version: 1\ndenylist\n  - a", "not valid YAML"],
  ["version: 1\n  denylist: [a]", "not valid YAML"],
  ["version: 1\n<<<<<<< HEAD\ndenylist: [a]\n=======\ndenylist: [b]\n>>>>>>> b", "not valid YAML"],
])("ours with a slip is an error: %j", (text, message) => {
  expect(() => parsePolicy(sourcesOf("gate.yaml", text))).toThrow(message);
});

test.each([
  '\uFEFF---\r\n  version: 1\r\n  "denylist": [a]\r\n',
  '{"version": 1, "denylist": ["a"]}',
  '{\n  "version": 1,\n  "denylist": ["a"]\n}',
])("ours is read as %j", (text) => {
  expect(parsePolicy(sourcesOf("gate.yaml", text)).safety.extra_denylist).toEqual(["a"]);
});

test("a project's own keys in ours are listed", () => {
  const { safety } = parsePolicy(sourcesOf("gate.yaml", "version: 1\ndenylist: [a]\nowners: [b]"));
  expect(safety.extra_denylist).toEqual(["a"]);
  expect(safety.gate_file).toEqual({ unenforced: [{ line: 3, text: "owners" }] });
});

describe.each([
  ["pawl.toml", 'goal = "prüfen"'],
  ["gate.yaml", "version: 1\ndenylist: [prüfung/]"],
  ["loop-constraints.md", "- Never edit `prüfung/`."],
])("%s", (name, text) => {
  test.each([
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16, big-endian", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(text.replace("ü", "u"), "utf16le")],
    ["Windows-1252", Buffer.from(text, "latin1")],
  ])("is refused by name in %s", (_, bytes) => {
    expect(() => sourcesOf(name, bytes)).toThrow(`${name} is not UTF-8 text. Save it as UTF-8`);
  });
});

const POLICY = "version: 1\ndenylist: []\n";
test.each([
  ["the same files", { "pawl.toml": "\uFEFF# é\r\n", "gate.yaml": POLICY }, undefined, true],
  ["another text", { "pawl.toml": "# a" }, { "pawl.toml": "# b" }, false],
  ["a file more", { "pawl.toml": "", "loop-budget.md": "" }, { "pawl.toml": "" }, false],
  ["a file less", { "pawl.toml": "" }, { "pawl.toml": "", "loop-budget.md": "" }, false],
  ["a folder in a file's place", { "pawl.toml/a": "" }, {}, false],
  ["no UTF-8", { "pawl.toml": Buffer.from("# é", "latin1") }, { "pawl.toml": "# \uFFFD" }, false],
  ["UTF-16", { "pawl.toml": Buffer.from("#", "utf16le") }, { "pawl.toml": "#\0" }, false],
  ["another tool's gate.yaml", { "gate.yaml": "name: door" }, undefined, false],
])("a folder has some policy files for sure, or not: %s", (_, files, sources, expected) => {
  const root = scratchDir();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, content);
  }
  expect(hasPolicySources(root, sources ?? files)).toBe(expected);
});
