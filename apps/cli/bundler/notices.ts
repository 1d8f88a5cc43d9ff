import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licences of the packages that these bundled modules come from, which must go with them. */
export function noticesFor(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)(\.|-|$)/i.test(file));
    // A package with no file for its licence may give it in its README.
    const given =
      texts.length > 0
        ? texts.map(read)
        : read("README.md")
            .split(/^#+ *licen[cs]e\s*$/im)
            .slice(1, 2);
    return [`${name} ${version} (${license})`, ...given.map((text) => text.trim())].join("\n\n");
  });
  return `${notices.sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
