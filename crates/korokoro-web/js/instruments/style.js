// `--k-*` are set on #root from the theme. Sliders and values are part of the page's text, and take
// its font and its colour. A graph is a picture, with the figure's background.

export const SHARED_RULES = [
  ":host([hidden]),[hidden]{display:none!important}",
  ":focus-visible{outline:2px solid var(--k-accent);outline-offset:-1px;border-radius:12px}",
  "#number,b{font-variant-numeric:tabular-nums;white-space:nowrap}",
  "#error{padding:2px 8px;border-left:3px solid var(--k-red);border-radius:4px;text-align:left;",
  "font:13px/1.5 system-ui,sans-serif;white-space:pre-wrap;overflow-wrap:anywhere;",
  "background:color-mix(in srgb,var(--k-red) 12%,#0000)}",
].join("");

export const SLIDER_RULES = [
  ":host{display:block;min-height:36px}",
  "#root{display:grid;grid-template-columns:minmax(0,1fr) auto;align-items:center;gap:0 .6em;min-height:inherit}",
  "label{display:flex;align-items:center;gap:.6em}",
  "#label{flex:0 0 min(7em,45%);line-height:1.15;overflow-wrap:anywhere}",
  "input{flex:1;min-width:0;height:28px;margin:0;accent-color:var(--k-accent);cursor:pointer;touch-action:pan-y}",
  "#number{min-width:max(var(--k-length,0ch),7ch);text-align:right}",
  "#error{grid-column:1/3;margin-bottom:4px}",
  // In a panel the track has a line to itself, so that several sliders fit side by side.
  ":host(.stacked) #root{height:100%;align-content:end;align-items:end}",
  ":host(.stacked) label{display:contents}",
  ":host(.stacked) input{grid-area:2/1/3/3}",
  ":host(.stacked) #number{min-width:calc(.8*var(--k-length));font-weight:650;line-height:1.15}",
].join("");

export const VALUE_RULES = [
  "#root{display:inline}",
  "#number{display:inline-block;text-align:right;text-indent:0}",
  ".failed #number{display:none}",
].join("");

export const GRAPH_RULES = [
  ":host{display:block;position:relative;height:240px;--k-least:0px;min-height:var(--k-least);margin:8px 0;border-radius:8px;overflow:hidden;font-family:system-ui,sans-serif}",
  "#root{position:absolute;inset:0;background:var(--k-background);color:var(--k-ink);",
  "--k-faint:color-mix(in srgb,var(--k-muted) 85%,var(--k-ink));",
  "font-size:13px;font-style:normal;font-weight:400;line-height:1.5;text-align:left;direction:ltr}",
  "figure{position:absolute;inset:0;display:flex;flex-direction:column;margin:0;padding:8px 10px 6px}",
  "figcaption{display:flex;flex-wrap:wrap;align-items:center;gap:0 12px;flex:none;min-height:24px}",
  ".keys{display:flex;flex-wrap:wrap;align-items:center;gap:0 10px;min-width:0}",
  "strong{margin-right:auto;font-weight:600;overflow-wrap:anywhere}",
  "small{color:var(--k-faint);font-size:12px;font-weight:400}",
  ".key{display:inline-flex;align-items:center;gap:5px;max-width:100%;line-height:1.3;min-height:22px;text-align:left}",
  ".key span{min-width:0;overflow-wrap:anywhere}",
  "button.key{min-height:24px;margin:1px 0}",
  ".key b{min-width:5ch;font-weight:600}",
  "i{flex:none;width:8px;height:8px;border-radius:50%;background:currentColor}",
  "@supports (forced-color-adjust:none){i{forced-color-adjust:none}}",
  ".area i{border-radius:2px}",
  ".theory i{width:16px;height:0;border-top:2px dashed;border-radius:0;background:none}",
  "button{min-height:24px;padding:0 8px;border:1px solid #8886;border-radius:12px;background:none;color:inherit;font:inherit;cursor:pointer}",
  "button:hover{background:#8882}",
  "[aria-pressed=false]{color:var(--k-faint);text-decoration:line-through}",
  "#plot{position:relative;flex:1;min-height:0;cursor:crosshair;touch-action:pan-y pinch-zoom;-webkit-user-select:none;user-select:none}",
  // The axes are drawn anew as time passes, and a click on a part that has been replaced is lost.
  "#plot>svg{position:absolute;width:100%;height:100%;pointer-events:none}",
  "text{fill:var(--k-faint);font-size:11px}",
  ".axes path,.axes line{stroke:var(--k-muted);stroke-opacity:.2}",
  ".axes .zero{stroke-opacity:.6}",
  ".axes rect{fill:var(--k-muted);fill-opacity:.1}",
  ".cursor{stroke:var(--k-muted);stroke-dasharray:2 3}",
  ".band{fill:var(--k-accent);fill-opacity:.12;stroke:var(--k-accent);stroke-opacity:.5}",
  "#plot:focus-visible .caret{stroke:var(--k-accent);stroke-width:2}",
  "#span{flex:none;padding:4px 0;font-size:12px;font-variant-numeric:tabular-nums}",
  "#span div,label{display:flex;align-items:center;gap:6px;color:var(--k-faint);white-space:nowrap}",
  "input{box-sizing:border-box;width:5.5em;height:24px;padding:0 4px;border:1px solid #8886;border-radius:6px;background:none;color:var(--k-ink);font:inherit}",
  "input:focus-visible{border-radius:6px}",
  // Below 16px, a phone zooms the page in when a field is touched.
  "@media (pointer:coarse){input{width:4.2em;font-size:16px}}",
  "#span button{min-width:28px;margin-left:auto;font-size:15px;line-height:1}",
  "table{width:100%;margin-top:2px;border-collapse:collapse;line-height:1.25}",
  "th,td{padding:3px 0 3px 6px;text-align:right}",
  "tr+tr{border-top:1px solid #8883}",
  "th{color:var(--k-faint);font-weight:400;vertical-align:top}",
  "[scope=col] span{display:block}",
  "td{font-weight:600}",
  "[scope=row]{width:26%;max-width:0;padding-left:0;overflow:hidden;text-align:left;text-overflow:ellipsis;white-space:nowrap}",
  "th i{display:inline-block;margin-right:5px;vertical-align:middle}",
  ".curve{fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}",
  ".ahead{fill:none;stroke:currentColor;stroke-width:1.8;stroke-opacity:.3}",
  ".curve.theory{stroke-width:1.4;stroke-dasharray:5 5}",
  ".curve.past{stroke-width:1.4;stroke-opacity:.45}",
  ".curve.area{fill:currentColor;fill-opacity:.3;stroke-width:1}",
  "circle{fill:currentColor}",
  ".failed figure{visibility:hidden}",
  "#error{position:absolute;inset:12px;margin:auto;height:fit-content;max-width:34em;max-height:80%;padding:8px 12px;overflow:auto}",
].join("");
