const { measure } = require('../measure');
const { bytes, timesTheCost } = require('../rows');
const { fleet, oceanScene } = require('../subjects/sailing');

/** The same as for one boat, so that there is no room for garbage from each. */
const MOST_BYTES = 512;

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
      target: `at most ${MOST_BYTES} B`,
      isMet: garbage <= MOST_BYTES,
    },
  ];
};
