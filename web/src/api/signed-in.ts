import { AS_PLAYER } from '../device/credentials.js';
import { ownPlayer } from '../device/player.js';

/** A command's input and the key to send it with: the player's in the place of `AS_PLAYER`, and none beside a token. */
export function signedIn<Input extends { readonly token?: string | null }>(
  input: Input,
): [Input, string | undefined] {
  return input.token === AS_PLAYER ? [{ ...input, token: null }, ownPlayer.read()?.key] : [input, undefined];
}
