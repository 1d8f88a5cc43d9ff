/** Input past one of these is refused. The README states them. */
export const MAX_LENGTH = 4 * 1024 * 1024;
export const MAX_DEPTH = 100;
export const MAX_STEPS = 100_000;
export const MAX_WORDS = 50_000;
export const MAX_OPTIONS = 1000;
export const MAX_EXPANDED = 64 * 1024 * 1024;
/** What handling one word counts for against `MAX_EXPANDED`, besides its characters. */
export const WORD_COST = 64;

/** Past one of these the answer is only less exact: a tree target, or opaque. */
export const MAX_REPEATED_STEPS = 20_000;
export const MAX_LISTED = 10_000;
export const MAX_READ_BYTES = 32 * 1024 * 1024;
export const MAX_TEXT_BYTES = 1024 * 1024;
/** A recursive command is taken to find the secret files in this many folders, nearest first. */
export const MAX_SEARCHED_FOLDERS = 100;
export const MAX_GIT_QUERIES = 16;
/** Changing one element of a list copies it, so longer ones become unknown when they change. */
export const MAX_EDITED_LIST = 500;

/** Ends the walk. Its message becomes the effect's `refused`. */
export class LimitError extends Error {}
