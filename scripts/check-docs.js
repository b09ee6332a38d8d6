// Fails if a link in the manual leads nowhere, or if an excerpt of the source is no longer true.
// An excerpt is a block of code whose first line is a comment with its file's path. A line of `// …` skips some lines.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];
const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const squeezed = (code) => code.replace(/\s+/g, '').replace(/,(?=[)\]}])/g, '');
const anchorsIn = (page) =>
  Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

for (const page of PAGES) {
  const fail = (what) => {
    console.error(`${page}: ${what}`);
    process.exitCode = 1;
  };
  for (const [, file, excerpt] of read(page).matchAll(/^```\w+\n(?:\/\/|#) (\S+\.\w+)\n(.*?)^```/gms)) {
    let rest = squeezed(read(file));
    for (const part of excerpt.split(/^ *\/\/ …$/m)) {
      const at = rest.indexOf(squeezed(part));
      if (at < 0) fail(`${file} no longer has this:\n${part}`);
      rest = rest.slice(Math.max(at, 0));
    }
  }
  for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target) || (anchor && !anchorsIn(target).includes(anchor)))
      fail(`${link.slice(1)} leads nowhere.`);
  }
}
