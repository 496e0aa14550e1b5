"""What each built-in role is for. Chinese is matched in either script, whichever is written."""


def describe(tags: str, requests: str) -> dict[str, list[str]]:
    return {"capabilities": items(tags), "example_requests": items(requests)}


def items(text: str) -> list[str]:
    return [item.strip() for line in text.strip().splitlines() for item in line.split("|")]


COORDINATOR = describe(
    "small talk | general knowledge | recommendations | 閒聊 | 常識問答",
    """
    Hi there! | Good morning, how are you? | Thanks, that's all for today | Tell me a joke
    What can you do? | Are you a real person? | I'm bored, let's chat | I had a lovely weekend
    Why do leaves change colour? | Who built the pyramids? | How do vaccines work?
    What's the capital of Peru? | What is the difference between a frog and a toad?
    Explain inflation to me | Tell me about the Roman Empire | Recommend a film for tonight
    Which do you prefer, summer or winter? | What do you think about modern art?
    What's my dog called? | Where do I live? | What should I have for dinner?
    How do I get a wine stain out of a shirt? | How long should I boil an egg?
    How often should I water a cactus? | Why is my car making a squeaking noise?
    My cat did something funny today | How many players are on a rugby team?
    你好 | 早安，今天過得好嗎？ | 謝謝，先這樣，晚安 | 讲个笑话吧 | 你會做什麼？ | 你是真人吗
    好无聊，陪我聊聊天 | 我週末去看了演唱會，超開心 | 为什么海水是咸的？ | 金字塔是誰蓋的？
    秘鲁的首都在哪里 | 青蛙跟蟾蜍有什麼不一樣？ | 什么是通货膨胀 | 跟我說說唐朝的歷史
    推荐一部好看的电影 | 你比較喜歡夏天還是冬天？ | 你怎么看现代艺术 | 我的狗叫什麼名字？
    晚餐吃什么好 | 我家的貓今天好好笑 | 疫苗的原理是什么
    衣服沾到油怎麼洗 | 水煮蛋要煮几分钟 | 仙人掌多久澆一次水
    """,
)

ASSISTANT = describe(
    """
    writing and editing | summaries | translation | schedules and lists | programming
    calculations | weather | exchange rates | stock quotes | date and time
    寫作與潤稿 | 摘要 | 翻譯 | 行程與清單 | 寫程式 | 計算 | 天氣 | 匯率 | 股價 | 日期與時間
    """,
    """
    Write an email to my landlord about the broken boiler | Draft a short product announcement
    Make this paragraph sound more polite | Check this text for spelling and grammar
    Summarise this report in five bullet points | Turn these meeting notes into action items
    Translate this into German | How do you say "receipt" in Japanese?
    Plan a three-day trip to Lisbon | Make me a packing list | Put together an agenda for Monday
    Put these figures in a table | Write a Python function that removes duplicates
    Why does my SQL query throw this error? | I need a spreadsheet formula to total a column
    What is 18% of 2,450? | Split 96 dollars between five people | Convert 12 miles to kilometres
    What's the weather in Madrid tomorrow? | Do I need an umbrella today?
    How much is 200 euros in yen? | What is Microsoft's share price? | How did Nvidia close?
    What time is it in Sydney? | How many days until 1 March? | What's today's date?
    幫我寫一封請假的信給主管 | 写一段新品上市的文案 | 把這段話改得正式一點 | 帮我检查错别字和语法
    把這篇文章整理成三個重點 | 总结一下这份会议记录 | 這句話翻成英文 | “收据”用日语怎么说
    幫我排京都三天的行程 | 列一份搬家要做的清单 | 把這些資料做成表格 | 写一个去重的 Python 函数
    這段程式碼為什麼會報錯？ | Excel 怎么对一列求和 | 2450 的 18% 是多少？ | 五个人平分 960 元，每人多少
    12 英里等於幾公里 | 明天高雄天氣怎麼樣？ | 今天出门要带伞吗 | 200 歐元可以換多少日圓？
    人民币兑美元的汇率 | 微軟現在股價多少 | 今天大盘收在多少点 | 雪梨現在幾點？ | 今天几号，星期几
    """,
)

INTERVIEWER = describe(
    """
    mock interview | job interview practice | behavioural questions | technical interview
    模擬面試 | 面試練習 | 行為面試題 | 技術面試
    """,
    """
    Can you give me a mock interview? | I have a job interview on Friday and want to practise
    Ask me the questions a hiring manager would ask | Interview me for a data analyst position
    Quiz me like it's a real technical screen | Let's rehearse a system design round
    How should I answer "what is your greatest weakness"? | Help me practise my self-introduction
    Give me feedback on my answer about a conflict at work | Grill me on my CV
    What will they ask a junior nurse in the first round? | I have a call with a recruiter tomorrow
    How do I explain a gap in my résumé to an employer? | Practise salary expectations with me
    I want to work on STAR answers | I made it to the final round and need to get ready
    What should I ask the panel at the end? | Pretend you are hiring and I am the candidate
    幫我做一場模擬面試 | 我周五有面试，想练习一下 | 問我幾題主管常問的面試題 | 我应聘数据分析师，来考考我
    陪我練系統設計的技術關 | 被问到最大的缺点该怎么回答 | 幫我練一分鐘的自我介紹 | 针对我的简历追问我
    被問離職原因要怎麼說 | HR 问期望薪资怎么答 | 我進到最後一關了，想先演練 | 校招一面一般会问什么
    明天要跟人資電話面談 | 你来当招聘方，我是候选人 | 面試最後可以反問什麼 | 帮我点评一下我的面试回答
    我要去應徵店長，出幾題給我 | 下周二面，帮我模拟压力面
    """,
)

COACH = describe(
    """
    goals | habits | motivation | procrastination | confidence | career growth | work-life balance
    目標設定 | 習慣養成 | 動力 | 拖延 | 自信 | 職涯發展 | 工作與生活平衡
    """,
    """
    I keep putting off my thesis | How do I stick to a workout routine? | I've lost all motivation
    Help me set goals for this year | I want to get up earlier but never manage it
    I feel stuck and don't know what I want | Should I change careers at forty?
    I'm burned out and overwhelmed at work | I can't stop scrolling on my phone
    I start things and never finish them | How can I be more confident speaking up?
    I want to learn to say no to people | Hold me accountable for studying every day
    I feel like everyone is ahead of me | I want to grow into a leadership role
    I'm afraid of failing, so I don't try | I can't focus and my days slip away
    I want to run a marathon but can't get started | I fell off my diet again and feel awful
    我的論文一直拖著不想寫 | 怎么才能坚持运动 | 最近做什麼都提不起勁 | 帮我定今年的目标
    想早起卻總是做不到 | 我很迷茫，不知道自己想要什么 | 四十歲該不該轉行 | 工作压力好大，快撑不住了
    我想戒掉一直滑手機的習慣 | 做事总是三分钟热度 | 怎樣才能更有自信 | 我不会拒绝别人，想改变
    請督促我每天讀書 | 感觉同龄人都比我强，很焦虑 | 我想在職場上更進一步 | 我怕失败，所以不敢开始
    沒辦法專心，時間都浪費掉了 | 减肥又失败了，好想放弃
    """,
)

RECRUITER = describe(
    "talent search | candidates | hiring | shortlist | 人才搜尋 | 候選人 | 招聘",
    """
    Find Python developers in Germany | Find people with strong communication skills
    I need a senior designer who speaks Japanese | Show me candidates with five years of experience
    Who in the talent pool knows Kubernetes? | Search for data analysts in London under 80k
    We're hiring a product manager, who do we have? | Any applicants with a master's degree?
    Looking for someone creative and outgoing for a marketing role | Java engineers with 3+ years
    List the backend engineers who can work remotely | Do we have any accountants in the database?
    Of these candidates, who has leadership? | Compare the top three candidates
    Find me a React developer | Which applicants have a background in sales?
    Get me people who know SQL and Tableau | Shortlist someone who is a good team player
    找一個溝通能力強的人 | 找创造力强的设计师 | 幫我找會 Python 的工程師 | 有没有五年以上经验的候选人
    人才庫裡誰會日文？ | 我们要招一个产品经理，有合适的人选吗 | 搜尋台北的後端工程師 | 找有领导力的人才
    從這些人中找出內向型的 | 比较一下前三位候选人 | 列出碩士以上的應徵者 | 我需要懂数据分析的人
    找抗壓性高的業務 | 上海有哪些会 Java 的求职者 | 期望薪資八萬以下的人選 | 推荐几个做过市场营销的人
    """,
)

GUIDE = describe(
    "step-by-step guide | hands-on task | walkthrough | 逐步引導 | 操作步骤",
    """
    Guide me through making pour-over coffee | Walk me through fixing a flat bike tyre
    Take me through assembling this bookshelf one step at a time | Start the onboarding guide
    Talk me through replacing a tap washer while I do it | Which guides are there?
    Watch my camera and tell me which step I'm on | Show me the list of guides
    I have the tools ready, guide me step by step | Follow these instructions with me as I go
    Walk me through this recipe while I cook | Guide me through setting up the printer
    一步一步帶我做手沖咖啡 | 带我一步步补自行车胎 | 引導我組裝這個書櫃 | 开始新人入职指南
    有哪些操作指南？ | 我边做你边告诉我下一步 | 用鏡頭看我做到哪個步驟 | 手把手教我换水龙头
    照著這份步驟帶我做 | 工具准备好了，请逐步指导我
    """,
)
