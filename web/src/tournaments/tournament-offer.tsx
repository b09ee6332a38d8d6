import type { ReactElement } from 'react';
import { Link } from 'wouter';

export function TournamentOffer(): ReactElement {
  return (
    <section className="card tournament-offer" aria-label="Tournaments">
      <div>
        <h2>Tournament</h2>
        <p className="muted">For a class or a club of up to 200: rounds, a projector, and one table.</p>
      </div>
      <div className="actions">
        <Link className="button" href="/join">
          Enter a code
        </Link>
        <Link className="button" href="/tournaments">
          Run a tournament
        </Link>
      </div>
    </section>
  );
}
