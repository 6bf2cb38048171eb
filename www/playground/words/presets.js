// What the gallery says of each built-in scene: its Japanese title (the English one is the scene's
// own), then what to try, in English and Japanese.

/** @type {Record<string, [string, string, string]>} */
export const PRESET_WORDS = {
  welcome: [
    "ようこそ",
    "Click anywhere to turn gravity. Drag a ball and throw it.",
    "クリックすると重力の向きが変わります。ボールをつかんで投げてみましょう。",
  ],
  "tiny2d-demo": [
    "Tiny2D のデモ",
    "Switch the model to Rigid, and watch the balls start to roll.",
    "モデルを「剛体」に切り替えると、ボールが転がり始めます。",
  ],
  "dart-demo": [
    "Dart のデモ",
    "Press and drag: gravity points from the centre to your pointer.",
    "押したまま動かすと、中心からポインターの方へ重力がはたらきます。",
  ],
  bounce: [
    "はね返り",
    "Graph a ball's height. Each peak is e² times the one before.",
    "高さをグラフにしてみましょう。山の高さは毎回 e² 倍になります。",
  ],
  projectile: [
    "放物運動",
    "Graph the velocity: vx stays level while vy changes steadily.",
    "速度のグラフを見ましょう。vx は一定で、vy だけが一定の割合で変わります。",
  ],
  collision: [
    "衝突",
    "Note the momentum in Measure, then press “Pause on the next hit”. Is it the same?",
    "「測る」で運動量を見てから、次の衝突で止めて比べましょう。",
  ],
  rolling: [
    "斜面を転がる",
    "Measure the acceleration on the ramp. The rolling disc gets ⅔ g sin θ = 130.",
    "斜面での加速度を測りましょう。転がる円板では ⅔ g sin θ = 130 です。",
  ],
  friction: [
    "摩擦",
    "Change a block's friction in Build. It holds while that is above tan θ = 0.31.",
    "「作る」で箱の摩擦係数を変えましょう。tan θ = 0.31 より大きければ滑りません。",
  ],
  cradle: [
    "ニュートンのゆりかご",
    "Press play to let the raised ball go. How many leave the far end?",
    "再生すると、持ち上げた球が落ちます。反対側から何個飛び出すでしょうか。",
  ],
  pendulum: [
    "振り子",
    "Watch the energy pass between motion and height.",
    "運動エネルギーと位置エネルギーが入れ替わる様子を見ましょう。",
  ],
  "double-pendulum": [
    "二重振り子",
    "Move a bob by a hair in Build, and see a different path unfold.",
    "「作る」でおもりをほんの少し動かすと、軌跡がまるで変わります。",
  ],
  springs: [
    "ばね",
    "Graph each weight. Four times the mass swings twice as slowly.",
    "おもりをグラフにしましょう。質量が 4 倍なら周期は 2 倍です。",
  ],
  atwood: [
    "アトウッドの器械",
    "Press play and measure the acceleration. With masses of 2 and 3, it is g/5 = 196.",
    "再生して加速度を測りましょう。質量が 2 と 3 なら g/5 = 196 になります。",
  ],
  raft: [
    "いかだ",
    "Double one crate's mass in Build. The raft sits lower, and tilts until the buoyancy is under the load.",
    "「作る」で片方の荷物の質量を 2 倍にしましょう。いかだは深く沈み、浮力が重心の真下に来るまで傾きます。",
  ],
  "rolling-race": [
    "転がり競争",
    "Sphere, disc or hoop: which is down first? Make the hoop heavier in Build, and it still loses.",
    "球、円板、輪のどれが先に着くでしょうか。「作る」で輪を重くしても、順位は変わりません。",
  ],
  loop: [
    "宙返りコース",
    "Set the ball's y to 330 in Build. From below the line at 2.5r, it falls before the top.",
    "「作る」でボールの y を 330 にしましょう。2.5r の線より低いと、頂上の手前で落ちます。",
  ],
  skate: [
    "スケートパーク",
    "Change the skater's mass in Build. It still turns back at the dashed line.",
    "「作る」でスケーターの質量を変えましょう。やはり点線の高さで折り返します。",
  ],
  orbits: [
    "惑星の軌道",
    "Show the forces in Measure. The pull always points at the sun, and grows as the comet nears it.",
    "「測る」で力を表示しましょう。引力はいつも太陽を向き、彗星が近づくほど強くなります。",
  ],
  gears: [
    "歯車",
    "Change the motor's speed in Build. The large gear always turns a third as fast.",
    "「作る」でモーターの速さを変えましょう。大きい歯車はいつも 1/3 の速さで回ります。",
  ],
  pyramid: [
    "ピラミッド",
    "Throw the heavy ball, or pull a block out of the bottom row.",
    "重い球を投げたり、下の段からブロックを引き抜いたりしてみましょう。",
  ],
  dominoes: [
    "ドミノ倒し",
    "Drag the timeline back to stand them up again.",
    "倒れたら、タイムラインを戻して立て直しましょう。",
  ],
  bridge: [
    "つり橋",
    "Throw something at the bridge, or delete a plank in Build.",
    "橋に物を投げたり、「作る」で板を 1 枚消したりしてみましょう。",
  ],
  car: [
    "車",
    "In Build, give both wheels' hinges a new motor speed, such as −16.",
    "「作る」で両方の車輪のヒンジを選び、モーターの速さを −16 などに変えてみましょう。",
  ],
  ragdoll: [
    "ラグドール",
    "Pick it up by a foot and give it a swing.",
    "足をつかんで振り回してみましょう。",
  ],
  galton: [
    "ゴルトンボード",
    "Wait for the bins to fill. Chance draws a bell curve.",
    "たまるまで待ちましょう。偶然が釣り鐘形の曲線を描きます。",
  ],
  gas: [
    "気体",
    "Open Measure: after thousands of hits, the energy is the same.",
    "「測る」を開きましょう。何千回ぶつかってもエネルギーは変わりません。",
  ],
  "pi-blocks": [
    "円周率を数えるブロック",
    "Count the hits in Measure. They spell out the digits of π.",
    "「測る」で衝突の回数を数えましょう。円周率の数字が現れます。",
  ],
  billiards: [
    "ビリヤード",
    "Throw the cue ball. A glancing hit parts two balls at right angles.",
    "手球を投げてみましょう。斜めに当たった 2 球は直角に分かれます。",
  ],
  chain: [
    "くさり",
    "Swing the weight hard. The links hardly stretch.",
    "おもりを強く振ってみましょう。くさりはほとんど伸びません。",
  ],
  seesaw: [
    "シーソー",
    "Make the ball heavier in Build. How high does the box fly?",
    "「作る」で球を重くしてみましょう。箱はどこまで飛ぶでしょうか。",
  ],
  mixer: [
    "ミキサー",
    "Select the paddle in Build and change its spin.",
    "「作る」で羽根を選び、回転の速さを変えてみましょう。",
  ],
  shapes: [
    "いろいろな形",
    "Turn gravity to tumble them, then draw a polygon of your own.",
    "重力を回して転がしたら、自分でも多角形を描いてみましょう。",
  ],
  stress: [
    "負荷テスト",
    "Slide the count up, and see how many bodies this machine can take.",
    "物体の数を増やして、この端末の限界を試しましょう。",
  ],
};
