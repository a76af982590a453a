/** Selects the overlay while it has something, without adding to a rule's weight. */
export const having = (selector: string) => `:where(.sh-overlay:has(${selector}))`;
/** The list of places is laid out as the settings are. */
const IN_SETTINGS = having(':is(.sh-settings,.sh-upper>.sh-places):not([hidden])');
const WITH_PANELS = having('.sh-slot');
const WITH_ROW = having('.sh-row:not([hidden])');
const RING_AT_LEFT = ':where([data-zone=left])';
const RING_AT_RIGHT = ':where([data-zone=right])';
const edge = (side: string) => `--sh-${side}:max(min(12px,2.2cqmax),env(safe-area-inset-${side}))`;

/**
 * Where the controls go: two grids, one above the other, so that nothing can overlap.
 *
 *     narrow              wide                        short                           compact
 *     gear     map        gear    notices  map        gear  panels  notices  map      gear  notices  map
 *     notices  map        panels  notices  map        ring      dock      VR, AR            panels
 *         panels                   ring                                                  dock       ring
 *          ring                    dock     VR, AR                                                VR, AR
 *          dock
 *              VR, AR
 *
 * The gear, the map and the ring are laid over room that is kept for them, so that authors can move them by offsets.
 */
export const LAYOUT_STYLE = [
  // Like the canvas, it fills an embedded scene, and otherwise the window.
  '.sh-overlay{position:absolute;inset:0;overflow:clip;isolation:isolate;pointer-events:none!important;container-type:size;display:grid;grid-template:minmax(0,1fr) auto/100%;direction:ltr}',
  `.sh-overlay{${['top', 'right', 'bottom', 'left'].map(edge).join(';')};--sh-map-side:min(var(--sh-map-size),40cqw - 16px,max(100cqh - 200px,36cqh))}`,
  '[data-screen-panels]{position:absolute;z-index:1;width:max-content;max-width:min(340px,var(--sh-room))}',
  ':where(.a-fullscreen) :is(.sh-overlay,[data-screen-panels],.a-enter-vr,.a-enter-ar){position:fixed}',
  ':where(.a-fullscreen) :is(.a-enter-vr,.a-enter-ar){z-index:9999}',
  // Above the canvas, which an emulator lifts out of the scene.
  '[data-screen-panels=alone]{z-index:10000;top:12px;left:12px;--sh-room:100% - 24px;max-height:calc(100% - 24px)}',
  ':where(a-scene:has(>.a-enter-vr:not(.a-hidden))) .sh-overlay{--sh-xr-width:74px;--sh-xr-height:60px}',
  ':where(a-scene:has(>.a-enter-ar:not(.a-hidden))) .sh-overlay{--sh-xr-width:144px;--sh-xr-height:60px}',
  `${having('>.sh-zone:not([hidden])')} .sh-lower{--sh-ring-room:calc(var(--sh-ring-size,100px) + 8px)}`,

  '.sh-upper{display:grid;padding:var(--sh-top) var(--sh-right) 8px var(--sh-left);grid-template:"gear notices map" auto "panels notices map" minmax(0,1fr)/minmax(min-content,1fr) minmax(0,420px) minmax(min-content,1fr)}',
  `${WITH_PANELS} .sh-upper{grid-template-columns:minmax(300px,1fr) minmax(0,420px) minmax(min-content,1fr)}`,
  `${having('.sh-open')} .sh-upper{--sh-gear:56px}`,
  `${having('.sh-open')} .sh-upper::before{content:"";grid-area:gear;width:56px;height:56px}`,
  `${having('.sh-map:not([hidden])')} .sh-upper::after{content:"";grid-area:map;width:var(--sh-map-side);height:var(--sh-map-side);margin-left:8px}`,
  '.sh-open{position:absolute;top:var(--sh-top);left:var(--sh-left)}',
  '.sh-notices{grid-area:notices;min-height:0;display:flex;flex-direction:column;gap:6px;align-items:center;overflow:auto}',
  '.sh-slots{grid-area:panels;display:flex;flex-direction:column;gap:8px;margin-right:8px}',
  '.sh-slot{flex:1}',
  '.sh-settings{grid-area:settings;align-self:start;max-height:100%}',

  '.sh-lower{display:grid;padding:var(--sh-ring-room,0) var(--sh-right) var(--sh-bottom) var(--sh-left);grid-template-columns:minmax(var(--sh-xr-width,0px),1fr) auto minmax(var(--sh-xr-width,0px),1fr)}',
  '.sh-dock{grid-column:2;align-self:end;max-height:55cqh;overflow:auto;display:flex;flex-direction:column;gap:6px;align-items:center}',
  '.sh-horn{order:1}',
  '.sh-guide{order:-3}',
  '.sh-buttons,.sh-row{display:flex;flex-wrap:wrap;gap:6px;justify-content:center}',
  '.sh-row{order:-1}',
  '.sh-readout{order:-2}',
  '.sh-zone{position:absolute}',
  '.sh-rest{position:absolute;left:50%;bottom:calc(var(--sh-dock-top) + 8px);translate:-50%}',

  '@container (width<700px){',
  '.sh-overlay>:where(.sh-upper){grid-template:"gear map" var(--sh-gear,0px) "notices map" minmax(0,auto) "panels panels" minmax(0,1fr)/minmax(0,1fr) auto}',
  '.sh-notices{flex-flow:row wrap;align-content:start}',
  '.sh-slots{margin:6px 0 0}',
  '.sh-dock,.sh-notices,.sh-buttons,.sh-row{gap:4px}',
  '.sh-upper{padding-bottom:2px}',
  '.sh-lower{grid-template-columns:0 minmax(0,1fr) 0;padding-bottom:max(var(--sh-bottom),var(--sh-xr-height,0px))}',
  '}',

  '@container (height<520px) and (width>=560px){',
  '.sh-overlay>:where(.sh-upper){grid-template:"gear panels notices map" minmax(0,1fr)/auto 0 minmax(0,1fr) auto}',
  `${WITH_PANELS} .sh-upper{grid-template-columns:auto minmax(0,1.4fr) minmax(0,1fr) auto}`,
  '.sh-notices{flex-flow:row wrap;align-content:start;justify-content:center}',
  '.sh-slots{margin:0 8px 0 0}',
  '.sh-lower{min-height:calc(var(--sh-ring-room,0px) + var(--sh-bottom));padding-top:0;padding-bottom:var(--sh-bottom);grid-template-columns:minmax(var(--sh-ring-room,0px),1fr) auto minmax(var(--sh-xr-width,0px),1fr)}',
  '.sh-dock{max-height:calc(100cqh - 28px - max(var(--sh-map-side,0px),56px))}',
  '.sh-rest{left:calc(var(--sh-left) + var(--sh-ring-size,100px)/2);bottom:var(--sh-bottom)}',
  `${RING_AT_RIGHT} .sh-lower{grid-template-columns:1fr auto minmax(calc(var(--sh-ring-room,0px) + var(--sh-xr-width,0px)),1fr)}`,
  `${RING_AT_RIGHT} .sh-rest{left:calc(100% - var(--sh-right) - var(--sh-xr-width,0px) - var(--sh-ring-size)/2)}`,
  '}',

  '@container (width<700px) or (height<520px){',
  '.sh-notices>*{padding:5px 12px;gap:8px;font-size:14px;border-radius:18px}',
  '.sh-notices>:where(:not(.sh-bearing):has(small:not(:empty)))>svg{display:none}',
  '}',

  // Narrow and low, as in an article on a phone. The ring stands on the VR button, beside the dock.
  '@container (width<560px) and (height<560px){',
  '.sh-overlay>*{--sh-map-side:min(var(--sh-map-size),max(min(22cqw,24cqh),48px));--sh-ring:min(var(--sh-ring-size,100px),72px,32cqh);--sh-xr:var(--sh-xr-height,0px);font-size:13px}',
  // A-Frame's buttons sit lower in an embedded scene.
  ':where([embedded]) .sh-overlay>*{--sh-xr:calc(var(--sh-xr-height,18px) - 18px)}',
  '.sh-overlay>:where(.sh-upper){grid-template:"gear notices map" minmax(0,auto) "panels panels panels" minmax(0,1fr)/auto minmax(0,1fr) auto}',
  `${having('.sh-open')} .sh-upper::before{width:52px;height:48px}`,
  `${having('.sh-map')} .sh-upper::after{margin-left:4px}`,
  '.sh-notices{justify-content:center}',
  '.sh-slots{margin-top:4px}',
  '.sh-lower{padding:0 var(--sh-right) var(--sh-bottom) var(--sh-left);grid-template-columns:0 minmax(0,1fr) max(var(--sh-ring-room,0px),min(var(--sh-xr-width,0px),76px))}',
  `${having('.sh-zone:not([hidden])')} .sh-lower{--sh-ring-room:76px;min-height:calc(var(--sh-ring) + max(var(--sh-bottom),var(--sh-xr)))}`,
  '.sh-dock{max-height:calc(100cqh - 72px)}',
  '.sh-rest{max-width:var(--sh-ring);max-height:var(--sh-ring);left:calc(100% - var(--sh-right) - 36px);bottom:max(var(--sh-bottom),var(--sh-xr))}',
  `${RING_AT_LEFT} .sh-rest{left:calc(var(--sh-left) + 36px);bottom:var(--sh-bottom)}`,
  `${RING_AT_LEFT} .sh-lower{grid-template-columns:var(--sh-ring-room,0) minmax(0,1fr) 0}`,
  `${WITH_ROW} .sh-lower{grid-template-columns:0 minmax(0,1fr) 0}`,
  // Where the dock would reach A-Frame's buttons, it stands above them.
  `:is(${RING_AT_LEFT},${WITH_ROW},:where(a-scene:has(>.a-enter-ar:not(.a-hidden)))) .sh-lower{padding-bottom:max(var(--sh-bottom),var(--sh-xr))}`,
  '.sh-notices>*,.sh-guide,.sh-readout{padding:2px 8px;gap:6px;font-size:12px;border-radius:12px}',
  '.sh-notice :where(small),.sh-mode :where(small){font-size:12px}',
  '.sh-dock :where(svg){display:none}',
  '.sh-dock :where(button){min-height:44px;padding:2px 9px}',
  '.sh-help{position:static}',
  `${IN_SETTINGS} :is(.sh-notices,.sh-guide,.sh-readout){display:none}`,
  `${IN_SETTINGS} .sh-lower{min-height:0}`,
  '@container (height<260px){.sh-overlay>:where(.sh-upper){grid-template:"gear notices map" minmax(0,auto) "gear panels map" minmax(0,1fr)/auto minmax(0,1fr) auto}}',
  '}',

  // The settings take the room of the gear, the panels and the ring. The dock stays, since its button leaves them.
  `${IN_SETTINGS} .sh-upper{grid-template:"settings notices map" minmax(0,1fr)/380px minmax(0,1fr) auto}`,
  `${IN_SETTINGS} .sh-notices{margin-left:8px}`,
  `${IN_SETTINGS} .sh-lower{--sh-ring-room:0px}`,
  `${IN_SETTINGS} :is(.sh-open,.sh-slots,.sh-rest),${IN_SETTINGS} .sh-upper::before{display:none}`,
  `@container (width<700px){${IN_SETTINGS} .sh-map,${IN_SETTINGS} .sh-upper::after{display:none}}`,
  `@container (width<540px){${IN_SETTINGS} .sh-upper{grid-template:"settings" minmax(0,1fr) "notices" auto/100%}${IN_SETTINGS} .sh-notices{margin:6px 0 0;justify-content:center}}`,

  // An area to which the page has given an offset leaves the grid.
  'div:where(.sh-moved){position:absolute;left:12px}',
  'div:where(.sh-moved:not(.sh-settings)){right:12px}',
  'div:where(.sh-moved:not(.sh-dock)){top:12px}',
  'div:where(.sh-moved.sh-dock){bottom:16px}',
  'div:where(.sh-moved.sh-settings){width:min(380px,100% - 24px)}',
  '.sh-moved:where(.sh-settings){max-height:calc(100% - 84px);z-index:1}',
];
