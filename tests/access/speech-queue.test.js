const fc = require('fast-check');
const { SpeechQueue, URGENCY } = require('../../src/access/guidance/speech-queue');

const { news, message, answer, warning } = URGENCY;

/** Each line takes two seconds. */
function start({ canStop = true } = {}) {
  const said = [];
  let now = 0;
  const queue = new SpeechQueue({ say: (line) => said.push({ ...line, at: now }) && 2, stop: () => canStop });
  return {
    queue,
    said,
    texts: () => said.map(({ text }) => text),
    add: (text, urgency, topic = '', interval) => queue.add({ text, urgency, topic, interval }),
    run(seconds) {
      for (let step = 0; step < seconds * 8; step++) queue.advance(((now += 0.125), 0.125));
    },
  };
}

test('the most urgent comes first, and equals keep their order', () => {
  const { add, run, texts } = start();
  add('news', news);
  add('first', message);
  add('second', message);
  run(8);
  expect(texts()).toEqual(['first', 'second', 'news']);
});

test('a warning cuts in, and the message that it cut is said again, once', () => {
  const { add, run, texts } = start();
  add('story', message);
  run(1);
  add('land', warning);
  run(3);
  add('rock', warning);
  run(10);
  expect(texts()).toEqual(['story', 'land', 'story', 'rock']);
});

test('what a screen reader has already been given is not given again', () => {
  const { add, run, texts } = start({ canStop: false });
  add('story', message);
  run(1);
  add('land', warning);
  run(10);
  expect(texts()).toEqual(['story', 'land']);
});

test('an answer cuts a message short for good, but waits for a warning', () => {
  const { add, run, said } = start();
  add('story', message);
  run(1);
  add('Walk', answer);
  run(4);
  add('land', warning);
  run(1);
  add('Turn', answer);
  run(5);
  expect(said.map(({ text, at }) => `${text} ${Math.floor(at)}`)).toEqual(['story 0', 'Walk 1', 'land 5', 'Turn 7']);
});

test('a topic replaces itself, an empty line takes it back, and stale news is dropped', () => {
  const { add, run, texts } = start();
  for (const text of ['a', 'b', 'c', 'd']) add(text, message);
  add('north', message, 'facing');
  add('east', message, 'facing');
  add('bell', message, 'use');
  add('', message, 'use');
  add('2 metres a second', news);
  run(30);
  expect(texts()).toEqual(['a', 'b', 'c', 'd', 'east']);
});

test('hushing forgets what was waiting', () => {
  const { add, run, texts, queue } = start();
  add('a', message);
  add('b', message);
  run(1);
  queue.hush();
  run(10);
  expect([texts(), queue.isIdle]).toEqual([['a'], true]);
});

test('however lines come, a topic keeps its interval and does not say the same thing twice running', () => {
  const INTERVAL = 3;
  const step = fc.tuple(fc.constantFrom('x', 'y'), fc.constantFrom('a', 'b'), fc.nat(3), fc.nat(16));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
      const { add, run, said, queue } = start({ canStop: false });
      for (const [topic, text, urgency, eighths] of steps) {
        add(text, urgency, topic, INTERVAL);
        run(eighths / 8);
      }
      run(20);
      expect(queue.isIdle).toBe(true);
      for (const topic of ['x', 'y']) {
        const lines = said.filter((line) => line.topic === topic);
        lines.slice(1).forEach(({ at, text }, index) => {
          const last = lines[index];
          expect(at - last.at).toBeGreaterThanOrEqual(text === last.text ? 3 * INTERVAL : INTERVAL);
        });
      }
    }),
  );
});
