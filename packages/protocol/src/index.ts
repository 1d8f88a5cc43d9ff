export { answerRequest, type Site } from "./answer.js";
export { mayGoOn } from "./answers.js";
export type { Request } from "./requests.js";
export { type Answer, protocolSchema } from "./schema.js";
export { type ServeOptions, serve } from "./serve.js";
