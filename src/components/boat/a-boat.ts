/** An open motor boat, about 5 m by 2 m, that floats, leaves a wake and has a deck to walk on. Add the controls that you want. */
export const boatPrimitive = {
  defaultComponents: {
    'boat-model': {},
    'boat-physics': {},
    'boat-floating': {},
    'boat-wake': {},
    'solid-surface': {},
  },
  mappings: {
    color: 'boat-model.color',
    src: 'boat-model.src',
    bow: 'boat-model.bow',
    length: 'boat-model.length',
    draft: 'boat-model.draft',
  },
};
