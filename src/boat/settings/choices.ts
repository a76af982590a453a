import { type Attribute, choice, number, savedReaders, type ValuesOf } from '../../aframe/attributes';
import { choiceRow, including, percent, type Row } from '../../ui/menu';
import { translate } from './strings';

const PAINTS = {
  original: ['paintOriginal', ''],
  red: ['paintRed', '#c8372d'],
  yellow: ['paintYellow', '#f2b81c'],
  green: ['paintGreen', '#23804f'],
  blue: ['paintBlue', '#1f5fbf'],
  white: ['paintWhite', '#f4f4f0'],
  black: ['paintBlack', '#22262b'],
} as const;
const PAINT_NAMES = Object.keys(PAINTS) as (keyof typeof PAINTS)[];

const SHARES = [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2];

/** Shares of the author's values, so that one choice suits a dinghy and a ferry. */
const choosable = {
  /** Times `maxSpeed`, from 0.25 to 2. */
  boatSpeed: number(1, '', 0.25, 2),
  /** How many times as fast the boat gathers speed, from 0.25 to 2. */
  boatAcceleration: number(1, '', 0.25, 2),
  /** Times `turnSpeed`, from 0.25 to 2. */
  boatTurning: number(1, '', 0.25, 2),
  /** Times the pitch, roll and bobbing, from 0 to 1.5. */
  boatRocking: number(1, '', 0, 1.5),
  /** The built-in boat's colour. */
  boatPaint: choice(...PAINT_NAMES),
};

/** What a visitor has chosen for their boats. */
export type BoatChoices = Partial<ValuesOf<typeof choosable>>;

export const boatChoiceReaders = savedReaders(choosable);

/** A colour, or '' for the author's. */
export const paintOf = ({ boatPaint = 'original' }: BoatChoices): string => PAINTS[boatPaint][1];

export function rowFor(name: keyof BoatChoices, choices: BoatChoices, save: (change: BoatChoices) => void): Row {
  const label = translate(name);
  const choose = (value: unknown) => save({ [name]: value });
  if (name === 'boatPaint')
    return choiceRow(label, choices[name] ?? 'original', PAINT_NAMES, (paint) => translate(PAINTS[paint][0]), choose);
  const { min, max } = choosable[name] as Required<Attribute<number>>;
  const current = choices[name] ?? 1;
  const steps = SHARES.filter((share) => share >= min && share <= max);
  return choiceRow(label, current, including(current, steps), percent, choose);
}
