/*! aframe-singlehanded 0.2.0 | MIT | with three-mesh-bvh (c) Garrett Johnson: see LICENSES.txt */
'use strict';

const common = require('./common.cjs');

/** Instances that would come to more triangles than this count as their boxes. */
const MOST_INSTANCED_TRIANGLES = 200_000;
const corner = new common.pageThree.Vector3();
const matrix = new common.pageThree.Matrix4();
/** An object's transform in an ancestor's space. It inverts nothing, so an ancestor that is scaled to 0 does no harm. */
function poseWithin(ancestor, object, target) {
    target.identity();
    for (let link = object; link && link !== ancestor; link = link.parent) {
        if (link.matrixAutoUpdate)
            link.updateMatrix();
        target.premultiply(link.matrix);
    }
    return target;
}
function boxAround(geometry) {
    geometry.computeBoundingBox();
    const box = geometry.boundingBox;
    return new common.pageThree.BoxGeometry(...box.getSize(corner).toArray()).translate(...box.getCenter(corner).toArray());
}
/** The x, y and z of every corner of some meshes and their instances, in an ancestor's space. */
function trianglesOf(meshes, ancestor) {
    const sources = meshes.map((mesh) => {
        const copies = mesh.isInstancedMesh ? mesh.count : 1;
        const isTooMany = copies > 1 && copies * common.triangleCount(mesh.geometry) > MOST_INSTANCED_TRIANGLES;
        return { mesh: mesh, copies, geometry: isTooMany ? boxAround(mesh.geometry) : mesh.geometry };
    });
    const total = sources.reduce((sum, { copies, geometry }) => sum + copies * common.triangleCount(geometry), 0);
    const triangles = new Float32Array(total * common.TRIANGLE);
    let size = 0;
    for (const { mesh, copies, geometry } of sources) {
        const pose = poseWithin(ancestor, mesh, new common.pageThree.Matrix4());
        const { index, attributes, drawRange } = geometry;
        const end = drawRange.start + 3 * common.triangleCount(geometry);
        for (let copy = 0; copy < copies; copy++) {
            if (mesh.isInstancedMesh)
                mesh.getMatrixAt(copy, matrix);
            else
                matrix.identity();
            // A scale of 0 is how a mesh or an instance is put away.
            if (!matrix.premultiply(pose).getMaxScaleOnAxis())
                continue;
            for (let first = drawRange.start; first < end; first += 3) {
                let sum = 0;
                for (let at = 0; at < 3; at++) {
                    corner.fromBufferAttribute(attributes.position, index ? index.getX(first + at) : first + at);
                    corner.applyMatrix4(matrix).toArray(triangles, size + 3 * at);
                    sum += corner.x + corner.y + corner.z;
                }
                if (Number.isFinite(sum))
                    size += common.TRIANGLE;
            }
        }
    }
    return triangles.subarray(0, size);
}

exports.poseWithin = poseWithin;
exports.trianglesOf = trianglesOf;
