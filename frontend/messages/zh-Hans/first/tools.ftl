tools-new-game = 新游戏
tools-restart = 重来
tools-obvious = 简单步
tools-finish-obvious = 完成简单步
tools-finish-obvious-help = 完成简单步：走完所有只需一条线索的步骤
tools-pause = 暂停
tools-undo = 撤销
tools-fit = 适应
tools-zoom = 缩放
tools-more = 更多
tools-flag-mode = 标雷模式
tools-pencil = 铅笔
tools-pencil-colour = 铅笔颜色
tools-held-pencil = { $colour }铅笔
tools-erase = 全部擦除
tools-done = 完成
tools-at-start = 盘面已经是初始状态。
tools-no-cursor = 按方向键显示光标，或在设置中让按键作用于鼠标所指的格子。
tools-hint-question = 使用提示？
tools-hint-action = 显示提示
tools-hint-warning = 使用提示后本局不计入排名。以后不再询问。
tools-pause-question = 暂停本局？
tools-pause-action = 暂停本局
tools-pause-warning = 暂停后本局不计入排名。以后不再询问。
tools-pause-daily-warning = 暂停后本局不计入排名，但获胜仍计入连胜。以后不再询问。
tools-restart-question = 重玩这个盘面？
tools-restart-action = 重玩
tools-restart-warning = 本次尝试将被放弃。重新开始仍可获得这一关的星星。
tools-give-up-question = 放弃本局？
tools-give-up-action = 放弃
tools-give-up-unkept = 将开始新的一局。
tools-give-up-kept = 本局将在历史中记为放弃，并开始新的一局。
tools-controls = 操作
tools-how-to-play = 玩法
tools-how-to-open = { $open ->
    [tap] 轻点
    [hold] 长按
    [switch] 关闭标雷模式后单击
   *[click] 单击
    }格子可翻开，{ $flag ->
    [tap] 轻点
    [hold] 长按
   *[right] 右键单击
    }可标雷。
tools-how-to-mark-touch = 轻点格子可标雷，再点切换到下一种标记。
tools-how-to-mark-mouse = 单击格子可标雷，再点切换到下一种标记。
tools-to = 操作
tools-mouse = 鼠标
tools-touch = 触屏
tools-open = 翻开
tools-open-mouse = 单击
tools-open-touch = 轻点
tools-flag = 标雷
tools-flag-mouse = 右键单击
tools-flag-touch = 长按，或在标雷模式下轻点
tools-chord = 双击
tools-chord-mouse = 单击数字；或左右键同按，或按中键
tools-chord-touch = 轻点数字
tools-finish = 完成一条线或一种颜色
tools-finish-mouse = 单击它的总数
tools-finish-touch = 轻点总数查看，再点一次
tools-cancel = 取消
tools-cancel-mouse = 拖开
tools-cancel-touch = 滑开
tools-zoom-mouse = Ctrl加滚轮
tools-zoom-touch = 双指捏合
tools-space = 空格
tools-key-move = 移动
tools-key-open = 翻开或双击
tools-key-totals = 跳到格子所属的总数
tools-key-pencil = 下一种铅笔颜色
tools-key-hint = 提示，或它的下一步
tools-key-undo = 撤销标记
tools-key-zoom = 缩放或适应窗口
tools-key-controls = 查看操作列表
