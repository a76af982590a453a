/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { yawToward, wrapAngle, yawOf, Role, componentOn, PHASE } from './common.mjs';
import { Panel, INK, wrap, element, Overlay, button, icon, ICONS, withStrings, rootOf, Guide, Keyboard, RANK, isPageHidden } from './controls.mjs';
import { PLACE, actionRow, settingsRows } from './menu.mjs';
import { defineStrings } from './strings.mjs';
import { wishes, headOf } from './registry.mjs';

/** The settings panel itself. Each row brings its own words. */
const SETTINGS_STRINGS = {
    settings: 'Settings',
    close: 'Close',
    settingsBack: 'Back',
    restoreDefaults: 'Restore defaults',
    settingsHelp: 'Up and down choose. Left and right change.',
    settingsKeys: 'Enter acts. Escape closes.',
    settingsAct: 'Push right to do this.',
    settingsRestored: 'The defaults are back.',
};
const { translate, translateOrOmit } = defineStrings(SETTINGS_STRINGS);

const LINES = 7;
const LINE_HEIGHT = 76;
const SMALL_SIZE = 28;
const WIDTH = 800;
const DISTANCE = 1.3;
/** Radians from straight ahead. */
const OUT_OF_SIGHT = 1.2;
/** Text that is too long for one line takes two smaller ones. */
function writeWrapped(panel, text, x, y, size, room, align) {
    if (panel.widthOf(text, size) * 0.85 <= room)
        return panel.text(text, x, y, size, room, align);
    const [first, ...rest] = wrap(text, (line) => panel.widthOf(line, SMALL_SIZE) <= room);
    panel.text(first, x, rest.length ? y - 16 : y, SMALL_SIZE, room, align);
    panel.text(rest.join(' '), x, y + 16, SMALL_SIZE, room, align);
}
/** The settings in VR: a list that stands in front of the visitor, and does not follow the head. */
class HeadsetPanel {
    scope;
    #panel;
    constructor(scope) {
        this.scope = scope;
    }
    show(rows, chosen, help, isNote, title = translate('settings')) {
        const panel = (this.#panel ??= new Panel(this.scope, WIDTH, LINE_HEIGHT, 0.9));
        if (!panel.mesh.parent)
            this.#standInFront(panel.mesh);
        // Larger text takes fewer lines, so that the panel stays in view.
        const count = Math.floor(LINES / wishes.textScale);
        const first = Math.max(Math.min(chosen - (count >> 1), rows.length - count), 0);
        panel.resize((count + 2) * LINE_HEIGHT + 16);
        panel.clear();
        panel.box(0, 0, WIDTH, panel.height, INK);
        panel.text(title, 36, 48, 44, 560);
        panel.text(`${chosen + 1}/${rows.length}`, WIDTH - 36, 48, 32, 140, 'right');
        rows.slice(first, first + count).forEach(({ label, options, index, rows: page, value: state }, line) => {
            const top = (line + 1) * LINE_HEIGHT + 8;
            const isChosen = first + line === chosen;
            const value = options[index] ?? state ?? '';
            if (isChosen)
                panel.box(12, top, WIDTH - 24, LINE_HEIGHT, '#2b6a9b');
            writeWrapped(panel, label, 36, top + 40, 38, value ? 450 : WIDTH - 110);
            panel.text(page ? `${value} \u203a` : isChosen ? `${value && '\u2039 '}${value} \u203a` : value, WIDTH - 36, top + 40, 38, 260, 'right');
        });
        if (isNote)
            panel.box(12, panel.height - LINE_HEIGHT - 4, WIDTH - 24, LINE_HEIGHT - 4, '#6b5200');
        writeWrapped(panel, help, WIDTH / 2, panel.height - 43, 30, WIDTH - 72, 'center');
    }
    /** Comes round to the front again if it is out of sight, as it is after the headset has been recentred. */
    keepInSight() {
        const mesh = this.#panel?.mesh;
        const head = headOf(this.scope.scene);
        if (!mesh?.parent)
            return;
        const bearing = yawToward(mesh.position.x - head.position.x, mesh.position.z - head.position.z);
        if (Math.abs(wrapAngle(bearing - yawOf(head.matrix))) > OUT_OF_SIGHT)
            this.#standInFront(mesh);
    }
    hide() {
        this.#panel?.mesh.removeFromParent();
    }
    #standInFront(mesh) {
        const head = headOf(this.scope.scene);
        const yaw = yawOf(head.matrix);
        mesh.name = 'settings-panel';
        mesh.rotation.y = yaw;
        // Below the mode label.
        mesh.position.set(-Math.sin(yaw) * DISTANCE, -0.22, -Math.cos(yaw) * DISTANCE).add(head.position);
        head.parent?.add(mesh);
    }
}

function makeHeading(text) {
    const made = element('div', '', text);
    made.style.cssText = 'margin-top:8px;padding:10px 12px 2px;border-top:1px solid #fff3';
    return made;
}
/** The settings on a flat screen: a button that opens a dialog of native controls. */
class ScreenPanel {
    reach;
    #opener;
    #dialog = element('div', 'sh-settings');
    #footer = element('div', 'sh-help');
    #lines = [];
    #rows = [];
    #title;
    #isOpenedByKey = false;
    /** `reach` is told when focus or a pointer comes to a line, so that the highlight is never on another. */
    constructor(scope, open, reach) {
        this.reach = reach;
        const { root, layout } = scope.use(Overlay);
        const openAndFocus = () => {
            const isOpenedByKey = rootOf(this.#opener).activeElement === this.#opener;
            open();
            this.#isOpenedByKey = isOpenedByKey;
            if (isOpenedByKey)
                this.#focus(0);
        };
        this.#opener = scope.append(root, button('sh-open', openAndFocus, icon(ICONS.settings)));
        this.#opener.setAttribute('aria-haspopup', 'dialog');
        this.#dialog.setAttribute('role', 'dialog');
        this.#dialog.hidden = true;
        layout.addArea(scope, this.#dialog);
        withStrings(scope, () => [this.#opener, this.#dialog].forEach((named) => named.setAttribute('aria-label', translate('settings'))));
    }
    /** Lines are updated in place while their labels hold, so that an open list stays open. `chosen` is highlighted. */
    show(rows, chosen, help, isNote, title) {
        const dialog = this.#dialog;
        const isSame = title === this.#title &&
            rows.length === this.#rows.length &&
            rows.every(({ label, heading }, line) => label === this.#rows[line].label && heading === this.#rows[line].heading);
        const hadFocus = dialog.contains(rootOf(dialog).activeElement);
        if (title !== this.#title)
            dialog.scrollTop = 0;
        this.#rows = rows;
        this.#title = title;
        if (!isSame) {
            this.#lines = rows.map((row, line) => this.#makeLine(row, line));
            dialog.replaceChildren(title ? element('div', 'sh-title', title) : '', ...this.#lines, this.#footer);
            dialog.setAttribute('aria-label', title ?? translate('settings'));
            rows.forEach(({ heading }, line) => {
                if (heading && heading !== rows[line - 1]?.heading)
                    this.#lines[line].before(makeHeading(heading));
            });
        }
        dialog.hidden = false;
        this.#footer.textContent = help;
        this.#footer.classList.toggle('sh-note', isNote);
        rows.forEach(({ options, index, value = '', rows: page }, line) => {
            const shown = this.#lines[line];
            if (page)
                shown.lastChild.textContent = value;
            const select = shown.querySelector('select');
            if (select) {
                if (select.textContent !== options.join(''))
                    select.replaceChildren(...options.map((text) => new Option(text)));
                select.selectedIndex = index;
            }
            const wasChosen = shown.classList.contains('sh-chosen');
            if (shown.classList.toggle('sh-chosen', line === chosen) && (!wasChosen || isNote))
                this.#reveal(shown);
        });
        if (hadFocus && !isSame)
            this.#focus(chosen);
    }
    hide() {
        // After a visit by pointer, a focused button would take Space away from the navigator.
        const givesFocusBack = this.#isOpenedByKey && this.#dialog.contains(rootOf(this.#dialog).activeElement);
        this.#isOpenedByKey = false;
        this.#dialog.hidden = true;
        if (givesFocusBack)
            this.#opener.focus();
        this.#dialog.replaceChildren();
        this.#rows = this.#lines = [];
    }
    #focus(line) {
        const shown = this.#lines[line];
        (shown?.querySelector('select') ?? shown)?.focus();
    }
    /** Scrolls the panel alone, and no farther than it must, since a finger may be on the line. */
    #reveal(line) {
        const { top, bottom } = line.getBoundingClientRect();
        const view = this.#dialog.getBoundingClientRect();
        const above = top - view.top - 12;
        const below = bottom - view.bottom + this.#footer.offsetHeight + 12;
        this.#dialog.scrollTop += above < 0 ? above : Math.max(below, 0);
    }
    #makeLine({ label, options, heading, rows, note }, line) {
        const choose = (index) => {
            const row = this.#rows[line];
            this.reach(line);
            row.choose(index);
        };
        const select = options.length ? element('select') : null;
        const made = select
            ? element('label', '', label, select)
            : button(rows ? 'sh-page' : '', () => choose(0), label, rows ? element('span') : '');
        if (heading ?? note)
            (select ?? made).setAttribute('aria-description', `${heading ?? note}`);
        select?.addEventListener('change', () => choose(select.selectedIndex));
        made.addEventListener('focusin', () => this.reach(line));
        return made;
    }
}

/** The settings as a list with a highlighted line, on the screen or in the headset. Its rows come from `settingsRows`. */
class SettingsMenu {
    scope;
    owner;
    shownIn = null;
    #screen;
    #headset;
    #guide;
    #overlay;
    #groups = [
        { place: PLACE.close, rows: () => [actionRow(translate('close'), () => this.close())] },
        { place: PLACE.restore, rows: () => [actionRow(translate('restoreDefaults'), () => this.#restoreDefaults())] },
    ];
    #rows = [];
    /** The labels of the rows that have led to the page that is open. */
    #path = [];
    #line = 0;
    /** The answer to what the visitor last did, shown until they move on. */
    #reply = '';
    /** The scene's components, as the rows were last made for them. */
    #changesSeen = 0;
    #wasLive = false;
    #isOpenedByButton = false;
    constructor(scope, owner) {
        this.scope = scope;
        this.owner = owner;
        const open = () => {
            owner.open();
            this.#follow();
            this.#isOpenedByButton = true;
        };
        this.#screen = new ScreenPanel(scope, open, (line) => this.#moveTo(line));
        this.#headset = new HeadsetPanel(scope);
        this.#guide = scope.use(Guide);
        this.#overlay = scope.use(Overlay);
        scope.use(Keyboard).join(scope, {
            rank: RANK.panel,
            scope: owner.keyScope,
            wants: (code) => !!this.shownIn && (code === 'Escape' || (code.endsWith('Enter') && !this.#passesThrough(code))),
            press: (code) => (code === 'Escape' ? this.close() : this.#act(1)),
        });
        settingsRows.startEach(scope, (start, own) => {
            own.onClose(() => this.#rebuild());
            for (const group of start(own, this))
                own.enlist(this.#groups, group);
            this.#rebuild();
        });
        // The full map would hide the menu.
        scope.listen(scope.scene, 'boat-minimap-toggle', ({ detail }) => {
            if (detail.fullscreen && this.shownIn === 'screen')
                this.close();
        });
        withStrings(scope, () => this.#rebuild());
        scope.onClose(() => (this.shownIn = null));
    }
    get #isLive() {
        return this.owner.isLive?.() ?? true;
    }
    /** Call at the end of each frame. With `isStale`, something that the rows depend on has changed. */
    update(isStale) {
        this.#follow();
        if (!this.shownIn)
            return;
        if (isStale || this.#changesSeen !== this.scope.changes.count)
            this.#rebuild();
        if (this.#wasLive !== this.#isLive)
            this.#draw();
        if (this.shownIn === 'headset')
            this.#headset.keepInSight();
    }
    /** Up and down choose a line, and left and right change it. */
    steer({ forward, right, flickForward, flickRight }) {
        const rows = this.#rows;
        const isVertical = Math.abs(forward) > Math.abs(right);
        if (!rows.length || !(isVertical ? flickForward : flickRight))
            return;
        if (!isVertical)
            return this.#act(flickRight);
        this.#moveTo((this.#line - flickForward + rows.length) % rows.length);
        this.#readOut();
    }
    close() {
        if (this.owner.isOpen())
            this.owner.close();
        // The menu would otherwise follow only at the end of the frame.
        this.#follow();
    }
    reply(text) {
        this.#reply = text;
        this.#overlay.announce(text);
        this.#draw();
    }
    refresh() {
        this.#reply = '';
        this.#rebuild();
    }
    /** The rows as they now stand, whether or not the menu is open, for another way of working them. */
    readRows() {
        const groups = this.#groups.sort((one, other) => one.place - other.place);
        return groups.flatMap((group) => group.rows()).filter((row) => !!row);
    }
    /** Whether a key stays the mode button. On "Close" it must, or a visitor who changes mode with Enter could not get past. */
    #passesThrough(code) {
        return !this.#line && !this.#path.length && !this.#isOpenedByButton && !!this.owner.isModeKey?.(code);
    }
    #moveTo(line) {
        if (line === this.#line)
            return;
        this.#line = line;
        this.#reply = '';
        this.#draw();
    }
    /** Does the highlighted line's action, or steps its choice. */
    #act(steps) {
        const { options, index, choose } = this.#rows[this.#line];
        const page = this.#path;
        choose((index + steps + options.length) % options.length);
        if (!this.#reply && page === this.#path)
            this.#readOut();
    }
    /** Opens a page with the highlight on the row of that label, or else on the first after the way back. */
    #turnTo(path, label) {
        this.#path = path;
        this.#line = Math.max(this.#readPage().findIndex((row) => row.label === label), 1);
        this.#rows = [];
        this.refresh();
        this.#readOut(`${this.#title}: `);
    }
    get #title() {
        return this.#path.at(-1) ?? translate('settings');
    }
    /** If the open page has gone, this gives the nearest above it. */
    #readPage() {
        const path = this.#path;
        let rows = this.readRows();
        for (const [depth, label] of path.entries()) {
            const page = rows.find((row) => row.rows && row.label === label)?.rows?.();
            if (page)
                rows = [actionRow(translate('settingsBack'), () => this.#turnTo(path.slice(0, depth), label)), ...page];
            else
                path.length = depth;
        }
        return rows.map((row) => (row.rows ? { ...row, choose: () => this.#turnTo([...path, row.label]) } : row));
    }
    #readOut(lead = '') {
        const row = this.#rows[this.#line];
        const note = this.#path.length && row?.note ? `. ${row.note}` : '';
        if (row)
            this.#overlay.announce(`${lead}${row.label} ${row.options[row.index] ?? row.value ?? ''}${note}`);
    }
    #restoreDefaults() {
        for (const group of [...this.#groups])
            group.restore?.();
        this.owner.restore?.();
        this.#rebuild();
        this.reply(translateOrOmit('settingsRestored') || translate('restoreDefaults'));
    }
    /** Shows or hides the menu to match its owner. */
    #follow() {
        const { owner } = this;
        const isOpen = owner.isOpen();
        const shownIn = !isOpen ? null : !isPageHidden(this.scope.scene) ? 'screen' : this.#isLive ? 'headset' : null;
        if (shownIn === this.shownIn)
            return;
        this.shownIn = shownIn;
        this.#line = 0;
        this.#isOpenedByButton = false;
        this.#path = [];
        this.#rows = [];
        this.#screen.hide();
        this.#headset.hide();
        this.refresh();
    }
    #rebuild() {
        if (!this.shownIn)
            return;
        const highlighted = this.#rows[this.#line]?.label;
        this.#changesSeen = this.scope.changes.count;
        this.#rows = this.#readPage();
        // Rows come and go, and the highlight stays with its own.
        if (highlighted && this.#rows[this.#line]?.label !== highlighted) {
            const moved = this.#rows.findIndex(({ label }) => label === highlighted);
            this.#line = moved < 0 ? Math.min(this.#line, this.#rows.length - 1) : moved;
        }
        this.#draw();
    }
    #draw() {
        const row = this.#rows[this.#line];
        if (!row)
            return;
        this.#wasLive = this.#isLive;
        // Whoever has opened a page knows the controls.
        const controls = row.note && this.#path.length ? '' : this.#explainControls(row);
        const help = this.#reply || [row.note, controls].filter(Boolean).join(' ');
        const view = this.shownIn === 'screen' ? this.#screen : this.#headset;
        view.show(this.#rows, this.#line, help, !!this.#reply, this.#path.at(-1));
    }
    #explainControls({ options }) {
        if (!this.#isLive)
            return this.#guide.prefersKeys ? translateOrOmit('settingsKeys') : '';
        if (this.shownIn === 'headset' || this.owner.hasStick?.())
            return (this.#line && !options.length && translateOrOmit('settingsAct')) || translate('settingsHelp');
        return this.#guide.prefersKeys ? `${translate('settingsHelp')} ${translateOrOmit('settingsKeys')}` : '';
    }
}

const SETTINGS_MODE = 'settings';
/** The rigs that have a boat's settings as their last mode, for want of `navigator-settings`. */
const STAND_INS = new Role();
/** The rigs whose visitor may have made choices for access, which another module keeps. */
const ACCESS_CHOICES = new Role();
const settingsOn = (rig) => componentOn(rig, 'navigator-settings') ?? STAND_INS.on(rig);
const settingsMode = {
    get label() {
        return translate('settings');
    },
    icon: ICONS.settings,
    isMenu: true,
    available: ({ el }) => !!settingsOn(el),
    tick: ({ el }, stick) => settingsOn(el)?.menu.steer(stick),
};
/** A menu that is open while the navigator on the scope's entity is in this mode. */
function menuAsMode(scope, restore) {
    const navigator = () => componentOn(scope.el, 'one-handed-navigator');
    let modeBefore = '';
    const menu = new SettingsMenu(scope, {
        isOpen: () => navigator()?.mode === SETTINGS_MODE,
        open: () => navigator()?.setMode(SETTINGS_MODE),
        close() {
            if (modeBefore && modeBefore !== SETTINGS_MODE && navigator()?.isAvailable(modeBefore))
                navigator()?.setMode(modeBefore);
            else
                navigator()?.nextMode();
        },
        isLive: () => !!navigator()?.controls.isLive,
        hasStick: () => navigator()?.controls.inputKind === 'buttons',
        isModeKey: (code) => !!navigator()?.options.modeKeys.includes(code),
        keyScope: () => navigator()?.options.keyScope ?? 'auto',
        restore,
    });
    scope.listen(scope.el, 'navigator-mode', ({ detail }) => {
        modeBefore = detail.previous;
    });
    let lastHelm;
    scope.everyFrame(PHASE.feedback, () => {
        const helm = menu.shownIn && navigator()?.helm;
        menu.update(helm !== lastHelm);
        lastHelm = helm;
    });
    return menu;
}

export { ACCESS_CHOICES, SETTINGS_MODE, STAND_INS, SettingsMenu, menuAsMode, settingsMode, settingsOn, translate, translateOrOmit };
