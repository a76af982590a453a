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
  // An arrow while there is more below. A faded edge shows nothing when it falls between two lines.
  '.sh-places-lines::after{content:"\\25be"/"";display:block;position:sticky;bottom:0;margin-top:-20px;font-size:22px;line-height:20px;text-align:center;background:linear-gradient(#10202e00,#10202e);pointer-events:none;opacity:0;animation:sh-below linear;animation-timeline:scroll()}',
  '@keyframes sh-below{0%,98%{opacity:1}}',
  '.sh-places-title{padding:4px 12px;color:#c9d6e0;font-size:13px}',
  '.sh-place{width:100%;gap:10px;border-color:#0000;border-radius:18px;text-align:start}',
  // Not a background, which a button keeps for as long as it is hovered. Forced colours show the outline.
  '.sh-place:where([aria-current=true]){box-shadow:inset 0 0 0 200px #2b6a9b;outline:2px solid #0000;outline-offset:-2px}',
  '.sh-place :where(span){flex:1}',
  '.sh-place :where(small){display:block;font-weight:400;font-size:13px}',
  '.sh-place>:where(small){white-space:nowrap;font-variant-numeric:tabular-nums}',
  '.sh-place :where(svg){width:18px;height:18px;stroke-width:3}',
  // Beside or under the full map, which gives up some of its room.
  '.sh-map>.sh-places{position:absolute;border-radius:14px}',
  '@container (orientation:portrait){.sh-listed:has(>.sh-places){--sh-map-side:min(var(--sh-wide),max(var(--sh-high) - 200px,.55*var(--sh-high)));--sh-under:min(var(--sh-high) - var(--sh-map-side),420px)}.sh-map>.sh-places{top:calc(100% + 6px);left:50%;translate:-50%;width:max(100%,min(var(--sh-wide),340px));max-height:calc(var(--sh-under) - 6px)}}',
  '@container (orientation:landscape){.sh-listed:has(>.sh-places){--sh-map-side:min(max(var(--sh-wide) - 230px,var(--sh-wide)/2),var(--sh-high));--sh-beside:min(var(--sh-wide) - var(--sh-map-side),340px)}.sh-map>.sh-places{inset:0 auto auto calc(100% + 6px);width:calc(var(--sh-beside) - 6px)}}',
];

/** How a scene's lists of places look. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a service, so that a scene has one sheet
export class PlacesStyle {
  constructor(scope: Scope) {
    // These rules must come after the overlay's.
    scope.use(Overlay);
    adoptStyle(scope, RULES.join(''));
  }
}
