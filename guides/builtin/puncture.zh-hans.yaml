name: 自行车补胎
description: 用补胎片修补扎破的内胎，大约半小时。不适用于真空胎；裂口太长或气门嘴漏气，请直接换新内胎。
steps:
- title: 拆下车轮
  description: 松开圈刹，扳开快拆或拧松车轴，把车轮从车架上卸下来。拆后轮前，先换挡到最小的飞轮。
  tools: [扳手或内六角扳手（没有快拆时）]
  visual_cues: [自行车倒放或架在维修架上, 双手把车轮从自行车上拿下来]
  completion_indicators: [车轮已脱离车架]
  safety_notes:
  - 请在远离车流的地方修理；电助力车要先断电。
  - 碟片可能又烫又锋利。车轮拆下后，不要捏碟刹的刹把。
  duration: 2 分钟
- title: 取出内胎
  description: 放掉剩下的气，用撬胎棒把外胎的一侧撬出车圈，拧下气门嘴上的螺母，再拉出内胎。
  tools: [撬胎棒两根]
  visual_cues: [塑料撬胎棒插在外胎和车圈之间, 黑色橡胶内胎垂在车轮外面]
  completion_indicators: [内胎已取出，外胎的另一侧还在车圈上]
  safety_notes: [撬胎棒可能弹出来，脸不要靠太近。]
  duration: 3 分钟
- title: 找到破洞
  description: 给取出的内胎充点气，听哪里有嘶嘶声，或按进水里看哪里冒泡。在漏气处做记号，并确认没有第二个洞。
  tools: [打气筒, 一盆水（可选）, 粉笔或圆珠笔]
  visual_cues: [内胎泡在水盆里冒出气泡, 有人把鼓起的内胎拿到耳边]
  completion_indicators: [每个漏气的地方都做了记号]
  duration: 3 分钟
- title: 清除异物
  description: 检查外胎里外有没有玻璃碴、尖刺或铁丝，把它们挑出来，并确认胎垫盖住每个辐条孔。
  tools: [抹布, 镊子]
  visual_cues: [手指沿着外胎内侧摸, 胎面上扎着钉子或尖刺]
  completion_indicators: [用抹布沿内侧擦一圈都不会被挂住]
  safety_notes:
  - 玻璃和铁丝会划伤手指，请隔着抹布摸。
  - 胎侧开裂或有大口子的外胎可能爆胎，请更换。
  duration: 2 分钟
- title: 打磨、涂胶
  description: 把内胎放气、擦干，用砂纸磨毛一块比补胎片大的区域，薄薄涂一层补胎胶水，等它晾干。免胶补胎片不用涂胶。
  tools: [砂纸, 补胎胶水]
  visual_cues: [用砂纸打磨橡胶, 从小软管里挤出胶水]
  completion_indicators: [胶水变成哑光，不再湿亮]
  safety_notes: [补胎胶水易燃，请在通风处使用并远离火源。]
  duration: 5 分钟
- title: 贴上补胎片
  description: 撕掉铝箔，把补胎片对准破洞贴上，用力按一分钟。透明膜不用撕。
  tools: [补胎片]
  visual_cues: [拇指把小贴片按在黑色橡胶上, 带橙色边的圆形贴片]
  completion_indicators: [补胎片的边缘整圈贴牢, 充一点气也不漏]
  duration: 2 分钟
- title: 装回内胎和外胎
  description: 让内胎稍微鼓起成形，把气门嘴穿过车圈，将内胎塞进外胎，再用拇指把外胎推回车圈。用撬胎棒硬撬可能夹破内胎。
  tools: [打气筒]
  visual_cues: [双手把内胎塞进外胎, 拇指把外胎推上车圈]
  completion_indicators: [外胎边缘没有夹住内胎, 气门嘴是正的]
  duration: 4 分钟
- title: 把气打足
  description: 先打到一半，确认外胎整圈都均匀到位，再打到胎侧标注的胎压范围。
  tools: [带气压表的打气筒]
  visual_cues: [有人在用打气筒打气, 打气筒的管子接在车轮的气门嘴上, 气压表]
  completion_indicators: [轮胎饱满，而且不会变瘪]
  safety_notes: [不要超过外胎或车圈标注的最高胎压；发现鼓包就立即停下。]
  duration: 2 分钟
- title: 装回车轮、测试刹车
  description: 把车轮完全卡进车架，后轮要先挂好链条。拧紧车轴或扣上快拆，接回刹车，然后转动车轮，试一试前后刹车。
  tools: [扳手或内六角扳手（没有快拆时）]
  visual_cues: [自行车两轮着地立着, 手捏着刹把]
  completion_indicators: [车轮转动时不蹭、不晃, 前后刹车都刹得住]
  safety_notes: [确认车轮拧紧、前后刹车都正常，才能上路。]
  duration: 3 分钟
