// The ends of pkg/korokoro.d.ts and pkg/core.d.ts: what JSDoc has no way to say.

/** The browser's types that `init` names. These hide the global ones, which Node does not have. */
const LOADING_TYPES = `
type Global<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : never;
type URL = Global<"URL">;
type Response = Global<"Response">;
type BufferSource = ArrayBuffer | ArrayBufferView;
declare namespace WebAssembly {
  type Module = object;
}
`;

/** The same, for views and the element. */
const VIEW_TYPES = `
type PointerEvent = Global<"PointerEvent">;
type HTMLCanvasElement = Global<"HTMLCanvasElement">;
type CanvasRenderingContext2D = Global<"CanvasRenderingContext2D">;
type CanvasImageSource = Parameters<CanvasRenderingContext2D["createPattern"]>[0];
declare const HTMLElement: typeof globalThis extends { HTMLElement: infer Class }
  ? Class
  : new () => object;
`;

/** The tags, for `createElement` and for React's JSX. React's part is ignored where it is absent. */
const TAG = `
declare global {
  interface HTMLElementTagNameMap {
    "korokoro-world": KorokoroWorldElement;
    "korokoro-slider": KorokoroSliderElement;
    "korokoro-value": KorokoroValueElement;
    "korokoro-graph": KorokoroGraphElement;
    "korokoro-panel": KorokoroPanelElement;
  }
}

type TagFlag = "controls" | "panel" | "theory" | "paused" | "drag" | "y-up" | "keyboard" | "images" | "interpolate" | "rest";
type TagAttributes = {
  scene?: KorokoroWorldElement["scene"];
  click?: ViewOptions["click"];
  speed?: number | string;
  repeat?: number | string;
} & { [Name in "preset" | "src" | "show" | "background" | "camera"]?: string } & {
  [Name in TagFlag]?: boolean | "" | "true" | "false";
};
// @ts-ignore
type ReactProps<Element> = import("react").HTMLAttributes<Element> & import("react").ClassAttributes<Element>;
type InstrumentProps<Element> = ReactProps<Element> & { view?: View | null };
interface ReactTags {
  "korokoro-world": ReactProps<KorokoroWorldElement> & TagAttributes;
  "korokoro-slider": InstrumentProps<KorokoroSliderElement> & SliderProperties;
  "korokoro-value": InstrumentProps<KorokoroValueElement> & ValueProperties;
  "korokoro-graph": InstrumentProps<KorokoroGraphElement> & GraphProperties & { spec?: GraphSpec; data?: GraphData };
  "korokoro-panel": InstrumentProps<KorokoroPanelElement> & PanelProperties;
}
// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends ReactTags {}
  }
}`;

export const FOOTERS = { korokoro: LOADING_TYPES + VIEW_TYPES + TAG, core: LOADING_TYPES };
