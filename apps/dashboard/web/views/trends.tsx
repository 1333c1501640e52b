import { builtInProviders } from '@threadsense/metrics';
import type { VNode } from 'preact';
import { hourlyMetric } from '../../src/hours-of-week.js';
import { ChartCard, metricsOf } from '../charts/chart-card.js';
import { plainChart, sections } from '../charts/chart-specs.js';
import { HeatMap } from '../charts/heat-map.js';
import { inWords } from '../format.js';
import { ChannelFilter, Choices, PageHead, RangeFilter, RangeNote } from '../parts/filters.js';
import { Loaded } from '../parts/states.js';
import { go, linkWith } from '../state/route.js';
import { useSession } from '../state/session.js';
import { useReadings } from '../state/use-readings.js';

export function Trends(): VNode {
  const { catalogue, range } = useSession();
  const has = (id: string): boolean => catalogue.some((metric) => metric.id === id);
  const fromPlugins = catalogue.filter(({ provider }) => !builtInProviders.some(({ id }) => id === provider));
  const shown = [...sections, { title: 'Your own metrics', charts: fromPlugins.map(plainChart) }].filter(({ charts }) =>
    charts.some(({ metrics }) => Object.keys(metrics).some(has)),
  );
  const answer = useReadings(metricsOf(shown.flatMap(({ charts }) => charts)), range.period, range);
  const periods = range.periods.map((period) => ({
    label: inWords(period),
    chosen: period === range.period,
    changes: { period },
  }));
  const note = (
    <>
      Each point is a whole {range.period}. Choose one to see its threads.
      <RangeNote />
    </>
  );
  return (
    <>
      <PageHead title="Trends" note={note}>
        <ChannelFilter />
        {periods.length > 1 && <Choices label="Period of a point" choices={periods} />}
        <RangeFilter />
      </PageHead>
      <Loaded answer={answer}>
        {(readings) => (
          <>
            {shown.map(({ title, charts }) => (
              <>
                <h2>{title}</h2>
                <div class="charts">
                  {charts.map((spec) => (
                    <ChartCard key={spec.title} spec={spec} readings={readings} />
                  ))}
                  {title === 'Community' && has(hourlyMetric) && <HeatMap />}
                </div>
              </>
            ))}
            <AnyMetric />
          </>
        )}
      </Loaded>
    </>
  );
}

function AnyMetric(): VNode {
  const { catalogue, parameters, range } = useSession();
  const metric = catalogue.find(({ id }) => id === parameters.get('metric'));
  const spec = metric && plainChart(metric);
  const answer = useReadings(spec ? metricsOf([spec]) : [], range.period, range);
  return (
    <>
      <div class="section-head">
        <h2>Any metric</h2>
        <select
          aria-label="Metric"
          value={metric?.id ?? ''}
          onChange={(event) => go(linkWith({ metric: event.currentTarget.value }))}
        >
          <option value="">Choose one of {catalogue.length}…</option>
          {catalogue
            .map(({ id }) => id)
            .sort()
            .map((id) => (
              <option key={id}>{id}</option>
            ))}
        </select>
      </div>
      {spec && <Loaded answer={answer}>{(readings) => <ChartCard spec={spec} readings={readings} />}</Loaded>}
    </>
  );
}
