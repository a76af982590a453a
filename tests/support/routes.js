// Finds a walker's route and walks it, in Node.
const { Vector3 } = require('three');
const { findRoute } = require('../../src/navigator/routes/find-route');
const { Follower } = require('../../src/navigator/routes/follower');
const { PlaceGoal } = require('../../src/navigator/routes/goal');
const { Scout } = require('../../src/navigator/routes/scout');

function finish(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

/** The route from where the walker stands to a point, or null. */
function routeTo(walker, point, { radius = 0, ...means } = {}) {
  const scout = new Scout(walker);
  const goal = new PlaceGoal(scout, new Vector3(...point), radius, () => false);
  finish(goal.survey());
  return finish(findRoute(scout, goal, means));
}

/** Walks a route a frame at a time. Returns the metres walked, or NaN if the walker got stuck. */
function follow(walker, { corners }, { speed = 3, fps = 60, afterEach } = {}) {
  const follower = new Follower(walker.body, corners, (offset) => walker.walk(offset));
  let frames = 0;
  for (; follower.next && !follower.isStuck; frames++) {
    walker.frame(1 / fps);
    follower.advance(speed / fps);
    afterEach?.();
  }
  return follower.isStuck ? NaN : (frames * speed) / fps;
}

/** As a journey does, it finds the way again if it gets stuck. Returns whether the walker ended at the point. */
function travelTo(walker, point, pace) {
  const doubts = [];
  for (
    let route;
    doubts.length < 4 && (route = routeTo(walker, point, { doubts })) && isNaN(follow(walker, route, pace));
  )
    doubts.push(walker.body.foot.clone());
  return walker.body.foot.distanceTo(new Vector3(...point)) < 0.4;
}

module.exports = { follow, routeTo, travelTo };
