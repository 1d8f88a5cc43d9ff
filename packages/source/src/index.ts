export { findTestGaming } from "./gaming/find-test-gaming.js";
export type { GamingFacts, GamingKind, Suspect } from "./gaming/suspect.js";
export { type ParsedLanguage, type ParsedSource, parseSource } from "./parse.js";
