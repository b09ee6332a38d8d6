// Stops a Node that Cowbell does not run on. Plain JavaScript with no dependency, so that it can run before an install.
import { createRequire } from 'node:module';

const { engines } = createRequire(import.meta.url)('#package');
const [major, minor] = process.versions.node.split('.').map(Number);

const isSupported = Array.from(engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)).some(
  ([, bound, firstMajor, firstMinor]) =>
    major === Number(firstMajor) ? minor >= Number(firstMinor) : bound === '>=' && major > Number(firstMajor),
);
if (!isSupported) {
  console.error(
    `error: Cowbell needs Node ${engines.node}, and this is ${process.versions.node}. Install one of those.`,
  );
  process.exit(2);
}
