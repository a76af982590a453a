// Arranges any number of places so that no list is longer than a stick can manage.
import { FEW_MARKERS } from '../world/places/markers';
import { translate } from './strings';

/** A line of the list: one place, or a folder of entries. */
export interface Entry<Item> {
  title: string;
  /** The place, or the nearest one in the folder, and how far off it was when the list was opened. */
  item: Item;
  distance: number;
  /** How many places it stands for. */
  count: number;
  members?: Entry<Item>[];
}

/** A long list shows this many of its nearest, and then all of itself in at most `RANGES` runs of the alphabet. */
const NEAREST = 4;
const RANGES = 8;

const byDistance = (one: Entry<unknown>, other: Entry<unknown>) => one.distance - other.distance;
let alphabet: Intl.Collator | undefined;

function folder<Item>(title: string, members: Entry<Item>[]): Entry<Item> {
  const nearest = members.reduce((best, entry) => (entry.distance < best.distance ? entry : best));
  return { ...nearest, title, members, count: members.reduce((sum, { count }) => sum + count, 0) };
}

/** A folder for each name. A place that has none stays loose. */
function foldersBy<Item>(places: Entry<Item>[], nameOf: (item: Item) => string | undefined): Entry<Item>[] {
  const loose = [];
  const groups = new Map<string, Entry<Item>[]>();
  for (const place of places) {
    const name = nameOf(place.item);
    if (!name) loose.push(place);
    else if (!groups.get(name)?.push(place)) groups.set(name, [place]);
  }
  return [...loose, ...[...groups].map((group) => folder(...group))];
}

/** Folders in folders, for groups that are named as paths are. One that would stand alone is opened. */
function nested<Item extends { group: string }>(places: Entry<Item>[], depth: number): Entry<Item>[] {
  const entries = foldersBy(places, ({ group }) => (group || translate('placesOther')).match(/[^/]+/g)?.[depth]);
  for (const entry of entries) entry.members &&= nested(entry.members, depth + 1);
  return (entries.length === 1 && entries[0].members) || entries;
}

/** A folder for each group, unless the places are few or all of one group. Many groups nest at their slashes. */
export function grouped<Item extends { group: string }>(places: Entry<Item>[]): Entry<Item>[] {
  const groups = foldersBy(places, ({ group }) => group || translate('placesOther'));
  if (places.length <= FEW_MARKERS || groups.length < 2) return places;
  return groups.length > FEW_MARKERS ? nested(places, 0) : groups;
}

/** As at the head of a dictionary's page: only as many words of a name as tell it from its neighbour in the next run. */
function headword({ title }: { title: string }, neighbour?: { title: string }): string {
  const words = title.split(' ');
  const others = neighbour?.title.split(' ') ?? [];
  return words.slice(0, words.findIndex((word, index) => word !== others[index]) + 1 || undefined).join(' ');
}

/** The lines that stand for some entries. Whoever knows a name cannot know its distance, so the rest go by the alphabet. */
export function linesOf<Item>(entries: Entry<Item>[], nearest = NEAREST): Entry<Item>[] {
  const lines = [...entries].sort(byDistance);
  if (lines.length <= Math.max(FEW_MARKERS, nearest)) return lines;
  const { compare } = (alphabet ??= new Intl.Collator(undefined, { numeric: true }));
  const named = [...entries].sort((one, other) => compare(one.title, other.title));
  const count = Math.min(Math.ceil(named.length / RANGES), RANGES);
  lines.length = nearest;
  for (let range = 0; range < count; range++) {
    const [start, end] = [range, range + 1].map((share) => Math.floor((share * named.length) / count));
    const first = headword(named[start], named[start - 1]);
    const last = headword(named[end - 1], named[end]);
    lines.push(folder(first === last ? first : translate('placesRange', { first, last }), named.slice(start, end)));
  }
  return lines;
}

const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
/** Letters that no decomposition takes the stroke or the ligature from. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };
const searchable = (text: string) => plain(text).replace(/[^ -~]/g, (letter) => STROKED[letter] ?? letter);

/** Makes a test of whether a text holds every word of a search, whatever their case and accents. */
export function matcherFor(search: string): (text: string) => boolean {
  const words = searchable(search).split(/\s+/);
  return (text) => {
    const searched = searchable(text);
    return words.every((word) => searched.includes(word));
  };
}
