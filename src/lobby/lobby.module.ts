import { Module } from '@nestjs/common';
import { GameChanges } from './game-changes.js';
import { LobbySubscriptions } from './lobby-subscriptions.js';
import { LobbyResolver } from './lobby.resolver.js';

/** All listed games, live. */
@Module({ providers: [GameChanges, LobbySubscriptions, LobbyResolver] })
export class LobbyModule {}
