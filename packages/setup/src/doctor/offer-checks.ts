import type { Project } from "@pawl/guard";
import type { Check } from "../check.js";
import { configText } from "../init/first-run.js";
import { describeOffer, findOffers } from "../offers.js";

/** What `pawl doctor` says of a config that has no gate, or that locks its tests. */
export function offerChecks(project: Project): Check[] {
  return findOffers(project.root, configText(project)).map((offer) => {
    const { why, edit } = describeOffer(offer);
    const name = offer.kind === "gate" ? "Test command" : "Test paths";
    return { name, state: "warn", detail: `${why}. \`pawl init\` offers to ${edit}.` };
  });
}
