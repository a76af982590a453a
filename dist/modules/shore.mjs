/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
import { clamp, FULL_TURN, pageThree, findService, length2d, currentMatrix, Scope, PHASE, Role, Component, share, warnAbout, LINKS, TRIANGLE, BOUNDS, savedReaders, loadPart, defineComponent } from './shared/common.mjs';
export { version } from './shared/common.mjs';
import { BOATS, transformBox, Solids } from './shared/solids.mjs';
import { Vessel } from './shared/vessel.mjs';
import { wishes, uploadsStallInVR } from './shared/registry.mjs';
import { toListener } from './shared/listener.mjs';
import { Sounds } from './shared/sounds.mjs';
import { Floaters, Nearest, WaterView, WAKES, FRAGMENT_PRELUDE, include, VERTEX_PRELUDE, SEAS, LEAST_SHARE, seaAddOns } from './shared/sea.mjs';
import { isShownIn } from './shared/per-camera.mjs';
import { Slices } from './shared/slices.mjs';
import { smooth } from './shared/drawn-offset.mjs';
import { Store } from './shared/store.mjs';
import { PLACE, choiceRow, percent, including, settingsRows } from './shared/menu.mjs';
import { defineStrings } from './shared/strings.mjs';
import { lakeLayers } from './shared/lake-layers.mjs';
import './shared/triangles.mjs';
import './shared/roster.mjs';
import './shared/boat-hull.mjs';

/** A parameter is given at most one event in this many seconds, however fast the frames come. */
const SLOT_SECONDS = 1 / 30;
/** Far enough ahead that the audio thread has not begun an event that is replaced. */
const LEAD_SECONDS = 0.01;
/** A change of less than this share is not heard. */
const SLACK = 0.01;
/** Eases an audio parameter toward a moving target. It eases on the audio clock, so it cannot click. */
class Glide {
    context;
    parameter;
    seconds;
    least;
    #wanted = 0;
    #target;
    #slot = -1;
    /** `seconds` is the time constant. Changes smaller than `least` are passed over. */
    constructor(context, parameter, seconds, least = 1e-4) {
        this.context = context;
        this.parameter = parameter;
        this.seconds = seconds;
        this.least = least;
        this.#target = parameter.value;
    }
    /** Small enough to be inlined, or each number that is passed would be garbage. */
    to(target) {
        this.#wanted = target;
        this.#send();
    }
    #send() {
        const target = this.#wanted;
        const change = Math.abs(target - this.#target);
        if (!(change > this.least && change > SLACK * Math.abs(target) && change < Infinity))
            return;
        const slot = Math.ceil((this.context.currentTime + LEAD_SECONDS) / SLOT_SECONDS);
        if (slot === this.#slot)
            this.parameter.cancelScheduledValues(slot * SLOT_SECONDS);
        this.parameter.setTargetAtTime(target, slot * SLOT_SECONDS, this.seconds);
        this.#slot = slot;
        this.#target = target;
    }
}

/** Nothing on the bus is ever louder than this, which leaves the rest of the range to the horn and the beacon. */
const CEILING = 0.36;
/** The limiter's curve spans this many times the full range. */
const HEADROOM$1 = 2;
/** After this long, a fade cannot be heard. */
const FADE_SECONDS$1 = 0.5;
let curve;
/** Where the boats and the waters are mixed, limited, and turned down together. */
class Bus {
    context;
    input;
    #output;
    #trim;
    #level;
    constructor(context) {
        this.context = context;
        curve ??= Float32Array.from({ length: 1025 }, (_, at) => CEILING * Math.tanh(((at / 512 - 1) * HEADROOM$1) / CEILING));
        this.input = new GainNode(context, { gain: 1 / HEADROOM$1 });
        this.#output = new GainNode(context, { gain: 0 });
        this.#trim = new Glide(context, this.input.gain, 0.2);
        this.#level = new Glide(context, this.#output.gain, 0.08);
        this.input.connect(new WaveShaperNode(context, { curve })).connect(this.#output).connect(context.destination);
    }
    /** `power` is the sum of the voices' squared loudness. A crowd is held to that of one at its loudest, and so does not distort. */
    set(level, power) {
        this.#level.to(level);
        this.#trim.to(1 / (HEADROOM$1 * Math.sqrt(Math.max(power, 1))));
    }
    /** Fades out whatever is left on it, such as a bump. */
    end() {
        this.#level.to(0);
        // A silent source is a timer on the audio clock, which the fade keeps to.
        const timer = new ConstantSourceNode(this.context, { offset: 0 });
        timer.connect(this.#output);
        timer.onended = () => this.#output.disconnect();
        timer.start();
        timer.stop(this.context.currentTime + FADE_SECONDS$1);
    }
}

/** In units of a sound's reach: where it begins to fade out altogether, and where it is gone. */
const FAINT = 12;
const EARSHOT = 24;
/** The share of a sound that is heard so far off. Within `reach` it is all heard. */
function heardAt(distance, reach) {
    const far = distance / reach;
    return far > 1 ? clamp((EARSHOT - far) / (EARSHOT - FAINT), 0, 1) / far : far >= 0 ? 1 : 0;
}
/** The tangent of the angle to the side. What is very near is all round the listener, and nothing is in one ear alone. */
function sideOf({ x, y, z }) {
    return x / Math.sqrt(0.1 * x * x + y * y + z * z + 2) || 0;
}
/** A loop, with its pitch, its brightness and its level. */
class Layer {
    source;
    rate;
    cutoff;
    level;
    /** It starts silent, at `rate` and `hertz`, and follows changes with the time constant `seconds`. */
    constructor(output, buffer, rate, hertz, seconds) {
        const { context } = output;
        const filter = new BiquadFilterNode(context, { frequency: hertz, Q: -3 });
        const gain = new GainNode(context, { gain: 0 });
        this.source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate: rate });
        this.rate = new Glide(context, this.source.playbackRate, seconds);
        this.cutoff = new Glide(context, filter.frequency, seconds);
        this.level = new Glide(context, gain.gain, seconds);
        this.source.connect(filter).connect(gain).connect(output);
        // Two that began at the same sample would sound as one, through a pipe.
        this.source.start(0, Math.random() * buffer.duration);
    }
}
/**
 * Where a sound is heard from. The panner gives only the side: if it gave the distance too, a sound that glides across
 * in a snap turn would blare as it passed the head.
 */
class Outlet {
    #gain;
    #panner;
    #level;
    #side;
    #sources = [];
    /** Points are in the listener's space. */
    constructor(bus, point, level = 0) {
        const { context } = bus;
        this.#gain = new GainNode(context, { gain: level });
        this.#panner = new PannerNode(context, { rolloffFactor: 0, positionX: sideOf(point), positionZ: -1 });
        this.#level = new Glide(context, this.#gain.gain, 0.05);
        this.#side = new Glide(context, this.#panner.positionX, 0.04, 0.02);
        this.#gain.connect(this.#panner).connect(bus.input);
    }
    loop(buffer, rate, hertz, seconds) {
        const layer = new Layer(this.#gain, buffer, rate, hertz, seconds);
        this.#sources.push(layer.source);
        return layer;
    }
    /** Plays a sound through, which is the end of the outlet. */
    playOnce(buffer, rate, hertz, onEnd) {
        const { context } = this.#gain;
        const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
        source.connect(new BiquadFilterNode(context, { frequency: hertz, Q: -3 })).connect(this.#gain);
        source.onended = () => {
            this.#panner.disconnect();
            onEnd();
        };
        source.start();
    }
    place(point, level) {
        this.#side.to(sideOf(point));
        this.#level.to(level);
    }
    /** Fades its loops out, and frees them. */
    end() {
        this.#level.to(0);
        for (const source of this.#sources)
            source.stop(source.context.currentTime + FADE_SECONDS$1);
        this.#sources[0].onended = () => this.#panner.disconnect();
    }
}

/** Samples a second. Nothing that we make is brighter than half of this. */
const SAMPLE_RATE = 24_000;
/** Numbers from 0 to 1, the same on every visit. */
function seededRandom(seed) {
    return () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}
/** Adds a note that dies away with the time constant `decay`, and rises by `rise` of its pitch in that time. It wraps round, for a loop. */
function addRing(samples, at, hertz, decay, level, rise = 0) {
    const first = Math.round(at * SAMPLE_RATE);
    const span = decay * SAMPLE_RATE;
    const left = Math.exp(-1 / span);
    const step = (FULL_TURN * hertz) / SAMPLE_RATE;
    // Each sample of a sine follows from the two before it, which is several times as quick as Math.sin.
    let twiceCos = 2 * Math.cos(step);
    const drift = (2 * Math.cos(step * (1 + 6 * rise)) - twiceCos) / (6 * span);
    let now = 0;
    let next = Math.sin(step);
    for (let index = 0; index < 6 * span; index++, level *= left, twiceCos += drift) {
        samples[(first + index) % samples.length] += level * now;
        const after = twiceCos * next - now;
        now = next;
        next = after;
    }
}
/** Adds a puff of dull noise that swells and dies away. It wraps round too. */
function addPuff(samples, at, decay, level, random) {
    const first = Math.round(at * SAMPLE_RATE);
    const span = decay * SAMPLE_RATE;
    const left = Math.exp(-1 / span);
    for (let index = 0, noise = 0; index < 6 * span; index++, level *= left) {
        noise += 0.25 * (2 * random() - 1 - noise);
        samples[(first + index) % samples.length] += level * noise * Math.min((4 * index) / span, 1);
    }
}
/** Takes out the rumble below a pitch, which uses up the range and which small speakers cannot play. */
function cutBelow(samples, hertz) {
    const share = (FULL_TURN * hertz) / SAMPLE_RATE;
    let low = 0;
    // It begins as it will end, so that a loop has no seam.
    for (let index = samples.length - 1000; index < samples.length; index++)
        low += share * (samples[index] - low);
    for (let index = 0; index < samples.length; index++)
        samples[index] -= low += share * (samples[index] - low);
    return samples;
}
/** Makes a sound when it is first wanted, with a peak of 1, and keeps it. Any context can play it. */
function madeOnce(make) {
    let buffer;
    return () => {
        if (buffer)
            return buffer;
        const samples = make();
        const { length } = samples;
        let peak = 0;
        for (let index = 0; index < length; index++)
            peak = Math.max(peak, Math.abs(samples[index]));
        buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
        const channel = buffer.getChannelData(0);
        for (let index = 0; index < length; index++)
            channel[index] = samples[index] / peak;
        return buffer;
    };
}
/** Makes sounds while the scene loads, since making them as they are first heard would drop frames. */
function prepare(...sounds) {
    if (window.AudioBuffer)
        for (const sound of sounds)
            sound();
}

const SECONDS = 5;
const BUBBLES_PER_SECOND = 70;
/** A loop of moving water, for a wash and for waves: a rush, and the bubbles that tell it from wind. */
const waterNoise = madeOnce(() => {
    const random = seededRandom(20_011);
    const samples = new Float32Array(SECONDS * SAMPLE_RATE);
    const { length } = samples;
    let low = 0;
    let middle = 0;
    // The filters run on into the start, so that the loop has no seam.
    for (let index = 0; index < length + 500; index++) {
        const white = 2 * random() - 1;
        low += 0.04 * (white - low);
        middle += 0.3 * (white - middle);
        const overlap = index < length ? 1 : (index - length) / 500;
        const rush = 1.6 * low + 0.6 * middle + 0.12 * white;
        samples[index % length] = index < length ? rush : overlap * samples[index - length] + (1 - overlap) * rush;
    }
    for (let count = 0; count < SECONDS * BUBBLES_PER_SECOND; count++) {
        // A small bubble rings higher, and for less long. Each rises in pitch as it nears the surface.
        const hertz = 350 * 8 ** random();
        addRing(samples, SECONDS * random(), hertz, 7 / hertz, 0.9 * random() ** 3, 0.1);
    }
    return cutBelow(samples, 120);
});

const FIRINGS_PER_SECOND = 40;
const ENGINE_SECONDS = 3;
/** No two cylinders are alike, which gives an engine its beat. */
const CYLINDERS = [1, 0.72, 0.9, 0.62];
/** Resonances: the hertz, the seconds to die away, and the level. */
const EXHAUST = [
    [95, 0.018, 0.45],
    [190, 0.012, 0.65],
    [360, 0.008, 0.7],
    [680, 0.005, 0.45],
];
const HULL = [
    [68, 0.09, 1],
    [117, 0.07, 0.9],
    [196, 0.05, 0.7],
    [335, 0.03, 0.55],
    [590, 0.018, 0.4],
    [1130, 0.008, 0.25],
];
/** A loop of an engine at middling revs. Each firing differs a little in its moment and its strength, or it would be a buzz. */
const engineLoop = madeOnce(() => {
    const random = seededRandom(48_271);
    const samples = new Float32Array(ENGINE_SECONDS * SAMPLE_RATE);
    for (let firing = 0; firing < ENGINE_SECONDS * FIRINGS_PER_SECOND; firing++) {
        const at = (firing + 0.05 * random()) / FIRINGS_PER_SECOND;
        const strength = CYLINDERS[firing % CYLINDERS.length] * (0.8 + 0.2 * random());
        for (const [hertz, decay, level] of EXHAUST)
            addRing(samples, at, hertz * (0.96 + 0.08 * random()), decay, level * strength);
        addPuff(samples, at, 0.008, 1.3 * strength, random);
    }
    return cutBelow(samples, 60);
});
/** A knock on a hollow hull, and the slosh that follows. */
const bumpSound = madeOnce(() => {
    const random = seededRandom(69_621);
    const samples = new Float32Array(SAMPLE_RATE);
    for (const [hertz, decay, level] of HULL)
        addRing(samples, 0, hertz, decay, level);
    addPuff(samples, 0, 0.012, 2, random);
    addPuff(samples, 0.04, 0.14, 0.7, random);
    return samples;
});

/** The built-in boat's length in metres and top speed in m/s, for which the sounds are tuned. */
const USUAL_LENGTH = 5;
const USUAL_SPEED = 6;
/** With no throttle: the engine's revs and level, as shares of those at full throttle. */
const IDLE_REVS = 0.36;
const IDLE_LEVEL = 0.3;
/** Full throttle plays the loop this many times as fast. */
const FULL_RATE = 1.6;
const ENGINE_LEVEL = 0.8;
const WASH_LEVEL = 0.55;
/** In m/s: a touch that is not heard, the hardest bump, and a move that can only be a jump to another place. */
const SOFTEST_BUMP = 0.1;
const HARDEST_BUMP = 6;
const JUMP_SPEED = 60;
const MOST_BUMPS = 4;
const point$1 = new pageThree.Vector3();
const bumpsOn = new WeakMap();
/** A boat as it is heard: its engine, its wash and its bumps. */
class BoatSource {
    el;
    soundscape;
    loudness = 0;
    volume = 0;
    /** The share that reaches the listener, the volume included. */
    #heard = 0;
    /** From 0 to 1, ahead or astern, and in m/s through the water. */
    #throttle = 0;
    #speed = 0;
    #length = USUAL_LENGTH;
    #hasPhysics = false;
    /** Sister boats are never quite in tune. */
    #tuning = 0.98 + 0.04 * Math.random();
    constructor(el, soundscape) {
        this.el = el;
        this.soundscape = soundscape;
        prepare(engineLoop, waterNoise, bumpSound);
    }
    /** A larger hull is deeper. */
    get #pitch() {
        return this.#tuning * (USUAL_LENGTH / this.#length) ** 0.3;
    }
    measure(ear) {
        const { el } = this;
        const vessel = findService(Vessel, el);
        this.#hasPhysics = !!BOATS.on(el);
        if (vessel) {
            const { throttle, velocity } = vessel.state;
            const { elements } = el.object3D.matrixWorld;
            const isSized = vessel.measured || vessel.givenSize?.length;
            if (isSized)
                this.#length = clamp(vessel.hull.length * length2d(elements[8], elements[10]), 2, 80);
            if (this.#hasPhysics) {
                this.#throttle = Math.abs(throttle);
                this.#speed = length2d(velocity.ahead, velocity.aside);
            }
        }
        const distance = point$1.setFromMatrixPosition(el.object3D.matrixWorld).distanceTo(ear);
        this.#heard = this.volume * heardAt(distance, 5 + this.#length / 2);
        const effort = Math.max(this.#throttle, Math.min(this.#speed / USUAL_SPEED, 1));
        this.loudness = this.#heard * (IDLE_LEVEL + (1 - IDLE_LEVEL) * effort);
    }
    createVoice(bus) {
        const was = this.#position().clone();
        const outlet = new Outlet(bus, this.soundscape.locate(point$1));
        const engine = outlet.loop(engineLoop(), this.#engineRate(), 600, 0.3);
        const wash = outlet.loop(waterNoise(), Math.sqrt(this.#pitch), 600, 0.15);
        return {
            update: (seconds) => {
                this.#position();
                if (!this.#hasPhysics)
                    this.#followMotion(was, seconds);
                was.copy(point$1);
                outlet.place(this.soundscape.locate(point$1), this.#heard);
                const pace = Math.min(this.#speed / USUAL_SPEED, 2);
                engine.rate.to(this.#engineRate());
                engine.cutoff.to((900 + 1100 * this.#throttle) * this.#pitch);
                engine.level.to(ENGINE_LEVEL * (IDLE_LEVEL + (1 - IDLE_LEVEL) * this.#throttle));
                wash.cutoff.to(600 + 2800 * pace);
                wash.level.to(WASH_LEVEL * Math.min(pace, Math.sqrt(pace)));
            },
            end: () => outlet.end(),
        };
    }
    /** Sounds a contact that closed at so many m/s. */
    bump(speed) {
        const { bus, ear } = this.soundscape;
        if (!bus || !(speed > SOFTEST_BUMP) || !this.el.isPlaying)
            return;
        this.measure(ear);
        const count = (change) => bumpsOn.set(bus, (bumpsOn.get(bus) ?? 0) + change);
        if (!this.#heard || (bumpsOn.get(bus) ?? 0) >= MOST_BUMPS)
            return;
        const hardness = Math.min(speed / HARDEST_BUMP, 1);
        const outlet = new Outlet(bus, this.soundscape.locate(this.#position()), 1.3 * this.#heard * hardness ** 0.7);
        count(1);
        outlet.playOnce(bumpSound(), this.#pitch * (0.94 + 0.12 * Math.random()), 400 + 3000 * hardness, () => count(-1));
    }
    #position() {
        return point$1.setFromMatrixPosition(currentMatrix(this.el.object3D));
    }
    #engineRate() {
        return FULL_RATE * this.#pitch * (IDLE_REVS + (1 - IDLE_REVS) * this.#throttle);
    }
    /** A boat that an animation or a script moves has no throttle, so its speed stands for one. */
    #followMotion(was, seconds) {
        const speed = length2d(point$1.x - was.x, point$1.z - was.z) / seconds;
        if (!(speed < JUMP_SPEED))
            return;
        this.#speed += (speed - this.#speed) * -Math.expm1(-seconds / 0.2);
        this.#throttle = Math.min(this.#speed / USUAL_SPEED, 1);
    }
}

/** A source takes another's voice only once it is this many times as loud, so that equals do not trade places. */
const LOYALTY = 1.3;
/** Gives voices to the loudest few of its sources. */
class Choir {
    /** The sum of the squared loudness of those that have a voice. */
    power = 0;
    #members = [];
    /** From the loudest down. */
    #chosen;
    constructor(voices) {
        this.#chosen = Array.from({ length: voices }, () => undefined);
    }
    add(scope, source) {
        const member = scope.enlist(this.#members, { source, voice: undefined, rank: 0 });
        scope.onClose(() => {
            silence(member);
            this.#chosen.fill(undefined);
        });
    }
    /** Returns whether any can be heard from there. */
    choose(ear) {
        const members = this.#members;
        const chosen = this.#chosen.fill(undefined);
        for (let index = 0; index < members.length; index++) {
            const member = members[index];
            const { source } = member;
            if (!source.el.isPlaying)
                continue;
            source.measure(ear);
            member.rank = source.loudness * (member.voice ? LOYALTY : 1);
            if (!(member.rank > 0))
                continue;
            for (let place = chosen.length - 1; place >= 0; place--) {
                const other = chosen[place];
                if (other && other.rank >= member.rank)
                    break;
                if (place + 1 < chosen.length)
                    chosen[place + 1] = other;
                chosen[place] = member;
            }
        }
        return !!chosen[0];
    }
    /** Sounds those that were chosen, and no others. */
    sing(bus, seconds) {
        const members = this.#members;
        const chosen = this.#chosen;
        for (let index = 0; index < members.length; index++)
            if (members[index].voice && !chosen.includes(members[index]))
                silence(members[index]);
        this.power = 0;
        for (let place = 0; place < chosen.length; place++) {
            const member = chosen[place];
            if (!member)
                break;
            (member.voice ??= member.source.createVoice(bus)).update(seconds);
            this.power += member.source.loudness ** 2;
        }
    }
    hush() {
        this.#members.forEach(silence);
    }
}
function silence(member) {
    member.voice?.end();
    member.voice = undefined;
}

const MOST_BOATS = 6;
const MOST_WATERS = 3;
/** The share that is left under speech: 14 dB less. */
const UNDER_SPEECH = 0.2;
/** It stays down this long after a line: through the breath before the next, and for a screen reader that is slower than was guessed. */
const HOLD_SECONDS = 0.7;
const WATCH_MILLISECONDS = 250;
/** The share of these sounds that the visitor's settings let through. */
const SOUND_CHOICES = new Role();
/** The sounds of a scene that go on by themselves: those of its boats and its waters. It has no nodes while none is heard. */
class Soundscape {
    boats = new Choir(MOST_BOATS);
    waters = new Choir(MOST_WATERS);
    /** Where the listener is in the world. */
    ear = new pageThree.Vector3();
    /** Set while anything is heard. */
    bus;
    #scene;
    #sounds;
    #heldFor = 0;
    #hasSounded = false;
    constructor(scope) {
        const scene = (this.#scene = scope.scene);
        // The context outlives the last fade, since closing it would cut the sound off with a click.
        const lingering = new Scope(scene);
        this.#sounds = lingering.use(Sounds);
        scope.everyFrame(PHASE.feedback, (seconds) => this.#update(seconds));
        // None of these has frames. A headset that is taken off tells only its session, so there is a timer too.
        const watch = () => this.#isAway && this.#hush();
        const timer = setInterval(watch, WATCH_MILLISECONDS);
        scope.listen(scene, 'pause', watch);
        scope.listen(document, 'visibilitychange', watch);
        scope.onClose(() => {
            clearInterval(timer);
            this.#hush();
            if (this.#hasSounded)
                setTimeout(() => lingering.close(), 1000 * FADE_SECONDS$1);
            else
                lingering.close();
        });
    }
    /** Moves a point from the world's space to the listener's. */
    locate(point) {
        return toListener(point, this.#scene.camera, this.#sounds.isMono);
    }
    get #isAway() {
        const { isPlaying, isConnected, xrSession } = this.#scene;
        // The tab may well be hidden from a visitor who is in a headset.
        return !isPlaying || !isConnected || (xrSession ? xrSession.visibilityState === 'hidden' : document.hidden);
    }
    #update(seconds) {
        const { boats, waters, ear } = this;
        const { camera } = this.#scene;
        const sounds = this.#sounds;
        const share = sounds.hornShare * (SOUND_CHOICES.all(this.#scene)[0]?.share ?? 1);
        const context = share && camera && !this.#isAway ? sounds.runningContext : undefined;
        this.#heldFor = sounds.isSpeaking ? HOLD_SECONDS * wishes.patience : Math.max(this.#heldFor - seconds, 0);
        if (!context)
            return this.#hush();
        ear.setFromMatrixPosition(currentMatrix(camera));
        const hasBoats = boats.choose(ear);
        if (!waters.choose(ear) && !hasBoats)
            return this.#hush();
        const bus = (this.bus ??= new Bus(context));
        this.#hasSounded = true;
        boats.sing(bus, seconds);
        waters.sing(bus, seconds);
        bus.set(this.#heldFor ? share * UNDER_SPEECH : share, boats.power + waters.power);
    }
    #hush() {
        if (!this.bus)
            return;
        this.boats.hush();
        this.waters.hush();
        this.bus.end();
        this.bus = undefined;
    }
}

const attributes = {
    /** How loud the engine, the wash and the bumps are. */
    volume: share(0.5),
};
/** Gives a boat an engine that follows its throttle, a wash that follows its speed, and bumps, all heard from where it is. */
class BoatSound extends Component {
    static attributes = attributes;
    /** Both are set while the volume is above 0. */
    #sounding;
    #source;
    /** @internal */
    start(scope) {
        scope.listen(this.el, 'boat-collision', ({ target, detail }) => {
            if (target === this.el)
                this.#source?.bump(detail?.speed ?? 0);
        });
        scope.onClose(() => this.#silence());
    }
    /** @internal */
    configure() {
        const { volume } = this.data;
        if (!volume)
            return this.#silence();
        if (!this.#source) {
            const sounding = (this.#sounding = new Scope(this.el));
            const soundscape = sounding.use(Soundscape);
            soundscape.boats.add(sounding, (this.#source = new BoatSource(this.el, soundscape)));
        }
        this.#source.volume = volume;
    }
    #silence() {
        this.#sounding?.close();
        this.#sounding = this.#source = undefined;
    }
}

const WAIT_SECONDS = 1;
/** In metres. A thing that is this near to twice a lake's height was given that height, if the lake is twice as far from 0. */
const NEAR = 0.75;
/** Warns of what the markup has put at a lake's own height, where floating adds the lake's height again. */
function checkFloating(scope, { waves }) {
    const waiting = new Scope(scope.el);
    let waited = 0;
    scope.onClose(() => waiting.close());
    waiting.everyFrame(PHASE.feedback, (seconds) => {
        if ((waited += seconds) < WAIT_SECONDS)
            return;
        waiting.close();
        if (waves.isEndless || Math.abs(waves.level) < 2 * NEAR)
            return;
        for (const { el, floating } of findService(Floaters, scope.scene)?.all ?? []) {
            const height = el.object3D.matrixWorld.elements[13] - waves.level;
            if (floating.buoyancy.waves === waves && Math.abs(height - waves.level) < NEAR)
                warnAbout(el, 'position', `its y is measured from the water, so it is ${Math.round(height)} m off the lake. Make y about 0.`);
        }
    });
}

/** For a hull whose colour is in a texture. */
const DULL = new pageThree.Color(0.12, 0.1, 0.08);
/** The colour that a hull's reflection has: the paint that it names, or else that of its largest mesh. It stays current. */
function paintOf(hull) {
    let paint = DULL;
    let largest = 0;
    hull.traverseVisible((object) => {
        const { isMesh, geometry, material, userData } = object;
        if (userData.paint)
            [paint, largest] = [userData.paint, Infinity];
        if (!isMesh || userData.isDecoration)
            return;
        const size = (geometry.boundingSphere?.radius ?? 0) * object.matrixWorld.getMaxScaleOnAxis();
        if (size <= largest)
            return;
        const { color, map, vertexColors } = material;
        largest = size;
        paint = color && !map && !vertexColors ? color : DULL;
    });
    return paint;
}

const STATIONS = 16;
/** The ends of each line along which a triangle crosses a height, as x and z. */
function sectionAt(triangles, height) {
    const ends = [];
    for (let at = 0; at < triangles.length; at += 3) {
        const next = at % 9 === 6 ? at - 6 : at + 3;
        if (triangles[at + 1] < height === triangles[next + 1] < height)
            continue;
        const share = (height - triangles[at + 1]) / (triangles[next + 1] - triangles[at + 1]);
        for (const axis of [0, 2])
            ends.push(triangles[at + axis] + share * (triangles[next + axis] - triangles[at + axis]));
    }
    return ends;
}
function extent(ends, axis) {
    let min = Infinity;
    let max = -Infinity;
    for (let at = axis; at < ends.length; at += 2) {
        min = Math.min(min, ends[at]);
        max = Math.max(max, ends[at]);
    }
    return [(min + max) / 2, (max - min) / 2];
}
/** Fits a simple shape to the cut through some triangles at a height. Undefined if they are all above or below it. */
function measureWaterline(triangles, height) {
    const ends = sectionAt(triangles, height);
    const [centreX, halfWidth] = extent(ends, 0);
    const [centreZ, halfLength] = extent(ends, 1);
    if (!(halfWidth > 0 && halfLength > 0))
        return undefined;
    const widths = new Array(STATIONS).fill(0);
    const stationOf = (z) => (((z - centreZ) / halfLength + 1) * STATIONS) / 2 - 0.5;
    for (let at = 0; at < ends.length; at += 4) {
        const from = stationOf(ends[at + 1]);
        const to = stationOf(ends[at + 3]);
        for (let station = Math.ceil(Math.min(from, to)); station <= Math.max(from, to); station++) {
            const x = ends[at] + ((station - from) / (to - from) || 0) * (ends[at + 2] - ends[at]);
            widths[station] = Math.max(widths[station], Math.abs(x - centreX) / halfWidth);
        }
    }
    // A parabola takes a third of its taper from the area.
    const taperOf = (half) => clamp(3 - (3 * half.reduce((sum, width) => sum + width)) / half.length, 0, 1);
    const bowTaper = taperOf(widths.slice(0, STATIONS / 2));
    return { centreX, centreZ, halfWidth, halfLength, bowTaper, sternTaper: taperOf(widths.slice(STATIONS / 2)) };
}

/** Every pixel of water tests each of them, so only the hulls that look largest mark it. */
const MOST_HULLS = 6;
/** A hull that is further off than this many of its lengths leaves no mark. */
const FARTHEST = 30;
/** A mark fades out as its hull comes to be only this much nearer than the first that has none. */
const FADE$1 = 0.8;
/** The waterline is measured again once the hull has risen or sunk by this share of its height. */
const SAME_DRAFT = 0.05;
const LEAST_DRAFT = 0.15;
/** Choosing goes over every hull, so a choice stands this long for a camera that stays within a metre. */
const CHOICE_HALF_FRAMES = 12;
/**
 * Four rows for each hull, in the order of their `hulls` uniform:
 * its middle on the plan and the unit vector ahead; its half width, half length and two tapers;
 * its paint and the mark's strength; and the height of its side, its wake's strength, and the water's height.
 */
const HULL_ROWS = 4;
const eye$1 = new pageThree.Vector3();
const middle$1 = new pageThree.Vector3();
/** From 0 to 1. Going astern makes no bow wave. */
function wayOf(floater) {
    return floater && floater.vessel.state.velocity.ahead >= 0 ? (WAKES.on(floater.el)?.trail.stern.strength ?? 0) : 0;
}
/** Tells shaders of the floating hulls that look largest to the camera. */
class NearHulls {
    #scope;
    #view;
    #shapes = new WeakMap();
    /** By distance in their own lengths. The last is the first that has no mark. */
    #chosen = new Nearest(MOST_HULLS + 1);
    #chosenFor = new pageThree.Vector3();
    #chosenAt = -CHOICE_HALF_FRAMES;
    constructor(scope) {
        this.#scope = scope;
        this.#view = scope.use(WaterView);
    }
    /** The strongest wake among those last chosen. */
    get mostWay() {
        let most = 0;
        for (let place = 0; place < MOST_HULLS; place++)
            most = Math.max(most, wayOf(this.#chosen.items[place]));
        return most;
    }
    /** Writes the rows of up to `most` hulls for the camera being drawn, and returns how many. With `waves`, only those on it. */
    write(rows, most, waves) {
        this.#choose();
        const { origin } = this.#view;
        const { items, distances } = this.#chosen;
        let count = 0;
        for (let place = 0; place < most; place++) {
            const floater = items[place];
            const afloatOn = floater?.floating.buoyancy.waves;
            const shape = afloatOn && afloatOn === (waves ?? afloatOn) ? this.#shapeOf(floater, afloatOn) : undefined;
            if (!floater || !afloatOn || !shape?.waterline)
                continue;
            const { waterline, hull, draft, paint } = shape;
            const { matrixWorld } = floater.vessel.object;
            const m = matrixWorld.elements;
            const lengthScale = length2d(m[8], m[10]) || 1;
            middle$1.set(waterline.centreX, draft, waterline.centreZ).applyMatrix4(matrixWorld).sub(origin);
            const at = 4 * HULL_ROWS * count++;
            rows[at] = middle$1.x;
            rows[at + 1] = middle$1.z;
            rows[at + 2] = -m[8] / lengthScale;
            rows[at + 3] = -m[10] / lengthScale;
            rows[at + 4] = waterline.halfWidth * length2d(m[0], m[2]);
            rows[at + 5] = waterline.halfLength * lengthScale;
            rows[at + 6] = waterline.bowTaper;
            rows[at + 7] = waterline.sternTaper;
            paint.toArray(rows, at + 8);
            rows[at + 11] = Math.min((1 - distances[place] / distances[most]) / (1 - FADE$1), 1) || 0;
            rows[at + 12] = Math.max(Math.min(hull.top, hull.overhead) - draft, 0.05) * Math.abs(m[5]);
            rows[at + 13] = wayOf(floater);
            rows[at + 14] = middle$1.y;
        }
        return count;
    }
    #choose() {
        const { scene, clock } = this.#scope;
        eye$1.addVectors(this.#view.uniforms.eye.value, this.#view.origin);
        const isRecent = clock.halfFrames - this.#chosenAt < CHOICE_HALF_FRAMES;
        if (isRecent && this.#chosenFor.distanceToSquared(eye$1) < 1)
            return;
        this.#chosenAt = clock.halfFrames;
        this.#chosenFor.copy(eye$1);
        const chosen = this.#chosen;
        chosen.clear(FARTHEST);
        const all = findService(Floaters, scene)?.all;
        for (let index = 0; all && index < all.length; index++) {
            const { vessel, floating } = all[index];
            if (!floating.isEnabled)
                continue;
            const m = vessel.object.matrixWorld.elements;
            // Written out, since each call's numbers would be garbage for every hull.
            const squared = (m[12] - eye$1.x) ** 2 + (m[13] - eye$1.y) ** 2 + (m[14] - eye$1.z) ** 2;
            const lengths = Math.sqrt(squared / (m[8] * m[8] + m[10] * m[10])) / vessel.hull.length;
            if (lengths < chosen.distances[MOST_HULLS] && vessel.measured && isShownIn(scene.object3D, vessel.object))
                chosen.add(all[index], lengths);
        }
    }
    #shapeOf(floater, waves) {
        const { vessel, floating } = floater;
        const { measured: hull, object } = vessel;
        if (!hull)
            return undefined;
        const m = object.matrixWorld.elements;
        const meanHeight = m[13] - floating.y * (object.parent?.matrixWorld.elements[5] ?? 1);
        const height = Math.min(hull.top, hull.overhead) - hull.bottom;
        const level = (waves.level - meanHeight) / length2d(length2d(m[4], m[6]), m[5]);
        // A model with its keel at y = 0 still gets a line, a little way up.
        const least = LEAST_DRAFT * height;
        const draft = Math.abs(level - hull.bottom) < least ? hull.bottom + least : level;
        let shape = this.#shapes.get(floater);
        if (shape?.hull !== hull || Math.abs(draft - shape.draft) > SAME_DRAFT * height + 0.01) {
            shape = { hull, draft, waterline: measureWaterline(vessel.triangles(), draft), paint: paintOf(object) };
            this.#shapes.set(floater, shape);
        }
        return shape;
    }
}

const MOST_AT_LOW_QUALITY$1 = 3;
const HULL_UNIFORMS = `uniform vec4 hulls[${MOST_HULLS * HULL_ROWS}];
uniform int hullCount;`;
/**
 * In a hull's own frame, x is to starboard and y ahead. `toHull` is the way from a point to its waterline.
 * `passing` is how nearly a line along `way` from that point runs into the hull, from 0 to 1.
 */
const DECLARATIONS = `${HULL_UNIFORMS}
float toHull(vec2 at, vec4 shape) {
  float along = min(abs(at.y) / shape.y, 1.);
  vec2 beyond = abs(at) - vec2(shape.x * (1. - (at.y > 0. ? shape.z : shape.w) * along * along), shape.y);
  return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.);
}
float passing(vec2 at, vec2 way, vec4 shape, float blur) {
  vec2 from = at / shape.xy, along = way / shape.xy;
  float share = saturate(-dot(from, along) / (dot(along, along) + 1e-6));
  return 1. - smoothstep(-blur, blur, toHull(at + share * way, shape) + blur * share * .5);
}`;
/**
 * Rings of ripples spread from a hull at rest. Under way, a bow wave peels off from it instead, with foam on its crest.
 * The shadow and the reflection are of the waterline's shape, raised to the height of the hull's side.
 */
const SURFACE$1 = `float hullShade = 0., sunShade = 0.;
  vec4 reflection = vec4(0);
  for (int i = 0; i < hullCount; i++) {
    vec4 pose = hulls[${HULL_ROWS} * i], shape = hulls[${HULL_ROWS} * i + 1], paint = hulls[${HULL_ROWS} * i + 2], state = hulls[${HULL_ROWS} * i + 3];
    mat2 frame = mat2(-pose.w, pose.z, pose.zw);
    vec2 at = (vPlace.xz - pose.xy) * frame;
    float span = 2. * shape.y + 6. * state.x + 2.;
    if (dot(at, at) > span * span) continue;
    float off = toHull(at, shape), beam = min(shape.x, 3.), aft = (shape.y - at.y) / shape.y, way = state.y * paint.a;
    float ridge = (off - beam * (.1 + .55 * way * max(aft, 0.))) / (beam * (.2 + .1 * max(aft, 0.)));
    float wave = exp(-ridge * ridge) * way * saturate(1.3 - .4 * aft) * saturate(1. + 5. * aft);
    float rings = sin(off * 9. - weather.w * PI2 * 700. + 5. * near.a) * exp(-1.3 * abs(off) / beam) * (paint.a - way);
    slope += frame * normalize(at / (shape.xy * shape.xy) + 1e-6) * (rings * weather.x * .3 - ridge * wave * .7);
    foam = max(foam, max(wave * saturate(1.15 - .4 * aft), paint.a * min(.25 + 1.5 * weather.x + way, .85) * saturate(1.1 - abs(off) / (beam * (.15 + .7 * near.a * near.a) + .12))));
    hullShade = max(hullShade, paint.a * saturate(1. - off / (.9 * state.x + .1)));
    sunShade = max(sunShade, paint.a * passing(at, sun.xz * frame * state.x / max(sun.y, .25), shape, .2 * beam));
    vec3 glance = reflect(ray, normalize(vec3(-slope.x, 2.2, -slope.y)));
    float seen = paint.a * saturate(1.25 - off / (4. * state.x)) * passing(at, glance.xz * frame * state.x / max(glance.y, .18), shape, .25 * beam);
    if (seen > reflection.a) reflection = vec4(paint.rgb, seen);
  }`;
const LIGHT$1 = `sunShade *= saturate(3. * sun.y) * saturate(length(sunlight));
  body *= (1. - .55 * hullShade) * (1. - .45 * sunShade);
  glints *= 1. - max(sunShade, reflection.a);
  mirrored = mix(mirrored, reflection.rgb * light * .4, reflection.a * .9);
  mirrored *= 1. - .5 * hullShade;
  fresnel = max(fresnel, .25 * reflection.a);`;
/** Seats the nearest hulls in the water: with shade, a reflection, foam at the waterline and a bow wave. */
function hullLook(scope, waves, isFine) {
    const near = scope.use(NearHulls);
    const hulls = { value: new Float32Array(4 * HULL_ROWS * MOST_HULLS) };
    const hullCount = { value: 0 };
    return {
        uniforms: { hulls, hullCount },
        declarations: DECLARATIONS,
        surface: SURFACE$1,
        light: LIGHT$1,
        prepare() {
            hullCount.value = near.write(hulls.value, isFine() ? MOST_HULLS : MOST_AT_LOW_QUALITY$1, waves);
        },
    };
}

const MOST_LAMPS = 6;
const MOST_AT_LOW_QUALITY = 3;
/** A lamp fades out as it comes to be only this much nearer than the first that is left out. */
const FADE = 0.8;
/** Three rows for each: its place and range, its colour and decay, and its cone's axis and cosine. */
const ROWS = 3;
/**
 * A lamp lights the water about it, and a little comes back in the lamp's own colour. Its glint is its own image, so that carries
 * past its range, and it shows the more the darker the day is.
 */
const LIGHT = `
#if NUM_POINT_LIGHTS + NUM_SPOT_LIGHTS > 0
  float dusk = saturate(1.1 - light.g);
  for (int i = 0; i < lampCount; i++) {
    vec4 lamp = lamps[${ROWS} * i], glow = lamps[${ROWS} * i + 1], cone = lamps[${ROWS} * i + 2];
    float reach = distance(lamp.xyz, vView) + 1e-3;
    vec3 toLamp = (lamp.xyz - vView) / reach, shining = glow.rgb * smoothstep(cone.w, mix(cone.w, 1., .15), dot(toLamp, cone.xyz));
    toLamp = normalize(toLamp * mat3(viewMatrix));
    vec3 lit = shining * getDistanceAttenuation(reach, lamp.w, glow.a) * max(dot(normal, toLamp), 0.);
    light += .2 * lit;
    glints += lit * (.012 + .03 * fine.b * fine.b) * dusk;
    glints += shining / (2. + max(shining.r, max(shining.g, shining.b))) * pow(max(dot(normal, normalize(toLamp - ray)), 1e-4), gloss * .6) * (fresnel + .15) * dusk * step(0., toLamp.y) * 90. / (12. + reach);
  }
#endif
`;
/** Lets the lamps nearest to the eye light the water and glint on it. */
function lampLook(isFine) {
    const lamps = { value: new Float32Array(4 * ROWS * MOST_LAMPS) };
    const lampCount = { value: 0 };
    const nearest = new Nearest(MOST_LAMPS + 1);
    const { items, distances } = nearest;
    function consider(all) {
        for (let index = 0; index < all.length; index++) {
            const { position, color } = all[index];
            const distance = position.length();
            if (distance < distances[MOST_LAMPS] && (color.r || color.g || color.b))
                nearest.add(all[index], distance);
        }
    }
    return {
        uniforms: { lamps, lampCount },
        declarations: `uniform vec4 lamps[${ROWS * MOST_LAMPS}];\nuniform int lampCount;`,
        light: LIGHT,
        prepare({ pointLights, spotLights }) {
            nearest.clear(Infinity);
            consider(pointLights.value);
            consider(spotLights.value);
            const most = isFine() ? MOST_LAMPS : MOST_AT_LOW_QUALITY;
            const rows = lamps.value;
            let count = 0;
            for (let lamp; count < most && (lamp = items[count]); count++) {
                const at = 4 * ROWS * count;
                const share = Math.min((1 - distances[count] / distances[most]) / (1 - FADE), 1);
                rows.fill(0, at, at + 4 * ROWS);
                lamp.position.toArray(rows, at);
                rows[at + 3] = lamp.distance;
                rows[at + 4] = lamp.color.r * share;
                rows[at + 5] = lamp.color.g * share;
                rows[at + 6] = lamp.color.b * share;
                rows[at + 7] = lamp.decay;
                lamp.direction?.toArray(rows, at + 8);
                rows[at + 11] = lamp.coneCos ?? -1;
            }
            lampCount.value = count;
        },
    };
}

const DROPS_PER_HULL = 480;
/** The strength of a wake from which the bow throws spray. */
const LEAST_WAY = 0.55;
/** Each drop flies a whole number of times in this long, and then the time starts again unseen. */
const LOOP_SECONDS = 60;
/**
 * A drop has no state. Its number and the time give where on the bow it left, and how far it has flown since:
 * out past the hull's flare, up and down again, and astern as the hull goes on. One in eight is a puff of mist. None comes near the eye.
 */
const VERTEX = `${VERTEX_PRELUDE}
${HULL_UNIFORMS}
uniform float time;
varying vec3 vDrop;
vec4 chance(float seed) {
  return fract(sin(vec4(12.9898, 78.233, 37.719, 53.137) * seed) * 4375.85);
}
void main() {
  int hull = gl_InstanceID / ${DROPS_PER_HULL}, drop = gl_InstanceID % ${DROPS_PER_HULL};
  vec4 pose = hulls[${HULL_ROWS} * hull], shape = hulls[${HULL_ROWS} * hull + 1], state = hulls[${HULL_ROWS} * hull + 3];
  float flights = time * float(80 + drop % 41) + float(drop) * .618, age = fract(flights), isMist = float(drop % 16 < 2);
  vec4 luck = chance(float(drop) * .137 + floor(flights) * .0731);
  float force = saturate((state.y - ${LEAST_WAY}) / (1. - ${LEAST_WAY})) * hulls[${HULL_ROWS} * hull + 2].a, size = sqrt(shape.x), along = .95 - .7 * luck.x * luck.x;
  float burst = .75 + .25 * sin(PI2 * (time * 47. - age * .45)), flung = force * burst * size;
  float ahead = shape.y * along - age * size * (1.1 + luck.w), taper = max(ahead / shape.y, 0.), up = age * (1. - age) * flung * (1.3 + 4. * luck.z * luck.z);
  vec2 at = vec2((shape.x * (1. - shape.z * taper * taper) + .55 * up + sqrt(age) * flung * (.35 + 1.2 * luck.y)) * (drop % 2 == 0 ? 1. : -1.), ahead);
  at = pose.xy + mat2(-pose.w, pose.z, pose.zw) * at;
  project(vec3(at.x, state.z - .05 * size + up, at.y), 0.);
  float radius = size * mix(.01 + .03 * luck.w * luck.w, .12 + .3 * age, isMist), drawn = max(radius, -vView.z * .0015);
  vDrop = vec3(position.xy, force * mix(1., .3, isMist) * min(age * 8., 1.) * (1. - age * age) * radius / drawn * smoothstep(.6, 1.5, length(vView)));
  gl_Position += projectionMatrix * vec4(position.xy * drawn * step(1e-3, force), 0, 0);
}`;
const FRAGMENT = `${FRAGMENT_PRELUDE}
varying vec3 vDrop;
void main() {
  ${include('logdepthbuf_fragment')}
  gl_FragColor = vec4(daylight() * .95, vDrop.z * (1. - smoothstep(.2, 1., length(vDrop.xy))));
  ${include('tonemapping_fragment', 'colorspace_fragment', 'fog_fragment')}
  if (hullGap() < 0.) discard;
}`;
/** One draw call for the spray of a scene's nearest fast hulls, and none while there are none. */
class Spray {
    #mesh;
    constructor(scope) {
        const near = scope.use(NearHulls);
        const hulls = { value: new Float32Array(4 * HULL_ROWS * MOST_HULLS) };
        const time = { value: 0 };
        const { index, attributes } = new pageThree.PlaneGeometry(2, 2);
        const geometry = new pageThree.InstancedBufferGeometry().setIndex(index).setAttribute('position', attributes.position);
        const parameters = { vertexShader: VERTEX, fragmentShader: FRAGMENT, transparent: true, depthWrite: false };
        // Any will do, and the one that has just been drawn spares bringing the uniforms up to date again.
        const anySea = () => SEAS.all(scope.scene)[0] ?? null;
        const prepare = () => void (geometry.instanceCount = DROPS_PER_HULL * near.write(hulls.value, MOST_HULLS));
        this.#mesh = scope.use(WaterView).mesh(scope, { hulls, time }, parameters, anySea, prepare);
        this.#mesh.geometry = geometry;
        this.#mesh.visible = false;
        scope.everyFrame(PHASE.feedback, (seconds) => {
            time.value = (time.value + seconds / LOOP_SECONDS) % 1;
            this.#mesh.visible = !wishes.isStill && near.mostWay > LEAST_WAY;
        });
    }
}

/** Shows on a water what floats in it and what shines on it. */
function addLooks(scope, { waves, drawing }) {
    if (!drawing)
        return;
    const isFine = () => drawing.isFine;
    drawing.addLook(scope, hullLook(scope, waves, isFine));
    drawing.addLook(scope, lampLook(isFine));
    scope.use(Spray);
}

/** Within this many metres of the surface, all of the sound is heard. */
const REACH = 5;
/** Waves this many metres high are as loud as any, and flat water has this share of that. */
const ROUGHEST = 1.5;
const FLAT_LEVEL = 0.08;
/** Each ear hears the water this many metres to its side. */
const SPREAD = 3;
const LEVEL$1 = 0.7;
const UNDERWATER_HERTZ = 300;
const point = new pageThree.Vector3();
/** A sea or a lake as it is heard: all round a listener who is over it, and from its nearest edge otherwise. */
class WaterSource {
    el;
    waves;
    soundscape;
    loudness = 0;
    volume = 0;
    /** From 0 to 1. */
    #roughness = 0;
    /** The point of the still surface that is nearest to the listener. */
    #nearest = new pageThree.Vector3();
    constructor(el, waves, soundscape) {
        this.el = el;
        this.waves = waves;
        this.soundscape = soundscape;
        prepare(waterNoise);
    }
    measure(ear) {
        const { basin, level, height, swell } = this.waves;
        const { x, z, acrossX, acrossZ, halfWidth, halfLength } = basin;
        const across = clamp((ear.x - x) * acrossX + (ear.z - z) * acrossZ, -halfWidth, halfWidth);
        const along = clamp((ear.z - z) * acrossX - (ear.x - x) * acrossZ, -halfLength, halfLength);
        this.#nearest.set(x + across * acrossX - along * acrossZ, level, z + across * acrossZ + along * acrossX);
        // Short waves are lower than was asked.
        this.#roughness = Math.sqrt(Math.min(height, swell, ROUGHEST) / ROUGHEST);
        const strength = FLAT_LEVEL + (1 - FLAT_LEVEL) * this.#roughness;
        this.loudness = this.volume * strength * heardAt(this.#nearest.distanceTo(ear), REACH);
    }
    createVoice(bus) {
        const left = this.#createSide(bus, -1);
        const right = this.#createSide(bus, 1);
        return {
            update(seconds) {
                left.update(seconds);
                right.update(seconds);
            },
            end() {
                left.end();
                right.end();
            },
        };
    }
    #createSide(bus, side) {
        const { waves, soundscape } = this;
        const { ear } = soundscape;
        const outlet = new Outlet(bus, soundscape.locate(this.#beside(side)));
        // The two sides' loops differ in length, so the whole does not repeat.
        const water = outlet.loop(waterNoise(), 0.8 + 0.06 * side, 800, 0.2);
        return {
            update: () => {
                this.#beside(side);
                const surface = waves.heightAt(point.x, point.z);
                // From -1 in a trough to 1 on a crest, where the water is loudest and brightest.
                const crest = clamp((surface - waves.level) / (0.6 * waves.swell + 0.01), -1, 1);
                const isUnder = ear.y < surface && waves.holds(ear);
                water.level.to(LEVEL$1 * 2 ** (0.9 * crest - 0.3));
                water.cutoff.to(isUnder ? UNDERWATER_HERTZ : (900 + 1600 * this.#roughness) * 2 ** (0.8 * crest));
                outlet.place(soundscape.locate(point), this.loudness);
            },
            end: () => outlet.end(),
        };
    }
    /** The water to one side of the nearest point, as the listener faces. */
    #beside(side) {
        const { elements } = this.el.sceneEl.camera.matrixWorld;
        return point
            .set(elements[0], 0, elements[2])
            .setLength(SPREAD * side)
            .add(this.#nearest);
    }
}

/** Sounds a water while its `volume` is above 0. Until then it does not so much as open an audio context. */
function startSeaSound(scope, sea) {
    const sounding = new Scope(scope.el);
    let source;
    function follow() {
        const { volume } = sea.options();
        if (volume && !source) {
            const soundscape = sounding.use(Soundscape);
            soundscape.waters.add(sounding, (source = new WaterSource(scope.el, sea.waves, soundscape)));
        }
        else if (!volume && source) {
            sounding.close();
            source = undefined;
        }
        if (source)
            source.volume = volume;
    }
    scope.everyFrame(PHASE.cameras, follow);
    scope.onClose(() => sounding.close());
    follow();
}

/** A bed that is deeper than this, in metres, changes nothing on the surface. */
const DEEPEST = 16;
/** A tide or a lake that has moved less than this leaves the maps as they are. */
const SAME_PLACE = 0.04;
const PARTS_PER_YIELD$1 = 200;
/** What floats, or is loose, is not the bed. */
function isBed(part) {
    return !part.deck && !part.owner.isCargo;
}
function isDrawn(object) {
    return !object || (object.visible && isDrawn(object.parent));
}
function isHidden({ mesh }) {
    const { visible, transparent, opacity } = mesh.material;
    return visible === false || (!!transparent && !opacity) || !isDrawn(mesh);
}
/** The solids that reach into one water, and where they have changed. */
class BedParts {
    all = new Map();
    /** The level that they were chosen for. */
    level = NaN;
    /** About the part of them that is in the water's outline. */
    bounds = new pageThree.Box3();
    #outline = new pageThree.Box3();
    #waves;
    #looks = 0;
    constructor(waves) {
        this.#waves = waves;
    }
    /** Catches up with the solids, and calls `onChange` with each box in which the bed may be different. */
    *look(parts, onChange) {
        const { all, bounds } = this;
        const look = ++this.#looks;
        const isNewLevel = !(Math.abs(this.#waves.level - this.level) < SAME_PLACE);
        if (isNewLevel)
            this.level = this.#waves.level;
        this.#findOutline();
        bounds.makeEmpty();
        let seen = 0;
        for (let index = 0; index < parts.length; index++) {
            if (index % PARTS_PER_YIELD$1 === PARTS_PER_YIELD$1 - 1)
                yield;
            const part = parts[index];
            if (!part || !isBed(part) || !part.box.intersectsBox(this.#outline))
                continue;
            const known = all.get(part) ?? {
                part,
                box: new pageThree.Box3(),
                matrix: new pageThree.Matrix4(),
                tree: null,
                isHidden: false,
                seenIn: 0,
            };
            if (known.seenIn !== look)
                seen++;
            known.seenIn = look;
            bounds.union(part.box);
            const hidden = isHidden(part);
            const hasMoved = known.tree !== part.tree || !known.matrix.equals(part.matrix);
            if (!isNewLevel && !hasMoved && hidden === known.isHidden)
                continue;
            onChange(known.box);
            onChange(known.box.copy(part.box));
            known.isHidden = hidden;
            known.tree = part.tree;
            known.matrix.copy(part.matrix);
            all.set(part, known);
        }
        bounds.intersect(this.#outline);
        if (seen === all.size)
            return;
        for (const { part, box, seenIn } of all.values()) {
            if (seenIn === look)
                continue;
            all.delete(part);
            onChange(box);
        }
    }
    /** A box about the water. One that is endless one way may run in any direction. */
    #findOutline() {
        const { x, z, halfWidth, halfLength } = this.#waves.basin;
        const radius = Math.sqrt(halfWidth ** 2 + halfLength ** 2);
        this.#outline.min.set(x - radius, this.level - DEEPEST, z - radius);
        this.#outline.max.set(x + radius, this.level, z + radius);
    }
}

/** Points: few enough to be quick even before the browser has compiled this. A triangle counts as several. */
const WORK_PER_YIELD = 1000;
const TRIANGLE_WORK = 12;
/** A face is level from this upward share of its normal, and ground from this. */
const LEVEL = 0.995;
const GROUND = 0.5;
/** A level sheet this far over a bed is a deck that has no underside. */
const HEADROOM = 0.25;
/** Keeps a point that falls exactly between two triangles from missing both. */
const SEAM = 1e-9;
const region = new pageThree.Box3();
const a = new pageThree.Vector3();
const b = new pageThree.Vector3();
const c = new pageThree.Vector3();
const from = new pageThree.Vector3();
const to = new pageThree.Vector3();
/** Where an edge, with its ends on either side of the water, meets it. */
function crossing(one, other, target) {
    target.lerpVectors(one, other, one.y / (one.y - other.y));
}
/** The upward share of the triangle's normal. */
function facingOf(part) {
    const normal = from.subVectors(b, a).cross(to.subVectors(c, a));
    return (part.isMirrored ? -normal.y : normal.y) / normal.length();
}
/** Whether the triangle is a slope, or a sunken floor. */
function isGround(facing) {
    return facing > GROUND && (facing <= LEVEL || a.y < 0);
}
/** Measures the water at a square of points: its depth over the solids, and the way to their nearest waterline. */
class Sounding {
    size;
    /** The first point, and the way between points, in world space. */
    x = 0;
    z = 0;
    cell = 1;
    level = 0;
    /** How far off a waterline is still looked for. */
    reach = 0;
    /** Row by row. A depth is negative on land, and Infinity with no bed. */
    depths;
    gaps;
    /** For the part being read: its nearest faces over and under each point, and the upward share of their normals. */
    #over;
    #under;
    #overFacing;
    #underFacing;
    #work = 0;
    constructor(size) {
        this.size = size;
        const points = () => new Float32Array(size * size);
        this.depths = points();
        this.gaps = points();
        this.#over = points();
        this.#under = points();
        this.#overFacing = points();
        this.#underFacing = points();
    }
    clear() {
        this.depths.fill(Infinity);
        this.gaps.fill(this.reach);
    }
    /** Whether a box comes near enough to matter. */
    meets({ min, max }) {
        const { x, z, reach } = this;
        const far = (this.size - 1) * this.cell + reach;
        return max.x >= x - reach && min.x <= x + far && max.z >= z - reach && min.z <= z + far;
    }
    /**
     * Takes a part into the result. A hidden one may be a wall that keeps boats in, or may stand in for what is drawn,
     * so only its slopes and its sunken floors count.
     */
    *add(part, isHidden = false) {
        this.#over.fill(Infinity);
        this.#under.fill(-Infinity);
        yield* this.#eachTriangle(part, 0, part.box.min.y, part.box.max.y, () => {
            const facing = facingOf(part);
            if (facing && (!isHidden || isGround(facing)))
                this.#cover(facing);
        });
        this.#judge();
        if (!this.reach)
            return;
        yield* this.#eachTriangle(part, this.reach, this.level, this.level, () => {
            const isCrossing = a.y < 0 !== b.y < 0 || a.y < 0 !== c.y < 0;
            if (isCrossing && (!isHidden || isGround(facingOf(part))))
                this.#markWaterline();
        });
    }
    /** Puts in `a`, `b` and `c` each triangle that may come within a margin of the points, between two heights. */
    *#eachTriangle(part, margin, low, high, visit) {
        if (!part.tree)
            return;
        const { bounds, links, triangles } = part.tree;
        const far = (this.size - 1) * this.cell + margin;
        region.min.set(this.x - margin, low, this.z - margin);
        region.max.set(this.x + far, high, this.z + far);
        transformBox(region, part.inverse);
        const { x: minX, y: minY, z: minZ } = region.min;
        const { x: maxX, y: maxY, z: maxZ } = region.max;
        // The tree's own `collect` cannot be paused, and one square may hold a whole model.
        for (let node = 0; node * LINKS < links.length;) {
            const at = node * BOUNDS;
            const isBeyond = bounds[at] > maxX || bounds[at + 1] > maxY || bounds[at + 2] > maxZ;
            if (isBeyond || bounds[at + 3] < minX || bounds[at + 4] < minY || bounds[at + 5] < minZ) {
                node = links[node * LINKS];
                continue;
            }
            for (let triangle = links[node * LINKS + 1]; triangle < links[node * LINKS + 2]; triangle++) {
                this.#place(a.fromArray(triangles, triangle * TRIANGLE), part);
                this.#place(b.fromArray(triangles, triangle * TRIANGLE + 3), part);
                this.#place(c.fromArray(triangles, triangle * TRIANGLE + 6), part);
                visit();
                this.#work += TRIANGLE_WORK;
                if (this.#work < WORK_PER_YIELD)
                    continue;
                this.#work = 0;
                yield;
            }
            node++;
        }
    }
    /** Measures a corner from the first point, on the still water. */
    #place(corner, part) {
        corner.applyMatrix4(part.matrix);
        corner.x -= this.x;
        corner.y -= this.level;
        corner.z -= this.z;
    }
    #firstAt(metres) {
        return Math.max(Math.ceil(metres / this.cell - SEAM), 0);
    }
    #lastAt(metres) {
        return Math.min(Math.floor(metres / this.cell + SEAM), this.size - 1);
    }
    /** Notes the triangle's height at each point that it lies over or under. */
    #cover(facing) {
        const { size, cell } = this;
        const firstColumn = this.#firstAt(Math.min(a.x, b.x, c.x));
        const lastColumn = this.#lastAt(Math.max(a.x, b.x, c.x));
        if (firstColumn > lastColumn)
            return;
        const lastRow = this.#lastAt(Math.max(a.z, b.z, c.z));
        const area = (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
        for (let row = this.#firstAt(Math.min(a.z, b.z, c.z)); row <= lastRow; row++) {
            this.#work += lastColumn - firstColumn + 1;
            for (let column = firstColumn; column <= lastColumn; column++) {
                const x = column * cell - a.x;
                const z = row * cell - a.z;
                const towardB = (x * (c.z - a.z) - z * (c.x - a.x)) / area;
                const towardC = (z * (b.x - a.x) - x * (b.z - a.z)) / area;
                if (!(towardB >= -SEAM && towardC >= -SEAM && towardB + towardC <= 1 + SEAM))
                    continue;
                const height = a.y + towardB * (b.y - a.y) + towardC * (c.y - a.y);
                const point = row * size + column;
                if (height >= 0 && height < this.#over[point]) {
                    this.#over[point] = height;
                    this.#overFacing[point] = facing;
                }
                else if (height < 0 && height > this.#under[point]) {
                    this.#under[point] = height;
                    this.#underFacing[point] = facing;
                }
            }
        }
    }
    #markWaterline() {
        const { size, cell, reach, gaps } = this;
        if (a.y < 0 !== b.y < 0)
            crossing(a, b, from);
        else
            crossing(b, c, from);
        if (a.y < 0 !== c.y < 0)
            crossing(a, c, to);
        else
            crossing(b, c, to);
        const wayX = to.x - from.x;
        const wayZ = to.z - from.z;
        const squared = wayX * wayX + wayZ * wayZ || 1;
        const firstColumn = this.#firstAt(Math.min(from.x, to.x) - reach);
        const lastColumn = this.#lastAt(Math.max(from.x, to.x) + reach);
        const lastRow = this.#lastAt(Math.max(from.z, to.z) + reach);
        for (let row = this.#firstAt(Math.min(from.z, to.z) - reach); row <= lastRow; row++) {
            for (let column = firstColumn; column <= lastColumn; column++, this.#work++) {
                const x = column * cell - from.x;
                const z = row * cell - from.z;
                const along = Math.min(Math.max((x * wayX + z * wayZ) / squared, 0), 1);
                const gap = length2d(x - along * wayX, z - along * wayZ);
                if (gap < gaps[row * size + column])
                    gaps[row * size + column] = gap;
            }
        }
    }
    /** A point is on land if the nearest face over it looks up. Under a pier or an arch, that face looks down. */
    #judge() {
        const { depths } = this;
        this.#work += depths.length;
        for (let point = 0; point < depths.length; point++) {
            const over = this.#over[point];
            const under = this.#under[point];
            const facing = this.#overFacing[point];
            const isDeck = facing > LEVEL && over > HEADROOM && under > -Infinity && this.#underFacing[point] > 0;
            const depth = over < Infinity && facing > 0 && !isDeck ? -over : -under;
            if (depth < depths[point])
                depths[point] = depth;
        }
    }
}

const sounding = new Sounding(1);
const column = new pageThree.Box3();
const found = [];
/** The depth at one place of still water at `level`, from the triangles themselves: 0 on land, and Infinity with no bed. */
function depthAt(world, level, x, z) {
    sounding.x = x;
    sounding.z = z;
    sounding.level = level;
    sounding.clear();
    column.min.set(x, -Infinity, z);
    column.max.set(x, level, z);
    world.ashore.select(column, found, 0);
    for (const part of found.splice(0)) {
        if (!isBed(part))
            continue;
        for (const job = sounding.add(part); !job.next().done;)
            ;
    }
    return Math.max(sounding.depths[0], 0);
}

/** Texels along a block, which is what is surveyed at a time. */
const BLOCK = 32;
/** Land keeps its height up to this many metres, so that the depth is right between two texels at the water's edge. */
const HIGHEST_LAND = 0.5;
/** A waterline is noted this many metres off, or two cells if that is more. */
const LEAST_REACH = 4;
const PARTS_PER_YIELD = 1000;
const NOWHERE = { cell: 1, left: 0, top: 0, across: 0, down: 0 };
function reachOf({ cell }) {
    return Math.max(LEAST_REACH, 2 * cell);
}
/** The depth for which a map holds a byte. The steps are finest in the shallows. */
function depthOf(byte) {
    return (byte / 255) ** 2 * (DEEPEST + HIGHEST_LAND) - HIGHEST_LAND;
}
/**
 * The bed from above. A texel's first byte is the depth, and its second the way to the nearest waterline, from minus
 * the reach on land to the reach on the water. Open water is 255 in every byte.
 */
class BedMap {
    channels;
    frame = NOWHERE;
    texels = new Uint8Array(0);
    /** For each block, whether it has to be surveyed again. */
    #isStale = new Uint8Array(0);
    #sounding = new Sounding(BLOCK);
    constructor(channels) {
        this.channels = channels;
    }
    get isStale() {
        return this.#isStale.includes(1);
    }
    /** Marks the blocks that a solid in a box could change. */
    spoil({ min, max }) {
        const { cell, left, top, across, down } = this.frame;
        const reach = reachOf(this.frame);
        const blockAt = (metres) => Math.floor(metres / cell / BLOCK);
        const first = Math.max(blockAt(min.x - reach) - left, 0);
        const end = Math.min(blockAt(max.x + reach) - left + 1, across);
        const lastRow = Math.min(blockAt(max.z + reach) - top, down - 1);
        for (let row = Math.max(blockAt(min.z - reach) - top, 0); row <= lastRow && first < end; row++)
            this.#isStale.fill(1, row * across + first, row * across + end);
    }
    /** Moves the map. The blocks that it already had are kept. */
    *moveTo(frame) {
        const { frame: old, texels: oldTexels, channels } = this;
        const texels = new Uint8Array(frame.across * frame.down * BLOCK * BLOCK * channels).fill(255);
        const isStale = new Uint8Array(frame.across * frame.down).fill(1);
        const first = Math.max(frame.left, old.left);
        const count = Math.min(frame.left + frame.across, old.left + old.across) - first;
        const end = frame.cell === old.cell && count > 0 ? Math.min(frame.top + frame.down, old.top + old.down) : -Infinity;
        for (let row = Math.max(frame.top, old.top); row < end; row++) {
            yield;
            const from = (row - old.top) * old.across + first - old.left;
            isStale.set(this.#isStale.subarray(from, from + count), (row - frame.top) * frame.across + first - frame.left);
            for (let line = 0; line < BLOCK; line++) {
                const startIn = ({ left, top, across }) => (((row - top) * BLOCK + line) * across + first - left) * BLOCK * channels;
                texels.set(oldTexels.subarray(startIn(old), startIn(old) + count * BLOCK * channels), startIn(frame));
            }
        }
        this.frame = frame;
        this.texels = texels;
        this.#isStale = isStale;
    }
    /** Surveys the stale blocks, and returns their numbers. */
    *survey(parts) {
        const { cell, left, top, across } = this.frame;
        const sounding = this.#sounding;
        const surveyed = [];
        sounding.cell = cell;
        sounding.reach = reachOf(this.frame);
        sounding.level = parts.level;
        for (let block = 0; block < this.#isStale.length; block++) {
            if (!this.#isStale[block])
                continue;
            this.#isStale[block] = 0;
            sounding.x = ((left + (block % across)) * BLOCK + 0.5) * cell;
            sounding.z = ((top + Math.floor(block / across)) * BLOCK + 0.5) * cell;
            sounding.clear();
            let count = 0;
            for (const { part, box, isHidden } of parts.all.values()) {
                if (sounding.meets(box))
                    yield* sounding.add(part, isHidden);
                if (++count % PARTS_PER_YIELD === 0)
                    yield;
            }
            this.#store(block);
            surveyed.push(block);
            yield;
        }
        return surveyed;
    }
    #store(block) {
        const { texels, channels } = this;
        const { across } = this.frame;
        const { depths, gaps, reach } = this.#sounding;
        for (let row = 0, point = 0; row < BLOCK; row++) {
            let at = ((Math.floor(block / across) * BLOCK + row) * across + (block % across)) * BLOCK * channels;
            for (let column = 0; column < BLOCK; column++, point++, at += channels) {
                const depth = depths[point];
                texels[at] = 0.5 + 255 * Math.sqrt(clamp((depth + HIGHEST_LAND) / (DEEPEST + HIGHEST_LAND), 0, 1));
                texels[at + 1] = 128 + (127.5 * (depth > 0 ? gaps[point] : -gaps[point])) / reach;
            }
        }
    }
}

/** `edge` is the way to the waterline, in metres. The near map gives way to the wide one toward its rim. */
const BED = `vec2 inNear = (vPlace.xz + nearFrame.xy) * nearFrame.zw, sounded = vec2(1);
  float nearness = saturate(6. - 12. * max(abs(inNear.x - .5), abs(inNear.y - .5)));
  if (nearness < 1.) sounded = textureLod(bed, (vPlace.xz + bedFrame.xy) * bedFrame.zw, 0.).rg;
  if (nearness > 0.) sounded = mix(sounded, textureLod(nearBed, inNear, 0.).rg, nearness);
  float edge = (2. * sounded.g - 1.) * mix(reaches.y, reaches.x, nearness);
  if (sounded.r < .998) depth = sounded.r * sounded.r * ${DEEPEST + HIGHEST_LAND} - ${HIGHEST_LAND};`;
/**
 * Foam clings to the waterline, and swells with each wave. Over a beach, lines of it also roll in, about every 5 s.
 * How much of each there is follows the ripples, which follow the waves' height.
 */
const SURFACE = `float surf = max(weather.x - .16, 0.) * 3.5, shoal = saturate(1. - depth * .4), ragged = edge + (near.a - .5) * 1.6 * surf;
  float roller = fract(ragged * .42 + weather.w * 180. + 2.5 * far.a), rim = saturate(1. - (ragged - vPlace.y) / (.15 + surf * (1.3 + 1.7 * shoal * shoal)));
  roller = min(roller * 12., 1.1 - 1.1 * roller) * saturate(3. - edge * .78) * saturate(1.4 - 1.6 * depth) * min(surf * 1.7, 1.);
  foam = max(foam, max(rim * min(.2 + 1.6 * surf, .95), roller));
  hue = hueAt(depth);
#ifndef CLEAR
  hue = mix(hue, vec3(.62, .66, .5), shoal * shoal * shoal * shoal * .45);
#endif
`;
/** Pales the shallows, and lines them with foam. */
function shoreLook(scope, near, wide) {
    const view = scope.use(WaterView);
    const nearFrame = new pageThree.Vector4();
    const reaches = new pageThree.Vector2();
    return {
        uniforms: { nearBed: { value: near.texture }, nearFrame: { value: nearFrame }, reaches: { value: reaches } },
        declarations: 'uniform sampler2D nearBed;\nuniform vec4 nearFrame;\nuniform vec2 reaches;',
        bed: BED,
        surface: SURFACE,
        // Or from a deck, the sky's reflection would hide the shallows.
        light: 'fresnel *= 1. - .55 * saturate(1.2 - .25 * depth);',
        prepare() {
            near.writeFrame(nearFrame, view.origin);
            reaches.x = reachOf(near.frame);
            reaches.y = reachOf(wide.frame);
        },
    };
}

const MOST_BLOCKS = 16;
const FINEST_WIDE_CELL = 1;
const COARSEST_WIDE_CELL = 16;
/** Open water round the solids, for the calm to fade into: this many metres, and then this many cells. */
const MARGIN = 8;
const MARGIN_CELLS = 3;
const NEAR_CELL = 0.25;
/** The near map moves once the camera is this many blocks from its middle. */
const NEAR_SLACK = 2;
function isSameFrame(one, other) {
    const isSamePlace = one.cell === other.cell && one.left === other.left && one.top === other.top;
    return isSamePlace && one.across === other.across && one.down === other.down;
}
/** The finest frame that holds a box, or the middle of a huge one. It depends on nothing else, so that two pages agree. */
function wideFrame(box) {
    if (box.isEmpty())
        return NOWHERE;
    for (let cell = FINEST_WIDE_CELL;; cell *= 2) {
        const span = (min, max) => {
            const margin = MARGIN + MARGIN_CELLS * cell;
            const first = Math.floor((min - margin) / cell / BLOCK);
            const count = Math.ceil((max + margin) / cell / BLOCK) - first;
            const excess = Math.max(count - MOST_BLOCKS, 0);
            return [first + Math.floor(excess / 2), count - excess, excess];
        };
        const [left, across, tooWide] = span(box.min.x, box.max.x);
        const [top, down, tooLong] = span(box.min.z, box.max.z);
        if (cell === COARSEST_WIDE_CELL || !(tooWide || tooLong))
            return { cell, left, top, across, down };
    }
}
/** A fine frame about the camera. It is the same one until the camera has gone some way. */
function nearFrame(frame, eye) {
    const left = eye.x / NEAR_CELL / BLOCK - MOST_BLOCKS / 2;
    const top = eye.z / NEAR_CELL / BLOCK - MOST_BLOCKS / 2;
    const hasLeft = Math.abs(left - frame.left) > NEAR_SLACK || Math.abs(top - frame.top) > NEAR_SLACK;
    if (!Number.isFinite(left + top) || (frame.across && !hasLeft))
        return frame;
    return { cell: NEAR_CELL, left: Math.round(left), top: Math.round(top), across: MOST_BLOCKS, down: MOST_BLOCKS };
}

/** A finished copy of a map, which both the shaders and the queries read while the next is being made. */
class ShownMap {
    channels;
    frame = NOWHERE;
    texture;
    #texels;
    constructor(channels) {
        this.channels = channels;
        this.#texels = new Uint8Array(channels).fill(255);
        this.texture = new pageThree.DataTexture(this.#texels, 1, 1, channels === 2 ? pageThree.RGFormat : pageThree.RGBAFormat);
        this.texture.minFilter = this.texture.magFilter = pageThree.LinearFilter;
        this.texture.needsUpdate = true;
    }
    copy({ frame, texels }) {
        const { texture } = this;
        if (frame.across !== this.frame.across || frame.down !== this.frame.down) {
            // three.js cannot resize a texture that it has uploaded.
            texture.dispose();
            this.#texels = new Uint8Array(texels.length || this.channels).fill(255);
            texture.image = { data: this.#texels, width: frame.across * BLOCK || 1, height: frame.down * BLOCK || 1 };
        }
        this.frame = frame;
        this.#texels.set(texels);
        texture.needsUpdate = true;
    }
    /** One channel at a place, from 0 to 1, filtered as a GPU filters it. */
    read(place, channel) {
        const { cell, left, top, across, down } = this.frame;
        const width = across * BLOCK;
        const x = place.x / cell - left * BLOCK - 0.5;
        const z = place.z / cell - top * BLOCK - 0.5;
        if (!(x > 0 && z > 0 && x < width - 1 && z < down * BLOCK - 1))
            return 1;
        const { channels } = this;
        const texels = this.#texels;
        const near = (Math.floor(z) * width + Math.floor(x)) * channels + channel;
        const far = near + width * channels;
        const nearValue = texels[near] + (texels[near + channels] - texels[near]) * (x % 1);
        const farValue = texels[far] + (texels[far + channels] - texels[far]) * (x % 1);
        return clamp((nearValue + (farValue - nearValue) * (z % 1)) / 255, 0, 1);
    }
    /** Writes the offset and the scale that take a place, measured from `origin`, into the texture. */
    writeFrame(target, origin) {
        const { cell, left, top, across, down } = this.frame;
        target.x = origin.x - left * BLOCK * cell;
        target.y = origin.z - top * BLOCK * cell;
        target.z = 1 / (across * BLOCK * cell || 1);
        target.w = 1 / (down * BLOCK * cell || 1);
    }
}

/** The bed reaches a wave at half its length, but is taken to reach none deeper, or shallower, than these metres. */
const DEEP = 8;
const SHALLOW = 1.5;
/** The depth is smoothed this many metres each way, so that the mesh's flat triangles can follow the waves down. */
const SMOOTHING = 5;
/** A change of the bed takes this long to reach the waves, so that nothing afloat is jolted. */
const FADE_SECONDS = 1;
const CHANNELS = 4;
const BEFORE = 2;
const AFTER = 3;
const SHARES$1 = Float32Array.from({ length: 256 }, (_, byte) => clamp(depthOf(byte) / DEEP, 0, 1));
const place = { x: 0, z: 0 };
/** A block and its neighbours. */
function around(block, { across, down }) {
    const near = (line, count) => [line - 1, line, line + 1].filter((other) => other >= 0 && other < count);
    const columns = near(block % across, across);
    return near(Math.floor(block / across), down).flatMap((row) => columns.map((column) => row * across + column));
}
/** Calms a water's waves over a map of all its solids, whose last two bytes are the smoothed depth before and after a change. */
class Calm {
    map = new BedMap(CHANNELS);
    shown = new ShownMap(CHANNELS);
    #waves;
    #alongRows = new Float32Array((BLOCK + 2 * SMOOTHING) * BLOCK);
    #faded = 1;
    /** The blocks whose two smoothed depths differ. */
    #changed = new Set();
    constructor(waves) {
        this.#waves = waves;
    }
    /** Whether the last change has faded in, so that another may begin. */
    get isSettled() {
        return this.#faded === 1;
    }
    advance(seconds) {
        this.#faded = Math.min(this.#faded + seconds / FADE_SECONDS, 1);
    }
    shareAt(place) {
        const after = this.shown.read(place, AFTER);
        const before = this.isSettled ? after : this.shown.read(place, BEFORE);
        const shoal = Math.max(1 - (before + (after - before) * smooth(this.#faded)) * this.#depthScale(), 0);
        return 1 - (1 - LEAST_SHARE) * shoal * shoal;
    }
    show({ bed, bedFrame, calming }, origin) {
        bed.value = this.shown.texture;
        this.shown.writeFrame(bedFrame.value, origin);
        calming.value.x = smooth(this.#faded);
        calming.value.y = this.#depthScale();
    }
    /** Brings the map up to date in a frame. Returns whether there was anything to do. */
    *update(parts, frame) {
        const { map } = this;
        const hasMoved = !isSameFrame(frame, map.frame);
        if (hasMoved)
            yield* map.moveTo(frame);
        else if (!map.isStale)
            return false;
        const surveyed = yield* map.survey(parts);
        const { across, down } = frame;
        const changed = new Set(hasMoved ? Array(across * down).keys() : surveyed.flatMap((block) => around(block, frame)));
        for (const block of new Set([...changed, ...(hasMoved ? [] : this.#changed)]))
            yield* this.#smooth(block);
        this.#changed = changed;
        return true;
    }
    /** Starts fading to what `update` has made. */
    commit() {
        this.shown.copy(this.map);
        this.#faded = 0;
    }
    #depthScale() {
        return DEEP / clamp(this.#waves.length / 2, SHALLOW, DEEP);
    }
    /** Blurs a block's depth along its rows, and then its columns. The map's rim is open water, as is all beyond it. */
    *#smooth(block) {
        const { texels, frame } = this.map;
        const alongRows = this.#alongRows;
        const { cell, left, top, across, down } = frame;
        const width = across * BLOCK;
        const height = down * BLOCK;
        const radius = Math.ceil(SMOOTHING / cell);
        const firstColumn = (block % across) * BLOCK;
        const firstRow = Math.floor(block / across) * BLOCK;
        for (let line = 0; line < BLOCK + 2 * radius; line++) {
            yield;
            const row = firstRow + line - radius;
            for (let index = 0; index < BLOCK; index++) {
                let sum = 0;
                for (let step = -radius; step <= radius; step++) {
                    const column = firstColumn + index + step;
                    const isInside = row >= 0 && row < height && column >= 0 && column < width;
                    sum += (radius + 1 - Math.abs(step)) * (isInside ? SHARES$1[texels[(row * width + column) * CHANNELS]] : 1);
                }
                alongRows[line * BLOCK + index] = sum;
            }
        }
        for (let line = 0; line < BLOCK; line++) {
            yield;
            for (let index = 0; index < BLOCK; index++) {
                let sum = 0;
                for (let step = -radius; step <= radius; step++)
                    sum += (radius + 1 - Math.abs(step)) * alongRows[(line + radius + step) * BLOCK + index];
                const row = firstRow + line;
                const column = firstColumn + index;
                const at = (row * width + column) * CHANNELS;
                place.x = (left * BLOCK + column + 0.5) * cell;
                place.z = (top * BLOCK + row + 0.5) * cell;
                texels[at + BEFORE] = 0.5 + 255 * this.shown.read(place, AFTER);
                texels[at + AFTER] = 0.5 + (255 * sum) / (radius + 1) ** 4;
                if (!row || !column || row === height - 1 || column === width - 1)
                    texels.fill(255, at, at + CHANNELS);
            }
        }
    }
}

const LOOK_SECONDS = 0.1;
/** Nothing tells when a solid is hidden or a lake is moved, so every so many looks go over all the solids regardless. */
const LOOKS_PER_INSPECTION = 10;
const eye = new pageThree.Vector3();
/**
 * Keeps two maps of one water's bed. The wide one holds every solid, and calms the waves. The near one is finer and
 * follows the camera, and is only for colour and foam, so the waves are the same for everyone.
 */
class Shore {
    #scope;
    #waves;
    #drawing;
    #parts;
    #calm;
    #near = new BedMap(2);
    #shownNear = new ShownMap(2);
    /** Open from when a solid first reaches the water. */
    #inUse;
    #stopJob;
    /** Each finished map is copied and uploaded in a frame of its own, which has no slice of the job. */
    #toShow = [];
    #untilLook = 0;
    #untilInspection = 0;
    #revision = -1;
    #lookedAtLevel = NaN;
    constructor(scope, waves, drawing) {
        this.#scope = scope;
        this.#waves = waves;
        this.#drawing = drawing;
        this.#parts = new BedParts(waves);
        this.#calm = new Calm(waves);
        const slices = scope.use(Slices);
        // Before anything floats, so that the waves are the same for the whole of a frame.
        scope.everyFrame(PHASE.input, (seconds) => {
            this.#calm.advance(seconds);
            this.#untilLook -= seconds;
            if (this.#stopJob)
                return;
            if (this.#toShow.length)
                return this.#toShow.shift()?.();
            if (this.#untilLook > 0)
                return;
            this.#untilLook = LOOK_SECONDS;
            if (this.#needsUpdate())
                this.#stopJob = slices.run(this.#update(), () => (this.#stopJob = undefined));
        });
        scope.onClose(() => {
            this.#stopJob?.();
            this.#inUse?.close();
        });
    }
    #needsUpdate() {
        const { scene } = this.#scope;
        const list = findService(Solids, scene)?.world.ashore;
        if (!(list?.parts.length || this.#inUse) || (scene.xrSession && uploadsStallInVR(scene)))
            return false;
        list?.look();
        const revision = list?.revision ?? -1;
        const hasChanged = revision !== this.#revision || --this.#untilInspection <= 0;
        this.#revision = revision;
        if (hasChanged)
            this.#untilInspection = LOOKS_PER_INSPECTION;
        return hasChanged || this.#waves.level !== this.#lookedAtLevel || (!!this.#inUse && this.#isBehind());
    }
    #isBehind() {
        return (this.#calm.isSettled && this.#calm.map.isStale) || this.#nearFrame() !== this.#near.frame;
    }
    #nearFrame() {
        const { frame } = this.#near;
        return this.#drawing ? nearFrame(frame, eye.setFromMatrixPosition(this.#scope.scene.camera.matrixWorld)) : frame;
    }
    #spoil = (box) => {
        this.#near.spoil(box);
        this.#calm.map.spoil(box);
    };
    *#update() {
        const { scene } = this.#scope;
        const parts = this.#parts;
        const near = this.#near;
        const calm = this.#calm;
        this.#lookedAtLevel = this.#waves.level;
        yield* parts.look(findService(Solids, scene)?.world.ashore.parts ?? [], this.#spoil);
        if (!this.#inUse && !parts.all.size)
            return;
        const frame = this.#nearFrame();
        if (frame !== near.frame)
            yield* near.moveTo(frame);
        this.#inUse ??= this.#use();
        if (near.isStale) {
            yield* near.survey(parts);
            this.#toShow.push(() => this.#shownNear.copy(near));
        }
        if (!calm.isSettled)
            return;
        if (yield* calm.update(parts, wideFrame(parts.bounds)))
            this.#toShow.push(() => calm.commit());
        else if (!parts.all.size && !this.#toShow.length)
            this.#inUse.close();
    }
    #use() {
        const scope = new Scope(this.#scope.el);
        this.#waves.shallows = this.#calm;
        this.#drawing?.addLook(scope, shoreLook(scope, this.#shownNear, this.#calm.shown));
        scope.onClose(() => {
            this.#inUse = this.#waves.shallows = undefined;
            this.#shownNear.texture.dispose();
            this.#calm.shown.texture.dispose();
        });
        return scope;
    }
}

/** Lets a water know the solids: their depth at any time, and their shore while `shore` is on and there are any. */
function addShore(scope, sea) {
    const { waves, drawing } = sea;
    const depthUnder = (x, z) => {
        const solids = findService(Solids, scope.scene);
        return solids ? depthAt(solids.world, waves.level, x, z) : Infinity;
    };
    sea.depthAt = depthUnder;
    if (drawing)
        drawing.isUnderBed = ({ x, y, z }) => y < waves.level - depthUnder(x, z);
    let running;
    scope.onClose(() => running?.close());
    scope.everyFrame(PHASE.input, () => {
        if (!sea.options().shore) {
            running?.close();
            running = undefined;
        }
        else if (!running && findService(Solids, scope.scene)?.world.ashore.parts.length) {
            running = new Scope(scope.el);
            new Shore(running, waves, drawing);
        }
    });
}

/** The visitor's setting for the sounds of boats and water. */
const SOUND_STRINGS = {
    ambientVolume: 'Boat and water sounds',
};
const { translate } = defineStrings(SOUND_STRINGS);

const KEY = 'ambientVolume';
const SHARES = [0, 0.25, 0.5, 0.75, 1];
/** How much a scene's visitor wants to hear of its boats and water. */
class SoundChoice {
    store;
    /** The rig or the boat that is at its safe place. */
    #resting;
    constructor(scope) {
        const { scene } = scope;
        this.store = new Store(() => localStorage, 
        // The panel's own store reports whatever is wrong with the storage as a whole.
        (problem) => problem.includes(KEY) && warnAbout(scene, 'settings', problem), savedReaders({ [KEY]: share(1) }));
        scope.listen(scene, 'safe-place-enter', ({ target }) => (this.#resting = target));
        scope.listen(scene, 'safe-place-leave', () => (this.#resting = undefined));
        SOUND_CHOICES.take(scope, this);
    }
    get chosen() {
        return this.store.choices.ambientVolume ?? 1;
    }
    get share() {
        return this.#resting?.isConnected ? 0 : this.chosen;
    }
}
function soundRows(scope, menu) {
    const choice = scope.use(SoundChoice);
    const hasSounds = () => !!findService(Soundscape, scope.scene);
    const choose = (ambientVolume) => {
        choice.store.save({ ambientVolume });
        menu.refresh();
    };
    // A volume can leave 0 while the panel is open.
    let hadSounds = hasSounds();
    scope.everyFrame(PHASE.feedback, () => {
        if (hadSounds === hasSounds())
            return;
        hadSounds = !hadSounds;
        menu.refresh();
    });
    const row = () => choiceRow(translate(KEY), choice.chosen, including(choice.chosen, SHARES), percent, choose);
    return [{ place: PLACE.comfort, rows: () => [hasSounds() && row()], restore: () => choice.store.clear() }];
}

/** In metres: wider than any map, and how far a lake may rise or fall before it is drawn again. */
const FAR = 1e5;
const TIDE = 0.05;
/** The waterline is this far above the water, since a solid plane of water is not land. */
const FILM = 0.005;
const middle = new pageThree.Vector3();
function cornersOf({ x, z, acrossX, acrossZ, halfWidth, halfLength }) {
    return [0, 1, 3, 2].map((corner) => {
        const across = Math.min(halfWidth, FAR) * (corner & 1 ? 1 : -1);
        const along = Math.min(halfLength, FAR) * (corner & 2 ? 1 : -1);
        return [x + across * acrossX - along * acrossZ, z + across * acrossZ + along * acrossX];
    });
}
/** Each lake has its own waterline, and is then masked from the waters below. Its land is theirs too, so that leaves no seam. */
function layersOf(waters) {
    const lakes = [...waters].sort((one, other) => other.level - one.level);
    const seaAt = lakes.findIndex((water) => water.isEndless);
    const lowest = lakes.at(seaAt);
    if (seaAt >= 0)
        lakes.length = seaAt;
    const isInland = !!lowest && seaAt < 0;
    return {
        lowest,
        key: `${isInland}${lakes.map(({ level, basin }) => [Math.round(level / TIDE), cornersOf(basin)]).join()}`,
        paint(pen, painter, parts) {
            const { min, max } = painter.view;
            const span = max.x - min.x;
            const waterline = min.y;
            pen.save();
            for (const { level, basin } of lakes) {
                middle.set(basin.x, (min.y = level + FILM), basin.z);
                for (const part of parts)
                    if (part.box.distanceToPoint(middle) < basin.halfWidth + basin.halfLength)
                        painter.paint(pen, part);
                pen.beginPath();
                for (const corner of cornersOf(basin))
                    pen.lineTo(...corner);
                pen.rect(min.x, min.z, span, span);
                pen.clip('evenodd');
            }
            min.y = waterline;
            if (isInland)
                pen.fillRect(min.x, min.z, span, span);
            else
                for (const part of parts)
                    painter.paint(pen, part);
            pen.restore();
        },
    };
}

// What the sea gains where it meets land and boats, and the sound of both.
loadPart(() => {
    lakeLayers.of = layersOf;
    defineComponent('boat-sound', BoatSound);
    for (const addOn of [addShore, addLooks, checkFloating, startSeaSound])
        seaAddOns.add(addOn);
    settingsRows.add(soundRows);
});
