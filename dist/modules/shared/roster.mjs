/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
/** Those that a system steps, in order. Any may join or leave during another's turn, and no entity has two in a frame. */
class Roster {
    #members = [];
    /** How many have had their turn in the frame that is being run, and the entities among them that have left since. */
    #done = 0;
    #leftAfterTurn = [];
    /** Keeps a member until the scope closes. */
    add(scope, member) {
        const members = this.#members;
        if (this.#leftAfterTurn.includes(member.el))
            members.splice(this.#done++, 0, member);
        else
            members.push(member);
        scope.onClose(() => {
            const index = members.indexOf(member);
            members.splice(index, 1);
            if (index >= this.#done)
                return;
            this.#done--;
            this.#leftAfterTurn.push(member.el);
        });
    }
    run(step, seconds) {
        const members = this.#members;
        try {
            while (this.#done < members.length)
                step(members[this.#done++], seconds);
        }
        finally {
            this.#done = this.#leftAfterTurn.length = 0;
        }
    }
}

export { Roster };
