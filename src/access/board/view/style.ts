const WITH_BOARD = '.sh-overlay:has(.sh-board:not([hidden]))';
const TILE = '.sh-actions:where(:not(.sh-grouped,.sh-few))>*';

/** Sized in em, so that it grows with the text. The first level is tiles, and a group is a list. */
export const BOARD_STYLE = [
  '.sh-board{order:2;flex:none;display:grid;gap:4px;justify-items:center;max-width:calc(100cqw - var(--sh-left) - var(--sh-right) - 2*var(--sh-beside,0px));padding:3px}',
  '.sh-board-note{background:#10202eeb;color:#fff;border-radius:.9em;padding:.25em .8em;font-size:.87em;font-weight:400;text-align:center;max-width:36em}',
  '.sh-board-note>:where(span){font-weight:600}',
  '.sh-actions{display:grid;gap:4px;grid-template-columns:repeat(var(--sh-count),minmax(0,5.6em));max-width:100%}',
  '.sh-actions:where(.sh-grouped){grid-template-columns:repeat(min(var(--sh-count),4),minmax(0,11em))}',
  '.sh-actions:where(.sh-few){grid-template-columns:repeat(var(--sh-count),minmax(0,11em))}',
  '.sh-action{position:relative;isolation:isolate;overflow:hidden;flex-direction:column;gap:1px;padding:.3em .2em;border-radius:.9em;line-height:1.15}',
  '.sh-action>:where(span){font-size:.9em}',
  '.sh-action :where(small){display:block;font-weight:400;font-size:.93em}',
  '.sh-board .sh-action svg{display:block;width:1.5em;height:1.5em}',
  ':where(.sh-grouped,.sh-few)>.sh-action{flex-direction:row;gap:.4em;padding:.2em .5em}',
  // The symbol is what a pointer rests on, so it is as large as a button.
  '.sh-board .sh-targets .sh-action svg{width:3em;height:3em;padding:.7em;border-radius:.65em;background:#8a97a355}',
  '.sh-board .sh-targets:not(.sh-grouped,.sh-few) .sh-action svg{width:100%}',
  '.sh-targets>.sh-action{padding:.25em;justify-content:start}',
  '.sh-targets:is(.sh-grouped,.sh-few)>.sh-action{text-align:start}',
  '.sh-action::before{content:"";position:absolute;z-index:-1;inset:0;background:#5ab0ff;transform-origin:left;scale:var(--sh-fill,0) 1}',
  // Light on dark becomes dark on light, so that it does not rest on colour alone.
  '.sh-board .sh-action[aria-current=true]{background:#ffd54a;color:#10202e;border-color:#10202e;outline:3px solid #fff;outline-offset:0;z-index:1}',
  '.sh-resting .sh-action{border-style:dashed;color:#c5ced6}',
  '@media (forced-colors:active){.sh-board .sh-action[aria-current=true]{outline:5px solid Highlight}}',
  '@container (width>=700px) or ((height<520px) and (width>=560px)){.sh-board{--sh-beside:var(--sh-xr-width,0px)}}',
  '@container (width<560px){',
  // A tile spans two columns, so that a short last row can be centred.
  '.sh-actions{grid-template-columns:repeat(calc(2*min(var(--sh-count),4)),minmax(0,calc(2.8em - 2px)))}',
  `${TILE}{grid-column-end:span 2}`,
  ...[1, 2, 3].map((count) => `${TILE}:nth-child(4n+5):nth-last-child(${count}){grid-column-start:${5 - count}}`),
  '.sh-actions:where(.sh-grouped,.sh-few){grid-template-columns:repeat(min(var(--sh-count),2),minmax(0,11em))}',
  `${WITH_BOARD} .sh-lower{grid-template-columns:0 minmax(0,1fr) 0;padding-bottom:max(var(--sh-bottom),var(--sh-xr,var(--sh-xr-height,0px)))}`,
  '}',
  // On a low screen the prompt would hide the way ahead, and Use has what it names.
  `@container (height<420px){${WITH_BOARD} .sh-use{display:none}}`,
  // At a door the board has the prompt's very words.
  '.sh-overlay:has(.sh-at-door) .sh-use{display:none}',
  // Room for the ring that a pointer rests on.
  '.sh-overlay:has(.sh-targets) .sh-use{padding-right:54px}',
  // The full map leaves room for it, since nothing else could close that.
  `${WITH_BOARD}:has(.sh-full) .sh-lower{display:grid;grid-row:2;padding-bottom:var(--sh-bottom)}`,
  `${WITH_BOARD}:has(.sh-full) .sh-dock>:not(.sh-board){display:none}`,
  `${WITH_BOARD} .sh-full{--sh-bottom:var(--sh-dock-top)}`,
  // The board has what these offer.
  `${WITH_BOARD} :is(.sh-mode,.sh-places-open){display:none}`,
  `${WITH_BOARD} .sh-buttons:not(:has(>:not([hidden],.sh-mode,.sh-places-open))){display:none}`,
].join('');
