export { type Env, proxiedFetch } from "./proxied-fetch.js";
export { rootCause } from "./root-cause.js";
