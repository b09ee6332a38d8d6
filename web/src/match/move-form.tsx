import { useId, useRef, useState, type FormEvent, type KeyboardEvent, type ReactElement } from 'react';
import type { MoveDefinitionFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { ErrorMessage } from '../parts/error-message.js';
import { dataFrom, fieldsOf, inWords, type Field, type Issue } from './fields.js';
import { textOf } from './json-view.js';

const MOST_RADIOS = 8;

interface MoveFormProps {
  readonly move: MoveDefinitionFragment;
  readonly token: string;
  readonly moves: Moves;
  /** Why it cannot be sent now; null if it can. Its fields can be filled in meanwhile. */
  readonly whyNot: string | null;
}

export function MoveForm({ move, token, moves, whyNot }: MoveFormProps): ReactElement {
  const fields = fieldsOf(move.name, move.jsonSchema);
  const blank = fields.map(({ initial }) => initial);
  const [typed, setTyped] = useState(blank);
  const [own, setOwn] = useState<readonly Issue[]>([]);
  const form = useRef<HTMLFormElement>(null);

  const isSending = moves.pending('makeMove').some(({ input }) => input.move === move.name);
  const [refused] = moves.dropped?.moves ?? [];
  const dropped = refused?.name === 'makeMove' && refused.input.move === move.name ? moves.dropped : null;
  // What was typed stays until the server has taken it.
  const [wasSending, setWasSending] = useState(isSending);
  if (wasSending !== isSending) {
    setWasSending(isSending);
    if (wasSending && !dropped) setTyped(blank);
  }

  const lone = fields.length === 1 ? (fields[0]?.key ?? '') : '';
  const issues =
    own.length > 0 ? own : (dropped?.issues ?? (dropped ? [{ path: lone, message: dropped.reason }] : []));
  const isAbout = ({ key }: Field, { path }: Issue): boolean =>
    key === null || `${path}.`.startsWith(`${key}.`);
  const messageOf = (some: readonly Issue[]): string => some.map(({ message }) => message).join(' ');

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (moves.waiting.length > 0) return;
    const { data, issues: found } = dataFrom(fields, typed);
    setOwn(whyNot === null ? found : [{ path: '', message: whyNot }]);
    if (whyNot !== null || found.length > 0) return;
    moves.send('makeMove', move.name, { token, move: move.name, data });
    if (document.activeElement instanceof HTMLInputElement) form.current?.querySelector('input')?.focus();
  };
  const [wasBlocked, setWasBlocked] = useState(whyNot !== null);
  if (wasBlocked !== (whyNot !== null)) {
    setWasBlocked(whyNot !== null);
    setOwn([]);
  }

  return (
    <form ref={form} className="move-form" aria-label={inWords(move.name)} onSubmit={submit}>
      {fields.map((field, index) => (
        <Control
          key={field.key}
          field={field}
          value={typed[index] ?? ''}
          error={messageOf(issues.filter((issue) => isAbout(field, issue)))}
          onChange={(value) => {
            setTyped(typed.with(index, value));
            setOwn([]);
            if (dropped) moves.dismiss();
          }}
        />
      ))}
      <button
        className={whyNot === null ? 'button primary' : 'button'}
        aria-disabled={whyNot !== null}
        aria-busy={isSending}
      >
        {inWords(move.name)}
      </button>
      {move.hidden && (
        <p className="footnote">Others see that you made this move, but not what you chose, until the end.</p>
      )}
      <ErrorMessage
        message={messageOf(issues.filter((issue) => !fields.some((field) => isAbout(field, issue))))}
      />
    </form>
  );
}

interface ControlProps {
  readonly field: Field;
  readonly value: string;
  readonly error: string;
  readonly onChange: (value: string) => void;
}

function Control({
  field: { kind, label, hint, choices, isRequired },
  value,
  error,
  onChange,
}: ControlProps): ReactElement {
  const id = useId();
  const shared = {
    id,
    value,
    'aria-invalid': error !== '',
    'aria-describedby': `${id}-error`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const notes = [!isRequired && kind !== 'switch' && 'optional', hint].filter(Boolean).join(', ');
  const title = (
    <>
      {label} {notes && <small>({notes})</small>}
    </>
  );
  const control = (): ReactElement => {
    if (kind === 'switch')
      return (
        <label className="check">
          <input
            {...shared}
            type="checkbox"
            checked={value === 'true'}
            onChange={({ target }) => onChange(`${target.checked}`)}
          />
          {title}
        </label>
      );
    if (kind === 'choice' && isRequired && choices.length <= MOST_RADIOS)
      return (
        <fieldset aria-describedby={`${id}-error`}>
          <legend>{title}</legend>
          {choices.map((choice, index) => (
            <label key={index} className="check">
              <input
                type="radio"
                name={id}
                checked={value === `${index}`}
                onChange={() => onChange(`${index}`)}
              />
              {textOf(choice)}
            </label>
          ))}
        </fieldset>
      );
    return (
      <label className="labelled">
        <span>{title}</span>
        {kind === 'choice' ? (
          <select {...shared} onKeyDown={submitOnEnter}>
            <option value="" />
            {choices.map((choice, index) => (
              <option key={index} value={index}>
                {textOf(choice)}
              </option>
            ))}
          </select>
        ) : kind === 'json' ? (
          <textarea {...shared} spellCheck={false} autoCapitalize="off" onKeyDown={submitOnEnter} />
        ) : (
          <input
            {...shared}
            autoComplete="off"
            autoCapitalize="off"
            enterKeyHint="send"
            inputMode={kind === 'number' && !hint?.startsWith('-') && hint ? 'decimal' : 'text'}
          />
        )}
      </label>
    );
  };
  return (
    <div className={`field ${kind}`}>
      {control()}
      <p id={`${id}-error`} role="alert" className="error">
        {error}
      </p>
    </div>
  );
}

/** A browser does this only for an input. Shift and Enter still makes a new line. */
function submitOnEnter(event: KeyboardEvent<HTMLSelectElement | HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
