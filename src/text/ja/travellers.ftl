traveller-wolf = 狼
traveller-tinker = マーサ
traveller-child = ネル
companion-wolf = 狼
    .the = 狼

rule-wolf-debt = 灰色の恩
rule-wolf-supper = 兎の半分
rule-wolf-grudge = 灰色の恨み
rule-wolf-family = 子らへの手本
rule-wolf-last-hunt = 老いた狼
rule-tinker-crate = マーサの別の木箱
rule-tinker-plate = 応急修理
rule-tinker-bill = マーサの手帳
rule-tinker-hammer = 継ぎ目
rule-child-lookout = ネルの見張り
rule-child-hand = 小さな冷たい手
rule-child-jar = ジャムの瓶

tale-snared-wolf = 罠
    .text = 若い狼は、針金を引くのをもうやめている。あなたの手を見ている。
tale-snared-wolf-free = 放してやる
    .good = 脚を引きずって去る。その夜、焚き火には何も寄ってこない。
    .bad = まずかみついて、それから理解する。
tale-snared-wolf-end = 楽にしてやる
    .done = すぐに済む。いい毛皮だ。木立から、同じ形の何かが見ている。

tale-wolf-at-fire = 焚き火の向こう
    .text = 狼の片脚には、輪の形に毛がない。兎を置いて、そっぽを向く。
    .bereaved = 一頭の狼が、何日も毛皮を追ってくる。同じ白い前脚。姉妹だったのだ。
tale-wolf-at-fire-share = 分け合う
    .done = 朝、背中のそばに狼の形のくぼみがある。
tale-wolf-at-fire-eat = 全部食べる
    .done = 狼はひと口ごとに見ている。ここまで狩りが下手だとは知らなかったのだ。
tale-wolf-at-fire-bury = 毛皮を埋める
    .done = 狼は夜明けまでそこに伏せる。発つと、ついてくる。まだ許したわけではない。
tale-wolf-at-fire-drive = 追い払う
    .good = 石の届かない所まで行き、また座る。
    .bad = 仲間がいた。

tale-wolf-and-trapper = 罠猟師
    .text = 針金を仕掛ける男が、自分の落とし穴に落ちた。狼はそれを見せに連れてきたのだ。
    .bereaved = あの針金の男が、自分の穴に落ちている。狼は男を見て、あなたを見る。比べている。
tale-wolf-and-trapper-haul = 引き上げる
    .done = 狼は男をゆっくり嗅ぎ回り、行かせる。男は養蜂を始める。
tale-wolf-and-trapper-rob = 縄を下ろし、財布を結ばせる
    .done = そして縄を引き上げる。狼はその場に残る。あとのことは訊かない。

tale-wolf-in-flood = 増水
    .text = 岩の上に子が三匹、水かさは増していく。運べるのは一匹ずつ。時間は二匹分。
    .doubtful = 岩の上に子が三匹、水かさは増していく。あなたの縄の値段は知っている。それでも狼は頼む。
tale-wolf-in-flood-swim = 飛びこむ
    .done = 子を口にくわえて岸に上がる。そうするものだという気がした。
tale-wolf-in-flood-light = 浅瀬を照らす
    .good = 狼は砂州を見つける。一匹、二匹、三匹。
    .bad = 一匹。二匹。あなたがあきらめたずっと後も、狼は岸を捜し続ける。

tale-wolf-with-mitten = 手袋
    .text = 狼は白髪まじりになり、三匹も育った。道と同じほど古い、赤い手袋を掘り出してきた。
    .searching = 狼は白髪まじりになった。あの岸を捜し続け、何かを見つけた。子どもの赤い手袋だ。
tale-wolf-with-mitten-rest = 灯のそばで眠らせる
    .done = 手袋に鼻をうずめたままだ。匂いの両端をつかんだのだ。あの子の居場所と、家と。
tale-wolf-with-mitten-hunt = 最後の狩りに出る
    .done = 狼は手袋を安全な所に隠し、とびきりの大物を見つけてくる。手袋は、時が来たら持ってくるだろう。

tale-tinker = はまった荷車
    .text = 車軸まで泥に沈んだ荷車に、鋳掛け屋が座っている。木箱がひとつ、かちこち鳴っている。
tale-tinker-crate = 木箱を買う
    .done = 「鳴ってるのはだめ。こっちだ。持って走るんじゃないよ」
tale-tinker-bundle = 尻の下の物を訊く
    .done = 女はため息をついて、立ち上がる。
tale-tinker-push = 押す
    .done = 女は一度も降りずに駄賃を払う。「マーサだよ」心づけのように言う。

tale-tinker-stall = ランタン、ほぼ新品
    .text = マーサは溝で拾ったランタンを売っている。「みんな握ったまま死んでた。置く場所がないのさ。考えちまうね」
    .pushed = 「押してくれた人だね」店の品は、死んだ歩き手のランタンばかり。「どれも持ち手がすり減ってる。考えちまうね」
tale-tinker-stall-lend = 自分のを分解させる
    .done = 銘を見つけ、黙りこむ。「まだ七をこんなふうに書いてるんだ」
tale-tinker-stall-buy = 残り油を買う
    .done = どの一滴が誰のものだったか話してくれる。代金込みだ。
tale-tinker-stall-steal = 何かくすねる
    .done = マーサはよそを向いている。よく磨いたやかんの方を。

tale-tinker-wreck = 横転
    .text = 荷車は横倒しで、木立から何かが出てくる。マーサは鳴る木箱に覆いかぶさっている。
    .robbed = 荷車は倒れ、何かが迫ってくる。「やれ、ありがたい」木箱の上でマーサが言う。「泥棒だ」
tale-tinker-wreck-stand = かばって立つ
    .done = 「三十年がかりなんだ」ふたに向かって言う。「果てにいる坊やのだよ。足もとに気をつけな」
tale-tinker-wreck-drag = 引きずって逃がす
    .done = 木箱を離さないので、両方引きずる。「果てにいる坊やのなんだ」
tale-tinker-wreck-loot = 転がってきた物を拾う
    .done = マーサはお玉で追い払い、木箱を守りきる。それから、小さな手帳に何か書く。

tale-tinker-letter = 鍛冶場気付
    .text = 地底の鍛冶師にしか作れない鋲が、一本要る。マーサは父の戸口の前に、もう一週間いる。
    .owing = 「あんた、手帳に載ってるよ。働いて返しな」地底の鍛冶師の鋲が要るという。彼女の父だ。
tale-tinker-letter-carry = 手紙を届ける
    .done = 中はひどく暑い。彼は四本の手で手紙を持って読む。鋲はできている。何年も前から。
tale-tinker-letter-forge = 父親など要らないと言う
    .good = あなたのランプの火で、自分で作る。父のより出来がいい。マーサは悔し泣きする。
    .bad = 五本目までは爆発する。六本目は使える。

tale-tinker-hook = 木箱の中身
    .text = ぜんまいと、鎖と、背の高い鉄の鉤。「親父は聞きもしなかった。ランプは持つもんだって。だからあたしは、これを持ってきた」
    .answered = ぜんまいと、鎖と、背の高い鉄の鉤。鋲には、父が何か刻んでいる。丸印だ。
tale-tinker-hook-hang = ランタンで試す
    .done = 落ちない。あなたは両手を空にして立ちつくす。「落ち着かないだろ。果てで会おう」
tale-tinker-hook-swing = 全体重で試す
    .good = 日の出のように持ち上がる。「よし。在庫は持ってきな。果てで会おう」
    .bad = 日の出のように昇り、れんがのように沈む。「ちょいと調整だね。果てで会おう」

tale-lost-child = 迷子
    .text = 女の子が帰り道を尋ねる。その村は、あなたが生まれる前に焼けた。
tale-lost-child-lead = 道を照らしてやる
    .done = 村が見える所で、足を止める。「あの子と一緒じゃなきゃ、入れない」あなたの手に何かを残す。
tale-lost-child-point = 指さして先へ行く
    .good = ていねいに礼を言い、反対の方へ歩きだす。
    .bad = 泣きだしてしまい、何かが様子を見に来る。

tale-child-milestone = このくらいの背
    .text = 「指さしてくれた人ね。あたし、ネル。弟を見なかった？　六つなの。お隣に行っただけなの」
    .led = 「手があったかい人ね。あたし、ネル。弟を見なかった？　六つなの。お隣に行っただけなの」
tale-child-milestone-truth = 過ぎた年月を教える
    .done = 指を折って、何度も数える。「じゃあ、おなかすいてるね」
tale-child-milestone-lie = すぐ先にいると言う
    .done = 道が見えるほど、顔が輝く。とてもいい気分になり、やがて、そうでなくなる。

tale-child-doorstep = 戸口の段
    .text = 「帰り道が見えるように、母ちゃんが屋根に火をつけたの。そしたら、みんなもつけたの。すっごくきれいだった」
    .fooled = 「すぐ先になんていなかった。走ったのに」焼けた梁の間に座っている。「道が見えるように、母ちゃんが屋根に火をつけたの」
tale-child-doorstep-lamp = 段に灯を置く
    .done = 「ほんとは、これでよかったのにね」とネル。「ちっちゃいので」
tale-child-doorstep-sift = 灰の中を探す
    .good = 並べたままの椀が四つ。ひとつの下に、一家の蓄え。「あたしの分は、あの子にあげる」
    .bad = 床が抜ける。「そこ、地下室」とネル。

tale-child-dark = 誰の番だったか
    .text = 黒い木立の前で、足が止まる。「火をもらいに行くの、あたしの番だったの。寝たふりしたの」
    .trusting = 「ほんとのこと言ってくれたから、あたしも言う。火をもらいに行くの、あたしの番だったの。寝たふりしたの」
tale-child-dark-carry = 「まだ九つだった」
    .done = 「あの子は六つだった」それでも、抱いて通ることは許してくれる。芯をいっぱいに上げて。
tale-child-dark-walk = 「なら、まだ君の番だ」
    .good = 目をつぶって入っていく。向こう側から、とても小さく。「おんなじだった。暗いだけ」
    .bad = 入っていくと、本当に何かいる。ネルは止まらない。そちらはあなたが引き受ける。

tale-child-turn = 練習
    .text = ネルは紐をつけたジャムの瓶を、頭の上に掲げている。「もうちょっとで一時間できるよ」
    .brave = ネルは近ごろ、わざと洞窟に入っている。ジャムの瓶を掲げる。「もうちょっとで一時間できるよ」
tale-child-turn-hold = 隣で灯を掲げる
    .done = ふたりとも夜明けまで持ちこたえ、朝日が揺れるのを見る。「あの子だ。いま行くって伝えて」
tale-child-turn-words = 言葉を一緒に考える
    .done = 夜明けには、ひと言にまとまる。「すぐ後から行くね。今度は、ほんとに」
