// Fails when a package's source imports one that is not below it, or its imports form a cycle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { type Cycle, edgesOf, fileCycles, folderCycles, folderOf } from "./cycles.js";
import { layerProblem } from "./layers.js";
import { importsIn } from "./manifests.js";
import { conclude, ROOT, type WorkspacePackage, workspacePackages } from "./workspace.js";

const ignore = ["**/*.test.ts", "**/*.test-support.ts", "**/fixtures/**", "**/fixtures.ts"];
/** The packages whose top-level folders are layers too. */
const LAYERED = ["@pawl/guard"];

function problemsOf({ name, dir }: WorkspacePackage): string[] {
  const src = join(ROOT, dir, "src");
  const files = globSync("**/*.ts", { cwd: src, ignore })
    .sort()
    .map((file) => ({ file, specifiers: importsIn(file, readFileSync(join(src, file), "utf8")) }));
  const upward = files.flatMap(({ file, specifiers }) =>
    specifiers.flatMap((specifier) => {
      const problem = layerProblem({ from: name, file: `src/${file}`, specifier });
      return problem === undefined ? [] : [`${dir}/src/${file} imports ${specifier}: ${problem}`];
    }),
  );
  const edges = files.flatMap(({ file, specifiers }) => edgesOf(file, specifiers));
  const betweenFolders = LAYERED.includes(name) ? folderCycles(edges) : [];
  return [
    ...upward,
    ...fileCycles(edges).map((cycle) => `${dir}/src has a cycle: ${stopsOf(cycle).join(" → ")}`),
    ...betweenFolders.map((cycle) =>
      [
        `${dir}/src has a cycle of folders: ${stopsOf(cycle).map(folderOf).join(" → ")}`,
        ...cycle.map(({ from, to }) => `  ${from} imports ${to}`),
      ].join("\n"),
    ),
  ];
}

function stopsOf(cycle: Cycle): string[] {
  return [...cycle, ...cycle.slice(0, 1)].map(({ from }) => from);
}

conclude("imports", workspacePackages().flatMap(problemsOf));
