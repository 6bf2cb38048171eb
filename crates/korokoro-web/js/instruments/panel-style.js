// How a panel lays out a scene's question, sliders, values and graphs.

export const PANEL_RULES = [
  ":host{display:block}",
  "#root{display:flex;flex-direction:column;gap:8px;height:100%}",
  "#root>:empty{display:none}",
  "#question{margin:0;font-size:1.1em;font-weight:600;line-height:1.4;overflow-wrap:anywhere}",
  "#sliders,#values,#graphs{display:grid;gap:6px;margin:0;grid-template-columns:repeat(auto-fit,minmax(min(100%,var(--k-column)),1fr))}",
  "#sliders{--k-column:9.5em;gap:4px 1.6em}",
  "#values{--k-column:17em}",
  "#graphs{--k-column:300px;gap:8px}",
  "korokoro-graph{margin:0}",
  "#theory{display:flex;align-self:flex-end;align-items:center;gap:.45em;min-height:28px;cursor:pointer}",
  "#theory input{width:1.15em;height:1.15em;margin:0;accent-color:var(--k-accent);cursor:inherit}",
  // A theory lies under its measured value, so that the two numbers line up.
  "#values div{display:grid;grid-template-columns:minmax(0,1fr) auto;align-content:center;align-items:center;gap:1px .8em;",
  "padding:5px 10px;border-radius:8px;background:#8881;line-height:1.35}",
  "#values div:not(:has(dt:not([hidden]))){display:none}",
  "dt{overflow-wrap:anywhere}",
  "dd{margin:0;font-size:1.1em;font-weight:650;text-align:right}",
  ".theory{color:color-mix(in srgb,currentColor 78%,#0000)}",
  "dt.theory{font-size:.92em}",
  "dd.theory{font-weight:400}",
  "small{margin-right:.6em;padding:0 .45em;border:1px dashed;border-radius:.7em;font-size:.85em;white-space:nowrap}",
].join("");
