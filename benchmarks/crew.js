// npm run bench:crew -- [visitors ...]: the bytes a second that each visitor sends and receives, with a real page for each.
const { startRoom } = require('../tests/browser/crew/room');
const { startBrowser } = require('../tests/browser/support/pages');

const SECONDS = 10;
const IS_MESSAGE = /^2\["(send|broadcast)"/;

/** A barge with room for everyone to walk about. */
const scene = (at) => `<a-sea quality="low" shared-sea></a-sea>
  <a-entity id="boat" shared-boat boat-physics boat-floating><a-box solid-surface width="14" depth="14"></a-box></a-entity>
  <a-entity position="${(at % 5) - 2} 0.5 ${Math.floor(at / 5) - 2}" one-handed-navigator shared-visitor="name: Visitor ${at}">
    <a-camera></a-camera>
  </a-entity>`;

/** As a WebSocket frame, with engine.io's one byte. A browser's frames carry a mask too. */
function framed(text, isMasked) {
  const length = Buffer.byteLength(text) + 1;
  return length + (length > 125 ? 4 : 2) + (isMasked ? 4 : 0);
}

async function measure(room, what, eachFrame) {
  const counts = room.pages.map(({ id }) => {
    const { conn } = room.io.sockets.sockets.get(id);
    const count = { sent: 0, received: 0 };
    conn.on('packet', ({ data }) => IS_MESSAGE.test(data) && (count.sent += framed(data, true)));
    conn.on('packetCreate', ({ data }) => IS_MESSAGE.test(data) && (count.received += framed(data)));
    return count;
  });
  await room.run(SECONDS, eachFrame);
  const rate = (bytes) => Math.round(bytes / SECONDS).toLocaleString('en');
  const mean = (way) => rate(counts.reduce((sum, count) => sum + count[way], 0) / counts.length);
  const most = rate(Math.max(...counts.map(({ sent }) => sent)));
  console.log(`| ${counts.length} | ${what} | ${mean('sent')} | ${most} | ${mean('received')} |`);
}

function walkInCircles() {
  component('one-handed-navigator').turn(9);
  component('one-handed-navigator').walk(0.1, 0);
}

async function main(sizes) {
  if (!sizes.every((size) => Number.isInteger(size) && size >= 2 && size <= 25))
    throw new Error('Give numbers of visitors from 2 to 25.');
  const browser = await startBrowser();
  console.log('| Visitors | Doing | Sent, mean | Sent, most | Received, mean |\n| --- | --- | --- | --- | --- |');
  try {
    for (const size of sizes) {
      const room = await startRoom(browser.open, { fps: 10 });
      try {
        for (let at = 0; at < size; at++) await room.join(scene(at), { viewport: { width: 160, height: 100 } });
        await room.run(6);
        const seen = await room.each(() => component('shared-visitor').others.length);
        if (seen.some((others) => others !== size - 1)) throw new Error(`Not everyone has met: ${seen}`);
        await measure(room, 'Standing still, boat at rest');
        await room.pages[0].evaluate(() => component('boat-physics').setInput('bench', 1, 0.5));
        await room.run(1, walkInCircles);
        await measure(room, 'All walking, boat in a turn', walkInCircles);
      } finally {
        await room.close();
      }
      const messages = await browser.closePages();
      if (messages.length) throw new Error(messages.join('\n'));
    }
  } finally {
    await browser.close();
  }
}

main(process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2, 20]).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
