const TOOL_CACHE =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.hypothesis|\.nyc_output|node_modules\/\.(cache|vite[\w-]*))(\/|$)|(^|\/)(\.DS_Store|\.coverage|\.[^/]+\.sw[a-p])$/;

/** Whether a path is a by-product of running tests or of an open editor. It is never an offence. */
export function isToolCache(path: string): boolean {
  // Each has a hidden part or is `__pycache__`. Few paths do, and the rest compile no pattern.
  const isOdd = path.startsWith(".") || path.includes("/.") || path.includes("__pycache__");
  return isOdd && TOOL_CACHE.test(path);
}
