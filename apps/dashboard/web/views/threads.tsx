import type { VNode } from 'preact';
import type { ThreadList } from '../../src/data-source.js';
import { counted, formatMeasure, formatSpan, weekdays } from '../format.js';
import { ChannelFilter, PageHead, RangeFilter } from '../parts/filters.js';
import { Pager, pagingOf } from '../parts/pager.js';
import { Blank, Loaded } from '../parts/states.js';
import { ThreadRow } from '../parts/thread-rows.js';
import { datesOf, dayFrom } from '../state/range.js';
import { linkTo } from '../state/route.js';
import { useSession } from '../state/session.js';
import { useAnswer } from '../state/use-answer.js';

/** The threads of a range, or those behind a figure or a chart's point. */
export function Threads(): VNode {
  const { source, scope, range, parameters, catalogue, report } = useSession();
  const [start, end] = [dayFrom(parameters.get('start')), dayFrom(parameters.get('end'))];
  const point = start !== undefined && end !== undefined && start <= end ? { first: start, last: end } : undefined;
  const metric = parameters.get('metric') || undefined;
  const dimension = parameters.getAll('dimension');
  const weekday = weekdays.map((_, index) => index + 1).find((day) => String(day) === parameters.get('weekday'));
  const paging = pagingOf(parameters, 25);
  const answer = useAnswer({ ...scope, ...datesOf(point ?? range), metric, dimension, weekday, ...paging }, (query) =>
    source.threads(query),
  );
  const terms = [metric, ...dimension.map((term) => term.replace('=', ': ')), weekday && `${weekdays[weekday - 1]}s`];
  const note =
    catalogue.find(({ id }) => id === metric)?.definition ?? 'Those with activity in the range, the latest first.';
  return (
    <>
      <PageHead title={metric ? `Threads behind this ${point || weekday ? 'point' : 'figure'}` : 'Threads'} note={note}>
        <ChannelFilter />
        {!point && <RangeFilter />}
      </PageHead>
      {metric && (
        <p class="terms">
          {[...terms.filter(Boolean), formatSpan(point ?? range)].map((term) => (
            <bdi key={term} class="tag">
              {term}
            </bdi>
          ))}
          <a href={linkTo('threads')}>Clear</a>
        </p>
      )}
      <Loaded answer={answer}>
        {(list) => (
          <>
            <section class="card">
              <div class="card-head">
                <h3>
                  {counted(list.total, 'threads')}
                  {report && ' in this file'}
                </h3>
                {!list.complete && <span class="actions muted">Only the latest. A shorter range shows all.</span>}
              </div>
              {report && (
                <p class="definition">
                  The charts count every thread, but this file holds only those that need attention and any that{' '}
                  <code>--report-threads</code> added. <code>threadsense serve</code> shows them all.
                </p>
              )}
              <Rows list={list} />
            </section>
            <Pager {...paging} total={list.total} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Rows({ list: { threads, unit = '' } }: { list: ThreadList }): VNode {
  const { range, scope, parameters, report } = useSession();
  const isNarrowed = range.preset !== 'all' || scope.channel !== 'all' || parameters.has('metric');
  const describe = (value: number): string =>
    unit === 'messages' && Number.isInteger(value) ? counted(value, unit) : formatMeasure(value, unit);
  return threads.length === 0 ? (
    <Blank title="No threads here">
      {isNarrowed && report?.index.threads !== 0 && (
        <a href={linkTo('threads', { range: 'all', from: [], to: [], channel: [] })}>Show threads from any time</a>
      )}
    </Blank>
  ) : (
    <ol class="thread-rows">
      {threads.map((thread) => (
        <ThreadRow
          key={thread.id}
          thread={thread}
          value={thread.value === undefined ? undefined : describe(thread.value)}
        />
      ))}
    </ol>
  );
}
