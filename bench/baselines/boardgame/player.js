// Speaks boardgame.io's protocol as its own client does, without the cost of running the game a second time.
import { io } from 'socket.io-client';

/** A player with one socket for all of their games. `post` sends JSON to the lobby. */
export function connect(url, post) {
  const socket = io(`${url}/contest`, { transports: ['websocket'], forceNew: true });
  const exchange = (event, ...args) =>
    new Promise((resolve) => socket.once(event, (_matchId, state) => resolve(state)).emit(event, ...args));

  return {
    async begin() {
      const { matchID } = await post('/games/contest/create', { numPlayers: 1 });
      const { playerID, playerCredentials: credentials } = await post(`/games/contest/${matchID}/join`, {
        playerName: 'Ada',
      });
      let { state } = await exchange('sync', matchID, playerID, credentials, 1);
      const move = async (type, ...args) => {
        const action = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
        state = await exchange('update', action, state._stateID, matchID, playerID);
        return state.G.status;
      };
      await move('start');
      return (guess) => move('guess', guess);
    },
    close: () => socket.close(),
  };
}
