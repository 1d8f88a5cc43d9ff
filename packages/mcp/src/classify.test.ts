import { effectOf } from "@pawl/core";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { classifyMcp, serviceOf } from "./index.js";

function classify(tool, input = {}, annotations = undefined) {
  const [server, name] = tool.split("/");
  return classifyMcp({ kind: "mcp", tool, cwd: "/repo", server, name, input, annotations });
}
const actions = (...call) => classify(...call).operations.map((op) => op.action ?? op.type);
const names = (list) => list.trim().split(/\s+/);

describe("names", () => {
  test.each(
    names(`list_pods pods_list k8s_list_pods getJiraIssue API-retrieve-a-page GET_HTTP_LOG whoami
      get_status_update get_delete_protection deploy_plan_get pull_request_read pipeline_run_list
      list_users_and_groups list_files_to_delete list_update_jobs zone_details build_status
      search_archive current_user file_info deployment_history my_issues resolve-library-id run_code_search
      asset_lineage health_report nz_table_sample issues_by_owner download_job_artifacts what_is_due decompile_function run_seo_audit
      auth_status frob_status import_status run_logs sys_processes job_output server_url my_profile
      stats_top_files simulate_swap verify_receipt audit_platform command_classify
      bugs_quicksearch selfcheck file_stat is_logged_in list_metrics_and_breakdowns_daily
      category_search_tool weather_tool acme_get_user execute_promql_query run_realtime_report
      scan_dependencies ask_codebase extract_text issue_view read_refresh_token
      pull_request_comments merge_request_history test_results label_values latest_release my_pull_requests
      current_run oc_devtools_url preflight_migration cohorts_data deep_research design_guidance
      last_crash rollout_history setup_guide email_reports_list email_search preview_broadcast
      explain_price_move review_usage test_credentials download_file_as_text blame_line
      getting_started goto_definition cloudconsole_logs database_schemas exchange_rates`),
  )("%s reads", (name) => {
    expect(classify(`acme/${name}`)).toEqual(effectOf());
  });

  test.each(
    names(`create_list add_to_list list_add_items get_or_create_user find_and_replace find_replace
      mark_read set_status jira_set_status view_update search_index_create createPage check_in
      index_documents log_time compare_and_swap lookup_table_create list_push search_index_refresh
      update_user_details save_search run_saved_query delete_and_run_search SENDS_A_MESSAGE
      extract_archive download_model export_to_bucket capture_summary zap_report file_report rm_logs list_redo users_to_group notes acme_tasks
      discover_and_map quote_and_preview unpin_list resend_summary autofix_report frobnicate_status
      verify_domain check_off_item show_notification transition_issues silence_alerts build_docs
      store_summary report_status log_daily_summary track_user_events water_all_plants tilt_head
      computer_settings download_file export_file upload_logs publish_status ask_user dml_records
      pull_request_merge pull_request_review merge_pull_request my_app_deploy recent_delete go_pages
      show_in_finder
      estimate_create simulate_click delete_extract_links run_delete_check list_upload view_duplicate
      download_attachment edit_log book_availability store_metrics calc_set my_custom_tool my_action current_set
      trigger_search schedule_query share_contacts_list simulate_script simulate_keypress look_at
      show_layer identify_user check_list_item poll_close preview_deploy lint_run stream_data
      build_graph deploy_stack df_merge suggest_index_delete gc_logs review_transaction browse_to
      can_send signal_processes chunk_documents dashboards`),
  )("%s is no read", (name) => {
    expect(classify(`acme/${name}`).kind).not.toBe("read-only");
  });

  test.each(["frobnicate", "zap_logs", "frob_items", "", "execute_command"])(
    "unknown-stays-unknown: %j",
    (name) => {
      expect(classify(`acme/${name}`)).toMatchObject({
        kind: "opaque",
        operations: [{ type: "connector", service: "other", action: "unknown" }],
      });
    },
  );

  test.each([
    ["claude_ai_Linear", "linear"],
    ["GitHub", "github"],
    ["plugin_slack_slack", "slack"],
    ["prodPostgreSQL", "database"],
    ["chrome-devtools", "browser"],
    ["nonlinear", "other"],
  ])("the service of %s is %s", (server, service) => {
    expect(serviceOf(server)).toBe(service);
  });
});

test.each([
  ["acme/manage_users", { action: "list" }, []],
  ["acme/manage_users", { action: "delete" }, ["delete"]],
  ["acme/manage_users", { action: "list", op: "zap" }, ["write"]],
  ["acme/users", { action: "zap" }, ["unknown"]],
  ["acme/delete_user", { action: "list" }, ["delete"]],
  ["acme/frobnicate", { action: "list" }, ["unknown"]],
  ["acme/api_request", { method: "GET" }, []],
  ["acme/fetch", { method: "POST" }, ["write"]],
  ["acme/check_style", { fix: true }, ["write"]],
  ["acme/check_orphans", { dry_run: false }, ["write"]],
  ["acme/preview_order", { confirm: true }, ["write"]],
  ["acme/agent_status", { agent_id: 1 }, []],
  ["acme/agent_status", { status: "busy" }, ["unknown"]],
  ["acme/session_notes", { content: "a" }, ["unknown"]],
  ["acme/check_style", { autoFix: true }, ["write"]],
  ["acme/read_inbox", { consume: true }, ["write"]],
  ["acme/get_output", { command: "rm -r a" }, ["unknown"]],
  ["acme/wait_for", { script: "wipe()" }, ["unknown"]],
  ["acme/read_process", { argv: ["rm", "a"] }, ["unknown"]],
  ["acme/explain_command", { command: "rm -r a" }, []],
  ["acme/incidents", { limit: 5, team_id: 1 }, []],
  ["acme/incident", { incident_id: 1 }, []],
  ["acme/incidents", { limit: 5, action: "zap" }, ["unknown"]],
  ["acme/incident", { id: 1, severity: "low" }, ["unknown"]],
  ["acme/members", { team_id: 1, user_id: 2 }, ["unknown"]],
  ["acme/page", { user_id: 1 }, ["unknown"]],
  ["acme/task_ready", { id: 1 }, ["unknown"]],
  ["acme/vm_snapshot", { id: 1 }, ["unknown"]],
  ["acme/frobnicate", { limit: 5 }, ["unknown"]],
  ["acme/mail_users", { action: "list" }, ["unknown"]],
  ["resend/resend_list_emails", {}, []],
  ["auto-update/update_list_item", {}, ["write"]],
  ["deploy/deploy_services", {}, ["write"]],
  ["acme/search_docs", { query: "delete from a list" }, []],
  ["acme/execute_graphql", { query: "{ me { id } }" }, []],
  ["acme/graphql_query", { query: "mutation { a }" }, ["write"]],
  ["acme/query", { query: "DROP TABLE a" }, ["sql"]],
  ["acme/query", { query: "grant all on a to b" }, ["sql"]],
  ["acme/query", { query: "select 1; truncate a" }, ["sql"]],
  ["acme/query", { query: "call wipe()" }, ["sql"]],
  ["acme/query", { statement: "update users u set a = 1" }, ["sql"]],
  ["acme/query", { query: "how to truncate a string" }, []],
  ["acme/query", { query: "mutation Wipe { a }" }, ["write"]],
  ["acme/run_query", { query: "select 1" }, ["sql"]],
  ["acme/run_query", { query: "zap" }, ["write"]],
  ["neo4j/query", { query: "MATCH (n) DETACH DELETE n" }, ["write"]],
  ["acme/query", { cypher: "MATCH (n) DETACH DELETE n" }, ["write"]],
  ["time-track/track_user_events", {}, ["unknown"]],
  ["mongodb/aggregate", { pipeline: [{ $match: {} }] }, []],
  ["mongodb/aggregate", { pipeline: [{ $out: "b" }] }, ["write"]],
  ["neo4j/read_neo4j_cypher", { query: "MATCH (n) DETACH DELETE n" }, ["write"]],
  ["supabase/execute_sql", { query: "select 1" }, ["sql"]],
  ["supabase/apply_migration", { query: "select 1" }, ["sql", "write"]],
  ["neon/run_sql_transaction", { sqlStatements: ["select 1", "drop table a"] }, ["sql", "sql"]],
  ["acme/frobnicate", { sql: "select 1" }, ["sql", "unknown"]],
  ["github/issue_read", { method: "get_comments" }, []],
  ["github/add_issue_comment", { body: "a" }, ["comment"]],
  ["github/add_comment_to_pending_review", { path: "tests/a.ts" }, ["comment"]],
  ["github/discussion_comment_write", { method: "delete" }, ["delete"]],
  ["github/issue_write", { method: "update", issue_number: 1, labels: [] }, ["label"]],
  ["github/issue_write", { method: "update", labels: [], state: "closed" }, ["label", "status"]],
  ["github/issue_write", { method: "create", labels: [] }, ["write"]],
  ["github/label_write", { method: "update", name: "a" }, ["write"]],
  ["github/label_write", { method: "delete" }, ["delete"]],
  ["github/create_pull_request", { title: "a" }, ["pull-request"]],
  ["github/update_pull_request", { pullNumber: 1, body: "a" }, ["pull-request"]],
  ["github/update_pull_request", { pullNumber: 1, state: "closed" }, ["status"]],
  ["github/update_pull_request_branch", { pullNumber: 1 }, ["write"]],
  ["github/pull_request_review_write", { method: "create", event: "COMMENT" }, ["comment"]],
  ["github/pull_request_review_write", { method: "submit_pending", event: "APPROVE" }, ["write"]],
  ["github/push_files", { branch: "a", files: "?" }, ["push", "unknown"]],
  ["work/merge_pull_request", {}, ["merge-pull-request"]],
  ["github/enable_pull_request_auto_merge", {}, ["merge-pull-request"]],
  ["gitlab/merge_merge_request", {}, ["merge-pull-request"]],
  ["gitlab/create_merge_request", {}, ["write"]],
  ["gitlab/delete_branch", { branch_name: "a" }, ["push", "delete"]],
  ["linear/save_comment", { issueId: "A-1", body: "a" }, ["comment"]],
  ["linear/save_comment", { id: "c", body: "a" }, ["write"]],
  ["linear/save_issue", { id: "A-1", state: "Done" }, ["status"]],
  ["linear/save_issue", { id: "A-1", state: "Done", title: "a" }, ["status", "write"]],
  ["linear/save_issue", { state: "Done" }, ["write"]],
  ["linear/save_status_update", { id: "a" }, ["write"]],
  ["gateway/linear_update_issue", { id: "A-1", status: "Done" }, ["status"]],
  ["slack/conversations_add_message", { channel_id: "C1" }, ["post"]],
  ["gateway/SLACK_SENDS_A_MESSAGE_TO_A_SLACK_CHANNEL", { channel: "a" }, ["post"]],
  ["slack/slack_send_message_draft", { channel_id: "C1" }, ["write"]],
  ["slack/usergroups_me", { action: "list" }, []],
  ["slack/usergroups_me", { action: "join" }, ["write"]],
  ["playwright/browser_console_messages", {}, []],
  ["playwright/browser_click", {}, ["browse"]],
  ["playwright/browser_tabs", { action: "list" }, []],
  ["playwright/browser_list_tabs", {}, []],
  ["playwright/browser_run_code_unsafe", {}, ["unknown"]],
  ["git/git_status", {}, []],
  ["git/git_branch", { branch_type: "local" }, []],
  ["git/git_fetch", {}, ["git-state"]],
  ["git/git_add", { files: ["tests/a.ts"] }, ["git-state"]],
  ["git/git_reset", { mode: "hard" }, ["unknown"]],
  ["git/git_commit", { noVerify: true }, ["commit", "skip-hooks"]],
  ["s3/write_file", { path: "a" }, ["write"]],
  ["filesystem/write_file", { path: 7 }, ["write"]],
])("%s %j", (tool, input, expected) => {
  expect(actions(tool, input)).toEqual(expected);
});

const a = { path: "/repo/a" };
const tree = { ...a, tree: true };
const topic = { kind: "named", name: "topic" };

test.each([
  ["filesystem/write_file", { path: "a", content: "x" }, { writes: [{ ...a, text: "x" }] }],
  ["mine/edit_file", { path: "a", edits: [{ newText: "x" }] }, { writes: [{ ...a, text: "x" }] }],
  ["fs/create_directory", { path: "~/a" }, { writes: [{ path: "/home/dev/a" }] }],
  ["fs/delete_file", { path: "file:///repo/%61" }, { deletes: [tree] }],
  [
    "fs/move_file",
    { source: "a", destination: "/b" },
    {
      reads: [tree],
      deletes: [{ ...tree, fate: "moved" }],
      writes: [{ path: "/b", tree: true, replacedBy: a.path }],
    },
  ],
  ["fs/read_multiple_files", { paths: ["a", "/b"] }, { reads: [a, { path: "/b" }] }],
  ["fs/read_file", { path: "'a'" }, { reads: [{ path: "/repo/'a'" }, a] }],
  ["fs/read_file", { path: "link/../a" }, { reads: [{ path: "/repo/link/../a" }, a] }],
  ["fs/write_file", { path: "a/" }, { writes: [{ path: "/repo/a/" }, a] }],
  ["fs/directory_tree", { path: "a" }, { reads: [{ ...tree, namesOnly: true }] }],
  ["desktop-commander/start_search", { path: "a" }, { reads: [tree] }],
  ["serena/replace_symbol_body", { relative_path: "a" }, { writes: [a] }],
  ["playwright/browser_console_messages", { filename: "a" }, { writes: [a] }],
  ["acme/fetch_outputs", { out_dir: "a" }, { writes: [a] }],
  ["github/get_file_contents", { path: "/a" }, { reads: [a] }],
  ["git/git_show", { revision: "HEAD:a" }, { reads: [a] }],
  [
    "git/git_checkout",
    { repo_path: "/repo/a", branch_name: "b" },
    {
      writes: [{ ...tree, revision: "b", fate: "kept" }],
      operations: [{ type: "git-state", dir: "/repo/a", command: "checkout" }],
    },
  ],
  [
    "git/git_push",
    { branch: "topic", force: true },
    { operations: [{ type: "push", dir: "/repo", branch: topic, force: "always" }] },
  ],
  [
    "github/push_files",
    { branch: "refs/heads/topic", files: [{ path: "/src/../tests/a" }] },
    {
      operations: [
        { type: "push", branch: topic },
        { type: "remote-file", path: "tests/a", deletes: false },
      ],
    },
  ],
  [
    "github/delete_file",
    { path: "a" },
    {
      operations: [
        { type: "push", branch: { kind: "unknown" } },
        { type: "remote-file", path: "a", deletes: true },
      ],
    },
  ],
])("the whole effect of %s %j", (tool, input, parts) => {
  vi.stubEnv("HOME", "/home/dev");
  expect(classify(tool, input)).toEqual(effectOf(parts));
});

test("annotations tighten and never loosen", () => {
  expect(actions("acme/get_item", {}, { readOnlyHint: false })).toEqual(["write"]);
  expect(actions("acme/get_item", {}, { destructiveHint: true })).toEqual(["write"]);
  expect(actions("acme/send_email", {}, { readOnlyHint: true })).toEqual(["write"]);
  expect(actions("acme/frobnicate", {}, { readOnlyHint: true })).toEqual(["unknown"]);
});

test("refuses what it cannot read", () => {
  expect(classify(`acme/${"get_".repeat(200)}`).refused).toMatch(/over 512 characters/);
  expect(classify("fs/write_file", { path: "file:///%zz" }).refused).toMatch(/could not be read/);
});

test("no arguments turn a change into a read", () => {
  const tools = fc.constantFrom(
    ...names(`acme/delete_user acme/frobnicate fs/write_file github/issue_write git/git_commit
      linear/save_issue slack/post_message playwright/browser_click supabase/execute_sql`),
  );
  const keys = fc.constantFrom(
    ...names("action method path sql query url id limit files branch dryRun"),
  );
  const value = fc.oneof(fc.constantFrom("list", "GET", "select 1", true), fc.jsonValue());
  const property = fc.property(tools, fc.dictionary(keys, value), (tool, input) => {
    expect(classify(tool, input).kind).not.toBe("read-only");
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
