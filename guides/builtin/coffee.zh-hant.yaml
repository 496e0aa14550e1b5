name: 手沖咖啡
description: 用錐形濾杯沖一杯咖啡：15 公克咖啡豆、250 公克水，大約十分鐘。
steps:
- title: 燒熱水
  description: 在水壺裡裝約 500 毫升的水，加熱到 92–96 °C。沒有溫度計的話，煮滾後等半分鐘。
  tools: [手沖壺, 溫度計（可省略）]
  visual_cues: [水壺放在瓦斯爐或底座上, 在水龍頭下幫水壺裝水, 水壺冒出蒸氣]
  completion_indicators: [水已煮滾，或溫度在 92–96 °C]
  safety_notes: [蒸氣會燙傷人，手和臉不要靠近壺嘴。]
  duration: 3 分鐘
- title: 秤豆、磨豆
  description: 秤 15 公克咖啡豆，用磨豆機磨成中細粗度，顆粒大約像細砂糖。
  tools: [電子秤, 磨豆機, 咖啡豆 15 公克]
  visual_cues: [電子秤上放著一碗咖啡豆, 雙手轉動磨豆機]
  completion_indicators: [粗細均勻，沒有整顆的豆子]
  duration: 1 分鐘
- title: 沖洗濾紙
  description: 沿著接縫摺好濾紙，撐開放進濾杯，再架到馬克杯上。用熱水淋濕濾紙，然後把杯裡的水倒掉。
  tools: [濾紙, 濾杯, 馬克杯, 手沖壺]
  visual_cues: [濾杯裡有一張空的白色濾紙, 雙手在摺濾紙]
  completion_indicators: [濕濾紙貼緊濾杯, 洗濾紙的水已倒掉]
  safety_notes: [杯子和濾杯會變燙，請握住把手。]
  duration: 30 秒
- title: 倒入咖啡粉
  description: 把杯子連同濾杯放上電子秤，將咖啡粉倒進濾紙，輕輕搖平，再把秤歸零。
  tools: [電子秤, 濾杯, 馬克杯]
  visual_cues: [濾紙裡有乾的褐色咖啡粉, 用湯匙把咖啡粉舀進濾杯]
  completion_indicators: [粉面平整, 電子秤顯示 0 公克]
  duration: 20 秒
- title: 悶蒸
  description: 開始計時，加入約 40 公克的水，剛好浸濕所有咖啡粉，等它膨脹、排出氣體。
  tools: [手沖壺, 電子秤, 計時器]
  visual_cues: [濕的咖啡粉鼓起來並冒泡, 濾紙裡有褐色泡沫]
  completion_indicators: [看不到乾粉, 冒泡變慢]
  duration: 30–45 秒
- title: 繞圈注水
  description: 從中心往外慢慢繞圈，注入剩下的水，直到電子秤顯示 250 公克。水位到濾杯的三分之二就先停一下。
  tools: [手沖壺, 電子秤, 計時器]
  visual_cues: [有人拿著水壺往濾杯裡倒水, 濾紙裡裝滿褐色液體]
  completion_indicators: [電子秤顯示 250 公克]
  safety_notes: [裝滿水的濾杯容易翻倒，請放在平穩、小孩碰不到的地方。]
  duration: 1 分鐘
- title: 等待滴完
  description: 放下水壺，等水全部滴下去。從開始計時算起，大約三分鐘會滴完；如果慢很多，下次磨粗一點。
  tools: [計時器]
  visual_cues: [咖啡從濾杯滴進杯子或玻璃壺, 濾紙裡剩下平坦的濕咖啡渣]
  completion_indicators: [粉面上沒有積水, 水流變成一滴一滴]
  duration: 1 分鐘
- title: 享用
  description: 拿開濾杯，丟掉濾紙和咖啡渣。把咖啡攪勻，稍微放涼再喝。太酸的話下次磨細一點，太苦就磨粗一點。
  tools: [湯匙]
  visual_cues: [桌上有一杯黑咖啡, 有人拿著馬克杯喝咖啡]
  completion_indicators: [濾杯已拿開，咖啡可以喝了]
  safety_notes: [咖啡還很燙，先小口試喝。]
  duration: 1 分鐘
