import type { Transcript } from '../../../src/games/domain/transcript.js';

export function fileNameOf({ events, receipts }: Transcript): string {
  return `cowbell-${events[0]?.gameId ?? 'game'}${receipts ? '-evidence' : ''}.json`;
}

export function download(transcript: Transcript): void {
  const file = new Blob([`${JSON.stringify(transcript, null, 2)}\n`], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: fileNameOf(transcript),
  });
  link.click();
}
