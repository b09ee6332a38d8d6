export default async function tearDown() {
  for (const cleanUp of globalThis.cleanUps?.splice(0).reverse() ?? []) await cleanUp();
}
