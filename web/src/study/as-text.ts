const LONGEST = 2000;

/** An audit does not judge names, so a file's can be of any length, and hold marks that reorder the words around them. */
export function asText(text: string): string {
  const shown = text.slice(0, LONGEST).replace(/[\u202a-\u202e\u2066-\u2069]/g, '\ufffd');
  return text.length > LONGEST ? `${shown}…` : shown;
}
