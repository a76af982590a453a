// A project that imports only the sea.
import { type AttributeValues, type Entity, version } from 'aframe-singlehanded/sea';
// @ts-expect-error That is the navigator's.
import { registerNavigationMode } from 'aframe-singlehanded/sea';

const el = document.querySelector('a-sea') as Entity;

export const height: number | undefined = el.components['sea-surface']?.heightAt(0, 0);
export const waves: AttributeValues<'sea-surface'>['waveHeight'] = 1;
// @ts-expect-error That is the boat's.
export type Physics = AttributeValues<'boat-physics'>;
export const running: string = version;
