import type { Transcript } from '../../../src/games/domain/transcript.js';
import { saveFile } from '../device/save-file.js';

export function fileNameOf({ events, receipts }: Transcript): string {
  return `cowbell-${events[0]?.gameId ?? 'game'}${receipts ? '-evidence' : ''}.json`;
}

export function download(transcript: Transcript): void {
  saveFile(fileNameOf(transcript), `${JSON.stringify(transcript, null, 2)}\n`, 'application/json');
}
