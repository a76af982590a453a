/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { pageThree, clamp, currentMatrix, length2d, yawOf, wrapAngle, PHASE, componentOn, FULL_TURN, findService, yawToward, scaleOf, highestAt, isInScene, entityOf, RADIANS_PER_DEGREE } from './common.mjs';
import { Panel, wrap, Overlay, adoptStyle, element, button as button$1, icon, ICONS, withStrings, rootOf, show, Keyboard, RANK, isPageHidden, PILOTS, BERTHS } from './controls.mjs';
import { PLACES, Bearing } from './bearing.mjs';
import { isVisitorsBoat, Heap } from './strings2.mjs';
import { wishes, VISITORS, headOf } from './registry.mjs';
import { translate, translateOrOmit } from './strings3.mjs';
import { FEW_MARKERS, Markers } from './markers.mjs';
import { BOATS, BORROWERS, Solids } from './solids.mjs';
import { Vessel } from './vessel.mjs';
import { Slices } from './slices.mjs';
import { FADE_OUT_SECONDS } from './shade.mjs';
import { Body, Walls } from './add-ons.mjs';

const FIRST_WAIT_SECONDS = 0.45;
const SHORTEST_WAIT_SECONDS = 0.09;
/** Each wait is this share of the one before. */
const QUICKENING = 0.65;
/** Repeats a push up or down for as long as it is held, faster and faster. */
class Repeat {
    #way = 0;
    #wait = 0;
    #left = 0;
    /** The repeats that are due in this frame, up positive. The flick itself is not one of them. */
    count({ forward, right, flickForward }, seconds) {
        if (forward * (flickForward || this.#way) <= Math.abs(right))
            return (this.#way = 0);
        if (flickForward) {
            this.#way = flickForward;
            this.#left = this.#wait = FIRST_WAIT_SECONDS;
        }
        let count = 0;
        for (this.#left -= seconds / wishes.patience; this.#left < 0; this.#left += this.#wait) {
            this.#wait = Math.max(this.#wait * QUICKENING, SHORTEST_WAIT_SECONDS);
            count += this.#way;
        }
        return count;
    }
}

// Arranges any number of places so that no list is longer than a stick can manage.
/** A long list shows this many of its nearest, and then all of itself in at most `RANGES` runs of the alphabet. */
const NEAREST = 4;
const RANGES = 8;
const byDistance = (one, other) => one.distance - other.distance;
let alphabet;
function folder(title, members) {
    const nearest = members.reduce((best, entry) => (entry.distance < best.distance ? entry : best));
    return { ...nearest, title, members, count: members.reduce((sum, { count }) => sum + count, 0) };
}
/** A folder for each name. A place that has none stays loose. */
function foldersBy(places, nameOf) {
    const loose = [];
    const groups = new Map();
    for (const place of places) {
        const name = nameOf(place.item);
        if (!name)
            loose.push(place);
        else if (!groups.get(name)?.push(place))
            groups.set(name, [place]);
    }
    return [...loose, ...[...groups].map((group) => folder(...group))];
}
/** Folders in folders, for groups that are named as paths are. One that would stand alone is opened. */
function nested(places, depth) {
    const entries = foldersBy(places, ({ group }) => (group || translate('placesOther')).match(/[^/]+/g)?.[depth]);
    for (const entry of entries)
        entry.members &&= nested(entry.members, depth + 1);
    return (entries.length === 1 && entries[0].members) || entries;
}
/** A folder for each group, unless the places are few or all of one group. Many groups nest at their slashes. */
function grouped(places) {
    const groups = foldersBy(places, ({ group }) => group || translate('placesOther'));
    if (places.length <= FEW_MARKERS || groups.length < 2)
        return places;
    return groups.length > FEW_MARKERS ? nested(places, 0) : groups;
}
/** As at the head of a dictionary's page: only as many words of a name as tell it from its neighbour in the next run. */
function headword({ title }, neighbour) {
    const words = title.split(' ');
    const others = neighbour?.title.split(' ') ?? [];
    return words.slice(0, words.findIndex((word, index) => word !== others[index]) + 1 || undefined).join(' ');
}
/** The lines that stand for some entries. Whoever knows a name cannot know its distance, so the rest go by the alphabet. */
function linesOf(entries, nearest = NEAREST) {
    const lines = [...entries].sort(byDistance);
    if (lines.length <= Math.max(FEW_MARKERS, nearest))
        return lines;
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
const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
/** Letters that no decomposition takes the stroke or the ligature from. */
const STROKED = { \u00f8: 'o', \u0142: 'l', \u0111: 'd', \u0131: 'i', \u00df: 'ss', \u00e6: 'ae', \u0153: 'oe' };
const searchable = (text) => plain(text).replace(/[^ -~]/g, (letter) => STROKED[letter] ?? letter);
/** Makes a test of whether a text holds every word of a search, whatever their case and accents. */
function matcherFor(search) {
    const words = searchable(search).split(/\s+/);
    return (text) => {
        const searched = searchable(text);
        return words.every((word) => searched.includes(word));
    };
}

/** A search shows this many of the nearest matches outright. */
const MATCHES = 30;
const point$3 = new pageThree.Vector3();
/** The list of a scene's places and markers, with a highlighted line. Any device can work it, and any view show it. */
class PlaceList {
    markers;
    owner;
    lines = [];
    highlighted = 0;
    /** The folders that are open, from the outermost. */
    path = [];
    search = '';
    /** Each distance as it first was, so that the order cannot shift under the visitor's thumb. */
    #distances = new Map();
    #origin = new pageThree.Vector3();
    #repeat = new Repeat();
    #version = 0;
    constructor(markers, owner) {
        this.markers = markers;
        this.owner = owner;
    }
    get title() {
        return this.path.at(-1)?.title ?? translate('places');
    }
    /** The highlighted line, for a screen reader. */
    get told() {
        const line = this.lines[this.highlighted];
        return line ? [this.labelOf(line), this.distanceOf(line), this.noteOf(line)].filter(Boolean).join(', ') : '';
    }
    labelOf({ title, members, count }) {
        return members ? translate('placesGroup', { name: title, count }) : title;
    }
    /** As it is now. */
    distanceOf({ item }) {
        return translate('metres', { value: Math.round(this.#measure(item)) });
    }
    noteOf({ item, members }) {
        return members ? '' : item.description || (this.search && item.group);
    }
    /** Starts afresh, from where the visitor is now. The highlight passes over a place that they are at. */
    reset() {
        this.#distances.clear();
        this.search = '';
        this.#restart();
        const isElsewhere = ({ members, item, distance }) => members || distance > (PLACES.on(item.el)?.radius ?? -1);
        this.highlighted = Math.max(this.lines.findIndex(isElsewhere), 0);
    }
    /** Catches up with the visitor, and with places that have come, gone or changed. */
    refresh() {
        this.#findOrigin();
        if (this.#version !== this.markers.version)
            this.#arrange(this.lines[this.highlighted]);
    }
    find(search) {
        this.search = search.trim();
        this.owner.changed(translate('placesFound', { count: this.#restart() }));
    }
    /** Up and down choose a line, right takes it, and left leaves a folder. */
    steer(stick, seconds) {
        const { forward, right, flickForward, flickRight } = stick;
        const repeats = this.#repeat.count(stick, seconds);
        if (Math.abs(forward) > Math.abs(right)) {
            if (flickForward)
                this.step(-flickForward);
            // A held stick stops at the end, where a flick goes round.
            if (repeats)
                this.#highlight(clamp(this.highlighted - repeats, 0, this.lines.length - 1));
        }
        else if (flickRight > 0)
            this.take();
        else if (flickRight)
            this.back();
    }
    step(lines) {
        this.#highlight((this.highlighted + lines + this.lines.length) % this.lines.length || 0);
    }
    /** Opens a folder, or chooses a place. */
    take(index = this.highlighted) {
        const line = this.lines[index];
        if (!line)
            return;
        this.highlighted = index;
        if (line.members)
            this.path.push(line);
        else if (this.markers.all.includes(line.item))
            return this.owner.choose(line.item);
        this.#arrange();
        this.owner.changed(`${this.title}: ${this.told}`);
    }
    back() {
        if (!this.path.length)
            return;
        this.#arrange(this.path.pop());
        this.owner.changed(`${this.title}: ${this.told}`);
    }
    #highlight(index) {
        if (index === this.highlighted)
            return;
        this.highlighted = index;
        this.owner.changed(this.told);
    }
    #restart() {
        this.path.length = 0;
        this.#findOrigin();
        return this.#arrange();
    }
    #findOrigin() {
        const from = this.owner.from();
        this.#origin.copy(VISITORS.on(from)?.foot ?? point$3.setFromMatrixPosition(currentMatrix(from.object3D)));
    }
    /** A large difference in height counts too, since the room above is not here. */
    #measure({ el }) {
        const { x, y, z } = point$3.setFromMatrixPosition(currentMatrix(el.object3D)).sub(this.#origin);
        return length2d(length2d(x, z), Math.abs(y) > 2 ? y : 0);
    }
    /** Makes the lines again, in the same folders as far as they are still there. Returns how many places there are. */
    #arrange(keepsHighlight) {
        const { search, path } = this;
        const matches = matcherFor(search);
        const places = this.markers.all
            .filter(({ title, group, description = '' }) => !search || matches(`${title} ${group} ${description}`))
            .map((item) => {
            const distance = this.#distances.get(item) ?? this.#measure(item);
            this.#distances.set(item, distance);
            return { title: item.title, item, distance, count: 1 };
        });
        this.#version = this.markers.version;
        this.lines = search ? linesOf(places, MATCHES) : linesOf(grouped(places));
        for (const opened of path.splice(0)) {
            const folder = this.lines[this.#indexOf(opened)];
            if (!folder?.members)
                break;
            path.push(folder);
            this.lines = linesOf(folder.members);
        }
        const index = keepsHighlight ? this.#indexOf(keepsHighlight) : 0;
        this.highlighted = index < 0 ? Math.max(Math.min(this.highlighted, this.lines.length - 1), 0) : index;
        return places.length;
    }
    #indexOf({ item, title, members }) {
        const isSameKind = (line) => !line.members === !members;
        // Many places may have one name, and so may the folders that hold them.
        const index = this.lines.findIndex((line) => isSameKind(line) && line.item === item);
        return index < 0 && members ? this.lines.findIndex((line) => isSameKind(line) && line.title === title) : index;
    }
}

/** As in ui/icons.ts. */
const PLACES_ICON = 'M12 22c-4-4-7-8-7-12a7 7 0 0 1 14 0c0 4-3 8-7 12M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0';
const BACK_ICON = 'M15 5l-7 7 7 7';
const OPEN_ICON = 'M9 5l7 7-7 7';

const LINES = 7;
const LINE_HEIGHT = 76;
const SMALL_SIZE = 28;
const WIDTH = 800;
const DISTANCE = 1.3;
/** Radians from straight ahead. */
const OUT_OF_SIGHT = 1.2;
/** The list in VR. It stands in front of the visitor, and does not follow the head. */
class HeadsetList {
    scope;
    list;
    #panel;
    /** What the picture shows, since sending it again would cost a frame. */
    #drawn = '';
    constructor(scope, list) {
        this.scope = scope;
        this.list = list;
    }
    draw() {
        const { list } = this;
        const { lines, highlighted, path } = list;
        const panel = (this.#panel ??= new Panel(this.scope, WIDTH, LINE_HEIGHT, 0.9));
        const count = Math.floor(LINES / wishes.textScale);
        const first = clamp(highlighted - (count >> 1), 0, Math.max(lines.length - count, 0));
        const shown = lines.slice(first, first + count);
        const current = lines[highlighted];
        const help = `${translateOrOmit(current?.members ? 'placesOpen' : 'placesGo')} ${path.length ? translateOrOmit('placesLeft') : ''}`;
        const footer = (current && list.noteOf(current)) || help;
        const drawn = `${wishes.look} ${highlighted} ${lines.length} ${footer} ${shown.map((line) => list.labelOf(line) + list.distanceOf(line))}`;
        this.#keepInSight(panel);
        if (drawn === this.#drawn)
            return;
        this.#drawn = drawn;
        panel.resize((shown.length + 2) * LINE_HEIGHT + 16);
        panel.clear();
        panel.box(0, 0, WIDTH, panel.height);
        this.#write(panel, list.title, 36, 48, 44, 580);
        panel.text(`${highlighted + 1}/${lines.length}`, WIDTH - 36, 48, 32, 140, 'right');
        shown.forEach((line, index) => {
            const top = (index + 1) * LINE_HEIGHT + 8;
            if (line === current)
                panel.box(12, top, WIDTH - 24, LINE_HEIGHT, '#2b6a9b');
            panel.icon(line.members ? OPEN_ICON : PLACES_ICON, 30, top + 18, 40, line.members ? undefined : line.item.color);
            this.#write(panel, list.labelOf(line), 86, top + 40, 38, 530);
            panel.text(list.distanceOf(line), WIDTH - 36, top + 40, 32, 130, 'right');
        });
        this.#write(panel, footer, 36, panel.height - 43, SMALL_SIZE, WIDTH - 72);
    }
    hide() {
        this.#panel?.mesh.removeFromParent();
    }
    /** Text that is too long for one line takes two smaller ones. */
    #write(panel, text, x, y, size, room) {
        if (panel.widthOf(text, size) * 0.85 <= room)
            return panel.text(text, x, y, size, room);
        const [first, second = '', more] = wrap(text, (line) => panel.widthOf(line, SMALL_SIZE) <= room);
        panel.text(first, x, second ? y - 16 : y, SMALL_SIZE, room);
        panel.text(more ? `${second}\u2026` : second, x, y + 16, SMALL_SIZE, room);
    }
    #keepInSight({ mesh }) {
        const head = headOf(this.scope.scene);
        const yaw = yawOf(head.matrix);
        if (mesh.parent === head.parent && Math.abs(wrapAngle(yaw - mesh.rotation.y)) < OUT_OF_SIGHT)
            return;
        mesh.name = 'places-panel';
        mesh.rotation.y = yaw;
        // Below the mode label.
        mesh.position.set(-Math.sin(yaw) * DISTANCE, -0.22, -Math.cos(yaw) * DISTANCE).add(head.position);
        head.parent?.add(mesh);
    }
}

const RULES = [
    '.sh-places{grid-area:settings;align-self:start;max-height:100%;min-height:0;display:flex;flex-direction:column;gap:4px;padding:6px;background:#10202efe;color:#fff;border:1px solid #fff6;border-radius:24px;pointer-events:auto}',
    '.sh-places-bar{display:flex;gap:6px}',
    '.sh-places-bar :where(button){padding:0;flex:none}',
    // Below 16px, an iPhone zooms in on a field.
    '.sh-search{all:revert;box-sizing:border-box;flex:1;width:0;height:48px;margin:0;padding:0 16px;border:1px solid #fff6;border-radius:24px;background:#fff2;color:#fff;font:400 16px system-ui,sans-serif;color-scheme:dark;-webkit-user-select:text;user-select:text}',
    '.sh-search::placeholder{color:#c9d6e0}',
    '.sh-places-lines{overflow:auto;overscroll-behavior:contain;position:relative}',
    // An arrow while there is more below. A faded edge shows nothing when it falls between two lines.
    '.sh-places-lines::after{content:"\\25be"/"";display:block;position:sticky;bottom:0;margin-top:-20px;font-size:22px;line-height:20px;text-align:center;background:linear-gradient(#10202e00,#10202e);pointer-events:none;opacity:0;animation:sh-below linear;animation-timeline:scroll()}',
    '@keyframes sh-below{0%,98%{opacity:1}}',
    '.sh-places-title{padding:4px 12px;color:#c9d6e0;font-size:13px}',
    '.sh-place{width:100%;gap:10px;border-color:#0000;border-radius:18px;text-align:start}',
    // Not a background, which a button keeps for as long as it is hovered. Forced colours show the outline.
    '.sh-place:where([aria-current=true]){box-shadow:inset 0 0 0 200px #2b6a9b;outline:2px solid #0000;outline-offset:-2px}',
    '.sh-place :where(span){flex:1}',
    '.sh-place :where(small){display:block;font-weight:400;font-size:13px}',
    '.sh-place>:where(small){white-space:nowrap;font-variant-numeric:tabular-nums}',
    '.sh-place :where(svg){width:18px;height:18px;stroke-width:3}',
    // Beside or under the full map, which gives up some of its room.
    '.sh-map>.sh-places{position:absolute;border-radius:14px}',
    '@container (orientation:portrait){.sh-listed:has(>.sh-places){--sh-map-side:min(var(--sh-wide),max(var(--sh-high) - 200px,.55*var(--sh-high)));--sh-under:min(var(--sh-high) - var(--sh-map-side),420px)}.sh-map>.sh-places{top:calc(100% + 6px);left:50%;translate:-50%;width:max(100%,min(var(--sh-wide),340px));max-height:calc(var(--sh-under) - 6px)}}',
    '@container (orientation:landscape){.sh-listed:has(>.sh-places){--sh-map-side:min(max(var(--sh-wide) - 230px,var(--sh-wide)/2),var(--sh-high));--sh-beside:min(var(--sh-wide) - var(--sh-map-side),340px)}.sh-map>.sh-places{inset:0 auto auto calc(100% + 6px);width:calc(var(--sh-beside) - 6px)}}',
];
/** How a scene's lists of places look. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a service, so that a scene has one sheet
class PlacesStyle {
    constructor(scope) {
        // These rules must come after the overlay's.
        scope.use(Overlay);
        adoptStyle(scope, RULES.join(''));
    }
}

/** The list on a flat screen: a search field, and a button for each line. */
class ScreenList {
    list;
    box = element('div', 'sh-places');
    field = element('input', 'sh-search');
    #bar;
    #back;
    #title = element('div', 'sh-places-title');
    #scroller = element('div', 'sh-places-lines');
    #lines = [];
    #buttons = [];
    #highlighted = -1;
    /** With `close`, it is a dialog with a button for that. */
    constructor(scope, list, close) {
        this.list = list;
        const { box, field } = this;
        const closer = button$1('', close, icon(ICONS.cross));
        scope.use(PlacesStyle);
        this.#back = button$1('', () => list.back(), icon(BACK_ICON));
        this.#bar = element('div', 'sh-places-bar', this.#back, field, closer);
        box.setAttribute('role', close ? 'dialog' : 'group');
        box.hidden = true;
        closer.hidden = !close;
        Object.assign(field, { type: 'search', autocomplete: 'off', spellcheck: false });
        field.oninput = () => list.find(field.value);
        // The scene's keyboard leaves a field's keys alone.
        field.onkeydown = (event) => {
            if (!event.isComposing && /^(ArrowUp|ArrowDown|Enter)$/.test(event.key)) {
                event.preventDefault();
                this.press(event.key);
            }
        };
        withStrings(scope, () => {
            box.setAttribute('aria-label', translate('places'));
            field.setAttribute('aria-label', (field.placeholder = translate('placesSearch')));
            this.#back.setAttribute('aria-label', translate('placesBack'));
            closer.setAttribute('aria-label', translate('placesClose'));
        });
    }
    get hasFocus() {
        return this.box.contains(rootOf(this.box).activeElement);
    }
    /** Acts on an arrow key or Enter. */
    press(key) {
        if (key === 'ArrowLeft')
            this.list.back();
        else if (/Up|Down/.test(key))
            this.list.step(key === 'ArrowUp' ? -1 : 1);
        else
            this.list.take();
    }
    draw() {
        const { list, field } = this;
        const { lines, highlighted, path, search } = list;
        const isOnButton = this.hasFocus && rootOf(field).activeElement !== field;
        const isNew = lines !== this.#lines;
        if (this.box.hidden)
            this.box.append(this.#bar, this.#scroller);
        show(this.box, true);
        if (field.value.trim() !== search)
            field.value = search;
        if (isNew) {
            this.#lines = lines;
            this.#buttons = lines.map((line, index) => this.#makeButton(line, index));
            this.#title.textContent = lines.length ? list.title : translate('placesFound', { count: 0 });
            this.#title.hidden = !path.length && !!lines.length;
            this.#back.hidden = !path.length;
            this.#scroller.replaceChildren(this.#title, ...this.#buttons);
        }
        this.#buttons.forEach((shown, index) => {
            const distance = shown.lastChild;
            const text = list.distanceOf(lines[index]);
            if (distance.textContent !== text)
                distance.textContent = text;
            shown.setAttribute('aria-current', `${index === highlighted}`);
        });
        if (!isNew && highlighted === this.#highlighted)
            return;
        this.#highlighted = highlighted;
        const current = this.#buttons[highlighted];
        if (isOnButton)
            (current ?? field).focus({ preventScroll: true });
        if (current)
            this.#reveal(current);
    }
    hide() {
        show(this.box, false);
        this.box.replaceChildren();
        this.#lines = [];
    }
    /** Scrolls the list alone, and not the page that it may be embedded in. */
    #reveal({ offsetTop, offsetHeight }) {
        const scroller = this.#scroller;
        const least = offsetTop + offsetHeight - scroller.clientHeight;
        scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, this.#highlighted && offsetTop), least);
    }
    #makeButton(line, index) {
        const { list } = this;
        const symbol = icon(line.members ? OPEN_ICON : PLACES_ICON);
        const name = element('span', '', list.labelOf(line), element('small', '', list.noteOf(line)));
        const made = button$1('sh-place', () => list.take(index), symbol, name, element('small'));
        if (!line.members)
            symbol.style.color = line.item.color;
        made.onfocus = () => {
            list.highlighted = index;
            this.draw();
        };
        return made;
    }
}

const REFRESH_SECONDS = 0.5;
/** The visitor's rig, or their boat, or failing those the camera. */
function findVisitor(scene) {
    const boats = BOATS.all(scene).filter(isVisitorsBoat);
    const visitor = VISITORS.all(scene).find(({ isLive }) => isLive);
    return (visitor ?? boats.find(({ el }) => PILOTS.on(el)) ?? boats[0] ?? scene.camera).el;
}
/** A scene's list of places as a panel of its own, on the screen or in the headset. */
class PlacesPanel {
    scope;
    list;
    opener;
    #screen;
    #headset;
    #overlay;
    #button;
    #byButton = { dismiss: () => this.close(), chosen: () => this.close() };
    #returnsFocus = false;
    #wait = 0;
    constructor(scope) {
        this.scope = scope;
        const { scene } = scope;
        const overlay = (this.#overlay = scope.use(Overlay));
        const bearing = scope.use(Bearing);
        const dismiss = () => this.opener?.dismiss();
        this.list = new PlaceList(scope.use(Markers), {
            from: () => findVisitor(scene),
            choose: (marker) => {
                const hasSetOut = bearing.choose(marker, findVisitor(scene));
                this.opener?.chosen(hasSetOut);
            },
            changed: (told) => {
                overlay.announce(told);
                this.#draw();
            },
        });
        this.#screen = new ScreenList(scope, this.list, dismiss);
        this.#headset = new HeadsetList(scope, this.list);
        overlay.layout.addArea(scope, this.#screen.box);
        this.#button = scope.append(overlay.buttons, button$1('sh-places-open', () => this.#onButton()));
        this.#button.setAttribute('aria-haspopup', 'dialog');
        this.#button.hidden = true;
        withStrings(scope, () => this.#button.replaceChildren(icon(PLACES_ICON), translate('places')));
        scope.use(Keyboard).join(scope, {
            rank: RANK.panel,
            scope: () => 'auto',
            wants: (code) => !this.#screen.box.hidden && (code === 'Escape' || (!this.opener?.isMode && /^Arrow|Enter$/.test(code))),
            press: (code) => (code === 'Escape' ? dismiss() : this.#screen.press(code)),
        });
        // Each of these would share the screen with it.
        scope.listen(scene, 'navigator-mode enter-vr', () => this.close(this.#byButton));
        scope.listen(scene, 'boat-minimap-toggle', ({ detail }) => detail.fullscreen && dismiss());
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if ((this.#wait -= seconds) > 0)
                return;
            this.#wait = REFRESH_SECONDS;
            this.#showButton();
            if (!this.opener)
                return;
            this.list.refresh();
            this.#draw();
        });
    }
    /** With `resumes`, the list is as it was left. */
    open(opener, resumes = false) {
        this.opener = opener;
        for (const el of this.scope.scene.querySelectorAll('[boat-minimap]')) {
            const map = componentOn(el, 'boat-minimap');
            if (map?.data.fullscreen)
                map.toggle();
        }
        if (resumes)
            this.list.refresh();
        else
            this.list.reset();
        this.#showButton();
        this.#draw();
        this.#overlay.announce(`${this.list.title}: ${this.list.told}`);
    }
    /** Given an opener, only if it is theirs. */
    close(opener = this.opener) {
        if (!opener || opener !== this.opener)
            return;
        const heir = this.#returnsFocus ? this.#button : this.scope.scene.canvas;
        this.opener = undefined;
        this.#showButton();
        if (this.#screen.hasFocus)
            heir.focus({ preventScroll: true });
        this.#returnsFocus = false;
        this.#screen.hide();
        this.#headset.hide();
    }
    /** A map has the list in it, and in the list's own mode the mode button bears its name. Neither needs a second button. */
    #showButton() {
        const hasMap = !!this.#overlay.root.querySelector('.sh-map:not([hidden])');
        const { scene } = this.scope;
        const isInMode = VISITORS.all(scene).some(({ el }) => componentOn(el, 'one-handed-navigator')?.mode === 'places');
        show(this.#button, !hasMap && !isInMode && !this.opener && !!PLACES.all(scene).length);
    }
    #onButton() {
        this.#returnsFocus = rootOf(this.#button).activeElement === this.#button;
        this.open(this.#byButton);
        // On a phone, the keyboard would cover the list.
        if (this.#returnsFocus || matchMedia('(pointer:fine)').matches)
            this.#screen.field.focus({ preventScroll: true });
    }
    #draw() {
        if (!this.opener)
            return;
        const isInHeadset = isPageHidden(this.scope.scene);
        (isInHeadset ? this.#screen : this.#headset).hide();
        (isInHeadset ? this.#headset : this.#screen).draw();
    }
}

function spotGoal(spot, isNear = () => false) {
    const point = new pageThree.Vector3();
    return {
        get point() {
            return spot.read(point);
        },
        spot,
        isNear,
    };
}
/** In the visitor's heights: how far above and below a place its ground is looked for, and how far round it. */
const ABOVE = 12;
const BELOW = 30;
const AROUND = 8;
/** In the visitor's heights: a point this high above the feet is still on their storey. */
const OVERHEAD = 1.5;
/** In the visitor's heights: how far off an exhibit can still be looked at. */
const VIEWING = 3;
const WAYS_AROUND = 16;
const nearest = new pageThree.Vector3();
/** A point that an author has chosen. It may be in mid-air, on a plinth, inside a solid, roped off or afloat. */
class PlaceGoal {
    scout;
    isOwn;
    spot = null;
    /** Whether it lies on deep water, or on something that floats there and goes nowhere. */
    isAfloat = false;
    /** Whether it is afloat only in that it is itself the ground there: an island or a quay, wider than it is high. */
    isLand = false;
    takesNearest = false;
    /** Whether it is an exhibit, which can be seen from behind a rope. */
    isLookedAt = false;
    /** What is solid of the place itself. Being beside that is being there. */
    #box = new pageThree.Box3();
    #point;
    #reach;
    /** Of the water that it is afloat on. */
    #waterLevel = -Infinity;
    /** What can be seen from some standing room is not reached from behind a wall. */
    #canBeSeen = true;
    /** The boat that it is on. Lying alongside in any other is not being there. */
    #boat;
    constructor(scout, point, radius, isOwn) {
        this.scout = scout;
        this.isOwn = isOwn;
        this.#point = point.clone();
        this.#reach = radius;
    }
    get point() {
        return this.spot?.ground?.deck ? this.spot.read(this.#point) : this.#point;
    }
    /** Call it before a search. */
    *survey() {
        const { scout } = this;
        const point = this.#point;
        const farthest = AROUND * scout.body.height;
        // Before any single ray, which can pass between planks.
        this.spot = scout.findSpot(point) ?? this.#findSpotBelow(point);
        const below = this.spot ? [this.spot] : scout.findStoreys(point, point.y + farthest, point.y - farthest);
        this.#boat = below.find(({ ground }) => ground?.boat)?.ground?.boat;
        if (!this.spot && !(yield* this.#findRoomAround(this.#reach)))
            this.#moveToGround();
        if (this.spot)
            this.isAfloat = !!this.spot.ground?.deck && !this.spot.ground.boat;
        this.#box.expandByPoint(point);
        let count = 0;
        for (const part of scout.body.world.ashore.parts) {
            if (this.isOwn(part))
                this.#box.union(part.box);
            if (++count % 256 === 0)
                yield;
        }
        if (this.spot)
            return;
        const { min, max } = this.#box;
        const width = Math.max(max.x - min.x, max.z - min.z);
        this.isLand = this.isAfloat && width > 2 * Math.max(max.y - this.#waterLevel, scout.body.height);
        const inSight = this.isAfloat ? 0 : yield* this.#findRoomAround(farthest, true);
        const room = this.isAfloat ? 0 : inSight || (yield* this.#findRoomAround(farthest));
        this.#canBeSeen = inSight > 0;
        this.#reach = Math.max(this.#reach, room);
        this.takesNearest = !room;
    }
    isNear(foot, ground) {
        if (!this.isAfloat && this.#isOtherBoat(ground))
            return false;
        const { height } = this.scout.body;
        const { x, y, z } = this.#box.clampPoint(foot, nearest);
        const rise = Math.min(y, this.spot?.read().y ?? Infinity) - foot.y;
        const isOnStorey = rise <= (this.spot ? 1 : OVERHEAD) * height && foot.y - y <= height;
        return (isOnStorey && length2d(x - foot.x, z - foot.z) <= this.#reach && (!this.#canBeSeen || this.#isSeenFrom(foot)));
    }
    isInView(foot) {
        const { height } = this.scout.body;
        const { x, y, z } = this.#box.clampPoint(foot, nearest).sub(foot);
        const isClose = length2d(x, z) < VIEWING * height && Math.abs(y) < OVERHEAD * height;
        return this.isLookedAt && isClose && this.#isSeenFrom(foot);
    }
    /** Whether feet that can get no nearer have come to it at all. */
    isAbout(foot) {
        const { x, z } = this.#box.clampPoint(foot, nearest);
        return length2d(x - foot.x, z - foot.z) <= this.#reach + AROUND * this.scout.body.height;
    }
    #isOtherBoat(ground) {
        return !!ground?.boat && ground.boat !== this.#boat;
    }
    #isSeenFrom(foot) {
        this.#box.clampPoint(foot, nearest).y += this.scout.radius;
        // A picture may lie in the very face of its wall.
        nearest.lerp(foot, 0.01);
        const between = this.scout.findInSight(foot, nearest);
        return !between || this.isOwn(between);
    }
    /** For a point with no standing room near it, which is at the wrong height or else at sea. */
    #moveToGround() {
        const { scout } = this;
        const { footing, height } = scout.body;
        const point = this.#point;
        // A place is oftener above its ground than below it.
        const distanceTo = ({ y }) => (y > point.y ? 3 * (y - point.y) : point.y - y);
        const [storey] = scout
            .findStoreys(point, point.y + ABOVE * height, point.y - BELOW * height)
            .filter((spot) => !spot.ground || !this.isOwn(spot.ground))
            .sort((one, other) => distanceTo(one.read()) - distanceTo(other.read()));
        const isDry = storey && !footing.isOutOfDepth(storey.read(), storey.ground);
        this.#waterLevel = footing.waters.at(storey?.read() ?? point)?.level ?? -Infinity;
        this.isAfloat = !isDry && this.#waterLevel > -Infinity;
        if (isDry)
            this.spot = scout.findSpot(storey.read(point));
    }
    /** Standing room from which a point is no higher than a sign would hang. */
    #findSpotBelow(point) {
        const { scout } = this;
        const { footing, height } = scout.body;
        const [storey] = scout.findStoreys(point, point.y + footing.stepHeight, point.y - OVERHEAD * height);
        return storey ? scout.findSpot(storey.read()) : null;
    }
    /** How far off the nearest standing room is, with some to spare. 0 if there is none within `farthest`. */
    *#findRoomAround(farthest, mustSee = false) {
        const step = 2 * this.scout.radius;
        const around = new pageThree.Vector3();
        for (let distance = step; distance <= farthest; distance += step) {
            for (let way = 0; way < WAYS_AROUND; way++, yield) {
                around.setFromCylindricalCoords(distance, (way * FULL_TURN) / WAYS_AROUND, 0).add(this.#point);
                const spot = this.#findSpotBelow(around);
                if (!spot || this.#isOtherBoat(spot.ground) || (spot.ground && this.isOwn(spot.ground)))
                    continue;
                if (!mustSee || this.#isSeenFrom(spot.read()))
                    return distance + 2 * step;
            }
        }
        return 0;
    }
}

/** Along the keel, in shares of the length: where a passenger may stand, if not at the helm. */
const STANDS = [0, 0.2, -0.2, 0.35, -0.35];
/** In radians: a passenger who looks farther than this from the bow is turned to it. */
const FACING_AHEAD = 0.5;
const LONGEST_WAIT_SECONDS = 900;
/** In the visitor's metres: the most that is crossed behind the fade between a hull and the shore. */
const WIDEST_GAP = 10;
/** A boat with a pilot: one that is free to be sent anywhere, or a ferry that keeps to its route. */
class BoatRide {
    pilot;
    rig;
    landings = [];
    vehicle;
    /** The berths on its route, for a ferry. */
    berths;
    /** Where on deck a passenger stands. */
    spot;
    constructor(pilot, rig, scout) {
        this.pilot = pilot;
        this.rig = rig;
        this.vehicle = pilot.el;
        this.berths = pilot.stops.filter((stop) => BERTHS.on(stop));
        this.spot = this.#findStand(scout);
    }
    get hull() {
        return findService(Vessel, this.vehicle).hull;
    }
    get pose() {
        return currentMatrix(this.vehicle.object3D);
    }
    carries(ground) {
        return ground ? (ground.boat ?? ground.owner.carrier) === this.vehicle : this.vehicle.contains(this.rig);
    }
    *take(escort, { from, to }) {
        if (from?.stop && from.stop !== this.pilot.berth)
            yield* escort.faceToward(from.stop.object3D.getWorldPosition(new pageThree.Vector3()), FACING_AHEAD);
        const fetched = from?.stop ? yield* this.#bringTo(escort, from.stop, 'travelBoat') : 'done';
        if (fetched !== 'done')
            return fetched;
        if (from && !(this.spot && (yield* this.#cross(escort, this.spot, true))))
            return 'failed';
        if (to.stop) {
            if (from)
                yield* escort.face(yawOf(this.pose), FACING_AHEAD);
            const sailed = yield* this.#bringTo(escort, to.stop);
            if (sailed !== 'done' || to.isEnd)
                return sailed;
        }
        return (yield* this.#cross(escort, to.spot, false)) ? 'done' : 'failed';
    }
    skip({ to }) {
        const object = this.vehicle.object3D;
        if (to.stop && !this.berths.length && object.parent) {
            const stop = currentMatrix(to.stop.object3D);
            const end = new pageThree.Vector3().setFromMatrixPosition(stop);
            const lying = to.lying ?? end;
            const yaw = to.lying ? yawToward(end.x - lying.x, end.z - lying.z) : yawOf(stop);
            this.pilot.recall();
            BORROWERS.on(this.rig)?.borrow(this.vehicle);
            // A boat that a current was carrying would be too fast for the berth to take.
            BOATS.on(this.vehicle)?.stop();
            const { x, z } = object.parent.worldToLocal(lying.clone());
            object.position.setX(x).setZ(z);
            object.rotation.y = yaw - yawOf(object.parent.matrixWorld);
        }
        this.spot?.ground?.refresh();
        return this.spot;
    }
    #findStand(scout) {
        const { hull, pose } = this;
        const { centreX, centreZ, length, bottom } = hull;
        const seat = this.vehicle.object3D.userData.seat;
        const stands = STANDS.map((share) => new pageThree.Vector3(centreX, bottom, centreZ + share * length));
        for (const stand of seat ? [new pageThree.Vector3().copy(seat), ...stands] : stands) {
            const { y } = stand.applyMatrix4(pose);
            // From the lowest deck up, since the highest may be a roof.
            for (const storey of scout.findStoreys(stand, y + 4 * scout.body.height, y - scout.radius).reverse()) {
                const spot = scout.findSpot(storey.read());
                if (spot?.ground && this.carries(spot.ground))
                    return spot;
            }
        }
        return null;
    }
    /** Sends the boat to a stop, or waits for a ferry to get there. */
    *#bringTo(escort, stop, word) {
        const { pilot } = this;
        if (pilot.berth === stop)
            return 'done';
        if (this.berths.length) {
            yield* escort.waitUntil(() => pilot.berth === stop || !pilot.stops.includes(stop), LONGEST_WAIT_SECONDS, word);
            return pilot.berth === stop ? 'done' : 'failed';
        }
        let outcome;
        BORROWERS.on(this.rig)?.borrow(this.vehicle);
        pilot.carryTo(stop, (end) => (outcome = end === 'arrived' ? 'done' : end === 'stopped' ? 'cancelled' : 'failed'));
        escort.scope.onClose(() => outcome ?? pilot.stopTravel());
        yield* escort.waitUntil(() => !!outcome, Infinity, word);
        return outcome;
    }
    /** On foot if the gap allows. */
    *#cross(escort, target, isBoarding) {
        const isAcross = (ground) => this.carries(ground) === this.carries(target.ground);
        const goal = spotGoal(target, isBoarding ? (_, ground) => isAcross(ground) : undefined);
        const hasWalked = (yield* escort.stepTo(goal)) || (isAcross(escort.ground) && (isBoarding || !this.carries(target.ground)));
        if (hasWalked)
            return true;
        // The shore was surveyed for this gap, but the boat may have been moved since.
        const farthest = 2 * WIDEST_GAP * escort.body.walker.rig.unit + 3 * this.hull.length * scaleOf(this.pose);
        if (target.read().distanceTo(escort.foot) > farthest)
            return false;
        yield* escort.fadeOut();
        escort.steering.teleportTo(target.read());
        return true;
    }
}

const LOOK_SECONDS = 0.1;
/** In metres: a change that counts as a move. */
const LEAST_MOVE = 0.01;
const middle = new pageThree.Vector3();
/** Where the middle of a solid has been. */
class Track {
    /** The two points that lie farthest apart. */
    ends;
    /** In how many looks it had moved, and how often it has turned back. */
    moves = 0;
    returns = 0;
    #last;
    #way = new pageThree.Vector3();
    constructor(start) {
        this.ends = [start.clone(), start.clone()];
        this.#last = start.clone();
    }
    pass(point) {
        const last = this.#last;
        if (point.distanceTo(last) < LEAST_MOVE)
            return;
        this.moves++;
        if (this.#way.dot(point) < this.#way.dot(last))
            this.returns++;
        this.#way.subVectors(point, last);
        last.copy(point);
        this.reach(point);
    }
    /** Stretches the ends to take in a point. */
    reach(point) {
        const [first, second] = this.ends;
        const [toFirst, toSecond] = [point.distanceTo(first), point.distanceTo(second)];
        if (Math.max(toFirst, toSecond) > first.distanceTo(second))
            (toFirst < toSecond ? first : second).copy(point);
    }
}
/** Watches the solids that move on land, so that a route can tell a lift or a door from a wall. */
class Movers {
    #tracks = new WeakMap();
    constructor(scope) {
        const { ashore } = scope.use(Solids).world;
        let wait = 0;
        let revision = -1;
        let lookedAt = scope.clock.halfFrames;
        scope.everyFrame(PHASE.feedback, (seconds) => {
            if ((wait -= seconds) > 0 || revision === ashore.revision)
                return;
            for (const part of ashore.parts)
                if (part.movedAt > Math.max(lookedAt, part.appearedAt))
                    this.#follow(part);
            wait = LOOK_SECONDS;
            revision = ashore.revision;
            lookedAt = scope.clock.halfFrames;
        });
    }
    trackOf(part) {
        return this.#tracks.get(part);
    }
    #follow(part) {
        if (part.deck || part.owner.isCargo)
            return;
        part.box.getCenter(middle);
        if (!this.#tracks.has(part))
            this.#tracks.set(part, new Track(middle));
        this.#tracks.get(part)?.pass(middle);
    }
}

const steady = new pageThree.Vector3();
/** The cells of one size that a search has been to. */
class Cells {
    origin;
    width;
    height;
    #seen = new Set();
    /** From the space of each part that is afloat to where it first was, so that a deck under way keeps its cells. */
    #firstPoses = new Map();
    constructor(origin, width, height) {
        this.origin = origin;
        this.width = width;
        this.height = height;
    }
    has(point, ground) {
        return this.#seen.has(this.#keyOf(point, ground));
    }
    /** Returns false if the cell has been seen before. */
    add(point, ground) {
        const { size } = this.#seen;
        return this.#seen.add(this.#keyOf(point, ground)).size > size;
    }
    #keyOf(point, ground) {
        steady.copy(point);
        if (ground?.deck) {
            if (!this.#firstPoses.has(ground))
                this.#firstPoses.set(ground, ground.matrix.clone());
            steady.applyMatrix4(ground.inverse).applyMatrix4(this.#firstPoses.get(ground));
        }
        const { x, y, z } = steady.sub(this.origin);
        // A small integer, which a Set keeps unboxed. Only cells 4,096 apart, or 64 one above the other, share one.
        return ((Math.round(x / this.width) & 4095) |
            ((Math.round(z / this.width) & 4095) << 12) |
            ((Math.round(y / this.height) & 63) << 24));
    }
}

/** In radii: each grid's move, and the width and height of its cells. The first two go in leaps, and the last walks. */
const GRIDS = [
    { move: 8, width: 8, height: 4 },
    { move: 2.4, width: 2.4, height: 2.4 },
    { move: 1.2, width: 0.9, height: 1.6 },
];
const [COARSE, MIDDLE, FINE] = [0, 1, 2];
/** Each grid has a queue. This one is for the middle grid's cells that are away from any wall. */
const IN_THE_OPEN = 3;
/** The queues take turns, so that neither wide ground nor a long wall can hold up the other. */
const ROUND = [COARSE, MIDDLE, MIDDLE, COARSE, MIDDLE, MIDDLE, COARSE, MIDDLE, FINE];
const TURNS = [...ROUND, ...ROUND, IN_THE_OPEN];
/** Enough to get round the end of a wall. */
const SLACK = 2;
const WAYS = [new pageThree.Vector3(1, 0, 0), new pageThree.Vector3(0, 0, 1), new pageThree.Vector3(-1, 0, 0), new pageThree.Vector3(0, 0, -1)];
/** Above 1 a route may be longer than the shortest, and is found far sooner. */
const EAGERNESS = 3;
/** In metres of walking: a metre that is dropped, a metre that is waded, and taking a ride. */
const DROP_COST = 60;
const WADING_COST = 8;
const RIDE_COST = 10;
/** In radii: a goal or a landing this near is walked straight at. */
const WITHIN_REACH = 7;
/** Once it is near enough, a search goes on for this many moves without getting nearer, or for longer if the spot is on its level. */
const PATIENCE = 1500;
const LONG_PATIENCE = 8000;
const point$2 = new pageThree.Vector3();
const other = new pageThree.Vector3();
/**
 * Finds a way by trying moves with a scout, so it needs no nav mesh and finds only what a visitor can walk.
 * A coarse grid covers open ground. Wherever a move is cut short a finer grid takes over, and follows that wall or edge.
 */
class Search {
    scout;
    start;
    goal;
    moves = 0;
    /** The waypoint that is at the goal, or near enough, once one has been found. */
    end = null;
    /** The nearest to the goal so far. */
    nearest;
    /** Ground that is not walked on, since it would be gone by then. */
    shuns = () => false;
    /** Where a leap has proved wrong. Near these, every move is walked. */
    doubts = [];
    /** Waypoints from which a move was cut short. */
    #stopped = [];
    #reached = [];
    #cells;
    #queues = [...GRIDS, 0].map(() => new Heap());
    #rides = [];
    #turn = 0;
    #leastDistance = Infinity;
    #endDistance = Infinity;
    #endsAt = Infinity;
    constructor(scout, start, goal) {
        this.scout = scout;
        this.start = start;
        this.goal = goal;
        const { radius } = scout;
        const origin = start.read();
        this.#cells = GRIDS.map(({ width, height }) => new Cells(origin, width * radius, height * radius));
        this.#offer((this.nearest = { spot: start, previous: null, cost: 0 }), FINE, SLACK);
    }
    /** Whether only narrow ways are left to try. */
    get isRoughlyDone() {
        return !this.#queues[COARSE].size && !this.#queues[MIDDLE].size;
    }
    get isExhausted() {
        return this.#queues.every(({ size }) => !size);
    }
    /** The rides that it has yet to reach. */
    get rides() {
        return this.#rides;
    }
    /** Goes on until it is done, or `pauses` while it has no end in hand. */
    *run(pauses) {
        while (this.moves < this.#endsAt && !this.isExhausted && (this.end || !pauses())) {
            const frontier = this.#queues[TURNS[this.#turn++ % TURNS.length]].pop();
            if (frontier)
                yield* this.#expand(frontier);
        }
        return this.end;
    }
    /** Lets the search take these rides from now on. */
    *addRides(rides) {
        this.#rides = [...rides];
        for (const ride of rides) {
            if (ride.carries(this.start.ground))
                this.takeRide(ride, this.#reached[0], null);
            const entries = [];
            for (const waypoint of this.#rides.includes(ride) ? this.#reached : []) {
                for (const landing of this.#landingsBeside(waypoint, ride))
                    entries.push({ waypoint, landing });
                yield;
            }
            const costOf = ({ waypoint, landing }) => waypoint.cost + landing.wait;
            for (const { waypoint, landing } of entries.sort((one, next) => costOf(one) - costOf(next)))
                if (yield* this.#tryRide(ride, waypoint, landing))
                    break;
        }
    }
    /** `waypoint` is at the landing, or aboard. */
    takeRide(ride, waypoint, from) {
        this.#rides = this.#rides.filter((waiting) => waiting !== ride);
        for (const to of ride.landings) {
            const cost = waypoint.cost + RIDE_COST + to.spot.read(point$2).distanceTo(waypoint.spot.read(other));
            const arrival = { spot: to.spot, previous: waypoint, cost, trip: { ride, from, to } };
            if (to.isEnd)
                this.#finish(arrival);
            // Where a boat lies now is no stop that it can be sent back to.
            else if (to.stop ? to.stop !== from?.stop : !from?.stop || ride.carries(to.spot.ground))
                this.#offer(arrival, FINE, SLACK);
        }
    }
    /** Tries again from where a move was cut short, for a scout that now passes through something there. */
    *retry(isWorthIt) {
        for (const waypoint of this.#stopped) {
            if (isWorthIt(waypoint.spot.read(point$2)))
                this.#enqueue({ waypoint, grid: FINE, slack: SLACK });
            yield;
        }
    }
    *#expand({ waypoint, grid, slack }) {
        const { scout, goal } = this;
        const { spot } = waypoint;
        const { foot } = scout.body;
        if (yield* this.#tryArriving(waypoint))
            return;
        const offset = new pageThree.Vector3();
        const beeline = goal.point.clone().sub(spot.read(point$2)).setY(0).normalize();
        const isDoubted = this.doubts.some((doubt) => doubt.distanceTo(point$2) < 2 * WITHIN_REACH * scout.radius);
        const children = [];
        let isStopped = false;
        for (const way of grid === COARSE ? [beeline, ...WAYS] : WAYS) {
            offset.copy(way).multiplyScalar(GRIDS[grid].move * scout.radius);
            scout.standAt(spot);
            if (this.#cells[grid].has(point$2.addVectors(foot, offset), spot.ground))
                continue;
            this.moves++;
            const isWhole = grid === FINE || isDoubted ? scout.walk(offset) : scout.leap(offset);
            const child = this.#stepFrom(waypoint);
            isStopped ||= !isWhole || !child || scout.dropped > 0;
            if (!isWhole && grid < FINE)
                this.#offer(child ?? waypoint, grid + 1, SLACK);
            else if (child && (!isDoubted || (yield* scout.reaches(spot, child.spot))))
                children.push(child);
            yield;
        }
        if (isStopped && grid === FINE)
            this.#stopped.push(waypoint);
        for (const child of children)
            this.#offer(child, grid, isStopped ? SLACK : slack - 1);
    }
    /** The waypoint where the scout now stands. */
    #stepFrom(previous) {
        const { scout } = this;
        const { foot, ground, footing } = scout.body;
        if (ground && ground !== this.start.ground && ground !== this.goal.spot?.ground && this.shuns(ground))
            return null;
        const isWading = !ground?.deck && foot.y < footing.waters.levelAt(foot);
        const cost = foot.distanceTo(previous.spot.read(point$2)) * (isWading ? WADING_COST : 1) + scout.dropped * DROP_COST;
        return { spot: scout.here, previous, cost: previous.cost + cost };
    }
    /** Gives a waypoint to a grid and to each coarser one, where its cell is new. */
    #offer(waypoint, finest, slack) {
        const { spot } = waypoint;
        for (let grid = finest; grid >= COARSE; grid--) {
            if ((grid === FINE && slack <= 0) || !this.#cells[grid].add(spot.read(point$2), spot.ground))
                continue;
            if (grid === COARSE || !this.#reached.length)
                this.#reached.push(waypoint);
            this.#enqueue({ waypoint, grid, slack });
        }
    }
    #enqueue(frontier) {
        const { waypoint, grid, slack } = frontier;
        const queue = this.#queues[grid === MIDDLE && slack <= 0 ? IN_THE_OPEN : grid];
        queue.push(frontier, waypoint.cost + EAGERNESS * this.#distanceToGoal(waypoint));
    }
    /** Height counts double, since it takes a stair to gain. */
    #distanceToGoal({ spot }) {
        const { x, y, z } = spot.read(point$2).sub(this.goal.point);
        return length2d(length2d(x, z), 2 * y);
    }
    /** Takes note of how near the goal a waypoint is, and of any ride beside it. Gives whether that ends the search. */
    *#tryArriving(waypoint) {
        const { scout, goal } = this;
        const { spot } = waypoint;
        const distance = this.#distanceToGoal(waypoint);
        if (distance < this.#leastDistance)
            [this.nearest, this.#leastDistance] = [waypoint, distance];
        if (goal.spot && this.#isWithinReach(spot, goal.spot)) {
            this.moves++;
            if (yield* scout.reaches(spot, goal.spot))
                return this.#finish({ ...waypoint, spot: goal.spot, previous: waypoint, trip: undefined });
        }
        if (distance < this.#endDistance - scout.radius / 2 && goal.isNear(spot.read(point$2), spot.ground)) {
            this.end = waypoint;
            this.#endDistance = distance;
            const isLevel = goal.spot && Math.abs(goal.spot.read(other).y - spot.read(point$2).y) < scout.body.footing.stepHeight;
            this.#endsAt = this.moves + (isLevel ? LONG_PATIENCE : PATIENCE);
        }
        for (const ride of this.#rides)
            for (const landing of this.#landingsBeside(waypoint, ride))
                if (yield* this.#tryRide(ride, waypoint, landing))
                    break;
        return !this.#endsAt;
    }
    #finish(end) {
        this.end = end;
        this.#endsAt = this.#endDistance = 0;
        return true;
    }
    #landingsBeside({ spot }, { landings }) {
        return landings.filter((landing) => !landing.isEnd && this.#isWithinReach(spot, landing.spot));
    }
    *#tryRide(ride, previous, landing) {
        const isReached = yield* this.scout.reaches(previous.spot, landing.spot);
        if (isReached)
            this.takeRide(ride, { spot: landing.spot, previous, cost: previous.cost + landing.wait }, landing);
        return isReached;
    }
    #isWithinReach(spot, target) {
        return spot.read(point$2).distanceTo(target.read(other)) < WITHIN_REACH * this.scout.radius;
    }
}

/** In radii: how far a corner is moved out from what it goes round, where there is twice that room. */
const ELBOW_ROOM = 2;
/** Leaves out every spot that a straight walk can. What is left has been walked, stride by stride. */
function* straighten(scout, found) {
    const spots = [...found];
    const corners = [];
    for (let from = 0; from < spots.length - 1;) {
        let to = yield* findFarthest(scout, spots, from);
        const wider = spots[to + 1] && widen(scout, spots[from], spots[to], spots[to + 1]);
        if (wider && (yield* isClean(scout, wider, spots[to + 1])) && (yield* isClean(scout, spots[from], wider))) {
            spots[to] = wider;
        }
        else {
            while (to > from + 1 && !(yield* isClean(scout, spots[from], spots[to])))
                to = (from + to) >> 1;
            if (to === from + 1 && !(yield* scout.reaches(spots[from], spots[to])))
                return { unreached: spots[to] };
        }
        corners.push(spots[(from = to)]);
    }
    return { corners };
}
/** A short cut has no drop, and no slide, whose end would depend on the length of the strides. */
function* isClean(scout, from, to) {
    return (yield* scout.reaches(from, to)) && !scout.dropped && !scout.hasSlid;
}
/** Nobody likes to brush a wall, or to cut across the very edge of a quay. */
function widen(scout, before, corner, after) {
    const point = corner.read();
    const awayFrom = (spot) => point.clone().sub(spot.read()).setY(0).normalize();
    const outward = awayFrom(before).add(awayFrom(after));
    if (outward.length() < 0.01)
        return null;
    scout.standAt(corner);
    scout.leap(outward.setLength(2 * ELBOW_ROOM * scout.radius));
    const room = scout.body.foot.distanceTo(point);
    scout.standAt(corner);
    return room && scout.leap(outward.setLength(room / 2)) ? scout.here : null;
}
/** Looks twice as far each time, and then halves the difference. */
function* findFarthest(scout, spots, from) {
    let reached = from + 1;
    let missed = spots.length;
    while (missed - reached > 1) {
        const to = Math.min(missed < spots.length ? (reached + missed) >> 1 : 2 * reached - from + 2, missed - 1);
        if (yield* scout.reaches(spots[from], spots[to], true))
            reached = to;
        else
            missed = to;
    }
    return reached;
}

/** In moves: when rides and doors are thought of, and when a search gives up. The last is about two seconds' work. */
const BEFORE_RIDES = 8000;
const MOST_MOVES = 120_000;
const MOST_DOUBTS = 12;
/** Finds a way from where the visitor stands. Walking comes first: rides and shut doors are tried once it seems not to do. */
function* findRoute(scout, goal, means = {}) {
    const { footing } = scout.body;
    const doubts = [...(means.doubts ?? [])];
    const { start } = scout;
    for (let tries = MOST_DOUBTS; tries--;) {
        footing.ignored = undefined;
        const search = new Search(scout, start, goal);
        search.shuns = means.isLift ?? search.shuns;
        search.doubts = doubts;
        const found = yield* searchInStages(search, means);
        if (!found && !goal.takesNearest && !goal.isInView?.(search.nearest.spot.read()))
            return null;
        const last = found ?? search.nearest;
        const waypoints = waypointsTo(last);
        const boarding = waypoints.findIndex(({ trip }) => trip);
        const spots = waypoints.slice(0, boarding < 0 ? undefined : boarding).map(({ spot }) => spot);
        const { corners, unreached } = yield* straighten(scout, spots);
        const doors = (footing.ignored && means.doors) ?? [];
        footing.ignored = undefined;
        const trips = waypoints.flatMap(({ trip }) => trip ?? []);
        if (corners)
            return { corners, doors, trips, end: last.spot, beforeEnd: (last.previous ?? last).spot, isWhole: !!found };
        doubts.push(unreached.read());
    }
    return null;
}
function* searchInStages(search, means) {
    const { scout, goal } = search;
    const { doors = [], mostMoves = MOST_MOVES } = means;
    yield* search.run(() => search.moves > Math.min(BEFORE_RIDES, mostMoves) || search.isRoughlyDone);
    if (search.end)
        return search.end;
    const rides = (means.findRides && (yield* means.findRides())) ?? [];
    if (doors.length) {
        scout.body.footing.ignored = (part) => doors.includes(part);
        yield* search.retry((foot) => doors.some(({ box }) => box.distanceToPoint(foot) < 4 * scout.radius));
    }
    yield* search.addRides(rides);
    if (!search.isRoughlyDone)
        yield* seekRides(search);
    yield* search.run(() => search.moves > Math.min(2 * BEFORE_RIDES, mostMoves));
    // On a large level, a place that is shut in is told from one that is far off by looking outward from it.
    const isWorthAsking = goal.spot && !search.end && !search.isExhausted && search.moves < mostMoves;
    const isShutIn = isWorthAsking && (yield* isEnclosed(search, goal.spot, rides));
    return yield* search.run(() => search.moves > Math.min(isShutIn || goal.takesNearest ? 3 * BEFORE_RIDES : Infinity, mostMoves));
}
/** A boat may lie far off in the wrong direction, where a search that heads for the goal would look last. */
function* seekRides(search) {
    const { scout, start } = search;
    for (const ride of search.rides) {
        const costOf = ({ spot, wait }) => spot.read().distanceTo(start.read()) + wait;
        const [landing] = ride.landings.filter(({ isEnd }) => !isEnd).sort((one, other) => costOf(one) - costOf(other));
        const toLanding = landing && new Search(scout, start, spotGoal(landing.spot));
        const waypoint = toLanding && (yield* toLanding.run(() => toLanding.moves > BEFORE_RIDES / 2));
        if (waypoint)
            search.takeRide(ride, waypoint, landing);
    }
}
function* isEnclosed({ scout, start, goal }, spot, rides) {
    // The top of a plinth is no room: the place is reached from beside it.
    let isRoom = false;
    const measure = (foot, ground) => {
        isRoom ||= !goal.isNear(foot, ground);
        return false;
    };
    const outward = new Search(scout, spot, spotGoal(start, measure));
    yield* outward.addRides(rides);
    yield* outward.run(() => outward.moves > BEFORE_RIDES);
    return isRoom && outward.isExhausted && !outward.end;
}
function waypointsTo(end) {
    const waypoints = [];
    for (let waypoint = end; waypoint; waypoint = waypoint.previous)
        waypoints.push(waypoint);
    return waypoints.reverse();
}

/** Somewhere to stand. It is kept in the space of its ground, so it moves with a deck or a lift. */
class Spot {
    ground;
    local;
    constructor(point, 
    /** Null for the endless floor. */
    ground) {
        this.ground = ground;
        this.local = ground ? point.clone().applyMatrix4(ground.inverse) : point.clone();
    }
    /** Where it is now, in world space. */
    read(target = new pageThree.Vector3()) {
        target.copy(this.local);
        return this.ground ? target.applyMatrix4(this.ground.matrix) : target;
    }
}

/** In the visitor's metres, from the hull: the first two rings that are looked along. A visitor waits well back if there is room. */
const FIRST_RINGS = [1.25, 0.5];
/** The step between later rings, and along each, which no pier is narrower than. */
const SPACING = 0.75;
/** The search goes on this far beyond the nearest dry ground, which may be only a rock. */
const BEYOND_NEAREST = 2;
/** How far above its deck a boat lands anyone, and is boarded from: it may have sunk into a trough meanwhile. */
const HIGHEST_LANDING = 1.8;
const HIGHEST_BOARDING = 3;
/** One landing is kept for each of these. */
const SECTORS = 16;
/**
 * Where a visitor can get on and off, were the boat to lie at a pose: dry ground, or failing that the shallows.
 * A boat that `willBeach` may lie any way round. For one that lies there already and `isToBoard`, it looks farther and higher,
 * so that whoever was put ashore can board again.
 */
function* findShore(scout, ride, pose, how) {
    const { footing, height } = scout.body;
    const { length, width, centreX, centreZ } = ride.hull;
    const unit = scaleOf(currentMatrix(ride.rig.object3D));
    const scale = scaleOf(ride.pose);
    const halfLength = (length * scale) / 2;
    const halfWidth = how === 'willBeach' ? halfLength : (width * scale) / 2;
    const middle = new pageThree.Vector3().setFromMatrixPosition(pose);
    const frame = new pageThree.Matrix4().makeRotationY(yawOf(pose)).setPosition(middle);
    if (how !== 'willBeach')
        frame.setPosition(middle.set(centreX * scale, 0, centreZ * scale).applyMatrix4(frame));
    const water = highestAt(footing.waters.all, middle);
    const level = water?.level ?? middle.y - footing.stepHeight;
    const deck = Math.max(ride.spot?.read().y ?? level, level);
    const top = deck + (how === 'isToBoard' ? HIGHEST_BOARDING : HIGHEST_LANDING) * unit;
    const dry = [];
    const wet = [];
    const point = new pageThree.Vector3();
    let reach = WIDEST_GAP * unit + (how === 'isToBoard' ? 2 * halfLength : 0);
    for (let ring = 0, off; (off = (FIRST_RINGS[ring] ?? 0.5 + ring * SPACING) * unit) <= reach; ring++) {
        const each = Math.ceil((halfLength + off) / (2 * SPACING * unit));
        for (let way = 0; way < SECTORS * each; way++) {
            const sector = Math.floor(way / each);
            if (dry[sector])
                continue;
            yield;
            // Evenly round a square, which is then stretched to the hull.
            const { x, z } = point.setFromCylindricalCoords(Math.SQRT2, (way * FULL_TURN) / SECTORS / each, 0);
            point.set(clamp(x, -1, 1) * (halfWidth + off), 0, clamp(z, -1, 1) * (halfLength + off)).applyMatrix4(frame);
            for (const storey of scout.findStoreys(point, top, level - height / 2)) {
                const isWet = storey.read(point).y < (water ? footing.waters.levelAt(point) : level);
                const spot = storey.ground && !storey.ground.boat && !(isWet && wet[sector]) && scout.findSpot(point);
                if (!spot || ride.carries(spot.ground))
                    continue;
                // Over the edge of a quay, but not through a wall.
                const between = scout.findInSight(point, middle.setY(Math.max(point.y, deck) + height - scout.radius));
                if (between && !between.boat && !ride.carries(between))
                    continue;
                (isWet ? wet : dry)[sector] = spot;
                if (!isWet)
                    reach = Math.min(reach, off + BEYOND_NEAREST * unit);
                break;
            }
        }
    }
    return (dry.length ? dry : wet).flat();
}

/** Of the boats that are free, and of the berths near each end of the journey, the nearest so many are thought of. */
const MOST_BOATS = 4;
const MOST_BERTHS = 5;
/** In metres of walking: what it costs to send for a boat, besides its way there. */
const SUMMONS_COST = 40;
const whereIs = (el) => new pageThree.Vector3().setFromMatrixPosition(currentMatrix(el.object3D));
function nearestTo(target, things) {
    const distances = new Map(things.map((thing) => [thing, whereIs(thing.el).distanceTo(target)]));
    return things
        .filter(({ el }) => isInScene(el.object3D))
        .sort((one, other) => (distances.get(one) ?? 0) - (distances.get(other) ?? 0));
}
/** The boats that could help, each with the shore that it can be boarded from and can land on. */
function* findBoatRides(scout, crossing) {
    const { rig, avoided } = crossing;
    const { start } = scout;
    const rides = [];
    let free = 0;
    for (const pilot of nearestTo(start.read(), PILOTS.all(rig.sceneEl))) {
        const isFerry = pilot.stops.some((stop) => BERTHS.on(stop));
        if (avoided.has(pilot.el) || (!isFerry && free >= MOST_BOATS))
            continue;
        const ride = new BoatRide(pilot, rig, scout);
        yield;
        // A boat that is bound somewhere, such as a rival in a race, is not for the taking.
        if (!ride.carries(start.ground) && (!ride.spot || (!isFerry && (pilot.stops.length || pilot.destination))))
            continue;
        if (!isFerry)
            free++;
        yield* findLandings(scout, ride, crossing);
        rides.push(ride);
    }
    return rides;
}
function* findLandings(scout, ride, { rig, place, goal, mayBeach }) {
    const { pilot, landings, berths } = ride;
    const boatAt = whereIs(pilot.el);
    const addShore = function* (pose, landing, how) {
        for (const spot of yield* findShore(scout, ride, pose, how))
            landings.push({ ...landing, spot });
    };
    if (goal.spot?.ground && ride.carries(goal.spot.ground))
        landings.push({ spot: goal.spot, wait: 0 });
    for (const stop of berths)
        yield* addShore(currentMatrix(stop.object3D), { stop, wait: SUMMONS_COST });
    if (berths.length)
        return;
    const isAboard = ride.carries(scout.start.ground);
    yield* addShore(ride.pose, { stop: pilot.berth ?? undefined, wait: 0 }, isAboard ? undefined : 'isToBoard');
    const vacant = BERTHS.all(rig.sceneEl).filter(({ holder }) => !holder || PILOTS.on(holder)?.stops.length);
    const near = [goal.point, scout.start.read()].flatMap((end) => nearestTo(end, vacant).slice(0, MOST_BERTHS));
    for (const { el: stop } of new Set(near)) {
        const passage = yield* pilot.findPassage(stop);
        if (passage)
            yield* addShore(currentMatrix(stop.object3D), { stop, wait: SUMMONS_COST + passage.length });
    }
    const passage = (goal.isAfloat || mayBeach) && !pilot.el.contains(place) && (yield* pilot.findPassage(place));
    if (!passage)
        return;
    const landing = { stop: place, lying: passage.end, wait: SUMMONS_COST + boatAt.distanceTo(passage.end) };
    const isLanding = !goal.isAfloat || goal.isLand;
    const shore = isLanding ? yield* findShore(scout, ride, new pageThree.Matrix4().setPosition(passage.end), 'willBeach') : [];
    for (const spot of shore)
        landings.push({ ...landing, spot });
    const waters = scout.body.footing.waters.all;
    // The sea is no way to a buoy on a lake.
    const isOnItsWater = highestAt(waters, passage.end) === highestAt(waters, goal.point);
    if (goal.isAfloat && isOnItsWater && !shore.some((spot) => goal.isNear(spot.read(), spot.ground)))
        landings.push({ ...landing, spot: new Spot(passage.end, null), isEnd: true });
}

/** A picture is thinner than this share of its width and of its height. */
const THIN = 0.2;
/** The point so far in front of a place that is flat and upright, such as a picture, where that is in the open. */
function findFront(scout, place, distance) {
    const { object3D } = place;
    const geometry = place.getObject3D('mesh')?.geometry;
    geometry?.computeBoundingBox();
    const size = geometry?.boundingBox?.getSize(new pageThree.Vector3()).multiply(object3D.scale);
    const facing = object3D.getWorldDirection(new pageThree.Vector3());
    if (!size || size.z > THIN * Math.min(size.x, size.y) || Math.abs(facing.y) > 0.7)
        return undefined;
    const middle = object3D.getWorldPosition(new pageThree.Vector3());
    const along = (metres) => middle.clone().addScaledVector(facing.setY(0).normalize(), metres);
    // A box has a face on each side. A plane may lie in its wall's own face, so the look starts clear of that.
    const sides = size.z ? [1, -1] : [1];
    const isOpen = (side) => !scout.findBetween(along(side * distance), along(side * (size.z / 2 + scout.radius / 10)));
    const side = sides.find(isOpen);
    return side ? along(side * distance) : undefined;
}

const AXES = ['x', 'y', 'z'];
/** `to` and `from` are text, or what a script has set. */
function readEnd(object, axis, written) {
    const numbers = written instanceof Object ? Object.values(written) : String(written).trim().split(/\s+/);
    const end = object.position.clone();
    AXES.forEach((name, index) => {
        const value = parseFloat(axis ? (axis === name ? numbers[0] : '') : numbers[index]);
        if (!Number.isNaN(value))
            end[name] = value;
    });
    return end;
}
/** Of an object and its ancestors. `known` spares asking about an ancestor twice. */
function motionOf(object, known) {
    if (!object?.parent)
        return { isAnimated: false, loops: false, offsets: [] };
    let motion = known.get(object);
    if (motion)
        return motion;
    motion = motionOf(object.parent, known);
    const el = entityOf(object);
    for (const [name, component] of el?.object3D === object ? Object.entries(el.components) : []) {
        const { data } = component;
        const [, changed, axis] = (/^animation(__|$)/.test(name) && data?.property.match(/(position|rotation|scale)(?:\.([xyz]))?$/)) || [];
        if (!data || !changed)
            continue;
        const here = object.parent.localToWorld(object.position.clone());
        const ends = changed === 'position' ? [data.from, data.to].map((end) => readEnd(object, axis, end)) : [];
        const offsets = ends.map((end) => end.applyMatrix4(object.parent.matrixWorld).sub(here));
        motion = { isAnimated: true, loops: motion.loops || !!data.loop, offsets: [...motion.offsets, ...offsets] };
    }
    known.set(object, motion);
    return motion;
}

/** In radii. Bodies this far apart overlap, so no wall can lie between them unseen. */
const LEAP = 1.6;
/** In radii: how far a real walk goes between yields, and how near to its end counts as there. */
const STRETCH = 1.2;
const THERE = 0.1;
/** A walk that gains less than this share of its way is stuck. */
const LEAST_GAIN = 0.15;
const MOST_STOREYS = 24;
const way = new pageThree.Vector3();
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
/** A stand-in for a visitor's body, which tries moves for a search and changes nothing. */
class Scout {
    body;
    /** The height lost at drops, too deep to step back up, since the last `standAt`. */
    dropped = 0;
    /** Whether the last `reaches` slid along a wall or an edge. */
    hasSlid = false;
    #visitor;
    #walls;
    constructor({ body: visitor, stance, rig }) {
        const body = (this.body = new Body(visitor.world));
        this.#visitor = visitor;
        this.#walls = new Walls(body.footing);
        body.size(stance, rig.unit);
        body.height = visitor.height;
        body.foot.copy(visitor.foot);
        body.footing.floor = visitor.footing.floor;
        body.footing.waters.all = visitor.footing.waters.all;
        body.survey();
    }
    get radius() {
        return this.body.footing.radius;
    }
    get here() {
        return new Spot(this.body.foot, this.body.ground);
    }
    /** Where the visitor is. */
    get start() {
        return new Spot(this.#visitor.foot, this.#visitor.ground);
    }
    standAt(spot) {
        const { body } = this;
        spot.read(body.foot);
        body.ground = spot.ground;
        body.isGrounded = true;
        this.dropped = 0;
    }
    /** The visitor's own walk, by a level offset. Returns whether it went the whole way. */
    walk(offset) {
        const { body } = this;
        const { y } = body.foot;
        // It may climb back where the visitor has come down, but not where it has only tried to itself.
        body.ledges.all = this.#visitor.ledges.all;
        body.stepped = 0;
        const isWhole = body.walk(offset);
        if (body.stepped < -body.footing.stepHeight * 1.5)
            this.dropped += y - body.foot.y;
        return isWhole;
    }
    /**
     * The same tests in strides six times as long, with no sliding and no drops, and so several times as fast.
     * It can miss a gap or a strip that is narrower than a stride, so a route is walked before it is taken.
     */
    leap(offset) {
        const leaps = Math.ceil(length2d(offset.x, offset.z) / (LEAP * this.radius) - 1e-6);
        way.copy(offset).divideScalar(leaps);
        for (let left = leaps; left--;)
            // One leap may span two treads of a stair.
            if (!this.#leapBy(1) && !(this.#leapBy(0.5) && this.#leapBy(0.5)))
                return false;
        return true;
    }
    /** Heads from one spot for another as the visitor would, or in leaps. Gives whether it got there. */
    *reaches(start, end, inLeaps = false) {
        const { body, radius } = this;
        const offset = new pageThree.Vector3();
        let dropped = 0;
        let hasSlid = false;
        for (let at = start, last = Infinity;; at = this.here, yield) {
            this.standAt(at);
            const { y } = end.read(offset).sub(body.foot);
            const distance = offset.setY(0).length();
            this.dropped = dropped;
            this.hasSlid = hasSlid;
            if (distance < THERE * radius)
                return Math.abs(y) < body.footing.stepHeight;
            if (distance > last)
                return false;
            const length = Math.min(distance, (inLeaps ? 4 * LEAP : STRETCH) * radius);
            offset.setLength(length);
            last = distance - length * LEAST_GAIN;
            if (!inLeaps)
                hasSlid = !this.walk(offset) || hasSlid;
            else if (!this.leap(offset))
                return false;
            dropped = this.dropped;
        }
    }
    /** Where the body could stand at a point's x and z, from about its height: dry, and not inside a solid. */
    findSpot(point) {
        const { footing } = this.body;
        if (!this.body.canStandAt(point) || footing.isOutOfDepth(footing.stance, footing.support))
            return null;
        const spot = new Spot(footing.stance, footing.support);
        return footing.findEngulfing(from.copy(footing.stance).setY(footing.stance.y + footing.stepHeight)) ? null : spot;
    }
    /** The ground on every storey at a point's x and z, from the top down, whether or not there is room to stand. */
    findStoreys({ x, z }, top, bottom) {
        const { footing } = this.body;
        const storeys = [];
        from.set(x, top, z);
        to.set(x, bottom, z);
        footing.selectAlong(from, to);
        for (let left = MOST_STOREYS; left-- && footing.cast(from, to); from.y = footing.point.y - this.radius / 100)
            if (footing.isHitGround)
                storeys.push(new Spot(footing.point, footing.part));
        return storeys;
    }
    /** What first stands between the eyes of a body at `foot` and a point. */
    findInSight(foot, point) {
        from.copy(foot).y += this.body.footing.height - this.radius;
        return this.findBetween(from, point);
    }
    findBetween(start, end) {
        const { footing } = this.body;
        footing.selectAlong(start, end);
        return footing.castAtBarriers(start, end) ? footing.part : null;
    }
    #leapBy(share) {
        const { body } = this;
        const { footing, foot } = body;
        const { stance, stepHeight } = footing;
        footing.selectAround(to.copy(foot).addScaledVector(way, share));
        footing.run = way.length() * share;
        if (!footing.findGround(to) || foot.y - stance.y > stepHeight)
            return false;
        if (footing.isOutOfDepth(stance, footing.support) || footing.isInZone(stance))
            return false;
        if (footing.world.zones.length && footing.isInZone(from.lerpVectors(foot, stance, 0.5)))
            return false;
        // The legs are too narrow to overlap from one leap to the next.
        from.copy(foot).y += stepHeight;
        to.copy(stance).y += stepHeight;
        if (footing.cast(from, to) || !this.#walls.outlineAround(stance))
            return false;
        foot.copy(stance);
        body.ground = footing.support;
        return true;
    }
}

/** In radii: the longest walk before heading for the corner afresh, and how far a walk may go without getting nearer. */
const LONGEST = 1.2;
const STUCK_AFTER = 4;
const offset$1 = new pageThree.Vector3();
const point$1 = new pageThree.Vector3();
/** Walks a body along a route's corners, so far at a time. */
class Follower {
    body;
    corners;
    walk;
    isStuck = false;
    #index = 0;
    #nearest = Infinity;
    #wasted = 0;
    constructor(body, corners, walk) {
        this.body = body;
        this.corners = corners;
        this.walk = walk;
    }
    /** The corner that it is heading for, until it has passed the last. */
    get next() {
        return this.corners[this.#index];
    }
    /** What is left over at a corner is walked toward the next, so the pace is even at any frame rate. */
    advance(metres) {
        const { foot, footing } = this.body;
        const { radius, stepHeight } = footing;
        while (this.next && !this.isStuck) {
            const { y } = this.next.read(offset$1).sub(foot);
            const distance = offset$1.setY(0).length();
            if (distance < THERE * radius) {
                // A lift may have taken the body to another storey.
                this.isStuck = Math.abs(y) > stepHeight;
                if (!this.isStuck)
                    this.#index++;
                this.#nearest = Infinity;
                continue;
            }
            if (metres <= 0)
                return;
            if (distance < this.#nearest - THERE * radius)
                [this.#nearest, this.#wasted] = [distance, 0];
            const length = Math.min(metres, distance, LONGEST * radius);
            this.walk(offset$1.setLength(length));
            metres -= length;
            this.isStuck = (this.#wasted += length) > STUCK_AFTER * radius;
        }
    }
    /** The point on the route that is so far on, or else its end. */
    lookAhead(metres, target) {
        target.copy(this.body.foot);
        for (let index = this.#index; index < this.corners.length && metres > 0; index++) {
            const distance = this.corners[index].read(point$1).distanceTo(target);
            target.lerp(point$1, Math.min(metres / distance, 1));
            metres -= distance;
        }
        return target;
    }
}

/** In radii: how far short of a shut door a visitor waits, and how far on from there the other side is looked for. */
const SHORT_OF_DOOR = 4.8;
const BEYOND = [10, 14];
/** Enough moves to find the way round an open leaf. */
const SHORT_SEARCH$1 = 400;
const offset = new pageThree.Vector3();
const elementOf = (door) => entityOf(door.mesh) ?? door.el;
/** The door that stops a follower's next few steps, if one does. `scoutHere` gives a scout that may be moved. */
function findShutDoor(follower, doors, scoutHere) {
    const { foot, footing } = follower.body;
    const reach = SHORT_OF_DOOR * footing.radius;
    const door = doors.find(({ box, isRemoved }) => !isRemoved && box.distanceToPoint(foot) < reach);
    if (!door || !follower.next)
        return undefined;
    const scout = scoutHere();
    scout.walk(follower.next.read(offset).sub(foot).setY(0).clampLength(0, reach));
    return scout.body.foot.distanceTo(foot) < 0.9 * offset.length() ? door : undefined;
}
/** A way to the other side of a door as it now stands. A leaf that has swung open may lie across the straight one. */
function* findWayPast(scout, follower) {
    const beyond = BEYOND.map((radii) => scout.findSpot(follower.lookAhead(radii * scout.radius, offset))).find((spot) => spot);
    return beyond ? yield* findRoute(scout, spotGoal(beyond), { mostMoves: SHORT_SEARCH$1 }) : null;
}
/** Sends a scout along a route. Gives where a shut door stops it, and the corners that are then left. */
function* findFirstDoor(scout, spare, { corners, doors }) {
    const follower = new Follower(scout.body, corners, (step) => scout.walk(step));
    const scoutHere = () => (spare.standAt(scout.here), spare);
    for (scout.standAt(scout.start); follower.next && !follower.isStuck; yield) {
        const door = findShutDoor(follower, doors, scoutHere);
        if (door)
            return { door, spot: scout.here, corners: corners.slice(corners.indexOf(follower.next)) };
        follower.advance(scout.radius);
    }
    return undefined;
}

const PATIENCE_SECONDS = 60;
/** A lift that has stood still for this long may be waiting for its button. */
const IDLE_SECONDS = 2;
/** In radians. A lift does not wait for a turn to be exact. */
const ROUGHLY = 0.4;
/** In radii: how far back from the shaft a visitor waits. */
const STAND_BACK = 2.4;
/** In the visitor's heights: how far a lift may go, until it has been seen to turn back at both ends. */
const UNSEEN_RUN = 25;
/** From the middle of a floor, in shares of half its size. */
const SIDES = [-1, 1].flatMap((side) => [0, -0.6, 0.6].flatMap((along) => [
    [side, along],
    [along, side],
]));
const point = new pageThree.Vector3();
const floor = new pageThree.Vector3();
/** A floor that moves between landings: up a shaft, or across a gap. */
class Lift {
    vehicle;
    spot;
    ends;
    isRunKnown;
    landings = [];
    constructor(vehicle, 
    /** The middle of its floor. */
    spot, 
    /** Where that is at each end of its run. */
    ends, isRunKnown) {
        this.vehicle = vehicle;
        this.spot = spot;
        this.ends = ends;
        this.isRunKnown = isRunKnown;
    }
    /** Null for a part that cannot be stood on. `ends` are those of the middle of its box. */
    static on(scout, part, ends, isRunKnown) {
        const { box } = part;
        const middle = box.getCenter(new pageThree.Vector3());
        const storeys = scout.findStoreys(middle, box.max.y + scout.radius, box.min.y - scout.radius);
        const spot = storeys.filter(({ ground }) => ground === part).pop();
        const toFloor = spot?.read().sub(middle);
        return spot && toFloor
            ? new Lift(part, spot, ends.map((end) => end.clone().add(toFloor)), isRunKnown)
            : null;
    }
    carries(ground) {
        return ground === this.vehicle;
    }
    /** `moves` tells the solids that may be out of the way by the time that the lift comes. */
    *findLandings(scout, moves, goal) {
        const { footing, height } = scout.body;
        this.landings.length = 0;
        if (goal && this.carries(goal.ground))
            this.landings.push({ spot: goal, wait: 0 });
        const [low, high] = this.ends.sort((one, other) => one.y - other.y);
        const isShaft = length2d(high.x - low.x, high.z - low.z) < scout.radius;
        const beyond = isShaft && !this.isRunKnown ? UNSEEN_RUN * height : footing.stepHeight;
        const half = this.vehicle.box
            .getSize(new pageThree.Vector3())
            .divideScalar(2)
            .addScalar(STAND_BACK * scout.radius);
        for (const [bottom, top] of isShaft
            ? [[low, high]]
            : [
                [low, low],
                [high, high],
            ]) {
            for (const [x, z] of SIDES) {
                point.set(x * half.x, 0, z * half.z).add(bottom);
                for (const storey of scout.findStoreys(point, top.y + beyond, bottom.y - beyond)) {
                    const spot = scout.findSpot(storey.read(point));
                    point.y += 1.5 * footing.stepHeight;
                    const between = scout.findBetween(point, floor.copy(bottom).setY(point.y));
                    if (spot && !(spot.ground && moves(spot.ground)) && (!between || moves(between)))
                        this.landings.push({ spot, wait: 0 });
                }
                yield;
            }
        }
    }
    *take(escort, { from, to }) {
        if (from) {
            yield* escort.faceToward(this.#nearestEnd(from.spot), ROUGHLY);
            if (!(yield* this.#cross(escort, from.spot, this.spot)))
                return 'failed';
            yield* escort.faceToward(to.spot.read(), ROUGHLY);
        }
        return this.carries(to.spot.ground) || (yield* this.#cross(escort, to.spot, to.spot)) ? 'done' : 'failed';
    }
    #nearestEnd(landing) {
        const [first, second] = this.ends;
        return landing.read(point).distanceTo(first) < point.distanceTo(second) ? first : second;
    }
    /** Waits for the lift to come to a landing, and steps to `target`. If it leaves too soon, waits for the next time. */
    *#cross(escort, landing, target) {
        const { footing } = escort.body.walker.body;
        const isBoarding = target === this.spot;
        let secondsLeft = PATIENCE_SECONDS;
        let idleSeconds = 0;
        let movedAt = 0;
        const isThere = () => {
            idleSeconds = movedAt === this.vehicle.movedAt ? idleSeconds + escort.seconds : 0;
            movedAt = this.vehicle.movedAt;
            if (idleSeconds > IDLE_SECONDS) {
                escort.steering.waitAt(elementOf(this.vehicle));
                escort.steering.tell('travelLift');
            }
            return ((secondsLeft -= escort.seconds) < 0 ||
                (Math.abs(this.spot.read(floor).y - landing.read(point).y) < 0.8 * footing.stepHeight &&
                    this.vehicle.box.distanceToPoint(point.setY(floor.y)) <
                        STAND_BACK * footing.radius * Math.SQRT2 + footing.widestGap / 2));
        };
        while (secondsLeft > 0 && !this.vehicle.isRemoved) {
            yield* escort.waitUntil(isThere, Infinity, isBoarding ? 'travelLift' : undefined);
            escort.steering.waitAt(null);
            if (secondsLeft > 0)
                yield* escort.stepTo(spotGoal(target));
            const isLevel = Math.abs(escort.foot.y - landing.read(point).y) < footing.stepHeight;
            if (isBoarding ? this.carries(escort.ground) : !this.carries(escort.ground) && isLevel)
                return true;
        }
        return false;
    }
}

/** In the visitor's heights: the largest lift or door, the narrowest floor, the lowest door, and the shortest journey. */
const LARGEST = 12;
const NARROWEST = 0.35;
const LOWEST = 0.25;
const SHORTEST_RUN = 0.25;
/** A solid that has moved in fewer looks than this was only put somewhere else. */
const FEWEST_MOVES = 3;
/** In the visitor's heights: how far from a door its knob or its button may be. */
const BUTTON_REACH = 1.2;
const USABLE = '[usable-object]';
const size = new pageThree.Vector3();
const button = new pageThree.Vector3();
/** The solids that a route can expect to move: those seen to, those that are animated, and those that can be used. */
function* findMachinery(scout, movers, scene) {
    const { height, world } = scout.body;
    const known = new Map();
    const lifts = [];
    const doors = [];
    const usables = [...scene.querySelectorAll(USABLE)];
    const hasButton = ({ box }) => usables.some(({ object3D }) => box.distanceToPoint(object3D.getWorldPosition(button)) < BUTTON_REACH * height);
    let count = 0;
    for (const part of [...world.ashore.parts]) {
        if (++count % 32 === 0)
            yield;
        const { x, y, z } = part.box.getSize(size);
        if (part.deck || part.owner.isCargo || part.isRemoved || Math.max(x, z) > LARGEST * height)
            continue;
        const { isAnimated, loops, offsets } = motionOf(part.mesh, known);
        const seen = movers.trackOf(part);
        const el = entityOf(part.mesh) ?? part.el;
        const comesAndGoes = loops || (seen?.returns ?? 0) > 1;
        const isUpright = y > LOWEST * height && y > 0.6 * Math.min(x, z) && Math.min(x, z) < height;
        if (isUpright && (comesAndGoes || el.closest(USABLE) || ((isAnimated || seen) && hasButton(part))))
            doors.push(part);
        const seenEnds = seen && seen.moves >= FEWEST_MOVES ? seen.ends : [];
        if (!(offsets.length + seenEnds.length) || !part.owner.isWalkable || Math.min(x, z) < NARROWEST * height)
            continue;
        const middle = part.box.getCenter(new pageThree.Vector3());
        const track = new Track(middle);
        for (const end of [...seenEnds, ...offsets.map((offset) => offset.clone().add(middle))])
            track.reach(end);
        const isRunKnown = offsets.length > 0 || comesAndGoes;
        const run = track.ends[0].distanceTo(track.ends[1]);
        const lift = (run > SHORTEST_RUN * height || !isRunKnown) && Lift.on(scout, part, track.ends, isRunKnown);
        if (lift)
            lifts.push(lift);
    }
    return { lifts, doors };
}

/** In metres, for an entity that is no named place. */
const USUAL_RADIUS = 1.5;
/** A visitor stops this share of the radius from something that they have come to look at. */
const STAND_OFF = 0.85;
const MOST_LEGS = 24;
const LOADING_SECONDS = 10;
const here = new pageThree.Vector3();
/** One visitor's way to one place. After each ride, and whenever the way closes, it is found again from where they are. */
class Journey {
    escort;
    place;
    /** Whether the last walk ended at a door that stayed shut. */
    isShutOut = false;
    #movers;
    #solids;
    /** Where the visitor has been held up, and the doors and rides that have failed them. */
    #doubts = [];
    #avoided = new Set();
    #goal;
    /** Where to stand, for a picture. */
    #front;
    constructor(escort, place) {
        this.escort = escort;
        this.place = place;
        this.#movers = escort.scope.use(Movers);
        this.#solids = escort.scope.use(Solids);
    }
    get #radius() {
        return PLACES.on(this.place)?.radius ?? USUAL_RADIUS * this.escort.body.walker.rig.unit;
    }
    get #isTall() {
        const height = new pageThree.Box3().setFromObject(this.place.object3D).getSize(here).y;
        return height > this.escort.body.walker.body.footing.stepHeight;
    }
    *run() {
        const { escort } = this;
        const { walker } = escort.body;
        const isLoaded = () => !this.#solids.isBuilding && this.place.hasLoaded && walker.body.isGrounded;
        yield* escort.waitUntil(isLoaded, LOADING_SECONDS, 'travelFinding');
        for (let legs = 0; legs < MOST_LEGS; legs++) {
            const placeWas = this.#locate(this.place);
            const route = yield* escort.think(this.plan(), 'travelFinding');
            if (!route)
                break;
            const ending = route.isWhole && !(this.#goal.isLand && route.trips.at(-1)?.to.isEnd) ? 'arrived' : 'near';
            const [trip] = route.trips;
            const jumps = escort.body.options.travelStyle === 'jump';
            if (!jumps)
                escort.steering.tell('travelGoing');
            const holdUp = jumps
                ? route.doors.length > 0 && (yield* escort.jumpToDoor(route))
                : yield* escort.follow(route, trip ? undefined : this.#whenToStop(route));
            this.isShutOut = !!holdUp && holdUp !== true;
            if (holdUp === true)
                this.#doubts.push(escort.foot.clone());
            else if (holdUp)
                this.#avoided.add(holdUp);
            if (holdUp)
                continue;
            if (jumps) {
                // There may be a shut door beyond the ride.
                if (!route.doors.length || !trip || trip.to.isEnd)
                    return (yield* this.#jump(route)) ? ending : 'no-route';
                yield* escort.fadeOut();
                trip.ride.skip?.(trip);
                escort.steering.teleportTo(trip.to.spot.read());
                continue;
            }
            const outcome = trip && (yield* trip.ride.take(escort, trip));
            if (outcome === 'cancelled')
                return outcome;
            if (outcome === 'failed')
                this.#avoided.add(trip.ride.vehicle);
            if (trip && !(trip.to.isEnd && outcome === 'done'))
                continue;
            const where = this.#locate(this.place);
            const hasMovedOff = where.distanceTo(placeWas) > this.#radius && !this.#isWithin(where, this.#radius);
            if (hasMovedOff && !trip)
                continue;
            const faced = this.#findFaced(route);
            if (faced)
                yield* escort.faceToward(faced);
            return ending;
        }
        return 'no-route';
    }
    /** The way from where the visitor now is. */
    *plan() {
        const { escort, place } = this;
        const rig = escort.scope.el;
        const avoided = this.#avoided;
        const scout = escort.scout();
        const { footing } = scout.body;
        // The endless floor of a rig that is nested in a boat would lead out over the water.
        if (PILOTS.closest(rig) && !PILOTS.closest(rig)?.el.contains(place))
            footing.floor = null;
        this.#front = findFront(scout, place, STAND_OFF * this.#radius);
        const point = this.#front ?? this.#locate(place);
        const goal = (this.#goal = new PlaceGoal(scout, point, this.#radius, (part) => this.#isOwn(part)));
        goal.isLookedAt = this.#isTall;
        yield* goal.survey();
        const machinery = yield* findMachinery(scout, this.#movers, rig.sceneEl);
        const lifts = machinery.lifts.filter(({ vehicle }) => !avoided.has(vehicle));
        const doors = machinery.doors.filter((door) => !avoided.has(door) && !this.#isOwn(door));
        const isLift = (part) => lifts.some((lift) => lift.carries(part));
        const findWay = (mayBeach) => findRoute(scout, goal, {
            doors,
            isLift,
            doubts: this.#doubts,
            *findRides() {
                for (const lift of lifts)
                    yield* lift.findLandings(scout, (part) => isLift(part) || doors.includes(part), goal.spot);
                return [...lifts, ...(yield* findBoatRides(scout, { rig, place, goal, mayBeach, avoided }))];
            },
        });
        const route = yield* findWay(false);
        const mayBeach = !route?.isWhole && !goal.isAfloat && PILOTS.all(rig.sceneEl).some(({ stops }) => !stops.length);
        const best = (mayBeach && (yield* findWay(true))) || route;
        return best && (best.isWhole || goal.isAbout(best.end.read())) ? best : null;
    }
    *#jump(route) {
        yield* this.escort.fadeOut();
        const aboard = route.trips.map((trip) => trip.ride.skip?.(trip)).pop();
        const endsAboard = route.trips.at(-1)?.to.isEnd;
        const foot = (endsAboard ? aboard : route.end)?.read();
        // A rig that is nested in the boat has gone with it.
        if (!foot)
            return !!endsAboard;
        if (!endsAboard && this.#isExhibit(route))
            this.#stepBack(foot, route);
        const way = this.#findFaced(route)?.sub(foot);
        this.escort.steering.teleportTo(foot, way && -yawToward(way.x, way.z) / RADIANS_PER_DEGREE);
        return true;
    }
    /** Moves `foot` from the route's end back along its last stretch, as far as a walker would have stopped short. */
    #stepBack(foot, { end, beforeEnd }) {
        const scout = this.escort.scout();
        const room = STAND_OFF * this.#radius - this.#locate(this.place).sub(foot).setY(0).length();
        scout.standAt(end);
        if (room > 0)
            scout.walk(beforeEnd.read().sub(foot).setY(0).setLength(room));
        if (!scout.dropped)
            foot.copy(scout.body.foot);
    }
    /** A visitor walks on to a bare point, and up to anything else. */
    #whenToStop(route) {
        const isClose = () => this.#isWithin(this.#goal.point, STAND_OFF * this.#radius) &&
            this.#goal.isNear(this.escort.foot, this.escort.ground);
        return this.#isExhibit(route) && !this.#front ? isClose : undefined;
    }
    /** Whether the place is something to look at, and not somewhere to stand. */
    #isExhibit({ end: { ground } }) {
        if (!this.#goal.spot)
            return true;
        return this.#isTall && !(ground && this.#isOwn(ground));
    }
    #findFaced(route) {
        const faced = PLACES.on(this.place)?.face ?? (this.#isExhibit(route) && this.place);
        return faced ? this.#locate(faced) : undefined;
    }
    #isWithin({ x, z }, radius) {
        const { foot } = this.escort;
        return length2d(x - foot.x, z - foot.z) <= radius;
    }
    #isOwn(part) {
        return this.place.contains(entityOf(part.mesh) ?? part.el);
    }
    #locate(el) {
        return el.object3D.getWorldPosition(new pageThree.Vector3());
    }
}

const FASTEST = 130 * RADIANS_PER_DEGREE;
/** In degrees: the snap for a visitor who has chosen none, and the least that is worth one. */
const USUAL_SNAP = 45;
const WORTH_A_SNAP = 50;
const SECONDS_BETWEEN_SNAPS = 1;
const head = new pageThree.Matrix4();
/** Keeps a traveller facing roughly the way that they go. It goes by the rig, so looking about turns nothing. */
class Facing {
    body;
    turn;
    /** How far to the left of the rig the visitor looked when they were last set right. */
    #aside = 0;
    #sinceSnap = Infinity;
    constructor(body, 
    /** In degrees, right positive. */
    turn) {
        this.body = body;
        this.turn = turn;
        this.recentre();
    }
    /** A headset's view never turns smoothly, and nor does that of someone who has asked for less motion. */
    get snaps() {
        const { scene, clock } = this.body.scope;
        return !!scene.xrSession || clock.prefersReducedMotion;
    }
    /** Takes the way that the visitor now looks to be their straight ahead. */
    recentre() {
        const { walker } = this.body;
        this.#aside = yawOf(walker.getHead(head)) - walker.yaw;
    }
    /** In radians to the left. */
    gapTo(yaw) {
        return wrapAngle(yaw - this.body.walker.yaw - this.#aside);
    }
    turnBy(radians) {
        this.#sinceSnap = 0;
        this.turn(-radians / RADIANS_PER_DEGREE);
    }
    /** One frame's turn toward a yaw. */
    follow(yaw, seconds) {
        const gap = this.gapTo(yaw);
        if (!this.snaps) {
            const eased = gap * (1 - Math.exp(-4 * seconds));
            if (Math.abs(gap) > RADIANS_PER_DEGREE / 10)
                this.turnBy(clamp(eased, -FASTEST * seconds, FASTEST * seconds));
            return;
        }
        this.#sinceSnap += seconds;
        if (this.#sinceSnap < SECONDS_BETWEEN_SNAPS || Math.abs(gap) < WORTH_A_SNAP * RADIANS_PER_DEGREE)
            return;
        const snap = (this.body.options.snapRotationAngle || USUAL_SNAP) * RADIANS_PER_DEGREE;
        this.turnBy(Math.round(gap / snap) * snap);
    }
}

/** In the visitor's metres: how far along the route they face. */
const LOOK_AHEAD = 2.5;
const DOOR_SECONDS = 30;
const RETRY_SECONDS = 0.25;
/** A shorter wait passes in silence. */
const WORTH_TELLING_SECONDS = 0.6;
/** In radians: a visitor who faces this far from their way is turned before they set off, and this near is facing it. */
const FACING_AWAY = 60 * RADIANS_PER_DEGREE;
const FACING = RADIANS_PER_DEGREE / 2;
/** Enough moves to find the way round a rail, or on to a deck. */
const SHORT_SEARCH = 2000;
const ahead = new pageThree.Vector3();
/** Moves a visitor for a journey, comfortably: at an even pace, and with no turn of a headset's view but in snaps or behind the fade. */
class Escort {
    scope;
    body;
    steering;
    /** The time that this frame counts for. */
    seconds = 0;
    #slices;
    #facing;
    #cancelJob;
    constructor(scope, body, steering) {
        this.scope = scope;
        this.body = body;
        this.steering = steering;
        this.#slices = scope.use(Slices);
        this.#facing = new Facing(body, (degrees) => steering.turn(degrees));
        scope.onClose(() => this.#cancelJob?.());
    }
    get foot() {
        return this.body.walker.body.foot;
    }
    get ground() {
        return this.body.walker.body.ground;
    }
    /** One for the visitor as they now stand. */
    scout() {
        return new Scout(this.body.walker);
    }
    /** Waits for a search, which gets a slice of each frame. */
    *think(job, word) {
        const results = [];
        this.#cancelJob = this.#slices.run(job, (result) => results.push(result));
        yield* this.waitUntil(() => results.length > 0, Infinity, word);
        return results[0];
    }
    /** Gives false if the time runs out first. */
    *waitUntil(isDone, mostSeconds, word) {
        for (let waited = 0; !isDone(); waited += this.seconds) {
            if (waited > mostSeconds)
                return false;
            if (word && waited > WORTH_TELLING_SECONDS)
                word = void this.steering.tell(word);
            yield;
        }
        return true;
    }
    /** Walks a route, or until `isThere`. Gives what stopped it short: a door that stayed shut, or true for anything else. */
    *follow({ corners, doors }, isThere, isHurried = false) {
        const { body } = this;
        const follower = this.#follower(corners);
        const wayAhead = () => this.#yawTo(follower.lookAhead(LOOK_AHEAD * body.walker.rig.unit, ahead));
        const first = wayAhead();
        if (!isHurried && first !== undefined)
            yield* this.face(first, FACING_AWAY);
        for (; follower.next && !follower.isStuck && !isThere?.(); yield) {
            const { unit } = body.walker.rig;
            const door = findShutDoor(follower, doors, this.#scoutHere);
            const way = !door || (yield* this.#waitForDoor(door, follower));
            if (!way)
                return door;
            if (way !== true)
                return (yield* this.follow(way, isThere)) || true;
            const yaw = wayAhead();
            if (yaw !== undefined)
                this.#facing.follow(yaw, this.seconds);
            follower.advance(body.options.movementSpeed * unit * this.seconds);
        }
        return follower.isStuck;
    }
    /** For a visitor who jumps: takes them to the route's first shut door, to wait there. Gives as `follow` does, and false if it has none. */
    *jumpToDoor(route) {
        const stop = yield* this.think(findFirstDoor(this.scout(), this.scout(), route));
        if (!stop)
            return false;
        const { x, z } = stop.corners[0].read().sub(stop.spot.read());
        yield* this.fadeOut();
        this.steering.teleportTo(stop.spot.read(), -yawToward(x, z) / RADIANS_PER_DEGREE);
        const way = yield* this.#waitForDoor(stop.door, this.#follower(stop.corners));
        if (typeof way === 'boolean')
            return way || stop.door;
        yield* this.fadeOut();
        this.steering.teleportTo(way.end.read());
        return true;
    }
    /** For the few steps on to or off a ride, which may not wait. Gives whether it got there. */
    *stepTo(goal) {
        const route = yield* this.think(findRoute(this.scout(), goal, { mostMoves: SHORT_SEARCH }));
        return !!route?.isWhole && !(yield* this.follow(route, undefined, true));
    }
    /** Turns the visitor where they stand, until they are within `slack` of a yaw. */
    *face(yaw, slack = FACING) {
        const facing = this.#facing;
        const { walker } = this.body;
        facing.recentre();
        if (Math.abs(facing.gapTo(yaw)) <= slack)
            return;
        if (facing.snaps) {
            yield* this.fadeOut();
            facing.turnBy(facing.gapTo(yaw));
            return;
        }
        // A deck may turn meanwhile, and the way with it.
        for (let wanted = yaw; Math.abs(facing.gapTo(wanted)) > slack; wanted += walker.carriedTurn) {
            facing.follow(wanted, this.seconds);
            yield;
        }
    }
    *faceToward(point, slack) {
        const yaw = this.#yawTo(point);
        if (yaw !== undefined)
            yield* this.face(yaw, slack);
    }
    /** Ends in the frame that is fully dark. */
    *fadeOut() {
        const { veil, options, head } = this.body;
        if (!options.fade || !head.hasCamera)
            return;
        while (!veil.blink())
            yield;
        for (let left = FADE_OUT_SECONDS; (left -= this.seconds) >= 0;)
            yield;
    }
    /** Undefined for a point that is too near to have a direction. */
    #yawTo({ x, z }) {
        const { foot, footing } = this.body.walker.body;
        return length2d(x - foot.x, z - foot.z) > footing.radius ? yawToward(x - foot.x, z - foot.z) : undefined;
    }
    #follower(corners) {
        return new Follower(this.body.walker.body, corners, (offset) => this.body.walkBy(offset));
    }
    #scoutHere = () => {
        const scout = this.scout();
        scout.standAt(scout.start);
        return scout;
    };
    /** Gives true once the way is straight on, a route if it leads round the leaf, and false if the door stays shut. */
    *#waitForDoor(door, follower) {
        const isOpen = () => !findShutDoor(follower, [door], this.#scoutHere);
        let way = false;
        let triedAt = NaN;
        for (let waited = 0; !way && waited < DOOR_SECONDS; waited += RETRY_SECONDS) {
            if (waited)
                this.steering.waitAt(elementOf(door));
            if (waited > WORTH_TELLING_SECONDS)
                this.steering.tell('travelDoor');
            const { movedAt } = door;
            way = yield* this.waitUntil(isOpen, RETRY_SECONDS);
            // Not while it swings, and once for each way that it comes to rest.
            if (way || door.movedAt !== movedAt || movedAt === triedAt)
                continue;
            triedAt = movedAt;
            way = yield* this.think(findWayPast(this.scout(), follower));
        }
        this.steering.waitAt(null);
        return way ?? false;
    }
}

export { BoatRide, Escort, Journey, Movers, PLACES_ICON, PlaceList, PlacesPanel, Scout, ScreenList, findRoute, findVisitor, grouped, linesOf };
