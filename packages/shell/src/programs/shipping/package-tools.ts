import type { Tool, Tools } from "../tools.js";

/** What npm, pnpm, yarn, bun and deno do besides managing packages. */
export const NODE_MANAGER: Tool = {
  publishes: `publish|unpublish|deprecate|undeprecate, npm publish, dist-tag|dist-tags|tag add|set|rm|remove,
    npm tag add|remove`,
  names: "--registry",
  values: "-F --filter -C --dir --prefix --cwd --workspace",
  switches: "-r -s --silent -g -D",
};

/** The same for uv, poetry and their like. */
export const PYTHON_MANAGER: Tool = {
  publishes: "publish",
  names: "--publish-url",
  switches: "-q -v",
};

/** Dart and Flutter. */
export const PUB: Tool = { publishes: "pub publish", spares: "-n" };

/** Elixir, with Ecto and Hex. */
export const MIX: Tool = {
  wipes: `... ecto.drop|ecto.reset|ash.reset|ash.tear_down|ash_postgres.drop|event_store.drop,
    ... ecto.rollback --all|--to=0`,
  publishes: "... hex.publish|hex.retire",
  names: "MIX_ENV DATABASE_URL",
};

/** The other package managers, by name. */
export const OTHER_MANAGERS: Tools = {
  cargo: {
    publishes: `publish|yank, +* publish|yank, workspaces|ws publish, release|smart-release -x|--execute`,
    spares: "-n",
    names: "--index",
  },
  gem: { publishes: "push|yank", names: "--host" },
  dotnet: {
    wipes: `ef database drop, ef database update 0, tool run dotnet-ef database drop,
      tool run dotnet-ef database update 0`,
    publishes: "nuget push|delete",
    names: "--connection --environment ASPNETCORE_ENVIRONMENT DOTNET_ENVIRONMENT --source",
  },
  flutter: PUB,
};
