import { escapePattern } from "@pawl/core";

/** What a path suggests that a file is, with the pattern that would cover it and its like. */
export interface Claim {
  /**
   * - `certain`: only tests have such a name.
   * - `folder`, `name`: products have these too, so there must be tests inside.
   * - `helper`, `fixtures`: it belongs to the tests if they use it.
   */
  readonly kind: "certain" | "folder" | "name" | "helper" | "fixtures";
  readonly pattern: string;
  /** The folder or the file that has the name. */
  readonly named: string;
}

/** The files in which JavaScript or TypeScript is written. */
export const JAVASCRIPT = /\.([cm]?[jt]sx?|vue|svelte)$/;
/** Their usual endings, for a pattern. */
export const JS_ENDINGS = "{js,jsx,ts,tsx,mjs,cjs,mts,cts}";

const JS = "[cm]?[jt]sx?";
const OTHER = "py|rb|rs|exs?|php|dart|cc?|cpp|sh|lua|java|kt|scala|cs|swift|vue|svelte";
/** The files that hold code, in any common language. */
export const CODE = new RegExp(`\\.(${JS}|go|${OTHER})$`);

const FILE_NAMES: readonly (readonly [RegExp, Claim["kind"], string])[] = [
  [new RegExp(`^.+\\.test\\.${JS}$`), "certain", `**/*.test.${JS_ENDINGS}`],
  [new RegExp(`^.+\\.spec\\.${JS}$`), "name", `**/*.spec.${JS_ENDINGS}`],
  [/^.+(_test\.go|\.bats|\.test-d\.ts)$/, "certain", "**/*$1"],
  [/^.+(\.(?:snap|golden))$/, "certain", "**/*$1"],
  [/^.+\.[cm]?[jt]s(\.snapshot)$/, "certain", "**/*$1"],
  [new RegExp(`^.+([._-](?:tests?|spec|e2e-spec|e2e|cy)\\.(?:${JS}|${OTHER}))$`), "name", "**/*$1"],
  [/^test([_-]).+\.(py|rb|sh|c|[cm]?js)$/, "name", "**/test$1*.$2"],
  [/^.+?(Tests?\.(?:java|kt|cs|swift|php|scala))$/, "name", "**/*$1"],
  [/^(tests?\.(?:py|[cm]?[jt]s|rs))$/, "name", "**/$1"],
];

// These turn up in many places, and more will, so one pattern covers them at any depth.
const SCATTERED = /^(__(tests?|(image_)?snapshots|mocks|fixtures)__|testdata|tap-snapshots)$/;
const TEST_FOLDER =
  /^((\w+[._-])?tests?|specs?|e2e|cypress|(unit|integration|functional)tests?|tests?[_-](e2e|unit|integration))$/i;
const FIXTURES = /^((test[_-]?)?fixtures?|test[_-]?data|snapshots|goldens?)$/i;
const HELPER = /^_?(test(ing)?[_-]?(utils?|helpers?|support|setup)|setup[_-]?tests?)(\.\w+)?$/i;
// Maven's and Gradle's source sets, such as `src/test/java` and `src/androidTest/kotlin`.
const SOURCE_SET =
  /^((?:.*\/)?src\/(test|it|test[A-Z]\w*|\w+Test))\/(java|kotlin|scala|groovy|resources)\//;
const MAIN_SOURCE_SET = /(^|\/)src\/main\/(java|kotlin|scala|groovy|resources)\//;
const TOOLING =
  /(^|\/)(\.[^/]+|scripts?|tools?|examples?|docs?|bench\w*|mocks?)\/|(^|[/._-])((run|conf)?tests?|config|conf|setup|stories|bench|mocks?|(gulp|grunt|nox)file)[._-][^/]*$/i;

/** Every reason in a path to take a file for a test, the outermost first. */
export function claimsOn(path: string): Claim[] {
  const [, sourceSet, setName] = SOURCE_SET.exec(path) ?? [];
  if (sourceSet !== undefined) {
    return [{ kind: "certain", pattern: `**/src/${setName}/`, named: sourceSet }];
  }
  const parts = path.split("/");
  const name = parts.pop() ?? "";
  const claims = parts.flatMap((folder, depth) => {
    return folderClaim(folder, parts.slice(0, depth + 1).join("/")) ?? [];
  });
  const [shape, kind, pattern] = FILE_NAMES.find(([each]) => each.test(name)) ?? [];
  if (shape && kind && pattern) {
    claims.push({ kind, pattern: name.replace(shape, pattern), named: path });
  }
  if (HELPER.test(name) && CODE.test(name)) {
    claims.push({ kind: "helper", pattern: escapePattern(path), named: path });
  }
  return claims;
}

/** Whether a build tool ships this file, whatever its name. */
export function isShipped(path: string): boolean {
  return MAIN_SOURCE_SET.test(path) && !/(^|\/)(tests?|it|testdata)\/.*src\/main\//.test(path);
}

function folderClaim(name: string, named: string): Claim | undefined {
  if (SCATTERED.test(name)) return { kind: "certain", pattern: `**/${name}/`, named };
  // Playwright keeps the snapshots of `a.spec.ts` in `a.spec.ts-snapshots`.
  if (/\.[jt]s-snapshots$/.test(name)) {
    return { kind: "certain", pattern: "**/*.{js,ts}-snapshots/", named };
  }
  const pattern = `${escapePattern(named)}/`;
  if (TEST_FOLDER.test(name)) return { kind: "folder", pattern, named };
  if (FIXTURES.test(name)) return { kind: "fixtures", pattern, named };
  return HELPER.test(name) ? { kind: "helper", pattern, named } : undefined;
}

/** Whether code serves a project's makers. It may load the tests, and that does not make them product. */
export function isTooling(path: string): boolean {
  return TOOLING.test(path);
}
