name: 腳踏車補胎
description: 用補胎片修補破掉的內胎，大約半小時。不適用於無內胎系統；裂口太長或氣嘴漏氣，請直接換新內胎。
steps:
- title: 拆下車輪
  description: 鬆開框煞，扳開快拆或轉鬆輪軸，把車輪從車架取下。拆後輪前，先變速到最小的飛輪。
  tools: [扳手或六角扳手（沒有快拆時）]
  visual_cues: [腳踏車倒放或架在維修架上, 雙手把車輪從腳踏車上拿下來]
  completion_indicators: [車輪已離開車架]
  safety_notes:
  - 請在遠離車流的地方修理；電動輔助自行車要先關閉電源。
  - 碟盤可能又燙又利。車輪拆下後，不要按碟煞的煞車把手。
  duration: 2 分鐘
- title: 取出內胎
  description: 放掉剩下的氣，用挖胎棒把外胎的一側撬出輪框，轉下氣嘴上的螺帽，再拉出內胎。
  tools: [挖胎棒兩支]
  visual_cues: [塑膠挖胎棒插在外胎和輪框之間, 黑色橡膠內胎垂在車輪外面]
  completion_indicators: [內胎已取出，外胎的另一側還在輪框上]
  safety_notes: [挖胎棒可能彈出來，臉不要靠太近。]
  duration: 3 分鐘
- title: 找出破洞
  description: 幫取出的內胎灌點氣，聽哪裡有嘶嘶聲，或壓進水裡看哪裡冒泡。在漏氣處做記號，並確認沒有第二個洞。
  tools: [打氣筒, 一盆水（可省略）, 粉筆或原子筆]
  visual_cues: [內胎泡在水盆裡冒出氣泡, 有人把鼓起的內胎拿到耳邊]
  completion_indicators: [每個漏氣的地方都做了記號]
  duration: 3 分鐘
- title: 清除異物
  description: 檢查外胎內外有沒有玻璃、尖刺或鐵絲，把它們挑出來，並確認襯帶蓋住每個鋼絲孔。
  tools: [抹布, 鑷子]
  visual_cues: [手指沿著外胎內側摸, 胎面上插著釘子或尖刺]
  completion_indicators: [用抹布沿內側擦一圈都不會勾到]
  safety_notes:
  - 玻璃和鐵絲會割傷手指，請隔著抹布摸。
  - 胎壁裂開或有大破口的外胎可能爆胎，請換新。
  duration: 2 分鐘
- title: 打磨、上膠
  description: 把內胎放氣、擦乾，用砂紙磨粗一塊比補胎片大的範圍，薄薄塗一層補胎膠水，等它變乾。免膠補胎片不必上膠。
  tools: [砂紙, 補胎膠水]
  visual_cues: [用砂紙磨橡膠, 從小軟管擠出膠水]
  completion_indicators: [膠水變成霧面，不再濕亮]
  safety_notes: [補胎膠水易燃，請在通風處使用並遠離火源。]
  duration: 5 分鐘
- title: 貼上補胎片
  description: 撕掉鋁箔，把補胎片對準破洞貼上，用力壓一分鐘。透明膜不必撕掉。
  tools: [補胎片]
  visual_cues: [拇指把小貼片壓在黑色橡膠上, 有橘色邊的圓形貼片]
  completion_indicators: [補胎片的邊緣整圈服貼, 灌一點氣也不會漏]
  duration: 2 分鐘
- title: 裝回內胎和外胎
  description: 讓內胎稍微鼓起成形，把氣嘴穿過輪框，將內胎塞進外胎，再用拇指把外胎推回輪框。用挖胎棒硬撬可能夾破內胎。
  tools: [打氣筒]
  visual_cues: [雙手把內胎塞進外胎, 拇指把外胎推上輪框]
  completion_indicators: [外胎邊緣沒有夾到內胎, 氣嘴是直的]
  duration: 4 分鐘
- title: 把氣打飽
  description: 先打到半飽，確認外胎整圈都平均就位，再打到胎壁上標示的胎壓範圍。
  tools: [有胎壓表的打氣筒]
  visual_cues: [有人在用打氣筒打氣, 打氣筒的管子接在車輪的氣嘴上, 胎壓表]
  completion_indicators: [輪胎飽滿，而且不會消氣]
  safety_notes: [不要超過外胎或輪框標示的最高胎壓；看到局部鼓起就立刻停止。]
  duration: 2 分鐘
- title: 裝回車輪、測試煞車
  description: 把車輪完全卡進車架，後輪要先掛好鏈條。鎖緊輪軸或扣上快拆，接回煞車，然後轉動車輪，試按前後煞車。
  tools: [扳手或六角扳手（沒有快拆時）]
  visual_cues: [腳踏車兩輪著地立著, 手按著煞車把手]
  completion_indicators: [車輪轉動時不磨擦、不晃動, 前後煞車都煞得住]
  safety_notes: [確定車輪鎖緊、前後煞車都正常，才可以上路。]
  duration: 3 分鐘
