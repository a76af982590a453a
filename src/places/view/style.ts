import type { Scope } from '../../core/scope';
import { adoptStyle, Overlay } from '../../ui/overlay';

const RULES = [
  '.sh-places{grid-area:settings;align-self:start;max-height:100%;min-height:0;display:flex;flex-direction:column;gap:4px;padding:6px;background:#10202efe;color:#fff;border:1px solid #fff6;border-radius:24px;pointer-events:auto}',
  '.sh-places-bar{display:flex;gap:6px}',
  '.sh-places-bar :where(button){padding:0;flex:none}',
  // Below 16px, an iPhone zooms in on a field.
  '.sh-search{all:revert;box-sizing:border-box;flex:1;width:0;height:48px;margin:0;padding:0 16px;border:1px solid #fff6;border-radius:24px;background:#fff2;color:#fff;font:400 16px system-ui,sans-serif;color-scheme:dark;-webkit-user-select:text;user-select:text}',
  '.sh-search::placeholder{color:#c9d6e0}',
  '.sh-places-lines{overflow:auto;overscroll-behavior:contain;position:relative}',
  '.sh-places-title{padding:4px 12px;color:#c9d6e0;font-size:13px}',
  '.sh-place{width:100%;gap:10px;border-color:#0000;border-radius:18px;text-align:start}',
  '.sh-place[aria-current=true]{background:#2b6a9b}',
  '.sh-place :where(span){flex:1}',
  '.sh-place :where(small){display:block;font-weight:400;font-size:13px}',
  '.sh-place>:where(small){white-space:nowrap;font-variant-numeric:tabular-nums}',
  '.sh-place :where(svg){width:16px;height:16px;stroke-width:3}',
];

/** How a scene's lists of places look. */
export class PlacesStyle {
  constructor(scope: Scope) {
    // These rules must come after the overlay's.
    scope.use(Overlay);
    adoptStyle(scope, RULES.join(''));
  }
}
