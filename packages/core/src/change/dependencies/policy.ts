import type { Operation } from "../../operation.js";
import type { Policy } from "../../policy.js";
import type { Subject } from "../../subject.js";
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
        .map((path) =>
          ask(`\`${path}\` pins new packages or versions`, { kind: "change", path }, path),
        ),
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
          return ask(because, { kind: "change", path }, path);
        }),
    );
}

function judgeOperation(operation: Operation): Verdict[] {
  if (operation.type !== "dependency") return [];
  const { manager, change, packages } = operation;
  if (packages.length === 0) {
    return [ask(`this has ${manager} ${change} packages`, { kind: "packages", manager, change })];
  }
  return packages.map((spec) => {
    const name = /^@?[\w./-]+(?=$|[[=<>~!]|@(?!.*[:/]))/.exec(spec)?.[0] ?? spec;
    return ask(`this ${change}s the package \`${spec}\``, { kind: "package", name });
  });
}

function judgeManifest(path: string, readEdit: ReadEdit): Verdict[] {
  const reader = manifestReader(path);
  const edit = reader && readEdit(path);
  if (reader === undefined || edit?.after === undefined) return [];
  const after = tryToRead(reader, edit.after);
  if (after === undefined) {
    return [
      ask(
        `\`${path}\` cannot be parsed, so its packages are unknown`,
        { kind: "change", path },
        path,
      ),
    ];
  }
  const before = tryToRead(reader, edit.before) ?? [];
  const known = new Set(before.map((requirement) => requirement.join("\0")));
  const names = new Set(before.map(([name]) => name));
  return after
    .filter((requirement) => !known.has(requirement.join("\0")))
    .map(([name]) => {
      const does = names.has(name) ? "changes the version of" : "adds the package";
      return ask(`\`${path}\` ${does} \`${name}\``, { kind: "package", name }, path);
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

function ask(because: string, subject: Subject, path?: string): Verdict {
  return escalate("dependency", { because, subject, next: ASK, ...(path && { path }) });
}
