import { ownPlayer, type DevicePlayer } from '../device/player.js';
import { saveFile } from '../device/save-file.js';
import { HOME_URL } from '../site.js';

export const NEW_KEY = 'You have a new key. Save it: the old one, and any copy of it, no longer works.';

/** The key is in the fragment, which a browser sends to no server, proxy or log. */
export function signInLink({ key }: DevicePlayer): string {
  return `${HOME_URL}sign-in#${key}`;
}

/** `cowbell play daily --key-file` reads this file too. The name is left out, as it could pass for the key. */
export function saveKey(player: DevicePlayer): void {
  const lines = [
    'Your Cowbell key. Whoever has it can play as you, and a lost one cannot be recovered.',
    '',
    player.key,
    '',
    `To sign in, open ${signInLink(player)}`,
  ];
  saveFile(`cowbell-key-${player.id.slice(0, 6)}.txt`, `${lines.join('\n')}\n`, 'text/plain');
  ownPlayer.update((own) => (own?.key === player.key ? { ...own, backup: 'saved' } : own));
}
