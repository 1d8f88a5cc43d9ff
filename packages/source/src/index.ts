export { findTestGaming } from "./gaming/find-test-gaming.js";
export type { GamingFacts, GamingKind, Suspect } from "./gaming/suspect.js";
export { findInlineTests } from "./inline/find.js";
export type { FileRole, InlineTest, Range } from "./inline/outline.js";
export { type ParsedLanguage, type ParsedSource, parseSource } from "./parse.js";
