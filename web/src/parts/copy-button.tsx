import { useEffect, useState, type ReactElement } from 'react';
import { copy } from '../device/copy.js';

const SHOWN_MS = 2500;

export function CopyButton({ text, label }: { readonly text: string; readonly label: string }): ReactElement {
  const [outcome, setOutcome] = useState<'copied' | 'failed' | null>(null);
  useEffect(() => {
    if (outcome !== 'copied') return undefined;
    const timer = setTimeout(() => setOutcome(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <>
      <button
        type="button"
        className="button"
        aria-live="polite"
        onClick={() => void copy(text).then((copied) => setOutcome(copied ? 'copied' : 'failed'))}
      >
        {outcome === 'copied' ? 'Copied' : label}
      </button>
      {outcome === 'failed' && (
        <label className="labelled">
          This browser would not copy it. Select it here.
          <textarea readOnly value={text} rows={3} />
        </label>
      )}
    </>
  );
}
