"""Names for the same thing, a group to a line. Lines that share a name are one group."""

from functools import cache

from pygments.lexers import get_all_lexers

from talent.parsing.units import key_of, keys_in, phrases_in

SKILLS = """
    kubernetes, k8s, kube
    postgresql, postgres, pg, psql, pgsql
    javascript, js, ecmascript
    typescript, ts
    go, golang, go 语言
    c, c 语言
    r, r 语言
    c#, csharp, c sharp
    c++, cpp
    .net, dotnet, dot net
    python, py
    node.js, node
    mongodb, mongo
    microsoft sql server, sql server, mssql
    elasticsearch, elastic, es
    aws, amazon web services
    google cloud platform, google cloud, gcp, 谷歌云
    ruby on rails, rails, ror
    objective-c, objc
    macos, mac, osx
    unity 3d, unity
    unreal engine, unreal
    tensorflow, tf
    android, 安卓
    machine learning, ml, 机器学习
    deep learning, 深度学习
    artificial intelligence, ai, 人工智慧, 人工智能
    natural language processing, nlp, 自然语言处理
    data analysis, data analytics, 数据分析, 资料分析
    project management, 专案管理, 项目管理
    user research, ux research, 使用者研究, 用户研究
    budgeting, 预算管理, 预算编列, 做预算
    copywriting, 文案
    negotiation, 谈判
    accounting, 会计
    seo, search engine optimization, 搜寻引擎优化, 搜索引擎优化
    photoshop, ps
    powerpoint, ppt
"""
JOBS = """
    engineer, eng, 工程师
    developer, dev, programmer, coder, 开发, 开发者, 开发人员, 程序员, 程式设计师, 码农
    designer, 设计师
    manager, mgr, 经理, 主管
    analyst, 分析师
    scientist, 科学家
    architect, 架构师
    consultant, 顾问
    specialist, 专员, 专家
    representative, rep, 代表
    director, 总监
    administrator, admin, 管理员
    researcher, 研究员
    accountant, 会计, 会计师
    recruiter, 招募专员, 招聘专员, 猎头
    teacher, educator, 老师, 教师
    nurse, 护理师, 护士
    lawyer, attorney, 律师
    student, 学生
    intern, 实习生
    senior, sr, 资深, 高级
    junior, jr, 初级
    backend, server side, 后端, 后台
    frontend, 前端
    fullstack, 全端, 全栈
    mobile, 行动, 移动, 移动端, 手机
    embedded, 嵌入式
    game, gaming, 游戏
    data, 数据, 资料
    database, 资料库, 数据库
    database administrator, dba
    system administrator, sysadmin, 系统管理员
    site reliability, sre
    devops, 运维, 维运
    qa, test, tester, quality assurance, 测试, 品保
    security, 资安, 安全
    product, 产品
    product manager, pm, 产品经理
    project, 专案, 项目
    software, 软体, 软件
    mechanical, 机械
    electrical, 电机, 电气
    assistant, 助理
    graphic, 平面
    ux, user experience, 使用者体验, 用户体验
    marketing, marketer, 行销, 营销, 市场
    sales, salespeople, salesperson, 业务, 销售
    hr, human resources, 人资, 人力资源, 人事
    operations, ops, 营运, 运营
    customer service, customer support, 客服
"""
OTHERS = """
    remote, remotely, wfh, work from home, working from home, 远端, 远程, 远距, 在家工作, 居家办公
    hybrid, 混合, 混合办公, 混合式
    on-site, in office, in the office, in person, 现场, 到班, 进办公室, 在办公室
    on-site, 坐班, 驻场, 进公司, 到岗办公, 线下
    work mode, work style, work arrangement, 工作模式, 工作方式, 工作型态, 办公方式, 办公
    full-time, 全职, 正职
    part-time, 兼职
    freelancer, freelance, 自由工作者, 自由职业, 自由职业者, 接案
    contractor, contract, 约聘, 外包
    not employed, unemployed, out of work, 待业, 失业
    actively looking, job hunting, 积极找工作, 正在找工作, 积极求职, 在找工作
    relocation, relocate, move, 搬迁, 搬家, 外派, 调动, 异地, 调派, 迁居
    notice, notice period, start within, join within, available within
    notice, 通知期, 到职, 到岗, 入职, 预告期, 报到, 交接期, 离职通知, 离职预告期
    industry, sector, 产业, 行业, 业, 领域
    major, majored, studied, 主修, 专业, 科系
    finance, financial, financial services, 金融, 财务
    fintech, 金融科技
    banking, bank, 银行
    healthcare, health care, medical, 医疗, 医疗保健, 医疗健康
    e-commerce, 电商, 电子商务
    retail, 零售
    manufacturing, 制造
    semiconductor, 半导体
    logistics, 物流
    education, edtech, 教育
    computer science, cs, 资工, 计算机, 计算机科学, 资讯工程, 电脑科学
    mathematics, math, 数学
    statistics, 统计
    open source, 开源
    startup, 新创, 创业, 创过业, 初创
    public speaking, 演讲, 公开演说
    led a team, led teams, managed a team, team lead, 带过团队
    rating, rated, 评价
    night, night shift, 夜班
    day, day shift, 日班, 白班
    emergency, er, 急诊
    toeic, 多益, 托业
    driving licence, driving license, driver's license, 驾照
    travel, 出差
    hackathon, 黑客松, 黑客马拉松
    blog, blogger, 部落格, 博客
    conference, 研讨会, 大会
    volunteer, 志工, 义工, 志愿者
    payments, 支付, 金流
    mentor, mentoring, 指导, 带新人, 带过新人, 导师
"""


@cache
def synonyms() -> dict[str, frozenset[str]]:
    """For each key, those of its group."""
    found: dict[str, frozenset[str]] = {}
    for keys in map(keys_in, (SKILLS + JOBS + OTHERS).splitlines()):
        group = frozenset(keys).union(*(found.get(key, ()) for key in keys))
        found |= dict.fromkeys(group, group)
    return found


def spellings_of(key: str) -> frozenset[str]:
    return synonyms().get(key, frozenset([key]))


def phrases_for(text: str) -> list[str]:
    """The other names of the same thing, as they are written."""
    key = key_of(text)
    lines = (
        line
        for line in (SKILLS + OTHERS).splitlines()
        if key in synonyms() and key in keys_in(line)
    )
    group = phrases_in(next(lines, ""))
    return group and [text, *group]


@cache
def programming_languages() -> frozenset[str]:
    return frozenset(key_of(name) for name, *_ in get_all_lexers(plugins=False))
