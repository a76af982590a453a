import type { Scope } from './scope';

/** Those that a system steps, in order. Any may join or leave during another's turn, and no entity has two in a frame. */
export class Roster<Member extends { readonly el: object }> {
  readonly #members: Member[] = [];
  /** How many have had their turn in the frame that is being run, and the entities among them that have left since. */
  #done = 0;
  readonly #leftAfterTurn: object[] = [];

  /** Keeps a member until the scope closes. */
  add(scope: Pick<Scope, 'onClose'>, member: Member): void {
    const members = this.#members;
    if (this.#leftAfterTurn.includes(member.el)) members.splice(this.#done++, 0, member);
    else members.push(member);
    scope.onClose(() => {
      const index = members.indexOf(member);
      members.splice(index, 1);
      if (index >= this.#done) return;
      this.#done--;
      this.#leftAfterTurn.push(member.el);
    });
  }

  run(step: (member: Member, seconds: number) => void, seconds: number): void {
    const members = this.#members;
    try {
      while (this.#done < members.length) step(members[this.#done++], seconds);
    } finally {
      this.#done = this.#leftAfterTurn.length = 0;
    }
  }
}
