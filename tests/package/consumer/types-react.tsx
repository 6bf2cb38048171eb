// Compiled with React's types, and never run.

import type { KorokoroWorldElement } from "korokoro";
import { useRef } from "react";

export function Figures() {
  const ref = useRef<KorokoroWorldElement>(null);
  return (
    <>
      <korokoro-world ref={ref} scene={{ walls: true }} drag={false} className="wide" controls />
      <korokoro-slider for="f" name="L" min={0} max="2*L" />
      <korokoro-value of="bob.x" digits={3} />
      <korokoro-graph y="bob.x" xMin={0} />
      <korokoro-panel show="sliders" />
      {/* @ts-expect-error */}
      <korokoro-graph type="pie" />
      {/* @ts-expect-error */}
      <korokoro-world click="spin" />
    </>
  );
}
