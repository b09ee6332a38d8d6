import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { formatError, logFault } from './errors.js';
import { playgroundPlugin } from './playground.js';
import { dateTime } from './scalars.js';
import { inheritDescriptions, readTypeDefs } from './schema.js';
import { unconditionalSubscriptions } from './validation.js';

/** GraphQL over HTTP. The same whatever NODE_ENV says. */
export function apolloOptions(): ApolloDriverConfig {
  return {
    driver: ApolloDriver,
    typeDefs: readTypeDefs(),
    resolvers: { DateTime: dateTime },
    transformSchema: inheritDescriptions,
    plugins: [playgroundPlugin, ApolloServerPluginCacheControlDisabled()],
    validationRules: [unconditionalSubscriptions],
    formatError,
    logger: { debug: () => undefined, info: () => undefined, warn: logFault, error: logFault },
    autoTransformHttpErrors: false,
    includeStacktraceInErrorResponses: false,
    introspection: true,
    graphiql: false,
    persistedQueries: false,
    // There are no cookies to ride on, and a mutation needs a JSON POST, so this would only break plain GETs.
    csrfPrevention: false,
  };
}
