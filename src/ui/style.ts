import { LAYOUT_STYLE } from './layout-style';

const FACE = 'background:#10202eeb;color:#fff;border:1px solid #fff6;border-radius:24px';
const FOCUS = 'outline:3px solid #ffd54a;outline-offset:-3px';

/** How the controls look. */
const LOOK = [
  // Undoes the page's rules for bare elements, and weighs no more than they do.
  ':is(div,button,span,small,label,select,svg,canvas):where(.sh-overlay,.sh-overlay *){all:revert}',
  '.sh-overlay{font:600 15px/1.3 system-ui,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;-webkit-user-select:none;user-select:none}',
  '.sh-overlay *{box-sizing:border-box;unicode-bidi:plaintext;scrollbar-width:thin;scrollbar-color:#fff8 #0000}',
  '.sh-overlay[hidden],.sh-overlay [hidden]{display:none!important}',
  '.sh-overlay :where(svg){width:24px;height:24px;flex:none;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}',
  `.sh-overlay :where(button,select){${FACE};font:inherit;margin:0;min-width:48px;min-height:48px;padding:4px 12px;pointer-events:auto;cursor:pointer;touch-action:manipulation}`,
  '.sh-overlay :where(button){display:flex;gap:6px;align-items:center;justify-content:center}',
  // keepRestingColours sets these.
  '.sh-overlay button:where(:hover,:focus,:active){background:var(--sh-background,#10202e);color:var(--sh-color,#fff);border-color:var(--sh-border-color)}',
  '.sh-overlay :where(button:active){box-shadow:inset 0 0 0 99px #5ab0ff58}',
  `.sh-overlay :focus-visible,.sh-chosen{${FOCUS}}`,
  '.sh-dock :where(button){touch-action:none}',
  '.sh-row :where(button){padding:4px 9px}',
  `.sh-notice{${FACE};display:flex;gap:10px;align-items:center;padding:7px 14px;flex:none;max-width:100%}`,
  '.sh-notice :where(small){display:block;font-weight:400;font-size:13px}',
  '.sh-mode :where(small){display:block;font-weight:400;font-size:13px}',
  '.sh-mode :where(span){text-align:start;padding:0 2px}',
  '.sh-guide{background:#10202eeb;color:#fff;border-radius:14px;padding:4px 12px;font-weight:400;font-size:13px;text-align:center;white-space:pre-line}',
  '.sh-guide:empty{position:absolute;opacity:0}',
  '.sh-bearing{border-color:#ffd54a}',
  `.a-canvas[data-tabbed]{${FOCUS}}`,
  '.sh-readout{padding:3px 12px;gap:6px;font-size:14px;font-variant-numeric:tabular-nums}',
  '.sh-readout :where(svg){width:18px;height:18px}',
  '.sh-rest{border-radius:50%;border:2px solid #fff;background:radial-gradient(closest-side,currentColor 48%,#fff 50% 53%,#0004 55%)}',
  '.sh-zone :where(.back,.front){outline:2px solid #fff}.sh-zone :where(.back){opacity:.4}.sh-zone .front{opacity:1!important}',
  '.sh-open{padding:0}',
  // Not quite opaque: when it is, Chromium leaves a white patch in the scene below the scrolling panel.
  `.sh-settings{${FACE};background:#10202efe;overflow:auto;padding:12px;display:grid;grid-auto-rows:max-content;gap:6px;pointer-events:auto;overscroll-behavior:contain}`,
  '.sh-settings :where(label){display:flex;gap:12px;align-items:center;justify-content:space-between;padding-inline-start:12px;border-radius:24px}',
  '.sh-help{position:sticky;bottom:-12px;margin:0 -12px -12px;padding:8px 18px;background:#10202e;border-top:1px solid #fff3;font-weight:400;font-size:13px;text-align:center}',
  '.sh-help:empty{display:none}',
  '.sh-note{color:#ffd54a;font-weight:600}',
  '.sh-settings :where(select){width:130px;flex:none}',
];

/** Makes plain markup in `screen-panels` match the controls. These rules have no weight, so any of the page's wins. */
const PANELS = [
  ':where([data-screen-panels]){display:flex;flex-wrap:wrap;align-items:start;gap:8px;overflow:auto;overscroll-behavior:contain;border-radius:18px;pointer-events:none;font:14px/1.4 system-ui,sans-serif;overflow-wrap:break-word;scrollbar-width:thin;scrollbar-color:#fff8 #0000}',
  `:where([data-screen-panels]>*){${FACE};border-radius:18px;box-sizing:border-box;margin:0;padding:8px 14px;max-width:100%;pointer-events:auto}`,
  // While there is more below, the lower edge fades, since a phone shows no scroll bar.
  '@keyframes sh-more{0%,98%{mask-image:linear-gradient(#000 calc(100% - 24px),#0002)}}',
  ':where([data-screen-panels]){animation:sh-more linear;animation-timeline:scroll(self)}',
  ':where([data-screen-panels]:has(>details[open])){pointer-events:auto}',
  ':where([data-screen-panels]>:is(p,output):empty){position:absolute;opacity:0;pointer-events:none}',
  ':where([data-screen-panels]>button){min-height:48px;border-radius:24px;font:inherit;font-weight:600;cursor:pointer}',
  ':where([data-screen-panels]>details>summary){margin:-8px -14px;padding:13px 14px;border-radius:17px;font-weight:600;cursor:pointer}',
  ':where([data-screen-panels] a){color:#8fdcff}',
  `:where([data-screen-panels] :focus-visible){${FOCUS}}`,
  // A-Frame hides these anywhere in a scene, as it takes them for assets.
  ':where([data-screen-panels]) :is(a-scene img,video):where(:not([hidden])){display:revert;max-width:100%}',
];

/** One rule a line. At rest, none that an author would restyle weighs more than one class, so `a-scene .sh-map` outranks it. */
export const STYLE = [...LOOK, ...LAYOUT_STYLE, ...PANELS].join('');
