// Runs in the page before anything else, since WebKit's driver cannot report the console or when an event has arrived.
window.watched = { problems: [], events: {} };

for (const level of ['warn', 'error']) console[level] = (...parts) => window.watched.problems.push(parts.join(' '));
addEventListener('error', ({ message }) => window.watched.problems.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.watched.problems.push(String(reason)));

for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'click']) {
  const note = ({ isTrusted, clientX, clientY }) => isTrusted && (window.watched.events[type] = [clientX, clientY]);
  addEventListener(type, note, true);
}
