export { type Drill, type DrillOptions, runDrill } from "./drill/drill.js";
export { gatherReport, type ReportScope } from "./gather/report.js";
export type { Clients } from "./gather/sources.js";
export type { Report } from "./model.js";
export type { Colors } from "./render/colors.js";
export { renderDrill } from "./render/drill.js";
export { renderHtml } from "./render/html.js";
export { renderMarkdown } from "./render/markdown.js";
export { renderTerminal, type TerminalOptions } from "./render/terminal.js";
