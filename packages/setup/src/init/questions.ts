import type { Offer } from "../offers.js";
import type { GateTrial } from "./gate-trial.js";

/** What `initRepository` asks a person. Each has the answer that Enter alone should give. */
export type InitQuestion = { readonly suggested: boolean } & (
  | { readonly kind: "commits-to-main"; readonly testFiles: number; readonly branch: string }
  | { readonly kind: "seal"; readonly files: number }
  /** `gate` is set where the offer follows from the gate's first run. */
  | { readonly kind: "offer"; readonly offer: Offer; readonly gate?: GateTrial | undefined }
);

/** Puts a question to a person. The answer is nothing if they cancel. */
export type Ask = (question: InitQuestion) => Promise<boolean | undefined>;

/** The question whether to accept an offer. */
export function questionAbout(offer: Offer, gate?: GateTrial): InitQuestion {
  // Enter alone never excuses a test, or lifts a lock that a person chose.
  const suggested =
    offer.kind === "gate" || (offer.kind === "test-paths" && offer.from === "append_only_paths");
  return { kind: "offer", offer, gate, suggested };
}
