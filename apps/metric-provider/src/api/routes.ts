import { renderPage, StoredSource } from '@threadsense/dashboard';
import type { Composition } from '@threadsense/engine';
import type { Store } from '@threadsense/store';
import type { FastifyPluginAsync } from 'fastify';
import { addRoute } from './add-route.js';
import * as answers from './answers.js';
import * as queries from './queries.js';

/** The dashboard at the root, and the data under /api. */
export const api: FastifyPluginAsync<{ store: Store; composition: Composition }> = async (server, options) => {
  const source = new StoredSource(options.store, options.composition);
  const page = renderPage();

  server.get('/', { schema: { hide: true } }, (_, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', `${page.policy}; frame-ancestors 'none'`)
      .send(page.html),
  );
  addRoute(server, 'GET', 'catalogue', {
    summary: 'Every metric, with its unit and definition',
    input: queries.noQuery,
    output: answers.catalogue,
    answer: () => source.catalogue(),
  });
  addRoute(server, 'GET', 'projects', {
    summary: 'Every project, with its channels and its first and last day',
    input: queries.noQuery,
    output: answers.projects,
    answer: () => source.projects(),
  });
  addRoute(server, 'GET', 'series', {
    summary: 'Metric values by day, week or month, or over a whole range',
    input: queries.seriesQuery,
    output: answers.series,
    answer: (query) => source.seriesByPeriod(query),
  });
  addRoute(server, 'GET', 'activity', {
    summary: 'Messages by people in UTC, as seven rows from Monday of 24 hours each',
    input: queries.scopeQuery,
    output: answers.activity,
    answer: (query) => source.activity(query),
  });
  addRoute(server, 'GET', 'threads', {
    summary: "The threads that were active in a range, or those behind a metric's value",
    input: queries.threadsQuery,
    output: answers.threads,
    answer: (query) => source.threads(query),
  });
  addRoute(server, 'GET', 'thread', {
    summary: "A page of one thread's messages, with their lines by kind and their annotations",
    input: queries.threadQuery,
    output: answers.threadPage,
    answer: (query) => source.thread(query),
  });
  addRoute(server, 'GET', 'attention', {
    summary: 'The threads that need a maintainer, most urgent first',
    input: queries.attentionQuery,
    output: answers.attention,
    answer: (query) => source.attention(query),
  });
  addRoute(server, 'POST', 'classify', {
    summary: "A text's lines by kind and its annotations. Nothing is stored",
    input: queries.classifyBody,
    output: answers.reviewed,
    answer: (body) => source.classify(body),
  });
};
