// Compiled for React and for Preact. Each @ts-expect-error is itself an error if the line below it compiles.
export const scene = (
  <a-scene embedded renderer="antialias: true">
    <a-assets>
      <a-mixin id="slow" boat-physics="maxSpeed: 2" />
    </a-assets>
    <a-sea wave-height={0.4} quality="low" enabled="true" />
    <a-boat key="boat" color="gold" position="0 0 -4" keyboard-boat boat-helm="throttleStyle: latch" />
    <a-box solid-surface={false} width={3} onboat-collision={({ detail }) => detail.speed.toFixed(1)} />
    <div onClick={(event) => event.clientX} />
  </a-scene>
);

// @ts-expect-error There is no such tag.
export const ship = <a-ship />;
// @ts-expect-error There is no such quality.
export const best = <a-sea quality="best" />;
// @ts-expect-error React would drop the attribute, and so leave the sea on.
export const off = <a-sea enabled={false} />;
// @ts-expect-error React may turn an object into text.
export const slow = <a-entity boat-physics={{ maxSpeed: 2 }} />;
// @ts-expect-error There is no such detail.
export const dented = <a-boat onboat-collision={({ detail }) => detail.force} />;
