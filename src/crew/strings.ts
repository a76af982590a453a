export const CREW_STRINGS = {
  crewSomeone: 'Someone',
  crewJoined: '{name} has joined',
  crewHere: 'Already here: {name}',
  crewHereMany: 'Already here: {name} and {count} more',
  crewLeft: '{name} has left',
  crewHelmTaken: '{name} has the helm',
  crewHelmYours: 'You have the helm',
  crewLost: 'No connection to the others. You can carry on, and will rejoin when it returns.',
  crewBack: 'You are with the others again',
};
