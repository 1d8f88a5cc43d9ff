// A module of its own, so that a bundler can keep these off the path of an ordinary call.
export { classifyMcp, connectorScopes, resolveSql } from "@pawl/mcp";
