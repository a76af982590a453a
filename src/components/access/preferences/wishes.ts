import { ACCESS_DEFAULTS, type AccessOptions } from '../../../access/choices';
import { Keymap } from '../../../access/preferences/keymap';
import { translate } from '../../../access/preferences/strings';
import { FEWER_LABELS_STYLE, largeStyle } from '../../../access/preferences/view/large-style';
import { SKINS, type TwoColours } from '../../../access/preferences/view/skins';
import { Scope } from '../../../core/scope';
import { stringListeners } from '../../../core/strings';
import { wishes } from '../../../core/wishes';
import { keyName } from '../../../input/key-names';
import { adoptStyle } from '../../../ui/overlay';
import type { Access } from '../access';

const MORE_CONTRAST = '(prefers-contrast:more),(forced-colors:active)';
const BLACK_ON_WHITE = '(forced-colors:active) and (prefers-color-scheme:light)';

/** A page has one visitor, though it may have several rigs. */
const accesses: Access[] = [];
/** The visitors who are at their safe place. */
export const resting = new Set<Access>();
/** All that the words on show depend on. */
const wordingOf = (look: string, choices: object) =>
  look + JSON.stringify(Object.entries(choices).filter(([name]) => name.endsWith('Keys')));
let worded = wordingOf('', {});

function skinOf({ contrast }: AccessOptions): TwoColours | undefined {
  if (contrast !== 'auto') return contrast === 'off' ? undefined : SKINS[contrast];
  return matchMedia(MORE_CONTRAST).matches ? SKINS[matchMedia(BLACK_ON_WHITE).matches ? 'black' : 'white'] : undefined;
}

function nameStickKeys(keymap: Keymap): string | undefined {
  const ways = ['forward', 'left', 'back', 'right'] as const;
  if (!ways.some((way) => keymap.has(way))) return undefined;
  const keys = ways.flatMap((way) => keyName(keymap.keysFor(way, ACCESS_DEFAULTS[`${way}Keys`])[0]) || []).join(' ');
  return keys && translate('keysChosen', { keys });
}

/** Writes the options of the rig that the visitor is using where every feature reads them. */
export function writeWishes(): void {
  const withMenus = accesses.filter(({ menu }) => menu);
  const access = withMenus.find(({ isLive }) => isLive) ?? withMenus.at(0) ?? accesses.at(0);
  const options = access?.options ?? ACCESS_DEFAULTS;
  const keymap = new Keymap(access?.choices ?? {});
  wishes.patience = options.patience;
  wishes.textScale = options.textScale;
  wishes.skin = skinOf(options);
  wishes.look = (options.textScale > 1 ? options.textScale : '') + (wishes.skin?.text ?? '');
  wishes.isStill = options.stillSea || resting.size > 0;
  wishes.hidesSigns = options.fewerLabels;
  wishes.keysFor = keymap.keysFor;
  wishes.stickWords = nameStickKeys(keymap);
  // Whatever names a key, or keeps a picture of its words, does so afresh.
  const words = wordingOf(wishes.look, access?.choices ?? {});
  if (words === worded) return;
  worded = words;
  for (const listener of [...stringListeners]) listener();
}

export function followWishes(scope: Scope, access: Access): void {
  let css = '';
  const styled = new Scope(scope.el);
  const follow = () => {
    const { options } = access;
    const wanted =
      (options.textScale > 1 ? largeStyle(options.textScale) : '') +
      (skinOf(options)?.style ?? '') +
      (options.fewerLabels ? FEWER_LABELS_STYLE : '');
    if (wanted !== css) {
      styled.close();
      if ((css = wanted)) adoptStyle(styled, css);
    }
    writeWishes();
  };
  scope.onClose(() => {
    styled.close();
    writeWishes();
  });
  scope.enlist(accesses, access);
  access.watch(scope, follow);
  scope.enlist(stringListeners, writeWishes);
  for (const query of [MORE_CONTRAST, BLACK_ON_WHITE]) scope.listen(matchMedia(query), 'change', follow);
}
