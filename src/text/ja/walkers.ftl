walker-wayfarer = 旅人
    .rule = 通常攻撃と防御で気力をため、武器のスキルに使う。
    .asks = 何でも少しずつ。
walker-duellist = 決闘士
    .rule = 「防御」不可。ジャストでテンポをため、剣舞で放つ。ミスで全部失う。
    .asks = どこまで欲張れる？
walker-lampwright = 灯職人
    .rule = スキルは強烈だが、道中に要る灯火を燃やす。
    .asks = いま使うか、番人に残すか？
walker-bell-bearer = 鐘背負い
    .rule = シールドが壁として残り、鐘打ちで敵全体に響く。タイミング不要。
    .asks = 壁を保つか、鳴らすか？
walker-houndkeeper = 猟犬使い
    .rule = 猟犬が毎ラウンドかみつき、スキルにも加わる。身代わりにもなる。
    .asks = 受けるのはどちらだ？
walker-magpie = カササギ
    .rule = 武器スキルなし。すべてパリィした技は、次を盗むまで自分のもの。
    .asks = どの敵を生かしておく？

companion-hound = 猟犬
    .the = 猟犬
status-tempo = テンポ

skill-thrust = 突き
skill-flourish = 剣舞
skill-glare = 照射
skill-shutter = 遮光
skill-toll = 鐘打ち
skill-rampart = 城壁
skill-sic = かかれ
skill-heel = 戻れ
skill-peck = ついばみ
skill-lure = 誘い

boon-change-of-step = 歩調替え
boon-walking-song = 道中歌
boon-sure-footing = 確かな足取り
boon-well-packed = 荷造り上手
boon-held-breath = 息を詰めて
boon-second-intention = 二の太刀
boon-spilt-wine = こぼれたワイン
boon-open-line = 誘いの隙
boon-tallow = 獣脂
boon-afterglow = 残光
boon-last-drop = 最後の一滴
boon-moth-light = 誘蛾灯
boon-overtone = 倍音
boon-mortar = しっくい
boon-sounding-wall = 鳴る壁
boon-high-belfry = 高い鐘楼
boon-slipped-leash = 放たれた綱
boon-hackles = 逆立つ毛
boon-marrow-bone = 骨のごほうび
boon-locked-jaw = 食らいつき
boon-one-for-sorrow = 一羽は悲しみ
boon-two-for-joy = 二羽は喜び
boon-light-fingers = 手癖
boon-bright-hoard = 光りもの

say-hits-per = { $status }1につき1回攻撃。初撃は{ $force }、以降は{ $rise }ずつ上乗せ。
say-counts-as = { $tag ->
        [strike] 通常攻撃として扱う。
       *[brace] 防御として扱う。
    }
say-lingers = 最大{ $most }までたまり、区間の終わりまで持ち越せる。
rewrite-flamePays = スキルは気力の代わりに灯火を燃やす。気力{ $energy }につき灯火1（端数切り上げ）。
rewrite-steals = 武器のスキルは使えない。技の全段をパリィすると、次を盗むまで自分のものになる。タイミング不要の設定では、ジャスト1回で盗める。
rewrite-sparesShield = ガードやパリィは、シールドへのダメージも同じく軽減する。
when-using = 「{ $skill }」使用後
when-cover = 相棒が攻撃を受けた時
when-steal = 技を盗んだ時
do-spendShield = シールドをすべて消費
do-call = { $companion }が参戦
do-cover = このラウンドは{ $companion }がかみつかず攻撃を肩代わり
do-bite = { $to ->
        [enemies] { $companion }が敵全体に{ $amount }のかみつき
       *[other] { $companion }が敵に{ $amount }のかみつき
    }
do-tend = { $companion }を回復（{ $amount }）
do-rouse = { $companion }が倒れていれば{ $amount }で復帰
per-shieldPercent = { $operation }（シールドが最大HPの1%あるごとに）

told-joined = { $companion }が加わった。
told-covering = { $companion }が前に立った。
told-covered = { $companion }が{ $amount }ダメージを肩代わりした。
    .down = { $companion }が{ $amount }ダメージを肩代わりし、倒れた。
told-tended = { $companion }のHPが{ $amount }回復。
told-stole = 「{ $skill }」を盗んだ。
told-shieldSpent = シールドを{ $amount }消費した。
refused-nothingBanked = まずジャストが必要
told-emptied = { $status }×{ $stacks }が消えた。

meter-status = { $stacks ->
        [0] ジャストでたまる
       *[other] ミスで消える
    }
meter-flame = 灯火{ $flame }
    .low = 番人+{ $boost }%
    .refill = 気力{ $energy }を消費して+1
meter-wall = 壁{ $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] ダウン
        [covers] 身代わり中
       *[bites] 行動後にかみつく
    }
meter-stolen = 所持：{ $skill }
    .none = 盗んだ技なし
    .next = 盗める技：{ $skills }
    .swap = パリィで入れ替え：{ $skills }
fight-hits = { $hits }ヒット
forecast-wall = 壁−{ $shield }
forecast-covers = { $companion }が{ $health }肩代わり
forecast-rises = { $companion }がHP{ $health }で復帰
parry-steals = 「{ $skill }」を盗む
origin-stolen = 盗品
build-stolen = 盗んだ技
build-flame-cost = 灯火を{ $flame }燃やす。
hint-walker-duellist = ジャストでテンポがたまる。ミスで失う前に剣舞を。
hint-walker-lampwright = スキルは灯火を燃やす。番人のために3は残そう。
hint-walker-bell-bearer = 城壁で消えない壁を築き、鐘打ちで敵全体にぶつけよう。
hint-walker-houndkeeper = 猟犬はかみつく。「戻れ」なら攻撃を肩代わりする。
hint-walker-magpie = 技の全段をパリィすると、自分のスキルになる。
