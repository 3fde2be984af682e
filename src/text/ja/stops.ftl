stop-leave = 先へ進む
reward =
    .rounds = { $round }ラウンド
    .dealt = { $dealt }ダメージ
    .parries = パリィ { $parries }/{ $blows }
    .warden = { $warden }、倒れる
    .sweep = パリィ全成功：ゴールド2倍
campfire = 火が消える前に、できることはひとつ。
    .rest = 休む
    .temper = 鍛える
    .raise = 装備のレベルを上げる
    .weapon = 武器をLv{ $level }へ
    .other = ほかの装備も可
    .capped = 鍛えられる品がない
    .reassign = 無料で振り直す
    .which = どれを鍛える？
shrine = 祠は与える。そして渇いている。
    .pray = 祈る
    .pass = 血は渡さない
fork = 「{ $skill }」が派生
    .why = 修練の成果
    .rule = 型を選ぶ。あとから変えられない。
    .now = 現在の「{ $skill }」
telling =
    .odds = { $odds }%
    .full = 今は必要ない
    .nothing = 何も起こらない
    .fight = { $fight ->
        [elite] 強敵との戦闘
       *[monster] 戦闘
    }
    .draw = 武器を抜く
    .remembered = この選択は記憶される
    .meeting = { $name }・{ $meeting }/{ $meetings }
    .walker = 歩き手：{ $name }
    .keepsake = 形見：{ $name }
    .boon = { $element ->
        [fire] 火の加護を持っている
        [frost] 霜の加護を持っている
       *[other] ふさわしい加護を持っている
    }
    .past = かつての行いゆえに
crossroads = { $ways ->
        [1] 残る道はひとつ
       *[other] 道が分かれる
    }
    .leg = 区間{ $leg }/{ $legs }
    .trophies = 勝てばどちらか：
find-wear = 装備する
find-leave = 置いていく
    .ask = 置いていく？
    .better = { $items }は今の装備より強いが、しまっておくかばんはない。
trader-worn = 買った装備はその場で身につける。
trader-fuses = 融合して「{ $name }」に
trader-buy = 買う
trader-sell = 売る
trader-upgrade = 強化
trader-slots = かばん+{ $slots }枠
