// The words for tracks, compounds, rounded bodies and surfaces, in English and Japanese.

export const SHAPE_WORDS = {
  arc: ["Arc", "円弧"],
  path: ["Path", "軌道"],
  compound: ["Compound", "複合体"],
  regular: ["Regular", "正多角形"],
  cart: ["Cart", "台車"],
  regularHint: [
    "Drag out a regular polygon from its centre, then type its number of sides.",
    "中心からドラッグして正多角形を描き、辺の数を入力します。",
  ],
  arcHint: [
    "Drag from the centre to the middle of the arc. From 0° to 360° makes a ring.",
    "中心から円弧の真ん中までドラッグします。0° から 360° にすると輪になります。",
  ],
  pathHint: [
    "Click each point, then the last again, or the first to close it.",
    "点を順にクリックし、最後の点をもう一度押します。最初の点なら閉じます。",
  ],
  cartHint: [
    "Click just above a floor or a ramp. The cart has no friction, and cannot rock.",
    "床や斜面のすぐ上をクリックします。台車には摩擦がなく、傾くこともありません。",
  ],
  sides: ["Sides", "辺の数"],
  round: ["Rounding", "角の丸み"],
  arcFrom: ["From", "開始角"],
  arcTo: ["To", "終了角"],
  smooth: ["Smooth", "なめらか"],
  closed: ["Closed", "閉じる"],
  visible: ["Visible", "表示する"],

  points: ["Points", "点の座標"],
  pointNumber: ["Point {}", "点 {}"],
  addPoint: ["Add a point", "点を追加"],
  removePoint: ["Remove the last", "最後を削除"],
  pointNote: ["They are measured from the body's x and y.", "物体の x、y から測った座標です。"],

  group: ["Group", "グループ化"],
  ungroup: ["Ungroup", "グループ解除"],
  cannotGroup: [
    "Only circles, rectangles, polygons and compounds can be grouped, and no fluid.",
    "グループ化できるのは、円・長方形・多角形・複合体だけです。流体は含められません。",
  ],
  groupsAWheel: [
    "A rope runs over one of these circles, so it must stay a body of its own.",
    "ひもが掛かっている円は、グループに入れられません。",
  ],
  tooManyParts: ["A compound has at most 256 parts.", "複合体の部品は 256 個までです。"],
  bodyDensity: ["Body density", "物体の密度"],
  partNumber: ["Part {}", "部品 {}"],
  density: ["Density", "密度"],
  partNote: [
    "Its place is in the body's frame. An empty field takes the body's value.",
    "位置は物体から見た座標です。空欄は物体の値になります。",
  ],

  surface: ["One-way and belt", "一方通行とベルト"],
  oneWay: ["Solid side", "ぶつかる側"],
  surfaceSpeed: ["Belt speed", "ベルトの速さ"],
  surfaceNote: [
    "It stops only what comes from the side that x and y point to. With none, it stops everything. A belt runs round from +x toward +y.",
    "x と y が指す側から来る物体だけを止めます。空欄なら、すべて止めます。ベルトは +x から +y の向きに回ります。",
  ],

  roundTooLarge: [
    "The rounding is too large for this shape. Make it smaller first.",
    "角の丸みが図形に対して大きすぎます。先に丸みを小さくしてください。",
  ],
  roundConcave: [
    "Only a polygon with no dent can be rounded.",
    "角を丸められるのは、へこみのない多角形だけです。",
  ],
  notSides: ["Use a whole number from 3 to 256.", "3 から 256 までの整数を入力してください。"],
  noArc: ["An arc's two angles must differ.", "開始角と終了角は違う値にしてください。"],
  noPath: ["A path needs two different points.", "軌道には、異なる点が 2 つ必要です。"],
  alwaysFixed: ["A line, an arc or a path is always fixed.", "線分・円弧・軌道は常に固定です。"],
};
