import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { markdownLines } from "./fences.js";

/** A letter for each line: text, fence, code or unclosed. */
const kindsOf = (page) =>
  markdownLines(page)
    .map(({ kind }) => kind[0])
    .join("");

test.each([
  ["backticks", "a\n```js\nb\n```\nc", "tfcft"],
  ["tildes", "~~~\n```\n~~~", "fcf"],
  ["a shorter fence closes nothing", "````\n```\n`````", "fcf"],
  ["nor does one with words after it", "```\n```js\n```", "fcf"],
  ["a code span is no fence", "```a```\nb", "tt"],
  ["no closing fence", "```\na", "fu"],
  ["four spaces make no fence", "    ```\na\n    ```", "ttt"],
  ["unless they are a list item's", "10. a\n    ```\n    b\n    ```", "tfcf"],
  ["a tab under a list item", "- a\n\t```\n\tb\n\t```", "tfcf"],
  ["on the line of a bullet", "- ```\n  a\n  ```\nb", "fcft"],
  ["a list item ends its fence", "- ```\n  a\nb", "fut"],
  ["a quotation ends its fence", "> ```\n> a\nb", "fut"],
  ["four spaces end a quotation", "> ```\n    > a", "ft"],
  ["a quoted fence closes none outside", "```\n> ```\n```", "fcf"],
  ["inside HTML", "<div>\n```\na\n\n```\nb\n```", "ttttfcf"],
  ["inside a comment", "<!--\n\n```\n-->\na", "ttttt"],
  ["a byte order mark, CRLF and CR", "\uFEFF```\r\na\r```\r\n", "fcft"],
  ["20 containers", `${">".repeat(20)}\n~~~\na`, "tfu"],
  ["21 containers", `${">".repeat(21)}\n~~~\na`, "ttt"],
])("%s", (_, page, kinds) => {
  expect(kindsOf(page)).toBe(kinds);
});

test("it finds the fences that markdown-it finds", () => {
  const reference = new MarkdownIt("commonmark");
  const expected = (lines) => {
    const kinds = lines.map(() => "t");
    for (const { type, map, content } of reference.parse(`${lines.join("\n")}\n`, {})) {
      if (type !== "fence") continue;
      const [start, end] = map;
      const codeEnd = start + content.split("\n").length;
      kinds.fill("f", start, end).fill(codeEnd < end ? "c" : "u", start + 1, codeEnd);
    }
    return kinds.join("");
  };
  const lead = fc.constantFrom("", "", " ", "  ", "   ", "\t", "> ", ">", "- ", "* ", "1. ", "2) ");
  const body = fc.constantFrom(
    ...["```", "```", "````", "~~~", "~~~ `", "```js", "``` ", "```a`", "``"],
    ...["", "", "a", "# a", "---", "===", "-", "* * *"],
    ...["<div>", "<a b='c'>", "</a>", "<pre>", "</pre>", "<!--", "-->", "<?", "?>", "<!A"],
  );
  const line = fc
    .tuple(lead, lead, body)
    .map((parts) => parts.join(""))
    // markdown-it lets a quotation go on after four spaces, and CommonMark does not.
    .filter((text) => !/(\t *| {4})>/.test(text));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 10 }), (lines) => {
    expect(kindsOf(lines.join("\n"))).toBe(expected(lines));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
