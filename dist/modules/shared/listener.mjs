/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
/** Moves a point from the world's space to the listener's, which is the camera's. */
function toListener(point, camera, isMono) {
    camera.worldToLocal(point);
    // Dead ahead, it is the same in both ears, and as far off.
    return isMono ? point.set(0, 0, -point.length()) : point;
}

export { toListener };
