// Stops a Node that Cowbell does not run on. Plain JavaScript with no dependency, so that it can run before an install.

// TypeORM's range. `engines` is narrower, as some dependencies ask for Node 22, though what Cowbell uses of them runs on 20.
const SUPPORTED = '^20.19.0 || ^22.13.0 || >=24.11.0';
const [major, minor] = process.versions.node.split('.').map(Number);

const isSupported = Array.from(SUPPORTED.matchAll(/(\^|>=)(\d+)\.(\d+)/g)).some(
  ([, bound, firstMajor, firstMinor]) =>
    major === Number(firstMajor) ? minor >= Number(firstMinor) : bound === '>=' && major > Number(firstMajor),
);
if (!isSupported) {
  console.error(
    `error: Cowbell needs Node ${SUPPORTED}, and this is ${process.versions.node}. Install one of those.`,
  );
  process.exit(2);
}
