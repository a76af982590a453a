/** One thing on the board: it acts, or it leads to a group. */
export interface Action {
  label: string;
  /** An SVG path, stroked on a 24 by 24 grid. */
  icon?: string;
  /** Shown small under the label: a setting's value, or a place's distance. */
  detail?: string;
  /** Shown above the actions while this one is highlighted, or while its group is open. */
  note?: string;
  /** The one that applies, among a setting's options. */
  isChosen?: boolean;
  act?(): void;
  /** Where the board goes after `act`. Without it, back to the first level. */
  after?: 'stay' | 'back';
  /** The group that it leads to, asked for again while that is open. The board adds its pages and its way out. */
  actions?(): Actions;
}

/** What is false is left out. */
export type Actions = (Action | false | undefined)[];

export const present = (actions: Actions) => actions.filter((action) => !!action);

/** An action that leads to a group. It is left out while that would be empty. */
export function groupOf(label: string, icon: string, actions: () => Actions): Action | false {
  return actions().some(Boolean) && { label, icon, actions };
}
