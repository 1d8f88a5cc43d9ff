import type { Language } from "../source/language.js";
import { testKindOf } from "./files.js";

/**
 * How one language's tests are written. The patterns run on source whose comments and the insides
 * of whose strings are blanked, so a mention of `it.skip` in either is not one.
 */
export interface Dialect {
  /** Starts a test, or with the group `suite` a set of them. The group `name` names it. */
  readonly declaration: RegExp;
  /** Switches a test off whatever happens. */
  readonly skip: RegExp;
  /** Switches a test off on some condition, as honest new tests also do. */
  readonly conditionalSkip: RegExp;
  /** Chooses between running and skipping, which makes the `skip` in it a conditional one. */
  readonly choice?: RegExp;
  /** Gives a conditional skip the `name`. A `runner` or `caller` is the function that it stands for. */
  readonly alias?: RegExp;
  readonly focus?: RegExp;
  /** Comes just before a timeout's value. */
  readonly timeout: RegExp;
}

const NAMED_TIMEOUT =
  /\b\w*timeout\w*["']?\s*(?::=|[:=(])\s*(?:\w+\.Background\(\)\s*,|ctx\s*,)?/gi;

const DIALECTS: Readonly<Record<Language, Dialect>> = {
  javascript: {
    declaration:
      /(?<![\w$.])(?:Deno\.|t\.)?[xf]?(?:(?<suite>describe|suite|context|test\.describe)|it|test|specify)(?:\s*\.\s*(?:skip|only|todo|each|for|concurrent|sequential|serial|parallel|fails|failing|fixme|skipIf|runIf|todoIf|if))*(?=\s*[(`]|\)\((?<=:\s{0,40}[\w.]+\)\())/g,
    skip: /(?<![\w$.])(?:x(?:it|test|describe|context|specify)\b|(?:it|test|describe|suite|context)(?:\s*\.\s*\w+)*?\s*(?:\.\s*(?:skip|todo|fixme|fails?|failing)\b(?!\s*\(\s*[\w!(])|\[))|\b(?:skip|todo)\s*:\s*(?:true|["'`])(?=[^(){}]*\}\s*,\s*(?:async|function|\(|\w+\s*=>))/g,
    conditionalSkip:
      /\.\s*(?:skipIf|runIf|todoIf)\b|\b(?:it|test|describe)\.if\b|\b(?:this|t|ctx|context)\s*\.\s*(?:skip|todo)\s*\(|\btest\.(?:skip|fixme|fail)\s*\(\s*[\w!(]|(?<![\w$.])(?:pending|skip)\s*\(\s*[)"'`]|\bskip\s*:\s*(?!false|true|\d)[\w!](?=[^{}]*\}\s*,\s*(?:async|function|\())/g,
    choice: /\?\s*(it|test|describe|suite)(?:\.skip\s*:\s*\1|\s*:\s*\1\.skip)(?![\w$.])/g,
    alias:
      /\b(?:const|let|var) +(?<name>[\w$]+)\s*=\s*(?:(?<caller>it|test|describe|suite)\.(?:skipIf|runIf)\b|(?:(?!\b(?:const|let|var)\b)[^;{}]){1,200}?\?\s*(?<runner>it|test|describe|suite)(?:\.skip\s*:\s*\k<runner>|\s*:\s*\k<runner>\.skip)(?![\w$.]))/g,
    focus:
      /(?<![\w$.])(?:f(?:it|describe)(?=\s*\(\s*["'`])|(?:it|test|describe|suite|context)(?:\s*\.\s*\w+)*?\s*\.\s*only\b)|\bonly\s*:\s*true(?=[^(){}]*\}\s*,\s*(?:async|function|\())/g,
    timeout: NAMED_TIMEOUT,
  },
  python: {
    declaration: /^[ \t]*(?:(?<suite>class)|(?:async )?def(?= test)) (?<name>\w+)/gm,
    skip: /\bmark\.(?:skip|xfail)\b|@(?:\w+\.)?(?:skip|expectedFailure)\b|\b__test__\s*=\s*False|\bcollect_ignore/g,
    conditionalSkip:
      /\bmark\.skipif\b|@(?:\w+\.)?skip(?:If|Unless)\b|\bpytest\.(?:skip|xfail|importorskip)\s*\(|\.skipTest\s*\(|\braise\s+(?:\w+\.)*SkipTest/g,
    alias: /^(?!pytestmark\b)(?<name>\w+) *= *(?:\w+\.)*(?:mark\.skipif|skipIf|skipUnless)\b/gm,
    focus: /\bmark\.(?:only|focus)\b/g,
    timeout: NAMED_TIMEOUT,
  },
  go: {
    declaration: /^func (?:\([^)\n]*\) )?(?<name>(?:Test|Fuzz|Example)\w*)|\b\w+\.Run(?=\(")/gm,
    skip: /^\/\/(?:go:build| \+build) ignore/gm,
    conditionalSkip: /\.Skip(?:f|Now)?\(|^\/\/(?:go:build| \+build) (?!ignore)/gm,
    timeout: /\b\w*timeout\w*\s*(?::=|[:=(])\s*(?:\w+\.\w+\(\)\s*,|\w+\s*,)?|\btime\.After\(/gi,
  },
  rust: {
    declaration: /#\[(?:\w+::)*(?:test|rstest|test_case)\b[^{};]{0,500}?\bfn\s+(?<name>\w+)/g,
    skip: /#\[\s*ignore\b|#!?\[cfg\((?:any\(\)|false|FALSE)\)\]/g,
    conditionalSkip: /#\[cfg_attr\([^\]]*\bignore\b|#\[should_panic/g,
    timeout: NAMED_TIMEOUT,
  },
  java: {
    declaration:
      /@(?:\w+\.)*(?:Test|ParameterizedTest|RepeatedTest)\b[^;]{0,500}?\bvoid\s+(?<name>\w+)/g,
    skip: /@(?:\w+\.)*(?:Disabled|Ignore)\b|(?<=@Test\s*\([^)]{0,200})\benabled\s*=\s*false/g,
    conditionalSkip: /@(?:Disabled|Enabled)(?:If|On|For|In)\w*|\bassume(?:True|False|That)\s*\(/g,
    timeout: /\b\w*timeout\w*\s*[=(]\s*(?:value\s*=)?/gi,
  },
};

const NOTHING = /(?!)/g;
const RUNNER_CONFIG: Dialect = {
  declaration: NOTHING,
  skip: NOTHING,
  conditionalSkip: NOTHING,
  timeout: NAMED_TIMEOUT,
};

/** The dialect of a file that holds tests or configures their runner. Any other has none. */
export function dialectOf(path: string): Dialect | undefined {
  const kind = testKindOf(path);
  return kind === "runner-config" ? RUNNER_CONFIG : kind && DIALECTS[kind];
}
