gear-equip = 装備する
gear-unequip = 外す
gear-worn = 装備中
    .all = 装備中の品
gear-bare = なし
gear-busy = 戦闘中は装備を変えられない。
gear-skins = スキン
gear-health = HP{ $health }
gear-power = 攻撃力{ $power }
gear-gain = { $side ->
        [1] ▲ { $percent }%
        [-1] ▼ { $percent }%
       *[0] =
    }
    .said = { $side ->
        [1] 約{ $percent }%強くなる
        [-1] 約{ $percent }%弱くなる
       *[0] 強さは変わらない
    }
gear-against = { $worn }との比較：
gear-loses = 失う効果：{ $line }
gear-stowed = かばんへ：{ $items }。
gear-donned = 装備した：{ $item }。
gear-raised = Lv{ $level }へ
gear-set = { $set }セット・{ $pieces }点装備
    .bonus = { $set }セットの{ $needed }点ボーナス
gear-sets = セット
gear-bonus = { $needed }点：{ $bonus }
gear-room = { $used }/{ $slots }枠
gear-empty = かばんは空。歩いていれば、じきに埋まる。
    .filtered = この種類の品はない。
gear-filter = 表示
    .all = すべて
gear-order = 並び順
gear-order-best = 強い順
gear-order-worst = 弱い順
gear-order-rarity = レア度順
gear-order-level = レベル順
gear-order-slot = 種類順
gear-order-newest = 新しい順
gear-lots = レア度でまとめ売り
    .rule = { $where ->
        [trader] 上位装備は対象外。
       *[road] 上位装備は対象外。商人ならもっと高く売れる。
    }
gear-named = { $name }（{ $rarity }、Lv{ $level }）
gear-precious = { $why ->
        [upgrade] 今の装備より強い。
        [set] セット装備のひとつ。
       *[rare] めったに出ない品だ。
    }
    .lot = うち{ $count }点は貴重品（上位装備、セット装備、エピック以上）。
gear-sale = { $count ->
        [1] { $item }を売る？
       *[other] { $count }点を売る？
    }
    .terms = { $where ->
        [trader] { $gold }Gを得る。先へ進むまでは買い戻せる。
       *[road] { $gold }Gを得る。買い戻しはできない。
    }
gear-back = 買い戻す
    .rule = 売った品は、先へ進むまで同じ値段で「買う」に並ぶ。
gear-full = かばんがいっぱい
    .sells = 先へ進むと、{ $items }を{ $gold }Gで売る。
    .short = 残りは貴重品ばかり。売る品を{ $count }点選ぼう。
    .fits = これで全部入る。
    .sold = 場所を空けるため、{ $items }を{ $gold }Gで売った。
gear-upgrade = ゴールドと同じ品1つでレベルを上げる。使った品はなくなる。
    .none = ゴールドと同じ品1つでレベルを上げる。今は同じ品がないが、商人がよく扱っている。
    .capped = この区間ではこれ以上強化できない
gear-twin = { $twin }を使う
    .question = { $twin }を使う？
    .terms = { $item }の強化に使い、二度と戻らない。{ $gain }。
    .yes = 使う
gear-gave = { $relic }から入手：{ $gifts }
talents = 素質
    .points = { $points ->
        [0] ポイントなし
       *[other] 残り{ $points }ポイント
    }
    .each = 1ポイントにつき{ $gives }
    .again = { $talents }に全振り
    .next = { $points }で「{ $name }」解放。
    .perks = 獲得した特性
    .where = 焚き火で無料で振り直せる。
    .unlearn = 振り直す
gear-sell = 売る
gear-powers = ボーナス・加護・ルール
gear-skill = { $skill }：{ $does }
    .gained = 獲得：{ $skills }
    .lost = 喪失：{ $skills }
