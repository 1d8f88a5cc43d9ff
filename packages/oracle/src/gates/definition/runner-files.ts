/** Files that steer a tool, and the words in a gate that show the tool is used. */
interface Tool {
  readonly named: RegExp;
  readonly files: readonly string[];
}

const anywhere = (...names: string[]): string[] => names.map((name) => `**/${name}`);

/** Patterns, so that a file which does not exist yet is covered too. */
export const TOOLS: readonly Tool[] = [
  {
    named: /\b(py\.?test|tox|nox)\b/,
    files: [
      ...anywhere("conftest.py", "pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml"),
      ...["tox.ini", "noxfile.py", ".coveragerc"],
      // `python -m pytest` looks for the runner, and for plugins, in the current folder first.
      ...["pytest.py", "pytest", "_pytest", "pluggy", "pluggy.py", "*.dist-info"],
    ],
  },
  {
    named: /\b(python[\d.]*|py\.?test|tox|nox)\b/,
    files: [...anywhere("sitecustomize.py", "usercustomize.py"), "unittest.py", "unittest"],
  },
  {
    named: /\b(npm|npx|pnpm|yarn|bun)\b/,
    files: [".npmrc", ".yarnrc", ".yarnrc.yml", ".pnpmfile.cjs", "bunfig.toml"],
  },
  {
    named: /\bvitest\b/,
    files: anywhere("vitest.config.*", "vitest.workspace.*", "vite.config.*"),
  },
  // Jest applies a mock of a package without being asked to.
  { named: /\b(jest|react-scripts)\b/, files: [...anywhere("jest.config.*"), "__mocks__"] },
  { named: /\bjest\b/, files: ["babel.config.*", ".babelrc", ".babelrc.*"] },
  { named: /\breact-scripts\b/, files: ["src/setupTests.*"] },
  { named: /\bmocha\b/, files: anywhere(".mocharc", ".mocharc.*") },
  { named: /\bava\b/, files: anywhere("ava.config.*") },
  { named: /\bplaywright\b/, files: anywhere("playwright.config.*") },
  { named: /\b(c8|nyc)\b/, files: [".c8rc", ".c8rc.*", ".nycrc", ".nycrc.*", "nyc.config.*"] },
  { named: /\bturbo\b/, files: anywhere("turbo.json") },
  { named: /\btsc\b/, files: ["tsconfig.json", "tsconfig.*.json"] },
  {
    named: /\beslint\b/,
    files: anywhere("eslint.config.*", ".eslintrc", ".eslintrc.*", ".eslintignore"),
  },
  { named: /\bbiome\b/, files: anywhere("biome.json", "biome.jsonc") },
  {
    named: /\bprettier\b/,
    files: anywhere(".prettierrc*", "prettier.config.*", ".prettierignore"),
  },
  { named: /\bruff\b/, files: anywhere("ruff.toml", ".ruff.toml") },
  { named: /\b(mypy|pyright)\b/, files: ["mypy.ini", ".mypy.ini", "pyrightconfig.json"] },
  { named: /\b(flake8|pylint)\b/, files: [".flake8", ".pylintrc", "pylintrc"] },
  { named: /\bcoverage\b/, files: [".coveragerc"] },
  { named: /\bgolangci-lint\b/, files: [".golangci.*"] },
  {
    named: /\bcargo\b/,
    files: [
      ...anywhere(".cargo/config", ".cargo/config.toml", ".config/nextest.toml"),
      // It may name a folder to take `cargo` and `rustc` from.
      ...anywhere("rust-toolchain", "rust-toolchain.toml"),
    ],
  },
  {
    named: /\bmvnw?\b/,
    files: anywhere(".mvn/*.config", ".mvn/*.xml", ".mvn/wrapper/maven-wrapper.properties"),
  },
  { named: /\bgradlew?\b/, files: anywhere("gradle/wrapper/gradle-wrapper.*") },
  // JUnit and TestNG load extensions from anywhere on the class path, and one can swallow a failure.
  {
    named: /\b(mvn|gradle)w?\b/,
    files: anywhere(
      "src/*/resources/junit-platform.properties",
      "src/*/resources/META-INF/services/org.junit.*",
      "src/*/resources/META-INF/services/org.testng.*",
    ),
  },
  {
    named: /\b(rspec|rake)\b/,
    files: anywhere(".rspec", ".rspec-local", ".simplecov", "spec_helper.rb", "rails_helper.rb"),
  },
  { named: /\bbats\b/, files: anywhere("setup_suite.bash") },
  { named: /\brake\b/, files: ["Rakefile"] },
  { named: /\bphpunit\b/, files: ["phpunit.xml", "phpunit.xml.dist"] },
];

/** The files that each task runner reads its recipes from, the preferred name first. */
export const RECIPE_FILES: Readonly<Record<string, readonly string[]>> = {
  make: ["GNUmakefile", "makefile", "Makefile"],
  gmake: ["GNUmakefile", "makefile", "Makefile"],
  just: ["justfile", "Justfile", ".justfile"],
};
