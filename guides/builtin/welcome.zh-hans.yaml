name: 新同事入职第一天
description: 写给负责带新人的你，从前台迎接到下班。笔记本电脑、工牌和账号请提前一周申请。
steps:
- title: 到前台迎接
  description: 在门口迎接新同事，协助登记并把工牌交给对方，介绍今天的安排。
  tools: [工牌（门禁卡）, 当天的日程表]
  visual_cues: [两个人在大堂握手, 公司前台, 挂绳上的工牌]
  completion_indicators: [工牌能刷开大门]
  duration: 15 分钟
- title: 办理入职手续
  description: 带对方到人事部签劳动合同，填写社保、公积金、工资卡和紧急联系人的表格，并领取员工手册。
  tools: [合同和表格, 身份证件, 笔]
  visual_cues: [有人在桌前签文件, 桌上放着文件和笔]
  completion_indicators: [人事已收齐签好的表格]
  safety_notes: [证件和银行卡信息只交给人事，不要拍进画面，也不要发到聊天里。]
  duration: 30 分钟
- title: 熟悉环境
  description: 带对方转一圈，看看卫生间、茶水间、会议室、安全出口和急救箱在哪里。
  tools: [楼层平面图]
  visual_cues: [有人走在办公室的走廊里, 绿色的安全出口标志, 灭火器]
  completion_indicators: [对方能说出最近的安全出口和集合地点]
  safety_notes: [私下询问对方在紧急疏散时是否需要帮助。]
  duration: 20 分钟
- title: 配置电脑和账号
  description: 在工位上请对方登录、设置新密码并开启双重验证，再确认无线网络、邮箱、日历和办公聊天软件都能用。
  tools: [笔记本电脑和充电器, 临时密码, 手机或安全密钥]
  visual_cues: [笔记本电脑屏幕显示登录界面, 有人把线插到电脑上]
  completion_indicators: [对方已用自己的账号发出邮件和消息]
  safety_notes: [密码请本人自己输入；密码和恢复码都不要拍进画面。]
  duration: 1 小时
- title: 介绍团队成员
  description: 请每位成员做自我介绍，说说什么事可以找自己。指定一位导师，在第一个月解答日常问题。
  tools: [成员与岗位名单]
  visual_cues: [一群人站在办公室里聊天, 视频会议上的许多面孔]
  completion_indicators: [对方见过团队，也知道自己的导师是谁]
  duration: 30 分钟
- title: 一起吃午饭
  description: 邀请对方和几位同事一起吃饭，聊些轻松的话题，饭后留一点午休时间。
  visual_cues: [几个人围着桌子吃饭, 桌上的饭菜和饮料]
  completion_indicators: [大家都吃完回来了]
  safety_notes: [点菜前先问有没有食物过敏或忌口。]
  duration: 1 小时
- title: 和主管谈目标
  description: 由直属主管一对一面谈，说明岗位职责、上下班时间，以及对第一周和第一个月的期望。
  tools: [岗位说明书, 30 天计划]
  visual_cues: [两个人在会议室里谈话, 有人在白板上写字]
  completion_indicators: [第一周的目标已写下来, 每周的一对一已排进日历]
  duration: 45 分钟
- title: 布置第一个小任务
  description: 挑一件今天就能做完的实际工作，让对方上手做，导师在旁边协助。
  tools: [笔记本电脑, 入门任务, 团队文档]
  visual_cues: [两个人并排看着显示器, 有人在工位上打字]
  completion_indicators: [任务完成，也得到了反馈]
  duration: 2 小时
- title: 下班前回顾
  description: 问问今天感觉怎么样、还缺什么，确认明天几点到哪里，然后让对方按时下班。
  tools: [记事本]
  visual_cues: [有人在收拾背包, 有人在门口挥手告别]
  completion_indicators: [还没解决的问题都有人跟进, 对方知道明天的安排]
  duration: 15 分钟
