import type { ReactElement } from 'react';
import type { MatchFragment } from '../api/operations.generated.js';

export function MatchScreen({ match }: { readonly match: MatchFragment }): ReactElement {
  return (
    <section className="card stack narrow">
      <h2>{match.game}</h2>
      <ol aria-live="polite" aria-label="The story so far">
        {match.story.map((line, index) => (
          <li key={index} dir="auto">
            {line}
          </li>
        ))}
      </ol>
      <p className="muted">This page only follows a match. Moves are made through the API.</p>
    </section>
  );
}
