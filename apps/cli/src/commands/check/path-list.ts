const ENTRY = /[ \t]*(?:"((?:[^"\\\n]|\\.)*)"[ \t]*(?=[,\r\n]|$)|([^,\r\n]+))/g;
const ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};

/** Splits `--paths` at commas and line ends. It reads git's quoting, and `\` as a separator. */
export function parsePathList(list: string): string[] {
  return [...list.matchAll(ENTRY)]
    .map(([, quoted, bare = ""]) =>
      quoted === undefined ? bare.trim().replaceAll("\\", "/") : unquote(quoted),
    )
    .filter((path) => path !== "");
}

// Git writes each byte of an unusual character as three octal digits.
function unquote(text: string): string {
  return text.replace(/(?:\\[0-7]{3})+|\\(.)/g, (run, letter: string | undefined) => {
    if (letter !== undefined) return ESCAPES[letter] ?? letter;
    const bytes = run
      .split("\\")
      .slice(1)
      .map((octal) => Number.parseInt(octal, 8));
    return Buffer.from(bytes).toString();
  });
}
