"""The words that give a query its shape. Chinese is matched in either script."""

from talent.parsing.tokens import Sense, Word

LOGIC = {
    Word.NOT: """not, no, non, without, never, don't, doesn't, didn't, isn't, aren't, can't, cannot,
        won't, haven't, hasn't, shouldn't, mustn't, neither, lacking, lacks, outside, nobody, no one,
        none, unwilling, unable, minus, 不, 没, 没有, 无, 非, 未, 不要, 别, 不是, 不能, 不含, 不包括""",
    Word.AND: "and, &, +, plus, as well as, along with, 和, 跟, 与, 及, 以及, 且, 并, 并且, 而且, 又, 同时",
    Word.OR: "or, nor, /, and/or, 或, 或者, 或是, 还是",
    Word.COMMA: "、",
    Word.STOP: "., ;, !, ?, 。, but, however, though, then, 但, 但是, 不过, 可是, 然后",
    Word.OPEN: "(",
    Word.CLOSE: ")",
    Word.UP_TO: "to, -, –, —, ~, through, 到, 至",
}
STANDING = {
    Word.MUST: """must, must have, required, require, mandatory, essential, has to, have to, need to,
        needs to, should, 必须, 一定要, 必备, 要, 需要, 得, 须, 需, 务必""",
    Word.NICE: """ideally, preferably, prefer, preferred, nice to have, a plus, a big plus, bonus,
        would be nice, would be great, would be good, would help, optional, if possible, desirable,
        an advantage, prioritize, prioritise, not required, 最好, 优先, 加分, 更好, 更佳, 尤佳, 佳,
        尽量, 加分项, 就更好, 非必要, 非必须""",
    Word.EXCLUDE: """exclude, excluding, except, other than, apart from, filter out, leave out,
        rule out, get rid of, take out, weed out, screen out, off the list, out of the list, cut, skip, hide, reject, ditch,
        eliminate, don't want, do not want, not interested in, don't show, don't include, 排除,
        剔除, 除了, 除外, 以外, 之外, 过滤掉, 筛掉, 刷掉, 排掉, 踢掉, 淘汰, 跳过, 略过, 不考虑, 不想要, 不看""",
    Word.REMOVE: """remove, drop, delete, forget, lose, scrap, ignore, take off, 去掉, 去除, 拿掉, 移除,
        删掉, 删除, 不要了""",
    Word.DROP: """doesn't matter, does not matter, don't care, no need, don't need, doesn't need,
        not needed, not necessary, no longer, never mind, regardless, instead of, rather than, lift,
        not important, 不限, 不拘, 不用, 不需要, 不必, 无所谓, 不重要, 没关系, 取消, 不管, 不用管, 不限制,
        不要求, 而不是, 撤掉""",
    Word.FILTER: """filter, requirement, condition, criterion, criteria, restriction, constraint,
        limit, cap, 条件, 限制, 要求, 筛选条件, 那条, 这条, 那项, 这项, 门槛""",
}
COURSE = {
    Word.FIND: """find, search, look for, looking for, look up, i need, we need, i want, we want,
        get me, show me, give me, list, hiring, hire, recruit, recruiting, do we have, do you have,
        are there, is there, 找, 寻找, 搜, 搜寻, 搜索, 查找, 查询, 我要, 我想要, 我需要, 我们需要, 招, 招聘,
        征, 招募, 列出, 推荐, 给我""",
    Word.PERSONS: """people, person, candidate, applicant, someone, somebody, folks, talent,
        professionals, profiles, speakers, 人, 人才, 人选, 候选人, 人员, 应征者, 求职者""",
    Word.NEW: """new search, start over, start again, start fresh, fresh search, from scratch, reset,
        clear, clear all, clear everything, different search, another search, different role,
        new role, another role, forget that, forget all that, forget these, forget those,
        forget everything, forget it, scrap that, scratch all that, not these, none of these,
        whole pool, entire pool, 重新, 重来, 从头, 清空, 清除, 重置, 重设, 新搜寻, 新搜索, 新的搜寻, 新的搜索,
        不要这些, 这些不要, 这些都不要, 换一批, 改找, 换找, 另外找, 换个, 换一个, 算了""",
    Word.AMONG: """among, amongst, out of, only, just, narrow, narrow down, refine, keep, filter to,
        filter by, filter for, filter down, restrict, limit to, further, the ones, ones, 其中, 从中,
        里面, 里头, 当中, 之中, 再筛, 再筛选, 筛选, 筛, 过滤, 只, 只要, 只看, 只留, 仅, 缩小, 留下, 保留,
        进一步, 挑出, 剩下""",
    Word.THESE: """these, those, them, that list, this list, the list, this group, results, matches,
        the rest, remaining, 这些, 那些, 这批, 这几, 这群, 结果, 名单, 上面, 以上这些, 上述""",
    Word.THEY: "they, their, 他们, 她们",
    Word.ALSO: """also, add, additionally, in addition, too, as well, on top of that, one more,
        另外, 还要, 还得, 还需要, 还必须, 加上, 再加, 加, 加个, 加入, 也要, 也得, 还有, 追加, 新增, 增加, 此外""",
    Word.INSTEAD: """instead, change, switch, replace, swap, make it, make that, what about,
        how about, raise, bump, increase, decrease, reduce, lower it, lower the, set, 改, 改成, 改为,
        改到, 换, 换成, 换到, 调, 调到, 调整, 调成, 调高, 调低, 提高, 降到, 降低, 降为, 拉高""",
    Word.WIDEN: """include, also include, widen, broaden, expand, relax, loosen, allow, accept,
        is fine too, is also fine, is ok too, works too, open it up, add back, bring back, 也可以,
        也行, 也可, 也算, 放宽, 扩大, 纳入, 也考虑, 加回""",
    Word.UNDO: """undo, go back, back up, step back, revert, previous step, roll back, take that back,
        scratch that, cancel that, last step, last filter, last change, previous results, 上一步, 那步, 那一步, 撤销,
        撤回, 复原, 还原, 回退, 退回, 返回, 恢复, 回到刚才, 回到刚刚, 回上一步, 上一个条件, 最后一个条件,
        刚才的条件, 刚刚的条件, 刚刚那个条件, 刚才那个条件""",
    Word.EVERYONE: """everyone, everybody, all candidates, all the candidates, all people,
        all applicants, 所有人, 全部人, 全部的人, 所有的人, 所有候选人, 全部候选人""",
}
ORDER = {
    Word.SORT: "sort, sorted, order, ordered, rank, ranked, 排序, 排列, 排名, 排, 按, 按照, 依, 依照",
    Word.MOST: """most, best, highest, strongest, longest, greatest, descending, desc, high to low,
        highest to lowest, most to least, 最, 最高, 最强, 最多, 最长, 最久, 最好的, 最佳, 最丰富, 高到低, 多到少,
        大到小, 降序, 递减, 倒序""",
    Word.LEAST: """least, lowest, weakest, shortest, fewest, soonest, ascending, asc, low to high,
        lowest to highest, least to most, 最低, 最弱, 最少, 最短, 最快, 最差, 低到高, 少到多, 小到大, 短到长,
        升序, 递增""",
    Word.TOP: "top, 前",
    Word.HIGH: """high, highly, higher, strong, strongly, good, great, excellent, outstanding, solid,
        exceptional, superb, well, natural, 高, 强, 好, 优秀, 出色, 突出, 不错, 良好, 擅长, 善于, 丰富, 棒, 厉害""",
    Word.LOW: """low, lower, weak, poor, bad, little, 低, 弱, 差, 不好, 不佳, 不强, 不高, 不太好, 不太行, 不行,
        不擅长, 不善, 不善于, 不太会, 缺乏, 不足, 欠佳""",
}
PEOPLE = {
    Word.PRONOUN: """he, she, him, her, his, this person, that person, this one, that one,
        this candidate, that candidate, 他, 她, 这个人, 那个人, 这位, 那位, 此人, 这人""",
    Word.COMPARE: """compare, comparison, versus, vs, side by side, difference, differ, stack up,
        contrast, who is better, which is better, 比较一下, 比一比, 比一下, 对比, 相比, 比比, 比比看, 对照,
        差别, 差异, 区别, 不同, 谁比较, 哪个比较, 哪位比较, 谁更, 哪个更, pk""",
    Word.DESCRIBE: """describe, tell me about, tell me more, more about, more on, details, detail on,
        profile of, who is the, who's the, summarize, summarise, summary of, walk me through, resume,
        cv, rundown, overview, story, info, information, 介绍, 描述, 说说, 讲讲, 详细, 详情, 简历, 履历,
        是谁, 怎么样, 如何, 情况, 多说, 聊聊, 的资料, 的背景""",
    Word.INTERVIEW: """interview, interviewing, questions, should i ask, should we ask, to ask, 面试,
        面谈, 问题, 提问, 该问, 问什么, 问些什么, 考题""",
}
BOUNDS = {
    ">": "more than, over, above, greater than, higher than, longer than, exceeding, >, 超过, 大于, 高于, 多于",
    ">=": """at least, minimum, min, no less than, not less than, no lower than, >=, ≥, 至少, 最少要,
        起码, 不少于, 不低于, 满, 达到, 达, 大于等于""",
    "<": """less than, under, below, fewer than, lower than, shorter than, cheaper than, <, 少于, 小于,
        低于, 不到, 不满, 未满""",
    "<=": """at most, maximum, max, up to, no more than, not more than, no higher than, within, capped at,
        <=, ≤, 不超过, 至多, 不高于, 不多于, 上限, 小于等于, 不能超过, 不要超过, 别超过""",
    "=": "exactly, precisely, =, 刚好, 正好, 恰好",
    "~": "about, around, roughly, approximately, 大约, 大概, 约",
}
BOUNDS_AFTER = {
    ">=": """or more, or above, or higher, or better, or over, or longer, or greater, and above, and up,
        and over, and higher, upwards, 以上, 及以上, 或以上, 起跳, 起步, 往上, 起""",
    "<=": """or less, or below, or lower, or fewer, or under, and below, and under, tops, 以下, 及以下,
        或以下, 以内, 之内, 内, 封顶""",
    "~": "or so, 左右, 上下",
}

GRAMMAR: list[tuple[str, Sense]] = [
    *(
        (table, Sense(word))
        for part in (LOGIC, STANDING, COURSE, ORDER, PEOPLE)
        for word, table in part.items()
    ),
    *((table, Sense(Word.BOUND, detail=sign)) for sign, table in BOUNDS.items()),
    *((table, Sense(Word.BOUND_AFTER, detail=sign)) for sign, table in BOUNDS_AFTER.items()),
]
