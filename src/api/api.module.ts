import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { ApiSettings } from './api-settings.js';
import { apolloOptions } from './apollo-options.js';
import { ErrorFilter } from './http/http-errors.js';
import { OriginPolicy } from './http/origins.js';
import { AdmissionControl } from './limits/admission-control.js';
import { Metrics } from './monitoring/metrics.js';
import { MonitoringController } from './monitoring/monitoring.controller.js';
import { Readiness } from './monitoring/readiness.js';
import { SchemaController } from './schema.controller.js';
import { VersionResolver } from './version.resolver.js';
import { SocketServer } from './websocket/socket-server.js';

/** GraphQL over HTTP and WebSocket, with its limits and the operator's routes. The features bring the resolvers. */
@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      inject: [AdmissionControl, Metrics],
      useFactory: apolloOptions,
    }),
  ],
  controllers: [MonitoringController, SchemaController],
  providers: [
    AdmissionControl,
    Metrics,
    OriginPolicy,
    Readiness,
    SocketServer,
    VersionResolver,
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
  exports: [AdmissionControl, Metrics],
})
export class ApiModule {
  static forRoot(settings: ApiSettings): DynamicModule {
    return { module: ApiModule, global: true, providers: [{ provide: ApiSettings, useValue: settings }] };
  }
}
