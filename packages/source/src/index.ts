export { findTestGaming } from "./gaming/find-test-gaming.js";
export type { GamingFacts, GamingKind, Suspect } from "./gaming/suspect.js";
export type { SourceText } from "./inline/draft.js";
export { findInlineTests } from "./inline/find.js";
export { type Laid, type Layers, layInlineTests, type NamedTest } from "./inline/lay.js";
export { readListing, writeListing } from "./inline/listing.js";
export type { FileRole, InlineTest, Range } from "./inline/outline.js";
export { findTestSupport, type TestSupport } from "./loads/find-support.js";
export { holdsTests } from "./loads/holds-tests.js";
export { loadGraph, type ProjectFiles, reach } from "./loads/load-graph.js";
export {
  type Claim,
  CODE,
  claimsOn,
  isShipped,
  isTooling,
  JAVASCRIPT,
  JS_ENDINGS,
} from "./loads/names.js";
export { type Loads, readLoads } from "./loads/read-loads.js";
