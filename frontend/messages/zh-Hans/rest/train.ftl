## The Train door

train-drills = 习题
train-drills-about = 一个局面，推出一个格子。难度随你的等级分调整。
train-drills-start = 开始做题
train-rating = 等级分
train-rating-provisional = 暂定等级分
train-ways = 训练方式
train-rush = 冲刺
train-rush-about = 三分钟内尽量多做
train-rush-badge = 最佳：{ $best }
train-mistakes = 我的错题
train-mistakes-about = 你在对局中出错的地方
train-mistakes-badge = { $due }道待做
train-insights = 数据洞察
train-insights-about = 你漏掉了什么，时间花在哪里
train-lessons = 课程
train-lessons-about = 从头学习每种技巧
train-analysis = 分析
train-analysis-about = 任意局面的推理与概率
train-replays = 导入录像
train-replays-about = 导入其他软件的对局
train-one-technique = 专练一种技巧
train-variant = 玩法
train-variant-any = 不限
train-all-techniques = 全部技巧
train-next = 接下来练什么
train-next-start = 开始训练
train-why-missed = 这是你最常漏掉而去猜雷的一步。
train-why-slower_than_others = 这是你落后其他玩家最多的地方。
train-why-most_time = 在你的对局中，这个定式耗时最多。
train-studying = 正在研究你的对局…
train-drill-mistakes = 练习错题

## Drills

train-drill = 习题
train-drill-finding = 正在找题…
train-drill-task = 找出一个可推出的格子
train-drill-mines-left = 剩余雷数：{ $count }
train-drill-how = 选择“安全”或“雷”，再点格子。蒙对也算错。
train-drill-right-click = 右键始终表示“雷”。
train-drill-totals = 总数是什么意思
train-drill-claim = 点击表示
train-drill-safe = 安全
train-drill-mine = 雷
train-drill-give-up = 放弃
train-drill-next = 下一题
train-drill-shortcut = 快捷键：N
train-drill-streak = 连对{ $count }题
train-drill-left-over = 这道题你还没作答，所以先做它。
train-right = 正确
train-wrong = 错误
train-guessed = 这是猜的
train-the-answer = 答案
train-ask-why = 为什么？
train-show-step = 查看推理
train-step-previous = 上一步
train-step-next = 下一步
train-out-of = { $count } / { $total }
train-side-followed = 用到的线索
train-side-broken = 违反的线索
train-is-safe = 可以推出那一格是安全的。
train-is-mine = 可以推出那一格是雷。
train-may-be-safe = 那一格推不出来。图中的雷符合所有线索，而那一格没有雷。
train-may-be-mine = 那一格推不出来。图中的雷符合所有线索，而其中一个就在那一格。
train-proved = 高亮的线索可以推出它。
train-proved-later = 这需要不止一步。高亮的线索是第一步。

## My mistakes

train-mistakes-none = 没有待做的错题
train-mistakes-next = 下一道将于{ $moment }再次出现。
train-mistakes-how = 对局中的每次踩雷或不必要的猜雷都会回到这里，直到你做对为止。每日挑战的错题在其结束后出现。
train-mistake-yours = 你曾在一局游戏中错在这里。
train-mistake-returns = 它将于{ $moment }再次出现。
train-mistake-retired = 它不会再出现了。
train-mistake-watch = 观看录像

## Rush

train-rush-length = 三分钟
train-rush-how = 尽量多做题。题目越来越难，错三题即结束。
train-rush-start = 开始
train-rush-again = 再来一次
train-rush-strikes = 已错{ $count }题，共3次机会
train-rush-score = 得分
train-rush-best = 你的最佳
train-rush-was-right = 正确。
train-rush-was-wrong = 上一题错了。结束后可以查看原因。
train-rush-time-up = 时间到
train-rush-struck-out = 错了三题
train-rush-record = 个人最佳
train-rush-answers = 你的作答
train-rush-answer-right = 正确：
train-rush-answer-wrong = 错误：
train-rush-back = 返回结果

## Insights

train-studied = 已研究{ $count }局。
train-still-to-study = 还剩{ $count }局。
train-too-few-games = 局数太少，还看不出你接下来该练什么。
train-add-replays = 导入录像
train-no-games = 还没有可研究的对局
train-no-games-how = 完成几局后，这里会指出你每一步所用的技巧。
train-techniques = 技巧
train-column-technique = 技巧
train-column-met = 遇到
train-column-missed = 漏掉
train-column-time = 用时
train-column-others = 其他人
train-columns-help = 漏掉：明明有这一步可走，你却猜了雷。用时是出手前停顿的中位数，需要10个样本；趋势需要20局。
train-too-few = 样本不足
train-trend-faster = 变快
train-trend-slower = 变慢
train-trend-steady = 平稳
train-losses = 输在哪里
train-losses-none = 这些对局中没有一局因踩雷而输。
train-cause-provable_mine = 翻开了可推出的雷
train-cause-wrong_flag = 标错雷后双击
train-cause-needless_guess = 不必要的猜雷
train-cause-forced_guess = 不得不猜
train-time-spent = 时间花在哪里
train-activity-single_clues = 单个线索
train-activity-patterns = 定式和更长的推理
train-activity-guesses = 猜雷
train-activity-other = 没有推出任何格子的点击
train-drill-rating = 习题等级分：{ $rating }
train-rating-line = 从{ $first }到{ $last }
train-rating-range = 已答{ $count }题。最低{ $low }，最高{ $high }。
train-more-drills = 继续做题
train-drills-right = 做对的习题

## Analysis

train-position = 局面
train-show = 显示
train-mode-odds = 概率
train-mode-step = 最简单的一步
train-mode-edit = 编辑
train-brush = 点击放置
train-brush-flag = 旗
train-brush-hidden = 未翻开
train-mines = 雷数
train-undo = 撤销
train-proofs = 可推出安全格{ $safe }个，雷{ $mines }个。
train-safest = 最安全的一猜有{ $percent }%的概率是雷。
train-odds-exact = 每个数字是该格有雷的精确概率（百分比）。
train-odds-estimated = 每个数字是该格有雷概率的估计值（百分比）。
train-odds-cell = 有雷概率{ $percent }%
train-incomplete = 搜索已达上限，可能还有可推出的格子。
train-clash = 没有符合的布雷方式：高亮的线索无法同时满足。
train-clash-total = 没有符合的布雷方式：在这个雷数下无法满足这些线索。
train-bad-link = 这个链接里没有局面，可能被截断了。
train-share = 分享这个局面
train-link-copied = 链接已复制。
train-setup-open = 新建或粘贴
train-setup = 新局面
train-setup-rows = 行数
train-setup-cols = 列数
train-setup-paste = 粘贴一个局面，或留空以自行绘制
train-setup-file = 或打开JSMinesweeper的.mine文件
train-setup-totals = 行列总数（用于Tametsi）
train-setup-row-totals = 各行（从上到下）
train-setup-col-totals = 各列（从左到右）
train-setup-bad-totals = 请填写每一行和每一列的总数，或者全部留空。
train-setup-done = 摆好局面

## Desktop replays

train-files-choose = 选择录像，或拖放到这里
train-files-kinds = AVF、RMV、MVF、EVF或RAWVF，可一次选多个
train-files-how = 每个录像都会成为只有你能看到、不计入排名的对局，带有复盘和各项指标，并计入你的数据洞察和错题。文件中的名字不会保留。
train-files-reading = 正在读取第{ $count }个，共{ $total }个。请不要关闭页面。
train-files-done = 已读取{ $read }个，拒绝{ $refused }个。
train-files-progress = 已读取的文件
train-files-insights = 查看数据洞察
train-file-known = 已导入过
train-file-too-large = 录像不能超过1 MB。
train-file-unopened = 这不是一个能打开的文件。
