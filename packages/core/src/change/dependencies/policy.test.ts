import { expect, test } from "vitest";
import { factsOf, subjectsOf } from "../facts.fixture.js";
import { type Edit, gateDependencies } from "../index.js";

function judge(edits: Record<string, Edit>) {
  const verdict = gateDependencies((path) => edits[path])(factsOf(Object.keys(edits)));
  return subjectsOf(verdict).map((subject) => subject.replace("add or upgrade ", ""));
}

const pom = (version: string) =>
  `<dependency><groupId>g</groupId><artifactId>a</artifactId><version>${version}</version></dependency>`;
const plugin = (inside: string) =>
  `<plugin><artifactId>p</artifactId><version>1</version><dependencies>${inside}</dependencies></plugin>`;

test.each([
  ["package.json", '{"dependencies":{"a":"1"}}', '{"dependencies":{"a":"2","b":"1"}}', ["a", "b"]],
  ["package.json", "{}", '\uFEFF{"pnpm":{"overrides":{"a":"2"}}}', ["a"]],
  [
    "package.json",
    '{"version":"1","dependencies":{"a":"1","b":"1"}}',
    '{"version":"2","scripts":{"x":"y"},"devDependencies":{"a":"1","c":"workspace:^"}}',
    [],
  ],
  [
    "package.json",
    "{}",
    '{"exports":{"require":{"types":"./a.d.ts"}},"mocha":{"require":["x"]}}',
    [],
  ],
  ["composer.json", "{}", '{"require":{"a/a":"1"},"require-dev":{"b/b":"1"}}', ["a/a", "b/b"]],
  ["package.json", "{}", "{", ["change package.json"]],
  ["requirements-dev.txt", "a==1\nb\n", "# tools\r\na == 1\r\nb>=2\r\nc[x]\r\n", ["b", "c"]],
  ["requirements.txt", "a==1\n", "\uFEFFa==1\r# tools\rb\r", ["b"]],
  ["requirements.txt", "", "git+https://example.com/a.git", ["git+https://example.com/a.git"]],
  [
    "pyproject.toml",
    '[project]\ndependencies=["a"]',
    '[project]\ndependencies=["a"]\n[project.optional-dependencies]\ndev=["b>1"]\n[tool.setuptools]\npackages=["mine"]',
    ["b"],
  ],
  ["pyproject.toml", "", '[tool.poetry.group.dev.dependencies]\na="^1"', ["a"]],
  [
    "x/Cargo.toml",
    '[dependencies]\na="1"',
    '[dependencies]\na="1"\nb={version="2"}\nc={path="../c"}',
    ["b"],
  ],
  [
    "go.mod",
    "go 1.21\nrequire x.io/a v1.0.0 // indirect\n",
    "go 1.22\nrequire (\n\tx.io/a v1.0.0\n\tx.io/b v2.0.0\n)\n",
    ["x.io/b"],
  ],
  ["Gemfile", "gem 'a', '1'", 'gem "a", "1"\ngem "b"', ["b"]],
  ["build.gradle.kts", 'api("g:a:1")', 'api("g:a:2")', ["g:a"]],
  ["pom.xml", pom("1"), pom("2"), ["g:a"]],
  ["pom.xml", pom("1"), `${pom("\n  1\n")}<!-- ${pom("2")} -->`, []],
  ["pom.xml", `<!-- ${pom("1")} -->`, pom("1"), ["g:a"]],
  ["pom.xml", "", `<name><![CDATA[<!--]]></name>${pom("1")}`, ["g:a"]],
  ["pom.xml", plugin(pom("1")), plugin(pom("2")), ["g:a"]],
  [
    "Cargo.toml",
    '[dependencies]\na={version="1",optional=true}',
    '[dependencies.a]\noptional=true\nversion="1"',
    [],
  ],
  ["requirements.txt", "a; os_name=='nt'", 'a ; os_name == "nt"', []],
  [
    "libs.versions.toml",
    '[versions]\na="1"\nb="1"',
    '[versions]\na = "1" # LTS\nb="2"\n[bundles]\nc=["a"]',
    ["b"],
  ],
  ["pnpm-workspace.yaml", "catalog:\n  a: ^1\n  b: ^1", "catalog:\n  a: ^1 # LTS\n  b: ^2", ["b"]],
  [
    "build.gradle",
    "// api 'g:a:1'\n/* api 'g:b:1' */",
    "api 'g:a:1'\napi 'g:b:1'\n// api 'g:c:1'",
    ["g:a", "g:b"],
  ],
  ["build.gradle", "", "exclude '**/*.x'; url 'https://x.io'; api 'g:a:1'", ["g:a"]],
  [
    "build.gradle",
    "api 'g:a:1'",
    "api group: 'g', name: 'a', version: '1'\napi group: 'g', name: 'b'",
    ["g:b"],
  ],
  ["build.gradle.kts", 'id("a.b") version "1"', 'id("a.b") version "2"\nid("java")', ["a.b"]],
  [
    "a.csproj",
    '<PackageReference Include="A" Version="1" />',
    "<PackageReference Version='1' Include='A' PrivateAssets='all'></PackageReference><Version>9</Version>",
    [],
  ],
  [
    "a.csproj",
    '<PackageReference Include="A"><Version>1</Version></PackageReference>',
    '<PackageReference Include="A"><Version>2</Version></PackageReference>',
    ["A"],
  ],
  [
    "a.csproj",
    '<!-- <PackageReference Include="A" /> -->',
    '<PackageReference Include="A" /><PackageReference Update="B" Version="2" /><PackageReference Remove="C" />',
    ["A", "B"],
  ],
  ["package-lock.json", '"integrity": "a"', '"integrity": "b"', ["change package-lock.json"]],
  ["package-lock.json", '"version": "1.0.0"', '"version": "1.0.1"', []],
  ["package-lock.json", undefined, '"integrity": "a"', []],
  ["Gemfile.lock", "    a (1.0)", "    a (1.1)", ["change Gemfile.lock"]],
])("%s from %j to %j", (path, before, after, expected) => {
  expect(judge({ [path]: { before, after } })).toEqual(expected);
});

test("a command, its manifest edit and its lockfile need one approval between them", () => {
  const add = { type: "dependency", manager: "npm", change: "add", packages: ["@x/a@2"] } as const;
  const asked = subjectsOf(gateDependencies(() => undefined)(factsOf([], [add])));
  expect(asked).toEqual(["add or upgrade @x/a"]);
  expect(
    judge({
      "package.json": { before: "{}", after: '{"dependencies":{"@x/a":"^2"}}' },
      "package-lock.json": { before: "", after: '"integrity": "b"' },
    }),
  ).toEqual(["@x/a"]);
});
