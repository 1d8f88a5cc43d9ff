import { languageOf } from "@pawl/core";

/** A test file, or the tests inside a source file. */
export interface TestText {
  readonly path: string;
  readonly text: string;
}

/** The examples in a text's documentation, as code under a name that shows their language. */
export function doctestsOf({ path, text: saved }: TestText): TestText | undefined {
  const text = saved.replace(/\r\n?/g, "\n");
  const language = languageOf(path);
  if (language === "rust") {
    const comments = text.match(/(?<=^[ \t]{0,80}\/\/[/!]).*/gm) ?? [];
    const blocks = comments
      .join("\n")
      .split(/^ *```.*$/m)
      .filter((_, at) => at % 2 === 1);
    const functions = blocks.map((block) => `fn example() {${block.replace(/^ *# /gm, "")}}`);
    return functions.length > 0 ? { path, text: functions.join("\n") } : undefined;
  }
  if ((language !== undefined && language !== "python") || !text.includes(">>> ")) return undefined;
  const examples = text
    .split(/^[ \t]*>>> /m)
    .slice(1)
    .map((example) => {
      const [first = "", ...rest] = (example.split(/\n[ \t]*(?:\n|"""|'''|```)/)[0] ?? "").split(
        /\r?\n/,
      );
      const more = rest
        .filter((line) => /^\s*\.\.\. /.test(line))
        .map((line) => line.replace(/^\s*\.\.\. /, ""));
      const code = [first.replace(/#\s*doctest:.*/, ""), ...more].join("\n");
      const output = rest
        .slice(more.length)
        .join("\n")
        .replace(/"""|'''/, "")
        .trim();
      if (output === "" || output.startsWith("Traceback")) return code;
      return `(${code}) == (${code.startsWith("print") ? JSON.stringify(output) : output})`;
    });
  return { path: `${path}.py`, text: examples.join("\n") };
}
