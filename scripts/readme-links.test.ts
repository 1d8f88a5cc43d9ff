import { expect, test } from "vitest";
import { deadLinks, withoutRelativeLinks } from "./readme-links.js";

const BASE = "https://example.com/pawl/blob/abc";

test.each([
  [
    "[Limits](../../docs/loop.md#limits)",
    `[Limits](${BASE}/docs/loop.md#limits)`,
    "Limits (`docs/loop.md#limits` in Pawl's source)",
  ],
  [
    "[`@pawl/guard`](../guard)",
    `[\`@pawl/guard\`](${BASE}/packages/guard)`,
    "`@pawl/guard` (`packages/guard` in Pawl's source)",
  ],
  ["[docs/a.md](../../docs/a.md)", `[docs/a.md](${BASE}/docs/a.md)`, "docs/a.md in Pawl's source"],
])("%s gets an address, or names its file", (link, addressed, named) => {
  expect(withoutRelativeLinks(link, "packages/loop", BASE)).toBe(addressed);
  expect(withoutRelativeLinks(link, "packages/loop")).toBe(named);
});

test.each(["[a](#b)", "[a](https://example.com/b)", "`f[0](x)`", "```ts\nf[0](x);\n```"])(
  "%j stays",
  (text) => expect(withoutRelativeLinks(text, "packages/loop", BASE)).toBe(text),
);

test("a link is dead unless its file is packed, however it is written", () => {
  const text = [
    "[a](./LICENSE#top) [b](#here) [c](https://example.com) `[d](code)` [e](../guard) [f][ref]",
    '![g](logo.png) <a href="../h.md">h</a>',
    "[ref]: ../../docs/f.md",
  ].join("\n\n");
  expect(deadLinks(text, ["LICENSE"])).toEqual([
    "../guard",
    "../../docs/f.md",
    "logo.png",
    "../h.md",
  ]);
});
