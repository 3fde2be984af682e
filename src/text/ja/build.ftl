trophy = 技か形見を受け取る
    .kind = { $take ->
        [move] 技：手札に加わるスキル
       *[keepsake] 形見：常に効果を発揮
    }
    .pushes = 「{ $name }」は控えに回る
    .taken = { $take ->
        [move] 「{ $name }」を習得
       *[keepsake] 「{ $name }」を携行
    }
    .offered = 倒せば1つ手に入る
    .waits = 戦果はビルド画面で受け取れる。
keep = 加護を{ $keeps }つ残すか強化する
    .slots = 永続枠 { $kept }/{ $most }
    .new-slot = 新しい枠が開いた。
    .rest = 残した加護は続く。ほかはこの区間で消える。
    .full = 残した加護との入れ替えが必要
    .keeping = 「{ $name }」を残す
    .replace = どれと入れ替える？
    .lost = 選んだ加護は失われる。
    .taken = { $rank ->
        [1] 「{ $name }」を残した
        [2] 「{ $name } II」を残した
       *[3] 「{ $name } III」を残した
    }
    .leave = 加護を残さずに進む？
    .fades = { $names }はこの区間で消える。選ぶ権利は次の番人まで持ち越される。

build-cost = { $cost ->
        [-1] 気力を1得る。
        [0] 消費なし。
       *[other] 気力を{ $cost }消費。
    }
build = ビルド
build-tab-powers = 加護
build-tab-skills = スキル
build-tab-keepsakes = 形見
build-tab-trophies = 戦果
build-busy = 戦闘中は変更できない。
build-damage = この戦闘：{ $dealt }ダメージ
    .last = 前の戦闘：{ $dealt }ダメージ
    .rest = その他
build-boons = 加護
    .none = まだない。レベルアップ、強敵、祠で手に入る。
    .lasting = 永続
    .fading = この区間限り
    .keep = 番人を倒せば1つ残せる。
    .falls = この区間の後は{ $rank }に戻る
build-near = あと1つで進化
    .needs = 「{ $held }」は所持。「{ $missing }」を探そう。
build-others = その他の効果
build-weapon = 武器のスキル
    .forks = { $uses ->
        [0] 次の勝利で派生
       *[other] あと{ $uses }回使うと派生
    }
build-spares = 控えのスキル
    .rule = 最後に選んだ{ $most }つが手札に入る。
    .held = 手札
    .next = 手札（次に外れる）
build-carried = 携行 { $carried }/{ $most }
    .rule = 携行中のものだけが効く。選ぶと携行と収納が切り替わる。
    .held = 携行中
    .next = 携行中（次に外れる）
build-trophies =
    .rule = 倒した番人は、技か形見を残していく。
