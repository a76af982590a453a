// Scenes that React and Vue mount, change and take away again, starting from the manual's recipes.
const vm = require('node:vm');
const { components } = require('../../dist/catalog.json');
const { bundleApp, fromTypeScript, fromVue } = require('../browser/samples/apps');
const { samplesIn } = require('../browser/samples/samples');
const { AFRAME_BUILDS, BUNDLE, open, serve, visit } = require('../browser/support/browser');
const { read } = require('../browser/support/input');

const recipe = (language) => samplesIn('docs/frameworks.md', language)[0][1];

/** Each gives the page `show(view, props)`, where the view is 'Sailing', 'Fleet', or null for nothing. */
const APPS = {
  React: () => ({
    'Sailing.js': fromTypeScript(recipe('tsx'), 'Sailing.tsx'),
    'main.js': fromTypeScript(
      `import { StrictMode } from 'react';
      import { flushSync } from 'react-dom';
      import { createRoot } from 'react-dom/client';
      import Sailing from './Sailing.js';
      const Fleet = ({ ids, steered, waveHeight }) => (
        <a-scene>
          <a-sea wave-height={waveHeight} />
          {ids.map((id, place) => <a-boat key={id} id={id} position={9 * place + ' 0 0'} keyboard-boat={id === steered} />)}
        </a-scene>
      );
      const root = createRoot($('#root'));
      window.show = (view, props) => {
        const View = { Sailing, Fleet }[view];
        flushSync(() => root.render(View && <StrictMode><View {...props} /></StrictMode>));
      };`,
      'main.tsx',
    ),
  }),
  Vue() {
    const { template } = vm.runInNewContext(recipe('js'), { vue: (options) => options });
    const fleet = `<script setup>defineProps(['ids', 'steered', 'waveHeight']);</script>
      <template><a-scene>
        <a-sea :wave-height="waveHeight" />
        <a-boat v-for="(id, place) in ids" :key="id" :id="id" :position="9 * place + ' 0 0'" :keyboard-boat="id === steered" />
      </a-scene></template>`;
    return {
      'Sailing.js': fromVue(recipe('vue'), template),
      'Fleet.js': fromVue(fleet, template),
      'main.js': `import { h, render } from 'vue';
        import Fleet from './Fleet.js';
        import Sailing from './Sailing.js';
        window.show = (view, props) => render(view && h({ Sailing, Fleet }[view], props), $('#root'));`,
    };
  },
};

describe.each(Object.keys(APPS))('%s', (framework) => {
  beforeAll(async () => {
    serve('/app.js', await bundleApp(APPS[framework]()));
    const scripts = [AFRAME_BUILDS[1.8], BUNDLE, '/app.js'].map((url) => `<script defer src="${url}"></script>`);
    serve('/app.html', `<!doctype html>${scripts.join('')}<div id="root"></div>`);
  });

  async function show(page, view, props) {
    await page.evaluate((...values) => window.show(...values), view, props);
    if (!view) return;
    await page.until(() => [...document.querySelectorAll('a-boat')].every((boat) => boat.isPlaying));
    await page.ready();
  }

  test('the recipe sails, follows its prop, goes away, and tows when mounted again', async () => {
    const page = await visit('/app.html', { wait: false });
    const speed = async () => (await read(page, 'boat-physics', 'speed')).speed;
    await show(page, 'Sailing');
    await page.hold('w', 5, 20);
    expect(await speed()).toBeCloseTo(4, 1);
    await page.until(() => $('[screen-panels] p').textContent === 'Under way');
    await show(page, 'Sailing', { maxSpeed: 8 });
    await page.hold('w', 5, 20);
    expect(await speed()).toBeCloseTo(8, 1);

    await show(page, null);
    await page.evaluate(() => addEventListener('keydown', (event) => (window.isTaken = event.defaultPrevented)));
    await page.hold('w', 0.1);
    expect(await page.evaluate(() => [window.isTaken, $('[class*="sh-"]')])).toEqual([false, null]);

    await show(page, 'Sailing');
    await page.click('[screen-panels] button');
    await page.run(5, 20);
    expect(await speed()).toBeCloseTo(2, 1);
  });

  test('true and false switch a component, and boats in a list can be reordered, added and removed', async () => {
    const page = await visit('/app.html', { wait: false });
    async function underWayWith(props) {
      await show(page, 'Fleet', props);
      await page.keyboard.down('w');
      await page.frames();
      const ids = await page.$$eval('a-boat', (boats) =>
        boats.filter((boat) => boat.components['boat-physics'].throttle === 1).map((boat) => boat.id),
      );
      await page.keyboard.up('w');
      return ids;
    }
    const waveHeight = () => page.evaluate(() => component('sea-surface').data.waveHeight);
    expect(await underWayWith({ ids: ['a', 'b', 'c'], steered: 'a', waveHeight: 0 })).toEqual(['a']);
    expect(await waveHeight()).toBe(0);
    expect(await underWayWith({ ids: ['c', 'b', 'a'], steered: 'b' })).toEqual(['b']);
    expect(await waveHeight()).toBe(0.2);
    expect(await underWayWith({ ids: ['d', 'a', 'b'], steered: 'a' })).toEqual(['a']);
  });
});

describe('a component that is kept in a store', () => {
  const STORES = {
    "Vue's reactive": 'Vue.reactive({ kept }).kept',
    "Vue's ref": 'Vue.ref(kept).value',
    'a bare Proxy': 'new Proxy(kept, {})',
  };
  const MARKUP = `<a-sea></a-sea>
    <a-boat ${components.flatMap(({ name }) => (/boat/.test(name) ? name : [])).join(' ')}>
      <a-entity one-handed-navigator navigator-settings position="0 0.2 1"><a-camera></a-camera></a-entity>
    </a-boat>
    <a-box map-marker named-place usable-object surface-rider sea-cutout position="9 0 0"></a-box>`;

  /** Runs in the page. Uses every published member, and returns what each gave. */
  function useEverything(components) {
    const kept = (name) => window.keep(component(name));
    const plain = (value) => value?.localName ?? value?.attrName ?? JSON.stringify(value);
    const argumentOf = (declared) =>
      [
        [/navigator: /, kept('one-handed-navigator')],
        [/Entity/, $('[named-place]')],
        [/Axes/, { forward: 1, right: 0 }],
        [/Point|Vector3/, new THREE.Vector3(0, 0.2, 0)],
        [/string/, 'helm'],
        [/number/, 0.5],
      ].find(([type]) => type.test(declared))?.[1];
    return components.flatMap(({ name, methods, properties }) => [
      ...methods.map((method) => {
        const values = method.signature.split('):')[0].split(',').map(argumentOf);
        const result = plain(kept(name)[method.name](...values));
        clock.run(0.1);
        return `${name} ${method.name}: ${result}`;
      }),
      ...properties.map((property) => `${name} ${property.name}: ${plain(kept(name)[property.name])}`),
    ]);
  }

  async function resultsWith(store) {
    const scripts = [AFRAME_BUILDS[1.8], BUNDLE, '/node_modules/vue/dist/vue.global.prod.js'];
    const page = await open(MARKUP, { scripts, script: `window.keep = (kept) => ${store};` });
    return page.evaluate(useEverything, components);
  }

  test('has every method and property working as it does outside one', async () => {
    const direct = await resultsWith('kept');
    expect(direct).toContain('boat-physics throttle: 0.5');
    for (const store of Object.values(STORES)) expect(await resultsWith(store)).toEqual(direct);
  });
});
