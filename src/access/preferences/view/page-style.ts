/** The title of a page of the settings, the rows that lead to one, and the buttons that choices add to the dock. */
export const PAGE_STYLE = [
  '.sh-title{padding:2px 12px 4px;font-size:1.15em}',
  '.sh-page{justify-content:start;text-align:start}',
  '.sh-page>:where(span){flex:1;text-align:end;font-weight:400}',
  '.sh-page::after{content:"";flex:none;width:.55em;height:.55em;margin:0 .3em;border:solid;border-width:2px 2px 0 0;rotate:45deg}',
  // A board has these among its actions.
  '.sh-overlay:has(.sh-board:not([hidden])) :is(.sh-safe,.sh-keep){display:none}',
].join('');
