const { measure } = require('../measure');
const { bytes, figure, timesTheCost } = require('../rows');
const { fleet, oceanScene } = require('../subjects/sailing');

/** One boxed number is 12 bytes, so anything that is made for each boat is far over this. */
const MOST_BYTES_A_BOAT = 1;

module.exports = async (browser) => {
  const { thousand, tenThousand, peer } = await measure(browser, {
    thousand: fleet(1000),
    tenThousand: fleet(10_000),
    peer: oceanScene,
  });
  const { garbage } = await measure(browser, { garbage: fleet(1000) }, 'bytes');
  return [
    timesTheCost('The whole scene tick of 1,000 boats on the sea', thousand, 'a-ocean at density 128', peer, 2),
    timesTheCost('The whole scene tick of 10,000 boats on the sea', tenThousand, 'our 1,000', thousand, 12),
    {
      what: 'Garbage a frame, 1,000 boats on the sea',
      ours: bytes(garbage),
      result: `${figure(garbage / 1000)} B a boat`,
      target: `under ${MOST_BYTES_A_BOAT} B a boat`,
      isMet: garbage / 1000 < MOST_BYTES_A_BOAT,
    },
  ];
};
