import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

const LICENCES = 'assets/licences.txt';
const FONT_LICENCE = new URL(
  '../node_modules/@fontsource-variable/bricolage-grotesque/LICENSE',
  import.meta.url,
);

export default defineConfig({
  // Relative to the page's <base>.
  base: './',
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: LICENCES },
  },
  server: {
    proxy: {
      '^/(graphql|.well-known)': { target: `http://127.0.0.1:${process.env.PORT || 4000}`, ws: true },
    },
  },
  plugins: [
    {
      name: 'finish',
      writeBundle({ dir }) {
        // Vite lists only the packages whose code it has bundled.
        appendFileSync(
          join(dir, LICENCES),
          `\n## Bricolage Grotesque\n\n${readFileSync(FONT_LICENCE, 'utf8')}`,
        );
        // Compressed once here, so that the server spends no time on it.
        for (const file of readdirSync(dir, { recursive: true }).filter((name) => /\.(js|css)$/.test(name))) {
          writeFileSync(join(dir, `${file}.gz`), gzipSync(readFileSync(join(dir, file)), { level: 9 }));
        }
      },
    },
  ],
});
