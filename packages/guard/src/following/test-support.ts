import { isDeepStrictEqual } from "node:util";
import { amendFreeze, cacheDirOf, findSupportPatterns, readFreeze } from "@pawl/oracle";
import { hasGates, type Project, projectOf } from "../project/project.js";
import { oracleOfProject } from "../project/project-oracle.js";
import { freezeTests } from "./frozen-tests.js";

/**
 * Freezes the fixtures, mocks and helpers that the frozen tests have come to load, and lets go of
 * those that are the program's now. Both are read from the known source, which has no unproved work.
 */
export function followSupport(project: Project): Project {
  if (!hasGates(project.config)) return project;
  return project.state.locked(() => {
    const freeze = readFreeze(project) ?? project.freeze;
    const before = oracleOfProject(project);
    const { source, frozen } = before.basis();
    const tree = new Map([...source, ...frozen]);
    const support = findSupportPatterns(tree, project.config, freeze.patterns, cacheDirOf(project));
    if (isDeepStrictEqual(support, freeze.support)) return project;

    const followed = projectOf(
      project,
      amendFreeze(project, { ...freeze, support }, []),
      project.config,
    );
    const after = oracleOfProject(followed);
    const changes = [...tree]
      .filter(([path]) => before.isFrozen(path) !== after.isFrozen(path))
      .map(([path, file]) => ({
        path,
        frozen: frozen.get(path),
        own: after.isFrozen(path) ? file : undefined,
      }));
    return freezeTests(followed, changes, "pawl");
  });
}
