traveller-wolf = 母狼
traveller-tinker = 莫德
traveller-child = 妮尔
companion-wolf = 母狼
    .the = 母狼

rule-wolf-debt = 灰色的恩情
rule-wolf-supper = 半只野兔
rule-wolf-grudge = 灰色的仇怨
rule-wolf-family = 给狼崽上课
rule-wolf-last-hunt = 老狼
rule-tinker-crate = 莫德的另一只箱子
rule-tinker-plate = 边打边修
rule-tinker-bill = 莫德的小本子
rule-tinker-hammer = 接缝
rule-child-lookout = 妮尔放哨
rule-child-hand = 冰凉的小手
rule-child-jar = 果酱罐

tale-snared-wolf = 套索
    .text = 一头小母狼不再挣那根铁丝了。她盯着你的手。
tale-snared-wolf-free = 割断铁丝
    .good = 她一瘸一拐地走了。那一夜，没有东西靠近你的火堆。
    .bad = 她先咬了，后来才明白。
tale-snared-wolf-end = 给她个痛快
    .done = 很痛快。皮子不错。林子里，一个同样的身影在看着。

tale-wolf-at-fire = 火光之外
    .text = 那头狼腿上秃了一圈。她放下一只野兔，眼睛看着别处。
    .bereaved = 一头狼跟着那张皮走了好几天。她也有一条白前腿。她们是一窝的。
tale-wolf-at-fire-share = 分着吃
    .done = 早上醒来，你背后有一个狼形的浅窝。
tale-wolf-at-fire-eat = 全吃了
    .done = 她看着你吃每一口。她没想到你这么不会打猎。
tale-wolf-at-fire-bury = 把皮埋了
    .done = 她在那儿趴到天亮。你走，她跟着。这还不算原谅。
tale-wolf-at-fire-drive = 赶她走
    .good = 你能扔多远，她就退多远，然后又坐下了。
    .bad = 她有朋友。

tale-wolf-and-trapper = 下套的人
    .text = 下套的人掉进了自己挖的坑。狼带你来看。
    .bereaved = 下那个套的人在自己的坑里。狼看看他，又看看你。在比较。
tale-wolf-and-trapper-haul = 拉他上来
    .done = 她慢慢把他嗅了个遍，放他走了。他改行养了蜂。
tale-wolf-and-trapper-rob = 放绳子吊他的钱袋
    .done = 然后你收回了绳子。她留在后面。事后你没问。

tale-wolf-in-flood = 涨水
    .text = 三只狼崽困在石头上，河水在涨。她一次只能叼一只。时间只够两趟。
    .doubtful = 三只狼崽困在石头上，河水在涨。她见过你的绳子要价多少。她还是来求你。
tale-wolf-in-flood-swim = 下水
    .done = 你叼着一只狼崽上了岸。好像就该这么办。
tale-wolf-in-flood-light = 替她照亮浅处
    .good = 她找到了那道石滩。一只，两只，三只。
    .bad = 一只。两只。你停下很久以后，她还在岸边找。

tale-wolf-with-mitten = 手套
    .text = 她的毛白了，三个孩子都已长大。她刨出一只红手套，和这条路一样老。
    .searching = 她的毛白了。她一直没停止在那岸边找，还真找到了什么：一只孩子的红手套。
tale-wolf-with-mitten-rest = 让她在灯边睡
    .done = 她把鼻子埋在手套里。气味的两头她都有了：他在的地方，和家。
tale-wolf-with-mitten-hunt = 再打一次猎
    .done = 她把手套藏好，给你找了个大家伙。到时候，她会把手套带来。

tale-tinker = 陷住的车
    .text = 一个补锅匠坐在车上，泥没到车轴。有只箱子在嘀嗒响。
tale-tinker-crate = 买一箱
    .done = “响的那个不卖。这个。别抱着跑。”
tale-tinker-bundle = 问她屁股底下是什么
    .done = 她叹口气，站了起来。
tale-tinker-push = 推车
    .done = 她付了钱，自始至终没下车。“莫德。”她说，像是额外打赏。

tale-tinker-stall = 二手提灯，九成新
    .text = 莫德卖的是沟里捡的灯。“都是提着灯死的。没处放啊。你琢磨琢磨。”
    .pushed = “哟，推车的。”莫德摊上全是死去行者的灯。“盏盏都是提手先磨坏。你琢磨琢磨。”
tale-tinker-stall-lend = 让她拆开你的灯
    .done = 她找到匠人的戳记，半晌没出声。“他的七还是这么写。”她说。
tale-tinker-stall-buy = 买他们的灯油
    .done = 每一滴是谁的，她都讲给你听。这包在价钱里。
tale-tinker-stall-steal = 顺走点什么
    .done = 她正看着别处：一把擦得锃亮的水壶。

tale-tinker-wreck = 翻车
    .text = 车翻了，林子里有东西往外钻。莫德趴在那只嘀嗒响的箱子上。
    .robbed = 车翻了，有东西围了上来。“好嘛，”莫德趴在箱子上说，“贼来了。”
tale-tinker-wreck-stand = 护住她
    .done = “三十年的心血，”她对着箱盖说，“给尽头那小子的。看着点脚下。”
tale-tinker-wreck-drag = 把她拖开
    .done = 她不肯撒手，你只好连人带箱一起拖。“给尽头那小子的。”她说。
tale-tinker-wreck-loot = 捡走滚过来的东西
    .done = 她抡着汤勺打跑了它们，保住了箱子。然后在小本子上记了一笔。

tale-tinker-letter = 烦交铁匠铺
    .text = 莫德缺一颗铆钉，只有地底铁匠打得出。她在父亲门外待了一个星期了。
    .owing = “你在我本子上呢，”莫德说，“干活抵吧。”她要地底铁匠的一颗铆钉。那是她父亲。
tale-tinker-letter-carry = 替她送信进去
    .done = 里面很热。他用四只手捧着信读。铆钉是现成的。打好许多年了。
tale-tinker-letter-forge = 说她用不着他
    .good = 她就着你的灯自己打了一颗。比他的还好。她气哭了。
    .bad = 前五颗炸了。第六颗凑合。

tale-tinker-hook = 箱子里的东西
    .text = 发条，链子，一根高高的铁钩。“他听都不肯听。灯是拿来提的。行，这个我可提了一路。”
    .answered = 发条，链子，一根高高的铁钩。她父亲在铆钉上刻了点什么。是个对勾。
tale-tinker-hook-hang = 挂上你的灯试试
    .done = 挂住了。你两手空空地站着。“难受吧？”她说，“尽头见。”
tale-tinker-hook-swing = 整个人挂上去试试
    .good = 它把你升起来，像日出。“成了，”莫德说，“存货都归你。尽头见。”
    .bad = 它把你升起来，像日出；又把你落下去，像砖头。“再微调一下。尽头见。”

tale-lost-child = 孩子
    .text = 她问回家怎么走。她说的那个村子，在你出生前就烧没了。
tale-lost-child-lead = 给她照路
    .done = 望得见那地方时，她站住了。“没有他，我不能进去。”她在你手里留了样东西。
tale-lost-child-point = 指个方向，接着走
    .good = 她很有礼貌地道了谢，朝反方向去了。
    .bad = 她哭了起来，有东西过来看是怎么回事。

tale-child-milestone = 大概这么高
    .text = “你是指路的那个。我叫妮尔。见过我弟弟吗？他六岁。他只是去了趟隔壁。”
    .led = “你是手很暖的那个。我叫妮尔。见过我弟弟吗？他六岁。他只是去了趟隔壁。”
tale-child-milestone-truth = 告诉她过了多久
    .done = 她掰着指头算了好几遍。“那他该饿了。”她说。
tale-child-milestone-lie = 说他就在前面
    .done = 她整个人亮起来，亮得能照见路。你心里舒坦极了，过后却不是滋味。

tale-child-doorstep = 门前石阶
    .text = “妈妈把屋顶点着了，好让他看见回来的路。后来大家都点了。可好看了。”
    .fooled = “他不在前面。我是跑着去的。”她坐在焦黑的房梁间。“妈妈点了屋顶，好让他看见路。”
tale-child-doorstep-lamp = 在台阶上留一点光
    .done = “其实这样就够了，”妮尔说，“小小的就行。”
tale-child-doorstep-sift = 翻翻灰烬
    .good = 四只碗，摆得好好的。一只底下是全家的积蓄。“我那份给他。”她说。
    .bad = 地板塌了。“那是地窖。”妮尔说。

tale-child-dark = 那天轮到谁
    .text = 她在黑树林前站住了。“那天轮到我去借火。我装睡了。”
    .trusting = “你说真话，那我也说。那天轮到我去借火。我装睡了。”
tale-child-dark-carry = 说：“你才九岁”
    .done = “他才六岁。”她说。但她还是让你抱着穿过了林子，灯芯挑到最亮。
tale-child-dark-walk = 说：“那现在还是轮到你”
    .good = 她闭上眼走了进去。那一头传来小小的声音：“都一样的，就是黑一点。”
    .bad = 她走了进去，里面真的有东西。她没停。那东西归你对付。

tale-child-turn = 练习
    .text = 妮尔把一只拴着绳的果酱罐举过头顶。“我快能举一个钟头了。”
    .brave = 妮尔最近专挑山洞钻。她举起一只果酱罐。“我快能举一个钟头了。”
tale-child-turn-hold = 陪她一起举
    .done = 你们都撑到了天亮，看那晨光晃了晃。“是他，”她说，“告诉他，我就来。”
tale-child-turn-words = 帮她想想该说什么
    .done = 到天亮时，只剩下一句。“我就跟在你后面，”她说，“这回一定。”
