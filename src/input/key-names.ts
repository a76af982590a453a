import { translate } from './strings';

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** What a US keyboard has printed on the key with this `code`. */
export function keyName(code = ''): string {
  if (code === 'Space') return translate('space');
  return code === 'Enter' ? translate('enter') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
}
