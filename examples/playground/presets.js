/** What each preset changes. Everything else goes back to how it began. */
export const PRESETS = {
  Default: {},
  Dinghy: {
    'boat-physics': {
      maxSpeed: 3,
      acceleration: 0.03,
      deceleration: 0.012,
      turnSpeed: 70,
      turnAcceleration: 0.15,
      sideSlip: 0.7,
      steerage: 0.2,
      mass: 150,
    },
    'boat-floating': { rockingAmplitude: 4, rockingSpeed: 0.45, bobbingAmplitude: 0.06 },
    'boat-model': { color: '#f2b134' },
    'boat-wake': { duration: 2 },
    'boat-camera': { distance: 7, height: 3 },
    'sea-surface': { waveHeight: 0.12, waveLength: 7 },
  },
  Speedboat: {
    'boat-physics': {
      maxSpeed: 18,
      reverseFactor: 0.2,
      acceleration: 0.025,
      turnSpeed: 60,
      sideSlip: 0.55,
      steerage: 0.6,
      mass: 1200,
    },
    'boat-floating': { rockingAmplitude: 1 },
    'boat-model': { color: '#1d6fe0' },
    'boat-wake': { duration: 6 },
    'boat-camera': { distance: 10, height: 3 },
    'sea-surface': { waveHeight: 0.1 },
  },
  Ferry: {
    'boat-physics': {
      maxSpeed: 5,
      acceleration: 0.004,
      deceleration: 0.002,
      turnSpeed: 12,
      turnAcceleration: 0.015,
      turnDeceleration: 0.01,
      sideSlip: 0.8,
      steerage: 0.8,
      mass: 200000,
    },
    'boat-floating': { rockingAmplitude: 0.6, rockingSpeed: 0.12, bobbingAmplitude: 0.01, bobbingSpeed: 0.2 },
    'boat-model': { color: '#1f6b4f' },
    'boat-wake': { duration: 8 },
    'boat-camera': { distance: 14, height: 7 },
  },
  Storm: {
    'boat-physics': { maxSpeed: 4.5, turnSpeed: 35, sideSlip: 0.4, steerage: 0.4 },
    'boat-floating': { rockingAmplitude: 6, bobbingAmplitude: 0.1 },
    'boat-camera': { distance: 11, height: 5 },
    'sea-surface': {
      waveHeight: 1.1,
      waveLength: 22,
      waveHeading: 140,
      choppiness: 0.9,
      color: '#23404a',
      current: 0.6,
      currentHeading: 140,
    },
  },
};

/** Only Default takes away an author's own model, so that it can be tried with each of the others. */
export function applyPreset(settings, preset) {
  for (const setting of settings) {
    const isOwnModel = setting.component === 'boat-model' && setting.name !== 'color';
    if (isOwnModel && preset !== PRESETS.Default) continue;
    setting.set(preset[setting.component]?.[setting.name] ?? setting.initial);
  }
}
