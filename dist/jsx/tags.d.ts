import type { Events } from '../aframe-singlehanded.js';

export interface ComponentAttributes {
  /** Marks where one boat lies, either way round. A boat that comes slowly is drawn alongside and held, until its throttle frees it. */
  'boat-berth'?: string | boolean;
  /** Follows a boat with a chase view on a flat screen, with drag to orbit. In VR, it gives a place aboard instead. */
  'boat-camera'?: string | boolean;
  /** Floats an entity, on the water under it if there is any. It owns y, pitch and roll, in the parent's space. */
  'boat-floating'?: string | boolean;
  /** Gives a navigator that is aboard this boat the `helm` mode. With no navigator, a controller's or gamepad's stick steers directly. */
  'boat-helm'?: string | boolean;
  /** A horn that sounds from the boat while it is held, with a cue on screen. */
  'boat-horn'?: string | boolean;
  /** Gives a boat's size, for collisions, floating and the wake, where its meshes would mislead. It lies about their hull's middle. */
  'boat-hull'?: string | boolean;
  /** A north-up map with a compass: in a corner of a flat screen, and as a chart aboard in VR. */
  'boat-minimap'?: string | boolean;
  /** Draws `<a-boat>`: an open motor boat made in code, or the author's model once it has loaded. */
  'boat-model'?: string | boolean;
  /** Drives an entity like a motor boat. It owns x, z and yaw, in the parent's space. */
  'boat-physics'?: string | boolean;
  /** Steers a boat through its throttle and steering, round land and other boats. Any other input takes over at once. */
  'boat-pilot'?: string | boolean;
  /** Lets visitors choose a boat's top speed, acceleration, turning, rocking and paint, in the navigator's settings or in a panel of its own. */
  'boat-settings'?: string | boolean;
  /** Gives a boat an engine that follows its throttle, a wash that follows its speed, and bumps, all heard from where it is. */
  'boat-sound'?: string | boolean;
  /** Leaves foam along an entity's path, whatever moves it: on the waves, or at its own mean height with no sea. */
  'boat-wake'?: string | boolean;
  /** Sails a boat by touch, with a stick that appears under the finger and a horn button. */
  'joystick-boat'?: string | boolean;
  /** Sails a boat from the keyboard. */
  'keyboard-boat'?: string | boolean;
  /** Puts an entity on the map. */
  'map-marker'?: string | boolean;
  /** Names somewhere that visitors can ask to be taken to. It has a sign, and is on the map and in the list of places. */
  'named-place'?: string | boolean;
  /** Lets the visitors of a rig make their own choices, which are saved and override the markup. */
  'navigator-settings'?: string | boolean;
  /** An invisible box about the entity. Visitors cannot walk, teleport or be routed into it, and can always leave it. */
  'no-go-zone'?: string | boolean;
  /** Lets a visitor walk, turn, teleport and take a helm with one stick and one button. It goes on the camera rig. */
  'one-handed-navigator'?: string | boolean;
  /** Shows the HTML elements inside it as panels on the screen, clear of the controls, and in fullscreen too. */
  'screen-panels'?: string | boolean;
  /** Keeps the sea and wakes from being drawn inside an open hull. With no sizes given, it follows the hull's own shape. */
  'sea-cutout'?: string | boolean;
  /** An endless sea, or a lake, at the entity's height. */
  'sea-surface'?: string | boolean;
  /** Makes the meshes of an entity and its descendants solid: visitors stand on them, arcs stop at them and boats bump into them. */
  'solid-surface'?: string | boolean;
  /** Makes a loose object settle on the solid below it, and be carried like a visitor, or float and drift with the current. It waits while it is held (the `grabbed` state). */
  'surface-rider'?: string | boolean;
  /** Lets a visitor use an entity with any device and no aiming, on foot or from a helm. */
  'usable-object'?: string | boolean;
  /** Makes a boat one boat for everyone in the room. Whoever takes the helm sails it, and the other pages follow. */
  'shared-boat'?: string | boolean;
  /** Gives everyone in the room the same waves, and the weather that was last set on any of their pages. */
  'shared-sea'?: string | boolean;
  /** Shows this visitor to the others in the room, and them to this visitor, on whatever each stands on. It shares the scene's cargo too. It goes on the camera rig, or on its camera. */
  'shared-visitor'?: string | boolean;
}

export type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };

/** A-Frame's own components, and those of other libraries. */
export type OtherAttributes = { [name: string]: unknown };

/** Each tag's own attributes. */
export interface Tags {
  /** An open motor boat, about 5 m by 2 m, that floats, leaves a wake and has a deck to walk on. Add the controls that you want. */
  'a-boat': {
    /** The built-in boat's paint. */
    'color'?: string;
    /** A glTF model to show instead, as it was made unless `bow`, `length` or `draft` is given. Any of them centres it, keeps it dry and finds its helm. */
    'src'?: string;
    /** The way that the model's bow points, in the model's own space. */
    'bow'?: '-z' | '+z' | '-x' | '+x';
    /** The length overall, to which the model is scaled evenly. 0 leaves its size as it is. */
    'length'?: number | string;
    /** How far the model's lowest point lies under the waterline. 0 leaves the model's y = 0 on the waterline. */
    'draft'?: number | string;
  };
  /** An endless sea or a lake, with a matching sky if the scene has none. */
  'a-sea': {
    /** False switches the component off, as if it were removed. */
    'enabled'?: 'true' | 'false';
    /** A typical crest's height above the mean. Waves grow no taller than a twelfth of waveLength. */
    'wave-height'?: number | string;
    /** From crest to crest, for the main wave. */
    'wave-length'?: number | string;
    /** Where the waves travel to, clockwise from -Z. */
    'wave-heading'?: number | string;
    /** 0 is a round swell; 1 has sharp crests and more foam. */
    'choppiness'?: number | string;
    /** The deep water's colour. */
    'color'?: string;
    /** How fine the mesh and the ripples are. Auto is low on phones, tablets and standalone headsets. */
    'quality'?: 'auto' | 'low' | 'high';
    /** Draws a sky to match, unless the scene has a background or an a-sky, or is in AR. */
    'sky'?: 'true' | 'false';
    /** Over solids, waves die down, the colour pales and foam lines the edge. */
    'shore'?: 'true' | 'false';
    /** How much water can be seen through. 0 is opaque. */
    'clarity'?: number | string;
    /** Makes a lake or a pool of this size along the entity's x, about its position. 0 is endless. */
    'width'?: number | string;
    /** The same along the entity's z. */
    'length'?: number | string;
    /** How fast the water flows. It carries boats, loose cargo and foam. */
    'current'?: number | string;
    /** Where the water flows to, clockwise from -Z. */
    'current-heading'?: number | string;
    /** How loud the water sounds. */
    'volume'?: number | string;
  };
  'a-box': {};
  'a-camera': {};
  'a-circle': {};
  'a-cone': {};
  'a-cursor': {};
  'a-curvedimage': {};
  'a-cylinder': {};
  'a-dodecahedron': {};
  'a-entity': {};
  'a-gltf-model': {};
  'a-icosahedron': {};
  'a-image': {};
  'a-light': {};
  'a-link': {};
  'a-obj-model': {};
  'a-octahedron': {};
  'a-plane': {};
  'a-ring': {};
  'a-scene': {};
  'a-sky': {};
  'a-sound': {};
  'a-sphere': {};
  'a-tetrahedron': {};
  'a-text': {};
  'a-torus': {};
  'a-torus-knot': {};
  'a-triangle': {};
  'a-video': {};
  'a-videosphere': {};
  'a-assets': {};
  'a-asset-item': {};
  'a-cubemap': {};
  'a-mixin': {};
}
