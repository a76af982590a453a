import { having } from '../../../ui/layout-style';

const IN_PANEL = having(':is(.sh-settings,.sh-upper>.sh-places):not([hidden])');
/** It outweighs the usual sizes, in whatever order the sheets were added. */
const ROOT = '.sh-overlay.sh-overlay';

/** Larger text on a flat screen. Targets grow half as much, and the layout makes room. */
export function largeStyle(scale: number): string {
  const text = (pixels: number) => `${pixels * scale}px`;
  const target = (pixels: number) => `${(pixels * (1 + scale)) / 2}px`;
  return [
    `${ROOT}>*{font-size:${text(15)};line-height:1.2;--sh-small:${text(13)}}`,
    `${ROOT} :is(small,.sh-guide,.sh-help,.sh-places-title),${ROOT} .sh-marker::after{font-size:var(--sh-small)}`,
    `${ROOT} :is(.sh-notices>*,.sh-readout,.sh-marker){font-size:.93em}`,
    `${ROOT} .sh-search{font-size:${text(16)};height:${target(48)}}`,
    `${ROOT} :is(button,select):not(.sh-map>:first-child){min-width:${target(48)};min-height:${target(48)}}`,
    `${ROOT} svg{width:${target(24)};height:${target(24)}}`,
    `[data-screen-panels][data-screen-panels]{font-size:${text(14)};max-width:min(${text(340)},var(--sh-room))}`,
    `${ROOT}:has(.sh-open) .sh-upper{--sh-gear:calc(${target(48)} + 8px)}`,
    `${ROOT} .sh-upper::before{width:var(--sh-gear);height:var(--sh-gear)}`,
    `${ROOT} .sh-zoom:has(+.sh-zoom){margin-right:calc(${target(48)} - 44px)}`,
    `a-scene .sh-guidance-entry{font-size:${text(15)}}`,
    `${ROOT} .sh-head-offer{left:calc(var(--sh-left) + ${target(48)} + 8px);max-width:calc(100cqw - ${target(48)} - 32px)}`,
    `${ROOT} .sh-use{max-width:min(100%,${text(360)})}`,

    // A row's choice goes under its label where there is no room beside it.
    `${ROOT} .sh-settings{grid-template-columns:minmax(0,1fr)}`,
    `${ROOT} .sh-settings label{flex-wrap:wrap;gap:2px 12px;padding:8px 8px 8px 14px}`,
    `${ROOT} .sh-settings select{width:${text(130)};max-width:100%;margin-inline-start:auto;border-radius:12px}`,
    `@container (width<560px){${ROOT} .sh-settings select{width:100%}}`,
    `@container (width>=700px) and (height>=520px){${ROOT} .sh-upper{grid-template-columns:minmax(min-content,1fr) minmax(0,${text(420)}) minmax(min-content,1fr)}${ROOT}:has(.sh-slot) .sh-upper{grid-template-columns:minmax(0,1fr) minmax(0,1fr) auto}}`,
    `${IN_PANEL}${ROOT}${ROOT} .sh-upper{grid-template:"settings map" minmax(0,1fr) "notices map" auto/minmax(0,${text(380)}) 1fr}`,
    `${IN_PANEL}${ROOT} .sh-notices{margin:4px 0 0;max-height:40cqh}`,
    `${ROOT} .sh-place{flex-wrap:wrap;gap:0 10px}${ROOT} .sh-place>span{overflow-wrap:break-word;max-width:100%}`,
    `@container (width<560px) and (height>=560px){${ROOT}:not(${IN_PANEL}) .sh-upper{grid-template:"gear map" auto "notices notices" minmax(0,auto) "panels panels" minmax(0,1fr)/minmax(0,1fr) auto}${ROOT} .sh-notices{margin-top:4px}}`,
    `@container (width>=560px) and (height<520px){${ROOT}:not(${IN_PANEL}) .sh-upper{grid-template:"gear notices map" minmax(0,auto) "gear panels map" minmax(0,1fr)/auto minmax(0,1fr) auto}${ROOT} .sh-notices{margin-bottom:4px}}`,
    // The board's tiles take the width of their words, so that none is broken. On a phone only a tick keeps its icon.
    `${ROOT} .sh-actions{display:flex;flex-wrap:wrap;justify-content:center}`,
    `${ROOT} .sh-action{flex:1 1 auto;padding-inline:.4em;overflow-wrap:break-word}`,
    '@container (width<700px) or (height<520px){',
    `${ROOT} .sh-action:not([aria-label]) svg{display:none}`,
    `${ROOT}:has(.sh-board:not([hidden])) .sh-dock{max-height:calc(100cqh - ${target(48)} - 32px)}`,
    // A notice comes before the tip, and can be scrolled if it still has no room.
    `${ROOT}:has(.sh-notices>:not([hidden])) .sh-guide{position:absolute;opacity:0}`,
    `${ROOT} .sh-notices>*{pointer-events:auto}`,
    // The panel has its own way out, and needs the whole screen.
    `${IN_PANEL}${ROOT} :is(.sh-guide,.sh-readout,.sh-mode,.sh-horn,.sh-row,.sh-map,.sh-safe,.sh-magnify),${IN_PANEL}${ROOT} .sh-upper::after{display:none}`,
    `${IN_PANEL}${ROOT} .sh-lower{min-height:0}`,
    '}',
    `@container (width<560px) and (height<560px){${ROOT}>*{font-size:${text(13)};--sh-small:${text(12)}}}`,
  ].join('');
}

export const FEWER_LABELS_STYLE = '.sh-overlay .sh-guide{display:none}';
