import { color, text } from '../../aframe/attributes';
import { Component } from '../../aframe/component';
import { selector } from '../../aframe/selectors';
import { PHASE } from '../../core/clock';
import type { Entity } from '../../core/entity';
import { Scope } from '../../core/scope';
import { CargoSharing } from '../../crew/cargo-sharing';
import { Company } from '../../crew/company';
import { everyFrame, seam } from '../../crew/library';
import { takeName } from '../../crew/names';
import { Presence } from '../../crew/presence';
import { Room } from '../../crew/room';
import { componentOn } from '../lookup';

const attributes = {
  /** How the others see this visitor: the name over their head, cut to 24 characters. */
  name: text(),
  /** How the others see this visitor: the colour of their avatar. */
  color: color('#f28f3b'),
  /** How this visitor sees all the others: the `#id` of a `<template>` in place of the built-in figure. It is not sent, so it does not change how they are seen. */
  avatar: selector(),
};

/** Cargo that has been added or removed is noticed within so many seconds. */
const CARGO_CHECK_SECONDS = 0.5;

function navigatorAround(el: Element | null): ReturnType<Presence['findNavigator']> {
  return el ? (componentOn(el as Entity, 'one-handed-navigator') ?? navigatorAround(el.parentElement)) : undefined;
}

export interface SharedVisitorEvents {
  /** Another visitor is in the room. `id` is networked-aframe's, and `name` is text from their page. */
  'crew-join': { id: string; name: string; avatar: Entity };
  /** They have left, or this page has lost its connection. */
  'crew-leave': { id: string; name: string; avatar: Entity };
  /** `status` has changed. */
  'crew-status': { status: 'alone' | 'joining' | 'joined' | 'lost' };
}

/** Shows this visitor to the others in the room, and them to this visitor, on whatever each stands on. It shares the scene's cargo too. It goes on the camera rig, or on its camera. */
export class SharedVisitor extends Component<typeof attributes, SharedVisitorEvents> {
  static attributes = attributes;
  #room: Room | undefined;
  #presence: Presence | undefined;
  #company: Company | undefined;
  #avatar = '';

  /** `alone` with no connection asked for or made yet, then `joining` and `joined`, and `lost` while it is down. */
  get status(): 'alone' | 'joining' | 'joined' | 'lost' {
    return this.#room?.status ?? 'alone';
  }

  /** The other visitors. */
  get others(): { id: string; name: string; avatar: Entity }[] {
    return this.#company?.companions ?? [];
  }

  /** @internal */
  override start(scope: Scope): void {
    const { el } = this;
    const room = scope.use(Room);
    if (room.isHeard('pose', '')) return this.warn('the scene has one already, so this one does nothing. Remove it.');
    this.#room = room;
    const presence = (this.#presence = new Presence(scope, () => navigatorAround(el)));
    this.#company = new Company(scope, {
      findTemplate: () => this.#findTemplate(),
      joined: ({ id, name, avatar }) => this.emit('crew-join', { id, name, avatar }),
      left: ({ id, name, avatar }) => this.emit('crew-leave', { id, name, avatar }),
    });
    let { status } = room;
    scope.enlist(room.watchers, () => {
      if (status !== room.status) this.emit('crew-status', { status: (status = room.status) });
    });
    this.#shareCargo(scope, presence);
    scope.onClose(() => (this.#room = this.#presence = this.#company = undefined));
  }

  /** @internal */
  override configure(): void {
    this.#presence?.setLook(this.data.name, this.data.color);
    if (this.data.avatar !== this.#avatar) this.#company?.redraw();
    this.#avatar = this.data.avatar;
  }

  #findTemplate(): HTMLTemplateElement | undefined {
    const { avatar } = this.data;
    const found = avatar && document.getElementById(avatar.replace(/^#/, ''));
    if (found instanceof HTMLTemplateElement) return found;
    if (avatar)
      this.warn(`avatar "${avatar}" is no template, so the built-in figure is shown. Give the #id of a <template>.`);
    return undefined;
  }

  #shareCargo(scope: Scope, presence: Presence): void {
    const shared = new Map<Entity, Scope>();
    let sinceCheck = Infinity;
    everyFrame(scope, PHASE.input, (seconds) => {
      if ((sinceCheck += seconds) < CARGO_CHECK_SECONDS) return;
      sinceCheck = 0;
      const cargo = new Set(seam().cargoIn(scope.scene));
      for (const [el, own] of shared) if (!cargo.delete(el) && shared.delete(el)) own.close();
      for (const el of cargo) {
        const own = new Scope(el);
        const name = takeName(own, 'cargo', 'surface-rider');
        shared.set(el, own);
        if (name) new CargoSharing(own, name, () => componentOn(el, 'surface-rider'), presence);
      }
    });
    scope.onClose(() => shared.forEach((own) => own.close()));
  }
}

declare module '../lookup' {
  interface Components {
    'shared-visitor': SharedVisitor;
  }
}
