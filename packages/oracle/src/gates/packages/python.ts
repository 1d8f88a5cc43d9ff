import { posix } from "node:path";
import { parentOf } from "@pawl/git";
import { digestIn } from "./evidence.js";
import {
  type Comparison,
  hasChanged,
  jsonOf,
  type Layout,
  onceEach,
  type Package,
  textIn,
} from "./package.js";

const RECORD = /\/site-packages\/[^/]+\.dist-info\/RECORD$/;
const METADATA = /\.dist-info\/(?!entry_points\.txt$)/;
// What `python -m venv`, virtualenv and uv make, and no package owns.
const SKELETON =
  /^(pyvenv\.cfg|lib64|bin\/((de)?activate[\w.]*|(python|pypy|𝜋thon)[\d.]*\w?|pydoc\.bat)|lib\/[^/]+\/site-packages\/_virtualenv\.(py|pth))$/iu;
// Any other new file is something that a package has stored, and Python does not load it unasked.
const LOADABLE =
  /\/bin\/|\.(py[cd]?|so|pth|egg-link|egg|zip)$|\/entry_points\.txt$|site-packages\/[^/.]+$/;
const BUNDLED = ["pip", "setuptools", "wheel"];

/** Reads a virtualenv, in which each package has a `RECORD` of its files' hashes. */
export function pythonLayout(comparison: Comparison): Layout {
  const { root, before, now } = comparison;
  const owners = new Map<string, { record: string; hash: string }>();
  for (const record of [...now.ids.keys()].filter((path) => RECORD.test(path))) {
    for (const [, file = "", hash = ""] of textIn(now, record).matchAll(
      /^"?(.+?)"?,(?:sha256=([\w-]+))?,\d*[ \t]*$/gm,
    ))
      owners.set(posix.join(parentOf(parentOf(record)), file), { record, hash });
  }
  const folders = new Set([...owners.keys()].map(parentOf));

  const distribution = onceEach((record) => {
    const [, name = "", version = ""] = /([^/]+?)-([^/-]+)\.dist-info\/RECORD$/.exec(record) ?? [];
    const isOwn = isProjectsOwn(comparison, record);
    const isUpgraded = !before.ids.has(record);
    // The record of a version that was there before cannot speak for a change to itself.
    const isCredible =
      isOwn ??
      (isUpgraded ? isAskedFor(comparison, name, version) : !hasChanged(comparison, record));
    const isAsInstalled = (path: string): boolean => {
      if (METADATA.test(path)) return true;
      const hash = Buffer.from(owners.get(path)?.hash ?? "", "base64url").toString("hex");
      return isCredible && hash === digestIn(now, path, "sha256");
    };
    return { name, manifest: record, isUpgraded, isAsInstalled };
  });
  const stray = (path: string): Package => {
    const name = /site-packages\/([^/]+)/.exec(path)?.[1] ?? path.slice(root.length + 1);
    const isAdded =
      !before.ids.has(path) && (SKELETON.test(path.slice(root.length + 1)) || !LOADABLE.test(path));
    // What no package lists any more went with an old version.
    return {
      name,
      isUpgraded: !folders.has(parentOf(path)),
      isAsInstalled: () => isAdded || !now.ids.has(path),
    };
  };
  return {
    reinstall: "pip install --force-reinstall -r requirements.txt",
    packageOf(path) {
      const record = owners.get(path)?.record;
      return record === undefined ? stray(path) : distribution(record);
    },
  };
}

/** Whether a package that was installed from a folder is from the project. Undefined for any other. */
function isProjectsOwn({ now, project }: Comparison, record: string): boolean | undefined {
  const origin = jsonOf<{ url: string; dir_info: object }>(
    textIn(now, `${parentOf(record)}/direct_url.json`),
  );
  if (origin.dir_info === undefined) return undefined;
  const folder = `${origin.url}`.replace(/^file:\/\//, "").replace(/%20/g, " ");
  const home = project.homes.find((each) => `${folder}/`.startsWith(`${each}/`));
  const isAt = (name: string): boolean =>
    project.files.has(posix.join(folder.slice(`${home}/`.length), name));
  if (home !== undefined) return ["pyproject.toml", "setup.py"].some(isAt);
  return [...project.manifests.values()].some((text) =>
    text.includes(`/${posix.basename(folder)}`),
  );
}

function isAskedFor(
  { now, project, hasInstalled }: Comparison,
  name: string,
  version: string,
): boolean {
  const spelt = name.replace(/[^a-z\d]+/gi, "[-_.]+");
  const texts = [...project.manifests.values()];
  const pin = new RegExp(
    `(?<![\\w.-])${spelt}(?:\\[[^\\]]*\\])? *== *([\\w.+!]*\\w)(?!\\.?[*\\w])`,
    "gi",
  );
  const pins = texts.flatMap((text) => [...text.matchAll(pin)].map(([, pinned]) => pinned));
  const short = (each = ""): string => each.replace(/\+.*/, "").replace(/(\.0)+$/, "");
  if (pins.length > 0) return pins.some((pinned) => short(pinned) === short(version));
  if (hasInstalled || BUNDLED.includes(name.toLowerCase())) return true;
  const named = new RegExp(`(?<![\\w.-])${spelt}(?![\\w-])`, "i");
  const required = new RegExp(`^Requires-Dist: *${spelt}(?![\\w-])`, "im");
  return (
    texts.some((text) => named.test(text)) ||
    [...now.ids.keys()].some(
      (path) => path.endsWith(".dist-info/METADATA") && required.test(textIn(now, path)),
    )
  );
}
