name: 手冲咖啡
description: 用锥形滤杯冲一杯咖啡：15 克咖啡豆、250 克水，大约十分钟。
steps:
- title: 烧热水
  description: 往水壶里接约 500 毫升水，加热到 92–96 °C。没有温度计的话，烧开后等半分钟。
  tools: [手冲壶, 温度计（可选）]
  visual_cues: [水壶放在燃气灶或底座上, 在水龙头下给水壶接水, 水壶冒出蒸汽]
  completion_indicators: [水已烧开，或温度在 92–96 °C]
  safety_notes: [蒸汽会烫伤人，手和脸不要靠近壶嘴。]
  duration: 3 分钟
- title: 称豆、磨豆
  description: 称 15 克咖啡豆，用磨豆机磨成中细度，颗粒和白砂糖差不多。
  tools: [电子秤, 磨豆机, 咖啡豆 15 克]
  visual_cues: [电子秤上放着一碗咖啡豆, 双手转动磨豆机]
  completion_indicators: [粗细均匀，没有整颗的豆子]
  duration: 1 分钟
- title: 润湿滤纸
  description: 沿着接缝折好滤纸，撑开放进滤杯，再架到马克杯上。用热水冲湿滤纸，然后把杯里的水倒掉。
  tools: [滤纸, 滤杯, 马克杯, 手冲壶]
  visual_cues: [滤杯里有一张空的白色滤纸, 双手在折滤纸]
  completion_indicators: [湿滤纸贴紧滤杯, 冲滤纸的水已倒掉]
  safety_notes: [杯子和滤杯会变烫，请握住把手。]
  duration: 30 秒
- title: 倒入咖啡粉
  description: 把杯子连同滤杯放到电子秤上，将咖啡粉倒进滤纸，轻轻晃平，再把秤清零。
  tools: [电子秤, 滤杯, 马克杯]
  visual_cues: [滤纸里有干的棕色咖啡粉, 用勺子把咖啡粉舀进滤杯]
  completion_indicators: [粉面平整, 电子秤显示 0 克]
  duration: 20 秒
- title: 闷蒸
  description: 开始计时，加入约 40 克水，刚好浸湿所有咖啡粉，等它膨胀、排出气体。
  tools: [手冲壶, 电子秤, 计时器]
  visual_cues: [湿的咖啡粉鼓起来并冒泡, 滤纸里有棕色泡沫]
  completion_indicators: [看不到干粉, 冒泡变慢]
  duration: 30–45 秒
- title: 绕圈注水
  description: 从中心向外慢慢画圈，注入剩下的水，直到电子秤显示 250 克。水位到滤杯的三分之二就先停一下。
  tools: [手冲壶, 电子秤, 计时器]
  visual_cues: [有人拿着水壶往滤杯里倒水, 滤纸里装满棕色液体]
  completion_indicators: [电子秤显示 250 克]
  safety_notes: [装满水的滤杯容易打翻，请放在平稳、孩子够不着的地方。]
  duration: 1 分钟
- title: 等待滴完
  description: 放下水壶，等水全部滴下去。从开始计时算起，大约三分钟滴完；如果慢很多，下次磨粗一点。
  tools: [计时器]
  visual_cues: [咖啡从滤杯滴进杯子或玻璃壶, 滤纸里剩下平坦的湿咖啡渣]
  completion_indicators: [粉面上没有积水, 水流变成一滴一滴]
  duration: 1 分钟
- title: 享用
  description: 拿走滤杯，扔掉滤纸和咖啡渣。把咖啡搅匀，稍微晾一晾再喝。太酸的话下次磨细一点，太苦就磨粗一点。
  tools: [勺子]
  visual_cues: [桌上有一杯黑咖啡, 有人端着马克杯喝咖啡]
  completion_indicators: [滤杯已拿走，咖啡可以喝了]
  safety_notes: [咖啡还很烫，先小口尝一下。]
  duration: 1 分钟
