import { channels } from '@threadsense/messages';
import { surfaceFeatureNames } from '@threadsense/text-normalisation';
import { contrastFeature } from './contrast-feature.js';
import { documentFeatures, type FeatureGroup } from './feature-group.js';

/** Most counts are small, and a table is several times faster than the function. */
const smallLogarithms = Float32Array.from({ length: 1024 }, (_, count) => Math.log1p(count));
const damped = (count: number): number =>
  count === (count & 1023) ? smallLogarithms[count] : Math.log1p(Math.max(0, count));

/** The Document's surface counts as log(1 + count), since the tenth exclamation mark says less than the first. */
export const surfaceFeatures = documentFeatures(surfaceFeatureNames, ({ surface }, values) => {
  for (let index = 0; index < values.length; index++) {
    values[index] = damped(surface[index]);
  }
});

export const lengthFeatures = documentFeatures(['length'], ({ tokens }, values) => {
  values[0] = damped(tokens.count);
});

export const placeFeatures: FeatureGroup = {
  names: ['place.opener', 'place.follow-up'],
  values: (_, { place }) => [Number(place === 'opener'), Number(place === 'follow-up')],
};

export const channelFeatures: FeatureGroup = {
  names: channels.map((channel) => `channel.${channel}`),
  values: (_, context) => channels.map((channel) => Number(channel === context.channel)),
};

/** About the middle of the accounts in the training corpora. */
const typicalAccount = Object.entries({ followers: 400, friends: 400, statuses: 5000 });
const noAccount = typicalAccount.map(() => 0);

/** How far an account's counts lie from the typical ones. A missing count is zero, so it pushes neither way. */
export const accountFeatures: FeatureGroup = {
  names: typicalAccount.map(([name]) => `account.${name}`),
  values: (_, { account }) =>
    account
      ? typicalAccount.map(([name, typical]) => {
          const count = account[name];
          return typeof count === 'number' && Number.isFinite(count) ? damped(count) - damped(typical) : 0;
        })
      : noAccount,
};

/** The groups that any model may read. */
export const commonFeatures = [
  surfaceFeatures,
  lengthFeatures,
  placeFeatures,
  channelFeatures,
  accountFeatures,
  contrastFeature,
];
