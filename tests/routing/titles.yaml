# Invented titles under the type that they should select, model-labelled. "ask" titles select nothing.
sale: [水泥销售合同书, 食材配送采购协议, 新能源汽车订车协议, 原料药长期供应框架协议, Framework Agreement for the Supply of Goods,
  预拌混凝土供应合同, 2026年度办公耗材采购框架协议, 二手挖掘机转让协议, 钢材购销合同之补充协议, 存量房屋买卖合同（经纪成交版）,
  医疗器械区域经销协议书, 设备采购及安装合同, 生鲜乳收购合同, 工程材料采购合同, 电梯设备供货与安装合同, 服务器采购合同, 苗木订购单,
  商铺认购书, 产 品 销 售 合 同, 機器設備買賣契約書, 煤炭长期供需合同, 二手车过户转让协议, 酒店用品供货协议（含售后服务）,
  Master Supply Agreement, Terms and Conditions of Sale, Equipment Purchase and Installation Agreement, Exclusive Distributorship Contract,
  Amendment No. 2 to Asset Purchase Agreement]
lease: [门面房出租合同, 叉车租赁及维保协议, Deed of Lease,
  厂房及场地租赁合同书, 写字楼续租补充协议, 塔式起重机租赁服务合同, 长租公寓入住协议, 商铺转租三方协议, 工程机械租赁合同, 仓库出租协议,
  房屋租赁合同解除协议, 汽车租赁服务协议, 广告位租用合同, 联合办公工位使用协议, 建筑施工物资租赁合同,
  Commercial Office Lease, Assured Shorthold Tenancy Agreement, Equipment Hire Agreement, First Amendment to Sublease]
employment: [劳动合同续订书, 高级管理人员聘任协议, Fixed-Term Employment Contract,
  全日制劳动合同书, 非全日制用工协议, 总经理聘用合同, 劳动合同变更协议, 协商解除劳动合同协议书, 劳动合同（含保密及竞业限制条款）,
  销售人员劳动合同, 外籍教师聘用协议, 员工试用协议, 建筑工人简易劳动合同, 专项培训及服务期协议,
  Executive Employment Agreement, Contract of Employment, Labor Contract, Offer of Employment]
labor-dispatch: [劳务派遣服务协议, 人才派遣合作协议书, 劳务派遣协议续签补充协议, Temporary Staffing Services Agreement]
non-compete: [员工保密与竞业限制协议, 竞业禁止承诺书, 离职竞业限制补偿协议, 核心技术人员不竞争协议,
  Non-Competition and Non-Solicitation Agreement, Confidentiality and Non-Compete Agreement]
nda: [商业秘密保护协议, 信息保密承诺书,
  双向保密协议, 供应商保密承诺函, 员工保密协议书, 股权收购项目保密协议, 技术合作保密协议, 保密及知识产权归属协议, 软件开发外包保密合同,
  Mutual Non-Disclosure Agreement, Employee Confidentiality Undertaking, Confidentiality Agreement for Proposed Share Purchase]
loan: [民间借贷协议, 还款承诺书, 借款合同补充协议（二）,
  个人借款合同, 流动资金贷款合同, 抵押借款合同, 借款展期协议, 股东借款协议, 借款及保证合同, 分期还款协议书, 借条, 委托贷款合同,
  可转股债权投资借款协议, 购房借款合同, 资金拆借协议, 保证担保借款合同,
  Term Loan Facility Agreement, Secured Promissory Note, Shareholder Loan Agreement, Loan and Security Agreement]
guarantee: [第三方担保协议, 车辆抵押协议, 借款合同之保证合同,
  最高额保证合同, 股权质押协议, 房地产抵押合同, 借款担保合同, 不可撤销连带责任保证书, 反担保合同, 应收账款质押合同, 履约保函,
  Deed of Guarantee and Indemnity, Share Pledge Agreement, Parent Company Guaranty]
services: [IT运维外包协议, 税务筹划顾问协议, 员工体检服务协议, 软件测试服务合同, Marketing Services Agreement,
  常年法律顾问合同, 前期物业服务合同, 房屋买卖居间合同, 新媒体代运营合作协议, 保洁外包合同, 建设工程监理合同, 退休返聘协议, 代理记账委托协议,
  货运代理协议, 电梯日常维护保养合同, 融资顾问协议, 直播带货服务合同, 劳务外包协议, 房屋租赁经纪服务合同, 工程造价咨询合同, 品牌推广框架协议,
  Master Services Agreement, Independent Contractor Agreement, Consultancy Contract, Statement of Work No. 3]
technology: [算法模型委托开发协议, 网站设计开发合同,
  软件定制开发合同, 技术开发（合作）合同, 小程序开发服务协议, 专利权转让合同, 信息系统集成合同, 新药委托研发协议, APP开发及维护合同,
  ERP系统实施服务合同, 技术服务合同书, Software Development Agreement, Software Development and Support Agreement]
saas: [SaaS服务协议, 云客服系统订阅合同, 青笺用户服务协议, 平台商家入驻协议, 软件许可及服务协议, 企业云盘服务协议,
  Master Subscription Agreement, Terms of Service, Software-as-a-Service Agreement, Cloud Hosting Terms]
equity-transfer: [公司整体转让协议, 股份买卖协议,
  股权转让协议书, 关于杭州澄川科技有限公司之股权收购协议, 股权转让及增资协议, 合伙企业财产份额转让协议, 股权转让框架协议,
  某物业服务有限公司股权转让合同, Share Purchase Agreement, Agreement for the Sale and Purchase of Shares, Equity Interest Transfer Agreement]
construction: [钢结构厂房建设合同, 道路维修工程施工合同, 土石方工程合同,
  建设工程施工合同, 办公室装饰装修合同, 幕墙工程专业分包合同, 建筑工程劳务分包协议, 消防改造工程承包合同, 光伏电站EPC总承包合同,
  农村自建房包工协议, 园林绿化工程合同, 弱电安装工程施工协议, Construction Subcontract, 'Engineering, Procurement and Construction Contract']
work-for-hire: [工作服订做合同, 零部件外协加工协议,
  服装委托加工合同, 模具定作合同, 宣传片制作合同, 包装印刷承揽协议, 全屋家具定制合同, 汽车维修合同, OEM贴牌生产协议, 展台设计搭建合同]
ip-licence: [图片使用授权协议, 漫画授权合同, 字体授权许可合同,
  商标使用许可合同, 专利实施许可合同, 音乐作品授权协议, 软件使用许可协议, 动漫形象授权合作协议, 图书出版合同, 信息网络传播权授权合同, 技术许可合同,
  Trademark Licence Agreement, End User License Agreement, Patent License and Royalty Agreement]
data-processing: [个人信息委托处理协议, 数据处理附录, 个人信息出境标准合同, 数据安全与个人信息保护协议, Data Processing Addendum,
  Data Processing Addendum to Master Services Agreement]
partnership: [合伙经营协议书, 有限合伙协议, 奶茶店合伙开店合同, 退伙结算协议, Limited Partnership Agreement]
other-contract: [快递寄递服务合同, 艺人代言合同,
  战略合作框架协议, 货物运输合同, 冷链仓储服务合同, 融资租赁合同（售后回租）, 特许加盟合同, 增资扩股协议, 股权代持协议, 债权转让协议, 房产赠与合同,
  离婚协议书, 工伤赔偿和解协议, 土地承包经营权流转合同, 商业保理合同, 店铺转让协议, Joint Venture Agreement, Settlement Agreement and Release,
  "Shareholders' Agreement", Franchise Agreement]
not-a-contract: [劳动仲裁申请书, 借款催收通知, 房屋租赁管理制度,
  解除劳动合同通知书, 民事起诉状, 关于催收货款的律师函, 股东会决议, 员工手册, 有限责任公司章程, 合同管理办法, 买卖合同纠纷民事判决书, 采购项目招标公告,
  授权委托书, 租赁合同审查意见书, 关于要求支付租金的函, 设备报价单, 货款对账单, Privacy Policy, Notice of Termination of Lease, Minutes of the Board Meeting]
ask: [协议书, 合同书, 补充协议, 三方协议, 框架协议, Agreement, Amendment No. 1]
