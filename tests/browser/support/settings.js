// Works the settings on a flat screen, by their labels.

const KEY = 'aframe-singlehanded';

/** An option for `open`: the page starts with these choices saved. */
const saved = (choices) => ({
  prepare: (page) =>
    page.evaluateOnNewDocument(
      (key, text) => localStorage.length || localStorage.setItem(key, text),
      KEY,
      JSON.stringify({ version: 1, choices }),
    ),
});
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.choices ?? {}, KEY);
const lines = (page) => page.$$eval('.sh-settings :is(label, button)', (all) => all.map((one) => one.firstChild.data));

async function lineOf(page, label) {
  const line = await page.$(`::-p-xpath(//*[@class="sh-settings"]/*[self::label or self::button][text()="${label}"])`);
  if (!line) throw new Error(`The settings have no "${label}", only ${(await lines(page)).join(', ')}.`);
  await line.evaluate((el) => (el.parentElement.scrollTop = el.offsetTop - el.parentElement.offsetTop - 12));
  return line;
}

/** Clicks each of these lines in turn. */
async function follow(page, ...labels) {
  for (const label of labels) {
    await (await lineOf(page, label)).click();
    await page.frames(1);
  }
}

/** Opens the settings afresh, at the page that these lines lead to. */
async function openPage(page, ...labels) {
  if ((await lines(page)).length) await page.keyboard.press('Escape');
  await page.frames(1);
  await page.click('.sh-open');
  await follow(page, ...labels);
}

async function choose(page, label, option) {
  const chosen = await (await (await lineOf(page, label)).$('select')).select(option);
  if (!chosen.length) throw new Error(`"${label}" has no option "${option}".`);
  await page.frames(1);
}

module.exports = { saved, stored, lines, follow, openPage, choose };
