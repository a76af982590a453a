import { say } from '../core/strings';

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** What a US keyboard has printed on the key with this `code`. */
export function keyName(code = ''): string {
  if (code === 'Space') return say('space');
  return code === 'Enter' ? say('enter') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
}
