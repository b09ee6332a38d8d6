import { setFlagsFromString } from 'node:v8';
import { NestFactory } from '@nestjs/core';
import { AdminService } from '../admin/admin.service.js';
import { AppModule } from '../app.module.js';
import { openDatabase, type DatabaseSettings, type MigrationMode } from '../database/open-database.js';
import { IDLE_SECONDS } from './options.js';

/** The application with no server around it, for an admin command. */
export async function openAdmin(
  settings: DatabaseSettings,
  mode?: MigrationMode,
): Promise<{ admin: AdminService; close: () => Promise<void> }> {
  // These hold a page of streams at a time. Left alone, V8 lets a long run's heap grow fourfold between collections.
  setFlagsFromString('--heap-growing-percent=30');
  const opened = await openDatabase(settings, mode);
  const root = AppModule.forRoot(opened.database, { idleSeconds: IDLE_SECONDS });
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  return { admin: app.get(AdminService), close: () => app.close().then(() => opened.close()) };
}
