const fc = require('fast-check');
const { MessageQueue, MOST_WAITING } = require('../../src/ui/message-queue');

const message = (text, more) => ({ text, icon: '', detail: '', ...more });

/** Runs a queue until it is empty, and returns what was spoken, and each page with its seconds. */
function drain(queue, step = 0.1) {
  const spoken = [];
  const pages = [];
  for (let last; queue.current.length; queue.advance(step)) {
    spoken.push(...queue.unspoken.splice(0).map(({ text }) => text));
    if (last?.[0] !== queue.pages || last[1] !== queue.pages.length) pages.push({ text: queue.pages[0], seconds: 0 });
    last = [queue.pages, queue.pages.length];
    pages.at(-1).seconds += step;
  }
  return { spoken, pages };
}

test('any burst is spoken whole and in order, every word is shown for long enough, and each message ends once', () => {
  const text = fc.array(fc.stringMatching(/^[a-z]{1,9}$/), { minLength: 1, maxLength: 60, size: 'max' });
  const texts = fc.array(fc.oneof(text, fc.constant(['same'])), { maxLength: MOST_WAITING, size: 'max' });
  fc.assert(
    fc.property(texts, (all) => {
      const queue = new MessageQueue();
      let ended = 0;
      for (const words of all) expect(queue.add(message(words.join(' '), { ended: () => ended++ }))).toBe(true);
      const { spoken, pages } = drain(queue);
      expect(spoken).toEqual(all.map((words) => words.join(' ')));
      expect(pages.flatMap((page) => page.text.split(/\s/))).toEqual(all.flat());
      expect(pages.filter((page) => page.text.length > 164 || page.seconds < 1.4 + page.text.length / 15)).toEqual([]);
      expect(ended).toBe(all.length);
    }),
    { numRuns: 30 },
  );
});

test('a flood leaves the latest, and a backlog of under a minute', () => {
  const queue = new MessageQueue();
  for (let count = 0; count < 5000; count++) queue.add(message(`No. ${count}`));
  const { spoken, pages } = drain(queue);
  expect([spoken.length, spoken.at(-1)]).toEqual([MOST_WAITING + 1, 'No. 4999']);
  expect(pages.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(60);
});

test('a topic that is renewed for ever lets the others through', () => {
  const queue = new MessageQueue();
  queue.add(message('0', { topic: 'clock' }));
  queue.add(message('Hello'));
  const shown = [];
  for (let second = 1; second < 15; second++) {
    queue.advance(1);
    queue.add(message(`${second}`, { topic: 'clock' }));
    shown.push(queue.pages[0]);
  }
  expect([shown[0], shown.includes('Hello'), shown.at(-1)]).toEqual(['1', true, '14']);
});
