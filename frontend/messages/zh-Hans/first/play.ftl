play-play = 开始游戏
play-choose = 选择盘面
play-variant = 玩法
play-level = 级别
play-grade = 难度
play-daily = 每日挑战
play-practice = 练习
play-unranked = 不计排名
play-mines-left = 剩余雷数：
play-messages = 消息
play-custom = 自定义盘面
play-size = 选择尺寸
play-rows = 行数
play-columns = 列数
play-mines = 雷数
play-range = { $min }至{ $max }
play-out-of-range = 请填{ $min }至{ $max }
play-daily-for = { $day }的每日挑战。
play-practice-note = 练习在本机进行，不计入排名。
play-author = 作者：<bdi>{ $author }</bdi>
play-start-cross = 从绿色叉号开始。
play-hint = 提示
play-hint-answer = 答案
play-hint-next = 下一步
play-hint-close = 关闭提示
play-hints-offline = 提示需要联网。
play-hints-return = 这个每日挑战在{ $hour }结束后才能使用提示。
play-step-title = { $title }。
play-step-count = { $step } / { $count }
play-step-previous = 前一步
play-step-next = 后一步
play-learn = 学习这一招
play-slip = 失误了。
play-slip-step = 应走的一步：
play-slip-mine = 这一格是雷，其余的雷仍然隐藏。
play-show-mines = 显示所有雷
play-wrong-mark = 有标记错了：线索无法全部满足。
play-nothing-obvious = 现在没有哪条线索能单独确定一格。
play-tutor-start = 从绿色叉号开始，那里是安全的。
play-tutor-full = { $clue ->
    [number] 这个{ $mines }周围
    [row] 这一行
   *[column] 这一列
    }有{ $mines }个雷，而未翻开的格子正好只有{ $mines }个。
play-tutor-met = { $clue ->
    [number] 这个{ $mines }周围
    [row] 这一行
   *[column] 这一列
    }有{ $mines }个雷，都已标出。
play-tutor-empty = { $clue ->
    [number] 这个0周围
    [row] 这一行
   *[column] 这一列
    }没有雷。
play-tutor-flag = { $flag ->
    [tap] 轻点
    [hold] 长按
   *[right] 右键单击
    }{ $count ->
    [1] 高亮的格子
   *[other] 任一高亮的格子
    }来标雷。
play-tutor-open = { $open ->
    [tap] 轻点
    [hold] 长按
    [switch] 关闭标雷模式后单击
   *[click] 单击
    }{ $count ->
    [1] 高亮的格子
   *[other] 任一高亮的格子
    }，它是安全的。
play-tutor-totals = 每条线旁边，灰色是它的雷数，绿色是还没标出的雷数。
play-tutor-done = 明白了
play-tutor-skip = 跳过
play-start = 开始
play-start-note = 线索出现时开始计时。
play-resume = 继续
play-paused = 本局已暂停，计时已停止。
play-anyway = 仍然要玩
play-needs-guess = 这一关可能需要猜雷：求解器未能推出全部格子。
play-offline = 离线练习
play-searching = 正在寻找有深度的盘面：已用{ $waited }秒。
play-queued-next = 下一个就生成你的盘面。你已等待{ $waited }秒。
play-queued = 你的盘面前面还有{ $ahead }个。你已等待{ $waited }秒。
play-last-took = 上一个用了{ $took }秒。
play-proving = 正在验证新盘面…
play-throttled = 服务器请你稍等片刻…
play-reconnecting = 正在重新连接…
play-reconnecting-kept = 正在重新连接… 你的操作已保留。
play-reconnecting-given-up = 正在重新连接… 本局将被放弃。
play-open-daily = 这个盘面是尚未结束的每日挑战
play-open-daily-note = 结束前它只能作为每日挑战来玩。你的第一次尝试可计入排名。
play-the-daily = 玩每日挑战：{ $board }
play-guest-lost = 本局无法继续
play-guest-lost-note = 它属于一位游客，而此浏览器已没有该游客的Cookie。
play-start-new = 开始新游戏
play-signed-out = 你已退出登录
play-kept = 本局已保留。
play-kept-running = 本局已保留，计时仍在继续。
play-sign-in = 登录以继续
play-as-guest = 以游客身份游戏
play-stopped = 本局已中断
play-not-started = 无法开始游戏
play-go-on = 继续游戏
play-another = 换一个盘面
play-tiling = 格子形状
play-any-tiling = 任意
play-tiling-squares = 正方形
play-tiling-squares4 = 正方形，仅共边
play-tiling-hexagons = 六边形
play-tiling-triangles = 三角形
play-tiling-octagons = 八边形
play-untitled = 未命名
play-gallery = 作品展
play-workshop = 工坊
play-with-mines = 用{ $mines }个雷来玩
