import type { EffectParts } from "@pawl/core";
import { says, strings, type Tool, unknownEffect, use } from "../tool.js";
import { pathsOf } from "./files.js";

// These drive the page or its tabs, however much their names sound like reads.
const DRIVES = "verify check tabs";

/** Whatever stays inside the browser is browsing. Its target is the address, if one is given. */
export function browserEffect(tool: Tool): EffectParts {
  // Playwright's `run_code` runs in the server's own process, not in the page.
  if (says(tool, "install uninstall") || (says(tool, "run") && says(tool, "code"))) {
    return unknownEffect(tool);
  }
  const urls = strings(tool, "url urls").filter((url) => url !== "");
  if (urls.length > 0) {
    const files = urls.map((url) => url.trim().replace(/^view-source:/i, ""));
    const paths = files.filter((url) => /^file:/i.test(url)).flatMap((url) => pathsOf(url, "/"));
    return {
      operations: urls.map((url) => use(tool, "browse", url)),
      reads: paths.map((path) => ({ path })),
    };
  }
  const listsTabs = says(tool, "tabs") && says(tool, "list");
  const looks = tool.intent === "read" && (!says(tool, DRIVES) || listsTabs);
  const shows = /^browser (?:snapshot|network request)$/.test(tool.words.join(" "));
  return looks || shows ? {} : { operations: [use(tool, "browse")] };
}
