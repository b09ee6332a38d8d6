// A token, or a player's key, is a short prefix, an underscore and 32 hex digits.
const TOKEN = /[a-z]{1,6}_[0-9a-f]{32}/gi;

export function withoutTokens(text: string): string {
  return text.replace(TOKEN, '[token]');
}
