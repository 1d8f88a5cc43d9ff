import { expect, test } from "vitest";
import { hasChromium, inEachView } from "./chromium.js";
import { fullNight, HOSTILE, printed } from "./night.js";
import { exampleShop, JOBS, workNight } from "./queue-night.js";

test("the page loads nothing, runs nothing, and is legible in light, in dark and on a phone", async ({
  skip,
}) => {
  skip(!hasChromium, "Chromium is not installed");
  await inEachView(printed(await fullNight(), "--html").trim(), "run", async (page) => {
    expect(await page.title()).toBe("Done: repo");
    expect(await page.locator("h1, h2").allInnerTexts()).toEqual([
      "Done",
      "Needs a decision",
      "Earlier work",
      "Timeline",
      "Cost",
      "Todos",
      "Gaps in the guard",
    ]);
    for (const part of [".attempt", "pre", "#todos"]) {
      expect((await page.locator(part).allInnerTexts()).join()).toContain(
        "<script>document.title=",
      );
    }
    expect(await page.locator("#cost svg g").count()).toBe(3);

    // Should escaping ever fail, the policy still stops a script.
    await page.addScriptTag({ content: "document.title = 'owned'" }).catch(() => undefined);
    expect(await page.title()).toBe("Done: repo");
  });
});

// `npm run picture` makes the README's picture with this test.
test("a night's page opens with its table", async ({ skip }) => {
  skip(!hasChromium, "Chromium is not installed");
  const repo = exampleShop();
  await workNight(repo, JOBS);
  await inEachView(printed(repo, "--html").trim(), "night", async (page, view) => {
    expect((await page.locator("h1, h2").allInnerTexts()).slice(0, 3)).toEqual([
      "2 of 4 done",
      "Needs a decision",
      "Closing words",
    ]);
    expect(await page.locator("tbody .tag").allInnerTexts()).toEqual([
      "Done",
      "Done",
      "Needs approval",
      "No progress",
    ]);
    const path = process.env.PAWL_PICTURE;
    if (path === undefined || view !== "light") return;
    await page.setViewportSize({ width: 864, height: 800 });
    const { y, height } = await page.locator("#decisions article").first().boundingBox();
    const clip = { x: 0, y: 0, width: 864, height: y + height + 10 };
    await page.screenshot({ path, fullPage: true, clip });
  });
});

test("hostile titles and words stay text, and stay on the page", async ({ skip }) => {
  skip(!hasChromium, "Chromium is not installed");
  const repo = exampleShop();
  const title = `${HOSTILE.replace("\u001b", "")} ${"W".repeat(60)}`;
  await workNight(repo, [{ title, script: "true", words: HOSTILE.repeat(20), costUsd: 1 }]);
  await inEachView(printed(repo, "--html").trim(), "hostile", async (page) => {
    for (const part of ["tbody th", "blockquote"])
      expect(await page.locator(part).innerText()).toContain("<script>document.title=");
  });
});
