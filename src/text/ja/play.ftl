play-level = Lv{ $level }
play-hero = レベル{ $level }、経験値{ $xp }/{ $next }。
play-health = HP { $health }/{ $most }
play-xp = { $xp }経験値
play-gold = { $gold }G
play-gems = 宝石{ $gems }
play-flame = 灯火 { $flame }/{ $most }
    .change = 灯火{ $change }
    .rule = 戦いに勝つと増える。ほかのレーンでは1減り、尽きているとHPが{ $burn }減る。
    .use = 多いほど珍しい品が見つかる。{ $safe }未満だと番人が強くなる。
play-boost = +{ $boost }%
play-warden = { $rows ->
        [0] 番人は目の前。
       *[other] 番人まで{ $rows }マス。
    }{ $boost ->
        [0] 灯火は十分。
       *[other] 灯火が少なく、番人が{ $boost }%強くなる。
    }
play-powers = 加護とルール
play-talents = 素質を{ $points }ポイント振る
play-map = 地図
play-bag = かばん
    .upgrade = かばん（上位装備あり）
play-gear = 装備
arrival-night = 第{ $night }夜・区間{ $number }/{ $legs }
play-pause = ポーズ
play-nothing = 今は何もない。

arrival = 第{ $number }区間{ $rank ->
        [1] {""}
       *[other] ・ランク{ $rank }
    }{ $attempt ->
        [1] {""}
       *[other] ・{ $attempt }回目
    }
lanes = レーン
    .side = { $lane ->
        [0] 左：
        [1] 中央：
       *[2] 右：
    }
    .beyond = { $number }マス目。左：{ $left }。中央：{ $middle }。右：{ $right }。
    .barred = { $number }マス目。{ $middle }が全レーンをふさいでいる。
    .elite = { $name }（強敵）
    .burn = HPが{ $burn }減る
    .slides = 直進できない
stake-prize = 戦利品：
stake-bounty = 懸賞：
stake-terms = ハンデ：
standing-open = { $done }/{ $needed }
standing-met = { $needed ->
        [0] 順調
       *[other] 達成、あとは勝つだけ
    }
standing-lost = 失敗
danger-easy = 楽勝
danger-fair = 互角
danger-hard = 苦戦
danger-deadly = 命がけ
lane-elite = 強敵・{ $danger ->
        [easy] 楽勝
        [fair] 互角
        [hard] 苦戦
       *[deadly] 命がけ
    }
    .prize = { $loot ->
        [loot] レア装備と加護
       *[none] 加護
    }
lane-warden = 番人
    .more = 回り道はない
    .plain = ハンデなし
lane-chest = 宝箱
    .gives = 装備品
    .mimic = 息を、している？
lane-coins = 隠し金
lane-campfire = 焚き火
    .gives = { $health ->
        [0] HPは満タン
       *[other] HP{ $health }回復
    }
    .more = または鍛える
lane-shrine = 祠
    .gives = 加護
    .more = 代償はHP{ $health }
lane-trader = 商人
    .gives = 売買と強化
lane-unknown = 未知
    .gives = 誰か、あるいは何か
    .traveller = 道連れ

fight-round = ラウンド{ $round }
fight-phase = 第{ $phase }段階
fight-fury = 凶暴化+{ $fury }%
fight-greeting = 「{ $words }」
fight-sheet = この番人について
fight-log = 戦闘ログ
fight-foes = 敵
fight-actions = 行動
fight-supplies = 道具
fight-flee = 逃げる
fight-shield = シールド{ $shield }
fight-stagger = 崩し { $stagger }/{ $poise }
fight-broken = ブレイク
fight-energy = 気力 { $energy }/{ $most }
    .rule = 通常攻撃、防御、ラウンド開始、各ラウンド最初のパリィで+1。
fight-cost = 気力を{ $cost }消費
    .health = 足りない気力はHPで払う。
fight-chain = 連鎖×{ $links }
origin-learnt = 番人の技
origin-forked = 派生
fight-stock = 残り{ $stock }
intent-attack = { $times ->
        [1] { $damage }ダメージ
       *[other] { $damage }ダメージ×{ $times }
    }
intent-guard = 守り
intent-charge = チャージ
intent-buff = 強化
intent-hex = 呪術
intent-summon = 召喚
intent-postponed = よろめき
intent-resolve = { $resolve }ダメージで阻止
    .short = 阻止：{ $resolve }
forecast-damage = { $foes ->
        [1] { $damage }ダメージ
       *[other] { $foes }体に計{ $damage }
    }
forecast-wins = 勝利
forecast-slain = { $slain }体撃破
forecast-breaks = ブレイク
forecast-falters = 攻撃を阻止
forecast-again = 続けて行動
forecast-health = HP{ $change }
forecast-no-healing = 今は回復しない
forecast-cleanse = 異常解除
forecast-energy = 気力+{ $energy }
forecast-wider = パリィ猶予増
forecast-open = { $incoming ->
        [0] 捨て身（攻撃は来ない）
       *[other] 捨て身
    }
    .rise = 捨て身：被害{ $incoming }に増加
forecast-riposte = { $perfects ->
        [0] 反撃の機会なし
        [1] ジャストで{ $total }反撃・ガードなし
       *[other] ジャスト{ $perfects }回で{ $total }反撃・ガードなし
    }
forecast-blows = { $trend ->
        [1] 被害{ $incoming }に増加
        [-1] 被害{ $incoming }に減少
       *[0] 変化あり、被害は{ $incoming }
    }
    .none = 攻撃は来ない
forecast-fatal = { $fatal ->
        [always] 確実に倒れる
        [perfect] ジャストだと倒れる
       *[unparried] パリィ必須
    }
parry = パリィ
    .how = 輪が閉じたら、どこでもタップ
    .now = 今だ、タップ！
    .again = もう一度・ジャストなし
    .blow = { $of ->
        [1] { $damage }ダメージの一撃
       *[other] { $damage }ダメージの一撃・{ $blow }/{ $of }
    }
    .share = { $share }%受ける
    .left = この戦闘であと{ $left }回
parry-beam = 長押し
    .how = 1つ目の輪が閉じたら、押し続ける
    .now = 今だ、長押し！
parry-release = 離す
    .how = 2つ目の輪が閉じたら離す
    .now = 今だ、離せ！
grade-perfect = ジャスト
grade-parry = パリィ
grade-guard = ガード
grade-miss = ミス
grade-fumble = 早すぎ
grade-offset = { $side ->
        [-1] { $ms }ms早い
        [1] { $ms }ms遅い
       *[0] ぴったり
    }
grade-blow = { $blow }/{ $of }
float-turn = あなたの番
float-mimic = ミミックだ！
float-won = 勝利
float-flawless = 無傷
float-sweep = パリィ全成功
    .pays = ゴールド2倍
float-bounty = 懸賞達成
float-unhurt = ダメージなし
float-finisher = 追撃
float-faltered = ひるんだ
float-again = 再行動
float-perk = 新しい特性
float-forked = 新しい型
float-level = レベル{ $level }
float-evolved = 進化

told-acted = 「{ $skill }」を使った。
told-moved = { $name }の「{ $move }」。
told-postponed = { $name }は動けない。
told-faltered = { $name }はひるみ、「{ $move }」をやめた。
told-finisher = 追撃を放った。
told-actsAgain = もう一度行動できる。
told-chain = { $links }連鎖、合計{ $damage }ダメージ。
told-graded = { $of ->
        [1] { $grade }。
       *[other] { $grade }（{ $blow }/{ $of }）。
    }
told-hurt = { $source }で{ $side ->
        [hero] あなた
       *[foe] { $name }
    }に{ $amount }ダメージ{ $blocked ->
        [0] 。
       *[other] （{ $blocked }は防いだ）。
    }
told-healed = { $side ->
        [hero] HPが{ $amount }回復。
       *[foe] { $name }のHPが{ $amount }回復。
    }
told-shielded = { $side ->
        [hero] シールドを{ $amount }得た。
       *[foe] { $name }はシールドを{ $amount }得た。
    }
told-afflicted = { $side ->
        [hero] あなたに{ $status }×{ $stacks }。
       *[foe] { $name }に{ $status }×{ $stacks }。
    }
told-broken = { $name }をブレイクした。
told-summoned = { $name }が現れた。
told-slain = { $name }を倒した。
told-phased = { $name }は第{ $phase }段階に入った。
told-won = 勝利した。
told-fled = 逃げきった。
told-fell = あなたは倒れた。
told-revived = 再び立ち上がった。
told-gained = 獲得：{ $gains }。
told-turn = ラウンド{ $round }、気力{ $energy }。
told-intent = { $name }：{ $intent }。

refused-noSuchThing = ここにはない
refused-outOfReach = 届かない
refused-noEnergy = 気力が足りない
refused-stunned = 気絶している
refused-barred = ルールで禁止
refused-noneLeft = 残っていない
refused-noEscape = 逃げられない
refused-noGold = ゴールドが足りない
refused-noGems = 宝石が足りない
refused-noHealth = HPが足りない
refused-noFlame = 灯火が足りない
refused-bagFull = かばんがいっぱい
refused-unconfirmed = 確認が必要
refused-atMost = もう上限

hint-demo = 攻撃したら、輪が閉じる瞬間にタップしてパリィ。
hint-lane = レーンを選ぼう。道は待ってくれる。
hint-flame = 戦えば灯火が増える。ほかのレーンでは減る。
hint-reach = 1マスで移れるのは隣のレーンまで。先を見よう。
hint-dark = ランタンが消えた。戦いのないレーンではHPが減る。
hint-talents = 素質ポイントがある。上の金の星をタップ。
hint-elite = 強敵は見返りが大きいが、命を落としかねない。
hint-warden = 灯火3以上で番人へ。足りないと番人が強くなる。
hint-intent = 敵の上の印は次の技。見てから行動を選ぼう。
hint-parry = 最初の一撃は待ってくれる。ジャストならダメージなし。
hint-energy = スキルは気力を使う。通常攻撃、防御、パリィでたまる。
hint-target = 敵をタップして狙おう。
hint-rhythm = 点ひとつが一撃。すべてパリィしよう。
hint-held = 溜めは一拍おいて来る。輪を信じよう。
hint-feint = フェイントの初動は偽物。輪を信じよう。
hint-charge = 強烈な一撃が来る。金のゲージを満たしてブレイク。
hint-unparryable = { $brace ->
        [none] これはパリィ不可。ブレイクするか倒そう。
       *[other] これはパリィ不可。「{ $brace }」か、ブレイクか、倒すかだ。
    }
hint-stagger = ジャストと強打で金のゲージがたまる。満タンで敵は1回休み。
hint-potion = 傷が深い。道具は小瓶の中にある。
hint-fury = ここから敵は毎ラウンド凶暴になる。決着を急ごう。
hint-threat = { $brace ->
        [none] パリィ不可。印の数値ぶん削るか、ブレイクしよう。
       *[other] パリィ不可。印の数値ぶん削るか、「{ $brace }」かブレイクを。
    }
hint-beam = ビームだ。1つ目の輪が閉じたら押し、2つ目で離す。
hint-finisher = 3撃以上の技をすべてジャストで受けると、追撃が出る。
hint-again = 敵が動く前に、もう一度行動できる。
hint-prize = 戦闘カードの金色の行が戦利品。
hint-bounty = 懸賞は条件どおりに勝てば報酬が増える。無視してもいい。
hint-terms = 両端はハンデつきで報酬あり。中央はハンデなし。
hint-bend = この土地は道の掟を曲げる。上の番人メーターで確認。
hint-build = 上の加護アイコンをタップすると、ビルドを見られる。
