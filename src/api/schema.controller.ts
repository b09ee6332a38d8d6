import { Controller, Get, Header } from '@nestjs/common';
import { publicSdl } from './schema.js';

@Controller()
export class SchemaController {
  private sdl: string | undefined;

  @Get('schema.graphql')
  @Header('content-type', 'text/plain; charset=utf-8')
  schema(): string {
    return (this.sdl ??= publicSdl());
  }
}
