// The tabs' variables hold blanks such as "{{gameId}}", so that nobody has to copy ids from tab to tab.

/** The values that a reply gives the blanks, if it is a reply to creating a game. */
export function valuesIn(reply) {
  const created = reply.data?.registerPlayers;
  if (!created) return null;
  return { gameId: created.contest?.gameId, hostToken: created.hostToken, inviteCode: created.inviteCode };
}

export function fillBlanks(variables, values) {
  const fill = (_key, value) => {
    const name = typeof value === 'string' && /^\{\{(\w+)\}\}$/.exec(value)?.[1];
    if (!name) return value;
    if (!values?.[name]) throw new Error(`There is no ${name} yet. Run the Register tab first.`);
    return values[name];
  };
  return JSON.parse(JSON.stringify(variables ?? {}), fill);
}
