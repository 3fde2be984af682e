night-clear = 晴れた空
night-short-wick = 短い芯
night-omens = 凶兆
night-no-way-back = 退路なし
night-old-wounds = 古傷
night-wary = 用心深い敵
night-low-cloud = 低い雲
night-bitter-draughts = 苦い薬
night-cold-camps = 寒い野営
night-guttering = 消えかけの火
night-thin-pickings = 乏しい実り
night-ill-will = 遺恨

hardship-none = ありのままの道を、命ひとつで。
hardship-startFlame = 各区間を灯火{ $value }で始める。
hardship-omens = { $value ->
        [lasting] 凶兆がその土地から道の果てまでついてくる。
       *[local] 各土地に凶兆があり、敵にルールが1つ加わる。土地を選ぶ前に確認できる。
    }
hardship-noFlight = 戦闘から逃げられない。
hardship-mending = 番人を倒しても、失ったHPの{ $value }%しか回復しない。
hardship-sight = { $value }マス先までしか見えない。
hardship-campfireHeal = 休んでもHPが{ $value }%しか回復しない。
hardship-offers = 加護の候補が{ $value }つになる。

unlock-wild-risk = 間一髪
unlock-wild-tally = 数え上げ
unlock-wild-rot = 病室
unlock-wild-echo = こだま
unlock-wild-blood = 血の支払い
unlock-wild-grace = 装飾音
unlock-keepsakes-near = 近き地の形見
unlock-keepsakes-high = 高き道の形見
unlock-keepsakes-deep = 深みの形見
unlock-keepsakes-late = 夜更けの形見
unlock-keepsakes-last = 最後の道のりの形見
unlock-tales-graves = 倒れた者の小話
unlock-tales-games = 運試しの小話
unlock-tales-night = 夜の小話
unlock-gear-far = 遠き地の装備
unlock-gear-further = 再訪の地の装備
unlock-gear-furthest = 道の果ての装備

walker-opened = 新しい歩き手の支度が整った：{ $name }。
opens-walker = 巡礼と旅で使える、新しい歩き手。
opens-boons = 荒ぶる加護の候補が{ $count }種増える。
opens-keepsakes = 商人の扱う形見が{ $count }種増える。
opens-earlyBases = 見つかる装備が{ $count }種増える。
opens-tales = 道で出会う小話が{ $count }編増える。

goal-highestNight = { $goal ->
        [1] 巡礼を踏破する。
       *[other] 第{ $goal }夜を踏破する。
    }
goal-walkersWon = { $goal }人の歩き手で巡礼を踏破する。
goal-boonsFound = 加護を{ $goal }種見つける。
