/* exported EmulatorPanel */
/* global EmulatedVisitor */

/** The emulator's on-screen controls and legend. It only shows state: controls.js gives it behaviour. */
class EmulatorPanel {
  /** Every button, by the name in its `data-control`. */
  buttons = {};

  constructor() {
    const make = (tag, properties, ...children) => {
      const element = Object.assign(document.createElement(tag), properties);
      element.append(...children);
      return element;
    };
    const button = (name, label, key) => {
      this.buttons[name] = make('button', { type: 'button' }, make('span', {}, label), key ? make('kbd', {}, key) : '');
      this.buttons[name].dataset.control = name;
      return this.buttons[name];
    };
    const group = (name, ariaLabel, ...children) =>
      make('div', { className: `emulator-${name}`, role: 'group', ariaLabel }, ...children);

    this.view = make('div', { className: 'emulator-view' });
    this.knob = make('div');
    this.stick = group('stick', 'Stick', this.knob);
    this.reach = make('input', { type: 'range', step: 0.05, ...EmulatedVisitor.REACH });
    this.legend = make('p');
    this.hint = make('p', { className: 'emulator-hint' }, 'Headset emulated: press VR');
    const options = group(
      'options',
      'Options',
      button('left', 'Left', '1'),
      button('right', 'Right', '2'),
      button('hand', 'Hand', '3'),
      button('stereo', 'Stereo', 'V'),
      button('aim', 'Aim only', 'Z'),
      button('hold', 'Hold', 'X'),
      button('recentre', 'Ahead', 'F'),
      make('label', {}, 'Reach', this.reach),
    );
    const controller = group(
      'buttons',
      'Controller buttons',
      button('primary', 'A', 'Space'),
      button('secondary', 'B', 'Q'),
      button('trigger', 'Trigger', 'E'),
      button('grip', 'Grip', 'R'),
      button('click', 'Click', 'C'),
    );
    this.buttons.click.title = 'Presses the stick in';
    this.buttons.recentre.title = 'Faces ahead again';
    this.buttons.aim.title = 'Dragging turns the hand and leaves the head still';
    this.buttons.hold.title = 'The stick and buttons on screen stay where you leave them';
    const help = make(
      'details',
      { open: innerWidth > innerHeight },
      make('summary', {}, 'Keys and options'),
      this.legend,
      options,
    );
    this.controls = make(
      'section',
      { className: 'emulator-panel', ariaLabel: 'Emulated headset' },
      make('header', {}, 'Emulated headset', button('exit', 'Exit', 'Esc')),
      this.stick,
      controller,
      help,
    );
    this.root = make('div', { className: 'emulator', hidden: true }, this.view, this.controls);
  }

  /** `lit` has the names of the buttons that are down and of the options that are on. */
  show({ input, stick, lit, reach, canTrackHands }) {
    const isBare = input === 'hand';
    const labels = {
      primary: { left: 'X', right: 'A', hand: 'Pinch twice' }[input],
      secondary: input === 'left' ? 'Y' : 'B',
      trigger: isBare ? 'Pinch' : 'Trigger',
    };
    for (const [name, button] of Object.entries(this.buttons)) {
      if (name in labels) button.firstChild.textContent = labels[name];
      if (name !== 'exit' && name !== 'recentre') button.ariaPressed = lit.includes(name);
      button.disabled = name === 'hand' ? !canTrackHands : isBare && ['secondary', 'grip', 'click'].includes(name);
    }
    this.legend.textContent = [
      `${isBare ? 'Pinch and drag' : 'Stick'}: WASD or arrows.`,
      'Look and aim: drag, or IJKL.',
      'Hand alone: right-drag. Reach: wheel, or T and G.',
    ].join('\n');
    this.knob.style.translate = `${stick.right * 75}% ${stick.forward * -75}%`;
    this.reach.value = reach;
  }
}
