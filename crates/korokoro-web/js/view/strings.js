// The words of the interface, and the page's language.

const WORDS = {
  figure: ["Physics simulation", "物理シミュレーション"],
  keys: [
    "Arrow keys set gravity; Space plays or pauses.",
    "矢印キーで重力を変え、スペースで再生・一時停止します。",
  ],
  point: ["Draggable point", "動かせる点"],
  play: ["Play", "再生"],
  pause: ["Pause", "一時停止"],
  step: ["Step", "コマ送り"],
  reset: ["Reset", "リセット"],
  failed: ["This figure has a problem", "この図に問題があります"],
  lastRun: ["last run", "前回"],
  theory: ["theory", "理論"],
  theoryValue: ["Theory", "理論値"],
  showTheory: ["Show theory", "理論を表示"],
  toggle: ["Show or hide", "表示・非表示"],
  density: ["density", "確率密度"],
  graph: ["Graph", "グラフ"],
  across: ["Across", "横軸"],
  to: [" to ", "〜"],
  kinetic: ["Kinetic", "運動"],
  rotational: ["Rotational", "回転"],
  potential: ["Potential", "位置"],
  spring: ["Spring", "ばね"],
  lost: ["Lost", "損失"],
  total: ["Total", "合計"],
  wind: ["wind", "風"],
  weightForce: ["weight", "重力"],
  normalForce: ["normal", "垂直抗力"],
  frictionForce: ["friction", "摩擦力"],
  impactForce: ["impact", "撃力"],
  tensionForce: ["tension", "張力"],
  springForce: ["spring", "弾性力"],
  jointForce: ["joint", "拘束力"],
  dragForce: ["drag", "抵抗力"],
  buoyancyForce: ["buoyancy", "浮力"],
  gravitationForce: ["gravitation", "万有引力"],
  electricForce: ["electric", "静電気力"],
  magneticForce: ["magnetic", "ローレンツ力"],
  appliedForce: ["applied", "外力"],
};

/** @typedef {keyof typeof WORDS} Word */

/**
 * An element and everything above it, through shadow roots.
 * @param {Element} element
 */
export function selfAndAncestors(element) {
  const line = [];
  /** @type {Element | undefined} */
  let at = element;
  while (at) {
    line.push(at);
    at = at.parentElement ?? /** @type {ShadowRoot | null} */ (at.parentNode)?.host;
  }
  return line;
}

/**
 * A word in the language of the nearest `lang` attribute.
 * @param {Element} element
 * @param {Word} word
 */
export function say(element, word) {
  return WORDS[word][isJapanese(element) ? 1 : 0];
}

/**
 * A scene's label in the same language, or in the other if it has only that.
 * @param {Element} element
 * @param {string | {en?: string | null, ja?: string | null} | null | undefined} label
 */
export function translate(element, label) {
  if (typeof label !== "object" || !label) return label ?? undefined;
  return (isJapanese(element) ? label.ja : label.en) ?? label.en ?? label.ja ?? undefined;
}

/**
 * One of a scene's own texts, from its `translations` if they have it in that language.
 * @param {Element} element
 * @param {any} scene A scene or a world.
 * @param {"title" | "question" | "description"} field
 * @returns {string}
 */
export function sceneText(element, scene, field) {
  return scene.translations?.[isJapanese(element) ? "ja" : "en"]?.[field] || scene[field] || "";
}

/** @param {Element} element */
function isJapanese(element) {
  const marked = selfAndAncestors(element).find((at) => at.hasAttribute("lang"));
  return /^ja\b/i.test(marked?.getAttribute("lang") ?? "");
}
