import { PawlError } from "@pawl/core";
import { addFiles, describeEnding } from "@pawl/sandbox";
import { type Candidate, candidateOfFolder, type Oracle } from "./oracle.js";
import { carriedFiles, withRoom } from "./room/clean-room.js";
import { type Dependencies, placeDependencies, provideDependencies } from "./room/dependencies.js";
import { planRoom } from "./room/plan.js";

/** What `prepareWorkspace` put in a folder. */
export interface Prepared {
  readonly dependencies: Pick<Dependencies, "kind" | "digest">;
  /** The paths it made, from the folder's root. They are no part of anybody's work. */
  readonly paths: readonly string[];
}

/**
 * Gives a workspace the dependencies and carried files that a clean room would get. They are
 * copies, so nothing done to them there reaches the checkout or a gate. Call it before an agent
 * has had the folder: it writes through whatever links are in it.
 */
export async function prepareWorkspace(
  oracle: Oracle,
  folder: string,
  { candidate, signal }: { candidate?: Candidate; signal?: AbortSignal | undefined } = {},
): Promise<Prepared> {
  const { files } = planRoom(oracle, (candidate ?? candidateOfFolder(oracle, folder)).files);
  const found = await withRoom(oracle, (room) => provideDependencies(oracle, room, files, signal));
  if ("ending" in found) {
    throw new PawlError(`\`workspace.setup\` ${describeEnding(found.ending)}:\n${found.output}`);
  }
  placeDependencies(folder, found);
  const carried = carriedFiles(oracle, files);
  addFiles(folder, carried, { isPrivate: true });
  const paths = [...Object.keys(found.installed), ...carried.keys()];
  return { dependencies: { kind: found.kind, digest: found.digest }, paths };
}
