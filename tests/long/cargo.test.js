const { CARGO, GRABS, shipCrate } = require('../browser/examples/cargo');
const { visit } = require('../browser/support/browser');
const { Player } = require('../browser/support/drivers');

test.each(Object.keys(GRABS))('with only %s, a crate is carried aboard, shipped and floated', async (device) => {
  await shipCrate(await Player.join(visit, CARGO, device), device);
});
