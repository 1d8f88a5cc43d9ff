import type { HookFormat, Hooks } from "./installer.js";

const MARK = "Pawl's hooks: ";
const NOTE = "`pawl init` writes this file whole, and `pawl uninstall` removes it.";

/**
 * For a client that loads plugins into its own process: a file of code that is all Pawl's.
 *
 * @param render Gives the code, which must run `command` in a POSIX shell with a payload on its input.
 * @param comment What starts a comment in that language.
 */
export function pluginFile(render: (command: string) => string, comment = "//"): HookFormat {
  const start = `${comment} ${MARK}`;
  const read = (text: string): Hooks => {
    const line = text.split("\n").find((each) => each.startsWith(start));
    if (line === undefined) throw new Error("it is not a plugin that Pawl wrote");
    return JSON.parse(line.slice(start.length));
  };
  const textOf = (hooks: Hooks): string => {
    const [first] = Object.values(hooks);
    if (first === undefined) return "";
    // JavaScript ends a comment at these two as well, and a path may hold them.
    const json = JSON.stringify(hooks)
      .replace(/\u2028/g, "\\u2028")
      .replace(/\u2029/g, "\\u2029");
    return `${comment} ${NOTE}\n${start}${json}\n${render(first.command)}`;
  };
  return {
    read,
    isIntact: (text) => text.replaceAll("\r\n", "\n").trim() === textOf(read(text)).trim(),
    write(text, hooks) {
      if (text.trim() === "" || text.includes(start)) return textOf(hooks);
      if (Object.keys(hooks).length === 0) return text;
      throw new Error("it is not a plugin that Pawl wrote");
    },
  };
}
