records-kicker = すべての旅を通して
records-tally = { $count }/{ $total }
records-walked = 歩いた距離 { NUMBER($km, maximumFractionDigits: 1) }km
records-collection = 収集品
records-ending = 結末
    .unseen = 道の果てで待っている
records-history = 巡礼
    .kept = { $count ->
        [0] まだ歩いていない
       *[other] 最新の{ $count }回
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) }km

statistics-heading = 統計
statistics-of-road = 道
statistics-of-fights = 戦闘
statistics-of-parries = パリィ
statistics-hunted = 最も狩った敵
    .foe = { $foe }×{ $kills }
    .none = まだ誰にも恐れられていない。
statistic-distance = 距離
statistic-furthestLeg = 最高到達区間
statistic-highestLevel = 最高レベル
statistic-gold = 稼いだゴールド
statistic-evolutions = 進化した加護
statistic-falls = 倒れた回数
statistic-fights = 勝利数
statistic-kills = 撃破数
statistic-elites = 強敵撃破
statistic-wardens = 番人撃破
statistic-dealt = 与ダメージ
statistic-taken = 被ダメージ
statistic-hardestHit = 最大の一撃
statistic-breaks = ブレイク
statistic-parries = パリィ
statistic-perfects = ジャスト
statistic-flawless = 無傷の勝利
statistic-longestStreak = 最多連続パリィ

bestiary-heading = 図鑑
bestiary-met = 遭遇 { $count }/{ $total }
bestiary-unmet = 未遭遇
bestiary-unbeaten = まだ倒していない。
bestiary-tally = 撃破{ $kills }・最速{ $fastest }ラウンド
bestiary-story = 物語
    .untold = { $wins ->
        [0] この番人に出会うと始まる。
        [1] 勝つと続きが読める。
       *[other] { $wins }回勝つと続きが読める。
    }
bestiary-nature = 性質
bestiary-moves = 技
bestiary-practise = 練習試合

achievements-heading = 実績
achievements-earned = 獲得済み
achievements-ahead = 未達成
achievements-reward = 宝石{ $gems }個
    .skin = 宝石{ $gems }個とスキン「{ $skin }」

skins-heading = スキン
skins-worn = 使用中
skins-locked = 未解放
skins-by-demo = 体験版を終えるか、そのコードを入力する。
skin-none = 旅人
    .look = 墨の色、赤いマフラー、ランタン。
skin-beta = ベータ
    .look = 傾くたびに色が移ろう油膜。
skin-wireframe = ワイヤーフレーム
    .look = シアンの輪郭と、ゆっくり流れる走査線。
skin-glitch = グリッチ
    .look = 一撃ごとに色がずれて跳ねる。
skin-void-chrome = ヴォイドクローム
    .look = 白熱した縁をもつ黒い鏡。
