import { parseXml, XmlElement } from "@rgrove/parse-xml";
import {
  commandLogOptions,
  loggedCommands,
  readClassReports,
  uncompiledClasses,
} from "../reports/jvm.js";
import { mergeReports, type TestReport, type TestResult, testId } from "../reports/test-report.js";
import type { ReportFile, Runner, Selections, Traces } from "./runner.js";

// A build under another's `target` is a fixture of that one's tests.
const REPORT = /^(?!.*\btarget\/.*\/target\/)(.*\/)?(surefire|failsafe)-reports\/TEST-[^/]*\.xml$/;
const TEST_GOAL = /^(test|package|integration-test|verify|install|deploy|(surefire|failsafe):.*)$/;
const TEST_PLUGIN = /^\[INFO\] --- (maven-)?(surefire|failsafe)\b/;
const NOT_COMPILED = /^\[ERROR\] .*(COMPILATION ERROR|Compilation failure)/;
const CRASHED = /^\[ERROR\] .*(The forked VM terminated|was a timeout|was an error in the forked)/;
const FAILED = /^\[ERROR\] .*There (are|were) test failures/;

const SELECTS =
  /^(skip(Tests|Exec|ITs)?|test|(test)?(in|ex)clude(s?File|JUnit5Engine)?|(excluded)?groups|suiteXmlFile|test(Source|Classes|Output)Directory|reportsDirectory|maven\.test\.skip.*|(surefire|failsafe)\.(in|ex)clude.*|it\.test)$/i;

function read(traces: Traces): TestReport | "idle" {
  const { room, made, output } = traces;
  const printed = (line: RegExp): boolean => output.some(({ text }) => line.test(text));
  const files = made(REPORT);
  const isAsked = loggedCommands(traces).some((words) => words.some((w) => TEST_GOAL.test(w)));
  if (files.length === 0 && !isAsked && !printed(TEST_PLUGIN)) return "idle";

  const report = readSurefire(traces, files);
  const hasFailure = report.unloaded.length > 0 || report.tests.some((t) => t.status === "failed");
  // The exit code no longer tells of these, and no report does.
  const isUnreported = printed(CRASHED) || (printed(FAILED) && !hasFailure);
  return mergeReports([
    report,
    { unloaded: isUnreported ? [""] : [] },
    { unloaded: printed(NOT_COMPILED) ? uncompiledClasses(room, output) : [] },
  ]);
}

/**
 * A rerun is noted inside its test case, except in a class with nested ones. There the tries are
 * spread over the files of the class, and the best of them counts.
 */
function readSurefire(traces: Traces, files: readonly ReportFile[]): TestReport {
  const reports = files.map((file) => ({ ...readClassReports(traces, [file]), path: file.path }));
  const fails = (tries: readonly TestResult[]): boolean => tries.some((t) => t.status === "failed");
  const best = new Map<string, TestResult[]>();
  for (const { path, tests } of reports) {
    const inFile = new Map<string, TestResult[]>();
    for (const test of tests) {
      const key = `${path.replace(/(\$[^/]*)?\.xml$/, "")} ${testId(test)}`;
      inFile.set(key, [...(inFile.get(key) ?? []), test]);
    }
    for (const [key, tries] of inFile) {
      const other = best.get(key);
      if (other === undefined) best.set(key, tries);
      else if (fails(other) !== fails(tries)) {
        const passes = (fails(other) ? tries : other).map((test) => ({ ...test, retried: true }));
        best.set(key, passes);
      }
    }
  }
  return { ...mergeReports(reports), tests: [...best.values()].flat() };
}

/** The modules of a POM, and its settings that choose tests. */
function selectionsIn(pom: string): Selections {
  const found = { parts: [] as string[], settings: [] as string[] };
  const visit = (element: XmlElement): void => {
    const inner = element.children.filter((node) => node instanceof XmlElement);
    const plugin = inner.find(({ name }) => name === "artifactId")?.text;
    if (element.name === "plugin" && !/surefire|failsafe|compiler|kotlin/.test(plugin ?? ""))
      return;
    if (/^(dependencies|(testR|r)esources)$/.test(element.name)) return;
    const text = `<${element.name}>${element.text.trim()}`;
    if (element.name === "module") found.parts.push(element.text.trim());
    else if (inner.length === 0 && SELECTS.test(element.name)) found.settings.push(text);
    inner.forEach(visit);
  };
  try {
    const { root } = parseXml(pom.trimStart() || "<project/>", { ignoreUndefinedEntities: true });
    if (root !== null) visit(root);
  } catch {
    // Maven may read what this parser cannot, so any change to such a file counts.
    found.settings.push(...pom.split("\n").map((line) => line.trim()));
  }
  return found;
}

const DEBIAN = "/usr/share/maven-repo";
const dependency = (group: string, name: string, version: string): string =>
  `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></dependency>`;
const childPom = (name: string, dependencies: string): string =>
  `<project><modelVersion>4.0.0</modelVersion><artifactId>${name}</artifactId>
<parent><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version></parent>
<dependencies>${dependencies}</dependencies></project>`;
const javaTest = (name: string, body: string): string =>
  `public class ${name} { @org.junit.Test public void runs() { ${body} } }`;
const suite = (cases: string): string => `<testsuite name="shop.CartTest">${cases}</testsuite>`;
const testCase = (name: string, body = ""): string =>
  `<testcase name="${name}" classname="shop.CartTest" time="0.01">${body}</testcase>`;
const aborted = (caller: string): string => `<skipped type="org.opentest4j.TestAbortedException">
org.opentest4j.TestAbortedException: Assumption failed
\tat org.junit.jupiter.api.Assumptions.assumeTrue(Assumptions.java:115)
\tat ${caller}.check(Unknown Source)
\tat shop.CartTest.test(CartTest.java:9)</skipped>`;

/** Maven, with Surefire and Failsafe. */
export const maven: Runner = {
  name: "maven",
  probe: ({ reports }) => {
    // Otherwise a module with a failing test would hide the tests of all the later ones.
    const options = ["-Dmaven.test.failure.ignore=true", ...commandLogOptions(reports)];
    return { variables: { MAVEN_OPTS: { text: options.join(" "), separator: " " } } };
  },
  lines: new RegExp(`^\\[ERROR\\] |${TEST_PLUGIN.source}`),
  read,
  buildFiles: { path: /(^|\/)pom\.xml$/, selectionsIn },
  examples: [
    {
      name: "a module that depends on a failing one",
      needs: `mvn --version && test -d ${DEBIAN}/org/apache/maven/surefire/surefire-junit4`,
      command: `mvn -q --offline -Dmaven.repo.local=${DEBIAN} test`,
      files: {
        "pom.xml": `<project><modelVersion>4.0.0</modelVersion><packaging>pom</packaging>
<groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<modules><module>core</module><module>web</module></modules>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies>${dependency("junit", "junit", "4.x")}</dependencies></project>`,
        ".mvn/jvm.config": "-XX:TieredStopAtLevel=1",
        "core/pom.xml": childPom("core", ""),
        "web/pom.xml": childPom("web", dependency("shop", "core", "1")),
        "core/src/test/java/CartTest.java": javaTest("CartTest", "throw new Error();"),
        "web/src/test/java/PageTest.java": javaTest("PageTest", ""),
      },
      results: ["failed CartTest::runs", "passed PageTest::runs"],
    },
    {
      name: "reruns, skips, parameters and Failsafe",
      made: {
        "core/target/test-classes/shop/Databases.class": "",
        "core/target/classes/shop/Cart.class": "",
        "core/target/surefire-reports/TEST-shop.CartTest.xml": suite(
          [
            testCase("secondTime", '<flakyFailure message="no"/>'),
            testCase("never", '<failure message="no"/><rerunFailure message="no"/>'),
            testCase("later", '<skipped message="void shop.CartTest.later() is @Disabled"/>'),
            testCase("byHelper", aborted("shop.Databases")),
            testCase("bySource", aborted("shop.Cart")),
            testCase("holds[shop.Item@6d06d69c, dev@cafe.example]"),
          ].join("\n"),
        ),
        "web/target/failsafe-reports/TEST-shop.CartTest.xml": suite(testCase("", "<error/>")),
        "web/target/it/broken/target/surefire-reports/TEST-a.xml": suite(testCase("a", "<error/>")),
      },
      results: [
        "retried shop.CartTest::secondTime",
        "failed shop.CartTest::never",
        "declared shop.CartTest::later",
        "declared shop.CartTest::byHelper",
        "skipped shop.CartTest::bySource",
        "passed shop.CartTest::holds[shop.Item, dev@cafe.example]",
        "unloaded shop.CartTest",
      ],
    },
    {
      name: "reruns in a class with a nested one",
      made: {
        "target/surefire-reports/TEST-shop.CartTest$Empty.xml": suite(
          testCase("never", "<failure/>") + testCase("secondTime", "<failure/>"),
        ),
        "target/surefire-reports/TEST-shop.CartTest.xml": suite(
          testCase("never", "<failure/>") + testCase("secondTime"),
        ),
      },
      results: ["failed shop.CartTest::never", "retried shop.CartTest::secondTime"],
    },
    {
      name: "-q -DskipTests",
      reports: { "pid7.log": "<command>\nLauncher -q package -DskipTests\n</command>" },
      results: [],
    },
    {
      name: "a build that is not asked for tests",
      reports: { "pid7.log": "<command>\nLauncher compile\n</command>" },
      results: [],
      formats: [],
    },
    {
      name: "a test that exits",
      stdout: `[INFO] --- surefire:3.5.2:test (default-test) @ shop ---
[ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?`,
      results: ["unloaded "],
    },
    {
      name: "a test and a helper that do not compile",
      reports: { "pid7.log": "<command>\nLauncher test\n</command>" },
      made: {
        "src/test/java/shop/CartTest.java": "package shop;\r\nclass CartTest { @Test void a() {} }",
        "src/test/java/shop/TestData.java": "package shop;\nclass TestData {}",
      },
      stdout: `[ERROR] COMPILATION ERROR :
[ERROR] /room/src/test/java/shop/CartTest.java:[2,35] cannot find symbol
[ERROR] /room/src/test/java/shop/TestData.java:[2,17] cannot find symbol`,
      results: ["unloaded ", "unloaded shop.CartTest"],
    },
  ],
};
