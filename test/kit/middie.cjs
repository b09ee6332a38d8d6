// Nest's Fastify adapter loads this, which requires an ES module. Before Node 24, Jest's sandbox cannot do that.
module.exports = globalThis.requireOutsideJest('@fastify/middie');
