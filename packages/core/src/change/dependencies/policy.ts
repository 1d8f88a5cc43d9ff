import type { Operation } from "../../operation.js";
import type { Policy } from "../../policy.js";
import { escalate, strictest, type Verdict } from "../../verdict.js";
import { ASK, addedLines, changedFiles, type Edit, type ReadEdit } from "../edit.js";
import { isDependencyFile, isLockfile, isManifest } from "./files.js";
import { type ManifestReader, manifestReader } from "./manifests.js";

// A line that pins a package's content or source, unlike the project's own version or a flag.
const PIN =
  /integrity|resolved|resolution|checksum|hash|sha\d|h1:|url|reference|revision|"rev"|^[\w.:-]+( \(|:)\d|\0/i;

/**
 * Makes an added or upgraded package wait for a person, whether a package manager is told to do
 * it or a manifest is edited. A bare install, a removal and a change of scripts pass.
 */
export function gateDependencies(readEdit: ReadEdit): Policy {
  return (facts) => {
    const files = changedFiles(facts);
    const asked = [
      ...facts.effect.operations.flatMap(judgeOperation),
      ...files.filter(isManifest).flatMap((path) => judgeManifest(path, readEdit)),
    ];
    // A lockfile that follows its manifest is the same change, and needs no second approval.
    if (asked.length > 0) return strictest(asked);
    return strictest(
      files
        .filter((path) => isLockfile(path) && pinsMore(readEdit(path)))
        .map((path) => gate(`\`${path}\` pins new packages or versions`, `change ${path}`, path)),
    );
  };
}

/** For a change known only by its paths: a manifest or lockfile in it may add anything. */
export function gateUnreadManifests(readEdit: ReadEdit): Policy {
  return (facts) =>
    strictest(
      changedFiles(facts)
        .filter((path) => isDependencyFile(path) && readEdit(path) === undefined)
        .map((path) => {
          const because = `\`${path}\` may add or upgrade packages, and its content was not given`;
          return gate(because, `change ${path}`, path);
        }),
    );
}

function judgeOperation(operation: Operation): Verdict[] {
  if (operation.type !== "dependency") return [];
  const { manager, change, packages } = operation;
  if (packages.length === 0) {
    return [gate(`this has ${manager} ${change} packages`, `${change} ${manager} packages`)];
  }
  return packages.map((spec) => {
    const name = /^@?[\w./-]+(?=$|[[=<>~!]|@(?!.*[:/]))/.exec(spec)?.[0] ?? spec;
    return gate(`this ${change}s the package \`${spec}\``, subjectOf(name));
  });
}

function judgeManifest(path: string, readEdit: ReadEdit): Verdict[] {
  const reader = manifestReader(path);
  const edit = reader && readEdit(path);
  if (reader === undefined || edit?.after === undefined) return [];
  const after = tryToRead(reader, edit.after);
  if (after === undefined) {
    return [
      gate(`\`${path}\` cannot be parsed, so its packages are unknown`, `change ${path}`, path),
    ];
  }
  const before = tryToRead(reader, edit.before) ?? [];
  const known = new Set(before.map((requirement) => requirement.join("\0")));
  const names = new Set(before.map(([name]) => name));
  return after
    .filter((requirement) => !known.has(requirement.join("\0")))
    .map(([name]) => {
      const does = names.has(name) ? "changes the version of" : "adds the package";
      return gate(`\`${path}\` ${does} \`${name}\``, subjectOf(name), path);
    });
}

function tryToRead(
  reader: ManifestReader,
  text: string | undefined,
): ReturnType<ManifestReader> | undefined {
  try {
    return text === undefined ? [] : reader(text);
  } catch {
    return undefined;
  }
}

// A first lockfile is what a bare install leaves behind.
function pinsMore(edit: Edit | undefined): boolean {
  return edit?.before !== undefined && addedLines(edit).some((line) => PIN.test(line));
}

// `npm add x@2` and the manifest edit that follows share one approval.
function subjectOf(name: string): string {
  return `add or upgrade ${name}`;
}

function gate(because: string, subject: string, path?: string): Verdict {
  return escalate("dependency", { because, subject, next: ASK, ...(path && { path }) });
}
