export { hasLedger, isProject } from "./ledger/location.js";
export { withLedger } from "./ledger/with-ledger.js";
