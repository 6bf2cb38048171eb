// The editor's words for sliders and for a scene's settings, in English and Japanese.

export const SLIDER_WORDS = {
  sliders: ["Sliders", "スライダー"],
  makeSlider: ["Make this a slider", "スライダーにする"],
  sliderMade: [
    "This now follows the slider {}. Its range and label are under Sliders.",
    "スライダー {} で動かせるようになりました。範囲とラベルは「スライダー」で変えられます。",
  ],
  addSlider: ["Add a slider", "スライダーを追加"],
  removeSlider: ["Remove, and keep its value", "今の値を残して削除"],
  slidersNote: [
    "Any number's box takes a formula of these names, such as =2*a. One with no range has no slider.",
    "どの数値の欄にも、=2*a のように、これらの名前を使った数式を入力できます。範囲を空にすると、スライダーは表示されません。",
  ],
  parameterValue: ["Value", "値"],
  least: ["Least", "最小値"],
  greatest: ["Greatest", "最大値"],
  sliderStep: ["In steps of", "刻み幅"],
  unitName: ["Unit", "単位"],
  englishLabel: ["Label in English", "ラベル（英語）"],
  japaneseLabel: ["Label in Japanese", "ラベル（日本語）"],
  notAParameterName: [
    "A name cannot be empty, start with a digit, or hold [ or ].",
    "名前は空にできません。数字で始めることや、[ と ] を含めることもできません。",
  ],
  parameterTaken: [
    "“{}” already means something in this scene's formulas.",
    "「{}」は、このシーンの数式ですでに別の意味を持っています。",
  ],
  nameInUse: [
    "A formula uses this name, so it can be changed but not taken away.",
    "この名前は数式で使われています。変更はできますが、空にはできません。",
  ],

  question: ["Question", "問い"],
  originalVersion: ["Original words", "原文"],
  inOriginal: ["Original: {}", "{}（原文）"],
  originalNote: [
    "These are shown where the reader's language has no version.",
    "見る人の言語の版がないときに表示されます。",
  ],
  japaneseVersion: ["Japanese version", "日本語版"],
  englishVersion: ["English version", "英語版"],
  inJapanese: ["{} in Japanese", "{}（日本語）"],
  inEnglish: ["{} in English", "{}（英語）"],
  translationNote: [
    "Readers of this language see these in place of the original words.",
    "この言語で見る人には、原文の代わりにこちらが表示されます。",
  ],
  figureOptions: ["Overlays and opening", "重ねて表示と開始時の設定"],
  canDrag: ["Bodies can be dragged in a run", "再生中に物体をドラッグできる"],
  startsPaused: ["Opens paused", "一時停止した状態で開く"],
  background: ["Background colour", "背景の色"],
  defaults: ["Defaults for bodies", "物体の既定値"],
  defaultsNote: [
    "Every body that has no value of its own takes these.",
    "自分の値を持たない物体は、すべてこの値になります。",
  ],
  boundsAndSeed: ["Bounds and seed", "境界と乱数"],
  bounds: ["Remove bodies that leave the bounds", "境界の外に出た物体を取り除く"],
  ofBounds: ["Bounds: {}", "境界の{}"],
  seed: ["Random seed", "乱数のシード"],
};
