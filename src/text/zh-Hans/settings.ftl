settings-sound = 声音
settings-display = 显示
settings-play = 游戏
settings-more = 更多

settings-reset = 重置设置
    .question = 重置所有设置？
    .warning = 声音、显示、辅助和按键将恢复默认。旅程不受影响。
    .yes = 重置
setting-music = 音乐
    .figure = { $value }%
setting-effects = 音效
    .figure = { $value }%
setting-vibration = 振动
setting-language = 语言
option-language-auto = 自动
setting-textSize = 字号
option-textSize-100 = 标准
option-textSize-115 = 大
option-textSize-130 = 特大

setting-graphics = 画质
option-graphics-auto = 自动
option-graphics-balanced = 均衡
option-graphics-high = 高

setting-motion = 动态效果
option-motion-auto = 自动
option-motion-reduced = 减弱
option-motion-full = 完整

setting-flashes = 闪光
setting-speed = 游戏速度
    .hint = 不影响招架的节奏。
option-speed-1 = 1×
option-speed-2 = 2×
option-speed-3 = 3×

setting-autoEquip = 自动装备
    .hint = 掉落更好的装备时立即换上。
setting-parryAssist = 招架辅助
    .hint = { $value ->
        [wide] 招架时限延长50%。
        [wider] 招架时限延长一倍。
        [untimed] 每一击都自动格挡，每场战斗可自选几次完美招架。
       *[off] 使用辅助不会减少奖励。
    }
option-parryAssist-off = 关
option-parryAssist-wide = ×1.5
option-parryAssist-wider = ×2
option-parryAssist-untimed = 免时机

setting-learnsLag = 自动校准
    .hint = { $lag ->
        [0] 根据你的招架推算本机延迟。目前未发现延迟。
       *[other] 根据你的招架推算本机延迟：目前为{ $lag }毫秒。
    }
setting-timingOffset = 判定偏移
    .figure = { $value }毫秒
    .hint = 招架总是偏晚就调高。手动设置会关闭自动校准。
setting-earLag = 声音延迟
    .figure = { $value }毫秒
    .hint = 用于蓝牙：提前播放招架提示音。外放时请调回0。
setting-keys = 按键设置

calibration-heading = 校准时机
calibration-eye = 看画面
    .help = 每当外圈与内圈重合时点击，共八次。
    .done = 完成。判定偏移已设为{ $value }毫秒，取代自动校准。
calibration-ear = 听声音
    .help = 用于蓝牙。你会反复听到“嗒、嗒、叮”。在“叮”时点击，共八次。
    .done = { $value ->
        [0] 完成。声音没有延迟。
       *[other] 完成。你听到的节拍晚了{ $value }毫秒，招架提示音已相应提前。
    }
calibration-start = 开始
calibration-tap = 点击
calibration-muted = 音效音量为0%。请在设置中调高，才能听到节拍。

calibration-refused =
    .mashed = 点击次数过多，未做更改。每拍只点一次。
    .uneven = 点击不够均匀，未做更改。请重试。
    .offBeat = 点击偏离节拍太多，未做更改。请重试。

keys-help = 选择一项操作，再按下新按键。方向键、Enter和Esc始终有效。
keys-listening = 请按键
keys-restore = 恢复默认

keys-swap = 交换按键
    .question = { $key }已被占用
    .outcome = 它是“{ $holder }”的按键。交换后，“{ $action }”使用{ $key }，“{ $holder }”使用{ $freed }。
keys-numbered = 行动{ $number }
binding-parry = 招架
binding-left = 左路
binding-ahead = 中路
binding-right = 右路
binding-supply = 补给
binding-flee = 逃跑
binding-target = 切换目标
binding-confirm = 继续
binding-map = 世界地图
binding-bag = 背包
binding-build = 构筑
binding-log = 战斗日志

readout-heading = 本机信息
readout-copy = 复制这些信息
readout-frames = 帧率
    .value = 每秒{ $rate }帧
    .none = 尚未测量
readout-graphics = 画质等级
    .high = 高，{ $renderer }
    .balanced = 均衡，{ $renderer }
    .low = 低，{ $renderer }
    .lowest = 最低，{ $renderer }
readout-lag = 推算延迟
    .value = { $lag }毫秒，基于{ $presses }次按键
    .unused = { $learnt }。当前使用手动设置的{ $offset }毫秒
readout-storage = 存储
    .kept = 受保护
    .clearable = 正常，但可能被浏览器清除
    .failing = 无法保存
readout-sound = 声音
    .on = 已开启，系统报告延迟{ $latency }毫秒
    .off = 未启动
