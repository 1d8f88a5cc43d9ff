import { join } from "node:path";
import { readTextIfAny } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import type { OutputLine, ReportFile, Traces } from "../runners/runner.js";
import { readJUnit } from "./junit.js";
import { mergeReports, type TestReport } from "./test-report.js";

// A class that fails outside its tests gets a test with one of these names, which goes once it is mended.
const WHOLE_CLASS = /^(|classMethod|executionError)$/;
const FRAMEWORK = /^(org\.(junit|opentest4j|assertj|testng|spockframework)|io\.kotest)\./;
// The default text of an object or a lambda, which a parameterized test has in its name.
const ADDRESS =
  /(?<=[A-Z][\w$]*;?|\[[A-Z]|\$Lambda\S*)@[\da-f]{4,8}\b|(?<=\$Lambda)[$/][\d/xa-f]+/g;
const TEST_SOURCE =
  /(\/.*\/src\/test\/(?:java|kotlin)\/((?:\w+\/)*(?:Test\w*|\w+Tests?))\.(?:java|kt)):/;

/** Options that make a JVM log its command line. A wrapper such as `./mvnw` is on no `PATH` to be shimmed. */
export function commandLogOptions(folder: string): string[] {
  // The launchers split their options at spaces, and a JVM does not start with half a path.
  if (/[^\w./+@-]/.test(folder)) return [];
  return ["+UnlockDiagnosticVMOptions", "+LogVMOutput", `LogFile=${folder}/%p.log`].map(
    (option) => `-XX:${option}`,
  );
}

/** The arguments of each build that `commandLogOptions` has logged. */
export function loggedCommands({ reports }: Traces): string[][] {
  return reports.map(({ text }) => /<command>\s*([^<]*)/.exec(text)?.[1]?.split(/\s+/) ?? []);
}

/** Reads the JUnit reports of Maven or Gradle, in which a test is filed under its class. */
export function readClassReports({ made }: Traces, reports: readonly ReportFile[]): TestReport {
  const isTestClass = (name: string): boolean => {
    const path = name.replace(/\$.*/, "").replaceAll(".", "/");
    return made(new RegExp(`/(test-classes|\\w*[tT]est\\w*)/${path}\\.class$`)).length > 0;
  };
  // An annotation leaves no stack trace. An assumption leaves one that shows who made it.
  const isDeclared = (trace: string): boolean => {
    const frames = [...trace.matchAll(/^\s*at (?:\S*\/)?([\w.$]+)\.[^.(]+\(/gm)];
    const caller = frames.map(([, name = ""]) => name).find((name) => !FRAMEWORK.test(name));
    return caller === undefined || /^(java|jdk)\./.test(caller) || isTestClass(caller);
  };
  const report = mergeReports(reports.map(({ text }) => readJUnit(text, isDeclared)));
  const broken = report.tests.filter(
    ({ file, name, status }) => status === "failed" && (name === file || WHOLE_CLASS.test(name)),
  );
  return {
    ...report,
    tests: report.tests
      .filter((test) => !broken.includes(test))
      .map((test) => ({ ...test, name: test.name.replace(ADDRESS, "") })),
    unloaded: [...report.unloaded, ...broken.map(({ file }) => file)],
  };
}

/**
 * What a failed compilation kept from loading: any test at all, and by name each class with an
 * error that is sure to have a test to run.
 */
export function uncompiledClasses(room: string, errors: readonly OutputLine[]): string[] {
  const classes = errors.flatMap(({ text }) => {
    const [, found = "", name = ""] = TEST_SOURCE.exec(text) ?? [];
    const source = textInRoom(room, found.split(`${room}/`)[1] ?? "") ?? "";
    const inPackage = /^\s*package\s+([\w.]+)/m.exec(source)?.[1];
    const simple = name.slice(name.lastIndexOf("/") + 1);
    const isSure =
      new RegExp(`\\bclass ${simple}\\b`).test(source) &&
      /@([\w.]+\.)?(Parameterized)?Test\b/.test(source) &&
      !/\babstract\b|@[\w.]*(Disabled|Enabled|Ignore|Tag|Category)|\b[aA]ssum/.test(source);
    return isSure ? [inPackage ? `${inPackage}.${simple}` : simple] : [];
  });
  return ["", ...classes];
}

/** The text of a source file in the room. A link that the gate made may lead anywhere, and is not read. */
export function textInRoom(room: string, path: string): string | undefined {
  const file = join(room, path);
  return statIfAny(file)?.isFile() ? readTextIfAny(file) : undefined;
}
