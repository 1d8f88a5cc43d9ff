import { classifyMcp, resolveSql } from "@pawl/mcp";

const call = { kind: "mcp", tool: "query", name: "query", cwd: "/repo", server: "postgres" };
console.log((await resolveSql(classifyMcp({ ...call, input: { sql: "select 1" } }))).kind);
