import type { ReactElement } from 'react';
import { CopyButton } from '../parts/copy-button.js';
import { HOME_URL } from '../site.js';

export function linkTo(gameId: string): string {
  return `${HOME_URL}games/${gameId}`;
}

export function WatchLink({ gameId }: { readonly gameId: string }): ReactElement {
  return <CopyButton label="Copy link to watch" text={linkTo(gameId)} />;
}
