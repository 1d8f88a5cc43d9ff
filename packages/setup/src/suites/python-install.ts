import { shellWord } from "@pawl/text";
import { parse } from "smol-toml";
import { fieldsOf, stringsIn } from "../package-json.js";
import type { SourceFiles } from "../source-files.js";

/** The command that builds `.venv` from a lockfile, unless that would leave the runner out. */
export function pythonInstall(files: SourceFiles, needsPytest: boolean): string | undefined {
  const lockfile = ["uv.lock", "poetry.lock"].find(files.has);
  if (lockfile === undefined) return undefined;
  if (needsPytest && !/^name = "pytest"$/m.test(files.read(lockfile))) return undefined;
  const { project, tool, "dependency-groups": groups } = readPyproject(files) ?? {};
  const { uv, poetry } = fieldsOf(tool);
  const extras = fieldsOf(project)["optional-dependencies"];
  const [extra] = withPytest(extras ?? fieldsOf(poetry).extras);
  const option = (name: string, value: string | undefined): string =>
    value === undefined ? "" : ` --${name} ${shellWord(value)}`;

  if (lockfile === "poetry.lock") {
    const [optional] = Object.entries(fieldsOf(fieldsOf(poetry).group))
      .filter(([, group]) => fieldsOf(group).optional === true)
      .filter(([, group]) => "pytest" in fieldsOf(fieldsOf(group).dependencies));
    // Poetry's own place for an environment is in the home folder, where a room's writes do not last.
    return `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${option("with", optional?.[0])}${option("extras", extra)}`;
  }
  const byDefault = stringsIn(fieldsOf(uv)["default-groups"] ?? "dev");
  const holders = withPytest(groups);
  const isInstalled = holders.some((name) => byDefault.includes(name) || byDefault.includes("all"));
  const added = isInstalled ? "" : option("group", holders[0]) || option("extra", extra);
  const isWorkspace = fieldsOf(uv).workspace !== undefined;
  return `uv sync --frozen${isWorkspace ? " --all-packages" : ""}${added}`;
}

/** The names of the lists of requirements that hold pytest or a plugin of it, `test` before others. */
function withPytest(lists: unknown): string[] {
  return Object.entries(fieldsOf(lists))
    .filter(([, list]) => stringsIn(list).some((requirement) => /^pytest\b/i.test(requirement)))
    .map(([name]) => name)
    .sort((a, b) => Number(/^test/.test(b)) - Number(/^test/.test(a)));
}

/** The tables of `pyproject.toml`. A missing file has none, and one that is not TOML gives nothing. */
export function readPyproject(files: SourceFiles): Record<string, unknown> | undefined {
  try {
    return parse(files.read("pyproject.toml"));
  } catch {
    return undefined;
  }
}
