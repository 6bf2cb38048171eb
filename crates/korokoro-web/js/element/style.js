// `--k-*` are set on #root from the theme, under names that will hide none of the page's.
export const RULES = [
  ":host{display:block;position:relative;max-width:100%;aspect-ratio:4/3;border-radius:8px;overflow:hidden}",
  ":host([hidden]),[hidden]{display:none!important}",
  "#root{position:absolute;inset:0;color:var(--k-ink);font:14px/1.5 system-ui,sans-serif}",
  "#root:not(.live){background:var(--k-background)}",
  "canvas{display:block;width:100%;height:100%;border-radius:inherit}",
  ":focus-visible{outline:2px solid var(--k-accent);outline-offset:-2px}",
  "#controls{position:absolute;top:8px;left:8px;display:flex;border-radius:18px;",
  "background:color-mix(in srgb,var(--k-background) 88%,#0000);box-shadow:0 0 0 1px #8885}",
  "#controls button{all:unset;display:grid;place-items:center;width:36px;height:32px;border-radius:16px;cursor:pointer}",
  "#controls button:focus-visible{outline:2px solid var(--k-accent)}",
  "#controls button:hover{color:var(--k-accent);background:#8882}",
  "svg{width:16px;height:16px;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}",
  "#error{position:absolute;inset:0;margin:auto;box-sizing:border-box;width:min(34em,100% - 24px);height:fit-content;",
  "max-height:calc(100% - 24px);padding:12px 16px;overflow:auto;overflow-wrap:anywhere;white-space:pre-wrap;text-align:left;",
  "border-left:4px solid var(--k-red);border-radius:6px;background:color-mix(in srgb,var(--k-red) 10%,var(--k-background))}",
  "#error strong{display:block}",
].join("");

/** With `panel`, the element is as tall as its contents, and the controls lie under the figure. */
export const PANEL_LAYOUT = [
  ":host{aspect-ratio:auto;overflow:visible;container-type:inline-size}",
  "#layout{display:grid;grid-template-columns:minmax(0,1fr);gap:10px 24px}",
  "#root,#root:not(.live){position:relative;border-radius:8px;padding-bottom:48px;background:none}",
  "canvas{height:auto;aspect-ratio:4/3;max-height:65vh;background:var(--k-background)}",
  "#controls{top:auto;bottom:0;left:0;padding:2px;border-radius:20px;background:var(--k-background)}",
  "#controls button{width:44px;height:36px;border-radius:18px}",
  "#controls button:first-child{width:72px;background:var(--k-accent);color:var(--k-background)}",
  "#controls [value=play] svg{fill:currentColor}",
  "#controls button:focus-visible{outline-offset:1px}",
  "@container (width>=820px){",
  ".columns#layout{grid-template:auto auto 1fr/minmax(0,1fr) clamp(320px,36%,440px)}",
  ".columns>:last-child{grid-area:1/2/4/3}",
  ".columns>:last-child::part(graph){height:210px}}",
].join("");
