import { UserError } from '@threadsense/messages';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { problem } from './answers.js';
import { streamJsonList } from './stream-json-list.js';

interface Route<Input, Output> {
  readonly summary: string;
  /** The query string, or the body of a POST. */
  readonly input: z.ZodType<Input>;
  readonly output: z.ZodType<Output>;
  /** A long list comes in pieces, which are sent as they are made. */
  readonly answer: (input: Input) => Promise<NoInfer<Output>> | AsyncGenerator<NoInfer<Output> & unknown[]>;
}

/** One schema validates a route's input, types its handler and describes it in OpenAPI. */
export function addRoute<Input, Output>(
  server: FastifyInstance,
  method: 'GET' | 'POST',
  name: string,
  { summary, input, output, answer }: Route<Input, Output>,
): void {
  const part = method === 'GET' ? 'querystring' : 'body';
  server.route({
    method,
    url: `/api/${name}`,
    schema: {
      operationId: name,
      tags: ['data'],
      summary,
      [part]: z.toJSONSchema(input, { io: 'input' }),
      response: {
        200: { description: summary, ...z.toJSONSchema(output) },
        '4xx': {
          description: 'The request is at fault, or names something that is not stored.',
          ...z.toJSONSchema(problem),
        },
      },
    },
    validatorCompiler: () => (given) => {
      const { data, error } = input.safeParse(given, {
        error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
      });
      const causes = error?.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || part}: ${message}`);
      return causes ? { error: new UserError(causes.join('; ').slice(0, 1000)) } : { value: data };
    },
    // The compiler has checked the answer's shape, and a serialiser built from unions would check it again.
    serializerCompiler: () => (value) => JSON.stringify(value),
    async handler(request, reply) {
      const answered = answer((method === 'GET' ? request.query : request.body) as Input);
      if (answered instanceof Promise) {
        return answered;
      }
      const stream = await streamJsonList(answered);
      return reply.type('application/json; charset=utf-8').send(stream);
    },
  });
}
