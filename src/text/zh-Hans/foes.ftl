foe-briar-wolf = 荆棘狼
move-briar-wolf-bite = 咬
move-briar-wolf-worry = 撕扯
move-briar-wolf-run-down = 追猎
move-briar-wolf-onslaught = 锁喉

foe-dusk-moth = 暮蛾
move-dusk-moth-flit = 飞掠
move-dusk-moth-dust = 鳞粉

foe-stump-troll = 树桩巨魔
move-stump-troll-swat = 拍打
move-stump-troll-heave = 扛起
move-stump-troll-timber = 顺山倒

foe-orchid-mantis = 兰花螳螂
move-orchid-mantis-false-bloom = 假花
move-orchid-mantis-shears = 剪切
move-orchid-mantis-onslaught = 临终祷告

foe-thistle-boar = 蓟刺野猪
move-thistle-boar-gore = 顶撞
move-thistle-boar-bristle = 竖鬃
move-thistle-boar-trample = 践踏
move-thistle-boar-onslaught = 横冲直撞

foe-hive-keeper = 养蜂人
move-hive-keeper-open-hive = 开巢
move-hive-keeper-smoke = 烟熏
move-hive-keeper-ladle = 蜜勺
move-hive-keeper-onslaught = 倾巢而出

foe-glass-scorpion = 琉璃蝎
move-glass-scorpion-pincers = 双螯
move-glass-scorpion-sting = 蜇刺
move-glass-scorpion-onslaught = 碎片四溅

foe-gilt-scarab = 鎏金甲虫
move-gilt-scarab-nip = 轻咬
move-gilt-scarab-roll = 滚撞
move-gilt-scarab-gild = 镀金

foe-dune-seer = 沙丘先知
move-dune-seer-foretell = 预言
move-dune-seer-mirage = 蜃景
move-dune-seer-sunlance = 日光枪
move-dune-seer-onslaught = 一语成谶

foe-bog-toad = 沼泽蟾蜍
move-bog-toad-tongue = 吐舌
move-bog-toad-swell = 鼓气
move-bog-toad-belly-flop = 肚皮压顶
move-bog-toad-onslaught = 囫囵吞

foe-mire-lamprey = 泥沼七鳃鳗
move-mire-lamprey-latch = 吸附
move-mire-lamprey-coil = 盘绕

foe-spore-crone = 孢子老妪
move-spore-crone-spores = 孢子
move-spore-crone-stir = 搅动池水
move-spore-crone-ripen = 催熟
move-spore-crone-onslaught = 孢子爆裂

foe-rime-lynx = 霜猞猁
move-rime-lynx-rake = 抓挠
move-rime-lynx-pounce = 猛扑
move-rime-lynx-onslaught = 白色死神

foe-old-tusker = 老长牙
move-old-tusker-tusk = 牙挑
move-old-tusker-dig-in = 扎稳
move-old-tusker-snowplough = 犁雪
move-old-tusker-onslaught = 雪崩

foe-snow-wraith = 雪魂
move-snow-wraith-icicles = 冰凌
move-snow-wraith-lullaby = 摇篮曲

foe-cliff-harpy = 悬崖鹰妖
move-cliff-harpy-snatch = 抢夺
move-cliff-harpy-talons = 利爪
move-cliff-harpy-shriek = 尖啸
move-cliff-harpy-onslaught = 推落悬崖

foe-cloud-ram = 云羊
move-cloud-ram-butt = 顶角
move-cloud-ram-back-up = 退步蓄力
move-cloud-ram-thunderhead = 雷云撞
move-cloud-ram-onslaught = 倾盆暴雨

foe-razor-swift = 刀翼雨燕
move-razor-swift-slice = 切削
move-razor-swift-stoop = 俯冲
move-razor-swift-wheel = 盘旋

foe-wreck-crab = 沉船蟹
move-wreck-crab-claw = 钳击
move-wreck-crab-broadside = 舷炮齐射
move-wreck-crab-onslaught = 拖过船底

foe-storm-eel = 风暴鳗
move-storm-eel-jolt = 电击
move-storm-eel-arc = 电弧
move-storm-eel-onslaught = 满池惊电

foe-drowned-sailor = 溺亡水手
move-drowned-sailor-anchor = 抡锚
move-drowned-sailor-drag-under = 拖下水

foe-scarecrow = 稻草人
move-scarecrow-sickle = 镰刀
move-scarecrow-play-dead = 装死
move-scarecrow-flail = 乱抡
move-scarecrow-onslaught = 群鸦

foe-vesper-bat = 晚钟蝠
move-vesper-bat-sip = 啜血
move-vesper-bat-screech = 尖叫

foe-grave-hound = 守墓犬
move-grave-hound-maul = 撕咬
move-grave-hound-drag-down = 拖倒
move-grave-hound-onslaught = 入土

foe-false-lantern = 假灯
move-false-lantern-lure = 引诱
move-false-lantern-gulp = 吞咽
move-false-lantern-onslaught = 灯灭

foe-stilt-heron = 高跷鹭
move-stilt-heron-wade = 涉水
move-stilt-heron-stillness = 静立
move-stilt-heron-spearfish = 叉鱼
move-stilt-heron-onslaught = 从天而降

foe-reed-piper = 芦笛手
move-reed-piper-low-note = 低音
move-reed-piper-reel = 旋舞曲
move-reed-piper-high-note = 高音
move-reed-piper-onslaught = 终曲

foe-cinder-knight = 焦烬骑士
move-cinder-knight-brand = 烙印
move-cinder-knight-bash = 猛撞
move-cinder-knight-onslaught = 焚誓

foe-ash-vulture = 灰烬秃鹫
move-ash-vulture-pick-over = 啄拣
move-ash-vulture-swoop = 飞扑
move-ash-vulture-feast = 盛宴

foe-urn-bearer = 捧瓮人
move-urn-bearer-ashes = 骨灰
move-urn-bearer-pour = 倾倒
move-urn-bearer-lid = 合盖
move-urn-bearer-onslaught = 尘归尘

foe-slag-golem = 熔渣魔像
move-slag-golem-molten-fist = 熔拳
move-slag-golem-spatter = 飞溅
move-slag-golem-onslaught = 熔毁

foe-forge-imp = 锻炉小鬼
move-forge-imp-tongs = 火钳
move-forge-imp-hot-rivet = 烫铆钉

foe-salamander = 火蜥蜴
move-salamander-spit = 吐火
move-salamander-tail-lash = 甩尾
move-salamander-onslaught = 轰燃

foe-star-eater = 食星者
move-star-eater-swallow = 吞噬
move-star-eater-spit-stars = 吐星
move-star-eater-onslaught = 夜空无星

foe-hollow-twin = 空壳分身
move-hollow-twin-your-strike = 你的打击
move-hollow-twin-your-brace = 你的固守
move-hollow-twin-your-cleave = 你的劈斩
move-hollow-twin-onslaught = 你的狠招

foe-watcher = 旁观者
move-watcher-blink = 眨眼
move-watcher-stare = 凝视

foe-mimic = 宝箱怪
move-mimic-snap = 猛咬
move-mimic-chatter = 磕牙
move-mimic-slam-shut = 猛然合盖

foe-antlered-warden = 鹿角守路者
move-antlered-warden-reap = 收割
move-antlered-warden-high-swing = 高劈
move-antlered-warden-harvest = 秋收
move-antlered-warden-lower-antlers = 俯角
move-antlered-warden-wild-charge = 狂野冲锋
move-antlered-warden-bellow = 怒吼

foe-rose-widow = 玫瑰寡妇
move-rose-widow-curtsy = 屈膝礼
move-rose-widow-needlework = 针线活
move-rose-widow-full-bloom = 怒放
move-rose-widow-last-dance = 最后一舞
move-rose-widow-embrace = 拥抱

foe-hourglass-king = 沙漏王
move-hourglass-king-sceptre = 权杖
move-hourglass-king-running-sand = 流沙
move-hourglass-king-stolen-hour = 窃时
move-hourglass-king-turn-the-glass = 倒转沙漏
move-hourglass-king-sandstorm = 沙暴

foe-mother-root = 树根妈妈
move-mother-root-bough = 粗枝
move-mother-root-open-cage = 开笼
move-mother-root-creepers = 藤蔓
move-mother-root-strangle = 绞杀
move-mother-root-upheaval = 掀地

foe-winter-bear = 冬熊
move-winter-bear-slumber = 酣眠
move-winter-bear-turn-over = 翻身
move-winter-bear-maul = 撕打
move-winter-bear-rear-up = 人立
move-winter-bear-icefall = 落冰
move-winter-bear-rampage = 暴走

foe-gale-roc = 疾风大鹏
move-gale-roc-buffet = 翼击
move-gale-roc-talon = 利爪
move-gale-roc-soar = 扶摇
move-gale-roc-skyfall = 天坠
move-gale-roc-downdraught = 下压狂风

foe-lighthouse-keeper = 灯塔看守
move-lighthouse-keeper-boat-hook = 船钩
move-lighthouse-keeper-beam = 光束
move-lighthouse-keeper-sweeping-beam = 光束横扫
move-lighthouse-keeper-breakers = 惊涛
move-lighthouse-keeper-foghorn = 雾笛

foe-headless-rider = 无头骑手
move-headless-rider-canter = 小跑
move-headless-rider-ride-by = 飞驰而过
move-headless-rider-ride-down = 纵马踏杀
move-headless-rider-thrown-head = 掷头
move-headless-rider-trample = 践踏

foe-ferryman = 摆渡人
move-ferryman-pole = 长篙
move-ferryman-fare = 船钱
move-ferryman-cold-wake = 寒波
move-ferryman-crossing = 渡河
move-ferryman-undertow = 暗流

foe-bell-mourner = 鸣钟哀悼者
move-bell-mourner-clapper = 钟舌
move-bell-mourner-peal = 连鸣
move-bell-mourner-knell = 丧钟
move-bell-mourner-keening = 哭丧

foe-deep-smith = 地底铁匠
move-deep-smith-hammer = 锤打
move-deep-smith-four-hands = 四手齐下
move-deep-smith-reforge = 重铸
move-deep-smith-quench = 淬火
move-deep-smith-anvil-drop = 铁砧

foe-unlit-one = 无光者
move-unlit-one-pinch = 掐芯
move-unlit-one-snuff = 熄灯
move-unlit-one-corona = 日冕
move-unlit-one-totality = 全食
move-unlit-one-smother = 闷熄

foe-moth-queen = 飞蛾女王
move-moth-queen-brood = 孵化
move-moth-queen-wing-beat = 振翅
move-moth-queen-moon-dust = 月尘
move-moth-queen-courtship = 求偶舞
move-moth-queen-dust-storm = 鳞粉风暴

foe-night-sphinx = 夜之狮身兽
move-night-sphinx-paw = 掌击
move-night-sphinx-riddle = 谜语
move-night-sphinx-two-answers = 两个答案
move-night-sphinx-three-ages = 人生三段
move-night-sphinx-verdict = 裁决

foe-mire-hydra = 泥沼多头蛇
move-mire-hydra-two-heads = 双头齐咬
move-mire-hydra-three-heads = 三头齐咬
move-mire-hydra-four-heads = 四头齐咬
move-mire-hydra-bile = 胆汁
move-mire-hydra-coil = 盘绕

foe-glacier-giant = 冰川巨人
move-glacier-giant-tread = 践踏
move-glacier-giant-boulder = 巨石
move-glacier-giant-lift-the-ice = 举冰
move-glacier-giant-calving = 冰崩

foe-kite-dragon = 风筝龙
move-kite-dragon-loop = 翻筋斗
move-kite-dragon-streamers = 飘带
move-kite-dragon-cut-string = 断线
move-kite-dragon-festival-fire = 节庆焰火
move-kite-dragon-tangle = 缠线

foe-leviathan = 利维坦
move-leviathan-swell = 涌浪
move-leviathan-fluke = 拍尾
move-leviathan-sound = 深潜
move-leviathan-breach = 破浪
move-leviathan-great-waves = 巨浪
move-leviathan-whirlpool = 漩涡

foe-cinder-phoenix = 残烬凤凰
move-cinder-phoenix-pinions = 飞羽
move-cinder-phoenix-dive = 俯冲
move-cinder-phoenix-burn-down = 燃尽
move-cinder-phoenix-rebirth = 涅槃
move-cinder-phoenix-new-fire = 新火
move-cinder-phoenix-heat-wave = 热浪

foe-first-walker = 最初的行者
move-first-walker-old-strike = 最初的打击
move-first-walker-old-brace = 最初的固守
move-first-walker-old-trick = 老把戏
move-first-walker-long-road = 漫漫长路
move-first-walker-raise-lantern = 举灯
move-first-walker-daybreak = 破晓
move-first-walker-old-weight = 路的重量

foe-keeper = 留下的人
