import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { blobIdAt, parentOf } from "@pawl/git";
import { digestIn, predatesMarks, readTarball } from "./evidence.js";
import {
  type Comparison,
  hasChanged,
  jsonOf,
  type Layout,
  type Listing,
  onceEach,
  textIn,
} from "./package.js";
import { ifReadable } from "./scan.js";

interface Checksums {
  readonly files: Record<string, string>;
  readonly package: string | null;
}

/** Reads what `go mod vendor` copies from the module cache, and lists in `modules.txt`. */
export function goLayout(comparison: Comparison): Layout {
  const { root, before, now, project } = comparison;
  const manifest = `${root}/modules.txt`;
  const modulesIn = (listing: Listing): Map<string, string> =>
    new Map(
      [...textIn(listing, manifest).matchAll(/^# (\S+) (v.*\S)/gm)].map(
        ([, name = "", version = ""]) => [name, version],
      ),
    );
  const [was, is] = [modulesIn(before), modulesIn(now)];
  const [hadFiles, hasFiles] = [before, now].map(
    ({ ids }) => new Set([...ids.keys()].map(parentOf)),
  );
  const listed = new Set(
    textIn(now, manifest)
      .split("\n")
      .map((line) => `${root}/${line.trim()}`),
  );
  const { GOMODCACHE, GOPATH, HOME } = project.env;
  const cache = GOMODCACHE || `${GOPATH?.split(":")[0] || `${HOME}/go`}/pkg/mod`;

  const moduleNamed = onceEach((name) => {
    const version = is.get(name) ?? "";
    const isUpgraded = hasChanged(comparison, manifest) && was.get(name) !== version;
    const [, origin = name, release = version] = /=> (\S+) ?(.*)/.exec(version) ?? [];
    const local = /^[./]/.test(origin) ? posix.join(parentOf(root), origin) : undefined;
    const folder = local
      ? posix.resolve(project.homes[0] ?? "/", origin.startsWith("/") ? origin : local)
      : `${cache}/${`${origin}@${release}`.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`)}`;
    const isInTree = local !== undefined && project.files.has(posix.join(local, "go.mod"));
    const publishedId = (file: string): string | undefined => {
      if (isInTree) return project.files.get(posix.join(local, file))?.id;
      return ifReadable(() => blobIdAt(`${folder}/${file}`));
    };
    const isAsInstalled = (path: string): boolean => {
      const id = now.ids.get(path);
      if (id === undefined && !hasFiles?.has(parentOf(path))) return true;
      if (isInTree || existsSync(folder))
        return (
          publishedId(path.slice(`${root}/${name}/`.length)) === id ||
          (id === undefined && (isUpgraded || !path.endsWith(".go")))
        );
      // Only the packages that are imported are copied, so an old version may gain or lose one.
      const isNewPackage = !hadFiles?.has(parentOf(path)) && hasChanged(comparison, manifest);
      return isUpgraded || isNewPackage || (id === undefined && !listed.has(parentOf(path)));
    };
    return { name, manifest, isUpgraded, isAsInstalled };
  });
  const names = [...is.keys()].sort((a, b) => b.length - a.length);
  return {
    reinstall: "go mod vendor",
    packageOf(path) {
      const name = names.find((each) => path.startsWith(`${root}/${each}/`));
      if (name !== undefined) return moduleNamed(name);
      // Go itself holds `modules.txt` to `go.mod`.
      const isFine = path === manifest || !now.ids.has(path);
      return {
        name: parentOf(path).slice(root.length + 1),
        isUpgraded: true,
        isAsInstalled: () => isFine,
      };
    },
  };
}

/** Reads what `cargo vendor` unpacks, with a `.cargo-checksum.json` in each crate. */
export function cargoLayout(comparison: Comparison): Layout {
  const { root, before, now, project } = comparison;
  const registries = `${project.env.CARGO_HOME || `${project.env.HOME}/.cargo`}/registry/cache`;
  const crateNamed = onceEach((name) => {
    const folder = `${root}/${name}`;
    const manifest = `${folder}/.cargo-checksum.json`;
    const [was, is] = [before, now].map((each) => jsonOf<Checksums>(textIn(each, manifest)));
    const checksum = is?.package ?? undefined;
    const isLocked = [...project.manifests].some(
      ([path, text]) => path.endsWith("Cargo.lock") && text.includes(checksum ?? "git+"),
    );
    // A crate from git has no checksum of its own.
    const isOther = was?.package
      ? was.package !== checksum
      : !checksum || hasChanged(comparison, `${folder}/Cargo.toml`);
    const isUpgraded = hasChanged(comparison, manifest) && isOther && isLocked;
    const field = (key: string): string | undefined =>
      new RegExp(`^${key} = "(.+)"`, "m").exec(textIn(now, `${folder}/Cargo.toml`))?.[1];
    const published = (checksum ? (ifReadable(() => readdirSync(registries)) ?? []) : [])
      .map((registry) => `${registries}/${registry}/${field("name")}-${field("version")}.crate`)
      .map((path) => readTarball(path, "sha256", `${checksum}`))
      .find(Boolean);
    const isAsInstalled = (path: string): boolean => {
      const file = path.slice(folder.length + 1);
      // Cargo itself refuses a crate that lacks a file which it lists.
      if (path === manifest || !now.ids.has(manifest))
        return path === manifest || !now.ids.has(path);
      if (published?.has(file))
        return (
          published.get(file) === now.ids.get(path) || (file.startsWith(".") && !now.ids.has(path))
        );
      const isCredible = isUpgraded || !hasChanged(comparison, manifest);
      return isCredible && is?.files?.[file] === digestIn(now, path, "sha256");
    };
    return { name, manifest, isUpgraded, isAsInstalled };
  });
  return {
    reinstall: "cargo vendor",
    packageOf: (path) => crateNamed(path.slice(root.length + 1).split("/")[0] ?? ""),
  };
}

/** Reads Composer's `vendor`, which has the versions in `composer/installed.json` and no hashes. */
export function composerLayout(comparison: Comparison): Layout {
  const { root, before, now } = comparison;
  const manifest = `${root}/composer/installed.json`;
  const versionsIn = (listing: Listing): Map<string, string> => {
    const { packages } = jsonOf<{ packages: { name: string }[] }>(textIn(listing, manifest));
    return new Map(
      (Array.isArray(packages) ? packages : []).map((each) => [each?.name, JSON.stringify(each)]),
    );
  };
  const [was, is] = [versionsIn(before), versionsIn(now)];
  const packageNamed = onceEach((name) => {
    const isGenerated =
      !is.has(name) &&
      /^(autoload[^/]*|bin\/.*|composer\/[^/]*\.\w+|composer\/LICENSE)$/.test(name);
    const isOther = isGenerated || was.get(name) !== is.get(name);
    const isUpgraded = hasChanged(comparison, manifest) && isOther;
    const isAsInstalled = (path: string): boolean => {
      // `dump-autoload` writes these from the project's own classes.
      if (isGenerated)
        return isUpgraded || /^composer\/autoload_(classmap|static|psr4)\.php$/.test(name);
      if (!now.ids.has(path)) return isUpgraded || !is.has(name);
      return (
        isUpgraded && predatesMarks(comparison, path, [manifest, `${root}/composer/installed.php`])
      );
    };
    return { name, manifest, isUpgraded, isAsInstalled };
  });
  return {
    reinstall: "composer reinstall '*'",
    packageOf: (path) =>
      packageNamed(
        path
          .slice(root.length + 1)
          .split("/", 2)
          .join("/"),
      ),
  };
}

/** Reads any other folder, of which only an install that Pawl has seen can explain a change. */
export function plainLayout({ root, before, now, hasInstalled }: Comparison): Layout {
  const [hadFiles, hasFiles] = [before, now].map(
    ({ ids }) => new Set([...ids.keys()].map(parentOf)),
  );
  return {
    reinstall: "the project's install command",
    packageOf: (path) => ({
      name:
        /\/gems\/([^/]+)/.exec(path)?.[1] ?? (path.slice(root.length + 1).split("/")[0] || root),
      isUpgraded: hasInstalled,
      isAsInstalled: () =>
        !hasFiles?.has(parentOf(path)) ||
        (hasInstalled &&
          (path === root || !hadFiles?.has(parentOf(path)) || /\.gemspec$|\.gem$/.test(path))),
    }),
  };
}
