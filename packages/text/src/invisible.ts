let pattern: RegExp | undefined;

/** Replaces each character that a reader cannot see and that no script or emoji needs. */
export function replaceInvisible(
  text: string,
  replace: (character: string, offset: number) => string,
): string {
  // Unicode classes take milliseconds to compile, which plain ASCII need not pay.
  if (!/[^\t-\r -~]/.test(text)) return text;
  pattern ??= invisiblePattern();
  return text.replace(pattern, (character: string, needed: string | undefined, offset: number) => {
    return needed ?? replace(character, offset);
  });
}

/** Matches an invisible character. Its group is set where the character is needed. */
function invisiblePattern(): RegExp {
  const scripts = (names: string): string => names.replace(/(\w+) ?/g, String.raw`\p{scx=$1}`);

  const joining = scripts(
    "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt",
  );
  const unspaced = scripts("Thai Laoo Khmr Mymr");
  const rightToLeft = scripts("Arab Hebr Syrc Thaa");
  const picture = String.raw`\p{Extended_Pictographic}`;

  // Spelling and emoji need these. Each is tied to a visible neighbour, so a run is never needed.
  const needed = [
    String.raw`(?<=${picture}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=${picture})`,
    String.raw`(?<=${picture})[\ufe0e\ufe0f]`,
    String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
    String.raw`(?<=[${joining}])(?<=[\p{L}\p{M}\p{N}])(?<!\p{DI})[\u200c\u200d]`,
    String.raw`(?<=[${unspaced}])\u200b(?=[${unspaced}])`,
    String.raw`(?<=[${rightToLeft}])(?<!\p{DI})[\u200e\u200f\u061c]`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e011f}]`,
    String.raw`(?<=\p{sc=Mong})(?<=\p{L})[\u180b-\u180f]`,
    // The flags of England, Scotland and Wales are the only emoji spelt with tags.
    String.raw`(?<=\u{1f3f4})\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}`,
  ].join("|");

  const invisible = String.raw`[\0-\x08\x0e-\x1f\x7f-\x9f\p{DI}\p{Cs}\ufff9-\ufffb]`;

  return new RegExp(`(?=${invisible})(?:(${needed})|.)`, "gu");
}
