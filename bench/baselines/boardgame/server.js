// One player's Bulls and Cows on boardgame.io, stored in the Postgres at DATABASE_URL.
import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/dist/cjs/server.js';

const ATTEMPTS = 10;

const game = {
  name: 'contest',
  minPlayers: 1,
  maxPlayers: 1,
  // The peer's quickest setting: a state would otherwise carry a copy of each one before it.
  disableUndo: true,
  setup: ({ random }) => ({
    secret: random
      .Shuffle([...'0123456789'])
      .slice(0, 4)
      .join(''),
    status: 'WAITING',
    attempts: [],
  }),
  playerView: ({ G: { status, attempts } }) => ({ status, attempts }),
  moves: {
    start({ G }) {
      if (G.status !== 'WAITING') return 'INVALID_MOVE';
      G.status = 'PLAYING';
    },
    guess({ G }, guess) {
      if (G.status !== 'PLAYING' || !/^\d{4}$/.test(guess)) return 'INVALID_MOVE';
      const correct = [...guess].filter((digit, place) => G.secret[place] === digit).length;
      const misplaced = [...guess].filter((digit) => G.secret.includes(digit)).length - correct;
      G.attempts.push({ guess, correct, misplaced });
      if (correct === 4) G.status = 'SOLVED';
      else if (G.attempts.length === ATTEMPTS) G.status = 'FAILED';
    },
  },
  endIf: ({ G }) => ['SOLVED', 'FAILED'].includes(G.status) && { status: G.status },
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
const server = Server({ games: [game], db, origins: false });
await db.connect();
const listener = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listener(port, '127.0.0.1', ready);
const { appServer } = await server.run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
