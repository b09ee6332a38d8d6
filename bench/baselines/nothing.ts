// Cowbell's schema on Nest, Apollo and Fastify, with none of its code: the three mutations only answer.
// Given a DATABASE_URL, a guess also makes one bare insert.
import { randomUUID } from 'node:crypto';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Args, GraphQLModule, Mutation, Resolver } from '@nestjs/graphql';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import pg from 'pg';
import { readTypeDefs } from '../../src/api/schema.js';
import type { RegisterPlayersInput, SubmitGuessInput, TurnInput } from '../../src/schema.generated.js';
import { BARE_INSERT } from './index.js';

const GAME_ID = '00000000-0000-4000-8000-000000000000';
const TOKEN = `host_${'0'.repeat(32)}`;

const database = process.env.DATABASE_URL
  ? new pg.Pool({ connectionString: process.env.DATABASE_URL })
  : null;

@Resolver()
class Nothing {
  @Mutation()
  registerPlayers(@Args('input') { names }: RegisterPlayersInput): object {
    return { hostToken: TOKEN, contest: { gameId: GAME_ID, playerNames: names } };
  }

  @Mutation()
  startTurn(@Args('input') { seat }: TurnInput): object {
    return { turn: { seat, status: 'PLAYING' } };
  }

  @Mutation()
  async submitGuess(@Args('input') { guess }: SubmitGuessInput): Promise<object> {
    await database?.query(BARE_INSERT, [randomUUID()]);
    return { turn: { status: 'PLAYING' }, attempt: { guess, hint: { correct: 1, misplaced: 2 } } };
  }
}

@Module({
  imports: [
    GraphQLModule.forRoot<ApolloDriverConfig>({
      driver: ApolloDriver,
      typeDefs: readTypeDefs(),
      plugins: [ApolloServerPluginCacheControlDisabled()],
      graphiql: false,
    }),
  ],
  providers: [Nothing],
})
class App {}

const app = await NestFactory.create(App, new FastifyAdapter(), { logger: false });
await app.listen(0, '127.0.0.1');
console.log(`${await app.getUrl()}/graphql`);
