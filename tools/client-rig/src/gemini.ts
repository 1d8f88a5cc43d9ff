import type { Api } from "./api.js";

interface Part {
  readonly functionResponse?: { id: string; response: { output?: string; error?: string } };
}

interface Body {
  readonly tools?: readonly unknown[];
  readonly contents: readonly { readonly role: string; readonly parts: readonly Part[] }[];
}

/** Google's Gemini API. */
export const gemini: Api<Body> = {
  matches: (path) => /:(streamG|g)enerateContent$/.test(path),

  read({ contents, tools = [] }) {
    const results = contents
      .flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse ?? []))
      .map(({ id, response: { output, error } }) => {
        return { id, output: output ?? error ?? "", isError: error !== undefined };
      });
    return { isAgentTurn: tools.length > 0, messages: contents, results };
  },

  write({ parts, usage: { input, output, cached, thoughts = 0 } }, _body, path) {
    const sent = parts.map(({ id, tool, input: args, text }) => {
      return tool ? { functionCall: { id, name: tool, args } } : { text };
    });
    const chunk = {
      candidates: [{ content: { role: "model", parts: sent }, finishReason: "STOP" }],
      usageMetadata: {
        promptTokenCount: input + cached,
        candidatesTokenCount: output,
        cachedContentTokenCount: cached,
        thoughtsTokenCount: thoughts,
        totalTokenCount: input + cached + output + thoughts,
      },
    };
    return path.includes(":stream") ? [chunk] : chunk;
  },
};
