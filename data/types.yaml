# The routing table; docs/routing.md explains how it is read.
# aliases select a type in a title, exclusions rule it out, cues are words of the body.
# A role's words are what contracts call it; a word under two roles is settled by the other party's role.
# A role's cues are patterns for what only it does: {party} is that party, {other} any party, and {gap} a few
# words with no party among them. A cue with no {party} gives the role to every party.
# The cues {pays} and {paid} stand for the many ways of saying that a party pays, or is paid, the price.

- id: sale
  name: {zh: 买卖合同, en: Sale and supply}
  aliases: [买卖, 购销, 采购, 销售, 零售, 供货, 订购, 订货, 定购, 购买, 购置, 收购, 供销, 供应, 经销, 分销, 购房, 购车, 订车, 售房,
    预售, 现售, 出售, 认购, 订单, 产销, 包销, 回收, 直销, 团购, 进口, 出口, 售货, 贸易, 房屋转让, 房产转让, 车辆转让,
    设备转让, 车转让, 机转让, 二手车, 二手房, 供需, 车位转让, 资产转让, 商品交易, 车交易, 产品交易, 成交确认, 销售确认,
    sale, sales, purchase, purchasing, supply, supplier, distribution, distributor, distributorship, reseller, resale,
    dealer, manufacturing, manufacture, procurement, oem, goods, offtake, purchase order]
  exclusions: [买卖委托, 销售委托, 出售委托, 采购委托, 购房委托, 买卖服务, 销售服务, 采购服务, 购房服务, 购车服务]
  cues: [买受人, 出卖人, 买方, 卖方, 需方, 供方, 货款, 交货, 货物, 供货, 质保期, 包装,
    buyer, seller, purchase price, purchase order, goods, shipment, risk of loss]
  roles:
    - id: buyer
      name: {zh: 买受人, en: Buyer}
      side: buying
      words: [买受人, 买方, 需方, 采购方, 采购人, 采购单位, 购买方, 购买人, 购方, 购货方, 购货单位, 订货方, 订购方, 定购方,
        收购方, 收购人, 买受方, 买家, 需求方, 认购人, 认购方, 购房人, 购车人, 经销商, 经销方, 分销商, 消费者, 受让方, 受让人,
        客户, buyer, purchaser, customer, distributor, reseller, dealer]
      cues: ["{party}{gap}向{other}{gap}(?:采购|购买|订购|购进|收购)", "{party}{gap}(?:支付|付清){gap}货款",
        "{party}{gap}向{other}支付{gap}(?:货款|价款|预付款|房款|车款)", "(?:卖|出售|销售|交付)给{party}", "{party}{gap}收到货",
        "{party}{gap}验收", "送[至到达]{party}指定", "{party} (?:shall|will|agrees to|desires to|wishes to) (?:purchase|buy|order)",
        "(?:sell|supply|ship)(?: the)?(?: products?| goods)? to {party}", "appoints {party}",
        "{party}{gap}(?:进货|提货|下单|收货后)", "{party}[为作]{gap}(?:经销|分销)", "{pays}"]
    - id: seller
      name: {zh: 出卖人, en: Seller}
      side: selling
      words: [出卖人, 卖方, 供方, 供货方, 供货人, 供货商, 供货单位, 供应商, 供应方, 销售方, 销售者, 销方, 出售方, 出售人, 出卖方,
        卖出人, 卖家, 售房人, 售方, 生产方, 种植方, 养殖方, 转让方, 转让人, 中标人, seller, supplier, vendor, manufacturer]
      cues: ["向{party}{gap}(?:采购|购买|订购|购进|收购)", "{party}{gap}(?:交货|供货|发货|送货)", "{party}{gap}(?:出售|卖给)",
        "{party}{gap}开具{gap}发票", "{party} (?:shall|will|agrees to|desires to) (?:sell|supply|manufacture|ship)",
        "(?:purchase|buy|order)(?: the)?(?: products?| goods)? from {party}", "{party} (?:hereby )?appoints",
        "{party}{gap}向{other}(?:供应|销售)", "{paid}"]

- id: lease
  name: {zh: 租赁合同, en: Lease}
  aliases: [租赁, 租房, 出租, 承租, 转租, 合租, 租用, 租车, 续租, 租约, 包租, 租地, 场地使用, 摊位使用, 车位使用, 工位使用, 长租, 短租,
    lease, sublease, tenancy, rental, leasing, hire agreement, equipment hire, licence to occupy]
  exclusions: [租赁委托, 出租委托, 承租委托]
  cues: [出租人, 承租人, 出租方, 承租方, 租金, 租赁期, 押金, 转租, 租期, 房东, landlord, tenant, premises, lessor, lessee]
  roles:
    - id: tenant
      name: {zh: 承租人, en: Tenant}
      side: buying
      words: [承租人, 承租方, 承租单位, 租客, 租户, 房客, 租用方, 租用人, 停车人, 次承租人, tenant, lessee, subtenant, sublessee, renter]
      cues: ["(?:出租|租赁|租|转租)给{party}", "{party}{gap}(?:承租|租用|租住|入住)", "{party}{gap}(?:支付|交纳|缴纳|拖欠){gap}(?:租金|押金|房租)",
        "{party}{gap}向{other}{gap}(?:租金|房租)", "{party}不得{gap}转租", "leases to {party}", "{party} (?:shall|will) pay{gap} rent",
        "(?:租金|房租)由{party}", "交[由给付]{party}使用", "{pays}"]
    - id: landlord
      name: {zh: 出租人, en: Landlord}
      side: selling
      words: [出租人, 出租方, 出租单位, 房东, 房主, 转租人, 转租方, landlord, lessor, sublandlord, sublessor]
      cues: ["{party}{gap}(?:出租|租)[给予]", "{party}(?:同意|自愿)?出租", "(?:承租|租用){party}", "{paid}", "{party}{gap}收回{gap}(?:房|场地|商铺)", "{party}{gap}退还{gap}押金", "{party} (?:hereby )?leases to"]

- id: employment
  name: {zh: 劳动合同, en: Employment}
  aliases: [劳动, 聘用, 雇佣, 雇用, 用工, 聘任, 劳动关系, 试用期, 员工试用, 培训及服务期, 培训与服务期, 入职, 离职, 录用, 集体合同, 服务期, 派遣劳动, 工资集体协商,
    employment, employee, labor contract, labour contract, offer letter, invention assignment, inventions assignment, severance, contract of service]
  exclusions: [顾问聘用, 律师聘用, 竞业限制协议]
  cues: [用人单位, 劳动者, 试用期, 工资, 社会保险, 工作岗位, 加班, 劳动报酬, 规章制度, 劳动争议, salary, employment, at-will, vacation]
  roles:
    - &employer
      id: employer
      name: {zh: 用人单位, en: Employer}
      side: buying
      words: [用人单位, 用人方, 聘用单位, 聘用方, 聘方, 雇主, 单位, 公司, 企业, employer, company]
      cues: ["{party}{gap}(?:聘用|聘请|录用|招用|安排){other}", "{party}{gap}(?:支付|发放){gap}(?:工资|补偿)", "{party}{gap}为{other}{gap}缴纳",
        "{party}{gap}向{other}{gap}(?:工资|补偿|劳动报酬)", "{party}的?{gap}规章制度", "[在从自]{party}处?(?:工作|任职)",
        "[从自]{party}处?离职(?![^，。]{0,4}(?:起|开始))",
        "(?:employment|employed) (?:with|by) {party}", "{party} (?:shall |will |agrees to )?employs? "]
    - &employee
      id: employee
      name: {zh: 劳动者, en: Employee}
      side: selling
      words: [劳动者, 员工, 职工, 雇员, 高管, 受聘人, 受聘方, 受聘人员, 受雇人, 您, employee, executive, worker, you]
      cues: ["(?<![在从自与到]){party}{gap}(?:离职|在职|任职|担任|现任)", "{party}[在从自]{other}处?(?:工作|任职|离职)", "{party}的?(?:工资|工作岗位|月工资|试用期)",
        "向{party}支付{gap}(?:竞业|经济补偿)", "{party}(?:['’]s|r) (?:employment|base salary|salary)"]

- id: labor-dispatch
  name: {zh: 劳务派遣协议, en: Labour dispatch}
  aliases: [派遣, 派遣用工, labor dispatch, labour dispatch, staffing, staffing services, agency worker, secondment]
  cues: [用工单位, 派遣单位, 被派遣, 派遣员工, 派遣人员, 劳务派遣, dispatched]
  roles:
    - id: host
      name: {zh: 用工单位, en: Host}
      side: buying
      words: [用工单位, 用工方, 实际用工单位, 接受单位, 要派单位, host, client, hirer]
      cues: ["向{party}派遣", "派(?:遣|往)[到至]?{party}", "{party}{gap}退回", "{party}的?(?:用工)?(?:需要|需求)", "{pays}"]
    - id: agency
      name: {zh: 劳务派遣单位, en: Agency}
      side: selling
      words: [派遣单位, 劳务派遣单位, 派遣方, 派遣公司, 派遣机构, 派出单位, 劳务公司, agency]
      cues: ["{party}{gap}向{other}派遣", "退回{party}", "{party}{gap}派遣经营许可", "{party}{gap}[签订]{gap}劳动合同", "{paid}"]

- id: non-compete
  name: {zh: 竞业限制协议, en: Non-compete}
  aliases: [竞业, 竞业限制, 竞业禁止, 不竞争, non compete, noncompete, non competition, noncompetition, restrictive covenant, restrictive covenants]
  exclusions: [劳动合同, right of first]
  cues: [竞业限制, 竞业禁止, 竞争关系, 离职后, 竞争单位, 经济补偿, restricted period, competing business, non-compet]
  roles: [*employer, *employee]

- id: nda
  name: {zh: 保密协议, en: Non-disclosure}
  aliases: [保密, 不披露, 商业秘密保护, 保守商业秘密, nda, mnda, non disclosure, nondisclosure, confidentiality, secrecy,
    confidential disclosure, confidential information, proprietary information, non circumvention]
  exclusions: [竞业, 不竞争, 劳动合同, non compete, non competition, invention, inventions]
  cues: [保密信息, 披露方, 接收方, 商业秘密, 保密义务, 泄露, 保密资料,
    confidential information, receiving party, disclosing party, recipient, disclose, evaluation material, proprietary information]
  roles:
    - id: recipient
      name: {zh: 接收方, en: Recipient}
      side: selling
      words: [接收方, 接受方, 接收人, 获取方, 保密义务人, 承诺人, 员工, 劳动者, recipient, receiving party, receiver, receivor, disclosee, employee]
      cues: ["{party}{gap}(?:保守|不得{gap}(?:泄露|披露|透露)|承担{gap}保密|严格保密|负有保密)", "向{party}(?:披露|提供|透露)",
        "{party}{gap}(?:知悉|接触|获悉|获取)", "{party}[在从]{other}处?(?:工作|任职|离职)", "(?:disclosed?|furnish(?:ed)?|provided?|available) to {party}",
        "{party} (?:shall|will|agrees?|undertakes?)(?: to)? (?:not(?: to)? (?:disclose|use)|keep|hold|treat)"]
    - id: discloser
      name: {zh: 披露方, en: Discloser}
      side: buying
      words: [披露方, 披露人, 提供方, 透露方, 权利人, 用人单位, discloser, disclosing party, disclosor, provider, owner, employer]
      cues: ["{party}的?(?:商业秘密|保密信息|技术秘密)", "{party}{gap}向{other}(?:披露|透露)", "未经{party}{gap}(?:同意|许可)",
        "(?:disclosed|furnished|provided) by {party}", "{party}['’]s (?:confidential|proprietary)", "written consent of {party}"]
    - id: mutual
      name: {zh: 互为披露方与接收方, en: Both discloser and recipient}
      cues: ["(?:相互|互相|彼此){gap}(?:披露|提供|保密)", "互为披露方", "一方{gap}(?:披露方|接收方)", "(?:任何一方|双方|各方){gap}(?:不得{gap}(?:泄露|披露|透露)|保密(?:义务|责任)|严格保密)",
        "对方的?(?:商业秘密|保密信息)", "一方{gap}向(?:另一方|对方){gap}(?:披露|提供)", "mutual (?:non|confiden|nda)",
        "(?:each|either|one|a) party{gap} (?:may |has |will |to )disclos", "other party['’]s (?:confidential|proprietary)",
        "(?:by|from) (?:one|either|a|each|the other) party", "information of the other", "to each other", "party (?:disclosing|receiving)",
        "(?:each|either|one|a) party [(]"]

- id: loan
  name: {zh: 借款合同, en: Loan}
  aliases: [借款, 贷款, 借贷, 借条, 借据, 欠条, 授信, 还款, 典当, 拆借, 垫资, 融资合同, 融资协议,
    loan, credit, facility agreement, facilities agreement, promissory note, convertible note]
  exclusions: [贷款服务, 借款服务, 借贷服务, 贷款委托]
  cues: [借款人, 出借人, 贷款人, 借款, 本金, 利率, 还款, 利息, 罚息, borrower, lender, principal amount, repay, interest rate]
  roles:
    - id: borrower
      name: {zh: 借款人, en: Borrower}
      side: buying
      words: [借款人, 借款方, 借款单位, 借方, 借入方, 债务人, 欠款人, 当户, 受信人, 还款人, borrower, debtor, maker]
      cues: ["{party}{gap}[向从]{other}处?(?:申请)?(?:借|贷)", "(?:借|贷|出借)给{party}", "{party}{gap}(?:归还|偿还|还款|还清|还本|付息|支付利息)", "向{party}(?:提供|发放|出借){gap}[借贷]款",
        "lend to {party}", "{party} (?:shall|will|promises to) (?:repay|pay)"]
    - id: lender
      name: {zh: 出借人, en: Lender}
      side: selling
      words: [出借人, 出借方, 贷款人, 贷款方, 贷款银行, 贷款行, 贷方, 放款人, 债权人, 典当行, 授信人, lender, creditor, bank, holder, payee]
      cues: ["[向从]{party}处?(?:申请)?(?:借|贷)", "{party}{gap}(?:出借|借给|放款|发放贷款)", "{party} (?:shall|will|agrees to) (?:lend|advance)"]
    - id: guarantor
      name: {zh: 担保人, en: Guarantor}
      words: [保证人, 保证方, 担保人, 担保方, 抵押人, 出质人, guarantor, surety]
      cues: ["{party}{gap}(?:(?:承担|提供)连带|提供{gap}(?:保证|担保))"]

- id: guarantee
  name: {zh: 担保合同, en: Guarantee and security}
  aliases: [保证, 担保, 抵押, 质押, 保函, 质权, 差额补足, guarantee, guaranty, pledge, mortgage, security agreement, suretyship, debenture]
  exclusions: [质量保证, 品质保证, 保证金, 安全保证]
  cues: [保证人, 抵押人, 出质人, 质权人, 抵押权人, 主债权, 主合同, 保证期间, 担保范围, guarantor, guaranteed obligations, collateral, secured party]
  roles:
    - id: creditor
      name: {zh: 债权人, en: Creditor}
      side: selling  # as a lender, seller or landlord is, whose checklists borrow these checks
      words: [债权人, 抵押权人, 质权人, 担保权人, 贷款人, 贷款方, 出借人, 出借方, 受益人, creditor, lender, beneficiary, secured party, pledgee, mortgagee]
      cues: ["向{party}提供{gap}(?:保证|担保)", "(?:抵押|质押)给{party}", "{party}{gap}优先受偿", "{party}{gap}债权的?实现", "guarantees to {party}",
        "{party}的?主?债权"]
    - id: guarantor
      name: {zh: 担保人, en: Guarantor}
      side: buying
      words: [保证人, 保证方, 担保人, 担保方, 抵押人, 抵押方, 出质人, 出质方, 质押人, 反担保人, guarantor, surety, pledgor, mortgagor, grantor, chargor]
      cues: ["{party}{gap}(?:承担|提供){gap}(?:保证|担保)", "{party}{gap}(?:抵押|质押)给", "{party}{gap}(?:设[定立]|作为?|提供)(?:抵押|质押)", "{party}{gap} guarantees"]
    - id: debtor
      name: {zh: 债务人, en: Debtor}
      words: [债务人, 主债务人, 借款人, 借款方, 被保证人, 被担保人, debtor, borrower, principal]

- id: services
  name: {zh: 服务合同, en: Services}
  aliases: [服务, 委托, 外包, 中介, 居间, 经纪, 行纪, 代理, 代销, 寄售, 代办, 代购, 咨询, 顾问, 物业, 物业管理, 监理, 劳务, 兼职, 返聘,
    培训, 旅游, 一日游, 研学, 养老, 家政, 保洁, 保安, 供餐, 配餐, 餐饮, 订餐, 婚庆, 婚礼, 婚介, 婚姻介绍, 健身, 美容, 美发, 摄影, 托管,
    托育, 护理, 陪护, 维保, 维护, 运维, 养护, 保养, 推广, 广告, 广告发布, 策划, 营销, 运营, 审计, 评估, 检测, 检验, 认证, 翻译, 记账, 拍卖,
    招聘, 猎头, 会展, 参展, 会务, 演出, 殡葬, 留学, 洗染, 洗涤, 清运, 清洗, 搬家, 入网, 预付费, 预付式消费, 预付消费, 业务约定, 农机作业,
    委托销售, 委托采购, 委托出租, 委托管理, 代理销售, 服务采购, 购买服务, 服务项目采购, 食堂承包, 顾问聘用, 律师聘用, 代建, 测绘,
    service, services, msa, consulting, consultancy, consultant, outsourcing, maintenance, support, contractor, statement of work,
    advisory, advisor, engagement letter, management, retainer, brokerage]
  exclusions: [service level]
  cues: [服务费, 服务内容, 服务期, 委托事项, 受托人, 服务标准, 服务人员, 代理费, 佣金, the services, statement of work, deliverables, consultant]
  roles:
    - &customer
      id: customer
      name: {zh: 委托方, en: Customer}
      side: buying
      words: [委托方, 委托人, 委托单位, 客户, 用户, 采购方, 采购人, 需求方, 需方, 购买方, 发包方, 发包人, 接受方, 服务接受方, 消费者, 业主, 旅游者,
        学员, 受培训者, 会员, 老年人, 聘请方, 广告主, 建设单位, 学校, 受让方, 受让人, 平台内经营者, 店铺经营者, 商户, 商家, 您,
        customer, client, buyer, subscriber, user, licensee, authority, you]
      cues: ["{party}{gap}(?:委托|聘请|聘用){other}", "(?:接受|受){party}的?{gap}委托", "[为向]{party}提供{gap}服务",
        "{party}{gap}向{other}支付{gap}(?:服务费|报酬|费用|价款|佣金|开发费|加工费)", "{party}{gap}支付{gap}(?:服务费|报酬|佣金|开发费|加工费)",
        "{party}{gap}验收", "services (?:to|for) {party}", "{party} (?:hereby |desires to |wishes to )?(?:engages?|retains?) {other}",
        "{party} (?:shall|will|agrees to) pay{gap}(?: {other}{gap})? (?:fees?|compensation)", "invoice {party}", "{pays}"]
    - &provider
      id: provider
      name: {zh: 服务方, en: Provider}
      side: selling
      words: [受托方, 受托人, 受托单位, 被委托方, 被委托人, 服务方, 服务商, 服务人, 服务单位, 服务机构, 机构, 服务提供方, 提供方, 供应商, 供方, 承包方,
        承包人, 承接方, 承办方, 中介人, 中介方, 中介机构, 居间人, 居间方, 经纪机构, 行纪人, 代理方, 代理机构, 代销方, 代销人, 顾问方, 咨询人, 咨询方,
        监理人, 拍卖人, 旅行社, 养老机构, 培训机构, 物业服务人, 物业服务企业, 律师事务所, 开发方, 开发人, 研究开发人, 研究开发方, 让与人, 让与方,
        转让方, 经营者, 平台经营者, 平台方, 平台, 受聘方, 我们, we, provider, service provider, supplier, vendor, consultant, contractor, developer, advisor, licensor]
      cues: ["(?:委托|聘请){party}", "{party}{gap}[为向]{other}提供{gap}服务", "{party}{gap}(?:提供|完成){gap}(?:服务|劳务|开发)", "{party}{gap}开具{gap}发票",
        "{party}的?{gap}(?:劳务报酬|劳务费)", "{party} (?:shall|will|agrees to) (?:provide|perform|render|host){gap} services?",
        "services? (?:provided|performed|rendered) by {party}", "{party} (?:shall|will|may) invoice", "{paid}"]

- id: technology
  name: {zh: 技术合同, en: Technology development}
  aliases: [技术, 技术开发, 技术服务, 技术咨询, 技术转让, 技术支持, 技术合作, 技术培训, 技术引进, 开发, 研发, 研制, 科研, 系统集成, 系统实施, 软件实施, 网站建设, 系统建设,
    平台建设, 软件定制, 软件外包, 专利权转让, 专利转让, 专利申请权转让, 技术秘密转让, 成果转化,
    software development, technology development, technology transfer, research and development, app development, website development]
  exclusions: [房地产, 土地开发, 旅游开发, 市场开发]
  cues: [技术成果, 研究开发, 源代码, 技术资料, 开发费, 技术服务, 需求说明, 上线, source code, acceptance test, milestone]
  roles: [*customer, *provider]

- id: saas
  name: {zh: 软件及在线服务协议, en: SaaS and online services}
  aliases: [云服务, 云计算, 云平台, 云主机, 云盘, 云存储, 订阅, 用户协议, 用户服务, 用户注册, 用户使用, 注册协议, 平台服务, 平台经营服务, 平台使用, 平台入驻, 商家入驻,
    在线服务, 网络服务, 软件服务, 软件即服务, 软件即服务采购, 服务条款, 使用条款, 会员服务协议, 许可及服务,
    saas, software as a service, cloud, cloud service, cloud services, subscription, subscription services, hosting, hosting services,
    terms of service, terms of use, user agreement, online services, platform, hosted services, saas services]
  exclusions: [disclaimer]
  cues: [账号, 订阅, 本平台, 用户数据, 可用性, 登录, 注册用户, subscription, customer data, authorized users, uptime, cloud service]
  roles: [*customer, *provider]

- id: equity-transfer
  name: {zh: 股权转让协议, en: Share transfer}
  aliases: [股权转让, 股份转让, 股权收购, 股份收购, 股权买卖, 股份买卖, 公司整体转让, 股权回购, 股份回购, 股权交易, 出资转让, 出资额转让, 份额转让, 产权交易, 产权转让, 公司转让,
    股权出让, 股份出让, 股权受让, 股权出售, 股权购买, 股权并购, 股权让与,
    公司收购, 转让股权, 转股, share purchase, stock purchase, share transfer, stock transfer, equity transfer, equity purchase,
    interest purchase, interest transfer, share sale, shares]
  exclusions: [知识产权, 农村产权]
  cues: [股权, 目标公司, 标的公司, 转让价款, 变更登记, 优先购买权, 出资, the shares, closing date, capital stock]
  roles:
    - id: transferee
      name: {zh: 受让方, en: Transferee}
      side: buying
      words: [受让方, 受让人, 收购方, 收购人, 买方, 购买方, transferee, buyer, purchaser]
      cues: ["转让[给予]{party}", "{party}{gap}(?:受让|购买|收购)", "{party}{gap}向{other}支付{gap}转让价?款", "(?:sell|transfer) to {party}", "{pays}"]
    - id: transferor
      name: {zh: 转让方, en: Transferor}
      side: selling
      words: [转让方, 转让人, 出让方, 出让人, 卖方, 出售方, transferor, seller, vendor]
      cues: ["{party}{gap}将其{gap}持有", "{party}{gap}(?:转让[给予]|出让|转让其)", "{paid}", "{party} (?:shall|will|agrees to) (?:sell|transfer)"]
    - id: target
      name: {zh: 目标公司, en: Target company}
      words: [目标公司, 标的公司, 标的企业, target, company]

- id: construction
  name: {zh: 建设工程合同, en: Construction}
  aliases: [施工, 工程, 分包, 总承包, 装修, 装饰, 装潢, 家装, 勘察, 工程设计, 建筑设计, 装修设计, 建房, 厂房建设, 建造, 土建, 包工, 工程安装, 工程劳务, 施工劳务,
    建筑劳务, construction, epc, procurement and construction, building contract, works contract, design build]
  exclusions: [船舶建造, maintenance]
  cues: [发包人, 承包人, 竣工, 工期, 工程款, 施工, 开工, 工程量, 监理, the works, substantial completion, the site]
  roles:
    - id: owner
      name: {zh: 发包人, en: Owner}
      side: buying
      words: [发包人, 发包方, 发包单位, 建设单位, 建设方, 业主, 委托方, 委托人, 建房人, 消费者, 承包人, 承包方, 总包方, owner, employer, client]
      cues: ["{party}{gap}(?:发包|委托)", "{party}{gap}(?:支付|拨付){gap}(?:工程款|进度款)", "{party}{gap}向{other}{gap}(?:工程款|进度款)", "{party}{gap}组织{gap}验收", "{pays}"]
    - id: contractor
      name: {zh: 承包人, en: Contractor}
      side: selling
      words: [承包人, 承包方, 总包方, 承包单位, 承包商, 施工单位, 施工方, 施工人, 承建方, 分包人, 分包方, 分包单位, 勘察人, 设计人, 设计方, 受托方,
        contractor, subcontractor, builder]
      cues: ["(?:发包|承包|分包)给{party}", "[由给]{party}{gap}(?:施工|承建|承包)", "{party}{gap}(?:组织|进场|负责|按图)施工", "{party}{gap}包工", "{paid}"]

- id: work-for-hire
  name: {zh: 承揽合同, en: Work for hire}
  aliases: [承揽, 定作, 定做, 订做, 订制, 定制, 加工, 修理, 维修, 修缮, 制作, 印刷, 印制, 代工, 设计, 设计作品, 创作, 约稿, 安装, 委托生产, 委托制造, 贴牌, 船舶建造,
    work for hire, work made for hire, toll manufacturing, tolling, repair, fabrication]
  cues: [定作人, 承揽人, 定作物, 加工费, 定作方, 承揽方, 样品, 图纸, 留置]
  roles:
    - id: customer
      name: {zh: 定作人, en: Customer}
      side: buying
      words: [定作人, 定作方, 定制人, 定制方, 定做方, 定做人, 委托方, 委托人, 托修方, 托修人, 送修方, 约稿方, 需方, 买方, 消费者, 客户, customer, client, buyer]
      cues: ["{party}{gap}委托{other}", "{party}{gap}(?:验收|定作|定制)", "{party}{gap}(?:向{other})?支付{gap}(?:加工费|报酬|制作费|价款)", "{party} (?:hereby )?engages", "{pays}"]
    - id: contractor
      name: {zh: 承揽人, en: Contractor}
      side: selling
      words: [承揽人, 承揽方, 加工方, 加工人, 承修方, 承修人, 修理方, 维修方, 制作方, 承制方, 承印方, 设计方, 设计师, 受托方, 受托人, 供方, 卖方,
        contractor, manufacturer, supplier, designer]
      cues: ["(?:委托|交给|交由){party}", "{party}{gap}为{other}{gap}(?:加工|制作|设计|维修)", "{party}{gap}(?:交货|开具{gap}发票)", "{paid}"]

- id: ip-licence
  name: {zh: 知识产权许可合同, en: Licence}
  aliases: [许可, 许可使用, 授权使用, 使用授权, 商标使用, 商标授权, 品牌授权, 版权授权, 著作权授权, 作品授权, 软件授权, 权授权, 专利授权, 形象授权, 出版, 专利实施, 专有技术,
    授权协议, 授权合同, licence, license, licensing, sublicense, eula, intellectual property, royalty]
  exclusions: [扣款授权, 代扣授权, 征信授权, 查询授权, 表决权]
  cues: [许可方, 许可人, 许可使用, 使用费, 独占, 专利权, 注册商标, 分许可, licensor, licensee, royalt, sublicens, licensed]
  roles:
    - id: licensee
      name: {zh: 被许可方, en: Licensee}
      side: buying
      words: [被许可方, 被许可人, 被授权方, 被授权人, 受让方, 受让人, 使用方, 使用人, 引进方, 出版者, 用户, licensee, sublicensee, customer]
      cues: ["(?:许可|授权|授予){party}", "(?:同意|允许|准许){party}{gap}(?:实施|使用)", "{party}{gap}(?:向{other})?支付{gap}(?:许可费|使用费)", "grants? (?:to )?{party}", "{pays}"]
    - id: licensor
      name: {zh: 许可方, en: Licensor}
      side: selling
      words: [许可方, 许可人, 授权方, 授权人, 出让方, 让与人, 让与方, 权利人, 专利权人, 著作权人, licensor, sublicensor, provider]
      cues: ["{party}{gap}(?:许可|授权|授予){other}", "{party} (?:hereby )?grants", "{paid}"]

- id: data-processing
  name: {zh: 数据处理协议, en: Data processing}
  aliases: [数据处理, 委托处理, 个人信息, 数据保护, 数据安全, 数据共享, 数据提供, 数据出境, 数据融合开发, 数据交易, 数据委托, 数据传输,
    data processing, data processor, data protection, dpa, data sharing, data transfer, personal data, standard contractual clauses, business associate]
  cues: [个人信息, 处理目的, 处理者, 数据安全, 个人信息主体, 转委托, personal data, data subject, processor, controller, subprocessor]
  roles:
    - id: controller
      name: {zh: 委托方（个人信息处理者）, en: Controller}
      side: buying
      words: [委托方, 委托人, 个人信息处理者, 控制者, controller, data exporter, customer, covered entity]
      cues: ["{party}{gap}委托{other}", "(?:按照?|根据|依照){party}的?{gap}指[示令]", "on behalf of {party}", "{party} is (?:a|the) (?:data )?controller"]
    - id: processor
      name: {zh: 受托方, en: Processor}
      side: selling
      words: [受托方, 受托人, 受托处理方, 处理方, 境外接收方, processor, data importer, provider, supplier, vendor, business associate]
      cues: ["委托{party}{gap}处理", "{party}{gap}转委托", "{party} (?:shall|will) (?:only )?process", "{party} is (?:a|the) (?:data )?processor"]

- id: partnership
  name: {zh: 合伙协议, en: Partnership}
  aliases: [合伙, 合伙人, 入伙, 退伙, 合伙经营, 合作经营, 共同经营, 联营, 共同投资, partnership]
  exclusions: [strategic, marketing, channel]
  cues: [合伙人, 合伙企业, 合伙事务, 入伙, 退伙, 出资, 利润分配, 亏损, general partner, limited partner, capital contribution, the partnership]
  roles:
    - {id: partner, name: {zh: 合伙人, en: Partner}, words: [合伙人, partner], cues: ["合伙|出资|partner"]}
    - {id: general-partner, name: {zh: 普通合伙人, en: General partner}, words: [普通合伙人, 执行事务合伙人, general partner]}
    - {id: limited-partner, name: {zh: 有限合伙人, en: Limited partner}, words: [有限合伙人, limited partner]}

- id: other-contract
  name: {zh: 其他合同, en: Other contract}
  aliases: [合作, 承包, 转让, 运输, 货运, 客运, 物流, 快递, 寄递, 配送, 托运, 运送, 包车, 仓储, 保管, 寄存, 赠与, 捐赠, 特许, 加盟, 连锁, 融资租赁, 回租, 保理, 保险,
    信托, 基金合同, 理财, 存管, 监管, 资金托管, 供用电, 供用水, 供用气, 供用热, 供用热力, 供电, 供水, 供气, 供热, 供暖, 采暖, 用热, 用电, 用水, 用气, 购售电, 售电,
    燃气供应, 并网, 能源管理, 入股, 流转, 转包, 互换, 出让, 土地承包, 承包经营, 征收, 拆迁, 补偿, 安置, 和解, 调解, 赔偿, 离婚, 婚前, 财产分割, 抚养, 扶养, 赡养,
    增资, 投资, 合资, 股东协议, 出资协议, 发起人, 代持, 股权激励, 期权, 一致行动, 合并, 分立, 重组, 股份认购, 同业竞争, 赞助, 代言, 借用, 实习, 廉洁, 廉政,
    安全生产, 安全管理, 安全责任, 质量保证, 保证金, 债权转让, 债务转移, 商标转让, 著作权转让, 版权转让, 知识产权转让,
    agency, franchise, joint venture, collaboration, collaborative, cooperation, alliance, co branding, sponsorship, endorsement, promotion, marketing,
    affiliate, affiliation, development, joint filing, settlement, shareholders, stockholders, merger, investment, future equity, safe, assignment,
    escrow, carriage, transportation, storage, warehousing, finance lease, insurance, design partner, referral, operating agreement, servicing,
    share subscription, stock option, indemnification, memorandum of understanding, letter of intent, right of first offer]
  cues: [托运人, 承运人, 保管人, 存货人, 赠与人, 受赠人, 特许人, 加盟, 用电人, 用气人, 运费]
  roles:
    - id: customer
      name: {zh: 接受方, en: Customer}
      side: buying
      words: [托运人, 托运方, 存货人, 存货方, 寄存人, 受赠人, 受赠方, 被特许人, 被特许方, 加盟者, 加盟方, 加盟商, 承租人, 承租方, 用电人, 用电方, 用水人, 用气人,
        用热人, 用户, 客户, 委托方, 委托人, 受让方, 受让人, 买方, 买受人, 投保人, customer, client, buyer, franchisee, shipper, lessee, assignee]
      cues: ["{party}{gap}(?:向{other})?(?:支付|交纳|缴纳){gap}(?:运费|仓储费|保管费|加盟费|承包费|承包金|服务费|货款)",
        "{party}委托{other}"]
    - id: provider
      name: {zh: 提供方, en: Provider}
      side: selling
      words: [承运人, 承运方, 保管人, 保管方, 赠与人, 赠与方, 捐赠方, 特许人, 特许方, 总部, 出租人, 出租方, 供电人, 供电方, 供水人, 供气人, 供热人, 服务方, 受托方,
        受托人, 转让方, 转让人, 出让人, 出让方, 卖方, 出卖人, 保险人, provider, supplier, seller, franchisor, carrier, lessor, assignor]

- id: not-a-contract
  name: {zh: 非合同文件, en: Not a contract}
  aliases: [通知, 告知, 起诉状, 上诉状, 答辩状, 判决, 裁定, 裁决, 申请书, 申请表, 登记表, 审批表, 章程, 决议, 纪要, 隐私政策, 保护政策, 制度, 办法, 条例, 规定, 手册, 指南,
    指引, 报告, 意见书, 律师函, 催告函, 催款函, 证明, 公告, 声明, 简历, 说明书, 须知, 提示, 招标文件, 投标文件, 授权委托书, 遗嘱, 规约, 公约, 规则, 方案, 清单, 台账,
    发票, 收据, 的函, 报价单, 对账单, 询价单, 代理词, 计划书, privacy policy, privacy notice, notice, quotation, complaint, judgment, minutes, resolution, resolutions, bylaws, articles of association,
    handbook, manual, report, invoice, resume, power of attorney, press release]
  cues: [原告, 被告, 诉讼请求, 特此通知, 此致, 本院, 本章程, 特此证明, plaintiff, defendant]
