import { pathWithin } from "@pawl/core";
import type { Origin } from "../findings.js";
import { isLoopback } from "../hosts.js";
import type { ProgramUse } from "../spec/call.js";
import { UNKNOWN, withStars } from "../unknown.js";
import type { Walk } from "../walk.js";
import { leftEarlier } from "./files.js";
import { originsOf, textFrom } from "./origins.js";

/** What is fetched from an address. This machine's own servers give only unknown text. */
export function downloadText(walk: Walk, url: string | undefined): string {
  if (url === undefined || isLoopback(url)) return UNKNOWN;
  // The login and the query may hold a secret.
  const name = withStars(url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//")).slice(0, 200);
  return textFrom(walk, [{ kind: "download", name, lines: [] }]);
}

/**
 * Records that text is run as a program, if it starts with a download. One that comes later, as
 * in `print("$(curl …)")`, is data to that program.
 */
export function runsText(walk: Walk, code: string): void {
  if (walk.findings.origins.length === 0) return;
  const start = code.trimStart().slice(0, 200);
  runs(walk, originsOf(walk, start.slice(0, start.search(/[ -~]|$/))));
}

/** The same for a file. One that is not there may come out of an archive that the line fetched. */
export function runsFile(call: ProgramUse, word: string): void {
  const { walk } = call;
  const earlier = walk.options.copyAt && call.path(word);
  const onDisk = earlier ? walk.files.peek(earlier)?.origin : undefined;
  if (onDisk !== undefined) runs(walk, leftEarlier(walk, onDisk));
  if (walk.findings.origins.length === 0) return;
  if (word === "-" || word === "/dev/stdin") {
    runsText(walk, call.text());
    return;
  }
  const path = call.path(word);
  if (path === undefined) return;
  const node = walk.files.peek(path);
  if (typeof node?.content === "string") runsText(walk, node.content);
  if (node !== undefined || path.includes("/node_modules/")) return;
  for (const [folder, origins] of walk.unpacked)
    if (pathWithin(folder, walk.files.real(path)) !== undefined) runs(walk, origins);
}

function runs({ findings }: Walk, origins: readonly Origin[]): void {
  for (const { kind, name } of origins) {
    if (kind === "download" && findings.unreached === 0)
      findings.operation({ type: "run-download", source: name });
  }
}
