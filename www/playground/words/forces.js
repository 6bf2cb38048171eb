// The editor's words for forces, fluids, pairs and pulleys, in English and Japanese.

export const FORCE_WORDS = {
  gripAndInertia: ["Grip and inertia", "静止摩擦と慣性"],
  staticFriction: ["Static friction", "静止摩擦係数"],
  rollingFriction: ["Rolling friction", "転がり摩擦係数"],
  spinDamping: ["Spin damping", "回転の減衰"],
  inertia: ["Inertia", "慣性モーメント"],
  massLayout: ["Mass distribution", "質量の分布"],
  noLayout: ["Even, or the inertia typed", "形のまま、または入力した値"],
  hoop: ["A hoop: m r²", "円環: m r²"],
  disc: ["A disc: ½ m r²", "円板: ½ m r²"],
  sphere: ["A solid sphere: ⅖ m r²", "球: ⅖ m r²"],
  shell: ["A hollow sphere: ⅔ m r²", "球殻: ⅔ m r²"],

  forcesAndCharge: ["Forces and charge", "力と電荷"],
  lastingForce: ["Force", "力"],
  lastingTorque: ["Torque", "トルク"],
  gravityScale: ["Gravity scale", "重力の倍率"],
  linearDrag: ["Drag ∝ v", "抵抗 ∝ v"],
  quadraticDrag: ["Drag ∝ v²", "抵抗 ∝ v²"],
  charge: ["Charge", "電荷"],

  fluid: ["Fluid", "流体"],
  fluidHint: [
    "Drag out a pool. Bodies that are less dense than it will float.",
    "ドラッグして水槽を描きます。流体より密度の小さい物体は浮きます。",
  ],
  fluidDensity: ["Fluid density", "流体の密度"],
  fluidDrag: ["Fluid drag", "流体の抵抗"],
  fluidNote: [
    "A density makes this a fixed sensor that bodies float in.",
    "密度を入力すると固定のセンサーになり、中の物体に浮力がはたらきます。",
  ],

  pairs: ["Paired with another body", "ほかの物体とのペア"],
  partner: ["Other body", "相手の物体"],
  paired: ["{} (paired)", "{}（設定あり）"],
  pairFriction: ["Pair friction", "ペアの摩擦係数"],
  pairStaticFriction: ["Pair static friction", "ペアの静止摩擦係数"],
  pairRestitution: ["Pair restitution", "ペアの反発係数"],
  stick: ["Stick on impact", "衝突で合体する"],
  betweenThem: ["Between these two", "この 2 つの間"],
  forgetPair: ["Go back to their own materials", "それぞれの性質から決める"],
  mixingNote: [
    "These come from their materials: friction is √(μ₁μ₂), and restitution the larger of the two. A typed value is for this pair alone.",
    "それぞれの性質から決まる値です。摩擦係数は √(μ₁μ₂)、反発係数は大きい方になります。入力した値は、このペアだけに使われます。",
  ],
  pairNote: [
    "This pair has values of its own. An emptied field comes from their materials again.",
    "このペアだけの値が設定されています。空欄にすると、それぞれの性質から決まる値に戻ります。",
  ],
  partsDiffer: [
    " A part with a material of its own mixes that instead.",
    "独自の性質を持つ部品では、その値から決まります。",
  ],

  pulley: ["Pulley", "滑車"],
  pulleyHint: [
    "Click a load, each wheel's rim or empty spot that the rope runs over, then the other load.",
    "おもり、ひもを掛ける車輪のふちや何もない場所、もう一方のおもりの順にクリックします。",
  ],
  pulleys: ["Pulleys", "滑車"],
  pulleyNumber: ["Pulley {}", "滑車 {}"],
  idealPulley: ["An ideal pulley at a point", "理想的な滑車（点）"],
  wrap: ["Way round {}", "巻く向き {}"],
  clockwise: ["Clockwise", "時計回り"],
  anticlockwise: ["Anticlockwise", "反時計回り"],
  addPulley: ["Add a pulley", "滑車を追加"],
  removePulley: ["Remove the last", "最後を削除"],
  pulleyNote: [
    "In order from end A. The rope slides over a fixed wheel, and turns any other.",
    "端 A から順に並びます。ひもは固定した車輪の上では滑り、それ以外の車輪は回します。",
  ],
  only: ["Acts", "はたらく向き"],
  bothWays: ["Both ways", "押しも引きもする"],
  pushOnly: ["Only pushes", "押すだけ"],
  pullOnly: ["Only pulls", "引くだけ"],
  returnSpring: ["Return spring", "戻しばね"],
  ratio: ["Ratio", "回転比"],
  breakForce: ["Breaks above", "破断する力"],

  fieldsOfForce: ["Fields of force", "力の場"],
  gravitation: ["Gravitation G", "万有引力定数 G"],
  coulomb: ["Coulomb k", "クーロン定数 k"],
  electric: ["Electric field", "電場"],
  magnetic: ["Magnetic field", "磁場"],
  wind: ["Wind", "風"],

  belowFriction: [
    "Static friction cannot be less than friction.",
    "静止摩擦係数は摩擦係数以上にしてください。",
  ],
  fluidNeedsSensor: [
    "A fluid must be a sensor. Empty its density first.",
    "流体はセンサーでなければなりません。先に流体の密度を空にしてください。",
  ],
  notARatio: [
    "A ratio cannot be 0. A negative one makes a belt.",
    "回転比は 0 にできません。負にするとベルトになります。",
  ],
  notAWheel: [
    "A rope runs only over points, and circles that it is not tied to.",
    "ひもを掛けられるのは、点と、そのひもを結んでいない円だけです。",
  ],
  ropeTooShort: [
    "The rope needs {} to reach over its pulleys. Move a body first.",
    "滑車に掛けるには {} の長さが必要です。先に物体を動かしてください。",
  ],
  tooManySources: [
    "At most 5,000 bodies can attract or repel each other.",
    "引力や斥力を及ぼし合える物体は 5,000 個までです。",
  ],
};
