import { vocabulary } from "../words.js";

const PURE = vocabulary(`
  count sum avg min max every bool_and bool_or array_agg string_agg group_concat stddev variance
  percentile_cont percentile_disc mode corr row_number rank dense_rank percent_rank cume_dist ntile
  lag lead first_value last_value nth_value abs ceil ceiling floor round trunc mod power sqrt exp ln
  log sign random width_bucket length char_length octet_length lower upper initcap trim btrim ltrim
  rtrim lpad rpad left right substr substring position strpos instr overlay replace translate
  reverse repeat concat concat_ws format split_part starts_with ascii chr md5 sha256 encode decode
  hex quote_ident quote_literal like_escape similar_to_escape string_to_array array_to_string
  array_length array_position array_remove array_append cardinality unnest generate_series now age
  extract date_part date_trunc date_bin date_format date_add date_sub datediff date time datetime
  strftime julianday year month day curdate timezone make_date make_interval clock_timestamp to_char
  to_date to_number to_timestamp to_json to_jsonb row_to_json array_to_json to_tsvector to_tsquery
  plainto_tsquery websearch_to_tsquery ts_rank to_regclass ifnull if iif typeof version database
  current_database current_schema current_schemas current_setting format_type obj_description
  col_description gen_random_uuid pg_typeof pg_size_pretty pg_relation_size pg_total_relation_size
  pg_table_size pg_indexes_size pg_database_size pg_column_size pg_backend_pid pg_is_in_recovery
  pg_table_is_visible pg_blocking_pids sqlite_version getdate getutcdate len charindex count_big
  db_name object_id object_name schema_name nvl countif count_if any_value current_date unix_timestamp
  from_unixtime str_to_date timestamp_trunc`);

const PURE_FAMILIES =
  /^(?:jsonb?_(?:agg|object_agg|build_(?:object|array)|array_(?:length|elements(?:_text)?)|each(?:_text)?|extract(?:_path(?:_text)?)?|object_keys|typeof|pretty|path_(?:query|exists))|regexp_(?:replace|match|matches|like|split_to_(?:array|table))|pg_get_(?:(?:view|index|constraint|trigger|function)def|expr|userbyid)|has_(?:table|schema|column|database)_privilege)$/;

/** Whether a function, named by its parts, is a built-in that is known to change nothing. */
export function isPureFunction(parts: readonly string[]): boolean {
  const name = parts.at(-1) ?? "";
  const builtIn = parts.length === 1 || parts[0] === "pg_catalog";
  return builtIn && (PURE.has(name) || PURE_FAMILIES.test(name));
}
