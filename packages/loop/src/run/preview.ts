import { pathSet } from "@pawl/core";
import { isAncestor } from "@pawl/git";
import { throwAwayFolder } from "@pawl/sandbox";
import { openBareRepository } from "../workspace/bare-repository.js";
import { baseOf, commitCheckout, findBranch } from "./checkout.js";
import type { LoopOptions } from "./options.js";
import { type Preflight, preflight } from "./preflight.js";
import { readState, resumes, runFolder } from "./state.js";
import { steeringPatterns } from "./steering.js";
import { promptFor } from "./tick.js";

/** What a run would do. */
export interface Preview extends Preflight {
  /** The run that it would go on with. */
  readonly resumes?: { readonly tick: number; readonly costUsd: number } | undefined;
  /** The next tick's prompt, without the results of the first gate. */
  readonly prompt: string;
}

/** Works out what `runLoop` would do. It freezes nothing, moves no branch and runs no gate. */
export async function previewRun(options: LoopOptions): Promise<Preview> {
  const checked = await preflight(options);
  const { config, outline, uncommitted } = checked;
  const { place } = options;
  const folder = throwAwayFolder();
  try {
    const bare = openBareRepository(place.repo, `${folder.path}/git`);
    const base = baseOf(bare, commitCheckout(bare, uncommitted), options.after);
    const earlier = findBranch(place, config);
    const saved = earlier === undefined ? undefined : readState(runFolder(place, config.branch));
    const last = resumes(saved, outline.goal) ? saved : undefined;
    const prompt = promptFor({
      ...{ place, config, bare, options, steering: steeringPatterns(options, config) },
      oracle: { isHeldOut: pathSet(config.safety.holdout_paths).has },
      state: {
        tip: earlier && isAncestor(place.root, base, earlier) ? earlier : base,
        feedback: last?.feedback ?? [],
      },
    });
    return { ...checked, resumes: last && { tick: last.tick, costUsd: last.costUsd }, prompt };
  } finally {
    folder.release();
  }
}
