import { vocabulary } from "../words.js";

/** Verbs that read. Most yield to a second verb: `find_users`, but `find_replace`. */
const READS = vocabulary(`
  get gets describe explain simulate estimate suggest recommend predict whoami what whats which
  who where when how why read retrieve retrieves fetch fetches find finds show lookup inspect
  introspect analyze analyse compare validate verify discover calculate calc summarize summarise
  enumerate explore peek examine identify detect diagnose troubleshoot infer recognize locate
  scrape geocode measure parse observe assess recall brainstorm interpret decode tokenize
  visualize determine look see decompile disassemble classify correlate traverse autocomplete
  consult preflight probe is has can does exists ls cat grep glob stat man whois nslookup
  traceroute pwd hget hgetall hkeys hexists mget lrange llen xrange zrange zscore smembers dbsize`);

/** Words that read as verbs but are also things: `list_items`, but `list_item_delete`. */
const READS_OR_NOUNS = vocabulary(`
  list search query view check count diff preview browse ping tail wait poll aggregate think
  thinking sequentialthinking help filter head lint`);

/** Verbs that destroy. */
export const DELETES = vocabulary(`
  delete remove destroy drop purge erase wipe truncate rm del trash archive prune unlink
  rmdir expunge shred nuke`);

/** Other verbs that change something and are seldom anything else. */
const CHANGES = vocabulary(`
  abandon abort accept acknowledge acquire activate add adjust adopt advance align allocate allow
  alter amend animate annotate announce append apply approve arrange assign associate attach
  augment authenticate authorize backfill ban begin bind bring broadcast bump burn buy calibrate
  cancel claim clean cleanup clear click close collapse collect combine complete compose compress
  configure confirm connect consolidate consume continue cordon cp create crop customize
  deactivate deallocate decide decline decommission decrease decrement dedupe deduplicate define
  delegate deliver demote deny deposit deprecate dequeue deregister detach disable discard
  disconnect dismiss dispose dissociate distribute drag drain draw edit eject emit enable enforce
  enhance enqueue enrich enroll ensure enter escalate evacuate eval evaluate evict exclude exec
  execute expire extend fill finalize finish fix flatten flush forget forward freeze generate give
  grant hide ignore implement increase increment ingest init initialize initiate inject insert
  install interact invalidate invite invoke isolate join keep kick kill launch leave login logout
  make mark memorize migrate mint mkdir modify move mutate mute mv navigate notify optimize
  organize override overwrite paste pause pay persist pop populate prepare prepend press
  prioritize promote propagate protect provide provision publish put quit rebalance rebase reboot
  rebuild recalculate reconcile recover redact redeem redo refactor refresh register reindex
  reject reload remediate remember remind rename renew reopen reorder repair replace replay reply
  rerun reschedule reserve reset resize respond restart restore restrict resume retire retract
  retry revalidate revert revise revoke rollback rollout rotate save say scaffold scroll sell send
  settle shutdown skip snooze spawn speak split squash start stop submit subscribe supersede
  suspend swap switch synchronize take teardown tell terminate toggle touch transform trim turn
  uncheck undo unlist update upload upsert vacuum void wake withdraw write`);

/** Words that change as verbs but are also things: `merge_branch`, but `merge_request_get`. */
const CHANGES_OR_NOUNS = vocabulary(`
  backup block book bookmark boost build call capture change charge checkout clone comment commit
  control convert copy deploy dispatch download draft duplicate email empty export favorite flag
  follow fork format fund handle import label like link load lock manage mention merge message
  mount new open order partition patch pick pin place play position post print process pull push
  rate react record refund release request resolve review run scale scan schedule select set setup
  share sign silence sort stage stake star stash store sync tag test transfer transition trigger
  upgrade use vote watch`);

/** Changes that take a while, and so have a status to ask for: `import_status`. */
export const PROCESSES = vocabulary(`
  run install import export sync download upload transfer upgrade restore ingest login setup rollout
  launch cleanup provision reindex backfill watch lock capture mount`);

/** Changes that are as often things, when they follow a read: `read_refresh_token`. */
export const OFTEN_NOUNS = vocabulary(`
  start stop refresh restore login reply install close archive trash deposit rollout override
  claim swap`);

/** What kind of verb a word is. The `-or-noun` kinds depend on the words around them. */
export type VerbKind = "read" | "read-or-noun" | "change" | "change-or-noun";

/** The kind of verb that a word is, if it is one. */
export function verbKind(word: string): VerbKind | undefined {
  if (READS.has(word)) return "read";
  if (READS_OR_NOUNS.has(word) || /.{3}search$|^(?:self|health|spell)check$/.test(word)) {
    return "read-or-noun";
  }
  if (CHANGES_OR_NOUNS.has(word)) return "change-or-noun";
  // A prefix makes a new verb of one that changes: `unpin`, `resend`, `autofix`.
  const [, prefix, stem = word] = /^(un|re|auto)(.{3,})$/.exec(word) ?? [];
  if (CHANGES.meets([word, stem]) || DELETES.meets([word, stem])) return "change";
  if (!CHANGES_OR_NOUNS.has(stem)) return undefined;
  return prefix === "auto" ? "change-or-noun" : "change";
}

/** Whether the word is a verb that changes something, with no other likely reading. */
export function isChangeVerb(word: string | undefined): boolean {
  return word !== undefined && verbKind(word) === "change";
}
