export type * from './types';
/** The library's version. */
export declare const version: string;
