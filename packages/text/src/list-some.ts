/**
 * The first `most` of a list, then how many more there are. One more is shown, as it takes no more room.
 *
 * @example listSome(["a", "b", "c"], 1) // ["a", "and 2 more"]
 */
export function listSome(items: readonly string[], most = 5): string[] {
  const more = items.length - most;
  return more > 1 ? [...items.slice(0, most), `and ${more} more`] : [...items];
}
