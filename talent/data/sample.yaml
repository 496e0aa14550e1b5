# What the fictional people of the sample pool are made from.
traits: [Communication, Leadership, Creativity, Extraversion, Teamwork, Analytical thinking, Stress tolerance]
regions:
  zh-hant:
    family_names: [陳, 林, 黃, 張, 李, 王, 吳, 劉, 蔡, 楊, 許, 鄭]
    given_names: [怡君, 志明, 雅婷, 家豪, 佩珊, 冠宇, 詩涵, 承翰, 心怡, 柏宇, 欣妤, 宗翰]
    cities: [Taipei, Taipei, Taipei, New Taipei, Hsinchu, Taichung, Kaohsiung]
    languages: [Chinese]
    summary: "{0}，也{1}。"
  zh-hans:
    family_names: [赵, 孙, 周, 徐, 马, 朱, 胡, 郭, 何, 高]
    given_names: [子涵, 浩然, 雨桐, 思远, 若曦, 俊杰, 晓彤, 天宇, 梦琪, 文博]
    cities: [Shanghai, Beijing, Shenzhen, Hangzhou, Singapore]
    languages: [Chinese]
    summary: "{0}，也{1}。"
  en:
    family_names: [Alder, Brandt, Castell, Dunmore, Ellery, Fenwick, Garland, Holloway, Iverson, Jarrow, Kessler, Lindqvist]
    given_names: [Nora, Felix, Priya, Mateo, Ingrid, Omar, Clara, Theo, Amara, Jonas, Elena, Hugo]
    cities: [San Francisco, New York, Seattle, London, Berlin, Munich, Toronto, Sydney, Tokyo]
    languages: [English]
    summary: "{0}. {1}."
second_languages: [Japanese, German, Spanish, French]
# Each title's first skill is one that all its holders have. Feats are in English, then Chinese.
trades:
  - titles: {Backend Engineer: Python, Software Engineer: Java, Systems Engineer: C++}
    skills: [Python, Django, Go, PostgreSQL, Redis, Docker, Kubernetes, AWS, C#, .NET, C, Rust]
    feats:
      - [Built a payment system for an online shop, 曾為電商平台建置金流系統]
      - [Split a monolith into microservices, 主導過單體架構拆分為微服務]
      - [Maintains an open-source library, 長期維護開源專案]
      - [Made a bank's trading platform ten times faster, 把銀行交易平台的速度提升了十倍]
  - titles: {Frontend Engineer: JavaScript, Mobile Engineer: Swift}
    skills: [TypeScript, React, Vue.js, HTML/CSS, Node.js, Kotlin, Flutter, GraphQL]
    feats:
      - [Shipped a fitness app to a million users, 推出過百萬用戶的健身應用]
      - [Made a news site work with screen readers, 改善過新聞網站的無障礙體驗]
      - [Was the first engineer at a startup, 當過新創公司的第一位工程師]
  - titles: {UX Designer: Figma, Product Designer: Figma, Graphic Designer: Illustrator}
    skills: [Sketch, Photoshop, User research, Prototyping, After Effects, HTML/CSS]
    feats:
      - [Created a design system for six products, 為六項產品建立設計系統]
      - [Redesigned a hospital's booking service, 重新設計過醫院的掛號服務]
      - [Gave a coffee chain its new brand, 替連鎖咖啡店打造新品牌]
  - titles: {Data Scientist: Python, Data Analyst: SQL, DevOps Engineer: Kubernetes}
    skills: [SQL, R, PyTorch, Machine learning, Apache Spark, Tableau, Docker, AWS, Linux]
    feats:
      - [Ran a recommendation system for a video service, 負責過影音平台的推薦系統]
      - [Detected fraud for an insurer, 為保險公司偵測詐騙]
      - [Moved a data warehouse to the cloud, 把資料倉儲搬上雲端]
  - titles: {Product Manager: Agile, Marketing Manager: SEO, Sales Manager: Salesforce}
    skills: [Excel, SQL, Jira, Project management, Google Analytics, Copywriting]
    feats:
      - [Launched a subscription service in three countries, 在三個國家推出訂閱服務]
      - [Led a remote team of twelve, 帶領過十二人的遠端團隊]
      - [Doubled the sales of an education company, 讓教育公司的業績翻倍]
