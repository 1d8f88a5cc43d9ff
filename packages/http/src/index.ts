export { type Env, proxiedFetch } from "./proxied-fetch.js";
