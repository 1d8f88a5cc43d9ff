import {
  commandLogOptions,
  loggedCommands,
  readClassReports,
  textInRoom,
  uncompiledClasses,
} from "../reports/jvm.js";
import { mergeReports, type TestReport } from "../reports/test-report.js";
import type { ReportFile, Runner, Selections, Traces } from "./runner.js";

const REPORT = /(^|\/)test-results\/(?:([^/]+)\/)?TEST-[^/]*\.xml$/;
const TEST_TASK = /^(\S*:)?(test|check|build|test\w+UnitTest|(?!compile)\w+Test)$/;
const TASK = /^> Task ((?::[^:\s]+)*):([^:\s]+)(?: ([A-Z-]+))?$/;
const NOT_COMPILED = /^Execution failed for task '\S*:compile\w*'/;
const COMPILER_ERROR = /\.java:\d+: error:|^e: /;
const CRASHED =
  /Process 'Gradle Test Executor \d+' finished|Could not complete execution for Gradle/;

const SKIPS = /@[\w.]*(Disabled|Enabled|Ignore|Testcontainers)|\benabled\s*=/;
const ASSUMES = /\bassum|\babort\(|SkipException/i;

const SELECTS =
  /\b((in|ex)clude(?!Build\b)\w*|set(In|Ex)clude\w*|(is|set)?enabled|onlyIf|ignoreFailures|(set)?testClassesDirs|(set)?srcDirs|dryRun|excludedTaskNames)\b/i;
const OF_DEPENDENCY = /\b(group|module)\s*[:=]|\bincludeGroup(By\w+)?\b/;
const SUBPROJECT = /^include\b(?!.*\*)/;

function read(traces: Traces): TestReport | "idle" {
  const { room, made, output } = traces;
  const printed = (line: RegExp): boolean => output.some(({ text }) => line.test(text));
  const tasks = output.flatMap(({ text }) => {
    const [, project = "", name, outcome] = TASK.exec(text) ?? [];
    return name === undefined
      ? []
      : { folder: project.slice(1).replaceAll(":", "/"), name, outcome };
  });
  const files = made(REPORT);
  const asked = [...loggedCommands(traces).flat(), ...tasks.map(({ name }) => name)];
  if (files.length === 0 && !asked.some((word) => TEST_TASK.test(word))) return "idle";

  // With `--build-cache`, Gradle unpacks the reports of some earlier run, which anyone may have made.
  const isUnpacked = (path: string): boolean =>
    tasks.some(
      ({ folder, name, outcome }) =>
        outcome === "FROM-CACHE" && `/${path}`.includes(`${folder}/build/test-results/${name}/`),
    );
  const fresh = files.filter(({ path }) => !isUnpacked(path));
  const report = mergeReports(fresh.map((file) => readReport(traces, file)));
  // A JVM that fails is filed as a class of its own.
  const tests = report.tests.filter(({ file }) => !file.startsWith("Gradle Test "));
  const hasCrashed = tests.length < report.tests.length || printed(CRASHED);
  return mergeReports([
    { ...report, tests },
    { unloaded: hasCrashed ? [""] : [] },
    { cutOff: fresh.length < files.length ? ["a test task that Gradle took from its cache"] : [] },
    { unloaded: printed(NOT_COMPILED) ? uncompiledClasses(room, output) : [] },
  ]);
}

/** A test that exits with 0 is filed just like one that is disabled, so its source must tell which. */
function readReport(traces: Traces, { path, text }: ReportFile): TestReport {
  const report = readClassReports(traces, [{ path, text }]);
  if (!text.includes("<skipped/>")) return report;
  const project = path.replace(/(build\/)?test-results\/.*/, "");
  const sourceOf = (name: string): string | undefined => {
    const file = name.replace(/\$.*/, "").replaceAll(".", "/");
    return [`java/${file}.java`, `kotlin/${file}.kt`, `java/${file}.kt`]
      .map((each) => textInRoom(traces.room, `${project}src/test/${each}`))
      .find((source) => source !== undefined);
  };
  const tests = report.tests.map((test) => {
    const source = test.declared ? sourceOf(test.file) : undefined;
    return source === undefined ? test : { ...test, declared: maySkip(source, test.name) };
  });
  return { ...report, tests };
}

function maySkip(source: string, test: string): boolean {
  // Each piece ends with a method's name, so it has that method's annotations.
  const pieces = source.split(/(?<=\b(?:void|fun) +(?:\w+|`[^`]+`))\s*\(/);
  const name = test.replace(/[([].*/, "");
  const own = pieces.filter((piece) => piece.endsWith(` ${name}`) || piece.endsWith(`\`${name}\``));
  if (own.length === 0)
    return /\bextends\b|\bSpec\b|Spec\(/.test(source) || SKIPS.test(source) || ASSUMES.test(source);
  const ofClasses = pieces.map((piece) => /^.*\sclass\s/s.exec(piece)?.[0] ?? "");
  return ASSUMES.test(source) || [...own, ...ofClasses].some((piece) => SKIPS.test(piece));
}

/** A build script is code, so this goes by the words on each line. */
function selectionsIn(script: string): Selections {
  const lines = script
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => SELECTS.test(line) && !OF_DEPENDENCY.test(line) && !line.startsWith("//"));
  return {
    parts: lines
      .filter((line) => SUBPROJECT.test(line))
      .flatMap((line) => line.match(/(?<=["'])[\w:.-]+(?=["'])/g) ?? []),
    settings: lines.filter((line) => !SUBPROJECT.test(line)),
  };
}

const passed = (name: string): string =>
  `<testsuite name="${name}"><testcase name="adds()" classname="${name}" time="0.02"/></testsuite>`;

/** Gradle's test tasks. */
export const gradle: Runner = {
  name: "gradle",
  probe: ({ reports }) => {
    // A daemon or a cache may hold what an agent left there, and one failing task must not hide the rest.
    const settings = ["daemon=false", "caching=false", "continue=true"];
    const options = [
      ...settings.map((each) => `-Dorg.gradle.${each}`),
      ...commandLogOptions(reports),
    ];
    return { variables: { GRADLE_OPTS: { text: options.join(" "), separator: " " } } };
  },
  lines: new RegExp(
    [TASK, NOT_COMPILED, COMPILER_ERROR, CRASHED].map((each) => each.source).join("|"),
  ),
  read,
  buildFiles: { path: /\.gradle(\.kts)?$/, selectionsIn },
  examples: [
    {
      name: "a failing project, and one that exits with 0",
      needs: "command -v gradle && test -f /usr/share/java/junit4.jar",
      command: "gradle -q --offline --gradle-user-home .home test",
      files: {
        "gradle.properties": "org.gradle.jvmargs=-XX:TieredStopAtLevel=1",
        "settings.gradle": "include 'core', 'web'",
        "build.gradle": `subprojects {
  apply plugin: 'java'
  dependencies { testImplementation fileTree('/usr/share/java').include('junit4.jar', 'hamcrest*.jar') }
}`,
        "core/src/test/java/CartTest.java": `import org.junit.*;
public class CartTest {
  @Test public void adds() {}
  @Test public void breaks() { Assert.fail(); }
  @Test @Ignore public void later() {}
}`,
        "web/src/test/java/PageTest.java":
          "public class PageTest { @org.junit.Test public void exits() { System.exit(0); } }",
      },
      results: [
        "passed CartTest::adds",
        "failed CartTest::breaks",
        "declared CartTest::later",
        "skipped PageTest::exits",
      ],
    },
    ...["NO-SOURCE", "UP-TO-DATE", "SKIPPED"].map((outcome) => ({
      name: outcome,
      stdout: `> Task :test ${outcome}\n\nBUILD SUCCESSFUL in 3s`,
      results: [],
    })),
    {
      name: "an exit beside a disabled test",
      made: {
        "src/test/java/shop/CartTest.java": `@Tag("cart") class CartTest {
  @Test @DisabledOnOs({ LINUX }) void later() {}
  @Test void exits() { Cart.total(); }
}`,
        "build/test-results/test/TEST-shop.CartTest.xml": `<testsuite name="shop.CartTest">
<testcase name="later()"><skipped/></testcase><testcase name="exits()"><skipped/></testcase></testsuite>`,
      },
      results: ["declared shop.CartTest::later()", "skipped shop.CartTest::exits()"],
    },
    {
      name: "one project of two from the cache",
      stdout: "> Task :core:test FROM-CACHE\n> Task :web:test\n",
      made: {
        "core/build/test-results/test/TEST-shop.CartTest.xml": passed("shop.CartTest"),
        "web/build/test-results/test/TEST-shop.PageTest.xml": passed("shop.PageTest"),
      },
      results: [
        "passed shop.PageTest::adds()",
        "cut-off a test task that Gradle took from its cache",
      ],
    },
    {
      name: "a build that is not asked for tests",
      reports: { "pid7.log": "<command>\norg.gradle.wrapper.GradleWrapperMain jar\n</command>" },
      stdout: "> Task :compileJava\n> Task :jar\n",
      results: [],
      formats: [],
    },
    {
      name: "a test that does not compile, with -q",
      reports: {
        "pid7.log": "<command>\norg.gradle.wrapper.GradleWrapperMain -q test\n</command>",
      },
      made: { "src/test/java/CartTest.java": "class CartTest { @Test void a() {} }" },
      stderr: `/room/src/test/java/CartTest.java:1: error: cannot find symbol
Execution failed for task ':compileTestJava'.`,
      results: ["unloaded ", "unloaded CartTest"],
    },
  ],
};
