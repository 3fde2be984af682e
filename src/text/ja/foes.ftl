foe-briar-wolf = いばら狼
move-briar-wolf-bite = かみつき
move-briar-wolf-worry = 振り回し
move-briar-wolf-run-down = 追い詰め
move-briar-wolf-onslaught = 喉笛狙い

foe-dusk-moth = 宵の蛾
move-dusk-moth-flit = ひらり
move-dusk-moth-dust = 鱗粉

foe-stump-troll = 切株トロル
move-stump-troll-swat = はたき
move-stump-troll-heave = 担ぎ上げ
move-stump-troll-timber = 丸太落とし

foe-orchid-mantis = 花カマキリ
move-orchid-mantis-false-bloom = 偽りの花
move-orchid-mantis-shears = 大ばさみ
move-orchid-mantis-onslaught = 最後の祈り

foe-thistle-boar = アザミ猪
move-thistle-boar-gore = 牙突き
move-thistle-boar-bristle = 毛逆立て
move-thistle-boar-trample = 踏みつけ
move-thistle-boar-onslaught = 猪突猛進

foe-hive-keeper = 巣箱守り
move-hive-keeper-open-hive = 巣箱開き
move-hive-keeper-smoke = いぶし
move-hive-keeper-ladle = ひしゃく
move-hive-keeper-onslaught = 巣ごと総出

foe-glass-scorpion = ガラスの蠍
move-glass-scorpion-pincers = はさみ
move-glass-scorpion-sting = 毒針
move-glass-scorpion-onslaught = 破片

foe-gilt-scarab = 金のスカラベ
move-gilt-scarab-nip = ひとかみ
move-gilt-scarab-roll = 転がし
move-gilt-scarab-gild = 金めっき

foe-dune-seer = 砂丘の予言者
move-dune-seer-foretell = 予言
move-dune-seer-mirage = 蜃気楼
move-dune-seer-sunlance = 陽の槍
move-dune-seer-onslaught = 予言どおり

foe-bog-toad = 沼ガマ
move-bog-toad-tongue = 舌
move-bog-toad-swell = ふくらみ
move-bog-toad-belly-flop = のしかかり
move-bog-toad-onslaught = 丸のみ

foe-mire-lamprey = 泥ヤツメ
move-mire-lamprey-latch = 吸いつき
move-mire-lamprey-coil = 巻きつき

foe-spore-crone = 胞子の老婆
move-spore-crone-spores = 胞子
move-spore-crone-stir = 沼かき混ぜ
move-spore-crone-ripen = 熟成
move-spore-crone-onslaught = ほこり茸

foe-rime-lynx = 霧氷の山猫
move-rime-lynx-rake = ひっかき
move-rime-lynx-pounce = 飛びかかり
move-rime-lynx-onslaught = 白い死

foe-old-tusker = 老いた大牙
move-old-tusker-tusk = 牙
move-old-tusker-dig-in = 踏ん張り
move-old-tusker-snowplough = 雪かき
move-old-tusker-onslaught = 雪崩

foe-snow-wraith = 雪の亡霊
move-snow-wraith-icicles = つらら
move-snow-wraith-lullaby = 子守歌

foe-cliff-harpy = 崖のハーピー
move-cliff-harpy-snatch = ひったくり
move-cliff-harpy-talons = かぎ爪
move-cliff-harpy-shriek = 金切り声
move-cliff-harpy-onslaught = 崖落とし

foe-cloud-ram = 雲羊
move-cloud-ram-butt = 頭突き
move-cloud-ram-back-up = 後ずさり
move-cloud-ram-thunderhead = 雷雲
move-cloud-ram-onslaught = 豪雨

foe-razor-swift = 剃刀ツバメ
move-razor-swift-slice = 切り裂き
move-razor-swift-stoop = 急降下
move-razor-swift-wheel = 旋回

foe-wreck-crab = 難破船ガニ
move-wreck-crab-claw = はさみ
move-wreck-crab-broadside = 片舷斉射
move-wreck-crab-onslaught = 船底くぐり

foe-storm-eel = 嵐ウナギ
move-storm-eel-jolt = 電撃
move-storm-eel-arc = 放電
move-storm-eel-onslaught = 帯電水

foe-drowned-sailor = 溺れた水夫
move-drowned-sailor-anchor = 錨
move-drowned-sailor-drag-under = 引きずり込み

foe-scarecrow = かかし
move-scarecrow-sickle = 鎌
move-scarecrow-play-dead = 死んだふり
move-scarecrow-flail = 殻竿
move-scarecrow-onslaught = カラスの群れ

foe-vesper-bat = 宵コウモリ
move-vesper-bat-sip = ひとすすり
move-vesper-bat-screech = 怪音

foe-grave-hound = 墓守犬
move-grave-hound-maul = 食い裂き
move-grave-hound-drag-down = 引き倒し
move-grave-hound-onslaught = 墓穴送り

foe-false-lantern = 偽ランタン
move-false-lantern-lure = 誘い
move-false-lantern-gulp = ひとのみ
move-false-lantern-onslaught = 消灯

foe-stilt-heron = 竹馬サギ
move-stilt-heron-wade = 水歩き
move-stilt-heron-stillness = 静止
move-stilt-heron-spearfish = 魚突き
move-stilt-heron-onslaught = 頭上から

foe-reed-piper = 葦の笛吹き
move-reed-piper-low-note = 低い音
move-reed-piper-reel = 舞曲
move-reed-piper-high-note = 高い音
move-reed-piper-onslaught = 最後の曲

foe-cinder-knight = 燃え殻の騎士
move-cinder-knight-brand = 焼き印
move-cinder-knight-bash = 殴打
move-cinder-knight-onslaught = 焼けた誓い

foe-ash-vulture = 灰ハゲワシ
move-ash-vulture-pick-over = あさり
move-ash-vulture-swoop = 急襲
move-ash-vulture-feast = ごちそう

foe-urn-bearer = 骨壺運び
move-urn-bearer-ashes = 灰
move-urn-bearer-pour = ぶちまけ
move-urn-bearer-lid = ふた
move-urn-bearer-onslaught = 灰は灰に

foe-slag-golem = 鉱滓の巨像
move-slag-golem-molten-fist = 溶けた拳
move-slag-golem-spatter = しぶき
move-slag-golem-onslaught = 溶融

foe-forge-imp = 炉の小鬼
move-forge-imp-tongs = やっとこ
move-forge-imp-hot-rivet = 焼けた鋲

foe-salamander = 火トカゲ
move-salamander-spit = 火吹き
move-salamander-tail-lash = 尾のむち
move-salamander-onslaught = 爆燃

foe-star-eater = 星喰い
move-star-eater-swallow = のみこみ
move-star-eater-spit-stars = 星吐き
move-star-eater-onslaught = 空っぽの空

foe-hollow-twin = 虚ろな双子
move-hollow-twin-your-strike = あなたの攻撃
move-hollow-twin-your-brace = あなたの防御
move-hollow-twin-your-cleave = あなたの斬撃
move-hollow-twin-onslaught = あなたの奥の手

foe-watcher = 見つめる者
move-watcher-blink = まばたき
move-watcher-stare = 凝視

foe-mimic = ミミック
move-mimic-snap = がぶり
move-mimic-chatter = 歯鳴らし
move-mimic-slam-shut = ふた閉じ

foe-antlered-warden = 枝角の番人
move-antlered-warden-reap = 刈り取り
move-antlered-warden-high-swing = 大上段
move-antlered-warden-harvest = 収穫
move-antlered-warden-lower-antlers = 角下げ
move-antlered-warden-wild-charge = 猛突進
move-antlered-warden-bellow = 咆哮

foe-rose-widow = 薔薇の未亡人
move-rose-widow-curtsy = お辞儀
move-rose-widow-needlework = 針仕事
move-rose-widow-full-bloom = 満開
move-rose-widow-last-dance = 最後の舞
move-rose-widow-embrace = 抱擁

foe-hourglass-king = 砂時計の王
move-hourglass-king-sceptre = 王笏
move-hourglass-king-running-sand = 流れる砂
move-hourglass-king-stolen-hour = 盗んだ時間
move-hourglass-king-turn-the-glass = 天地返し
move-hourglass-king-sandstorm = 砂嵐

foe-mother-root = 母なる根
move-mother-root-bough = 大枝
move-mother-root-open-cage = 檻開き
move-mother-root-creepers = 這うつる
move-mother-root-strangle = 締め上げ
move-mother-root-upheaval = 隆起

foe-winter-bear = 冬の大熊
move-winter-bear-slumber = まどろみ
move-winter-bear-turn-over = 寝返り
move-winter-bear-maul = 引き裂き
move-winter-bear-rear-up = 仁王立ち
move-winter-bear-icefall = 氷瀑
move-winter-bear-rampage = 大暴れ

foe-gale-roc = 疾風のロック鳥
move-gale-roc-buffet = 翼打ち
move-gale-roc-talon = かぎ爪
move-gale-roc-soar = 飛翔
move-gale-roc-skyfall = 天落とし
move-gale-roc-downdraught = 吹き下ろし

foe-lighthouse-keeper = 灯台守
move-lighthouse-keeper-boat-hook = 鉤竿
move-lighthouse-keeper-beam = 光線
move-lighthouse-keeper-sweeping-beam = 光のなぎ払い
move-lighthouse-keeper-breakers = 砕け波
move-lighthouse-keeper-foghorn = 霧笛

foe-headless-rider = 首なし騎手
move-headless-rider-canter = 駆け足
move-headless-rider-ride-by = すれ違い
move-headless-rider-ride-down = 蹴散らし
move-headless-rider-thrown-head = 首投げ
move-headless-rider-trample = 踏みつけ

foe-ferryman = 渡し守
move-ferryman-pole = 棹
move-ferryman-fare = 渡し賃
move-ferryman-cold-wake = 冷たい航跡
move-ferryman-crossing = 渡河
move-ferryman-undertow = 引き波

foe-bell-mourner = 弔いの鐘つき
move-bell-mourner-clapper = 鐘の舌
move-bell-mourner-peal = 連打
move-bell-mourner-knell = 弔鐘
move-bell-mourner-keening = 慟哭

foe-deep-smith = 地底の鍛冶師
move-deep-smith-hammer = 大槌
move-deep-smith-four-hands = 四本腕
move-deep-smith-reforge = 打ち直し
move-deep-smith-quench = 焼き入れ
move-deep-smith-anvil-drop = 金床

foe-unlit-one = 灯さぬ者
move-unlit-one-pinch = 芯つまみ
move-unlit-one-snuff = 火消し
move-unlit-one-corona = 光冠
move-unlit-one-totality = 皆既
move-unlit-one-smother = 覆い

foe-moth-queen = 蛾の女王
move-moth-queen-brood = 産卵
move-moth-queen-wing-beat = 羽ばたき
move-moth-queen-moon-dust = 月の粉
move-moth-queen-courtship = 求愛
move-moth-queen-dust-storm = 鱗粉の嵐

foe-night-sphinx = 夜のスフィンクス
move-night-sphinx-paw = 前足
move-night-sphinx-riddle = 謎かけ
move-night-sphinx-two-answers = 二つの答え
move-night-sphinx-three-ages = 三つの齢
move-night-sphinx-verdict = 判定

foe-mire-hydra = 沼のヒュドラ
move-mire-hydra-two-heads = 二つ首
move-mire-hydra-three-heads = 三つ首
move-mire-hydra-four-heads = 四つ首
move-mire-hydra-bile = 胆汁
move-mire-hydra-coil = 巻きつき

foe-glacier-giant = 氷河の巨人
move-glacier-giant-tread = 踏みしめ
move-glacier-giant-boulder = 大岩
move-glacier-giant-lift-the-ice = 氷持ち上げ
move-glacier-giant-calving = 氷崩れ

foe-kite-dragon = 凧の竜
move-kite-dragon-loop = 宙返り
move-kite-dragon-streamers = 吹き流し
move-kite-dragon-cut-string = 糸切り
move-kite-dragon-festival-fire = 祭り火
move-kite-dragon-tangle = 糸がらみ

foe-leviathan = レビヤタン
move-leviathan-swell = うねり
move-leviathan-fluke = 尾びれ
move-leviathan-sound = 潜航
move-leviathan-breach = 鯨跳び
move-leviathan-great-waves = 大波
move-leviathan-whirlpool = 渦潮

foe-cinder-phoenix = 燃え殻の不死鳥
move-cinder-phoenix-pinions = 風切り羽
move-cinder-phoenix-dive = 急降下
move-cinder-phoenix-burn-down = 燃え尽き
move-cinder-phoenix-rebirth = 再誕
move-cinder-phoenix-new-fire = 新しい火
move-cinder-phoenix-heat-wave = 熱波

foe-first-walker = 最初の歩き手
move-first-walker-old-strike = 最初の一撃
move-first-walker-old-brace = 最初の防御
move-first-walker-old-trick = 昔ながらの手
move-first-walker-long-road = 長い道
move-first-walker-raise-lantern = ランタン掲げ
move-first-walker-daybreak = 夜明け
move-first-walker-old-weight = 道の重み

foe-keeper = とどまった者
