// Fails when a package's source imports one that is not below it, when its imports form a cycle,
// or when a library names a client.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { clientNamesIn } from "./client-names.js";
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
    .map((file) => {
      const text = readFileSync(join(src, file), "utf8");
      return { file, text, specifiers: importsIn(file, text) };
    });
  const naming = (dir.startsWith("packages/") ? files : []).flatMap(({ file, text }) =>
    clientNamesIn(`${dir}/src/${file}`, text).map(
      (client) => `${dir}/src/${file} names ${client}: take that from the client's adapter`,
    ),
  );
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
    ...naming,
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
