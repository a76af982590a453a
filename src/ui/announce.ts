import { findAFrame } from '../aframe/global';
import { renderStartListeners } from '../aframe/system';
import type { Scene } from '../core/entity';
import { Scope } from '../core/scope';
import { warn } from '../core/warn';
import { Announcer } from './announcer';
import { MOST_WAITING } from './message-queue';

/** What has been announced while no scene was running. */
let early: { text: string; topic: string }[] = [];
let hasWarned = false;

function deliver(scene: Scene): void {
  renderStartListeners.delete(deliver);
  for (const { text, topic } of early.splice(0)) {
    // Each message keeps the announcer for as long as it lasts, so a quiet page is left as it was.
    const scope = new Scope(scene);
    scope.use(Announcer).announce(text, { topic, ended: () => scope.close() });
  }
}

export function announce(text: string, options?: { topic?: string }): void {
  if (typeof text !== 'string' && !Number.isFinite(text)) {
    if (!hasWarned) warn('announce was ignored. Give it text.');
    hasWarned = true;
    return;
  }
  // The page's topics are kept apart from ours.
  const topic = options?.topic ? `page:${String(options.topic)}` : '';
  early = [
    ...early.filter((other) => !topic || other.topic !== topic).slice(-MOST_WAITING),
    { text: `${text}`, topic },
  ];
  const scene = findAFrame()?.scenes.find((one) => one.renderStarted);
  if (scene) deliver(scene);
  else renderStartListeners.add(deliver);
}
