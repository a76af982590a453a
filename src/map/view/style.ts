import type { Scope } from '../../core/scope';
import { having } from '../../ui/layout-style';
import { adoptStyle, Overlay } from '../../ui/overlay';

const LISTED = ':where(.sh-listed)';

const RULES = [
  '.sh-map{position:absolute;top:var(--sh-top);right:var(--sh-right);max-width:var(--sh-map-side);max-height:var(--sh-map-side)}',
  '.sh-map>:where(:first-child){width:100%;height:100%;min-width:0;min-height:0;padding:0;border-radius:14px;overflow:hidden}',
  '.sh-map :where(canvas){width:100%;height:100%}',
  '.sh-marker{position:absolute;translate:-50% -50%;width:max-content;max-width:min(.8*var(--sh-map-side),var(--sh-beside,280px) - 20px);min-height:44px;padding:2px 10px;border-width:2px;border-radius:22px;background:#10202e;font-size:14px;flex-direction:column;gap:0}',
  '.sh-marker::after{content:attr(data-distance);color:#ffd54a;font-size:12px;line-height:1}',
  '.sh-crowded{position:static;translate:none}',
  '.sh-close{position:absolute;top:6px;right:6px;padding:0;z-index:1}',

  // The full map has the screen to itself.
  '.sh-full{display:block;margin:auto;--sh-wide:calc(100cqw - var(--sh-left) - var(--sh-right));--sh-high:calc(100cqh - var(--sh-top) - var(--sh-bottom));--sh-map-side:min(var(--sh-wide),var(--sh-high));width:100%!important;height:100%!important}',
  '.sh-map.sh-full{inset:var(--sh-top) calc(var(--sh-right) + var(--sh-beside,0px)) calc(var(--sh-bottom) + var(--sh-under,0px)) var(--sh-left)}',
  // Labels with no place on it flow in a list, under or beside it. The others are placed against the map, so do not scroll.
  `${LISTED} .sh-list{display:flex;flex-wrap:wrap;gap:4px;align-content:start;justify-content:center;overflow:auto;overscroll-behavior:contain;pointer-events:auto}`,
  `@container (orientation:portrait){.sh-listed{--sh-map-side:min(var(--sh-wide),var(--sh-high) - 80px);--sh-under:min(var(--sh-high) - var(--sh-map-side),280px)}${LISTED} .sh-list{margin-top:6px;max-height:calc(var(--sh-under) - 6px)}}`,
  `@container (orientation:landscape){.sh-listed{--sh-map-side:min(var(--sh-wide) - 150px,var(--sh-high));--sh-beside:min(var(--sh-wide) - var(--sh-map-side),280px)}${LISTED} .sh-list{margin:-100% 0 0 calc(100% + 6px);width:calc(var(--sh-beside) - 6px);max-height:100%}}`,
  `${having('.sh-full')} :is(.sh-upper,.sh-lower,.sh-open,.sh-rest){display:none}`,
  ':where(a-scene:has(>.sh-overlay>.sh-full))>:is(.a-enter-vr,.a-enter-ar){display:none}',
];

/** How a scene's maps look. ui/layout-style.ts keeps the small one's corner free. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a service, so that a scene has one sheet
export class MapStyle {
  constructor(scope: Scope) {
    // These rules must come after the overlay's.
    scope.use(Overlay);
    adoptStyle(scope, RULES.join(''));
  }
}
