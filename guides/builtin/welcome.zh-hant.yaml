name: 新同事報到的第一天
description: 給負責帶新人的你，從櫃檯迎接到下班。筆電、識別證和帳號請提前一週申請。
steps:
- title: 到櫃檯迎接
  description: 在門口迎接新同事，協助登記並交給對方識別證，說明今天的行程。
  tools: [識別證（門禁卡）, 當天的行程表]
  visual_cues: [兩個人在大廳握手, 接待櫃檯, 掛繩上的識別證]
  completion_indicators: [識別證可以刷開大門]
  duration: 15 分鐘
- title: 填寫人事資料
  description: 帶對方到人資部門簽勞動契約，填寫勞健保、薪資轉帳和緊急聯絡人的表單，並領取員工手冊。
  tools: [契約和表單, 身分證件, 筆]
  visual_cues: [有人在桌前簽文件, 桌上放著文件和筆]
  completion_indicators: [人資已收齊簽好的表單]
  safety_notes: [證件和存摺只交給人資，不要入鏡，也不要貼到聊天裡。]
  duration: 30 分鐘
- title: 認識環境
  description: 帶對方走一圈，看看洗手間、茶水間、會議室、逃生出口和急救箱在哪裡。
  tools: [樓層平面圖]
  visual_cues: [有人走在辦公室的走廊上, 綠色的逃生出口標示, 滅火器]
  completion_indicators: [對方說得出最近的逃生出口和集合地點]
  safety_notes: [私下詢問對方在緊急疏散時是否需要協助。]
  duration: 20 分鐘
- title: 設定筆電和帳號
  description: 在座位上請對方登入、設定新密碼並開啟兩步驟驗證，再確認無線網路、電子郵件、行事曆和通訊軟體都能用。
  tools: [筆電和充電器, 臨時密碼, 手機或安全金鑰]
  visual_cues: [筆電螢幕顯示登入畫面, 有人把線接上電腦]
  completion_indicators: [對方已用自己的帳號寄出郵件、傳出訊息]
  safety_notes: [密碼請本人自己輸入；密碼和備用碼都不要入鏡。]
  duration: 1 小時
- title: 介紹團隊成員
  description: 請每位成員自我介紹，說說什麼事可以找自己。指定一位夥伴，在第一個月回答日常的大小問題。
  tools: [成員與職務名單]
  visual_cues: [一群人站在辦公室裡聊天, 視訊會議上的許多臉孔]
  completion_indicators: [對方見過團隊，也知道自己的夥伴是誰]
  duration: 30 分鐘
- title: 一起吃午餐
  description: 邀請對方和幾位同事一起吃飯，聊些輕鬆的話題，飯後留一點午休時間。
  visual_cues: [幾個人圍著桌子吃飯, 桌上的便當和飲料]
  completion_indicators: [大家都吃飽回來了]
  safety_notes: [點餐前先問有沒有食物過敏或飲食禁忌。]
  duration: 1 小時
- title: 和主管談目標
  description: 由主管一對一面談，說明職責、上下班時間，以及對第一週和第一個月的期待。
  tools: [職務說明, 30 天計畫]
  visual_cues: [兩個人在會議室裡談話, 有人在白板上寫字]
  completion_indicators: [第一週的目標已寫下來, 每週的一對一已排進行事曆]
  duration: 45 分鐘
- title: 交付第一個小任務
  description: 挑一件今天就做得完的實際工作，讓對方動手做，夥伴在旁邊協助。
  tools: [筆電, 入門任務, 團隊的說明文件]
  visual_cues: [兩個人並肩看著螢幕, 有人在座位上打字]
  completion_indicators: [任務完成，也得到了回饋]
  duration: 2 小時
- title: 下班前回顧
  description: 問問今天過得如何、還缺什麼，確認明天幾點到哪裡，然後讓對方準時下班。
  tools: [筆記本]
  visual_cues: [有人在收拾包包, 有人在門口揮手道別]
  completion_indicators: [還沒解決的問題都有人負責追蹤, 對方知道明天的安排]
  duration: 15 分鐘
