import { defineStrings } from '../../core/strings';

/** What a visitor is told on the way to a place. */
export const TRAVEL_STRINGS = {
  travelStyle: 'Going to places',
  travelWalk: 'Walk',
  travelJump: 'Jump',
  travelThere: 'that place',
  travelFinding: 'Finding the way…',
  travelGoing: 'Going to {place}',
  travelHowToStop: 'Push any way to stop',
  travelArrived: 'Arrived at {place}',
  travelAsNear: 'This is as near as you can get to {place}',
  travelNoRoute: 'There is no way to {place}',
  travelShut: 'The door stayed shut, so there is no way to {place}',
  travelStopped: 'Stopped',
  travelDoor: 'Waiting for the way to open',
  travelLift: 'Waiting for the lift',
  travelBoat: 'Waiting for the boat',
};

export const { translate } = defineStrings(TRAVEL_STRINGS);
