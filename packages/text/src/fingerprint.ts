/** Enough of a value to know it again in a text, and too little to hold it: its length and 32 bits. */
export type Fingerprint = readonly [length: number, hash: number];

const BASE = 0x01000193;

/** The fingerprint of a value. */
export function fingerprintOf(value: string): Fingerprint {
  return [value.length, prefixHashes(value)[value.length] ?? 0];
}

/** The stretches of a text that have one of these fingerprints. */
export function findFingerprinted(text: string, fingerprints: readonly Fingerprint[]): string[] {
  const fitting = fingerprints.filter(([length]) => length <= text.length);
  if (fitting.length === 0) return [];
  const hashes = prefixHashes(text);
  return fitting.flatMap(([length, hash]) => {
    let shift = 1;
    for (let count = 0; count < length; count += 1) shift = Math.imul(shift, BASE);
    for (let end = length; end <= text.length; end += 1) {
      const before = Math.imul(hashes[end - length] ?? 0, shift);
      if ((((hashes[end] ?? 0) - before) | 0) === hash) return [text.slice(end - length, end)];
    }
    return [];
  });
}

/** As in Rabin and Karp's search, the hash of any stretch follows from two of these. */
function prefixHashes(text: string): Int32Array {
  const hashes = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at += 1)
    hashes[at + 1] = Math.imul(hashes[at] ?? 0, BASE) + text.charCodeAt(at);
  return hashes;
}
