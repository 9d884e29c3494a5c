pack: commercial
skill: construction
group: 建设工程合同
borrows: [sale]
skips: [sale-retention, sale-resale-price, sale-below-standard]
words:
  # Plain words
  hands-over: [转包, 分包, 交由, 交给, 转给, 转交, 包给, 委托, 发包, 转让]
  retention: [质保金, 质量保证金, 保修金]
  # Patterns
  outsider: ['第三[人方]', 他人, 其他(?:单位|企业|公司|施工|队伍), 合作(?:单位|方|伙伴), 关联, 施工队, 班组, 别人, 别的, 包工头, 个人, 分包(?:单位|人|商), 另一]
  # A sentence that bans or penalises the thing does not agree to it.
  policed: ['{if-so}', 视为违约, 违约金, 一经发现, 发现, 擅自]
  owner-fault: ['(?:因|由于|即使|即便|包括){gap}{owner}{gap}(?:原因|未|迟延|延误|逾期|变更|拖欠|违约|造成|导致)', '{owner}(?:原因|未按|迟延|逾期|拖欠)', '{whatever-the-cause}']
checks:
  - id: construction-terms
    question: 是否写明工程范围、工期、质量标准和价款？
    title: 未见{missing}
    shape: required
    severity: low
    look: [范围, 内容, 工期, 竣工, 完工, 质量, 价, 工程款, 费]
    elements: {工程范围: 范围|内容, 工期: 工期|竣工|完工, 质量标准: 质量, 价款: 价|工程款|费}
    advice: 这些是结算和认定违约的基础，缺项只能靠鉴定和当地计价标准补足。
    wording: 工程范围以双方确认的图纸和清单为准，工期为【天数】日，质量符合国家验收规范，合同价为【金额】元。
    basis:
      《民法典》第795条: 施工合同一般写明范围、工期、质量、造价、结算、验收和保修
    examples:
      fire: [工期九十日。]
      quiet: [工程范围见图纸，工期九十日，质量合格，总价一百万元。]
      unsure: [范围、工期、质量和价款另行约定。]
  - id: construction-qualification
    question: 是否载明承包人的资质？
    title: 未见承包人资质
    shape: required
    severity: low
    look: [资质]
    advice: 承包人没有资质或超越等级的，施工合同无效。签约前应核对证书的类别、等级和有效期。
    wording: '{contractor}保证持有与本工程相应的资质，证书编号为【编号】，并在履行期间保持有效。'
    basis:
      《建筑法》第26条: &qualified 须在资质等级范围内承揽，禁止借用或出借资质
    examples:
      fire: [乙方承建办公楼。]
      quiet: [乙方具有建筑工程施工总承包二级资质。]
      unsure: [资质证书号：____。]
  - id: construction-unqualified
    question: 承包人是否没有资质、超越资质或借用他人名义？
    title: 无资质或借用资质，施工合同无效
    shape: forbidden
    severity: high
    look: [资质, 挂靠, 名义]
    match:
      - '{lacks}{gap}资质|(?<![有])无{gap}资质|资质{gap}(?:正在|尚在|办理中|申[请办]中|过期|到期|不足|不够|低于|未达)|{need-not}{gap}资质|不(?:要求|论|审查){gap}资质 & no:分包给|交由|交给'
      - 'yes:挂靠|(?:借用|出借|借|使用{gap}公司的?){gap}资质|超[越出]{gap}资质'
      - 'yes:以{gap}名义{gap}(?:承揽|承接|施工|投标|签) & 管理费|实际施工|自负盈亏|资质'
    unless: ['{policed} & no:知悉|明知|管理费', '{barred}[^；。]{0,40}(?:资质|挂靠|名义)|不存在|未借用|保证']
    advice:
      contractor: 合同无效，工程合格也只能参照约定折价补偿，违约金和约定的管理费得不到支持，还会受到行政处罚。
      any: 合同无效，工期和违约条款都不能直接主张；明知而发包的，贵方还要为质量、事故和欠薪承担责任。
    wording: '{contractor}以自己的名义和相应等级的资质承揽并施工，不得借用或者出借资质。'
    basis:
      《建工解释一》第1条: &void 无资质、超越或借用资质、应招标而未招标以及转包、违法分包的，合同无效
      《建筑法》第26条: *qualified
      《建设工程质量管理条例》第25条: &own-name 禁止超越资质、借名承揽、转包和违法分包
      《民法典》第791条: &subletting 禁止支解发包、转包、分包给无资质单位和再分包，主体结构须自行施工
    examples:
      fire: [乙方暂无施工资质，甲方对此知悉。, 乙方挂靠某建筑公司承接本工程。, 乙方以丙公司名义施工，向其交纳管理费。]
      quiet: [乙方不得借用他人资质。, 乙方不具备资质的，甲方可以解除合同。]
      unsure: [资质等级：____。]
  - id: construction-permits
    question: 工程是否未取得规划许可，或约定无施工许可先行开工？
    title: 未取得规划或施工许可
    shape: forbidden
    severity: high
    look: [规划, 施工许可, 报建]
    match:
      - '(?:{lacks}|{need-not}(?:办理|等待?|取得)){gap}(?:规划(?:许可|审批|手续)|施工许可|报建)|(?:规划(?:许可|手续)|施工许可)证?{gap}(?:尚未|未办|正在|办理中|补办|后补)'
      - '施工许可证?{gap}前 & yes:先行?(?:开工|进场|施工)|即{gap}(?:开工|施工)'
    unless: ['{policed}', '{barred}{gap}(?:开工|施工)|限额以下|依法(?:无须|无需|不需)']
    advice: 起诉前仍没有规划许可的，施工合同无效；没有施工许可而开工的，会被责令停工并处罚款。
    wording: '{owner}应当在开工前取得建设工程规划许可证和施工许可证；未取得的，{contractor}有权不开工，工期顺延。'
    basis:
      《建工解释一》第3条: 未取得规划审批手续的施工合同无效，起诉前取得的除外
      《建筑法》第7条: 开工前应领取施工许可证，限额以下的小型工程除外
      《城乡规划法》第40条: 在规划区内建设应申请建设工程规划许可证
    examples:
      fire: [本工程尚未取得建设工程规划许可证。, 施工许可证办妥前，乙方应先行开工。]
      quiet: [未取得施工许可证不得开工。, 甲方未办理施工许可的，工期顺延。]
      unsure: [施工许可证号：____。]
  - id: construction-no-tender
    question: 必须招标的工程是否未经招标或先定后招？
    title: 应招标而未招标，或先定后招
    shape: forbidden
    severity: high
    look: [招标, 招投标, 直接发包, 直接委托]
    match:
      - '(?:未经|不经|{need-not}|不|未)(?:进行|履行|组织|公开|再)*招投?标|直接(?:发包|委托) & contract:(?<!不属于)(?<!不属)(?<!非)(?<!不属于依法)(?:必须|应当)(?:进行|公开)?招标|财政(?:资金|拨款|投资)|国有资金|政府投资'
      - 'yes:(?:补办|补走|后补|再走|再办){gap}招投?标|招投?标{gap}(?:仅|只){gap}(?:形式|手续|备案)|(?:确保|保证){gap}中标'
    unless: ['{policed}|不属于|未达到?{gap}(?:标准|规模|限额)']
    advice: 达到规模标准而未招标，或者先谈定再走程序的，合同无效；工程合格也只能折价补偿，相关人员还会被追责。
    wording: 本工程依法必须招标的，双方在完成招标程序后按照招标文件和中标文件订立合同。
    basis:
      《建工解释一》第1条: *void
      《招标投标法》第3条: 使用国有资金或关系公共利益且达到规模标准的工程必须招标
      《招标投标法》第43条: 确定中标人前不得就实质性内容谈判
    examples:
      fire: [本工程使用财政资金，双方同意不经招标直接签约。, 乙方先进场，甲方事后补办招标手续。]
      quiet: [本工程不属于必须招标的项目，由甲方直接发包。]
      unsure: [招标编号：____。]
  - id: construction-side-deal
    question: 是否在中标合同之外另定价款、工期或让利？
    title: 背离中标合同的约定不能作为结算依据
    shape: forbidden
    severity: high
    when: '中标|招标|备案合同'
    look: [中标, 备案, 让利, 下浮, 招标文件, 捐]
    match:
      - '(?:中标|备案){gap}(?:仅|只){gap}(?:备案|手续|形式)|(?:中标|备案)的?(?:合同|价){gap}不作为{gap}(?:结算|履行)|不按{gap}中标'
      - '中标(?:合同|通知书|价)|备案的?合同|招标文件 & 不一致|不同|冲突|抵触 & yes:以(?:本|补充|另行){gap}为准 & no:实质性{gap}(?:除外|以中标)|非实质'
      - 'yes:中标{gap}(?:基础上|之外|以外)[^；。]{0,20}(?:让利|下浮|优惠|返还|捐|无偿|压缩|缩短)|中标价{gap}(?:下浮|让利)|(?:另行?|再)(?:向{gap})?让利'
    unless: ['{barred}{gap}(?:另行|背离|让利|要求)']
    advice: 范围、工期、质量、价款与中标合同不一致的，任何一方都可要求按中标合同执行；变相降价的另行约定无效。
    wording: 工程范围、工期、质量和价款以中标合同为准，双方不另行订立背离其实质性内容的协议。
    basis:
      《建工解释一》第2条: 实质性内容以中标合同为准，以让利等方式变相降价的约定无效
      《招标投标法》第46条: 不得再行订立背离合同实质性内容的协议
      《招标投标法实施条例》第57条: 合同主要条款应与招标、投标文件一致
    examples:
      fire: [中标合同仅用于备案，结算按本协议。, 乙方在中标价基础上再让利8%。, 本协议与中标合同不一致的，以本协议为准。]
      quiet: [本合同与中标合同不一致的，以中标合同为准。]
      unsure: [中标价：____。]
  - id: construction-assignment
    question: 是否允许转包、支解分包，或把主体结构交给他人施工？
    title: 转包或分包主体结构，约定无效
    shape: forbidden
    severity: high
    look: ['{hands-over}', 肢解, 支解, 实际施工]
    match:
      - '(?:全部|整体|整个|全盘|所有)的?(?:建设)?(?:工程|施工)|工程{gap}(?:全部|整体|全盘|一并)|主体(?:结构|工程) & yes:转包|分包给|(?:可以?|有权|允许|同意){gap}分包|(?:交由|交给|转给|转交|包给|委托|转让给|由){gap}{outsider} & no:(?:主体(?:结构|工程)?|关键性?工作?)[^，；。]{0,8}(?:以外|之外|除外|外的)|除{gap}主体|非主体|自行(?:完成|施工)|劳务'
      - 'yes:(?:{may}|允许|同意){gap}转包|转包给'
      - 'yes:(?:[肢支]解|拆分|分解){gap}(?:分包|发包|转)'
    unless: ['{policed} & no:不{gap}(?:违约|异议)', '{barred}[^；。]{0,40}(?:{hands-over})|禁止分包|监理|检测|审计|验收|保险|鉴定']
    advice: 转包和主体结构分包为法律禁止，发包人同意也不例外。相关合同无效，承包人会被没收违法所得、罚款，并对质量承担连带责任。
    wording: '{contractor}不得转包或者支解后分包，主体结构应当自行施工；其他专业工程经{owner}同意，可以分包给具备相应资质的单位。'
    basis:
      《民法典》第791条: *subletting
      《建筑法》第28条: 禁止转包和肢解后以分包名义转包
      《建筑法》第29条: &subcontract 分包须经认可且分包人有资质，主体结构自行完成，不得再分包，总分包连带负责
      《建设工程质量管理条例》第25条: *own-name
      《建工解释一》第1条: *void
    examples:
      fire: [乙方可以将全部工程交给其他单位施工。, 主体结构可以分包给第三方。, 甲方同意乙方转包。, 乙方可将工程拆分后分别发包。]
      quiet: [乙方不得将全部工程转包给第三人。, 主体结构以外的工程可以分包给其他单位。]
      unsure: [允许分包的工程：____。]
  - id: construction-subcontract
    question: 是否允许再分包、分包给无资质者，或免除总包对分包的责任？
    title: 违法分包或免除总包责任
    shape: forbidden
    severity: high
    look: ['{hands-over}']
    match:
      - 'yes:(?:{may}|允许|同意)[^；。]{0,20}(?:再次?|二次|另行再|层层|转手)(?:行)?分包 & no:劳务'
      - 'yes:分包|交由|交给|包给 & (?:不具[备有]|没有|无|{need-not}|不论|无论|不要求|不受|不限){gap}资质|给{gap}(?:包工头|个人|自然人)'
      - '分包{gap}(?:质量|工程|安全) & {contractor}{gap}(?:不承担|不负|免责|无关) & no:指定|直接发包|工资'
      - 'contractor:{may}{gap}分包 & {without-consent} & no:劳务'
    unless: ['{policed} & no:不{gap}(?:违约|异议|承担)', '{barred}[^；。]{0,40}(?:{hands-over})']
    advice: 这样的分包合同无效；总包单位仍须对分包工程的质量、安全和工人工资负责，不能靠约定脱身。
    wording: 分包应当经{owner}同意，分包人应当具备相应资质且不得再分包；{contractor}与分包人就分包工程承担连带责任。
    basis:
      《民法典》第791条: *subletting
      《建筑法》第29条: *subcontract
      《建设工程质量管理条例》第27条: 总包与分包单位对分包工程质量承担连带责任
      《建筑法》第55条: 总包单位对分包工程质量承担连带责任
      《建工解释一》第1条: *void
    examples:
      fire: [分包单位可以将其工程再分包。, 乙方可将水电工程分包给没有资质的班组。, 分包工程的质量问题与乙方无关。]
      quiet: [分包单位不得再分包。, 乙方不得分包给不具备资质的单位。]
      unsure: [分包人：____。]
  - id: construction-lower-standard
    question: 是否约定降低强制性标准、使用不合格材料或擅动承重结构？
    title: 约定降低工程质量或安全标准
    shape: forbidden
    severity: high
    look: [强制性, 标准, 规范, 不合格, 承重, 配筋, 标号, 检验, 检测, 复试, 送检]
    match:
      - '(?:{need-not}|可以?不|不按|不执行|(?:可以?|允许|同意|要求|有权|应){gap}(?:低于|降低|突破|违反)){gap}(?:强制性|国家{gap}(?:标准|规范)|质量标准|抗震|安全标准|配筋|标号)'
      - '强制性 & 不一致|冲突|低于|不符 & yes:以{owner}{gap}为准|按{owner}{gap}(?:执行|施工)|{barred}拒绝'
      - '材料|钢筋|水泥|构配件 & (?:{need-not}|不经|免)(?:进行|再)?(?:检验|检测|复试|送检){gap}(?:使用|用于)|(?:{need-not}|不经|免)(?:检验|检测|复试|送检)，?(?:即可|直接)|不合格{gap}(?:仍|也|亦){gap}使用'
      - 'yes:(?:拆除?|打掉|砸|改动|变动|开洞){gap}承重|承重{gap}拆 & {need-not}{gap}(?:设计|审批|方案)|按{owner}{gap}要求'
    unless: ['{barred}[^；。]{0,30}(?:降低|低于|违反|使用|拆|变动)|有权拒绝|{policed}']
    advice: 强制性标准不能由合同降低，承包人对这种要求应当拒绝。照此施工，双方都会被处罚，并对质量事故承担责任。
    wording: 工程应当符合工程建设强制性标准；材料经检验合格方可使用，变动主体和承重结构须有具备资质的单位出具的设计方案。
    basis:
      《建设工程质量管理条例》第10条: &no-pressure 不得任意压缩合理工期，不得要求违反强制性标准、降低质量
      《建筑法》第54条: 不得要求违反质量、安全标准，施工企业应当拒绝
      《建筑法》第59条: 材料须经检验，不合格的不得使用
      《建设工程质量管理条例》第15条: 变动主体和承重结构须有设计方案
    examples:
      fire: [为节约造价，甲方有权要求降低抗震标准。, 甲供材料无须检验，直接使用。, 乙方按甲方要求拆除承重墙。]
      quiet: [甲方不得要求乙方违反强制性标准。]
      unsure: [质量标准：____。]
  - id: construction-rushed
    question: 发包人是否可以任意压缩工期？
    title: 发包人可以任意压缩工期
    shape: forbidden
    severity: high
    protects: contractor
    look: [压缩, 缩短, 提前竣工, 提前完工, 赶工]
    match: ['yes:压缩|缩短|提前[竣完]工 & 工期|[竣完]工 & {at-will}|{barred}(?:拒绝|异议)|不受{gap}(?:合理|定额)']
    unless: ['{by-agreement} & no:{without-consent}']
    advice: 法律禁止任意压缩合理工期；赶工增加的费用和质量、安全风险却会先落在承包人身上。
    wording: 提前竣工应当经双方书面同意，不得短于合理工期，赶工费用由{owner}承担。
    basis:
      《建设工程质量管理条例》第10条: *no-pressure
      《建设工程安全生产管理条例》第7条: 建设单位不得压缩合同约定的工期
    examples:
      fire: [乙方有权单方压缩工期，甲方不得拒绝。]
      quiet: [乙方不得任意压缩工期。]
      unsure: [赶工费：____。]
  - id: construction-named-supplier
    question: 由承包人采购的材料，发包人是否指定了厂家或供应商？
    title: 发包人指定材料厂家或供应商
    shape: forbidden
    protects: contractor
    look: [指定]
    match: ['材料|设备|钢|水泥|混凝土|构配件 & yes:{owner}{gap}指定{gap}(?:厂|供应商|供货|经销商|公司|单位) & 采购|购买|购入|进货 & no:甲供|{owner}(?:自行|负责)(?:采购|供应)']
    advice: 约定由承包人采购的，发包人不得指定厂家或供应商；价格和供货由别人决定，质量和工期责任却在承包人。
    wording: 由{contractor}采购的材料设备，{owner}可以提出技术标准，但不指定生产厂或者供应商。
    basis:
      《建筑法》第25条: 由承包单位采购的材料设备，发包单位不得指定生产厂、供应商
    examples:
      fire: [甲方采购的钢材必须从乙方指定的供应商处购买。]
      quiet: [甲方采购的材料，乙方不得指定供应商。]
      unsure: [指定堆放地点：____。]
  - id: construction-early-use
    question: 是否约定未经竣工验收合格即交付使用？
    title: 未经竣工验收即交付使用
    shape: forbidden
    severity: high
    look: [验收]
    match:
      - '(?:未经|不经|{need-not}(?:等待?|经过?|组织|进行|办理|待)?|不等|未通过|{even-if}{gap})(?:竣工)?验收|验收(?:合格)?之?前|验收不合格|验收{gap}(?:后补|补办|事后)|(?:再|后)(?:行|补办?|组织)+(?:竣工)?验收 & yes:投入(?:使用|生产|运营)|交付{gap}使用|先行?{gap}(?:使用|入住|投产)|(?:{may}|即){gap}(?:使用|入住|投产|开业|营业)'
    unless: ['{barred}{gap}(?:交付|使用|投入|入住)|擅自|使用的，|(?<![甲乙双包])方可|材料|隐蔽']
    advice:
      owner: 法律禁止使用未经验收的工程。贵方会被罚款，而且一经使用，除地基和主体结构外不能再主张使用部分的质量问题。
      any: 法律禁止交付未经验收的工程；提前使用后，损坏的原因和保修起点都难以分清。
    wording: 工程经竣工验收合格后方可交付使用。
    basis:
      《民法典》第799条第2款: 未经验收或验收不合格的工程不得交付使用
      《建筑法》第61条第2款: 竣工验收合格后方可交付使用
      《建设工程质量管理条例》第16条: 建设单位应组织竣工验收，合格后方可使用
      《建工解释一》第14条: 擅自使用后，不能再就使用部分的质量主张权利
    examples:
      fire: [甲方可以在竣工验收前先行使用。, 工程完工即投入使用，无须竣工验收。, 厂房先投入生产，验收手续事后补办。]
      quiet: [未经验收的工程不得交付使用。, 未经验收甲方擅自使用的，视为合格。, 验收合格后即交付使用，不必等待结算。]
      unsure: [验收日期：____。]
  - id: construction-warranty
    question: 各部位的保修期是否达到法定最低期限？
    title: 保修期短于法定最低期限
    shape: computed
    compute: construction.warranty
    severity: high
    protects: owner
    portable: true
    when: '工程|施工|装修|商品房'
    look: [保修, 质保, 包修, 防水, 主体, 供热, 管线, 装修]
    headings: [保修, 质保]
    match: ['context:保修|质保期|包修']
    unless: ['{retention}|保证金|缺陷责任期|[退返]还|付清|支付|工期']
    advice: 低于法定下限的约定无效，承包人仍须按法定期限保修，自竣工验收合格之日起算。
    wording: 保修期自竣工验收合格之日起算：地基基础和主体结构为设计使用年限，防水和防渗漏五年，供热供冷两个采暖期、供冷期，管线、设备安装和装修两年。
    basis:
      《建设工程质量管理条例》第40条: 主体为设计使用年限，防水五年，供热供冷两期，管线、安装和装修两年
      《建筑法》第62条: 实行质量保修制度，最低期限由国务院规定
    examples:
      fire:
        - 屋面防水工程保修三年。
        - 主体结构工程的保修期为十年。
        - 工程保修期：防水五年，电气管线、装修一年。
        - 供热工程保修一个采暖期。
        - 装修完工后整体保修期为12个月。
      quiet: [工程保修期：防水五年，装修两年，其他项目一年。, 防水工程保修期内，乙方应在七日内到场。, 防水工程的质保金两年后返还。]
      unsure: [防水工程保修期为____年。]
  - id: construction-no-warranty
    question: 是否免除了保修责任，或把保修期提前起算？
    title: 免除保修责任或提前起算保修期
    shape: forbidden
    severity: high
    protects: owner
    look: [保修, 质量, 合理使用]
    match:
      - 'contractor:不(?:再)?(?:承担|负责?|提供|予){gap}保修|免除{gap}保修|不设保修 & no:期满|届满|期外|不当|人为|第三|不可抗力|擅自|自行|范围|原因|甲供|非'
      - '(?:验收合格|交付|返还|退还)后 & 主体|地基|任何质量|一切质量 & contractor:{not-liable}|不再{gap}责任 & no:不当|擅自|除外'
      - '保修期{gap}(?:自|从){gap}(?:开工|进场|签订|签约|合同生效)'
    unless: ['不(?:能|得|因此)?免除|不影响']
    advice: 保修是承包人的法定义务，不因验收、结算或退还质保金而免除；合理使用期限内因其原因造成损害的，仍须赔偿。
    wording: '{contractor}自竣工验收合格之日起依法承担保修责任，质量保证金的返还不影响该责任。'
    basis:
      《建设工程质量管理条例》第41条: 保修范围和期限内的质量问题，施工单位应保修并赔偿
      《建设工程质量管理条例》第40条: 保修期自竣工验收合格之日起算
      《建筑法》第62条: 建筑工程实行质量保修制度
      《民法典》第802条: 因承包人原因在合理使用期限内造成损害的，应当赔偿
    examples:
      fire: [工程交付后乙方不承担保修责任。, 保修期自开工之日起计算。]
      quiet: [人为损坏的，乙方不承担保修责任。, 保修期自竣工验收合格之日起计算。]
      unsure: [保修范围：____。]
  - id: construction-retention
    question: 质量保证金的比例是否可以接受？
    title: 质量保证金高达价款的{value}
    shape: computed
    compute: construction.share_of_price
    roles: [contractor]
    look: ['{retention}']
    limit: {measure: percent, near: '{retention}', position: retention-percent}
    advice: 这部分工程款要被占用到缺陷责任期满。主管部门的质量保证金管理办法另有比例上限，该文件不在本地法规库，请另行核对。
    wording: 质量保证金为结算价的{standard}，{contractor}可以用保函替代。
    examples:
      fire: [预留结算价的15%作为质量保证金。]
      quiet: [结算后付至97%，余3%为质保金。]
      unsure: [质保金比例为____。]
  - id: construction-retention-release
    question: 质量保证金是否在竣工验收后两年内返还？
    title: 质量保证金要到{value}后才返还
    shape: limit
    roles: [contractor]
    look: ['{retention}']
    match: ['返还|退还|付清|支付|退回|结清']
    limit: {measure: years, near: '满|缺陷责任期|验收', max: 2}
    advice: 没有约定时，验收满两年即可要求返还；约定更长的，法院一般照约定处理。保修义务并不以扣留保证金为前提。
    wording: 质量保证金在竣工验收合格满两年后十四日内返还，返还不影响保修义务。
    basis:
      《建工解释一》第17条: 按约定期限返还；未约定的，自通过竣工验收满两年返还
    examples:
      fire: [质保金在竣工验收满五年后返还。]
      quiet: [质保金在竣工验收满两年后返还。]
      unsure: [质保金在保修期满后返还。]
  - id: construction-priority-waiver
    question: 承包人是否放弃或被限制了工程价款优先受偿权？
    title: 放弃或限制工程价款优先受偿权
    shape: forbidden
    severity: high
    protects: contractor
    look: [优先受偿, 优先权, 折价, 拍卖]
    match: ['{gives-up}[^；。]{0,30}(?:优先受偿|优先权|折价|拍卖)|优先受偿权?{gap}(?:劣后|后于|让位|予以放弃|自愿放弃)']
    unless: ['(?:不得|不能|无权){gap}(?:放弃|限制|排除)|不(?:因|视为|构成|影响|放弃)|利息|违约金|十八个月|18个月']
    advice:
      contractor: 发包人无力付款时，贵方将排在抵押权人之后。只有损害建筑工人利益的放弃才不被支持，不能指望它当然无效。
      any: 放弃损害建筑工人利益的，法院不予支持，贵方和贷款银行都不能依赖这一条。
    wording: '{contractor}依法享有建设工程价款优先受偿权。'
    fallback: 如须为融资让步，只对特定银行、特定金额放弃顺位，并由对方提供等额的付款担保。
    basis:
      《建工解释一》第42条: 放弃或限制优先受偿权而损害建筑工人利益的，不予支持
      《民法典》第807条: &priority 经催告仍不付款的，工程价款就折价或拍卖所得优先受偿
    examples:
      fire: [甲方自愿放弃工程价款优先受偿权。, 甲方承诺不就本工程主张优先受偿。]
      quiet: [本条不视为甲方放弃优先受偿权。]
      unsure: [优先受偿的范围：____。]
  - id: construction-priority-period
    question: 优先受偿权的行使期限是否被写得长于十八个月？
    title: 优先受偿权的期限写成了{value}
    shape: limit
    severity: high
    look: [优先受偿]
    limit: {measure: months, near: '优先受偿|行使', max: 18}
    advice: 十八个月是最长期限，自应付工程款之日起算，不能约定延长；照合同等待，权利会先行消灭。
    wording: '{contractor}应当自{owner}应当给付工程价款之日起十八个月内行使优先受偿权。'
    basis:
      《建工解释一》第41条: 优先受偿权最长十八个月，自应付工程价款之日起算
      《民法典》第807条: *priority
    examples:
      fire: [乙方可在三年内行使优先受偿权。]
      quiet: [优先受偿权的行使期限为十八个月。]
      unsure: [乙方享有优先受偿权。]
  - id: construction-priority-shortened
    question: 优先受偿权的行使期限是否被缩短？
    title: 优先受偿权的期限被缩短为{value}
    shape: limit
    protects: contractor
    look: [优先受偿]
    match: ['行使|主张']
    unless: ['催告']
    limit: {measure: months, near: '优先受偿|行使', min: 18}
    advice: 现行的最长期限是十八个月，六个月是已废止的旧规定；缩短属于对权利的限制，损害建筑工人利益的不获支持。
    wording: '{contractor}可以自{owner}应当给付工程价款之日起十八个月内行使优先受偿权。'
    basis:
      《建工解释一》第41条: 优先受偿权最长十八个月，自应付工程价款之日起算
      《建工解释一》第42条: 限制优先受偿权而损害建筑工人利益的，不予支持
    examples:
      fire: [甲方应在竣工后六个月内行使优先受偿权。]
      quiet: [甲方应在十八个月内行使优先受偿权。]
      unsure: [甲方可以行使优先受偿权。]
  - id: construction-public-advance
    question: 政府投资项目是否要求施工单位垫资？
    title: 政府投资项目不得垫资施工
    shape: forbidden
    severity: high
    protects: contractor
    when: '政府投资|财政(?:资金|拨款|投资|预算)'
    look: [垫资, 垫付, 带资, 自筹]
    match: ['yes:垫资|带资|垫付{gap}(?:工程|建设|资金)|{contractor}{gap}自筹']
    unless: ['不属于政府|非政府|工资']
    advice: 政府投资项目依法不得由施工单位垫资；要求垫资往往说明资金没有落实，回款风险很高。
    wording: '{owner}保证建设资金已经落实，按月支付进度款，不要求{contractor}垫资。'
    basis:
      《政府投资条例》第22条: 政府投资项目的资金应落实到位，不得由施工单位垫资建设
    examples:
      fire: [本工程为政府投资项目，由甲方全额垫资施工。]
      quiet: [本工程为政府投资项目，不得要求甲方垫资。]
      unsure: [政府投资____元，自筹____元。]
  - id: construction-advance
    question: 承包人是否须无息垫资，或到竣工后才能收款？
    title: 承包人无息垫资施工
    shape: forbidden
    roles: [contractor]
    look: [垫资, 带资, 进度款]
    match: ['yes:垫资|带资 & no:contract:垫资[^。]{0,30}(?:利率|lpr|按{gap}计息)', '不(?:支付|付|设|予支付){gap}进度款 & no:{for-cause}|的，']
    advice: 没有约定利息的垫资不能主张利息；工程越往后，贵方被占用的资金越多，也越难停工。
    wording: '{owner}每月按已完工程价款的80%支付进度款；垫资部分按一年期贷款市场报价利率计息。'
    basis:
      《建工解释一》第25条: &advance 未约定的垫资利息不予支持，约定的以同期贷款利率或LPR为限
    examples:
      fire: [甲方垫资施工至主体封顶。, 施工期间不支付进度款。]
      quiet: [甲方垫资部分按LPR计息。, 进度款按月支付。]
      unsure: [进度款比例：____。]
  - id: construction-advance-interest
    question: 垫资利息是否高于同期贷款市场报价利率？
    title: 垫资利息超出LPR的部分不获支持
    shape: computed
    compute: construction.advance_interest
    look: [垫资, 垫付]
    match: ['息|利率|lpr|资金占用']
    unless: ['不计|无息|不支付|工资']
    advice: 法院只支持不高于垫资时同类贷款利率或LPR的部分，不适用民间借贷的四倍标准。
    wording: 垫资利息按垫资时的一年期贷款市场报价利率计算。
    basis:
      《建工解释一》第25条: *advance
    examples:
      fire: [垫资款按年利率12%计息。, 垫资利息按LPR的两倍计算。]
      quiet: [垫资利息按一年期LPR计算。]
      unsure: [垫资利息另议。]
  - id: construction-audit
    question: 结算是否以没有期限的审计或财政评审为准？
    title: 结算取决于没有期限的审计
    shape: forbidden
    roles: [contractor]
    look: [审计, 财政评审, 财审]
    match: ['yes:(?:以|按|待|经|根据){gap}(?:审计|财政评审|财审) & 为准|依据|后{gap}(?:支付|付)|确定 & no:clause:(?:审计|评审|财审)[^。]{0,24}[日天月]内{gap}(?:完成|出具)|[日天月]内{gap}(?:完成|出具){gap}(?:审|结)']
    advice: 审计拖多久，尾款就压多久，审减额也由别人决定。依2026年6月30日起施行的建工解释（二）第十三条，未约定期限的最长等一年，此后可申请造价鉴定。
    wording: 审计或者评审应当在{contractor}提交结算文件后九十日内完成；逾期的，按双方确认的结算价付款。
    examples:
      fire: [结算价以审计机关的审计结果为准。]
      quiet: [结算以审计结果为准，审计应在九十日内完成。, 结算不以审计结果为依据。]
      unsure: [审计单位：____。]
  - id: construction-settlement
    question: 是否约定了结算审核的期限和逾期不答复的后果？
    title: 未见结算逾期视为认可的约定
    shape: required
    severity: low
    roles: [contractor]
    look: [结算]
    match: ['block:视为{gap}(?:认可|同意|确认)']
    advice: 只有合同写明“逾期不答复视为认可”，贵方才能直接按送审价主张工程款。
    wording: '{owner}应当在收到竣工结算文件后二十八日内答复；逾期不答复的，视为认可该结算文件。'
    basis:
      《建工解释一》第21条: 约定逾期不答复视为认可结算文件的，按约定处理
    examples:
      fire: [竣工后办理结算。]
      quiet: [收到结算文件二十八日内不答复的，视为认可。]
      unsure: [结算文件____日内不答复的，视为认可。]
  - id: construction-deemed-settlement
    question: 发包人是否会因很短时间未答复而被视为认可结算或签证？
    title: 短期未答复即视为认可结算
    shape: forbidden
    roles: [owner]
    look: [结算, 送审]
    match: ['(?<![\d十])(?:[1-7一二两三五七]个?(?:工作)?[日天]|\d\d小时)内 & yes:视为{gap}(?:认可|同意|确认) & no:视为{contractor}']
    advice: 法院会照此按对方的送审价判付，贵方不能再申请核减。
    wording: '{owner}在收到完整结算资料后六十日内答复；逾期且经书面催告十五日仍不答复的，方视为认可。'
    basis:
      《建工解释一》第21条: 约定逾期不答复视为认可结算文件的，按约定处理
    examples:
      fire: [甲方收到结算书三日内未答复的，视为认可。]
      quiet: [甲方收到结算书二十八日内未答复的，视为认可。]
      unsure: [结算期限：____。]
  - id: construction-fixed-price
    question: 固定价是否把人工、材料涨价的风险全部留给承包人？
    title: 人工、材料涨价一律不调价
    shape: forbidden
    roles: [contractor]
    look: [涨, 波动, 市场, 价格变]
    match: ['材料|人工|物价|钢材|主材 & 不(?:予|作|做|得|再|因{gap})?(?:任何)?调[整价差]|{barred}{gap}(?:调[整价差]|加价)|包死 & 任何|一律|无论|不论|不管|均不|所有|多大']
    unless: ['clause:超[过出]{gap}(?:%|百分之)', '以内|范围内']
    advice: 约定本身有效。工期内涨价再多，除非构成情势变更，也只能由贵方消化。
    wording: 主要材料和人工价格较基准日涨跌超过5%的，超过部分据实调整。
    fallback: 至少约定因{owner}原因延误期间的涨价由其承担。
    examples:
      fire: [无论材料价格如何上涨，合同价均不予调整。]
      quiet: [材料价格波动在5%以内的均不调整。]
      unsure: [市场基准价：____。]
  - id: construction-owner-delay
    question: 发包人原因造成停工、延误时，承包人是否不能顺延工期或索赔？
    title: 发包人造成的延误由承包人承担
    shape: forbidden
    roles: [contractor]
    look: [顺延, 停工, 窝工, 停建, 缓建, 延误]
    match: ['{owner-fault} & 不(?:予|得|作|再)?顺延|{gives-up}[^；。]{0,20}(?:顺延|索赔|[停窝]工|补偿|赔偿)|不予?(?:补偿|赔偿)|[停窝]工{gap}(?:由{contractor}|{contractor}{own-risk})']
    unless: ['(?:因|由于){contractor}{gap}原因|除{gap}{owner}|非{gap}{owner}|未{gap}(?:提出|申请)']
    advice: 图纸、场地或资金不到位时，贵方不仅自担停工窝工损失，还可能被追究逾期竣工的违约金。
    wording: 因{owner}原因造成停工或者延误的，工期相应顺延，{owner}赔偿停工、窝工等损失。
    basis:
      《民法典》第803条: 发包人未按约提供场地、资金、资料的，可以顺延工期并索赔
      《民法典》第804条: 因发包人原因停建、缓建的，应赔偿停工、窝工等损失
    examples:
      fire: [因乙方原因停工的，工期不予顺延。, 乙方逾期付款的，甲方不得停工或索赔。]
      quiet: [因甲方原因延误的，工期不予顺延。, 因乙方原因停工的，工期顺延。]
      unsure: [停工补偿标准：____。]
  - id: construction-payment-in-kind
    question: 发包人是否可以用房屋或远期票据抵付工程款？
    title: 发包人可以以房、以票抵付工程款
    shape: forbidden
    roles: [contractor]
    look: [抵, 商业承兑, 商票]
    match: ['以房|房[屋产源]|车位|实物|商业承兑|商票 & 工程款|价款|进度款 & owner:有权|可以|可自行|决定|{barred}拒绝|(?:须|应|必须)接受']
    unless: ['{by-agreement} & no:{without-consent}', '抵押|优先受偿']
    advice: 贵方收到的可能是难以变现的房产或到期不能兑付的票据，工资和材料款却要付现金。
    wording: 工程款以银行转账支付；以其他方式抵付的，须经{contractor}逐笔书面同意。
    examples:
      fire: [乙方有权以房屋抵付工程款。]
      quiet: [经双方协商一致，可以房屋抵付工程款。]
      unsure: [抵扣方式：____。]
  - id: construction-wages
    question: 人工费是否按月拨付，工人工资是否被拖延、折抵或推卸？
    title: 违反农民工工资支付的强制性规定
    shape: forbidden
    severity: high
    look: [人工费, 工资, 欠薪]
    match:
      - '(?:人工费|工资)[^；。]{0,20}(?:每|按)个?(?:季|半年|年|[两二三四六2-6]个月|(?:45|60|90|四十五|六十|九十)[日天])|(?:每|按)个?(?:季|半年|[两二三四六2-6]个月){gap}(?:人工费|工资)|(?:拨付|支付)周期{gap}(?:[两二三四六2-6]个月|季|半年|(?:45|60|90|四十五|六十|九十)[日天]) & 拨|付|发|结 & no:调整|调差|信息价'
      - 'yes:(?:人工费|工资)[^；。]{0,20}(?:竣工|完工|年底|年终|春节|结算后)[^；。]{0,10}(?:一次|统一|一并|再){gap}(?:付|发|结) & no:保证金'
      - '{need-not}(?:开[设立]|设立){gap}专用?账?户|不(?:开[设立]|设立?){gap}专用?账?户'
      - 'yes:(?:以|用){gap}(?:实物|房|购物卡|材料|商品){gap}(?:抵|代替|发放){gap}工资|工资{gap}(?:可以?|有权)[以用]{gap}(?:实物|购物卡|房)'
      - '争议|纠纷 & yes:(?:暂停|停止|拒绝|暂缓|中止){gap}人工费'
      - '分包{gap}(?:拖欠|欠薪|工资) & {not-liable}|不{gap}(?:先行|垫付)'
    unless: ['{barred}{gap}(?:以|因|拖欠|暂停)|{listed-event}']
    advice: 人工费须至少每月拨入专用账户，工资须以货币支付；分包欠薪的由总包先行清偿。违反的会被责令停工、罚款，内部约定不能对抗工人。
    wording: '{owner}按月将人工费用足额拨入农民工工资专用账户，不因争议停付；工资按月以货币支付给本人。'
    basis:
      《保障农民工工资支付条例》第24条: 应约定人工费用，拨付周期不得超过一个月
      《保障农民工工资支付条例》第26条: 总包单位应开设工资专用账户
      《保障农民工工资支付条例》第30条: 分包单位欠薪的，由总包单位先行清偿
      《保障农民工工资支付条例》第35条: 不得因工程争议停拨人工费用
      《保障农民工工资支付条例》第11条: 工资须以货币支付，不得以实物替代
    examples:
      fire: [人工费每季度拨付一次。, 工人工资待竣工后一次性结清。, 本工程不设农民工工资专用账户。, 分包单位拖欠工资的，与乙方无关。]
      quiet: [人工费按月拨付至专用账户。, 甲方不得因争议暂停拨付人工费。]
      unsure: [人工费比例：____。]
  - id: construction-site-safety
    question: 总包单位的现场安全责任是否被约定免除？
    title: 总包单位的安全责任不能约定免除
    shape: forbidden
    when: '分包'
    look: [安全]
    match: ['安全(?:生产|事故|责任|管理) & 分包|contract:分包合同 & 一切|全部|任何|均|概|{even-if} & yes:{not-liable}']
    unless: ['不服从|违[章反规]|擅自|(?<!何)(?<!种)原因(?:造成|导致) & no:{even-if}']
    advice: 总包单位对现场安全负总责，并与分包单位承担连带责任；约定只能用于事后的内部分担。
    wording: 总承包单位对施工现场的安全生产负总责，分包单位服从其管理；事故损失在双方之间按过错分担。
    basis:
      《建设工程安全生产管理条例》第24条: 总包对现场安全负总责，与分包单位承担连带责任
      《建筑法》第45条: 实行施工总承包的，现场安全由总承包单位负责
    examples:
      fire: [分包工程的一切安全事故与总包单位无关。]
      quiet: [总包单位对分包工程的安全负连带责任。]
      unsure: [分包安全员：____。]
  - id: construction-other-bonds
    question: 是否收取了法定四种之外的保证金？
    title: 收取法定种类之外的工程保证金
    shape: forbidden
    protects: contractor
    look: [保证金, 押金]
    match: ['yes:(?:诚信|廉[政洁]|安全|文明施工|工期|进度|信誉|资料|进场|入场|风险)(?:生产|施工)?(?:保证金|押金) & [交缴收]']
    advice: 工程建设中只能收取投标、履约、质量和农民工工资四种保证金，向中小企业收取的其他保证金应当退还。
    wording: 除依法设立的履约保证金、质量保证金和农民工工资保证金外，{owner}不收取其他保证金。
    basis:
      《保障中小企业款项支付条例》第13条: 工程建设中不得收取法定四种之外的保证金
    examples:
      fire: [甲方进场前交纳诚信保证金十万元。]
      quiet: [甲方交纳履约保证金十万元。]
      unsure: [保证金____元。]
  - id: construction-extras
    question: 承包人是否可以不经确认增项加价或换用材料？
    title: 承包人可以自行增项或换料
    shape: forbidden
    roles: [owner]
    look: [增项, 增加, 替换, 更换, 代用, 追加, 替代]
    match: ['contractor:增项|增加{gap}(?:项目|工程量)|追加|(?:替换|更换|代用|替代){gap}材料|材料{gap}(?:替换|更换|代用|替代) & {may} & {at-will}|自行|{need-not}{gap}(?:签证|签字)']
    unless: ['{by-agreement} & no:{without-consent}']
    advice: 总价和用料都失去控制，贵方要为没有确认过的项目付钱。
    wording: 增加项目或者更换材料，应当事先经{owner}书面确认价格；未经确认的，不计入结算。
    examples:
      fire: [乙方可自行增加施工项目，费用据实结算。]
      quiet: [经甲方同意，乙方可以更换材料。]
      unsure: [增项单价：____。]
  - id: construction-concealed
    question: 是否约定隐蔽工程覆盖前须通知检查？
    title: 未见隐蔽工程检查
    shape: required
    severity: low
    roles: [owner]
    look: [隐蔽]
    advice: 管线、防水和基础一经覆盖就难以查验，事后追究须破拆鉴定。
    wording: 隐蔽工程覆盖前，{contractor}应当提前四十八小时通知{owner}检查，合格后方可继续施工。
    basis:
      《民法典》第798条: 隐蔽前承包人应通知发包人检查
    examples:
      fire: [完工后验收。]
      quiet: [隐蔽工程须经甲方验收。]
      unsure: [隐蔽工程提前____小时通知。]
