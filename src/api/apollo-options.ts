import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import { Logger } from '@nestjs/common';
import { documentStore } from './documents.js';
import { admissionPlugin, formatHttpError, httpContext } from './http/http-admission.js';
import type { AdmissionControl } from './limits/admission-control.js';
import { applyFieldLimits } from './limits/field-limits.js';
import { Metrics } from './monitoring/metrics.js';
import { playgroundPlugin } from './playground.js';
import { date, dateTime } from './scalars.js';
import { inheritDescriptions, readTypeDefs } from './schema.js';
import { PARSE_OPTIONS, VALIDATION_OPTIONS, VALIDATION_RULES } from './validation.js';

/** GraphQL over HTTP. The same whatever NODE_ENV says. */
export function apolloOptions(admission: AdmissionControl, metrics: Metrics): ApolloDriverConfig {
  return {
    typeDefs: readTypeDefs(),
    resolvers: { DateTime: dateTime, Date: date },
    inheritResolversFromInterfaces: true,
    transformSchema: (schema) => metrics.observe(applyFieldLimits(inheritDescriptions(schema))),
    context: httpContext(admission),
    plugins: [playgroundPlugin, admissionPlugin(admission), ApolloServerPluginCacheControlDisabled()],
    documentStore: documentStore(),
    parseOptions: PARSE_OPTIONS,
    validationOptions: VALIDATION_OPTIONS,
    validationRules: VALIDATION_RULES,
    formatError: formatHttpError,
    logger: {
      debug: () => undefined,
      info: () => undefined,
      warn: (line) => Logger.warn(line),
      error: (line) => Logger.error(line),
    },
    autoTransformHttpErrors: false,
    includeStacktraceInErrorResponses: false,
    introspection: true,
    graphiql: false,
    persistedQueries: false,
    // There are no cookies to ride on, and a mutation needs a JSON POST, so this would only break plain GETs.
    csrfPrevention: false,
  };
}
