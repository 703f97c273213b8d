### Simplified Chinese, translated by a model. docs/languages.md says how to correct it.

## Common words

try-again = 重试
close = 关闭
done = 完成
practice = 练习
won = 胜
lost = 负
custom = 自定义
size = 大小
kind = 模式
mines = 雷数
time = 用时
you = 你
delete = 删除
keep-it = 保留
keep-playing = 继续游戏
review = 复盘
share = 分享
settings = 设置
efficiency = 效率
speed = 3BV/s
daily-minefield = 每日雷区
replay-as-practice = 作为练习重玩
free-play = 自由模式
seconds = { $seconds } 秒
dig = 翻开
flag = 插旗
minefield = 雷区

## The page

site-description = 不用猜的扫雷：经过证明的雷图、每日雷区，还能准确告诉你输掉的一局是不是运气不好。
app-description = 不用猜的扫雷
needs-script = 本页面需要 JavaScript。
boards = 雷图
pages = 页面
stuck = 卡住了？
daily = 每日
menu = 菜单
label-tip = 雷图与设置
mines-left = 剩余雷数
new = 新局
new-tip = 新的一局（N）
tools = 点按的作用
result = 结果
back-to-game = 返回游戏
view-help = 玩法
view-leaderboard = 排行榜
view-numbers = 验证数据
view-privacy = 隐私
view-records = 记录
view-trainer = 训练
view-challenge = 挑战
view-first-game = 第一局
storage-blocked = 存储被禁用。你可以玩，但关闭页面后对局可能丢失。
storage-full = 存储已满。你可以玩，但关闭页面后新的对局可能丢失。请先导出记录，再腾出空间。
storage-damaged = 部分已存数据损坏，已单独保留，导出时也会包含。其余数据完好。
storage-not-upgraded = 以前的对局未能迁移到此版本的存储。它们仍然完好，下次访问时会重试。
language-not-loaded = 无法加载该语言。请检查网络后重试。
abandon-title = 放弃这一局？
settings-not-loaded = 无法加载设置。请检查网络后重试。
yesterday-unfinished = 昨天的每日雷区还没扫完。
resume = 继续
view-not-loaded = 无法加载此页面。请检查网络。
dismiss = 关闭
puzzle-due = 有一道题该复习了
file-not-opened = 无法打开文件。请检查网络后重试。
share-not-loaded = 无法加载分享功能。请检查网络后重试。
first-game-offer = 第一次玩扫雷？一分钟学会
no-thanks = 不用了
hint = 提示
hints-not-loaded = 无法加载提示。请检查网络后重试。
more-boards = 更多雷图
streak-days = 连胜 { $days } 天

## Sizes and kinds

size-beginner = 初级
size-intermediate = 中级
size-expert = 高级
kind-classic = 经典
kind-ng = 无猜
kind-hard = 困难
kind-ng-short = 无猜
kind-note-classic = 随机布雷：可能需要猜。
kind-note-ng = 无猜：只靠推理就能扫完。
kind-note-hard = 无猜，但需要更深的推理。
mode = { $size } · { $kind }
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-tough = 较难
mine-count = { $count } 个雷
size-mines = { $size } 的雷图可放 1 到 { $most } 个雷。
address-no-board = 此地址没有指向任何雷图。
size-sides = 雷图宽 { $least } 到 { $widest } 格，高 { $least } 到 { $highest } 格。
size-hard = 困难模式只有初级、中级和高级。
strikes-of = 踩雷 { $strikes } 次，上限 { $limit } 次
daily-replayed = 每日练习
daily-size = 每日 { $width } × { $height }

## The board, and what a screen reader says of it

place = 第 { $row } 行第 { $col } 列
place-within = 第 { $row } 行第 { $col } 列
look-0 = 空白
look-covered = 未翻开
look-flagged = 已插旗
look-mine = 雷
look-start = 未翻开，从这里开始
look-wrong = 插错的旗
look-defused = 已排除的雷
spoken-strike = 雷已排除。第 { $strikes } 次踩雷，上限 { $limit } 次，加时 { $seconds } 秒。
opened-tiles = 翻开了 { $count } 格。
spoken-flagged = 已插旗。
spoken-unflagged = 已拔旗。
spoken-left = 还剩 { $count } 个雷。
spoken-new = 新的雷图，{ $count } 个雷。
spoken-no-flags = 现在还不能插旗。
tile-hit = 踩中
spoken-opened = 已翻开：{ $look }。
spoken-no-effect = 没有效果。
spoken-start = 从{ $place }开始。
spoken-start-anywhere = 翻开任意一格开始。

## The line under the board

caption-no-flags = 第一步之前不能插旗
caption-switch-tool = 第一步之前不能插旗，请切换到翻开
caption-dig-ring = 第一步之前不能插旗，请翻开圆圈
caption-tap = 点按插旗，长按翻开
caption-click = 单击插旗
caption-hold = 长按格子插旗
caption-right-click = 右键插旗
caption-anywhere = 随便点一格，第一步是安全的
caption-no-start = 没有起始格，第一步可能踩雷
caption-needs-guess = 这张图需要猜。从圆圈开始
caption-may-need-guess = 这张图可能需要猜。从圆圈开始
caption-daily = 从圆圈开始。只有一局，踩雷三次即负
caption-no-guess = 从圆圈开始，全程无需猜
caption-ring = 从圆圈开始

## Getting a board

position-impossible = 没有符合此局面的雷分布：数字和总雷数无法同时满足。
server-out-of-reach = 连不上服务器。
offline = 你已离线。
server-none = 此网站没有游戏服务器。
server-failing = 服务器出了故障。
daily-unpublished = 这一天的每日雷区尚未发布。
server-starting = 服务器还在编译生成器。雷图会自动出现。
game-gone = 那一局已经不在了。
link-damaged = 此雷图的链接已损坏。
server-slow = 服务器响应缓慢。
address-no-date = 此地址没有指向任何日期。
daily-not-out = 那一天的每日雷区还没推出。
back-to-my-game = 返回我的对局
play-classic = 玩经典模式

## The result

no-flags = 盲扫
percent-cleared = 完成 { $percent }%
tiles-open = 已翻开 { $open }/{ $all } 个安全格
next-board = 下一局
continue = 继续
retry = 重玩
you-won = 你赢了
you-lost = 你输了
whole-result = 完整结果
cleared = 完成度
cleared-meaning = 你完成了雷图所需点击的多少。一整片空算作一次。
bbbv-meaning = 不插旗扫完此图所需的最少点击数。数值越大，图越费时。
speed-meaning = 你的速度：每秒完成多少次必要的点击。
efficiency-meaning = 必要的点击数占你实际点击数的比例。善用双击可超过 100%。
press-a-figure = 点按一项数据查看含义。
details = 详情
next-daily = 距下一个每日雷区 { $time }
new-daily = 新的每日雷区已推出

## Refusals that any request can meet

verbatim = { $text }
two-sentences = { $first }{ $rest }
server-warming = 服务器还在预热。
server-no-route = 此地址没有内容。
server-no-database = 服务器暂时无法使用数据库。
server-busy = 服务器太忙，无法及时完成。
server-failed = 服务器出错，原因见其日志。
server-away = 暂时连不上服务器。
server-too-many-at-once = 同时发出的请求太多：每个客户端上限为 { $limit } 个。
server-too-large = 请求内容太大：上限为 { $limit } 字节。
server-too-slow = 请求内容超过 { $seconds } 秒仍未传完。
server-unfinished = 服务器未能完成此操作。
server-too-many = 请求太多：上限为每分钟 { $limit } 次。请 { $seconds } 秒后重试。
search-failed = 尝试 { $tries } 次后，没有 { $size } 的雷图通过检验。
daily-first = 第一个每日雷区的日期是 { $date }。
daily-secret = { $date } 的每日雷区要到当天才公开。
daily-capped = { $date } 的每日雷区搜索已达上限。
code-damaged = 此雷图代码已损坏：部分缺失或输入有误。
code-newer = 此雷图代码的版本是 { $version }，需要更新的 Sapper。
board-bad-sides = 雷图宽 { $least } 到 { $widest } 格，高 { $least } 到 { $highest } 格，不能是 { $width } × { $height }。
board-bad-mines = { $width } × { $height } 的雷图可放 1 到 { $most } 个雷，不能是 { $mines } 个。
board-uneven = 第 { $row } 行有 { $tiles } 格，而第 1 行有 { $first } 格。
board-start-outside = 起始格（第 { $row } 行第 { $col } 列）在 { $width } × { $height } 的雷图之外。
board-start-mine = 起始格（第 { $row } 行第 { $col } 列）是雷。
board-strange = 第 { $row } 行含有 { $symbol }：请用 * 表示雷，用 . 表示安全格。
board-no-mine = 雷图上没有雷。
board-no-safe-tile = 雷图上没有安全格。

## Loaded later

next = 下一步
proof = 证明
lesson = 课程
save-replay = 保存录像（EVF）
import = 导入
discard = 丢弃
best = 最佳
played = 局数
win-share = 胜率
streak = 连胜
wins = 胜局
median = 中位数
games = 对局
play = 开始
wrong-flag = 插错的旗
says-safe = 必定安全
says-mine = 必定是雷
says-wrong-flag = 插错的旗，必定安全
sender-word = 对方的用时是其自报的。
position = 局面

## Settings and questions

tiles-classic = 经典
language = 语言
language-usual = 自动
language-note = 除英语外，均由 AI 模型翻译。
fixed-tile-size = 固定的格子大小
pixels = { $count } 像素
size-fit = 适应
size-large = 大
size-fixed = 固定
tile-size = 格子大小
hold-to-flag = 长按插旗
hold-fast = 快
hold-normal = 中
hold-relaxed = 慢
theme = 主题
theme-system = 系统
theme-light = 浅色
theme-dark = 深色
tiles = 格子
left-click-chords = 左键点数字即双击
vibrate = 振动
sound = 声音
open-start = 自动翻开起始格
custom-mines = 此大小可放 1 到 { $most } 个雷。
width = 宽
height = 高
custom-board = 自定义雷图
abandon-text =
    { $sort ->
        [daily] { $board }的每日雷区已进行 { $time }。这一局不会被记录。
        [practice] { $board } 的练习已进行 { $time }。这一局不会被记录。
       *[free] { $board } 已进行 { $time }。这一局不会被记录。
    }
abandon = 放弃
daily-of = 每日雷区，{ $date }
room-limit = 此设备最多保留 { $most } 个未完成的对局。
room-yourself = 你也可以在“记录”中自己选择。
room-several = 丢弃最早的 { $count } 局吗？从 { $title }（上次游玩：{ $when }）算起。
room-one = 丢弃最早的一局 { $title }（上次游玩：{ $when }）吗？
room-title = 为这一局腾出位置？
not-now = 暂不

## Showing a proof

says-about-chance = 是雷的概率约为 { $percent }%
says-chance = 是雷的概率为 { $percent }%
proof-heading = { $title }，{ $line }
proof-praise = 已证明 { $count } 面旗是对的。
proof-wrong-flags =
    { $count ->
        [1] 被划掉的旗插错了：那一格是安全的。
       *[other] 被划掉的 { $count } 面旗插错了：那些格子是安全的。
    }
proof-together = 每个<this>圈出的数字</this>剩下的格数都正好等于它缺的雷数。由此得出<mined>这 { $mined } 个雷</mined>。
tag-safe = 安全
tag-mines = 雷
proof-case =
    { $state ->
        [mine] { $name } 是雷
       *[safe] { $name } 安全
    }
proof-if = 假设 { $cases }：
proof-step = 第 { $step }/{ $steps } 步
proof-line = 第 { $line }/{ $lines } 句
spoken-more-places = { $places }；另有 { $more } 格
spoken-places = { $label }：{ $places }。
spoken-numbers = 数字
spoken-mine = 雷
spoken-safe = 安全
says-risk = { $name }，风险 { $percent }%
advice-late = 未能及时算出最佳一步。
never-settled-toss = 那个二选一无论如何都无法确定。
never-settled-guess = 那一猜无论如何都躲不掉。
says-in = 在 { $regions } 中
says-look = 看这里
says-your-move = 你的那一步
back = 上一步

## Hints and verdicts

hint-needs-server = 提示和证明需要服务器。
hint-late = 未能及时算出此局面，因此不下结论。请重试。
hint-late-title = 超时
hint-no-answer = 没有回应
previous-step = 上一步
last-step = 最后一步
coach = 教练
show = 揭晓
best-guess = 最佳猜法
safest-guess = 最安全的猜法
hint-best-guess = 标出的格子是最佳猜法。它是雷的概率为 { $percent }%。
hint-safest-guess = 标出的格子是最安全的猜法。它是雷的概率为 { $percent }%。
hint-win = 按最佳下法，胜率为 { $percent }%。
hint-look =
    { $this ->
        [0] 看这个 <this>空白格</this>。它说明周围的格子是什么情况？
       *[other] 看这个 <this>{ $this }</this>。它说明周围的格子是什么情况？
    }
hint-compare = 比较这个 <this>{ $this }</this> 和那个 <that>{ $that }</that>。它们共有哪些格子？
hint-together = 把这 { $numbers } 个数字放在一起看。
hint-count =
    { $numbers ->
        [0] 数一数还剩多少雷。
       *[other] 数一数还剩多少雷，以及高亮的数字需要多少雷。
    }
hint-no-safe-tile = 没有必定安全的格子
hint-lift-flag = 先拔掉上面的旗。
hint-dig-anywhere = 翻开任意一格：第一步是安全的。
hint-dig-ring = 翻开圈出的格子：它是安全的。
hint-first-is-guess = 这张图的第一步只能猜。
hint-none-in-daily = 每日雷区的正式对局没有提示。结束后可以复盘。
hint-no-numbers = 还没有数字
hint-ask-title = 使用提示？
hint-ask-text = 使用提示后这一局将变为练习，不计入记录。
hint-ask-yes = 显示提示
hint-still-counts = 这一局仍然计入记录。
verdict-wrong_flag = 有一面旗插错了。
verdict-certain_mine = 那一格必定是雷
verdict-safe_elsewhere = 别处有必定安全的格子
verdict-forced_guess = 没有确定安全的一步，只能猜
look-longer = 再多算一会
no-verdict-yet = 还没算出那一步是不是猜的。
risk-compared = 你选的格子风险为 { $yours }%，标出的格子为 { $best }%。
better-guess = 更好的猜法
caption-ticked = 打勾的格子当时必定安全
why-flag-text = 你插旗时，没有依据证明圈出的格子是雷。它是雷的概率为 { $percent }%。
why-flag-title = 那面旗是猜的
why-before-flag = 在圈出的格子插旗之前的局面
why-before-dig = 翻开圈出的格子之前的局面
why = 为什么？

## The review

judged-certain = 确定
judged-forced_guess = 被迫猜雷
judged-needless_guess = 多余的猜
judged-certain_mine = 必定是雷
won-in = 获胜，用时 { $time }
lost-after = 失败，用时 { $time }
move-on-mine = 下面有雷。
move-on-nothing = 下面没有雷。
move-lifted-later = 它后来被拔掉了。
move-sound = 它的胜率与标出的最佳一步相当，后者风险为 { $percent }%。
move-unclear = 最佳一步已标出，风险为 { $percent }%。
move-poor = 好得多的一步已标出，风险为 { $percent }%。
board-after = { $count } 步之后的局面。
move-flag-set = 它是在第 { $moves } 步插的。
move-hit = 踩到了雷。
move-first = 第一步
chord = 双击
move-dig = 翻开
move-flag = 插旗
move-idle = 没有效果
move-idle-detail = 一次废点击：什么也没改变。
move-lifted = 拔旗
move-lifted-detail = 一次废点击，插这面旗的那次也是。
move-trusted = 下面没有雷。第 { $move } 步相信了它。
move-best = 这是最佳一步。
game-won = 获胜
game-lost = 失败
move-bad-chord = 靠错旗双击
move-safe-chord = 没有风险的双击。
move-safe-dig = 没有风险的一步。
move-forced = 没有格子能证明安全。
move-needless = 另有格子能证明安全。
move-proved = 数字已经证明了。
chances-late = 未能及时算出这些概率。
chances-need-server = 雷的概率需要服务器。
review-board = 复盘中的雷图
best-dig = 最佳一步
says-this-move = 这一步
playback-play = 播放
playback-pause = 暂停
key-space = 空格
mine-chances-tip = 雷的概率（C）
mine-chances = 雷的概率
try-from-here = 从这里试
try-from-here-tip = 从这一步起作为练习继续（T）
previous-moment = 上一个关键时刻
previous-move = 上一步
next-move = 下一步
next-moment = 下一个关键时刻
playback-speed = 速度 { $speed }×
luck-bad = 你踩雷是运气不好。
luck-choice = 你踩雷是选择失误，不是运气不好。
guesses-sound =
    { $all ->
        [1] 你猜得合理。
       *[other] { $all } 次都猜得合理。
    }
luck-mixed = 你踩的雷中，{ $luck } 个是运气不好，{ $poor } 个是选择失误。
guess-poor = 你这一猜冒了不必要的风险。
guesses-poor = { $all } 次猜雷中，有 { $poor } 次冒了不必要的风险。
replay = 录像
review-needs-server = 可以回放，但评判和雷的概率需要服务器。
chances-shown = 已显示雷的概率（百分比）。
chances-hidden = 已隐藏雷的概率。
move-where = 第 { $move } 步，共 { $moves } 步。{ $place }。
playback = 回放
summary = 总结
judging = 正在评判每一步…
review-late = 时间用尽，部分步骤未评判。
ask-again = 重新评判
review-on-device = 这些步骤由本设备评判。定式和最佳猜法需要服务器。
review-end = 结束
move-pattern = 定式：<link>{ $name }</link>
move-pattern-missed = 漏掉的定式：<link>{ $name }</link>
pause-no-safe-tile = 当时没有必定安全的格子。
pause-safe-tile = 当时有安全的格子：{ $name }。
replay-gone = 此录像不在本设备上，这里只保留最近打开的 { $kept } 个。<link>打开它的文件</link>。
count-of = { $count }/{ $all }
replay-clicks = 左键、右键、双击
replay-effective = 有效点击
replay-openings = 空、岛
replay-zini = 最少点击（ZiNi）
figures = 数据
unknown = 未知
survival = 猜雷全中的概率
wasted-clicks = 废点击
paused-for = 停顿 { $time }
move-number = 第 { $move } 步
key-moments = 关键时刻
timeline = 步
review-no-moves = 这一局只保留了结果，没有可复盘的步骤。
review-no-game = 这一局不在本设备上。
see-your-games = 查看你的对局
no-file-written = 没有写入文件。
replay-saved = 录像已保存。

## Records

flagless = 盲扫用时
noun-time = 用时
noun-speed = 3BV/s
noun-efficiency = 效率
noun-flagless = 盲扫用时
game-count = { $count } 局
outcome-lost = 失败
outcome-won = 获胜，用时 { $time }
outcome-unfinished = 未完成
outcome-unplayed = 未玩
calendar-note-unfinished = 过去的日期会作为练习打开，虚线的日期会继续未完的对局。
calendar-note = 过去的日期会作为练习打开。
earlier-month = 上个月
later-month = 下个月
calendar = 每日雷区日历
chart-few = { $count } 个胜局：{ $values }。
chart-medians = { $wins } 个胜局中，最早 { $count } 局的中位数为 { $first }，最近 { $count } 局为 { $last }。
chart-needs-two = 绘制图表需要两个胜局的{ $noun }。
bests-set = 破纪录
chart-table = { $title }，从早到晚
chart-as-table = { $title }表格
chart-label = { $noun }图表，从最早的胜局起
legend-win = 一个胜局
legend-trend = 趋势
legend-best = 当时的最佳
erase-title = 删除全部？
erase-text = 所有对局、记录、设置和训练进度都将从此浏览器中删除，只能通过导出文件恢复。已提交的成绩会留在排行榜上，而你将无法再删除它们。
erase-yes = 删除全部
erase-no = 全部保留
erased = 已全部删除。
import-progress = 导入进度
your-data = 你的数据
your-data-note = 对局、记录和设置只保存在此浏览器中。可以导出作为备份，或转移到其他设备。导入会先显示将添加的内容再作更改，也不会重复计数。
export = 导出
save-csv = 保存为 CSV
erase = 删除全部…
delete-game-title = 删除这一局？
delete-game-text = { $title }（{ $when }）将从你的总计、最佳成绩和连胜中移除，只能通过导出文件恢复。
game-deleted = 对局已删除
game-bare = 旧版 Sapper 只保留了这一局的结果。
game-current-run = 每日雷区的对局要等当天结束后才能删除。
export-game = 导出这一局
games-all = { $count } 局。
games-found = 找到 { $count } 局。
result-only = 仅结果
more-for = { $title }（{ $when }）的更多操作
any = 不限
from = 从
to = 到
outcome = 结果
starred-only = 仅星标
show-more = 显示更多
export-games = 导出这些对局
find-game = 查找对局
finished-games = 已结束的对局
no-games = 每个结束的对局都会留在这里，供你逐步复盘。
gain-finished = { $count } 个已结束的对局
gain-unfinished = { $count } 个未完成的对局
gain-further = { $count } 个进度更靠后的未完成对局
gain-ended = { $count } 个在这里未完成的对局的结局
gain-detailed = { $count } 个星标有变或信息更全的对局
gain-posts = { $count } 条排行榜成绩
gain-settings = { $count } 项设置
gain-trainer = { $count } 条训练进度
import-settings-stay = 你在这里选得不同的 { $count } 项设置不会改变。
outcome-lost-after = 失败，用时 { $time }
clash-file-counts = { $title }：文件中的对局（{ $theirs }）先结束，计入记录。本设备的（{ $ours }）保留为练习。
clash-ours-counts = { $title }：本设备的对局（{ $ours }）有效。文件中的（{ $theirs }）保留为练习。
import-too-large = Sapper 记录文件最大为 500 MB。
cancel = 取消
import-title = 导入此文件？
import-adds = 将添加
import-clashes = 两台设备上都玩过
import-all-here = 此文件的内容这里都已有了。
import-nothing = 没有可添加的内容。
import-unchanged = 未作任何更改。
importing = 正在导入…
imported = 文件已导入。
imported-partly = 已结束的对局已导入，但存储放不下其余内容。请腾出空间后再次导入。
import-reading = 正在读取文件…
import-cut = 此记录文件不完整或已损坏：它不是完整的 JSON。
import-bad-game = 此记录文件已损坏：其中第 { $number } 局无效。
import-bad-part = 此记录文件已损坏：“{ $part }”部分缺失或无效。
import-foreign = 这不是 Sapper 记录文件。
import-newer = 此文件来自更新的 Sapper。
import-no-room = 此浏览器的存储已满或被禁用。
keep-records = 保住你的记录
keep-safari = 除非网站已添加到主屏幕，否则 Safari 会在一周未访问后清除其数据。
keep-unpromised = 它没有承诺保留记录，空间不足时可能会清除。
keep-safari-cure = 请先导出记录，选择“共享”再选“添加到主屏幕”（Mac 上为“添加到程序坞”），然后在那里导入文件。
keep-install = 请安装游戏，或导出一份副本。
keep-install-by-menu = 如果浏览器菜单支持，请从那里安装游戏，或导出一份副本。
keep-title = 此浏览器可能会清除你的记录
install = 安装
bests-bare = 有 { $count } 个较早的对局只知道用时和结果。
last-wins = 最近 { $count } 胜
causes-unknown = 有 { $count } 个败局原因不明：当时没有给出判定。
cause-share = 占比
bests = 最佳成绩
bests-custom = 自定义雷图大小不一，因此没有最佳成绩。
best-link = { $value }：复盘这一局
form = 近期战绩
wins-in-last = 最近 { $count } 局胜场
longest-streak = 最长连胜
medians = 中位数
no-wins = 赢两局之后，这里会显示图表。
losses = 败局的原因
no-losses = 你还没输过。
causes = 原因
cause = 原因
causes-note = 如果另有必定安全的格子，这一猜就是多余的。
train-patterns = 训练定式
progress-introduction = 完成一局后，这里会显示你的最佳用时、3BV/s、效率和盲扫用时，它们的变化图表，以及败局的原因。练习不计入。
chart-last = 最近 { $count }
chart = 图表
chart-all = 全部
size-and-kind = 大小与模式
progress = 进步
star-tip = 给这一局加星标，方便在“记录”中找到
star = 为 { $title }（{ $when }）加星标
discard-title = 丢弃这一局？
discard-text = { $title } 不会被记录，也无法继续。
discard-game = 丢弃 { $title }
game-discarded = 对局已丢弃
percent-open = 已翻开 { $percent }%
unfinished-games = 未完成的对局
unfinished-note = 点按即可继续。除每日雷区外，最多保留 { $most } 局。未经你同意不会丢弃。
show-all = 显示全部 { $count } 局
clicks = 点击
clicks-meaning = 翻开：{ $digs } 次。插旗或拔旗：{ $flags } 次。双击（翻开数字周围所有格子）：{ $chords } 次。
zini-meaning = 使用插旗和双击扫完此图大约所需的最少点击数。
pace-meaning = 如果保持这个速度，你获胜所需的时间。
pace = 预计用时
new-best = 新纪录
best-was = 此前最佳 { $time }
best-is = 你的最佳是 { $time }
beats-bests = 刷新最佳：{ $bests }
play-daily = 玩今天的每日雷区
try-size = 试试{ $size }

## The leaderboard

entry-deletion-kept = 删除请求已保留，下次访问时会重新发送。
entry-not-deleted = 成绩未被删除。
entry-waiting = 等待服务器
entry = { $mode } { $time }
entry-delete-title = 删除这条成绩？
entry-delete-text = { $entry } 将从排行榜移除，且无法再次提交。
entry-deleted = 成绩已删除
your-entries = 你的成绩
entry-delete = 删除 { $entry }
entry-deletion-waiting = 删除正在等待服务器
no-entries = 在标准大小上获胜后，选择“提交成绩”。在此之前不会发送任何内容。
entry-gone = { $entry } 已不在排行榜上。
post-earlier-name = 之前的一次提交已经送达，所以这条成绩的署名是 <name>{ $name }</name>。你可以在排行榜上删除它。
post-kept = 你以 <name>{ $name }</name> 提交的成绩已保留，下次访问时会重新发送。
post-not-yet = 你的成绩尚未提交。
post-terms = 这会发送你的昵称、本局的操作和凭证，供服务器重放验证。之后任何人都能看到昵称、用时和 3BV。你可以在本设备上删除这条成绩。
post-refused = { $entry } 提交失败。
post-no-ticket = 无法提交此成绩：开局时连不上服务器，因此它无法核对雷图。
post-old-ticket = 无法提交此成绩：这张雷图发出已超过 7 天。
post-low-bbbv = 无法提交此成绩：3BV 需不低于 { $least }。
post-waiting = 等待提交
post-time = 提交成绩
rank-number = 第 { $rank } 名
post-name-unchanged = 昵称未更改
rank-this-week = 本周第 { $rank } 名
rank-its-week = 当周第 { $rank } 名
post-slower = 榜上列出的是此昵称的最佳成绩，仍为 { $time }。
post = 提交
post-deleted = 此成绩提交后已被删除。
see-leaderboard = 查看排行榜
post-nickname = 昵称，最多 { $most } 个字符
posted = { $entry } 已以“{ $name }”提交：第 { $rank } 名。
rank = 名次
name = 名字
fastest-on = { $mode } 最快成绩
week-empty = 那一周没有人提交成绩。
set-first = 来当第一个
week-empty-so-far = 本周还没有成绩。
no-leaderboard = 此服务器没有排行榜。
earlier-week = 上一周
later-week = 下一周
fastest = 最快成绩
leaderboard-note = 每个昵称只列出最佳成绩。新的一周从周一 00:00 UTC 开始。

## Stuck?

says-estimate = 估计
says-guess = 猜
stuck-at-odds =
    { $count ->
        [1] 框出的数字不可能是对的。请检查数字、周围的格子和四条边。
       *[other] 框出的 { $count } 个数字不可能都对。请检查数字、周围的格子和四条边。
    }
lesson-link = 课程：{ $name }
says-safe-if = 如果旗没插错，则安全
says-mine-if = 如果旗没插错，则是雷
says-at-odds = 不可能是对的
place-beyond = 视野之外
place-beyond-within = 视野之外
says-unsure = 识别不确定
stuck-next-move = 下一步
stuck-show-all = 显示全部
stuck-draw = 绘制
stuck-show = 显示
undo = 撤销
stuck-keys = 也可以逐行输入：0 到 8，句点表示未翻开的格子，F 表示旗。
your-position = 你的局面
stuck-brush = 点按时绘制的内容
stuck-tile-question = 这一格显示什么？
stuck-tile-shows = 显示的内容
stuck-is-safe = 它安全吗？
stuck-working = 正在计算…
stuck-show-move = 显示下一步
stuck-flagged = 插好旗了？点按继续：
stuck-dug = 翻开了？点按它显示的数字：
share-answer = 分享这个答案
stuck-choose = 选择截图或文件
stuck-introduction = 把任何扫雷游戏的局面，哪怕只是一部分，交给 Sapper。它会找出下一步并给出证明。
stuck-own-game = 在这里的对局中卡住了？请返回对局，然后按<b>提示</b>。
stuck-draw-it = 手动绘制
stuck-paste = 也可以粘贴或拖入。它会发送到服务器识别，但不会保存。
stuck-text = 或以文本粘贴格子
stuck-total = 总雷数（如果知道）
stuck-read = 读取文本
stuck-formats = 这里也能打开雷图和录像：链接和游戏 ID；MBF、ABF 和 JSON 雷图；AVF、EVF、RMV 和 RAWVF 录像，也可以是 ZIP 包。
list-replay = { $count } 个录像
list-board = { $count } 张雷图
list-position = { $count } 个局面
grade-single = 一个数字
grade-pair = 两个数字
grade-deep = 三个及以上
grade-guess = 需猜
grade-unknown = 未知
list-cut = 只列出前 { $count } 个。
grade = 难度
analyse = 分析
stuck-two-readings = 这有两种读法。哪一种是你的？
board-in-file = { $name }，雷图 { $number }
board-number = 雷图 { $number }
file-is-records = 这是 Sapper 的记录，不是雷图。要添加它，请在“记录”中选择“导入”。
file-needs-server = 只有服务器能读取这个。没有服务器时，请绘制局面，或用 ? 表示未翻开的格子来输入。
file-too-large = 此文件太大，无法在这里打开。
file-empty = 此文件是空的。
reading-file = 正在读取第 { $file }/{ $files } 个文件…
reading = 正在读取…
file-too-many = 一次只能打开 { $most } 个文件。“sapper review”不限数量。
stuck-no-text = 请先粘贴或输入一些格子。
share-answer-note = 链接只包含格子，不包含你的图片。
side-name =
    { $side ->
        [top] 上边
        [right] 右边
        [bottom] 下边
       *[left] 左边
    }
side-remove =
    { $side ->
        [top] 删除最上一行
        [right] 删除最右一列
        [bottom] 删除最下一行
       *[left] 删除最左一列
    }
side-add =
    { $side ->
        [top] 在上方添加一行
        [right] 在右侧添加一列
        [bottom] 在下方添加一行
       *[left] 在左侧添加一列
    }
goes-on = 延续
edge = 边界
goes-on-tip = 雷图在这里可能还有延续。如果到此为止，请点按。
edge-tip = 雷图到此为止。如果还有延续，请点按。
known-mine = 已知的雷
total-rule = 总雷数是 0 到 { $most } 的整数。
whole-question = 这是整张雷图吗？
whole-note = 只有是整张时，总雷数才有用。
whole-yes = 是整张
whole-no = 不是，还有延续
total-field = 总雷数（如果知道）
stuck-estimate = 看起来最安全的是{ $place }，约 { $percent }%。
stuck-about = 它是雷的概率约为 { $percent }%。
stuck-density = 这是按 { $density }% 的格子是雷所作的估计。
stuck-safe = 翻开{ $place }：它是安全的。
stuck-mine = 在{ $place }插旗：它是雷。
stuck-wrong-flags = { $place }的旗插错了，其他被划掉的旗也是。
stuck-wrong-flag = { $place }的旗插错了：那一格是安全的。
stuck-if-flags = 如果你的旗没插错，{ $place }是安全的。
stuck-none-safe = 没有必定安全的格子。
stuck-none-in-sight = 视野内没有必定安全的格子。
stuck-uncertain = 无法证明{ $place }是什么。
stuck-cleared = 这里已没有未翻开的格子。
stuck-late = 未能及时算出此局面，因此不下结论。
stuck-best = 最佳猜法是{ $place }，是雷的概率为 { $percent }%。
stuck-safest = 最安全的猜法是{ $place }，是雷的概率为 { $percent }%。
stuck-chance = 它是雷的概率为 { $percent }%。
stuck-settle-unsure = 框出的格子识别不确定。填好它们或许就能确定。
stuck-settle-more = 看到更多雷图或许就能确定。如果某一边就是边界，请点按那一边。
stuck-settle-total = 知道总雷数或许就能确定。
stuck-trusts-flags = 单凭数字无法证明：这里把每面旗都当作雷。
stuck-flags-at-odds = 你的旗不可能全对，但无法证明是哪一面错了。
stuck-key-counts = 必定安全：{ $safe }。必定是雷：{ $mined }。
stuck-key-dashed = 虚线框的格子只有在旗没插错时才成立。
stuck-key-estimates = 数值是该格是雷的估计概率（百分比），按 { $density }% 的格子是雷计算。
stuck-key-chances = 数值是该格是雷的概率（百分比）。

## Sharing and challenges

link = 链接
link-copied = 链接已复制。
link-selected = 链接已选中，请从那里复制。
copy-link = 复制链接
send-link = 发送链接
picture-saved = 图片已保存。
picture-copied = 图片已复制。
save = 保存
share-picture = 分享图片
format-tatham = Tatham ID
format-text = 文本
share-board-note = 它会作为练习打开，第一步相同。
share-board = 分享这张雷图
save-as-file = 保存为文件
challenge-damaged = 此挑战的链接已损坏或不完整。请让对方重发。
challenge-not-won = 此挑战的操作赢不了它的雷图。
challenge-too-long = 此链接太长，不可能是挑战。
challenge-newer = 此挑战需要更新的版本。请刷新页面。
challenge-nickname = 你的昵称（可不填）
challenge-secret-note = 链接包含你的用时和节奏，不会泄露任何格子。
challenge-note = 链接包含雷图和你的对局。服务器不保存其中任何内容。
challenge-friend = 挑战朋友
challenge-back = 回敬挑战
challenge-copied = 链接已复制，粘贴给朋友吧。
your-friend = 你的朋友
race-they-win = 这一局 { $name } 赢了。
race-neither = 你们都没扫完。
race-only-you = 你扫完了，{ $name } 没有。
race-tie = 不分胜负。
race-faster = 你比 { $name } 快 { $time }。
race-slower = { $name } 比你快 { $time }。
player = 玩家
race-splits = 每四分之一雷图所用的秒数。较快者已标出。
strike-count =
    { $count ->
        [0] 没有踩雷
       *[other] 踩雷 { $count } 次
    }
share-text = 以文本分享
text-copied = 文本已复制。
your-run = 你的对局
text-selected = 文本已选中，请从那里复制。
dial-label = 你的操作表盘。{ $time }，{ $outcome }。
dial-note = 它显示你的节奏，不会泄露任何格子。
share-run = 分享你的对局
beat-dig = 翻开
beat-chord = 双击
beat-flag = 插旗
beat-strike = 踩雷
invitation-board = { $name } 用 { $time } 扫完了这张雷图（{ $size }）。
invitation-daily = { $name } 用 { $time } 扫完了 { $date }的每日雷区。
invitation-lost = { $name } 在 { $date }的每日雷区中失败，用时 { $time }。
invitation-strikes = 踩雷：{ $count } 次
play-again = 再玩一次
invitation-own = 这是你自己的挑战。请把链接发给朋友。
invitation-early = 那一天的每日雷区在这里还没推出。请在当天再打开此链接。
invitation-run = 用你今天的每日雷区正式对局来比一比：只有一局，踩雷三次即负。
invitation-practice = 在同一张雷图上比一比。这算练习，不影响你的记录。
take-challenge = 接受挑战
race = 竞速

## The first game

first-game-ready = 有五个格子藏着雷。翻开其余所有格子就能获胜。点按圈出的格子来翻开它。
first-game-lost = 那是雷，正式对局就此结束。在这里你可以悔一步。
first-game-won = 你扫完了，而且一次都没猜。扫雷就是这么玩的。
learn-hold = 长按格子可以插旗或拔旗。
learn-right-click = 右键点击格子或按 F，可以插旗或拔旗。
learn-unproved = 数字并不能说明框出的旗下面有雷。
learn-safe = 这个 { $number } 周围的雷已经找齐，所以框出的格子是安全的。翻开它们。
learn-mines = 这个 { $number } 剩下的格子刚好够数，所以框出的每一格都是雷。
learn-numbers = 数字表示与它相邻的雷数，斜角也算。
says-outlined = 已框出
take-back = 悔一步
real-game = 正式玩一局

## The trainer

level-1 = 一个数字
level-2 = 两个数字
level-3 = 隐藏的定式
level-4 = 三个及以上
level-5 = 剩余雷数
practice-done = 今天练完了：{ $all } 题答对 { $right } 题。
practice-tomorrow = 明天还有五题。
puzzle-solved = 能证明的你都找到了。
next-puzzle = 下一题
finish = 结束
practise-these =
    { $count ->
        [1] 练习这个失误
       *[other] 练习这 { $count } 个失误
    }
practise-position = 练习这个局面
mistakes-later = 有 { $count } 个会再次出现，最早在{ $when }。
practise-due = 练习 { $count } 个失误
of-tries = 共 { $count } 次
lesson-start = 开始：{ $name }
lesson-next = 下一课：{ $name }
daily-practice = 今日题目
practice-go-on = 继续：已完成 { $tried }/{ $all }
practice-start = 开始今天的五题
practice-note = 五道题，来自你的失误和弱项。
mistakes-none = 当你翻开必定是雷的格子、不必猜却猜了，或因插错旗而输时，它会作为题目出现在这里。
mistakes-note = 每一题会隔越来越久再出现，直到你连续答对四次。
mistakes-learned = 你已掌握 { $count } 个。
your-mistakes = 你的失误
none = 无
weak-spots-none = 做题或复盘，就能看到你对每个定式掌握得如何。
weak-spots = 你的弱项
pattern = 定式
puzzles = 题目
practise-weakest = 练习最弱的一项：{ $name }
accuracy = 正确率与用时
accuracy-note = 你最近的表现，最弱的在前：答对的比例，以及答对一题的用时。
finished = 已学完
lessons = 课程
puzzle-solved-in = 能证明的你都找到了，用时 { $time }。
lesson-finished = 这一课学完了。
solved-count = 已解 { $count } 题
try-one = 试一题
skip = 跳过
see-why = 看看原因
another = 再来一题
next-lesson = 下一课
slip-certain_mine = 你翻开的必雷格
slip-needless_guess = 你多余的一猜
slip-wrong_flag = 你插错的旗
your-mistake = 你的失误
next-mistake = 下一个失误
mistake-returns = 它会在{ $when }再次出现。
mistake-learned = 这一题你已掌握，不会再出现。
mistake-none = 这里没有待练的失误。
mistake-dropped = 那里什么也证明不了，所以不算失误，已移除。
due-count = { $count } 题待练
drop-it = 移除
trainer-offline = 这部分训练内容还没有下载到本设备。
says-marked-safe = 已标为安全
says-unmarked = 未标记
marked-safe = 已将 { $count } 格标为安全。
puzzle = 题目
says-you-flagged = 你插了旗
puzzle-all-proved = 这里能证明的就这些。
refuted-mine = 这种雷分布符合所有数字，而圈出的格子<unseen>（{ $place }）</unseen>不是雷。
refuted-safe = 这种雷分布符合所有数字，而圈出的格子<unseen>（{ $place }）</unseen>是雷。
puzzle-task = 翻开每个必定安全的格子，给每个必定是雷的格子插旗，其余不动。
puzzle-mark-first = 请先标记一格。
puzzle-missed = 你的标记都对，但还有 { $count } 格可以证明。
answer-guess = 那是猜的。
answer-wrong = 不对。
answer-right = 正确。
answer-partial = 还不全。
show-proof = 显示证明
give-up = 我卡住了
check = 检查
back-to-lessons = 返回课程

## Lessons

teach-all-mines = 数字表示周围八格中的雷数。如果它周围未翻开的格数正好等于它还缺的雷数，这些格子就都是雷。
teach-all-safe = 如果一个数字周围的雷已经找齐，就容不下更多的雷了。它周围其余未翻开的格子都是安全的。
teach-1-1 = 两个 1 并排靠着一排未翻开的格子，第一个 1 只挨着两格。它的雷在这两格中，而第二个 1 也挨着这两格。所以第二个 1 的第三格是安全的。
teach-1-2 = 1 和 2 并排靠边。它们共有的两格最多有一个雷，所以另一个雷在 2 的第三格。这样 1 就满足了，它外侧的格子是安全的。
teach-1-1-corner = 1-1 在拐角处同样成立。如果一个 1 挨着另一个 1 的所有未翻开格子，它们的雷就是同一个。它其余的格子无论多少，都是安全的。
teach-1-2-corner = 1-2 在拐角处同样成立。如果 2 只有一格是 1 挨不到的，那一格就是雷。于是 1 独有的格子都是安全的。
teach-1-2-1 = 这是从两头读的 1-2。雷正对着两个 1。正对 2 的格子是安全的，每个 1 外侧的格子也是。
teach-1-2-2-1 = 这是两个背靠背的 1-2。雷正对着两个 2。正对 1 的格子及其外侧的格子都是安全的。
teach-1-1-reduced = 读数字之前，先减去已插旗的已知雷。挨着一个已知雷的 2 就是 1，挨着两个的 3 也是。许多看似古怪的数字其实就是 1-1。
teach-1-2-reduced = 从每个数字中减去已知的雷，再找相邻的 1 和 2。共有一个已知雷的 2-3 就是 1-2；只有第一个数字挨着已知雷的 2-2 也是。
teach-1-2-1-reduced = 减去已知的雷后，2-3-2 或 2-2-1 可能就是 1-2-1。雷正对着两端，其余是安全的。
teach-1-2-2-1-reduced = 减去已知的雷后，一排四个数字可能就是 1-2-2-1。雷正对着中间两个，其余是安全的。
teach-hole = 一个数字嵌在边上的凹口里。它后面的数字需要一个雷，只能在凹口两侧的格子中。如果凹口里的数字也只需要一个，更深处的格子就是安全的。
teach-pair = 所有两个数字的定式都是同一个道理。先看它们共有的格子最多、最少能有几个雷，再看留给各自独有格子的还有几个。
teach-1-3-1-corner = 3 在拐角处，两边各有一个 1。每个 1 只允许它在那一侧有一个雷，所以第三个雷在角上那一格。每个 1 外侧的格子是安全的。
teach-2-2-2-corner = 三个 2 绕过拐角。两端的 2 各自至少有一个雷在与中间的 2 共有的格子里。这样中间的 2 就满足了，所以角上那一格安全，两端的 2 外侧的格子是雷。
teach-chain = 有时任何两个数字都不够。先找出雷数已定的一组格子，即使不知道具体是哪格。把这个雷数带到下一个数字，一直推下去，直到确定某一格。
teach-count = 到了残局，剩余雷数也是线索。算出数字最少需要多少雷，或最多能容纳多少。如果这正好用完剩余雷数，其余格子就确定了。

## Our numbers

numbers-introduction = 这些是 Sapper { $version } 的审计在 { $date }输出的数据。任何人都可以用 <code>{ $command }</code> 重新运行。
audit-passed = 通过
audit-failed = 未通过

## How to play

help-game = 规则
help-goal = 翻开所有没有雷的格子。翻到雷就输了。
help-number-picture = 一个 1 和它周围的八格：七格已翻开，第八格插着旗
help-number = 数字表示周围八格中的雷数。中间这个 1 只挨着一个未翻开的格子，所以那就是雷。空白格周围没有雷，会自动为你翻开周围的格子。
help-flags = 旗是你自己的记号。它能防止误点，并让剩余雷数减一；不插旗也能获胜。
help-learn = <learn>第一局</learn>用一分钟就能教会你这些。
help-boards = 雷图与第一步
help-label = 点按雷图上方的标签，可以选择大小和模式，也能打开设置。
help-custom-tiles = 5 × 5 到 30 × 24
help-custom-mines = 最多 35%，且不超过 251
help-classic = <b>经典。</b>随便点一格：雷在之后才布下，并避开该格及其周围。后面可能需要猜。
help-no-guess = <b>无猜（NG）。</b>从圆圈开始。此后每次只需读一两个数字，就能扫完整张图。
help-hard = <b>困难。</b>同样无需猜，但某处要同时用到至少三个数字，或剩余雷数。
help-controls = 操作
help-to = 操作
help-touch = 触屏
help-mouse = 鼠标
help-keys = 按键
help-tap = 点按
help-left = 左键
help-dig-keys = <kbd>Enter</kbd> <kbd>D</kbd>
help-hold = 长按
help-right = 右键
help-flag-keys = <kbd>F</kbd> <kbd>空格</kbd>
help-tap-number = 点按数字
help-chord-buttons = 左键、中键或左右同按
help-chord-keys = <kbd>Enter</kbd> <kbd>D</kbd> <kbd>空格</kbd>
help-move = 移动
help-drag = 拖动
help-wheel = 滚轮
help-arrows = 方向键；加 <kbd>Shift</kbd> 移五格
help-hint-button = “提示”按钮
help-new-button = “新局”按钮
help-zoom = 缩放
help-pinch = 双指
help-tile-size = 设置中的格子大小
help-tools = 雷图下方的“插旗”按钮会对调点按和长按。想取消一次触摸，把手指滑开即可。
help-pointer = 鼠标在雷图上时，<kbd>D</kbd>、<kbd>F</kbd> 和<kbd>空格</kbd>作用于鼠标下的格子，直到你使用方向键。1.5 击的做法是：右键插旗后不松开，再用左键点数字。
help-chord-picture = 挨着一面旗的 1：它周围其余未翻开的格子是安全的
help-chords = <b>双击。</b>点按一个旗已插齐的数字，它周围其余的格子会一次翻开。如果有旗插错了，就会翻到雷。
help-tips = 技巧
help-sure-things = <b>先做确定的。</b>雷已找齐的数字，周围其余的格子都安全。周围未翻开的格数等于所缺雷数的数字，那些格子都是雷。苦想之前，先把全图扫一遍。
help-compare-picture = 左边界处并排的两个 1：第三个未翻开的格子是安全的
help-compare = <b>比较两个数字。</b>靠边的 1 的雷在两格之一。旁边的 1 也挨着这两格，所以它也满足了，它的第三格是安全的。
help-1-2-1-picture = 五个未翻开的格子下方是 1、2、1：1 的上方是雷，其余安全
help-1-2-1 = <b>1-2-1。</b>沿着一条直边，2 比任一个 1 都多需要一个雷，且各有一格是那个 1 挨不到的。所以雷正对着两个 1，正对 2 的格子是安全的。
help-counter = <b>残局数雷。</b>格子所剩不多时，可能有两种分布都符合数字，但只有一种雷数正确。
help-strike = <b>踩雷之后，</b>被排除的雷等同于一面旗。重新看看它周围的数字，并检查把你引到那里的旗。
help-hints = 提示与复盘
help-hint = <b>提示</b>会高亮该看的数字。再按一次，就能一步步看到它们证明了什么、为什么，直到得出可以翻开的格子。你已插旗的步骤会被跳过。使用提示会让这一局变为练习，每日雷区的正式对局没有提示。
help-why = <b>为什么？</b>出现在本可靠推理避免的败局之后，并给出证明。<b>继续</b>会撤回致命的一步，作为练习接着玩。
help-review = <b>复盘</b>会回放已结束的对局，并按你当时所见评判每一步。没有必定安全的格子时算被迫猜雷，否则算多余的猜。点按格子可找到翻开它的那一步，点“从这里试”可作为练习继续。所有对局都在<records>记录</records>中。
help-review-keys = 复盘时，左右方向键逐步移动，加 <kbd>Shift</kbd> 则在猜雷和长停顿之间跳转。<kbd>空格</kbd>播放，<kbd>C</kbd> 显示每格是雷的概率（百分比），<kbd>T</kbd> 从那里试玩。
help-daily-title = 每日雷区
help-daily = 每天所有人拿到同一张无猜雷图（16 × 16，40 个雷），只有一次机会。踩到的前两个雷会被排除，每个加时 15 秒。踩到第三个则结束。
help-streak = 连续多天获胜可累积连胜；输掉或漏掉一天则中断。结束后可以作为练习重玩，也可以分享一张不泄露任何格子的表盘图。往日的每日雷区在<records>记录</records>的日历中。
help-questions = 常见问题
help-ask-figures = 3BV 和效率是什么？
help-answer-figures = 3BV 是不用双击扫完一张图所需的最少点击数，用来衡量这张图的工作量。3BV/s 是你的速度。效率是 3BV 除以你的点击数（含废点击），善用双击可超过 100%。ZiNi 估计的是已知雷位的人用双击所需的最少点击数。<records>记录</records>中有你的数据图表。
help-ask-ring = 为什么必须从圆圈开始？
help-answer-ring = 这张图被证明可以从那一格解开。从别处开始，证明未必成立。可以在设置中让它自动翻开。
help-ask-luck = 我输了是运气不好吗？
help-answer-luck = 自由模式输掉后，Sapper 会根据已翻开的数字推算，并给当时必定安全的格子打勾。离线时也可以。
help-ask-stuck = Sapper 能帮我解别的扫雷吗？
help-answer-stuck = 可以。把截图交给<solve>卡住了？</solve>，它会找出下一步并给出证明。<train>训练</train>会教你这些走法背后的定式。
help-ask-challenge = 怎样挑战朋友？
help-answer-challenge = 获胜后点“分享”，再点“挑战朋友”。朋友会在同一张雷图上和你的节奏比赛，还可以回敬挑战。一切都在链接里，而今天的每日雷区的链接不会泄露任何格子。
help-ask-midnight = 每日雷区何时更新？
help-answer-midnight = 在你设备的午夜，所以更东边的朋友会更早看到。跨过午夜的对局算在开始的那一天。
help-ask-quit = 中途退出会怎样？
help-answer-quit = 关闭或隐藏页面时计时会停止，回来时对局还在。“新局”和雷图选择会放弃自由模式的对局，不作记录。如果是因为打开链接、重玩或每日雷区而离开，它会留在<records>记录</records>中。每日雷区的正式对局不能重开，但会一直等着你。
help-ask-records = 我的记录存在哪里？
help-answer-records = 只在这个浏览器里：没有账号、Cookie 或跟踪器。可以从“记录”导出，用于备份或转移。重玩、链接和往日的每日雷区等练习不会改变记录。
help-evidence = 我们的依据
help-numbers = <numbers>验证数据</numbers>展示了雷图和判定背后的检验。

## Proofs

number-word =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $count }
    }
step-blank = 这个<this>空白格</this>周围没有雷：<safe>它周围未翻开的{ WORD($safe) }格</safe>是安全的。
step-full = 这个 <this>{ $this }</this> 周围已经有{ WORD($this) }个雷：<safe>它周围其余{ WORD($safe) }个未翻开的格子</safe>是安全的。
step-mines =
    { $mined ->
        [1] <mined>那一格</mined>是雷
       *[other] <mined>那{ WORD($mined) }格</mined>都是雷
    }
step-others-safe = <safe>它的其余{ WORD($safe) }格</safe>是安全的
step-only = 这个 <this>{ $this }</this> 周围只有{ WORD($mined) }个未翻开的格子：{ step-mines }。
step-needs = 这个 <this>{ $this }</this> 还缺{ WORD($mined) }个雷，而它只剩{ WORD($mined) }格：{ step-mines }。
step-pattern = 这是 { $name } 定式。
step-hidden-pattern = 这是藏在 { $shown } 中的 { $name } 定式。
step-more =
    { $reduced ->
        [yes] 减去已知的雷后，这个 <this>{ $this }</this> 比那个 <that>{ $that }</that> 多需要{ WORD($mined) }个雷，而它独有的格子只有{ WORD($mined) }个：{ step-mines }。
       *[no] 这个 <this>{ $this }</this> 比那个 <that>{ $that }</that> 多需要{ WORD($mined) }个雷，而它独有的格子只有{ WORD($mined) }个：{ step-mines }。
    }
step-then-fill = 于是共有的格子正好凑满那个 <that>{ $that }</that> 的雷，所以{ step-others-safe }。
step-within =
    { $reduced ->
        [yes] 减去已知的雷后，这个 <this>{ $this }</this> 需要{ WORD($need) }个雷，而它剩下的格子全都挨着那个 <that>{ $that }</that>。这些格子也正好凑满那个 <that>{ $that }</that> 的雷，所以{ step-others-safe }。
       *[no] 这个 <this>{ $this }</this> 需要{ WORD($need) }个雷，而它剩下的格子全都挨着那个 <that>{ $that }</that>。这些格子也正好凑满那个 <that>{ $that }</that> 的雷，所以{ step-others-safe }。
    }
step-corner = 这是拐角 { $name }。
step-outcome =
    { $safe ->
        [0] <mined>标出的{ WORD($mined) }格</mined>一定是雷
       *[other]
            { $mined ->
                [0] <safe>标出的{ WORD($safe) }格</safe>一定是安全的
               *[other] <safe>标出的{ WORD($safe) }格</safe>一定是安全的，<mined>另外{ WORD($mined) }格</mined>一定是雷
            }
    }
step-together = 把<this>这{ WORD($numbers) }个数字</this>放在一起看。无论怎样让它们都凑满雷，{ step-outcome }。
step-found = 共 { $total } 个雷，已找到 { $found } 个
step-count = 剩余雷数起决定作用：{ step-found }。
step-none-left = 已经没有剩余的雷，所以<safe>标出的{ WORD($safe) }格</safe>是安全的。
step-as-many = 还剩{ WORD($left) }个雷，剩下的格子也正好这么多：<mined>剩下的都是雷</mined>。
step-elsewhere =
    { $numbers ->
        [1] 还剩{ WORD($left) }个雷，而<this>这个数字</this>要用掉全部：<safe>别处的{ WORD($safe) }格</safe>是安全的。
       *[other] 还剩{ WORD($left) }个雷，而<this>这{ WORD($numbers) }个数字</this>要用掉全部：<safe>别处的{ WORD($safe) }格</safe>是安全的。
    }
step-placings =
    { $numbers ->
        [1] 还剩{ WORD($left) }个雷。只要符合<this>这个数字</this>，无论怎样放，{ step-outcome }。
       *[other] 还剩{ WORD($left) }个雷。只要符合<this>这{ WORD($numbers) }个数字</this>，无论怎样放，{ step-outcome }。
    }
step-unargued = <this>这些数字</this>合起来可以确定标出的格子。完整的证明需要联网。
step-uncounted = 剩余雷数可以确定标出的格子。完整的证明需要联网。
line-this =
    { $fact ->
        [needs] 这个 <this>{ $this }</this> 需要{ WORD($count) }个雷
        [more] 这个 <this>{ $this }</this> 还缺{ WORD($count) }个雷
        [safe] <this>{ $this }</this> 是安全的
        [mine] <this>{ $this }</this> 是雷
        [mines] <this>{ $this }</this> 全是雷
        [least] <this>{ $this }</this> 中至少有{ WORD($count) }个雷
        [most] <this>{ $this }</this> 中至多有{ WORD($count) }个雷
       *[exactly] <this>{ $this }</this> 中恰有{ WORD($count) }个雷
    }
line-place =
    { $place ->
        [number] 在那个 <that>{ $that }</that> 周围
       *[region] 在 <that>{ $that }</that> 中
    }
line-lies = { line-this }，而且位置就{ line-place }。
line-overlaps = { line-this }，其中有{ WORD($shared) }格{ line-place }。
line-inside = { line-this }，而相关的未确定格全都{ line-place }。
line-at-most = { line-this }，所以{ line-place }的共有格里至多有{ WORD($puts) }个雷。
line-at-least = { line-this }，而不{ line-place }的未确定格只有{ WORD($own) }个，所以共有格里至少有{ WORD($puts) }个雷。
line-result =
    { $result ->
        [safe] 是安全的
        [mines]
            { $size ->
                [1] 是雷
               *[other] 全是雷
            }
        [least] 至少有{ WORD($bound) }个雷
        [most] 至多有{ WORD($bound) }个雷
       *[exactly] 恰有{ WORD($bound) }个雷
    }
line-rest =
    { $fact ->
        [needs] 那个 <that>{ $that }</that> 需要{ WORD($count) }个雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
        [more] 那个 <that>{ $that }</that> 还缺{ WORD($count) }个雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
        [safe] <that>{ $that }</that> 是安全的，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
        [mine] <that>{ $that }</that> 是雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
        [mines] <that>{ $that }</that> 全是雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
        [least] <that>{ $that }</that> 中至少有{ WORD($count) }个雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
        [most] <that>{ $that }</that> 中至多有{ WORD($count) }个雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
       *[exactly] <that>{ $that }</that> 中恰有{ WORD($count) }个雷，所以除去共有格，其余{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
    }
line-total = { step-found }。所以剩下的{ WORD($size) }格（<result>{ $name }</result>）{ line-result }。
line-clash =
    { $fact ->
        [needs]
            { $count ->
                [0] 但那个 <that>{ $that }</that> 不需要雷。<result>矛盾</result>。
               *[other] 但那个 <that>{ $that }</that> 只需要{ WORD($count) }个雷。<result>矛盾</result>。
            }
        [more]
            { $count ->
                [0] 但那个 <that>{ $that }</that> 已经不缺雷了。<result>矛盾</result>。
               *[other] 但那个 <that>{ $that }</that> 只缺{ WORD($count) }个雷。<result>矛盾</result>。
            }
        [safe] 但 <that>{ $that }</that> 是安全的。<result>矛盾</result>。
        [mine] 但 <that>{ $that }</that> 是雷。<result>矛盾</result>。
        [mines] 但 <that>{ $that }</that> 全是雷。<result>矛盾</result>。
        [most] 但 <that>{ $that }</that> 中至多有{ WORD($count) }个雷。<result>矛盾</result>。
       *[exactly] 但 <that>{ $that }</that> 中只有{ WORD($count) }个雷。<result>矛盾</result>。
    }
line-suppose =
    { $state ->
        [mine] 假设格子 <result>{ $name }</result> 是雷。
       *[safe] 假设格子 <result>{ $name }</result> 是安全的。
    }
line-refuted =
    { $state ->
        [mine] 所以 <result>{ $name }</result> 不可能安全：它是雷。
       *[safe] 所以 <result>{ $name }</result> 不可能是雷：它是安全的。
    }

## Patterns

pattern-all-mines = 格数正好
pattern-all-safe = 雷已找齐
pattern-1-1 = 靠边的 1-1
pattern-1-2 = 靠边的 1-2
pattern-1-1-corner = 拐角的 1-1
pattern-1-2-corner = 拐角的 1-2
pattern-1-2-1 = 1-2-1
pattern-1-2-2-1 = 1-2-2-1
pattern-1-1-reduced = 隐藏的 1-1
pattern-1-2-reduced = 隐藏的 1-2
pattern-1-2-1-reduced = 隐藏的 1-2-1
pattern-1-2-2-1-reduced = 隐藏的 1-2-2-1
pattern-hole = 边上的凹口
pattern-pair = 任意两个数字
pattern-1-3-1-corner = 拐角 1-3-1
pattern-2-2-2-corner = 拐角 2-2-2
pattern-chain = 数字链
pattern-count = 数雷

## Advice

advice-coin-toss = 别处的任何信息都无法确定这个二选一，所以等下去没有好处。
advice-unavoidable = 别处的任何信息都无法免去这一猜，所以等下去没有好处。
advice-safe = 这一格必定安全。
advice-safe-or-toss = 这一格要么安全，要么是二选一中的一格，所以等下去不会降低风险。
advice-safest = 没有比这更安全的格子。
advice-tells = 最安全的格子不会带来任何信息，而这一格可以。
advice-leads-on = 翻开最安全的格子后还得再猜。这一格或许能打开局面。
advice-better-later = 眼下另有更安全的格子，但这一格对之后的胜率更有利。
advice-cleared = 所有安全格都已翻开。

## Refusals of a position

position-empty = 局面中没有格子。
position-too-large = 局面最大为 { $most } × { $most } 格，不能是 { $width } × { $height }。
position-total-of-part = 总雷数对局部雷图没有意义，因为视野之外可能有任意多个雷。请去掉总雷数，或给出整张雷图。
position-no-room = 没有符合的雷分布：此局面可容纳 { $known } 到 { $room } 个雷，不能是 { $mines } 个。
position-huge-total = 没有符合的雷分布：此局面可容纳 { $known } 到 { $room } 个雷，不可能有那么多。
position-wrong-total = 没有符合此局面的雷分布：总共 { $mines } 个雷无法满足这些数字。
position-unmet = 没有符合此局面的雷分布：这些数字无法同时满足。
position-number = 第 { $row } 行第 { $col } 列的 { $number }
position-at-odds = 没有符合此局面的雷分布：{ $numbers } 相互矛盾。
position-overfull = 没有符合此局面的雷分布：{ $number } 周围已知的雷太多。
position-cramped = 没有符合此局面的雷分布：{ $number } 周围未翻开的格子太少。

## Refusals of a picture

picture-not-a-picture = 这不是 PNG、JPEG 或 WebP 图片：请截图后发送。
picture-damaged = 此图片不完整或已损坏：请重新截图。
picture-too-many-bytes = 此图片超过 { $limit } MiB：请裁剪，或存为 JPEG。
picture-too-many-pixels = 此图片超过 { $limit } 像素：请裁剪到只剩雷图。
picture-no-board = 图片中没有找到带数字的雷图：请裁得更近些、放大游戏，或绘制局面。
picture-too-many-tiles = 此雷图的边长超过 { $limit } 格：请裁剪到你卡住的地方。
picture-unclear = 图片中看不清的格子太多：请发送更清晰或更近的截图，或绘制局面。
picture-contradictory = 从图片中识别出的数字相互矛盾：请发送更清晰或更近的截图，或绘制局面。
picture-unsure = 这些格子看不清，按未翻开处理：{ $tiles }。
picture-more-unsure = 这些格子看不清，按未翻开处理：{ $tiles }等。

## Refusals of a post

post-name-blocked = 这里不允许使用该昵称。请换一个。
post-ticket-used = 此凭证已被使用。
post-no-entry = 不存在成绩 { $id }。
post-wrong-key = 这不是成绩 { $id } 的密钥。
post-name-control = 名字不能包含 { $code }：它是控制字符、不可见字符或改变文字方向的字符。
post-name-invisible = 名字至少需要一个可见字符。
post-name-long = 名字最多 { $most } 个字符，不能是 { $length } 个。
post-ticket-expired = 此凭证已过期：签发已超过 { $days } 天。
post-ticket-foreign = 此凭证不是本服务器签发的，或已被改动。
post-lost = 这些操作在此凭证的雷图上会输：最后一步翻到了雷。
post-unfinished = 这些操作没有扫完此凭证的雷图。
post-too-easy = 此雷图太简单，不参与排名：它的 3BV 为 { $bbbv }，最低要求为 { $least }。
post-too-long = 这一局的用时比其凭证存在的时间还长。
post-too-fast = 这个速度超出了人类极限：上限为每秒 { $limit } 个 3BV。
post-burst = 截至第 { $move } 步的连点超出了人类极限：上限为一次 { $burst } 步推进 3BV 的操作，此后每秒 { $rate } 步。
post-no-week = { $text } 不是一个周：请写真实的 ISO 周，如 2026-W52。

## Reading a file

at-line = 第 { $line } 行：
at-row = 雷图第 { $row } 行：
at-item = 列表第 { $item } 项：
at-file = { $name }：
file-total-unused = 这是一张有 { $mines } 个雷的雷图，因此未使用给出的总雷数。
file-maybe-part = 这可能只是雷图的一部分，因此未使用总雷数。
file-two-totals = 文本中的总雷数是 { $stated }，但另外给出的是 { $given }：已使用 { $used }。
file-too-many-lines = 文件太长：上限为 { $limit } 行。
file-too-many-boards = 一次只读取 { $limit } 张雷图。
file-one-position = 一次只读取一个局面。
file-too-many-games = 一次只读取 { $limit } 局。
file-wrong-count = 据称有 { $mines } 个雷，但雷图上有 { $drawn } 个。
file-unknown = 这既不是文本，也不是 MBF、ABF 或录像文件。
file-long-line = 这一行超过 { $limit } 个字符。
file-nothing = 这里没有雷图或局面。Sapper 可读取文本网格、Tatham 游戏 ID、链接、JSON、MBF、ABF 和录像。
file-unknown-line = 这一行不是任何已知格式的雷图。
json-cut = 此 JSON 有误：内容不完整。
json-broken = 此 JSON 有误：{ $cause }。
json-long-array = 数组最长为 { $limit } 个字符。
json-cut-array = 此数组不完整，或有一部分被 ... 省略了。
json-no-board = 此列表中没有雷图。
json-long = 此 JSON 超过 { $limit } 个字符：请使用 JSON Lines。
json-deep = 此 JSON 嵌套太深。
json-long-number = 此 JSON 含有过长的数字。
json-shape = JSON 中的雷图是一个对象，其 "rows" 是字符串列表。
json-wrong-side = 它的 "{ $field }" 是 { $stated }，但按各行算是 { $drawn }。
json-lists = 局面的 "cut" 和 "flags" 应为列表。
json-rows = 网格应有 1 到 { $most } 行，且每行都有格子。
json-tile = "{ $field }" 应为一个格子，如 { "{" }"row": 4, "col": 4{ "}" }。
json-no-number = 它的 "{ $field }" 不是数字。
json-no-whole-number = 它的 "{ $field }" 不是 0 到 { $most } 的整数。
link-position-damaged = 此局面的链接已损坏：部分缺失或输入有误。
link-bad-size = 此链接的 b 必须是 1、2 或 3，或两位宽度加两位高度。
link-cut = 此 LlamaSweeper 链接不完整或有误：它的 m 需要 { $length } 个 0-9 和 a-v 字符。
mbf-cut-header = 雷图文件在文件头处中断。
mbf-cut = 雷图文件不完整或雷数有误：{ $mines } 个雷只列出了 { $listed } 个。
mbf-overlong = 雷图文件的雷数有误：{ $mines } 个雷之后还有内容。
mbf-outside = 第 { $row } 行第 { $col } 列的雷在 { $width } × { $height } 的雷图之外。
mbf-repeated = 第 { $row } 行第 { $col } 列的雷重复了。
view-hides-mines = 位于 [real] 下的网格必须显示所有的雷。
view-wrong-size = 视图与雷图大小不同。
view-differs = 视图的第 { $col } 列与雷图不符。
tatham-other-puzzle = 这是 Simon Tatham 的其他谜题的存档，不是 Mines 的。
tatham-cut-save = 此存档不完整或已损坏：需要 PARAMS 和 DESC。
tatham-seed = 此游戏 ID 只有种子，没有雷位：请先在 Mines 中翻开一格，再从 Game > Specific 复制 ID。
tatham-damaged = 此游戏 ID 已损坏：WxH: 之后应为 x,y，然后是 u 或 m，再是十六进制数。
tatham-size = 此游戏 ID 的雷图为 { $width } × { $height }，不是 Sapper 支持的大小。
tatham-length = 此游戏 ID 过短或过长：{ $width } × { $height } 的雷图需要 { $wanted } 位十六进制数，而不是 { $given } 位。

## Reading a typed grid

grid-empty = 此网格没有格子。
grid-some-numbers = 已按只标有部分数字的雷图读取。如果它是局面，请给出总雷数。
grid-two-legends = 按数字有两种读法：“{ $first }”或“{ $second }”。请用 ? 表示未翻开、F 表示旗、0 表示空白来指明。
grid-two-sizes = 按数字有两种读法：“{ $first }”或“{ $second }”。请在上方一行写明大小，如 9x9。
grid-read-as-position = 已按局面读取，其中 { $legend }。
grid-read-as-board = 已按雷图读取，其中 { $legend }。
grid-size = 网格为 { $width } × { $height }
grid-symbol =
    { $meaning ->
        [mine] { $symbol } 是雷
        [flag] { $symbol } 是旗
        [covered] { $symbol } 是未翻开
       *[empty] { $symbol } 是空白
    }
grid-wrong-number = 第 { $col } 列显示 { $number }，但它周围有 { $count } 个雷。
grid-unmet = 如果 { $legend }，第 { $col } 列的 { $symbol } 就无法满足，而其他读法也不符合。
grid-misplaced = 如果 { $legend }，第 { $col } 列的 { $symbol } 就不能挨着未翻开的格子，而其他读法也不符合。
grid-no-reading = 没有读法符合这些符号：请用 * 表示雷。
grid-no-layout = 如果 { $legend }，就没有符合此局面的雷分布。
grid-blank-line = 这个空行既可能在一张雷图之内，也可能在两张之间：请删除它，或换成标题。
grid-stray = 这一行含有 { $symbol }，它不对应任何格子。
grid-framed = 外圈被当作边框而非格子：网格为 { $width } × { $height }。
grid-spaces = 空格被当作格子：网格为 { $width } × { $height }。
grid-uneven = 这一行有 { $tiles } 格，而其他行有 { $width } 格。
grid-too-large = 此网格的行数或列数超过 { $most }。
grid-long-row = 一行最长为 { $limit } 个字符。
grid-encoding = 这一行使用了旧的编码：请存为 UTF-8。
grid-labels = 这一行标出了 { $labels } 列，但各行有 { $width } 格。
grid-header = 标题写的是 { $stated }，但网格为 { $width } × { $height }。
grid-two-totals = 这里写的是 { $mines } 个雷，但第 { $line } 行写的是 { $other } 个。
grid-total-line = 第 { $line } 行被当作总雷数，而不是雷图的一行。

## Reading and saving a replay

archive-nested = 这是压缩包中的压缩包：请先解压。
replay-unknown = 这不是 AVF、EVF、RMV 或 RAWVF 录像，或者它在操作记录之前就中断了。
archive-too-large = 压缩包太大：解压后上限为 { $limit } 字节。
archive-too-many = 压缩包中的文件太多：上限为 { $limit } 个。
archive-cut = 此 ZIP 文件不完整或已损坏。
archive-empty = 此 ZIP 文件是空的。
archive-password = 此文件有密码：请先解压。
archive-method = 此文件的压缩方式不常见：请先解压。
archive-damaged = 此文件在压缩包中已损坏。
replay-too-large = 录像太大：上限为 { $limit } 字节。
replay-unknown-event = 此 { $format } 文件已损坏：含有未知类型的事件（{ $code }）。
replay-cut = 此 { $format } 文件不完整。
rawvf-count = 雷数有误：写的是 { $mines } 个，实际有 { $laid } 个。
rawvf-no-board = 此 RAWVF 文件不完整：没有雷图。
rawvf-missing = 此 RAWVF 文件没有给出 { $field }。
rawvf-no-number = { $field } 不是正整数。
rawvf-cut-board = 此 RAWVF 文件在雷图处中断。
rawvf-row = 这里应是一行 { $width } 格，每格为 * 或 0。
rawvf-event = 此事件不完整：缺少像素坐标 (x y)。
replay-mvf = 这是 Minesweeper Clone 的 MVF 录像，Sapper 无法读取：请转换为 RAWVF。
rmv-version = 此 RMV 文件的版本是 { $version }：Sapper 只能读取 1 和 2。
rmv-count = 此 RMV 文件的雷数有误：雷图列出的不是 { $mines } 个雷。
rmv-damaged = 此 RMV 文件已损坏：格子没有尺寸。
avf-cut = 此 AVF 文件不完整或已损坏：雷位之后没有操作记录。
avf-count = 此 AVF 文件的雷数有误：同时写着 { $mines } 个和 { $other } 个。
evf-count = 此 EVF 文件的雷数有误：写的是 { $mines } 个，实际有 { $laid } 个。
evf-too-long = 这一局太长，EVF 文件最多容纳 49 天。
replay-turned = 雷图已横置显示，行列互换。
replay-held-back = 第一步之前插的旗挡住了第一片空。Sapper 不允许这样插旗，所以复盘中那些格子比玩家当时更早翻开。
replay-held-back-unjudged = 第一步之前插的旗挡住了第一片空，之后玩家猜雷或踩了雷。Sapper 不允许这样插旗，因此无法按实际对局评判。
replay-cut-events = 此录像不完整：操作记录在对局结束前就没了。
replay-no-dig = 此录像中没有翻开任何格子。
replay-planted = 这一局输在一种会在无依据的点击下放雷的模式中。文件保存的是改动后的雷图，而非玩家所见的，因此无法评判。
replay-not-won = 此录像声称获胜，但其点击并未扫完雷图。
replay-too-many-moves = 此录像超过了每局 { $limit } 步的上限。

## The audit

audit-title-dailies = 十年的每日雷区
audit-method-dailies = 每个日期的雷图都按真实流程生成，再重新测量和求解。它必须用到两数比较且无需更深的推理，落在两个区间内，并且无论如何旋转或翻转都与其他雷图不同。
audit-title-no_guess = 无猜雷图无需猜
audit-method-no_guess = 每张雷图都从其代码读回，由只能看到已翻开数字的检查器来扫。错误推理是指与实际雷位矛盾的推理，或求解器与检查器判定的难度不一致。
audit-title-hard = 困难雷图确实难
audit-method-hard = 一个缓慢而简单的程序扫每张困难雷图，并按所需的推理统计卡点。它必须与检查器一致，且至少有一处卡点需要至少三个数字，而不只是数雷。
audit-title-classic = 经典雷图的第一步是安全的
audit-method-classic = 雷图按游戏自身的方法、从随机的第一步布雷，涵盖三种标准大小和随机的自定义大小。
audit-title-bbbv = 用两种方法计算 3BV
audit-method-bbbv = 一种方法用位运算一次填满整片空，另一种逐格点击。雷图宽 5 到 30 格，高 5 到 24 格。
audit-title-brute_force = 检查器与穷举对照
audit-method-brute_force = 列出符合一个小局面的所有雷分布。检查器判为确定的格子，必须恰好是在所有分布中都相同的那些。
audit-title-uniformity = 没有雷图被偏爱
audit-method-uniformity = 一个缓慢而简单的程序列出所有 6 × 5、4 个雷的无猜雷图。生成器必须只抽到这些，且每张的次数大致相同。p 与 0 或 1 相差不到百万分之一时，检验不通过。
audit-title-hard_uniformity = 没有困难雷图被偏爱
audit-method-hard_uniformity = 数量太多无法列举，因此把高级困难雷图与同样多的纯随机洗牌所得雷图对比。两者在 3BV、第一片空、起始格和推理构成上必须相似。任一 p 低于百万分之一时，检验不通过。
audit-title-guesses = 有多少经典雷图需要猜
audit-method-guesses = 检查器从随机的第一步起，用所有推理方法扫每张雷图，初级雷图再由一个缓慢而简单的程序确认。范围是 95% 的 Wilson 区间。
audit-agree = 一致
audit-shapes = 形状
audit-certain = 确定的格子
audit-of-positions = { $count }/{ $all } 个局面
audit-of = { $count }/{ $all }
audit-count = { $count }
audit-share = { NUMBER($share, minimumFractionDigits: 1) }%（{ NUMBER($low, minimumFractionDigits: 1) }% 到 { NUMBER($high, minimumFractionDigits: 1) }%）
audit-exact-count = 雷数准确
audit-clear-block = 3 × 3 区域无雷
audit-dates = 日期
audit-span = { $first } 至 { $last }
audit-different = 不同的雷图
audit-tries = 最多尝试次数
audit-secret = 密钥
audit-seeded = 由种子生成
audit-own-secret = SAPPER_SECRET 中的
audit-p-by =
    { $trait ->
        [bbbv] p 值（3BV）
        [opening] p 值（第一片空）
        [start] p 值（起始格）
       *[profile] p 值（推理构成）
    }
audit-confirmed = 已确认 { $count }/{ $all }
audit-freedom = { $statistic }，自由度 { $degrees }
audit-solved = 已解出 { $count }/{ $all }
audit-wrong = 错误推理
audit-qualify = 符合条件的雷图
audit-drawn = 抽取的雷图
audit-chi = 卡方
audit-hard-expert = 高级困难
audit-custom = 自定义 { $size }

## Privacy

help-privacy = <privacy>隐私</privacy>说明了哪些内容留在本设备，哪些会被发送。
privacy-device-title = 在本设备上
privacy-device = 你的对局、记录、课程和设置保存在此浏览器中，服务器没有副本。你可以在<records>记录</records>中导出或删除它们。
privacy-no-tracking = 游戏没有账号、Cookie 或跟踪器，也不向其他网站请求任何内容。
privacy-sent-title = 发送到服务器的内容
privacy-boards = <b>雷图。</b>游戏会获取雷图、每日雷区和排行榜凭证，其中一些是提前获取的。它发送的是所需的大小或日期，或你所打开链接中的雷图。
privacy-analysis = <b>判定、提示和复盘。</b>输掉后或请求提示时，会发送局面。复盘会发送雷图和你的操作。
privacy-trainer = <b>训练。</b>它按定式获取题目，并发送你失误时的局面，用来生成题目。
privacy-files = <b>“卡住了？”和文件。</b>你提供的局面、文件或截图会被完整发送以供读取。把雷图或录像保存为文件时，会发送该雷图或对局。
privacy-leaderboard = <b>排行榜。</b>只有提交成绩时才会发送你的昵称和操作。之后游戏会发送你的成绩编号，查询它们是否仍在榜上。
privacy-sharing = <b>分享。</b>图片和链接在本设备上生成，只会去往你发送的地方。挑战链接包含你的昵称和对局。
privacy-frame = <b>嵌在其他页面中时。</b>每日雷区会告诉外层页面对局何时开始、结果如何以及你何时分享。该页面如何使用这些信息，由其发布者决定。
privacy-server-title = 服务器保存的内容
privacy-entries = 已提交成绩的昵称、用时和 3BV 是公开的，会保存到你或编辑删除为止。局面、操作、文件和截图不会保存，只保存请求次数。
privacy-logs = 服务器在内存中保留你的网络地址，用来限制同一地址的请求频率。日志会记录某项内容（如链接中的雷图）何时被请求，但不记录请求者。
privacy-host = 本网站的运营者或托管方保存的内容可能比游戏更多，详见他们自己的政策。
