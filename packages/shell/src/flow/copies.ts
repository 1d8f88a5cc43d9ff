import { type Copy, secretFileKind, type Target } from "@pawl/core";
import type { Shell } from "../bash/shell.js";
import { fileOrigins } from "./files.js";

// With more, the line copies a folder, whose files keep their names.
const MAX_FILES = 20;

/** Those of a line's written files that hold a secret or a download as it ends. */
export function copiesAmong(writes: readonly Target[], shell: Shell): Copy[] {
  const { files, options } = shell.walk;
  return writes.slice(0, MAX_FILES).flatMap((target): Copy[] => {
    const path = files.real(target.path);
    if (target.tree || secretFileKind(path, options.home) !== undefined) return [];
    const [origin] = fileOrigins(shell, target.path);
    return origin === undefined ? [] : [{ path, kind: origin.kind, name: origin.name }];
  });
}
