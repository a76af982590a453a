// A script for `open` that lets a test read what has been drawn.
function install() {
  /** The canvas's colour at each world point, as [r, g, b, a]. */
  window.colorsAt = (...points) =>
    clock.draw(() => {
      const gl = scene.renderer.getContext();
      return points.map((point) => {
        const { x, y } = new THREE.Vector3(...point).project(scene.camera);
        const pixel = new Uint8Array(4);
        gl.readPixels(
          ((x + 1) / 2) * gl.drawingBufferWidth,
          ((y + 1) / 2) * gl.drawingBufferHeight,
          1,
          1,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          pixel,
        );
        return [...pixel];
      });
    });

  /** The world point drawn at each pixel of a square view, from the depth buffer, or null where nothing is. */
  window.drawnPoints = (size, camera = scene.camera) =>
    clock.draw(() => {
      const { renderer } = scene;
      const drawn = new THREE.WebGLRenderTarget(size, size, {
        depthTexture: new THREE.DepthTexture(size, size, THREE.FloatType),
      });
      const readable = new THREE.WebGLRenderTarget(size, size, { type: THREE.FloatType });
      const copy = new THREE.ShaderMaterial({
        uniforms: { depths: { value: drawn.depthTexture } },
        vertexShader: 'void main() { gl_Position = vec4(position.xy, 0, 1); }',
        fragmentShader:
          'uniform highp sampler2D depths; void main() { gl_FragColor = texelFetch(depths, ivec2(gl_FragCoord.xy), 0); }',
      });
      const depths = new Float32Array(4 * size * size);
      renderer.setRenderTarget(drawn);
      renderer.render(scene.object3D, camera);
      renderer.setRenderTarget(readable);
      renderer.render(
        new THREE.Mesh(new THREE.PlaneGeometry(2, 2), copy),
        new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1),
      );
      renderer.readRenderTargetPixels(readable, 0, 0, size, size, depths);
      renderer.setRenderTarget(null);
      const centre = (line) => ((line + 0.5) / size) * 2 - 1;
      return Array.from({ length: size * size }, (_, pixel) => {
        const depth = depths[4 * pixel];
        return depth < 1
          ? new THREE.Vector3(centre(pixel % size), centre(Math.floor(pixel / size)), 2 * depth - 1).unproject(camera)
          : null;
      });
    });
}

module.exports = {
  /** Options for `open`. A small canvas, since every pixel is drawn in software. */
  pixels: { renders: true, script: `(${install})()`, viewport: { width: 200, height: 200 } },
  camera: (position, rotation, settings = '') =>
    `<a-entity id="camera" camera="${settings}" position="${position}" rotation="${rotation}"></a-entity>`,
  isWater: ([red, green, blue, alpha]) => alpha === 255 && blue > red + 25 && green > red && red < 150,
};
