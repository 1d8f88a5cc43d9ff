import { fileOrigins } from "../../flow/files.js";
import { expose } from "../../flow/origins.js";
import { showsValue } from "../../flow/secret-lines.js";
import type { ProgramUse } from "../../spec/call.js";
import { askNames, fromRoot } from "./repository.js";

// Projects commit other env files on purpose, with defaults or values for tests.
const PRIVATE_FILES = [".env", ".env.local"];

/** Records the secrets that `git add` would track: one that is forced in, or an env file that nothing ignores. */
export function stagesSecrets(call: ProgramUse): void {
  const isForced = call.has("-f");
  const present = PRIVATE_FILES.map((name) => fromRoot(call, name)).filter(
    (path) => call.peek(path) === "file",
  );
  if (!isForced && present.length === 0) return;
  // The usual line in `.gitignore` spares asking git.
  const rules = isForced ? "" : call.walk.files.text(fromRoot(call, ".gitignore"));
  const isIgnored = (path: string): boolean =>
    (path.endsWith(".local")
      ? /^\/?(?:\.env\.?\*|\.env\.local|\*\.local)\s*$/m
      : /^\/?\*?\.env\*?\s*$/m
    ).test(rules);
  const holdsSecret = (word: string): boolean =>
    fileOrigins(call.shell, word).some(({ lines }) =>
      lines.some(({ real, text }) => real !== undefined && showsValue(text)),
    );
  const suspects = [
    ...present.filter((path) => !isIgnored(path)),
    ...(isForced ? call.operands : []),
  ].filter(holdsSecret);
  if (suspects.length === 0 || call.has("-u") || (call.operands.length === 0 && !call.has("-A")))
    return;
  const named = call.operands.length > 0 ? call.operands : [":/"];
  const query = [
    "ls-files",
    "-zo",
    "--full-name",
    ...(isForced ? [] : ["--exclude-standard"]),
    "--",
    ...named,
  ];
  const added = new Set(askNames(call, query)?.map((name) => fromRoot(call, name)));
  for (const word of suspects) {
    if (added.has(call.walk.files.real(call.path(word) ?? "/", false)))
      expose(call.walk, fileOrigins(call.shell, word), "git");
  }
}
