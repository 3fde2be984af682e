recap-dealt = 与ダメージ{ $dealt }・被ダメージ{ $taken }
recap-parries = パリィ { $parries }/{ $blows }
recap-passive = 常時
recap-from = HP{ $from }%から
recap-now = 現在
fallen = 消えゆくランタン
    .causes = ダメージの内訳
    .wind = 再起
    .rise = 状態異常を消し、HP{ $health }でこの場に立ち上がる。
    .price = 宝石{ $price }個（所持{ $gems }）・この戦闘であと{ $left }回
    .wake = 目覚める
    .again = { $boons ->
        [0] { $gold }Gを失い、この区間をやり直す。
       *[other] { $gold }Gと区間の加護を失い、この区間をやり直す。
    }
    .free = { $boons ->
        [0] この区間をやり直す。
       *[other] 区間の加護を失い、この区間をやり直す。
    }
    .weary = 敵の強さは{ $share }%になる。
    .pays = やり直しではゴールドと経験値が{ $share }%になる{ $gems ->
        [none] 。宝石は出ない。
       *[some] 。
    }
    .kept = 装備、経験値、素質は残る。
fallen-talents = 素質ポイントが余っていた。
fallen-gear = かばんにもっと良い装備がある。
fallen-assist = 設定でパリィ猶予を広げたり、タイミング不要にしたりできる。ペナルティはない。
fallen-brace = 「{ $brace }」はパリィ猶予を広げ、シールドも張る。
fallen-flame = 灯火が少なく、番人が強くなっていた。3以上で挑もう。
fallen-sheet = 番人の詳細で、各段階の技を確認できる。
fallen-route = 3マス先まで見て焚き火を探し、勝てない戦いからは逃げよう。
ascent = 強くてニューゲーム
    .rank = ランク{ $rank }
    .story = 最後の番人が倒れ、道は始まりの場所へと曲がっていく。彼らはみな起き上がる。あなたを覚えたまま。
    .choose = 永遠に携えるものを選ぶ
    .held = すでに{ $held }個所持。効果は重なる。
result = 結果
    .again = 再戦
result-won = 勝利
result-lost = 敗北
result-rows = 歩いたマス
result-kills = 撃破数
result-level = レベル
result-rounds = ラウンド
result-dealt = 与ダメージ
result-taken = 被ダメージ
result-parried = パリィ
result-perfects = ジャスト
result-health = 残りHP
