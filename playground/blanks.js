// The examples' variables hold blanks such as "{{duelId}}", so that nobody has to copy ids from tab to tab.

/** Each blank, with the example that gives it a value and the field of that reply which holds it. */
const SOURCES = new Map([
  ['gameId', ['Register', 'gameId']],
  ['token', ['Register', 'hostToken']],
  ['contestId', ['Register', 'gameId']],
  ['contestToken', ['Register', 'hostToken']],
  ['hostToken', ['Register', 'hostToken']],
  ['inviteCode', ['Register', 'inviteCode']],
  ['duelId', ['StartDuel', 'gameId']],
  ['duelToken', ['StartDuel', 'token']],
  ['pairsId', ['StartPairs', 'gameId']],
  ['pairsToken', ['StartPairs', 'token']],
  ['matchId', ['CreateMatch', 'gameId']],
  ['matchToken', ['CreateMatch', 'token']],
  ['playerId', ['CreatePlayer', 'id']],
  ['dailyId', ['PlayDaily', 'gameId']],
  ['tournamentId', ['CreateTournament', 'id']],
  ['joinCode', ['CreateTournament', 'joinCode']],
  ['roundGameId', ['PlayRound', 'gameId']],
]);
const KINDS = ['contest', 'duel', 'pairs', 'match'];

/** The blanks' values, once they have those of each game that this reply creates or joins. */
export function valuesAfter(known, { definitions }, operation, { data }) {
  // Fields are found by their names in the schema, whatever aliases and fragments they were asked for with.
  const fieldsIn = ({ selectionSet }) =>
    (selectionSet?.selections ?? []).flatMap((each) => {
      if (each.kind === 'Field') return [each];
      if (each.kind === 'InlineFragment') return fieldsIn(each);
      return definitions
        .filter(({ kind, name }) => kind === 'FragmentDefinition' && name.value === each.name.value)
        .flatMap(fieldsIn);
    });
  const childrenOf = (node, value) =>
    fieldsIn(node).map((field) => ({
      name: field.name.value,
      field,
      value: [value[(field.alias ?? field.name).value]].flat()[0],
    }));
  const find = (parent, [name, ...rest]) =>
    childrenOf(parent.field, parent.value)
      .filter((child) => child.name === name && child.value)
      .map((child) => (rest.length > 0 ? find(child, rest) : child.value))
      .find(Boolean);

  return (data ? childrenOf(operation, data) : [])
    .filter(({ value }) => value)
    .reduce(
      (values, payload) => ({
        ...values,
        ...valuesIn(payload.name, (...path) => find(payload, path), values),
      }),
      known,
    );
}

/** What was not asked for is undefined, so that an earlier game's value does not stand in for it. */
function valuesIn(mutation, read, known) {
  const game = (kind, token) => {
    const gameId = read(kind, 'gameId') ?? read(kind, 'id');
    return { gameId, token, [`${kind}Id`]: gameId, [`${kind}Token`]: token };
  };
  switch (mutation) {
    case 'registerPlayers': {
      const hostToken = read('hostToken');
      const contest = game('contest', hostToken ?? read('seats', 'token'));
      return { ...contest, hostToken, inviteCode: read('inviteCode') };
    }
    case 'joinContest': {
      const contest = game('contest', read('seat', 'token'));
      const isOwn = contest.gameId === known.contestId;
      return isOwn ? contest : { ...contest, hostToken: undefined, inviteCode: undefined };
    }
    case 'offerRematch':
      return game('contest', known.contestToken);
    case 'startDuel':
      return game('duel', read('token'));
    case 'startPairs':
      return game('pairs', read('token'));
    case 'createMatch':
      return { ...game('match', read('token')), inviteCode: read('inviteCode') };
    case 'joinMatch':
      return game('match', read('token'));
    case 'createPlayer':
    case 'replacePlayerKey':
      return { playerId: read('player', 'id'), playerKey: read('key') };
    case 'deletePlayer':
      return { playerId: undefined, playerKey: undefined };
    case 'playDaily':
    case 'playRound': {
      const { gameId } = game('contest');
      return { gameId, token: undefined, [mutation === 'playDaily' ? 'dailyId' : 'roundGameId']: gameId };
    }
    case 'createTournament':
      return { tournamentId: read('tournament', 'id'), joinCode: read('joinCode') };
    case 'joinTournament':
      return { tournamentId: read('tournament', 'id') };
    default:
      return {};
  }
}

/** `{{gameId}}` is the newest game's id. `{{token}}` is for the game that the request names, or else the newest. */
export function fillBlanks({ query, variables = {} }, values) {
  const json = JSON.stringify(variables);
  const isNamed = (id) => json.includes(`"{{${id}}}"`) || (values[id] && (query + json).includes(values[id]));
  const kind = KINDS.find((each) => isNamed(`${each}Id`));
  return JSON.parse(json, (_key, value) => {
    const name = typeof value === 'string' && /^\{\{(\w+)\}\}$/.exec(value)?.[1];
    if (!name) return value;
    return valueFor(name === 'token' && kind ? `${kind}Token` : name, values);
  });
}

/** Every request is signed in as the player whom the playground last created. */
export function headersFor({ playerKey }) {
  return playerKey ? { authorization: `Bearer ${playerKey}` } : {};
}

function valueFor(name, values) {
  // Swedish writes a date as the API does.
  if (name === 'today') return new Date().toLocaleDateString('sv');
  if (name === 'entropy')
    return Array.from(crypto.getRandomValues(new Uint8Array(32)), (each) => (each % 16).toString(16)).join(
      '',
    );
  if (!SOURCES.has(name)) {
    throw new Error(
      `{{${name}}} is not a blank. The blanks are ${[...SOURCES.keys(), 'today', 'entropy'].join(', ')}.`,
    );
  }
  if (values[name]) return values[name];
  const [example, field] = SOURCES.get(name);
  throw new Error(`There is no ${name} yet. Run ${example} first, with ${field} among its fields.`);
}
