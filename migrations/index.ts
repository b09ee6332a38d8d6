import type { MigrationInterface } from 'typeorm';
import { CreateEventLog1798203600000 } from './1798203600000-create-event-log.js';
import { CreateReadModels1798203660000 } from './1798203660000-create-read-models.js';
import { CreateResults1798210800000 } from './1798210800000-create-results.js';
import { AllowErasing1798239600000 } from './1798239600000-allow-erasing.js';
import { CoverResults1798282800000 } from './1798282800000-cover-results.js';
import { CreateFeed1798376400000 } from './1798376400000-create-feed.js';
import { CreateSigningKeys1798552800000 } from './1798552800000-create-signing-keys.js';
import { CreatePlayers1798564800000 } from './1798564800000-create-players.js';
import { CreateTournaments1798585200000 } from './1798585200000-create-tournaments.js';
import { CreateDeadLetters1798707600000 } from './1798707600000-create-dead-letters.js';
import { KeepKeyStates1798711200000 } from './1798711200000-keep-key-states.js';
import { DropLeftovers1798714800000 } from './1798714800000-drop-leftovers.js';
import { CreateMatches1798718400000 } from './1798718400000-create-matches.js';
import { WidenPoints1798722000000 } from './1798722000000-widen-points.js';
import { CreateHidings1798725600000 } from './1798725600000-create-hidings.js';

/** In order. A migration that has been released is never edited: add another. */
export const MIGRATIONS: (new () => MigrationInterface)[] = [
  CreateEventLog1798203600000,
  CreateReadModels1798203660000,
  CreateResults1798210800000,
  AllowErasing1798239600000,
  CoverResults1798282800000,
  CreateFeed1798376400000,
  CreateSigningKeys1798552800000,
  CreatePlayers1798564800000,
  CreateTournaments1798585200000,
  CreateDeadLetters1798707600000,
  KeepKeyStates1798711200000,
  DropLeftovers1798714800000,
  CreateMatches1798718400000,
  WidenPoints1798722000000,
  CreateHidings1798725600000,
];
