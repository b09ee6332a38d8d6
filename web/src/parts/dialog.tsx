import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Icon } from './icon.js';

interface DialogProps {
  readonly title: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <form method="dialog">
        <button className="close" aria-label="Close">
          <Icon name="cross" />
        </button>
      </form>
    </dialog>
  );
}

interface ConfirmProps {
  readonly label: string;
  readonly question: ReactNode;
  readonly consequence: string;
  /** The label of the button that does nothing. */
  readonly cancel?: string;
  readonly onConfirm: () => void;
  readonly children?: ReactNode;
}

/** A button that asks before it does what cannot be undone. */
export function Confirm({
  isSent,
  look = 'button quiet',
  ...asked
}: ConfirmProps & { readonly isSent: boolean; readonly look?: string }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button type="button" className={look} aria-disabled={isSent} onClick={() => setIsAsking(!isSent)}>
        {isSent ? `${asked.label}: sending…` : asked.label}
      </button>
      {isAsking && <ConfirmDialog {...asked} onClose={() => setIsAsking(false)} />}
    </>
  );
}

/** The safe answer comes first, and so takes the focus: one Enter too many confirms nothing. */
export function ConfirmDialog({
  label,
  question,
  consequence,
  cancel = 'Keep playing',
  children,
  onConfirm,
  onClose,
}: ConfirmProps & { readonly onClose: () => void }): ReactElement {
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{consequence}</p>
      <form method="dialog" className="actions">
        <button className="button">{cancel}</button>
        {children}
        <button className="button primary" onClick={onConfirm}>
          {label}
        </button>
      </form>
    </Dialog>
  );
}
