import { posix } from "node:path";
import MarkdownIt from "markdown-it";

/** Code, which is left alone, or else an inline link or image. */
const CODE_OR_LINK =
  /^ *```[\s\S]*?^ *```|`[^`\n]*`|(!?)\[((?:`[^`\n]*`|[^\]`])*)\]\(([^)\s]+)\)/gm;

/**
 * A package's README as it is packed, where a link into the checkout would lead nowhere.
 *
 * @param dir The package's folder, from the root.
 * @param base The address under which the repository's files can be read. Without one, a link
 *   becomes text that names its file.
 */
export function withoutRelativeLinks(text: string, dir: string, base?: string): string {
  return text.replace(CODE_OR_LINK, (whole, image: string, label: string, target?: string) => {
    if (target === undefined || !isRelative(target)) return whole;
    const path = posix.join(dir, target);
    if (base !== undefined) return `${image}[${label}](${base}/${path})`;
    const isNamed = label.replaceAll("`", "") === path;
    return isNamed ? `${label} in Pawl's source` : `${label} (\`${path}\` in Pawl's source)`;
  });
}

/** The relative links in a README that name none of the files beside it. */
export function deadLinks(text: string, files: readonly string[]): string[] {
  const html = new MarkdownIt({ html: true }).render(text);
  return [...html.matchAll(/<(?:a|img)\b[^>]*?\b(?:href|src)="([^"]*)"/g)]
    .map(([, target = ""]) => target)
    .filter(isRelative)
    .filter((target) => !files.includes(posix.normalize(target.replace(/#.*/, ""))));
}

function isRelative(target: string): boolean {
  return !/^(#|[a-z]+:)/i.test(target);
}
