/** The colours of high contrast, for what is drawn on a canvas. */
export interface Skin {
  readonly text: string;
  /** Paints the pen's path, in place of a box of this colour. */
  paint(pen: CanvasRenderingContext2D, color: string): void;
}

/** What the page's visitor has asked of every feature. The access module writes it, and without that module it stays as it is. */
export const wishes = {
  /** How many times as long they have, to read a notice or to pinch again. */
  patience: 1,
  textScale: 1,
  skin: undefined as Skin | undefined,
  /** Changes with the two above, so that a picture that has been kept is drawn again. */
  look: '',
  /** Whether the sea is flat, and nothing rocks. */
  isStill: false,
  hidesSigns: false,
  /** The keys for an action, such as `horn`, given those that the page has for it. */
  keysFor: (_action: string, given: readonly string[]) => given,
  /** "Use I J K L", if they have changed the keys that stand for the stick. */
  stickWords: undefined as string | undefined,
};
