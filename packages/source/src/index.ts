export { type ParsedLanguage, type ParsedSource, parseSource } from "./parse.js";
