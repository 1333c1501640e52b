import swagger from '@fastify/swagger';
import { isUserError } from '@threadsense/messages';
import { fastify, type FastifyError, type FastifyInstance } from 'fastify';
import manifest from '../../package.json' with { type: 'json' };
import { isOutage } from '../observability/log.js';
import type { Instance } from '../instance.js';
import type { Access } from './access.js';
import { addProbes, publicRoutes } from './probes.js';

/** Room for the longest message, escaped. */
const bodyLimit = 32 * 2 ** 20;

/** The HTTP server with its guards, probes and OpenAPI document. Register the data routes on it, then listen. */
export async function createServer(instance: Instance, access: Access): Promise<FastifyInstance> {
  const { log } = instance;
  // Fastify's own request log has the URL, which can hold text. An id of 1,024 bytes triples when encoded.
  const server = fastify({ logger: false, bodyLimit, requestTimeout: 60_000, routerOptions: { maxParamLength: 3072 } });

  server.addHook('onRequest', async (request, reply) => {
    reply.headers({
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
      'referrer-policy': 'same-origin',
    });
    const refusal = access.refusal(request.headers, publicRoutes.includes(request.routeOptions.url ?? ''));
    if (refusal?.status === 401) {
      reply.header('www-authenticate', ['Bearer realm="Threadsense"', 'Basic realm="Threadsense"']);
    }
    return refusal && reply.code(refusal.status).send({ error: refusal.error });
  });
  server.addHook('onResponse', async ({ method, routeOptions }, { statusCode: status, elapsedTime }) => {
    log.debug({ method, route: routeOptions.url, status, milliseconds: Math.round(elapsedTime) }, 'Answered');
  });
  server.setNotFoundHandler((_, reply) => reply.code(404).send({ error: 'No such route. /openapi.json lists them.' }));
  server.setErrorHandler<FastifyError>((error, request, reply) => {
    const status = error.statusCode ?? (isUserError(error) ? 400 : 500);
    if (status < 500) {
      const cause = status === 415 ? 'Send JSON, with the header "content-type: application/json".' : error.message;
      return reply.code(status).send({ error: cause });
    }
    log.error({ error, route: request.routeOptions.url }, 'A request failed');
    return isOutage(error)
      ? reply.code(503).send({ error: 'The database is unavailable. Try again shortly.' })
      : reply.code(500).send({ error: "The request failed. The server's log has more." });
  });

  await server.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Threadsense', version: manifest.version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }, {}],
    },
  });
  server.get('/openapi.json', { schema: { hide: true } }, () => server.swagger());
  addProbes(server, instance);
  return server;
}
