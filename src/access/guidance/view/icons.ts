export const EAR_ICON = 'M6 9a6 6 0 1 1 12 0c0 5-5 5-5 9a3 3 0 0 1-6 0M10 10a2.2 2.2 0 1 1 4.4-1';
