tale-old-well = 古井戸
    .text = 縄は新しい。一日歩いても、人家はないのに。
tale-old-well-drink = 飲む
    .good = 冷たくて甘い。水がやさしいものだと、忘れていた。
    .bad = 桶は重たく上がってきて、自分で這い出した。
tale-old-well-wish = 小銭を落とす
    .done = 水音はない。ずっと下で、誰かが礼を言う。

tale-dark-lantern = もうひとつのランタン
    .text = 溝に転がっている。あなたのとうり二つ。手がまだ握っている。
tale-dark-lantern-light = 火を分ける
    .done = 指がゆるむ。しばらく、何かが隣を歩く。
tale-dark-lantern-oil = 油をもらう
    .done = 向こうだって同じことをした。二度、自分に言い聞かせる。
tale-dark-lantern-mend = きちんと直す
    .done = 芯を替え、ガラスを磨く。それは手の高さに浮かび、ひとりで先へ行く。

tale-dice-game = 骨のさいころ
    .text = 骸骨が三体、さいころを振っている。一体は指が足りず、負けている。
tale-dice-game-gold = 金を賭ける
    .good = にやにやしながら払ってくれる。そういう顔なのだ。
    .bad = さいころは持ち主のもとへ転がって帰る。
tale-dice-game-blood = 血を賭ける
    .good = 副葬品を渡してくれる。
    .bad = 三体は杯を回し、懐かしんでいる。
tale-dice-game-watch = 見物する
    .done = 三体ともいかさまだ。大いに勉強になる。

tale-sword-in-tree = 樫に埋もれた柄
    .text = 誰かが武器を立てかけた。戻るつもりだったのだ。木はそれを包んで育った。
tale-sword-in-tree-pull = 引き抜く
    .good = 樫はうめいて手放す。代わりに手の皮を少し取られる。
    .bad = あなたは柄の持ち主になった。
tale-sword-in-tree-shade = 木陰で休む
    .done = そのあいだ、自分の武器は片時も離さない。
tale-sword-in-tree-salute = 持ち主に挑む
    .done = 生死を問わず、聞き捨てにできる歩き手はいない。樫が扉のように開く。

tale-toll-bridge = 橋の通行料
    .text = 鉢がひとつ、橋がひとつ。橋の下から、息づかい。
tale-toll-bridge-pay = 払う
    .done = 大きな手がランプに油を足し、スープをすすめてくる。
tale-toll-bridge-refuse = 鉢を蹴る
    .done = 息づかいが止まる。
tale-toll-bridge-ford = 川を渡る
    .good = 川底は、鉢を外れた通行料で敷きつめられている。
    .bad = 川も川で、通行料を取る。

tale-wild-hive = 兜の蜂蜜
    .text = 死んだ騎士に蜂が住みついた。彼がこれほど役に立ったことはない。
tale-wild-hive-reach = 手を入れる
    .good = タイムとクローバー、それに錆が少々。
    .bad = 彼の守りは今も堅い。
tale-wild-hive-smoke = いぶし出す
    .done = たらふく食べて、残りは瓶に詰める。

tale-open-grave = 掘りかけの墓
    .text = 墓掘りは途中でいなくなった。眠る者のそばで、何かが光る。
tale-open-grave-rob = 降りる
    .good = 眠る者に異存はない。
    .bad = 墓掘りがいなくなったわけがわかった。
tale-open-grave-fill = 埋めてやる
    .done = 知っているだけの祈りを唱える。それで足りたようだ。

tale-mushroom-ring = きのこの輪
    .text = きのこの輪から音楽が聞こえる。あとひとり分、空いている。
tale-mushroom-ring-dance = 踊る
    .good = 拍子は外さない。みんな大喜びだ。
    .bad = たった一曲。出てくると靴はすり減り、灯は細っている。
tale-mushroom-ring-pick = 端を掘る
    .done = 音楽がむっとして止む。根っこが手に入る。

tale-old-walker = 足を止めた人
    .text = 老人が道ばたで豆を育てている。ランタンは今や植木鉢だ。
    .again = 豆が伸びている。「まだやっとるのか」あなたの椀は取ってあった。
tale-old-walker-spar = 稽古を頼む
    .done = 見切れるようになるまで、豆の支柱で叩かれる。
tale-old-walker-listen = 夕飯をよばれる
    .done = 最後の油をくれる。どこまで行く気かは訊かない。

tale-black-mirror = 鏡
    .text = 道の真ん中に立っている。中のあなたは装備がよく、疲れた顔だ。
tale-black-mirror-reach = 手を差し入れる
    .done = 公平な取引だ。向こうはもう顔色がいい。
tale-black-mirror-break = 割る
    .good = 破片のいくつかは、ガラスではない。
    .bad = どこかで誰かが、不運の七年を数え始める。
tale-black-mirror-cover = 灯を分ける
    .done = つかの間、火がふたつ。どちらもあなたのものになる。

tale-laid-table = ひとり分の食卓
    .text = 白いクロス、焼きたてのパン、上等の銀器。家はない。
tale-laid-table-eat = 座って食べる
    .good = うちの味、そのままだ。
    .bad = うちの味、そのままだ。先へ進むのがつらくなる。
tale-laid-table-silver = 銀器をくすねる
    .good = 背後で、食卓が静かに整え直される。
    .bad = 客が到着する。

tale-crow-court = カラスの法廷
    .text = 絞首台の四十羽が静まり返る。どうやら被告はあなただ。
    .boots = 絞首台の四十羽が静まり返る。罪状が読み上げられる。「靴泥棒」
tale-crow-court-bribe = 裁判長を買収する
    .done = 無罪。今後は陪審員が、光りものの場所を教えてくれる。
tale-crow-court-plead = 弁明する
    .good = 賠償金が認められる。
    .bad = 刑はただちに、全員によって執行される。

tale-cold-forge = 冷えた炉
    .text = 金床に作りかけの品。あと一度火を入れれば仕上がる。
tale-cold-forge-kindle = 炭をおこす
    .done = 槌がひとりでに持ち上がる。済むと、犬のように寝そべる。
tale-cold-forge-whet = 砥石を使う
    .done = この刃なら、一戦はもつ。

tale-hanged-boots = 上等の靴
    .text = 高い枝から下がっている。中身入りで。立て札がある。
tale-hanged-boots-climb = 登る
    .good = ぴったりだ。彼も身軽になったように見える。
    .bad = その枝は、ひとり用だった。
tale-hanged-boots-read = 立て札を読む
    .done = 「靴泥棒」

tale-your-cairn = 石塚
    .text = 積んだ石の上に、赤いマフラーが結んである。あなたの結び方だ。
tale-your-cairn-stone = 石を積む
    .done = 誰かがやらなくては。妙に休まった気がする。
tale-your-cairn-dig = 掘る
    .good = 骨はない。あなたがまだなくしていない物ばかりだ。
    .bad = 死因が見つかる。

tale-short-funeral = 四つ目の角
    .text = 担ぎ手が三人、棺がひとつ。四人目は棺の中で、だいぶ良くなったと言っている。
tale-short-funeral-carry = 角を担ぐ
    .done = 未亡人がもうハムの代金を払った以上、仕方がない。彼の分をもらう。
tale-short-funeral-open = ふたを開ける
    .good = 本当だった。彼は持ち場に戻り、一行は代わりを探しに行く。
    .bad = 気のせいだった。

tale-lit-window = 灯のともる窓
    .text = 「デイヴィかい？」ほとんど目が見えない。三十年、毎晩息子の夕飯を並べている。
    .again = 「デイヴィかい？」あの家だ。あなたの寸法で何か編んである。
tale-lit-window-yes = そうだと言う
    .done = 残さず食べる。戸口で彼女が言う。「どなたか知らないけど、ありがとう。あの子はネギが嫌いでね」
tale-lit-window-no = 違うと言う
    .done = 「そうだね」彼女は窓からランプを下ろし、油をくれる。

tale-lone-gate = 門
    .text = 城壁はもうない。街も、国も。番兵は合言葉を求めている。
tale-lone-gate-guess = 当てずっぽうを言う
    .good = 「よし」本人もとうに忘れていた。兜を支給される。
    .bad = 彼は大喜びだ。敵が来たのは初めてなのだ。
tale-lone-gate-relieve = ひと晩代わってやる
    .done = 雨が降る。彼は子どものように眠り、朝には鎧だけが残っている。
tale-lone-gate-round = 脇を通る
    .done = 「みんなそうする」と彼は言う。あなたにではなく。

tale-ghost-wedding = 立会人
    .text = ふたりは教会へ行く途中で死んだ。あと要るのは、生きた立会人と、借り物がひとつ。
tale-ghost-wedding-lend = 鼓動を貸す
    .done = ふたりで分け合い、一曲踊る。少し速くなって返ってくる。
tale-ghost-wedding-object = 異議を唱える
    .good = 「ああ、助かった」とふたり。祝いの品はもらっていいそうだ。
    .bad = 新婦側の親族が起き上がる。

tale-washerwoman = 浅瀬にて
    .text = 女がマフラーの血を洗っている。あなたのマフラーだ。「木曜までは平気だよ」
tale-washerwoman-ask = どうなるのか訊く
    .done = 靴下で実演してくれる。会えばわかるだろう。向こうにも。
tale-washerwoman-help = 洗うのを手伝う
    .good = 落ちた。「おやまあ」女は何かに線を引いて消す。
    .bad = 広がった。「水曜だね」

tale-snail-pilgrim = 歩き手仲間
    .text = 殻を継いだカタツムリが、とても小さなランタンを提げている。行き先は同じ。灯が消えている。
    .again = あのカタツムリだ。一歩ぶん進んでいる。同業者らしく会釈をよこす。灯が消えている。
tale-snail-pilgrim-light = 火を貸す
    .done = 大かがり火ほども持っていく。すぐに出発した。たぶん。
tale-snail-pilgrim-carry = しばらく運ぶ
    .good = 二年の短縮。忍耐について、知るかぎりを教えてくれる。
    .bad = 向きを変え、拾われた場所へ戻り始める。ずるはしたくないのだ。

tale-shadow-buyer = 影商人
    .text = 「使っちゃいないでしょう」男がはさみを開く。背後で、影があなたのかかとにしがみつく。
tale-shadow-buyer-sell = 売る
    .done = 影は暴れない。新しいのが生えてくるが、どこかよそよそしい。
tale-shadow-buyer-buy = 吊るしのを買う
    .done = 踊り子の影だった。攻撃がそちらへばかり飛んでいく。

tale-death-asleep = 真昼
    .text = 死神が靴を脱ぎ、干し草の山にもたれて寝ている。名簿は帽子の下だ。
tale-death-asleep-list = 名簿をのぞく
    .good = あなたの名が十四回、すべて消してある。最後の横に「いい加減にしろ」。
    .bad = 片方の眼窩が開く。何かに下線を引く。
tale-death-asleep-shade = 日陰を作ってやる
    .done = 一時間、どこでも誰も死なない。あなたにもそれがわかる。

tale-small-god = 小さな神さま
    .text = 溝のこのあたりの神だ。最後の信者はカエルだった。
    .again = 小石がふたつに増え、大聖堂と呼んでいる。あなたのことを皆に話したそうだ。
tale-small-god-pray = 信じる
    .good = 神は指一本ぶんも背が伸び、ひとつきりの奇跡を起こす。
    .bad = 神はいきむ。左の靴下が乾いた。あまり得意げなので、黙っておく。
tale-small-god-plate = 賽銭を取る
    .done = 天罰が下る。豆が当たった程度だが、あとを引く。

tale-homeward-walker = 反対の方へ
    .text = 引き返してくる歩き手。ランタンは冷えている。「けっこう行けたの。もう、いいよね？」
tale-homeward-walker-yes = うなずき、帰り道を照らす
    .done = 靴をくれる。村の小道を、足の裏で感じたいのだと言う。
tale-homeward-walker-no = 進むよう説得する
    .good = 彼女は向きを変える。しばらく連れ立ち、知っていることを教えてくれる。
    .bad = 彼女は向きを変える。二日後、そのランタンを見つけ、油をもらう。

tale-first-robbery = 金を出せ
    .text = 十二歳くらいで、石弓が震えている。茂みの陰で、母親が口だけ動かして台詞を教えている。
    .again = あの少年だ。口ひげを描いている。「最初のお客さんだよ」と茂みに言う。
tale-first-robbery-pay = おびえて払う
    .done = 少年は胸を張って去る。母親が手間賃をそっと握らせてくれる。
tale-first-robbery-grip = 握り方を直す
    .good = 法律の道を考えると言って帰る。石弓はもらっておく。
    .bad = 「こう？」
tale-first-robbery-rob = 手本を見せる
    .done = 少年はまだ気づかない。母親は気づいて、弟子は取るのかと訊く。

tale-old-mimic = 老いたミミック
    .text = 歯は一本もなく、蝶番も丸見えだ。じっと動かず、期待している。
tale-old-mimic-fall = だまされてやる
    .done = 悲鳴を上げる。それは歯ぐきで肘までくわえてうっとりし、とっておきを吐き出す。
tale-old-mimic-prise = こじ開ける
    .good = 一生分の蓄えだ。あなたが去るまで、箱のふりをしている。
    .bad = 孫がいた。

tale-long-game = 長い一局
    .text = 通りかかる歩き手が一手ずつ指す。今なら白が勝ち、四百年に幕を引ける。
tale-long-game-win = 詰ませる
    .done = 引き出しが開き、賭け金が出てくる。とても静かだ。後から来る誰かは、次の手を考えてあった。
tale-long-game-play = ポーンを進める
    .done = 駒の下に紙切れ。「私も気づいた」どのポーンの下にも紙切れがある。

tale-parcel-from-home = 小包
    .text = 母の結び方だ。宛先は、ずっと先の土地になっている。買いかぶられたものだ。
tale-parcel-from-home-open = 開ける
    .done = 固くなったケーキ。靴下。「返事はいりません」しばらく、そこに座っている。
tale-parcel-from-home-send = 先へ転送する
    .done = これで、そこまで行くしかなくなった。

tale-old-second = 介添人
    .text = あなたが逃げた決闘の日から、介添人は剣を持って待っている。「先方もお待ちです。いささか亡くなっておいでですが」
tale-old-second-fight = 約束を果たす
    .done = 「結構でございます。所用で遅れると伝えておきました」
tale-old-second-sorry = 詫びる
    .done = 生涯でいちばんの深手だ。彼が上着を着せてくれる。それも預かっていたのだ。

tale-prentice-lamp = 見習いの作
    .text = 初めて作った街灯だ。傾いて、煙も出る。その下に、ふたり分の頭文字が刻んである。
tale-prentice-lamp-fill = 油だけ足す
    .done = まっすぐに直したいのを、必死でこらえる。夕暮れ、とても年老いたふたりが来て腰を下ろす。
tale-prentice-lamp-strip = 部品を取る
    .done = これで作者は誰にもわからない。そこだけ、とても暗い。

tale-empty-belfry = 空の鐘楼
    .text = 大きさはぴったりだ。村人たちが出てきて、頼まないよう気をつけている。
tale-empty-belfry-hang = ひと晩だけ吊るす
    .done = 村は婚礼を二件と洪水警報を詰めこむ。久しぶりに、あお向けで眠る。
tale-empty-belfry-pass = 歩き続ける
    .done = いい塔だ。だが「昔、鐘を背負っていた人」になる覚悟は、まだない。

tale-known-gate = 覚えのある門
    .text = 猟犬が足を止める。別の名前が書かれた皿がある。その名にも、返事をする。
tale-known-gate-wait = 本人に選ばせる
    .good = 入って一時間。ハムをくわえて出てくる。振り返ったのは二度だけだ。
    .bad = 戻ったのは夜明け近く。自分がこんなにじっと立っていられるとは知らなかった。
tale-known-gate-whistle = 口笛を吹く
    .done = すぐに来る。いつだって来る。だから、吹いてはいけなかった。

tale-lost-property = 遺失物係
    .text = 係員の手には、あなたが盗った物すべての目録と、小箱がひとつ。そちらは、あなたが盗られた物だ。
tale-lost-property-return = 何か返す
    .done = 箱の中身は、あなたの名前。ごく平凡だ。誰もいないとき、名乗ってみる。
tale-lost-property-snatch = 箱を盗る
    .good = 違う箱だった。でも、悪くない。
    .bad = 空だ。「渡されたのでなければ無効です」係員は鈴を鳴らして守衛を呼ぶ。

tale-twelfth-groom = 十二人目
    .text = 木の上の花婿が、黒薔薇に目を留める。「彼女、怒ってますか。愛してはいるんです」
tale-twelfth-groom-go = 手袋を持たせて帰す
    .done = 厚手のを。十一人の誰も思いつかなかったのが不思議だ。
tale-twelfth-groom-stay = 花壇のことを話す
    .done = 彼は指輪を落としてよこし、もっと上へ登る。

tale-owed-hour = 一時間
    .text = 老女は受取証を持っている。昔、王に一時間を取られた。父が死んだ、その一時間を。
tale-owed-hour-give = 自分の一時間を注ぐ
    .done = きっかりそれだけ、姿が消える。「何も言わなかったよ。でも、そばにいられた」
tale-owed-hour-buy = 受取証を買う
    .done = 銅貨一枚で譲ってくれる。上等の一時間だ。中身には気づかないようにする。

tale-no-fare = 渡し賃なし
    .text = 誰もまぶたに銭を置いてくれなかった。七つの彼は、ずっと順番を譲っている。
tale-no-fare-pay = 冥銭を貸す
    .done = 夕方には舌の下に戻っている。とても冷たく、りんごのなる土地の味がする。
tale-no-fare-stow = 密航を教える
    .good = 公爵夫人の裾に隠れて渡っていく。ビー玉を残してくれた。
    .bad = 彼は渡れた。捕まったのはあなただ。

tale-damp-dragon = 湿った竜
    .text = 火が消えている。あなたの火の匂いに身を起こす。すぐ風下には、わらぶきの村。
tale-damp-dragon-light = 火をつけ直す
    .good = 喉を鳴らし、芸をひとつ見せてくれる。村とは逆へ飛んでいく。
    .bad = くしゃみをした。
tale-damp-dragon-hoard = 財宝を奪う
    .done = さじが八本と、王冠がひとつ。竜はしずくを垂らして見送る。

tale-last-snowman = 最後の雪だるま
    .text = 五月まで持ちこたえた。病気の子の寝床から見えるからだ。とても疲れている。
tale-last-snowman-chill = 霜を分ける
    .done = これで六月を迎えられる。二階で、誰かが起き上がっている。
tale-last-snowman-coal = 休ませてやる
    .done = 「ああ、ありがとう」そう言って、とける。あなたは窓に手を振る。炭はもらっておく。

tale-early-echo = 早すぎるこだま
    .text = 「おーい」と洞窟が言う。ちょうど言おうとしたところだ。
tale-early-echo-listen = 次のひと言を聞く
    .good = 「あ、金だ！」と洞窟。あなたは中に入り、そう言う。
    .bad = 洞窟が悲鳴を上げる。わけを確かめに、中へ入る。
tale-early-echo-silent = 意地でも黙る
    .done = 洞窟は待っている。頭痛はするが、未来が少しゆるくなった。

tale-dead-letters = 最後の便り
    .text = ポストは、歩き手が家に宛てた手紙でいっぱいだ。集配は来たことがない。どれにも「もうすぐ着く」。
tale-dead-letters-post = 荷馬車に託す
    .done = 三百の戸が叩かれるだろう。自分の一通も入れる。文面は同じだ。
tale-dead-letters-burn = 燃やして暖を取る
    .done = よく燃える。何通かには、ちびたちへの小遣いが入っていた。
