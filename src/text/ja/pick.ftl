offer = 加護を選ぶ
    .wild = 荒ぶる加護を選ぶ
    .from = { $from ->
        [level] レベル{ $level }
        [leg] 新しい区間
        [elite] 強敵の見返り
        [shrine] 祠が応えた
        [wild] 何かがうごめく
        [lasting] 番人の返礼
       *[tale] 贈り物
    }
    .is-wild = 荒ぶる加護
    .price = 代償：
    .fuses = 所持中の「{ $partner }」と融合
    .pairs = 「{ $partner }」と組むと進化
    .reroll = 引き直す
    .none = 取らない
offer-rank = ランク{ $rank ->
        [1] I
        [2] II
       *[3] III
    }
lesson-rank = 同じ加護をまた取ると、強くなる。
lesson-wild = 荒ぶる加護の効果は乗算。どれも代償つき。
lesson-evolution = 相性のよい2つは融合し、進化する。
lesson-lasting = 倒してきた番人からの返礼。これは消えない。
build-open = { $waiting ->
        [0] ビルド
       *[other] ビルド（未選択の戦果{ $waiting }個）
    }
talents-again = { $points }ポイントを前と同じに振る
