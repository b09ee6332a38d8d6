import { Query, Resolver } from '@nestjs/graphql';
import { VERSION } from './version.js';

@Resolver()
export class VersionResolver {
  @Query()
  serverVersion(): string {
    return VERSION;
  }
}
