/** As in ui/icons.ts. */
export const BOARD_ICONS = {
  forward: 'M12 21V4M5 11l7-7 7 7',
  backward: 'M12 3v17M5 13l7 7 7-7',
  left: 'M19 21v-7a5 5 0 0 0-5-5H4M9 4 4 9l5 5',
  right: 'M5 21v-7a5 5 0 0 1 5-5h10M15 4l5 5-5 5',
  leftward: 'M21 12H4M11 5l-7 7 7 7',
  rightward: 'M3 12h17M13 5l7 7-7 7',
  about: 'M18 21V9a5.5 5.5 0 0 0-11 0v10M3 15l4 4 4-4',
  stop: 'M6 6h12v12H6z',
  faster: 'M6 12l6-6 6 6M6 19l6-6 6 6',
  slower: 'M6 5l6 6 6-6M6 12l6 6 6-6',
  more: 'M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  next: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  out: 'M15 5l-7 7 7 7',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  chosen: 'M4 13l5 5L20 6',
};
