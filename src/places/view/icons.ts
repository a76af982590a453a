/** As in ui/icons.ts. */
export const PLACES_ICON = 'M12 22c-4-4-7-8-7-12a7 7 0 0 1 14 0c0 4-3 8-7 12M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0';
export const BACK_ICON = 'M15 5l-7 7 7 7';
export const OPEN_ICON = 'M9 5l7 7-7 7';
