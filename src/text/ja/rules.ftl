skill-strike = 通常攻撃
skill-brace = 防御
skill-ember-cleave = 残り火斬り
skill-riposte = 返し刃
skill-flurry = 連撃
skill-envenom = 毒塗り
skill-rend = 裂傷
skill-whirlwind = 旋風
skill-sunder = 粉砕
skill-shield-slam = 盾打ち
skill-skewer = 串刺し
skill-set-spear = 槍構え
skill-reap = 刈り取り
skill-last-rites = 引導
skill-take-aim = 狙い撃ち
skill-volley = 斉射
skill-frost-ring = 霜の輪
skill-starfall = 星降り
skill-cinder = 火の粉
skill-ignite = 着火
skill-ricochet = 跳ね輪
skill-orbit = 周回
skill-war-cry = 雄叫び
skill-headbutt = 頭突き
skill-vanish = 雲隠れ
skill-still-mind = 明鏡止水
skill-decree = 勅令
skill-mend = 手当て
skill-flare = 閃光
skill-bramble = いばら
skill-blood-price = 血の代償
skill-thunderclap = 雷鳴
skill-potion = 回復薬
skill-firepot = 火炎壺
skill-bitterroot = 苦根
skill-flashpowder = 閃光粉
counter-counter = 反撃
finisher-finisher = 追撃
road-road = 道

skill-wildfire = 野火
skill-tempered-cleave = 鍛え斬り
skill-lightning-riposte = 閃光返し
skill-guarded-riposte = 堅守返し
skill-blur = 残像
skill-opening-cuts = 切り崩し
skill-nightshade = 毒茄子
skill-quicken-venom = 即効毒
skill-hamstring = 腱断ち
skill-butcher = 解体
skill-cyclone = 竜巻
skill-blood-wheel = 血車
skill-quake = 地鳴らし
skill-shatter = 破砕
skill-bastion = 砦
skill-battering-ram = 破城槌
skill-pinning-skewer = 縫い止め
skill-chain-skewer = 連ね刺し
skill-pike-wall = 槍ぶすま
skill-impale = 刺し貫き
skill-soul-reap = 魂刈り
skill-winnow = なぎ払い
skill-requiem = 鎮魂歌
skill-grave-gift = 手向け
skill-hawk-eye = 鷹の目
skill-snap-shot = 早撃ち
skill-arrow-storm = 矢の嵐
skill-heartseeker = 心臓射ち
skill-whiteout = 猛吹雪
skill-ice-lance = 氷の槍
skill-meteor-shower = 流星群
skill-pole-star = 北極星
skill-cinder-spray = 火の粉散らし
skill-slow-coal = 埋み火
skill-detonate = 爆破
skill-fan-flames = 火あおり
skill-wild-ricochet = 乱れ跳ね
skill-homing-ring = 追尾の輪
skill-razor-orbit = 刃の周回
skill-warding-orbit = 守りの周回

skill-wild-charge = 猛突進
skill-last-dance = 最後の舞
skill-stolen-hour = 盗んだ時間
skill-strangle = 締め上げ
skill-slumber = まどろみ
skill-skyfall = 天落とし
skill-sweeping-beam = 光のなぎ払い
skill-ride-down = 蹴散らし
skill-fare = 渡し賃
skill-knell = 弔鐘
skill-reforge = 打ち直し
skill-snuff = 火消し
skill-moon-dust = 月の粉
skill-riddle = 謎かけ
skill-four-heads = 四つ首
skill-calving = 氷崩れ
skill-festival-fire = 祭り火
skill-breach = 鯨跳び
skill-rebirth = 再誕
skill-daybreak = 夜明け

stance-steady = 自然体
    .rule = 受ける攻撃に変化なし。
stance-braced = 守り
    .rule = パリィ猶予が50%広がる。
stance-open = 捨て身
    .rule = 捨て身になり、被ダメージ×1.5。
stance-riposte = 返し
    .rule = 早く押してもガードにならない。
say-blow = { $style ->
       *[plain] 通常
        [held] 溜め
        [feint] フェイント
        [beam] ビーム
    }
say-named = { $name }：{ $does }
rival-gather = ランタン掲げ
rival-reckoning = 清算
rival-onslaught = 通せんぼ
rhythm-single = 単発
rhythm-double = 2連
rhythm-gallop = 早駆け
rhythm-held = 溜め
rhythm-feint = フェイント
rhythm-unparryable = パリィ不可
rhythm-held-double = 溜め→速攻
rhythm-late-second = 速攻→溜め
rhythm-feint-double = フェイント→速攻
rhythm-drumroll = 2連×2
rhythm-stampede = 早駆け→溜め
rhythm-toll = 溜め3連
rhythm-beam = ビーム
rhythm-beam-quick = ビーム→速攻
rhythm-quick-beam = 速攻→ビーム
rhythm-two-beams = ビーム2連
rhythm-masque = フェイント→早駆け

status-burn = 火傷
status-poison = 毒
status-bleed = 出血
status-chill = 冷気
status-weaken = 弱体
status-exposed = 無防備
status-stun = 気絶
status-hex = 呪い
status-rot = 腐敗
status-doom = 破滅
status-regen = 再生
status-rage = 激昂
status-shell = 甲殻
status-veil = 霞
status-ward = 結界
status-thorns = トゲ
status-focus = 集中
status-spark = 火花
status-clarity = 明晰
status-blessing = 祝福
status-hunger = 飢え

rule-greenway = 確かな足場
rule-bloomvale = 濃い花粉
rule-sunsands = 真昼
rule-mirewood = よどみ
rule-frostmarch = 極寒
rule-skyreach = 追い風
rule-stormcoast = 稲妻
rule-duskvale = 長い影
rule-gloomfen = ランタンの国
rule-ashfall = 最後の残り火
rule-emberdeep = 炉の熱気
rule-voidreach = 薄い世界
rule-vengeful = 復讐
rule-prepared = 周到
rule-desperate = 決死
rule-unbowed = 不屈
rule-cruel = 残忍
rule-tireless = 疲れ知らず
rule-thorned = トゲ持ち
rule-armoured = 重装
rule-vampiric = 吸血
rule-frenzied = 狂乱
rule-venomous = 毒持ち
rule-shrouded = 霞まとい
rule-smouldering = くすぶり
rule-draining = 吸精
rule-glass = ガラスの日
rule-surge = 大潮
rule-duel = 決闘士の日
rule-wildfire = 野火の日
rule-siege = 籠城の日
rule-blood-moon = 血の月
rule-brittle = もろい骨
rule-thunder = 雷の日
rule-fog = 濃霧
rule-avalanche = 雪崩
rule-bright = 明るいランタン
rule-powder = 火薬樽

rule-enraged = 激怒
rule-winded = 息切れ
rule-empty-pouch = 空の道具袋
rule-rising = 募る怒り
rule-plated = 装甲
rule-bloodied = 手負い
rule-unshielded = 盾なし
rule-omen-thorns = トゲの凶兆
rule-omen-embers = 残り火の凶兆
rule-omen-wrath = 憤怒の凶兆
rule-omen-iron = 鉄の凶兆
rule-omen-mist = 霧の凶兆
rule-omen-weariness = 疲労の凶兆
rule-omen-roots = 根の凶兆
rule-omen-blight = 疫病の凶兆
rule-wary = 用心深い敵
rule-bitter-draughts = 苦い薬
rule-guttering = 消えかけの火
prize-item = 装備
prize-purse = 財布
prize-lesson = 教訓
prize-salve = 軟膏
prize-oil = 灯油
prize-potion = 回復薬
prize-firepot = 火炎壺
bounty-lightning = 電光石火
bounty-swift = 速戦即決
bounty-barehanded = 小細工なし
bounty-breaker = 崩し屋
bounty-untouched = かすり傷なし
bounty-sure-handed = 確かな腕
bounty-patient = 辛抱
bend-mud = ぬかるみ
bend-ice = 凍った道
bend-updraught = 上昇気流
bend-fog = 霧
bend-hot-ground = 焼けた地面
bend-dark = 闇

talent-might = 剛力
talent-guard = 守備
talent-vigor = 活力
talent-precision = 技量
stat-health = HP{ $change }
stat-power = 攻撃力{ $change }
stat-startEnergy = 初期気力{ $change }
stat-cost = スキルの消費気力{ $change }
stat-vigor = HP{ $change }%
stat-damage = 与ダメージ{ $change }%
stat-defence = 防御力{ $change }%
stat-frailty = 攻撃による被ダメージ{ $change }%
stat-window = パリィ猶予{ $change }%
stat-stagger = 崩し{ $change }%
stat-counter = 反撃ダメージ{ $change }%
stat-finisher = 追撃ダメージ{ $change }%
stat-shield = シールド量{ $change }%
stat-healing = 回復量{ $change }%
stat-gold = ゴールド{ $change }%
stat-xp = 経験値{ $change }%
stat-luck = 運{ $change }%

say-trigger = { $clauses }{ $once ->
        [round] （1ラウンドに1回）。
        [fight] （1戦闘に1回）。
       *[always] 。
    }
say-given = { $given }、{ $result }
say-occasion = { $stance }{ $when }
say-series = { $first }、{ $next }
say-and = { $first }、{ $next }
say-paragraph = { $first }{ $next }
say-rise = { $from }→{ $to }
say-grows = { $side ->
        [foe] この敵の{ $status }は毎ラウンド{ $percent }%増える。
        [foes] 敵の{ $status }は毎ラウンド{ $percent }%増える。
       *[hero] あなたの{ $status }は毎ラウンド{ $percent }%増える。
    }
say-subject = { $side ->
        [foe] この敵は{ $operations }
        [foes] 各敵は{ $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] 敵の{ $stats }。
       *[hero] { $stats }。
    }
say-operations = { $operations }。
say-repeated = { $object }×{ $times }
say-dose = { $status }×{ $amount }
    .portion = { $status }（{ $amount }）
    .outcome = { $status }×{ $amount }（{ $outcome }）
say-outcome = { $span ->
        [hit] 被弾時に{ $points }
        [round] 毎ラウンド{ $points }
       *[all] 計{ $points }
    }
say-stacks = { $status }{ $stacks }
say-notches = 現在の刻み：{ $count }。
say-stacking = 1つにつき{ $stats }。
say-stuns = { $side ->
        [hero] スキルを使えない。
       *[foe] 敵の技が先送りになる。
    }
say-fade = { $fade ->
        [third] ラウンドごとに1/3減る。
        [half] ラウンドごとに半減。
        [all] ラウンド終了時に消える。
       *[single] ラウンドごとに1減る。
    }
say-hit = { $times ->
        [1] { $force }の攻撃。
       *[other] { $force }で{ $times }回攻撃。
    }
    .all = { $times ->
        [1] 敵全体に{ $force }の攻撃。
       *[other] 敵全体に{ $force }で{ $times }回攻撃。
    }
say-stagger = { $times ->
        [1] 崩し+{ $amount }。
       *[other] 命中ごとに崩し+{ $amount }。
    }
say-blocks = 予告ダメージの{ $percent }%分のシールドを獲得。
say-counter = このラウンド、ジャストのたびに{ $force }で反撃。
say-attack = { $rhythm }：{ $times ->
        [1] { $force }。
       *[other] { $force }×{ $times }回。
    }
say-beam = ビームは1つ目の輪が閉じたら押し、2つ目が閉じたら離す。
say-unparryable = { $brace ->
        [none] 撃たれる前にブレイクせよ。
       *[other] 「{ $brace }」で耐えるか、ブレイクせよ。
    }
say-resolve = { $brace ->
        [none] ブレイクするか、{ $damage }を与えてひるませよ。
       *[other] 「{ $brace }」で耐えるか、ブレイクするか、{ $damage }を与えてひるませよ。
    }
    .parryable = { $damage }を与えるとひるむ。
say-afflicts = パリィしないと、敵は{ $operations }。
    .unparryable = シールドで防ぎきらないと、敵は{ $operations }。
say-charge = 強烈な一撃をチャージ。ブレイクで阻止できる。
say-item = { $base }・{ $affix }
say-term = { $term }：{ $meaning }
say-pays = 報酬：{ $pay }。
say-sight = { $rows ->
        [1] 次のマスしか見えない。
       *[other] { $rows }マス先までしか見えない。
    }
    .flame = 灯火1につき1マス先まで見える。次のマスは常に見える。
say-reach = { $least ->
        [0] どのレーンにも移れる。
       *[other] 同じレーンには進めないが、ほかのどちらにも移れる。
    }
say-staying = 同じレーンを進む：{ $toll }。
say-crossing = レーンを変える：{ $toll }。
ask-round = { $limit }ラウンド以内に勝つ
ask-skills = { $limit ->
        [0] スキルを使わない
       *[other] スキルは{ $limit }回まで
    }
ask-breaks = { $limit }回ブレイクする
ask-perfects = ジャストを{ $limit }回決める
ask-taken = { $limit ->
        [0] HPを失わない
       *[other] 失うHPは{ $limit }まで
    }
ask-braces = { $limit }回防御する
rewrite-echo = { $moment ->
        [parry] パリィ時の効果が2回発動する。
        [roundStart] 自分のラウンド開始時の効果が2回発動する。
        [roundEnd] 自分のラウンド終了時の効果が2回発動する。受けている火傷や毒も含む。
        [break] ブレイク時の効果が2回発動する。
       *[afflict] 状態異常付与時の効果が2回発動する。
    }
rewrite-twice = { $tag ->
        [strike] 通常攻撃が2回発動する。
        [brace] 防御が2回発動する。
        [heavy] 大技が1回分の消費で2回発動する。
        [supply] 道具が2回効く。
       *[skill] スキルが1回分の消費で2回発動する。
    }
rewrite-barred = { $tag ->
        [strike] 通常攻撃ができない。
        [brace] 防御ができない。
        [heavy] 大技を使えない。
        [supply] 道具を使えない。
       *[skill] スキルを使えない。
    }
rewrite-lasts = 敵も自分も、{ $status }が自然には減らない。
rewrite-stance = { $stance ->
        [open] どの行動でも捨て身になり、被ダメージ×1.5。
       *[other] どの行動でも{ $name }の構えになる。
    }
rewrite-bloodPays = 気力が足りなくても、不足1につき{ $price }を払ってスキルを使える。
rewrite-noGuard = 早く押してもガードにならない。
rewrite-parryIsPerfect = パリィがすべてジャストになる。
rewrite-parriesAll = パリィ不可の攻撃もパリィできる。
rewrite-shieldLasts = シールドを次のラウンドに持ち越せる（最大HPまで）。
rewrite-boonsHit = 加護のダメージも命中とみなし、命中時の効果が発動する。
rewrite-flameLasts = 灯火が{ $flame }以下なら、戦闘のないレーンでも何も失わない。

when-fightStart = 戦闘開始時
    .foe = 戦闘開始時
when-roundStart = ラウンド開始時
    .foe = ラウンド開始時
when-roundEnd = ラウンド終了時
    .foe = ラウンド終了時
when-every = { $moment ->
        [roundEnd] { $rounds }ラウンド終えるごとに
       *[other] { $rounds }ラウンドごとに
    }
when-act = { $how ->
        [strike] 通常攻撃時
        [brace] 防御時
        [skill] スキル使用後
        [heavy] 大技使用後
        [stolen] 盗んだ技の使用後
        [supply] 道具使用後
       *[any] 行動時
    }
    .foe = 技の使用後
when-aim = { $how ->
        [strike] 通常攻撃時
        [skill] スキル攻撃時
        [heavy] 大技での攻撃時
        [stolen] 盗んだ技での攻撃時
       *[any] 次の攻撃時
    }
    .foe = 次の攻撃時
when-deal = { $how ->
        [boon] 加護による攻撃時
        [counter] 反撃時
        [status] 状態異常のダメージ発生時
       *[skill] 自分の行動による攻撃時
    }
when-hit = { $how ->
        [strike] 通常攻撃の命中時
        [skill] スキル命中時
        [heavy] 大技命中時
        [companion] かみつき命中時
       *[any] 命中時
    }
    .foe = { $how ->
        [miss] あなたのパリィミス時
       *[any] 命中時
    }
when-struck = { $how ->
        [guard] ガード時
        [miss] パリィミス時
       *[any] 被弾時
    }
    .foe = { $how ->
        [strike] 通常攻撃を受けた時
        [skill] スキルを受けた時
        [heavy] 大技を受けた時
        [counter] 攻撃を受けた時（反撃も含む）
       *[any] 攻撃を受けた時
    }
when-parry = { $how ->
        [perfect] ジャスト時
       *[any] パリィ時
    }
    .foe = { $how ->
        [perfect] ジャストを決められた時
       *[any] パリィされた時
    }
when-finisher = 追撃後
when-afflict = { $how ->
        [named] { $status }付与時
       *[any] 状態異常付与時
    }
when-heal = 回復時
when-break = ブレイク時
    .foe = ブレイクされた時
when-kill = 撃破時
when-death =
    .foe = 倒れた時

if-stance = { $stance }の構えで
    .foe = あなたが{ $stance }の構えなら
if-broken = 敵がブレイク中なら
    .foe = ブレイク中なら
if-repeated = 直前と同じ行動なら
if-varied = 直前と違う行動なら
if-round = { $is ->
        [atLeast] 第{ $value }ラウンド以降
       *[below] { $value ->
            [2] 最初のラウンドなら
           *[other] 第{ $value }ラウンドより前なら
        }
    }
if-foes = { $is ->
        [atLeast] 敵が{ $value }体以上なら
       *[below] 敵が残り1体なら
    }
if-streak = 連続パリィが{ $value }回以上なら
if-having = { $who ->
        [you] あなたの{ $what }
        [it] 自身の{ $what }
       *[target] 敵の{ $what }
    }
having-healthPercent = { $is ->
        [atLeast] HPが{ $value }%以上なら
       *[below] HPが{ $value }%未満なら
    }
having-shield = { $is ->
        [atLeast] シールドが残っていれば
       *[below] シールドがなければ
    }
having-energy = { $is ->
        [atLeast] 気力が{ $value }以上なら
       *[below] { $value ->
            [1] 気力が0なら
           *[other] 気力が{ $value }未満なら
        }
    }
having-flame = { $is ->
        [atLeast] 灯火が{ $value }以上なら
       *[below] 灯火が{ $value }未満なら
    }
having-stacks = { $is ->
        [below] { $status }が0なら
       *[atLeast] { $status }が{ $value }以上なら
    }

do-damage = { $to ->
        [self] あなたに{ $amount }
        [enemies] 敵全体に{ $amount }
        [them] さらに{ $amount }
        [rest] ほかの敵に{ $amount }
       *[other] 敵に{ $amount }
    }
    .foe = { $to ->
        [self] 自身に{ $amount }
        [allies] 仲間に{ $amount }
       *[other] あなたに{ $amount }
    }
do-hit = { $to ->
        [enemies] 敵全体に{ $amount }の攻撃
        [them] さらに{ $amount }の攻撃
        [rest] ほかの敵に{ $amount }の攻撃
       *[other] { $amount }の攻撃
    }
do-heal = { $amount }を回復
    .foe = { $to ->
        [allies] 仲間を回復（{ $amount }）
        [other] あなたを回復（{ $amount }）
       *[self] { $amount }を回復
    }
# Only a number matches [other], so a share in words takes the default.
do-shield = { $amount ->
        [other] シールド{ $amount }を獲得
       *[share] { $amount }のシールドを獲得
    }
    .foe = { $to ->
        [allies] 仲間に
       *[self] {""}
    }{ $amount ->
        [other] シールド{ $amount }
       *[share] { $amount }のシールド
    }{ $to ->
        [allies] を付与
       *[self] を獲得
    }
do-stagger = { $to ->
        [enemies] 敵全体に崩し+{ $amount }
        [them] それぞれに崩し+{ $amount }
       *[other] 敵に崩し+{ $amount }
    }
    .foe = { $to ->
        [allies] 仲間に崩し+{ $amount }
       *[self] 自身に崩し+{ $amount }
    }
do-status = { $to ->
        [less] { $amount }を消費
        [self] { $amount }を獲得
        [enemies] 敵全体に{ $amount }を付与
        [them] それぞれに{ $amount }を付与
        [rest] ほかの敵に{ $amount }を付与
       *[other] 敵に{ $amount }を付与
    }
    .foe = { $to ->
        [less] { $amount }を消費
        [self] { $amount }を獲得
        [allies] 仲間に{ $amount }を付与
       *[other] あなたに{ $amount }を付与
    }
do-cleanse = 状態異常をすべて解除
    .foe = 状態異常をすべて解除
do-remove = { $to ->
        [self] { $amount }がすべて消滅
       *[other] 敵の{ $amount }を解除
    }
    .foe = { $to ->
        [self] 自身の{ $amount }を解除
        [allies] 仲間の{ $amount }を解除
       *[other] あなたの{ $amount }を解除
    }
do-boost = 与ダメージ{ $amount }%
    .foe = 与ダメージ{ $amount }%
do-multiply = 与ダメージ×{ $amount }
    .growing = ダメージ倍率+{ $amount }%
do-notch = { $amount }を獲得
do-clear = この刻みをリセット
do-again = 追加で1回行動
do-energy = { $to ->
        [less] 気力−{ $amount }
       *[self] 気力+{ $amount }
    }
    .foe = { $to ->
        [less] あなたの気力を{ $amount }吸収
       *[self] あなたに気力を{ $amount }付与
    }
do-flame = { $to ->
        [less] 灯火−{ $amount }
       *[self] 灯火+{ $amount }
    }
    .foe = { $to ->
        [less] あなたの灯火を{ $amount }奪取
       *[self] あなたに灯火を{ $amount }付与
    }
do-summon = { $amount }を召喚

points-damage = { $amount }ダメージ
    .portion = { $amount }のダメージ
points-heal = { $amount }HP
    .portion = HP（{ $amount }）
points-notch = 刻み{ $amount }
    .portion = { $amount }分の刻み
portion-power = 攻撃力{ $percent }%分{ $purpose ->
        [damage] のダメージ
       *[other] {""}
    }
portion-maxHealth = 最大HPの{ $percent }%{ $purpose ->
        [resolve] 分のダメージ
       *[other] {""}
    }
portion-missingHealth = { $who ->
        [you] { $purpose ->
            [heal] 自身のHP（あなたの失ったHPの{ $percent }%分）
           *[other] あなたの失ったHPの{ $percent }%
        }
        [it] 自身の失ったHPの{ $percent }%
       *[target] 対象の失ったHPの{ $percent }%
    }
portion-shield = { $who ->
        [you] あなたのシールドの{ $percent }%
       *[it] 自身のシールドの{ $percent }%
    }
portion-stacks = { $who ->
        [you] あなたの{ $status }の{ $percent }%
        [it] { $status }の値の{ $percent }%
       *[target] 対象の{ $status }の{ $percent }%
    }
portion-damage = ダメージの{ $percent }%
portion-blow = その一撃の{ $percent }%分{ $purpose ->
        [damage] のダメージ
       *[other] {""}
    }
portion-health = { $who ->
        [you] 現在HPの{ $percent }%
       *[it] 自身の現在HPの{ $percent }%
    }
portion-overkill = 超過ダメージの{ $percent }%
portion-healed = 回復量の{ $percent }%
portion-notches = 刻みの{ $percent }%
per-stacks = { $who ->
        [you] { $operation }（あなたの{ $status }1につき）
        [it] { $operation }（自身の{ $status }1につき）
       *[target] { $operation }（敵の{ $status }1につき）
    }
per-energy = { $operation }（あなたの気力1につき）
per-flame = { $operation }（灯火1につき）
per-round = { $operation }（経過ラウンド1につき）
per-foes = { $operation }（場の敵1体につき）
per-streak = { $operation }（連続パリィ1回につき）
per-spent = { $operation }（消費した気力1につき）
per-notches = { $operation }（刻み1につき）
per-afflictions = { $who ->
        [you] { $operation }（あなたの状態異常1種につき）
        [it] { $operation }（自身の状態異常1種につき）
       *[target] { $operation }（敵の状態異常1種につき）
    }

stake-heals = HPを最大{ $health }回復
stake-points = +{ $points }点
stake-nothing = 追加なし
gift-health = HP{ $change }%
gift-flame = 灯火{ $change }
gift-gold = { $change }G
gift-gems = 宝石{ $change }
gift-xp = 経験値{ $change }
gift-boons = 加護×{ $count }
gift-wildBoons = 荒ぶる加護×{ $count }
gift-keeps = 残せる加護+{ $count }
gift-bagSlots = かばん{ $change }枠
gift-fortune = 次の{ $count }回のドロップはレア度を2回抽選
gift-drop = { $slot ->
        [set] セット装備
        [weapon] 武器
        [armour] 胴防具
        [helm] 頭防具
        [boots] 靴
        [charm] お守り
       *[any] 装備品
    }
    .rare = { $thing }（{ $rarity }以上）
gift-supply = { $supply }×{ $count }
gift-status = 次の戦闘で{ $status }
rarity-0 = コモン
rarity-1 = アンコモン
rarity-2 = レア
rarity-3 = エピック
rarity-4 = レジェンド
rarity-5 = ミシック
