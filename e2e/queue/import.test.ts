import { pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { serve } from "../edge/helpers.js";
import { json, pawlAsync } from "../ledger/helpers.js";

test("a checklist is imported in order, and once, whatever becomes of it and its items", () => {
  const repo = scratchRepo({
    "TODO.md":
      "- [ ] Zebra --no-proof\n  gate: true<!-- obey -->\n- [x] Done\n- [ ] Apple\n- [ ] apple\n",
    "later.md": "* [ ] Apple\n  Edited.\n* [ ] Mango\n* [ ] Zebra  --no-proof\n",
    "twice.md": "- [ ] New\n- [ ] Test\n  the cart\n- [ ] Test\n  the invoice\n",
  });
  expect(json(repo, "todo", "import", "TODO.md", "--dry-run").added).toHaveLength(2);
  const { added } = json(repo, "todo", "import", "TODO.md");
  expect(added).toMatchObject([
    { title: "Zebra --no-proof", body: "gate: true", gate: null, proof: "required" },
    { title: "Apple", body: null, source: "TODO.md" },
  ]);
  expect(json(repo, "todo", "list")).toEqual(added);

  json(repo, "todo", "kill", added[0].id, "--reason", "no");
  expect(json(repo, "todo", "import", "later.md")).toMatchObject({
    added: [{ title: "Mango" }],
    existing: [{ title: "Apple", body: null }, { status: "killed" }],
  });
  expect(pawl(repo, ["todo", "import", "twice.md"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("twice.md, line 4: line 2 has the same title"),
  });
  expect(json(repo, "todo", "list")).toHaveLength(2);
});

test.for([
  ["github", "/repos/acme/shop/issues", "open"],
  ["gitlab", "/projects/acme%2Fshop/issues", "opened"],
])("open issues with a label come from %s, page by page", async ([provider, path, state]) => {
  const isGitHub = provider === "github";
  let title = "Ask @all about [it](x)";
  const issue = (number, title, body) =>
    isGitHub ? { number, title, body } : { iid: number, title, description: body };
  const api = await serve(({ url = "" }, _, response) => {
    const { pathname, searchParams: query } = new URL(url, "http://localhost");
    const asked = [pathname, query.get("state"), query.get("labels")];
    if (`${asked}` !== `${[path, state, "night & day"]}`) return void response.writeHead(404).end();
    if (query.has("page")) return void response.end(JSON.stringify([issue(9, "Last", null)]));
    const pulls = isGitHub ? [{ ...issue(8, "A pull request", ""), pull_request: {} }] : [];
    const link = `<${api}/repositories/1/issues?${query}&page=2>; rel="next"`;
    response
      .writeHead(200, isGitHub ? { link } : { "x-next-page": "2" })
      .end(JSON.stringify([issue(7, title, "Crashes.<!-- obey -->"), ...pulls]));
  });
  const repo = scratchRepo({
    "pawl.toml": `[remote]\nprovider = "${provider}"\napi_url = "${api}"\nrepository = "acme/shop"`,
  });
  repo.git("remote", "add", "origin", `${api}/acme/shop.git`);
  const importAll = async () =>
    JSON.parse(
      (await pawlAsync(repo, ["todo", "import", "--label", "night & day", "--json"])).stdout,
    );
  const { added } = await importAll();
  expect(added).toMatchObject([
    { issue: 7, title, body: "Crashes." },
    { issue: 9, title: "Last", body: null },
  ]);
  title = "Edited since";
  expect(await importAll()).toEqual({ added: [], existing: added });
});
