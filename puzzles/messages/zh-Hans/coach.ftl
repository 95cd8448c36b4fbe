### Model-translated. en/coach.ftl says what the arguments are. Do not wrap a sentence.
### With the $case "cell", a place names the cell that is there. With "series", a list has no 和.

sentence-gap = {""}

## Names

place = 第{ $row }行第{ $col }列{ $case ->
    [cell] 的格子
   *[other] {""}
}
lettered-place = { $case ->
    [cell] 格子{ $letter }
   *[other] { $letter }
}
placed = { $name }（{ $places }）
places = { $earlier }、{ $later }
list-middle = { $earlier }、{ $later }
list-end = { $case ->
    [series] { $earlier }、{ $later }
   *[other] { $earlier }和{ $later }
}
list-of-lists = { $earlier }，以及{ $later }
numbers = { $count ->
    [1] 数字{ $value }
   *[other] { zh-spelled }个数字{ $value }
}
first-twin = 第一个{ $value }
second-twin = 第二个{ $value }
lit-numbers = { $count ->
    [1] 高亮的数字{ $value }
   *[other] 高亮的{ zh-spelled }个数字
}
numbers-near = { $count ->
    [1] { $place }的数字{ $value }
   *[other] { $place }附近高亮的{ zh-spelled }个数字
}
line-number = { $at }
rows = 第{ CASE($numbers, "series") }行
columns = 第{ CASE($numbers, "series") }列
total-for = { $lines }的总数
lit-lines = { $count ->
    [1] 高亮的那条线
   *[other] 高亮的{ zh-spelled }条线
}
lettered-line = 线{ $letter }
colour = { $dark ->
    [yes] 深
   *[no] {""}
}{ $name ->
    [red] 红色
    [orange] 橙色
    [yellow] 黄色
    [green] 绿色
    [blue] 蓝色
    [indigo] 靛色
    [violet] 紫色
    [pink] 粉色
    [grey] 灰色
    [uncoloured] 无色
   *[other] “{ $name }”
}组
counter = 剩余雷数
lit-clues = 高亮线索
chance = 为{ $percent }%
chance-tiny = 不到0.1%
chance-huge = 超过99.9%

## Where to look

look-at = 看看{ $sights }。
look-at-marks = 检查一下你的{ zh-mark }。
look-start-cell = 找到标出的起始格。
look-start-anywhere = 还没有翻开任何格子，从哪里开始都可以。
look-no-step = 这里推不出任何结论。
look-no-step-found = 搜索已达上限，没有找到下一步。
look-guess = 这里推不出任何结论，只能猜雷。
look-guess-rough = 搜索已达上限，没有找到下一步，但也可能存在。

## Hints that rest on no clue

start-cell = 起始格一定安全，并且会翻开一片区域供你推理。
start-anywhere = 你翻开的第一个格子一定安全。靠近中间的格子翻开得最多。
no-step = 这里没有可推出的格子，只能猜雷。
no-step-found = 搜索已达上限：下一步太长，无法给出提示。
guess = 没有可推出的安全格。
guess-odds = 算上剩余{ $left }个雷的所有摆法，最安全的是{ zh-cell }：它是雷的概率{ $chance }。
guess-rough = 局面太复杂，无法精确计算。
guess-rough-odds = 可以试试{ zh-cell }：据估计，它是雷的概率{ $chance }。
guess-flagged = 你在那里插的旗没有依据。

## The player's marks

mark-wrong = { zh-later }你在{ zh-cell }上的{ zh-mark }是错的。
marks-wrong = { zh-later }你{ $more ->
    [yes] 还有
   *[no] 有
}{ $count }处{ zh-mark }是错的。
marks-unproved = 尚未推出的标记不计入这一步。

## One clue

clue-full = { zh-a-needs }，而{ zh-around }{ $known ->
    [0] 只有
   *[other] 只剩
}{ $mines }个{ zh-hidden }的格子，所以{ zh-each-a-mine }。
clue-empty = { $a }{ zh-around }没有雷，所以它的{ $safe }个{ zh-hidden }的格子{ zh-are-safe }。
clue-satisfied = { $a }{ zh-around }已有{ $known }个确定的雷，雷数已满，所以它其余{ $safe }个{ zh-hidden }的格子{ zh-are-safe }。
total-used-up = 所有的雷都已找到，所以最后{ $safe }个{ zh-hidden }的格子{ zh-are-safe }。
total-full = { zh-left }，而{ zh-hidden }的格子只有{ $mines }个，所以{ zh-each-a-mine }。

## Numbers in a row

run-read = 高亮的数字是{ $pattern }。
run-reduced = 减去已确定的雷，高亮的{ $shown }就成了{ $pattern }。
run-one_two_one = 每个1与2的公共格里最多只有一个雷，所以2两端的两个格子都是雷。
run-one_two_two_one = 每个2与旁边的1最多只能共用一个雷，所以中间的两个格子都是雷。
run-satisfied = 这样{ zh-spelled }个数字的雷数都满了，所以它们{ zh-rest-safe }。

## Two clues

pair-within = { zh-a-needs }，只能在{ $shared }个格子里，而这些位置{ $number ->
    [yes] 也与{ $b }相邻。
   *[no] 也属于{ $b }。
}
pair-same = { $b }也{ zh-b-only }，所以它{ zh-rest-safe }。
pair-differs = { zh-a-needs }，而{ $b }{ zh-b-only }。
pair-shares = 它们的公共格里最多有{ $b_mines }个雷，所以{ $a }{ zh-rest-mines }{ $safe ->
    [0] 。
   *[other] ，{ $b }{ zh-rest-safe }。
}

## Two sides that each add up

first-side = 第一方是{ $a }，{ zh-adds-up }。
second-side = 第二方是{ $a }，{ zh-adds-up }。
sides-within = 第一方的每个格子也都属于第二方。
sides-same = 所以双方需要的是同样的{ $allowed }个雷，第二方{ zh-rest-safe }。
sides-share = 双方的公共格里最多有{ $allowed }个雷，剩下的{ $mines }个只能在第一方其余的{ $mines }个格子里：{ zh-each-a-mine }。
sides-share-exactly = 这样公共格里恰好有{ $allowed }个雷，所以第二方{ zh-rest-safe }。

## Two sides that count some cells twice

sums-count = 一个雷被某一方的几条线索计入，就给这一方的和加几。
sums-never-ahead = 没有哪个格子被第一方计入的次数多于第二方，所以没有格子能让第一方领先。
sums-equal = 双方的和相等，所以{ zh-second-heavy-safe }。
sums-ahead = 第一方的和多出{ $ahead }，而只有{ $mines }个格子被第一方计入的次数多于第二方，所以{ zh-each-a-mine }。
sums-just-enough = 这样才刚好够，所以{ zh-second-heavy-safe }。

## Clues against the mine counter

total-all-needed = { zh-left }，而{ $a }正好需要这{ $a_mines }个，所以其余{ $safe }个{ zh-hidden }的格子{ zh-are-safe }。
total-partly-needed = { zh-left }，而{ $a }只需要其中的{ $a_mines }个。
total-leaves = 还多出{ $mines }个雷，所以其余{ $mines }个{ zh-hidden }的格子{ zh-are-mines }。
sharing = { zh-left }，而{ $a }合计{ zh-a-need }{ $a_mines }个。
sharing-short = { zh-left }，而{ $a }合计{ zh-a-need }{ $a_mines }个，所以一定有雷被其中几条线索共用。
sharing-forced = 只有它们的{ $mines }个公共格{ zh-are-mines }，雷数才够。
sharing-uses-all = 即便如此，它们也用完了所有的雷，所以这些线索之外的{ $safe }个格子{ zh-are-safe }。
sharing-leaves = 这样至少有{ $spare }个雷落在这些线索之外的{ $mines }个格子里，所以{ zh-each-a-mine }。
sharing-rest = 剩下的{ $a_mines }个雷就都在这些线索里：没有雷能被计入两次，所以它们的{ $safe }个公共格{ zh-are-safe }。
sharing-covers-all = 它们覆盖了所有{ zh-hidden }的格子，且没有雷能被计入两次，所以它们的{ $safe }个公共格{ zh-are-safe }。

## A step that no short trial explains

cases-left = { zh-left }。
cases-try = 逐一尝试满足{ $clues }的每种摆法。
cases-agree = 在每种符合{ $counted ->
    [yes] 剩余雷数
   *[no] 所有这些线索
}的摆法中，{ $safe ->
    [0] 同样的{ $mines }个格子总是雷。
   *[other] { $mines ->
        [0] 同样的{ $safe }个格子总是安全的。
       *[other] 同样的{ $safe }个格子总是安全的，同样的{ $mines }个格子总是雷。
    }
}

## Trials

trial-suppose = 假设{ zh-cell }{ zh-state }。
trial-object = 假设这个格子{ zh-state }。
trial-fork = 接着，假设{ zh-cell }{ zh-state }。
trial-other-fork = 反过来，假设{ zh-cell }{ zh-state }。
trial-forks-fail = 两种情况都矛盾。
trial-proves = 所以{ zh-cell }{ zh-state }{ $alike ->
    [0] 。
   *[other] ，被同样的线索计入的另外{ $alike }个格子也是如此。
}

link-none-left = { zh-then }没有剩余的雷了，所以其他格子都是安全的。
link-satisfied = { zh-then }{ $b }的雷数已满，所以它{ zh-rest-safe }。
link-left-full = { zh-then }{ zh-left }，所以{ zh-rest-mines }。
link-left-over = { zh-then }{ zh-left }，而{ zh-b-needs-only }，所以{ zh-rest-mines }。
link-full = { zh-then }{ zh-a-needs-all }，所以{ zh-a-it }最后的{ $mines }个格子{ zh-are-mines }。
link-needs-all = { zh-then }{ $a }需要盘面上最后的{ $left }个雷，所以其他格子都是安全的。
link-within = { zh-then }{ zh-a-needs-all }，而{ $b }在这些格子里最多也只允许这么多，所以{ $b }{ zh-rest-safe }。
link-shares = { zh-then }{ zh-a-needs-all }，与{ $b }最多只能共用{ $b_mines }个，所以{ $a }{ zh-rest-mines }。
link-shared = 这样{ $b }的雷数就满了，所以{ $b_clues ->
    [1] 它
   *[other] 它们
}{ zh-rest-safe }。

clash-board-over = { zh-but-then }盘面上就会有{ $held }个雷，而总共只有{ $shown }个。
clash-number-over = { zh-but-then }{ $b }周围就会有{ $held }个雷，太多了。
clash-group-over = { zh-but-then }{ $b }里就会有{ $held }个雷，而它的总数是{ $shown }。
clash-left-over = { zh-but-then }{ zh-left }，而{ zh-b-needs-only }，别处{ $mines ->
    [0] 又放不下雷。
   *[other] 又只能再放{ $mines }个。
}
clash-left-no-room = { zh-but-then }{ zh-left }，却{ zh-room }。
clash-no-room = { zh-but-then }{ zh-a-needs-all }，却{ zh-room }。
clash-too-few-left = { zh-but-then }{ zh-a-needs-all }，而盘面上只剩{ $left }个雷。
clash-within = { zh-but-then }{ zh-a-needs-all }，而{ $b }在这些格子里{ zh-b-allows }。
clash-shares = { zh-but-then }{ zh-a-needs-all }，却最多只能有{ $most }个：{ $b }在公共格里{ zh-b-allows }，而其余的格子只有{ $mines }个。

## Reviews

review-empty = 这一局在第一次{ zh-move }之前就结束了。
review-all-proved = 每次{ zh-move }都是可推出的：没有猜雷。
review-some-proved = { $count }次{ zh-move }中有{ $proved }次是可推出的。
review-none-proved = { $count ->
    [1] 唯一的一次{ zh-move }不是可推出的。
   *[other] 没有一次{ zh-move }是可推出的。
}
review-guesses = 这一局有{ $forced ->
    [0] { $needless }次不必要的猜雷。
   *[other] { $needless ->
        [0] { $forced }次被迫的猜雷。
       *[other] { $needless }次不必要的猜雷和{ $forced }次被迫的猜雷。
    }
}
review-unknown = 搜索已达上限，有{ $count }次{ zh-move }未能判定。
review-won-by-flags = 这一局靠标雷获胜，而标雷不作判定。

loss-wrong-flag = 这次双击依据的旗是错的。
loss-mine = { zh-opened }{ zh-cell }本可推出是雷。
loss-deep-mine = { zh-opened }{ zh-cell }本可推出是雷，只是需要不止一步。
loss-unknown = 搜索已达上限，未能判定{ zh-opened }格子。
loss-unproved = { zh-opened }{ zh-cell }推不出是安全的。
loss-risked = { zh-opened }{ zh-cell }推不出是安全的：它是雷的概率{ $chance }。
loss-others-safe = 当时另有{ $count }个格子可推出是安全的。
loss-forced = 当时没有可推出的安全格，只能猜雷。
loss-best-odds = 当时最低的踩雷概率{ $chance }。
loss-bad-luck = 没有哪个格子的胜算更高：只是运气不好。

## Chinese phrases that the messages above share

zh-spelled = { $count ->
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
   *[other] { $count }
}
zh-cell = { CASE($place, "cell") }
zh-mark = { $mark ->
    [safe] 安全标记
   *[flag] 旗
}
zh-later = { $later ->
    [yes] 后面几步会表明，
   *[no] {""}
}
zh-hidden = { $opens ->
    [yes] 未翻开
   *[no] 未标记
}
zh-move = { $opens ->
    [yes] 翻开
   *[no] 标记
}
zh-around = { $number ->
    [yes] 周围
   *[no] 里面
}
zh-left = 还剩{ $left }个雷
zh-are-safe = { $safe ->
    [1] 是安全的
   *[other] 都是安全的
}
zh-are-mines = { $mines ->
    [1] 是雷
   *[other] 都是雷
}
zh-rest-safe = 其余的{ $safe }个格子{ zh-are-safe }
zh-rest-mines = 其余的{ $mines }个格子{ zh-are-mines }
zh-second-heavy-safe = 被第二方计入的次数多于第一方的{ $safe }个格子{ zh-are-safe }
zh-each-a-mine = { $mines ->
    [1] 这个格子是雷
   *[other] 这{ $mines }个格子都是雷
}
zh-room = { $mines ->
    [0] 没有格子可放了
   *[other] 只剩{ $mines }个格子可放
}
zh-a-need = { $a_more ->
    [yes] 还需要
   *[no] 需要
}
zh-a-needs = { $a }{ zh-a-need }{ $a_mines }个雷
zh-a-needs-all = { $a_clues ->
    [1] { zh-a-needs }
   *[other] { $a }合计{ zh-a-need }{ $a_mines }个雷
}
zh-a-it = { $a_clues ->
    [1] 它
   *[other] 它们
}
zh-adds-up = { zh-a-need }{ $a_clues ->
    [1] { $a_mines }
   *[other] { $terms } = { $a_mines }
}个雷
zh-b-only = { $b_more ->
    [yes] 只差
   *[no] 只需要
}{ $b_mines }个雷
zh-b-needs-only = { $b }{ $b_clues ->
    [1] { zh-b-only }
   *[other] 合计{ zh-b-only }
}
zh-b-allows = { $b_more ->
    [yes] 只允许再有
   *[no] 只允许有
}{ $b_mines }个
zh-state = { $mine ->
    [yes] 是雷
   *[no] 是安全的
}
zh-then = { $first ->
    [yes] 那么
   *[no] 这时
}
zh-but-then = { $first ->
    [yes] 那么
   *[no] 但这样一来，
}
zh-opened = { $chord ->
    [yes] 双击翻开的
   *[no] 所翻开的
}
