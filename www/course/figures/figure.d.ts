type KorokoroElement = import("../../pkg/korokoro.js").KorokoroWorldElement;
type KorokoroView = import("../../pkg/korokoro.js").View;
type KorokoroWorld = import("../../pkg/korokoro.js").World;
type KorokoroBody = import("../../pkg/korokoro.js").Body;
type KorokoroHandle = ReturnType<KorokoroView["handle"]>;
type Point = { x: number; y: number };

/** What the page hands to a figure's script. */
interface FigureParts {
  /** The view and the world of the figure's first `<korokoro-world>`. */
  view: KorokoroView;
  world: KorokoroWorld;
  /** The views of all of them. */
  views: KorokoroView[];
  /** `world.get(name)`, for a body that the scene is known to have. */
  body(name: string, world?: KorokoroWorld): KorokoroBody;
  /** `view.handle`, for a point that stays in the picture and that Reset puts back. */
  handle(spec: Point & Parameters<KorokoroView["handle"]>[0]): KorokoroHandle;
  /** A handle's `snap` that keeps it at this distance from the origin, on whole degrees. */
  ring(radius: number): (point: Point) => Point;
  /** The checkboxes by name, as 0 or 1. A slider sets one of `world.parameters`. */
  input: Record<string, number>;
  /** Writes values into the figure's formulas. */
  show(values: object): void;
  /** Calls `action` now and after each reset. A reset goes back to the scene, and any input makes one. */
  setUp(action: () => void): void;
  /** The CSS colours that the formulas use. */
  ink: Record<"blue" | "orange" | "green" | "purple" | "red" | "grey", string>;
  /** Picks the page's language. */
  say(english: string, japanese: string): string;
}

type Figure = (parts: FigureParts) => void;
