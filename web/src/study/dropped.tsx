import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { AnyTranscript } from '../../../src/tournaments/domain/transcript.js';
import { tab, type Stored } from '../device/storage.js';
import { BASE_PATH } from '../site.js';

export type Opened = { readonly name: string } & (AnyTranscript | { readonly trouble: string });

/** The file that this tab last opened. */
export const opened: Stored<Opened | null> = tab.item<Opened | null>('transcript', null);

export async function openTranscript(file: File): Promise<void> {
  const { name } = file;
  try {
    const { LARGEST_TOURNAMENT_BYTES, readAnyTranscript } =
      await import('../../../src/tournaments/domain/transcript.js');
    // One byte over the limit is enough to refuse it, however large it is.
    const bytes = await file.slice(0, LARGEST_TOURNAMENT_BYTES + 1).arrayBuffer();
    opened.write({ name, ...readAnyTranscript(new Uint8Array(bytes)) });
  } catch (error) {
    opened.write({ name, trouble: (error as Error).message });
  }
}

/** Takes a file that is dropped anywhere, on any page. */
export function DropTarget(): ReactElement | null {
  const [, navigate] = useLocation();
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(true);
    };
    const drop = (event: DragEvent): void => {
      const [file, ...more] = event.dataTransfer?.files ?? [];
      setIsOver(false);
      if (!file) return;
      event.preventDefault();
      const show = (): void =>
        navigate('/transcript', { replace: location.pathname === `${BASE_PATH}/transcript` });
      if (more.length === 0) return void openTranscript(file).then(show);
      // To check one and pass over the others would vouch for them all.
      opened.write({ name: file.name, trouble: 'It came with other files. Drop one at a time.' });
      show();
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', () => setIsOver(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => listening.abort();
  }, [navigate]);

  return isOver ? <div className="drop-veil">Drop a transcript to check it</div> : null;
}
