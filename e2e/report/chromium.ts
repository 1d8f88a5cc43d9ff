import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const executablePath = spawnSync(
  "sh",
  ["-c", "command -v chromium || command -v chromium-browser"],
  {
    encoding: "utf8",
  },
).stdout.trim();
const VIEWS = [
  { name: "light", colorScheme: "light", width: 1100 },
  { name: "dark", colorScheme: "dark", width: 1100 },
  { name: "phone", colorScheme: "light", width: 360 },
] as const;

// These run in the page, whose types this project does not load.
const OPEN_ALL = "document.querySelectorAll('details').forEach((each) => { each.open = true; })";
const OVERFLOW = "document.documentElement.scrollWidth - innerWidth";
const COLOURS = `[...document.querySelectorAll("body *")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((each) => {
    let ground = each;
    while (getComputedStyle(ground).backgroundColor === "rgba(0, 0, 0, 0)") ground = ground.parentElement;
    return [getComputedStyle(each).color, getComputedStyle(ground).backgroundColor];
  })`;

export const hasChromium = executablePath !== "";

/**
 * Opens a report's page in each view, and checks that it loads nothing, runs nothing and is legible.
 * With PAWL_SCREENSHOTS, it leaves a picture of each in that folder.
 */
export async function inEachView(
  file: string,
  label: string,
  check: (page: Page, view: string) => Promise<void>,
): Promise<void> {
  const url = pathToFileURL(file).href;
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  onTestFinished(() => browser.close());

  for (const { name, colorScheme, width } of VIEWS) {
    const page = await browser.newPage({ colorScheme, viewport: { width, height: 800 } });
    const [requests, complaints]: string[][] = [[], []];
    page.on("request", (request) => requests?.push(request.url()));
    page.on("console", (message) => complaints?.push(message.text()));
    await page.goto(url);
    const folder = process.env.PAWL_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${label}-${name}.png`, fullPage: true });
    await page.evaluate(OPEN_ALL);

    expect({ requests, complaints }).toEqual({ requests: [url], complaints: [] });
    expect(await page.locator("script, img, a:not([href^='#']), [style], [onerror]").count()).toBe(
      0,
    );
    expect(await page.evaluate(OVERFLOW)).toBe(0);
    const colours = await page.evaluate<[string, string][]>(COLOURS);
    expect(Math.min(...colours.map(contrast))).toBeGreaterThanOrEqual(4.5);
    expect(luminance(colours[0]?.[1] ?? "") < 0.1).toBe(colorScheme === "dark");
    await check(page, name);
  }
}

/** WCAG's ratio between two colours. */
function contrast(pair: [string, string]): number {
  const [dark = 0, light = 0] = pair.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = (colour.match(/\d+/g) ?? [])
    .map((part) => Number(part) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
