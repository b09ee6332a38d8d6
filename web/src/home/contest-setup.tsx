import { useState, type FormEvent, type ReactElement } from 'react';
import { MOST_PLAYERS } from '../../../src/contest/domain/seating.js';
import { counted } from '../../../src/games/domain/words.js';
import { Refusal } from '../../../src/refusal.js';
import type { TurnOrder } from '../api/operations.generated.js';
import { newContest } from '../api/seating.js';
import { keepGuestName } from '../device/player.js';
import { Dialog } from '../parts/dialog.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { useTrouble } from '../parts/use-trouble.js';
import { LeagueKeyField } from './league-key-field.js';
import { keepLeagueKey, leagueOfTyped } from './league-keys.js';

const ORDERS: readonly { order: TurnOrder; title: string; text: string }[] = [
  { order: 'SIMULTANEOUS', title: 'Race', text: 'Friends join from their own phones, by link or QR code.' },
  { order: 'IN_TURN', title: 'Take turns', text: 'Pass this device around.' },
];
const MINUTES = [1, 2, 3, 5, 10];

interface ContestSetupProps {
  readonly name: string;
  /** The key of the league whose page this is. It cannot be changed here. */
  readonly inLeague?: string;
  readonly onClose: () => void;
}

export function ContestSetup({ name, inLeague, onClose }: ContestSetupProps): ReactElement {
  const [order, setOrder] = useState<TurnOrder>('SIMULTANEOUS');
  const [names, setNames] = useState([name, '']);
  const [minutes, setMinutes] = useState(0);
  const [listed, setListed] = useState(true);
  const [leagueKey, setLeagueKey] = useState(inLeague ?? '');
  const [trouble, setTrouble] = useTrouble();
  const seating = useSeating();
  const key = leagueKey.trim();
  const league = key === '' ? null : leagueOfTyped(key);
  const shown = order === 'IN_TURN' ? names : names.slice(0, 1);

  // There is always a blank to fill, until the table is full.
  const rename = (index: number, typed: string): void => {
    if (index === 0) keepGuestName(typed);
    setNames(
      [...names.with(index, typed), ...(index === names.length - 1 ? [''] : [])].slice(0, MOST_PLAYERS),
    );
  };
  const changeKey = (typed: string): void => {
    setLeagueKey(typed);
    setTrouble(null);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setTrouble(league instanceof Refusal ? league.message : null);
    if (league instanceof Refusal) return;
    const given = shown.filter((each) => each.trim() !== '');
    const rules = { order, turnSeconds: minutes ? minutes * 60 : null };
    keepLeagueKey(key);
    seating.run(() =>
      newContest({ names: given.length > 0 ? given : [name], rules, listed, leagueKey: key || null }, false),
    );
  };

  return (
    <Dialog title={inLeague ? 'A league contest with friends' : 'A contest with friends'} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <div className="choices" role="radiogroup" aria-label="How to play">
          {ORDERS.map((each) => (
            <label key={each.order}>
              <input
                type="radio"
                name="order"
                checked={order === each.order}
                onChange={() => setOrder(each.order)}
              />
              <b>{each.title}</b>
              <small>{each.text}</small>
            </label>
          ))}
        </div>
        {shown.map((each, index) => (
          <label key={index} className="labelled">
            {order === 'IN_TURN' ? `Player ${index + 1}` : 'Your name'}
            <input value={each} autoComplete="off" onChange={({ target }) => rename(index, target.value)} />
          </label>
        ))}
        <label className="labelled">
          Time for each turn
          <select value={minutes} onChange={({ target }) => setMinutes(Number(target.value))}>
            <option value={0}>No limit</option>
            {MINUTES.map((count) => (
              <option key={count} value={count}>
                {counted(count, 'minute')}
              </option>
            ))}
          </select>
        </label>
        <details>
          <summary>More</summary>
          <label className="check">
            <input type="checkbox" checked={!listed} onChange={({ target }) => setListed(!target.checked)} />
            Keep it out of the lobby and the rankings
          </label>
          {!inLeague && <LeagueKeyField value={leagueKey} onChange={changeKey} />}
        </details>
        <p role="status" className="counts">
          {whereItCounts(listed, typeof league === 'string')}
        </p>
        <ErrorMessage message={trouble ?? seating.error} />
        <button className="button primary large" aria-busy={seating.isBusy}>
          Create the contest
        </button>
      </form>
    </Dialog>
  );
}

function whereItCounts(listed: boolean, inLeague: boolean): string {
  if (listed) return inLeague ? "This contest counts in the league's table." : '';
  return `This contest will not count in ${inLeague ? "the league's table" : 'the leaderboard'} or the statistics, as it is kept out of the rankings.`;
}
