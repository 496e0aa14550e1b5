"""The ways in which people name the standard fields, levels of education, and traits."""

import re

from talent import fields

# The header of a column of what people studied.
STUDY = re.compile("major|study|discipline|subject|科系|主修|专业")

FIELDS = {
    fields.YEARS: """experience, exp, yoe, years of experience, work experience, seniority,
        tenure, professionally, professional coding, 经验, 年资, 资历, 工作经验, 工作年限, 年限,
        经历, 工龄""",
    fields.SALARY: """salary, salaries, annual salary, monthly salary, hourly rate, hourly,
        per hour, an hour, /hr, /hour, rate, pay, paid, compensation, comp, budget, earn, earning,
        making, wage, cost, income, 时薪, 薪资, 薪水, 薪酬, 工资, 待遇, 年薪, 月薪, 预算, 收入,
        要价, 开价""",
    fields.EDUCATION: "education, educated, qualification, 学历, 教育程度",
    fields.SKILLS: "skill, skilled, skill set, tech, technology, tool, framework, 技能, 技术, 技巧",
    fields.LANGUAGES: "speak, speaking, spoken, language, 语言, 会说, 会讲, 能说, 能讲",
    fields.CITY: "location, city, cities, place, anywhere, 地点, 城市, 所在地, 地域",
    fields.COUNTRY: "country, countries, 国家",
    fields.TRAIT: "personality, trait, 个性, 性格, 特质",
    fields.TITLE: "title, job title, 职称, 职位, 头衔",
}
# These name a field, and one end of it.
POLES = {
    (fields.YEARS, "high"): "experienced, seasoned",
    (fields.SALARY, "low"): "cheap, affordable, 便宜",
    (fields.SALARY, "high"): "expensive, 贵",
    (fields.SALARY, "least"): "cheapest",
    (fields.EDUCATION, "degree"): "degree, graduate, 学位, 文凭",
}
LEVELS = {
    fields.PRIMARY: "primary school, elementary school, 小学",
    fields.SECONDARY: "high school, secondary school, high school diploma, 高中, 高职, 中学, 中专",
    fields.SOME_COLLEGE: "some college, some university, college dropout, 肄业, 大学肄业",
    fields.ASSOCIATE: "associate degree, associate's degree, associates, adn, 专科, 大专, 副学士",
    fields.BACHELOR: """bachelor, bsc, bsn, bs, ba, undergraduate, undergrad, 学士, 本科, 本科生,
        大学""",
    fields.MASTER: "master, msc, msn, ms, 硕士, 硕士生, 研究所, 研究生",
    fields.PROFESSIONAL: "professional degree",
    fields.DOCTOR: "phd, dnp, doctorate, doctoral, doctoral degree, 博士, 博士生",
}
NOVICES = "fresh graduates, fresh grads, new grads, 无经验, 零经验, 新鲜人, 应届, 应届生"
AT_ONCE = "immediately, immediate, right away, straight away, asap, 马上, 立即, 立刻, 随时, 即刻"
# Each trait's words, and then those for its opposite. A column's header may be any of them.
TRAITS = [
    (
        """communication, communicator, communicate, communicative, articulate, well spoken, 沟通,
        沟通力, 表达, 口才, 能言善道, 能说会道""",
        "",
    ),
    (
        """leadership, leader, lead a team, lead people, lead teams, 领导, 领导力, 带人, 带团队,
        带领团队, 领袖""",
        "",
    ),
    (
        """creativity, creative, innovative, innovation, imaginative, inventive, original thinker,
        创造力, 创意, 创新, 创造, 创造性, 想像力, 想象力, 点子多, 有想法""",
        "",
    ),
    (
        """extraversion, extroversion, extravert, extrovert, extraverted, extroverted, outgoing,
        sociable, people person, 外向, 外向性, 活泼, 开朗, 健谈, e人""",
        """introversion, introvert, introverted, reserved, quiet, shy, 内向, 内向性, 内敛, 安静,
        文静, 害羞, i人""",
    ),
    (
        """teamwork, team player, collaboration, collaborative, collaborator, cooperation,
        cooperative, team oriented, with others, in a team, in teams, 团队合作, 团队协作,
        团队精神, 团队意识, 合作, 协作, 合群""",
        "lone wolf",
    ),
    (
        """analytical, analytical thinking, analytical thinker, analytic, logical,
        critical thinking, 分析能力, 分析力, 分析思维, 分析思考, 逻辑, 逻辑思维, 逻辑思考,
        善于分析""",
        "",
    ),
    ("problem solving, problem solver, solving problems, 解决问题, 问题解决", ""),
    (
        """stress tolerance, resilience, resilient, under pressure, pressure, stress, calm,
        emotional stability, 抗压, 扛压, 抗压性, 耐压, 韧性, 压力, 情绪稳定, 冷静""",
        "neuroticism, anxious, 神经质",
    ),
    (
        """conscientiousness, conscientious, diligent, reliable, dependable, responsible,
        organized, organised, 尽责, 尽责性, 责任心, 责任感, 负责, 认真, 严谨, 可靠, 靠谱""",
        "",
    ),
    (
        """attention to detail, detail oriented, meticulous, careful, thorough, 细心, 注重细节,
        仔细, 细致""",
        "careless, 粗心",
    ),
    ("adaptability, adaptable, flexibility, flexible, 适应, 适应力, 应变, 灵活", ""),
    ("openness, open minded, curious, curiosity, 开放, 开放性, 好奇, 好奇心", ""),
    (
        "agreeableness, agreeable, friendly, easy going, 亲和, 亲和力, 宜人性, 友善, 随和, 好相处",
        "",
    ),
    ("empathy, empathetic, empathic, 同理心, 共情", ""),
    (
        "initiative, proactive, self starter, self motivated, driven, 主动, 积极, 自驱",
        "passive, 被动",
    ),
    ("learning, learning ability, fast learner, quick learner, 学习, 学习力, 学得快", ""),
    ("execution, gets things done, 执行, 执行力", ""),
]
