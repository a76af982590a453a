// Keeps tabs between tests. A new one needs a new process, in which A-Frame is compiled again, and that costs more
// than most tests do. A tab is put back as it was found, and the next test loads its own page into it.

/** What undoes each call that outlasts a page, given the call's result and its arguments. */
function undoing(page) {
  const ignore = () => {};
  const { keyboard, mouse, touchscreen } = page;
  return [
    [page, 'on', (_, ...listener) => page.off(...listener)],
    [page, 'evaluateOnNewDocument', ({ identifier }) => page.removeScriptToEvaluateOnNewDocument(identifier)],
    [page, 'setRequestInterception', () => page.setRequestInterception(false)],
    [page, 'emulateMediaFeatures', () => page.emulateMediaFeatures([])],
    [page, 'setUserAgent', () => page.setUserAgent('')],
    [page, 'browserContext', (context) => context.clearPermissionOverrides()],
    [page, 'createCDPSession', (session) => session.detached || liftFingers(session).then(() => session.detach())],
    [keyboard, 'down', (_, key) => keyboard.up(key)],
    [mouse, 'down', (_, options) => mouse.up(options).catch(ignore)],
    [touchscreen, 'touchStart', (touch) => touch.end().catch(ignore)],
  ];
}

/** The browser refuses this when no finger is down. */
const liftFingers = (session) =>
  session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] }).catch(() => {});

async function newTab(browser, kind) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const session = await page.createCDPSession();
  const steps = [];
  for (const [owner, method, undo] of undoing(page)) {
    const real = owner[method].bind(owner);
    owner[method] = (...values) => {
      const result = real(...values);
      steps.push(async () => undo(await result, ...values));
      return result;
    };
  }
  let hasPointed = false;
  const move = page.mouse.move.bind(page.mouse);
  page.mouse.move = (...values) => ((hasPointed = true), move(...values));

  async function reset() {
    for (const step of steps.splice(0).reverse()) await step();
    steps.length = 0;
    // Otherwise the next page would start with the mouse over it.
    if (hasPointed) await move(-1, -1);
    hasPointed = false;
    // The next page may have this one's address, and must still be loaded anew.
    await page.evaluate(async () => {
      if (document.fullscreenElement) await document.exitFullscreen();
      history.replaceState(null, '', '/used');
      sessionStorage.clear();
    });
    const { origin } = new URL(page.url());
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
  }
  return { kind, page, reset, close: () => context.close() };
}

function tabsOf(browser) {
  const idle = [];
  const busy = [];

  /** A tab that was last taken as the same kind. With no kind, a new one that is not kept. */
  async function take(kind) {
    const at = idle.findIndex((tab) => tab.kind === kind);
    const tab = at < 0 ? await newTab(browser, kind) : idle.splice(at, 1)[0];
    busy.push(tab);
    return tab.page;
  }

  /** A tab that cannot be put back as it was is closed. */
  const release = (tab) => (tab.kind ? tab.reset().then(() => idle.push(tab), tab.close) : tab.close());

  return { take, releaseAll: () => Promise.all(busy.splice(0).map(release)) };
}

module.exports = { tabsOf };
