/* global GraphiQL, graphqlWs */
import { fillBlanks, headersFor, valuesAfter } from './blanks.js';
import { readStored } from './stored.js';

// In localStorage, so that a second window follows the same game.
const VALUES = 'cowbell:blanks';
const API = new URL('../graphql', import.meta.url).href;
const UNREACHABLE = 'The server cannot be reached. Check that it is running, and run this again.';
const SIGNED_OUT = 'The playground has dropped that key, and is no longer signed in. Run this again.';
const LOST = 'The connection to the server is lost. Check that it is running, and run this again.';

// Retrying would leave an old result on show as if it were live.
const socket = graphqlWs.createClient({ url: API.replace(/^http/, 'ws'), retryAttempts: 0 });

const knownValues = () => readStored(localStorage, VALUES) ?? {};
// GraphiQL would show a thrown error with its stack.
const asReply = ({ message, locations }) => ({ errors: [{ message, locations }] });

/** Sends what GraphiQL runs, with its blanks filled in. Whatever fails comes back as a reply, in words. */
export function fetcher(request) {
  return send(request).catch(asReply);
}

async function send({ query, variables, operationName }) {
  const { parse, getOperationAST } = GraphiQL.GraphQL;
  // GraphiQL's own parse lags behind a switch of tabs, and would name the operation of the tab before.
  const parsed = parse(query);
  const operation = getOperationAST(parsed) ?? getOperationAST(parsed, operationName);
  const request = {
    query,
    operationName: operation?.name?.value,
    variables: fillBlanks({ query, variables }, knownValues()),
  };
  if (operation?.operation === 'subscription') return subscription(request);

  const reply = await post(request);
  if (
    knownValues().playerKey &&
    reply.errors?.some(({ extensions }) => extensions?.code === 'UNAUTHENTICATED')
  ) {
    localStorage.setItem(VALUES, JSON.stringify({ ...knownValues(), playerKey: undefined }));
    return { errors: [...reply.errors, { message: SIGNED_OUT }] };
  }
  if (operation?.operation === 'mutation') {
    localStorage.setItem(VALUES, JSON.stringify(valuesAfter(knownValues(), parsed, operation, reply)));
  }
  return reply;
}

async function post(request) {
  const headers = { 'content-type': 'application/json', ...headersFor(knownValues()) };
  try {
    // A proxy whose server is away answers with a page, which is not JSON.
    return await (await fetch(API, { method: 'POST', headers, body: JSON.stringify(request) })).json();
  } catch (cause) {
    throw new Error(UNREACHABLE, { cause });
  }
}

function subscription(request) {
  return {
    subscribe: ({ next, complete }) => ({
      unsubscribe: socket.subscribe(request, {
        next,
        complete,
        // The server's refusals are a list. Anything else is an event of the socket.
        error(error) {
          next(
            Array.isArray(error)
              ? { errors: error }
              : asReply({ message: `${error.reason ?? ''} ${LOST}`.trim() }),
          );
          complete();
        },
      }),
    }),
  };
}
