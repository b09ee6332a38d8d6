import type { ReactElement } from 'react';
import { useGamesForOne } from '../api/use-definitions.js';
import { useParameter } from '../home/search.js';

/** The game whose daily the address names; undefined for the contest. */
export function useChosenGame(): string | undefined {
  return useParameter('game')[0].toLowerCase() || undefined;
}

/** Chooses between the site's dailies, if it has several. */
export function GameChoice(): ReactElement | null {
  const [games, chosen, [, choose]] = [useGamesForOne(), useChosenGame(), useParameter('game')];
  // A game's tables outlast its definition.
  const gone = chosen && !games.some(({ name }) => name === chosen) ? [{ name: chosen, title: chosen }] : [];
  if (games.length + gone.length === 0) return null;
  return (
    <label className="labelled game-choice">
      The daily of
      <select value={chosen ?? ''} onChange={({ target }) => choose(target.value)}>
        {[{ name: '', title: 'Bulls and Cows' }, ...games, ...gone].map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
