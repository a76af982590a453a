import { type Object3D, Vector3 } from 'three';
import type { Entity } from '../../core/entity';
import { smooth } from '../../core/math/easing';
import { clamp } from '../../core/math/scalar';
import { currentMatrix } from '../../core/math/transform';
import type { Scope } from '../../core/scope';
import type { Stance } from '../stance';
import { Figure } from './figure';
import { NameTag } from './name-tag';

/** After a teleport it grows back over this many seconds. */
const ARRIVAL_SECONDS = 0.2;
/** Nearer to the view than this, in metres, it would fill it. */
const TOO_NEAR = 0.5;
/** Eyes between these heights are those of someone seated or tall. Beyond them, it is the rig that is scaled. */
const LOWEST_EYES = 0.8;
const HIGHEST_EYES = 2;
const TAG_ABOVE_EYES = 0.26;

const view = new Vector3();

/** Another visitor's entity: at their feet, upright, and facing as they do. It has the built-in figure, or a template's content. */
export class Avatar {
  readonly el = document.createElement('a-entity') as unknown as Entity;
  readonly #figure: Figure | undefined;
  readonly #ownHead: Entity | null;
  readonly #tag: NameTag;
  #name: string | undefined;
  #color = 0;
  #isAtHelm = false;
  #arrived = 0;

  constructor(scope: Scope, template: HTMLTemplateElement | undefined) {
    const { el } = this;
    el.className = 'crew-avatar';
    if (template) el.append(document.importNode(template.content, true));
    else this.#figure = new Figure(scope);
    this.#ownHead = el.querySelector('.head');
    this.#tag = new NameTag(scope);
    el.object3D.add(this.#tag.sprite);
    if (this.#figure) el.object3D.add(this.#figure.object);
    this.hide();
    scope.scene.append(el);
    scope.onClose(() => el.parentNode?.removeChild(el));
  }

  dress(name: string, color: number, isAtHelm: boolean): void {
    if (name === this.#name && color === this.#color && isAtHelm === this.#isAtHelm) return;
    this.#name = name;
    this.#color = color;
    this.#isAtHelm = isAtHelm;
    this.#tag.write(name, isAtHelm);
    this.#figure?.dress(color, isAtHelm);
    this.el.classList.toggle('at-helm', isAtHelm);
    const hex = `#${color.toString(16).padStart(6, '0')}`;
    for (const part of this.el.querySelectorAll<Entity>('.tint')) part.setAttribute('material', 'color', hex);
  }

  hide(): void {
    this.el.object3D.visible = false;
    this.#arrived = 0;
  }

  /** The stance is in world space. */
  show({ position, yaw, pitch, eyes, isCut }: Stance, seconds: number): void {
    const object = this.el.object3D;
    const height = clamp(eyes, LOWEST_EYES, HIGHEST_EYES);
    const unit = eyes / height;
    this.#arrived = Math.min((isCut ? 0 : this.#arrived) + seconds / ARRIVAL_SECONDS, 1);
    object.position.copy(position);
    object.rotation.y = yaw;
    object.scale.setScalar(unit * (0.4 + 0.6 * smooth(this.#arrived)));
    this.#figure?.setHeight(height);
    const head: Object3D | undefined = this.#figure?.head ?? this.#ownHead?.object3D;
    if (head) {
      head.position.y = height;
      head.rotation.x = clamp(pitch, -0.9, 0.9);
    }
    view.setFromMatrixPosition(currentMatrix(this.el.sceneEl.camera)).sub(position);
    view.y -= clamp(view.y, 0, eyes);
    const distance = view.length() / unit;
    object.visible = distance > TOO_NEAR;
    this.#tag.sprite.position.y = height + TAG_ABOVE_EYES;
    this.#tag.fit(distance);
  }
}
