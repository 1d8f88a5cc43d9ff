// Modules are rewritten by pattern, and a template can hold a whole program, as the probes do.
import { parseSync, Visitor } from "rolldown/utils";

/** The code, with the text of its templates in a form that no pattern takes for code. */
export function hideTemplateText(code: string): string {
  const spans: (readonly [start: number, end: number])[] = [];
  new Visitor({
    TemplateElement({ start, end }) {
      spans.push([start, end]);
    },
  }).visit(parseSync("module.cjs", code).program);
  return spans
    .sort(([a], [b]) => a - b)
    .reduceRight((text, [start, end]) => {
      const hidden = Buffer.from(text.slice(start, end)).toString("hex");
      return `${text.slice(0, start)}<<hidden ${hidden}>>${text.slice(end)}`;
    }, code);
}

/** Undoes `hideTemplateText`. */
export function showTemplateText(code: string): string {
  return code.replace(/<<hidden ([\da-f]*)>>/g, (_, hex: string) =>
    Buffer.from(hex, "hex").toString(),
  );
}
