import { refuse, Refusal } from '../../refusal.js';

const MOST_CHARACTERS = 30;
const CODE_POINTS_PER_CHARACTER = 10;
// NFC joins at most four code points into one, and each is at most two UTF-16 units.
const UNITS_PER_CODE_POINT = 8;

const WHITE_SPACE = /[\s\p{White_Space}]+/gu;
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^ \p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/u;
// Slow to compile, and unknown to older browsers, so it waits for a name that needs it.
let emojiOrInvisible: RegExp | undefined;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A name as it is stored, from a name as it was typed. */
export function readName(typed: string, mostCharacters: number = MOST_CHARACTERS): string | Refusal {
  const mostCodePoints = mostCharacters * CODE_POINTS_PER_CHARACTER;
  const spaced = typed.replace(WHITE_SPACE, ' ').trim();
  // Normalising a long run of accents takes quadratic time, so what cannot fit is refused first.
  if (spaced.length > mostCodePoints * UNITS_PER_CODE_POINT) return tooLong(mostCharacters);
  const name = spaced.normalize('NFC');

  const unsafe = UNSAFE.exec(name)?.[0];
  if (unsafe !== undefined) {
    const code = unsafe.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return refuse('INVALID_NAME', `A name cannot hold the unprintable character U+${code}. Take it out.`);
  }
  if (!VISIBLE.test(name)) return refuse('INVALID_NAME', 'A name needs at least one visible character.');
  const codePoints = Array.from(name);
  // Finding where characters end is slow, and there are never more of them than code points.
  if (codePoints.length > mostCharacters && Array.from(graphemes.segment(name)).length > mostCharacters)
    return tooLong(mostCharacters);
  if (codePoints.length > mostCodePoints) {
    return refuse(
      'INVALID_NAME',
      `A name has at most ${mostCodePoints} code points. Use fewer accents or emoji.`,
    );
  }
  // A copy: a piece of a request's text would keep all of that text in memory for as long as the game.
  return codePoints.join('');
}

/** `readName` for a new seat, whose name must differ from the others. */
export function readNewName(typed: string, taken: readonly string[]): string | Refusal {
  const name = readName(typed);
  if (name instanceof Refusal) return name;
  const twin = taken.find((other) => appearanceOf(other) === appearanceOf(name));
  return twin
    ? refuse(
        'DUPLICATE_NAME',
        `${twin} is already playing. Choose a name that differs by more than case or invisible characters.`,
      )
    : name;
}

/** Equal for two names that are the same ignoring case. */
export function foldCase(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase();
}

/** Equal for two names that differ only in case, or in what cannot be seen. */
export function appearanceOf(name: string): string {
  return foldCase(withoutInvisible(name))
    .replace(/[ \u2800]+/g, ' ')
    .trim();
}

// Within an emoji, joiners and tags choose the picture, so they can be seen.
function withoutInvisible(name: string): string {
  if (!INVISIBLE.test(name)) return name;
  emojiOrInvisible ??= new RegExp(`(\\p{RGI_Emoji})|${INVISIBLE.source}`, 'gv');
  return name.replace(emojiOrInvisible, (_, emoji?: string) => emoji?.replaceAll('\ufe0f', '') ?? '');
}

function tooLong(mostCharacters: number): Refusal {
  return refuse(
    'INVALID_NAME',
    `A name has at most ${mostCharacters} characters, spaces included. Shorten it.`,
  );
}
