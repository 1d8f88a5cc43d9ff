// Every ```ts block in a README or the manual is type-checked and run against the built packages.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { examplesIn, outputPattern, readPages } from "../../scripts/markdown.js";
import { ROOT, workspacePackages } from "../../scripts/workspace.js";
import { exampleProject, runExample } from "../bundled/project.js";

const project = exampleProject();

const examples = readPages()
  .flatMap(examplesIn)
  .map((example) => ({
    ...example,
    file: join(project, `${example.place.replace(/\W/g, "-")}.mts`),
  }));

for (const { file, code } of examples) writeFileSync(file, code);

test("every library's README has an example that runs and prints", () => {
  const shown = examples.filter(({ notRun, expected }) => !notRun && expected.length > 0);
  const without = workspacePackages().filter(
    ({ dir, manifest }) =>
      !manifest.bin && !shown.some(({ place }) => place.startsWith(`${dir}/README.md`)),
  );
  expect(without.map(({ name }) => name)).toEqual([]);
});

test("every example type-checks", () => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, project);
  const typeRoots = [join(project, "node_modules/@types")];
  const files = examples.map(({ file }) => file);
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(files, { ...options, typeRoots }));
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => project };
  expect(ts.formatDiagnostics(problems, host)).toBe("");
});

test.for(examples.map((each) => [each.place, each]))("%s", async ([, example], { skip }) => {
  const { code, file, expected, notRun } = example;
  if (notRun) skip(notRun);

  const script = file.replace(/ts$/, "js");
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 };
  writeFileSync(script, ts.transpileModule(code, { compilerOptions }).outputText);
  expect(await runExample(script)).toMatch(outputPattern(expected));
});
