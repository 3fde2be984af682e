tale-old-well = 老井
    .text = 井绳是新的。方圆一天的路，没有人家。
tale-old-well-drink = 喝一口
    .good = 又凉又甜。你都忘了水也可以这么温柔。
    .bad = 水桶沉甸甸地上来，然后自己爬了出来。
tale-old-well-wish = 投几枚钱
    .done = 没有水声。很深的地方，有人说了声谢谢。

tale-dark-lantern = 另一盏灯
    .text = 它躺在沟里，和你那盏一模一样。一只手还握着它。
tale-dark-lantern-light = 借个火给它
    .done = 手指松开了。有什么陪你走了一段。
tale-dark-lantern-oil = 取走灯油
    .done = 换了对方也会这么做。这话你对自己说了两遍。
tale-dark-lantern-mend = 好好修一修
    .done = 换上灯芯，擦净玻璃。它起身自己上路了，悬在半空，像有人提着。

tale-dice-game = 骨骰
    .text = 三具骷髅在掷骰子。有一具缺了几根手指，还在输。
tale-dice-game-gold = 押金币
    .good = 它们咧着嘴付了钱。不咧也不行。
    .bad = 骰子滚回了主人身上。
tale-dice-game-blood = 押血
    .good = 它们把陪葬品给了你。
    .bad = 它们传着杯子喝，想起了从前。
tale-dice-game-watch = 只看不玩
    .done = 三个都在出千。你获益匪浅。

tale-sword-in-tree = 橡树里的剑柄
    .text = 有人把武器靠在这儿，本打算回来取。树已经把它包住了。
tale-sword-in-tree-pull = 拔
    .good = 橡树呻吟着松了口，留下你一层皮。
    .bad = 现在你拥有了一个剑柄。
tale-sword-in-tree-shade = 在树荫下歇脚
    .done = 从头到尾，你都攥着自己的武器。
tale-sword-in-tree-salute = 向物主挑战
    .done = 是行者就受不了这个，不论死活。橡树像门一样开了。

tale-toll-bridge = 过桥钱
    .text = 一只碗，一座桥，桥底下有呼吸声。
tale-toll-bridge-pay = 付钱
    .done = 一只大手给你添满灯油，还请你喝汤。
tale-toll-bridge-refuse = 踢翻碗
    .done = 呼吸声停了。
tale-toll-bridge-ford = 蹚过去
    .good = 河床上铺满了没扔准的过桥钱。
    .bad = 河也要收它那一份。

tale-wild-hive = 盔中蜜
    .text = 蜜蜂搬进了一位死去的骑士。他从没这么有用过。
tale-wild-hive-reach = 伸手去掏
    .good = 百里香，三叶草，还有一点铁锈味。
    .bad = 他的防守依然严密。
tale-wild-hive-smoke = 用烟熏
    .done = 你吃了个饱，剩下的装了瓶。

tale-open-grave = 没填的坟
    .text = 挖坟的干到一半就走了。长眠者身旁有东西在闪。
tale-open-grave-rob = 爬下去
    .good = 长眠者没有意见。
    .bad = 你知道挖坟的为什么走了。
tale-open-grave-fill = 把活干完
    .done = 你把会的几句悼词都说了。看来够用。

tale-mushroom-ring = 蘑菇圈
    .text = 一圈蘑菇里传出乐声。还容得下一个人。
tale-mushroom-ring-dance = 跳舞
    .good = 你踩准了拍子，它们乐坏了。
    .bad = 只跳了一曲。出来时，靴底磨穿，灯也暗了。
tale-mushroom-ring-pick = 在圈边挖挖
    .done = 乐声不悦地停了。你挖到一条根。

tale-old-walker = 停下的人
    .text = 一位老人在路边种豆。他的灯如今成了花盆。
    .again = 豆子又长高了。“还走着呢？”他说。你的碗他还留着。
tale-old-walker-spar = 讨教几招
    .done = 他拿豆架竿抽你，直到你看得清来路。
tale-old-walker-listen = 留下吃晚饭
    .done = 他把最后的灯油给了你，没问你打算走多远。

tale-black-mirror = 镜子
    .text = 它立在路当中。里面的你装备更好，神色更累。
tale-black-mirror-reach = 把手伸进去
    .done = 公平交易。那一位的气色已经好多了。
tale-black-mirror-break = 打碎它
    .good = 有些碎片不是玻璃。
    .bad = 某个地方，有人开始数你的七年霉运。
tale-black-mirror-cover = 分它一点光
    .done = 一时间有了两簇火。两簇都归了你。

tale-laid-table = 一人席
    .text = 白桌布，热面包，上好的银器。没有房子。
tale-laid-table-eat = 坐下吃
    .good = 和家里做的一个味道。
    .bad = 和家里做的一个味道。你几乎走不下去了。
tale-laid-table-silver = 顺走银器
    .good = 在你身后，餐具又悄悄摆好了。
    .bad = 客人到了。

tale-crow-court = 乌鸦法庭
    .text = 绞架上四十只乌鸦静了下来。看来被告是你。
    .boots = 绞架上四十只乌鸦静了下来。罪名当庭宣读：“偷靴子。”
tale-crow-court-bribe = 贿赂法官
    .done = 无罪。从今往后，陪审团会替你留意闪亮的东西。
tale-crow-court-plead = 据理力争
    .good = 你获判赔偿。
    .bad = 判决立即执行，全体动嘴。

tale-cold-forge = 冷炉
    .text = 活儿还在砧上，只差最后一道火。
tale-cold-forge-kindle = 点燃炉炭
    .done = 锤子自己抡了起来。完事后，它像狗一样趴下了。
tale-cold-forge-whet = 借用磨刀石
    .done = 这刃口够好好打一场。

tale-hanged-boots = 一双好靴子
    .text = 它们挂在高枝上，里头还有人。旁边有块牌子。
tale-hanged-boots-climb = 爬上去
    .good = 正合脚。没了靴子，他好像轻松了些。
    .bad = 那根树枝只够挂一个。
tale-hanged-boots-read = 看看牌子
    .done = “偷靴子。”

tale-your-cairn = 石冢
    .text = 一堆石头，顶上系着红围巾。那个结是你的打法。
tale-your-cairn-stone = 添一块石头
    .done = 总得有人添。你莫名觉得歇过来了。
tale-your-cairn-dig = 挖开
    .good = 没有骨头。只有你还没弄丢的东西。
    .bad = 你找到了凶手。

tale-short-funeral = 第四个角
    .text = 三个人抬一口棺材。第四个在里面，说他觉得好多了。
tale-short-funeral-carry = 抬起那个角
    .done = 寡妇连席面都订了，没得商量。他那份归了你。
tale-short-funeral-open = 打开棺盖
    .good = 他没说错。他抬起自己那个角，四个人另找一位去了。
    .bad = 他说错了。

tale-lit-window = 亮着的窗
    .text = “是你吗，戴维？”她快瞎了。三十年来，他的晚饭夜夜摆在桌上。
    .again = “是你吗，戴维？”还是那间小屋。她照你的身量织了件东西。
tale-lit-window-yes = 说“是我”
    .done = 你吃得干干净净。到了门口她说：“不管你是谁，谢谢你。他从来不吃韭葱。”
tale-lit-window-no = 说“不是”
    .done = “是啊，不是。”她说。她从窗台取下灯，把油给了你。

tale-lone-gate = 城门
    .text = 墙没了，城没了，国也没了。哨兵请你报口令。
tale-lone-gate-guess = 猜一个
    .good = “就算是吧。”他说。他早忘了。他给你配发了一顶头盔。
    .bad = 他高兴极了。他还从没有过敌人。
tale-lone-gate-relieve = 替他站一夜岗
    .done = 下雨了。他睡得像个孩子，到早上只剩一副盔甲。
tale-lone-gate-round = 绕过去
    .done = “个个都这样。”他说。不是对你说的。

tale-ghost-wedding = 证婚人
    .text = 他们死在去教堂的路上。只缺一个活的证婚人，和一样借来的东西。
tale-ghost-wedding-lend = 把脉搏借给他们
    .done = 两人合用它跳了一支舞。还回来时，跳得有点快。
tale-ghost-wedding-object = 反对
    .good = “啊，谢天谢地。”两人齐声说。贺礼都归你。
    .bad = 娘家人从土里站起来了。

tale-washerwoman = 浅滩边
    .text = 她在搓一条围巾上的血。那是你的围巾。“星期四才到日子。”她说。
tale-washerwoman-ask = 问问是怎么死的
    .done = 她拿袜子给你比划。到时你会认出它，它也会认出你。
tale-washerwoman-help = 帮她搓
    .good = 洗掉了。“真是稀奇。”她说着，划掉了什么。
    .bad = 血洇开了。“星期三。”她说。

tale-snail-pilgrim = 同路人
    .text = 一只蜗牛，壳补过，提着很小很小的灯。它和你同路。它的灯灭了。
    .again = 又是那只蜗牛，往前挪了一步。它以同行的身份朝你点头。它的灯灭了。
tale-snail-pilgrim-light = 借它个火
    .done = 费的火够点一堆篝火。它立刻出发了，大概吧。
tale-snail-pilgrim-carry = 捎它一里
    .good = 省了两年。它把关于耐心的心得都告诉了你。
    .bad = 它掉过头，往你捡起它的地方爬。它要一步一步自己走。

tale-shadow-buyer = 影子商人
    .text = “反正你也不用。”他说着张开剪刀。身后，你的影子抓住了你的脚跟。
tale-shadow-buyer-sell = 卖
    .done = 它没有挣扎。新的长了出来，却总和你隔着一点。
tale-shadow-buyer-buy = 从晾绳上买一个
    .done = 它原是一位舞者的。攻击总是冲着它去。

tale-death-asleep = 正午
    .text = 死神脱了靴子，靠着草垛睡着了。名单压在帽子底下。
tale-death-asleep-list = 偷看名单
    .good = 上面有你十四回，全划掉了。最后一处旁边批着：“有完没完。”
    .bad = 一只眼窝睁开了。他在什么下面画了道线。
tale-death-asleep-shade = 替他遮遮太阳
    .done = 整整一个钟头，世上没有一个人死。你也感觉到了。

tale-small-god = 小小的神
    .text = 他是这一小段水沟的神。上一个信徒是只青蛙。
    .again = 他有了第二颗石子，管它叫大教堂。他逢人就说起你。
tale-small-god-pray = 信他
    .good = 他足足长高一寸，显了他仅有的那个神迹。
    .bad = 他憋足了劲。你的左袜干了。他那么得意，你什么也没说。
tale-small-god-plate = 拿走香火钱
    .done = 他降下天罚。像被豌豆打了一下，可就是膈应。

tale-homeward-walker = 回头路
    .text = 一个往回走的行者。她的灯是凉的。“我走了挺远的，”她说，“这样也行吧？”
tale-homeward-walker-yes = 说“行”，照她回家
    .done = 她把靴子给了你。她说想光脚踩踩家门前的小路。
tale-homeward-walker-no = 劝她接着走
    .good = 她转过身。你有了一里路的伴，她把会的都教给了你。
    .bad = 她转过身。两天后你捡到了她的灯，取走了油。

tale-first-robbery = 此路是我开
    .text = 他大概十二岁，弩直发抖。灌木后面，他妈妈在用口型提词。
    .again = 还是那个男孩，画了两撇胡子。“是我头一个主顾。”他对灌木说。
tale-first-robbery-pay = 吓得掏钱
    .done = 他走的时候足有一丈高。他妈妈悄悄塞给你一点辛苦费。
tale-first-robbery-grip = 纠正他的握法
    .good = 他回家考虑改学法律去了。弩归你。
    .bad = “是这样吗？”他说。
tale-first-robbery-rob = 给他示范一下
    .done = 他还没察觉。他妈妈察觉了，问你收不收徒弟。

tale-old-mimic = 老宝箱怪
    .text = 它牙掉光了，合页也露着。它一动不动，满怀期待。
tale-old-mimic-fall = 上它的当
    .done = 你放声惨叫。它幸福地用牙床啃到你胳膊肘，吐出了压箱底的宝贝。
tale-old-mimic-prise = 撬开它
    .good = 它一辈子的积蓄。它装成箱子，直到你走远。
    .bad = 它有孙子。

tale-long-game = 漫长的棋局
    .text = 每个路过的行者走一步。白方现在就能赢，了结这四百年的棋。
tale-long-game-win = 将死
    .done = 一只抽屉滑出来，里面是赌注。四下很静。你身后有人本已想好了下一步。
tale-long-game-play = 拱一步卒
    .done = 棋子下压着纸条：“我也看出来了。”每个卒下面都有纸条。

tale-parcel-from-home = 包裹
    .text = 绳结是你母亲打的。地址写的是远得多的地方。她把你想得真有出息。
tale-parcel-from-home-open = 拆开
    .done = 糕饼，硬了。袜子。“不用回信。”你在那儿坐了好一阵。
tale-parcel-from-home-send = 接着往前寄
    .done = 这下你非走到那儿不可了。

tale-old-second = 决斗副手
    .text = 自你逃掉那场决斗，副手就一直捧着剑。“他还在等，女士。只是略有些死了。”
tale-old-second-fight = 赴约
    .done = “好极了，女士。我只说您有事耽搁了。”
tale-old-second-sorry = 道歉
    .done = 这是你受过最重的伤。他帮你披上外套。这个他也一直留着。

tale-prentice-lamp = 学徒之作
    .text = 你做的第一盏灯。又歪，又冒烟。有两个人在灯下刻了名字。
tale-prentice-lamp-fill = 添满油，别的不动
    .done = 你拼尽全力才忍住没把它扳正。黄昏时，两位很老的老人过来坐下了。
tale-prentice-lamp-strip = 拆了当零件
    .done = 再没人会知道它是你做的。只是那一小块地方，很黑。

tale-empty-belfry = 空钟楼
    .text = 大小正合适。村民都出来了，小心翼翼地不开口问。
tale-empty-belfry-hang = 挂上一晚
    .done = 他们赶着办了两场婚礼，报了一回洪水。你难得仰面睡了一觉。
tale-empty-belfry-pass = 接着走
    .done = 是座好塔。只是你还没准备好，做一个从前背过钟的人。

tale-known-gate = 它认得的门
    .text = 猎犬站住了。这里有只碗，写着另一个名字，叫那个名字它也应。
tale-known-gate-wait = 让它自己选
    .good = 它进去了一个钟头，叼着火腿出来，回头不超过两次。
    .bad = 它出来时天快亮了。你从不知道自己能站得这么静。
tale-known-gate-whistle = 吹口哨
    .done = 它马上就来了。它总会来的。所以你才不该吹。

tale-lost-property = 失物招领处
    .text = 办事员有张单子，列着你拿过的一切；还有个小盒子，是别人从你这儿拿走的。
tale-lost-property-return = 还回去一样
    .done = 盒子里是你的名字。挺普通的。没人的时候，你试着叫了叫。
tale-lost-property-snatch = 拿走盒子
    .good = 拿错了。不过也挺好。
    .bad = 是空的。“得是人家给的才算。”他说着，摇铃叫了门房。

tale-twelfth-groom = 第十二位
    .text = 树上的新郎看见了你的黑玫瑰。“她很难过吗？我是真心爱她的。”
tale-twelfth-groom-go = 让他戴上手套回去
    .done = 厚的那种。怪了，前十一位竟没一个想到。
tale-twelfth-groom-stay = 告诉他花坛的事
    .done = 他把戒指丢给你，又往上爬了爬。

tale-owed-hour = 一个钟头
    .text = 她有张收据。沙漏王曾征走她一个钟头：她父亲去世的那个钟头。
tale-owed-hour-give = 倒一个钟头给她
    .done = 她消失了整整那么久。“他什么也没说，”她说，“可我在那儿。”
tale-owed-hour-buy = 买下收据
    .done = 她只收一个铜板。那是极好的一个钟头，你尽量不去看里面有什么。

tale-no-fare = 没有船钱
    .text = 没人往他眼睛上放钱。他七岁，一直在让别人先上。
tale-no-fare-pay = 把含口钱借给他
    .done = 傍晚它回到了你舌下，冰凉，带着某个有苹果的地方的味道。
tale-no-fare-stow = 教他逃票
    .good = 他躲在公爵夫人裙下过了河，把弹珠留给了你。
    .bad = 他过去了。被逮住的是你。

tale-damp-dragon = 受潮的龙
    .text = 它熄火了。闻到你身上的火气，它坐了起来。下风处正好有个茅草村。
tale-damp-dragon-light = 重新点着它
    .good = 它打着呼噜，教了你一招，朝另一边飞走了。
    .bad = 它打了个喷嚏。
tale-damp-dragon-hoard = 拿走它的宝藏
    .done = 八把勺子，一顶王冠。它滴着水，目送你走远。

tale-last-snowman = 最后的雪人
    .text = 他撑到了五月，因为有个生病的孩子躺在床上能看见他。他很累了。
tale-last-snowman-chill = 把你的寒霜给他
    .done = 他应该能见到六月了。楼上，有人坐了起来。
tale-last-snowman-coal = 让他走吧
    .done = “啊，谢谢。”他说完就走了。你朝窗口挥挥手，留下了那几块煤。

tale-early-echo = 抢先的回声
    .text = “有人吗？”山洞说。你正要这么喊。
tale-early-echo-listen = 听听你下一句说什么
    .good = “哇，金子！”山洞说。你走进去，说了这句。
    .bad = 山洞惨叫起来。你进去看看是为什么。
tale-early-echo-silent = 偏不出声
    .done = 山洞等着。你落了个头疼，不过未来松动了一点。

tale-dead-letters = 最后一班邮
    .text = 一只邮筒，塞满行者的家书，从没人来收。每封都写着：“快到了。”
tale-dead-letters-post = 雇车夫送去
    .done = 三百扇门将被敲响。你也放进去一封。写的是同一句。
tale-dead-letters-burn = 烧了取暖
    .done = 烧得很旺。有几封夹着钱，是给孩子们的。
