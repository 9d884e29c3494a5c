pack: employment
skill: non-compete
group: 竞业限制
borrows: [employment, data-processing]
skips: [deposit-cap, deposit-nature, deposit-with-penalty, penalty-share, delay-rate, force-majeure-clause, breach-clause,
  termination-window, receivable-ban, dispute-clause, arbitrate-or-sue, arbitration-body, arbitration-final, exclusive-jurisdiction,
  jurisdiction-unconnected, jurisdiction-unclear, remote-forum, sme-payment-term, sme-interest, sme-forced-terms, payment-days,
  prepayment, deemed-acceptance, lock-in, unilateral-termination]
words:
  # Plain words
  restraint: [竞业, 竞争, 同业, 同行, 同类业务, 同类产品, 限制期, 禁业, 对手, 业务]
  # Patterns
  after-leaving:
    - '(?:离职|离开|解除|终止)(?:(?!不承担|不负|不受|无须|无需)[^。；\n]){0,60}(?:竞业|竞争|同业|同行|同类)'
    - '竞业(?:限制|禁止)的?(?:期|补偿)'
  on-restraint: ['竞业|竞争|同业|同行|同类|限制期|禁业|相[同似近]的?业务']
  around-restraint: ['{on-restraint}', 离职后, 离职前, 月补偿, 补偿标准, '走了?以后', 守约, 本协议]
  boss: ['{employer}', 单位, 公司]
  recompense: [补偿, 对价, 补贴, 津贴]
  in-service-pay: [工资, '薪[资酬水]?', 报酬, 奖金, 年终奖, 提成, 期权, 股权, 保密费]
  arrears: [拖欠, '欠[付发]', '[未不没][^，；。]{0,6}(?:支付|发放|[付给发]|收到|到账)', 迟延, 逾期, '延[迟期]', '是否[^，；。]{0,4}支付', '[停缓断][发付]', 暂停, 中断, 支付与否]
  still-bound:
    - '照旧|照常履行|不受影响|继续(?:履行|遵守|有效|受)|[仍亦也均][应须需然要]?[^，；。]{0,6}(?:履行|遵守|有效|受|守约|承担)'
    - '{gives-up}[^；。]{0,20}(?:解除|解约|终止|拒绝|停止|抗辩|不[守履遵])|(?:只|仅)[能可有][^，；。]{0,6}(?:催|要求补|追|请求支付|主张)'
    - '不(?:构成|作为|成为|导致|产生)[^，；。]{0,14}(?:解除|终止|拒绝)|不(?:影响|免除)[^，；。]{0,14}(?:效力|义务|履行)|不(?:因此|因之)[^，；。]{0,4}(?:解除|终止|免除|失效)'
  released: [解除, 终止, 免除, 放弃, 取消, 缩短, 结束, 解约, 豁免, 不想再, 不再要求, 不再需要, 不用守, 无须继续, 无需继续, 叫停, 撤销]
  nothing-more:
    - '(?:{unpaid}|{gives-up}|{need-not}|不[作予负])[^，；。]{0,16}(?:补偿|费用|款项|付款|给付)|无(?:其他|任何|额外)+(?:补偿|给付)|两清'
    - '不再?(?:多|另|加)[付给发]|不用加|(?:只|仅)[需须]?(?:结清|支付|结算)|{gives-up}(?:另行|再行?|额外)(?:主张|要求|索)'
    - '(?:另|加|多|额外)行?(?:支?付|给)[^，；。]{0,4}(?<![十\d])[一二两半12]个月'
  junior: [保洁, 门卫, 保安, 前台, 厨, 司机, 普工, 操作工, 搬运, 装卸, 服务员, 收银, 实习生, 勤杂, 清洁, 快递员, 保姆, 普通员工]
  no-secrets:
    - '(?:不|未|没有|从未|无须|无需|无从)(?:曾|会|实际)?(?:接触|知悉|掌握|涉及|了解|负有?|承担|属于(?=[^，；。]{0,16}(?:人员|岗位)))[^，；。]{0,16}(?:秘密|保密|涉密|机密)'
    - '接触不到|[不非]涉密|无保密义务'
  spared: ['不(?:适用|受|生效|发生)', '不(?:承担|负有?)[^，；。]{0,4}竞业', '(?:无须|无需|不必)(?:履行|遵守|承担)', 免除, 除外, '不得(?:与|对|要求|约定)']
  no-recompense:
    - '(?:{unpaid}|放弃|不领取|不要求?)[^，；。]{0,12}(?:补偿|对价)|(?:不得|无权)[^，；。]{0,6}(?:要求|主张|索)[^，；。]{0,10}(?:补偿|报酬|对价)'
    - '补偿[^，；。]{0,4}(?:为零|为0元|：无)|补偿[^；。]{0,14}(?:{unpaid}|无支付义务)'
    - '无偿(?:履行|承担|遵守|的?(?=[，；。]))|(?:{need-not}|不[予作])补偿|(?:不|{need-not})[就为]{gap}竞业{gap}(?:付费|付款|支付)|不再[就为]{gap}竞业{gap}付'
  pays: [支付, 发放, 付清, '给(?!予)', '结(?!束)', 兑现, 兑付]
  endless: [永久, '终[身生]', 无限期, '永[远不]', 辈子, 无期限, '(?:不设|没有|不受)(?:最长|固定|任何)?(?:[期年]限|上限|终期)', '退休(?:时|之日)?为?止']
checks:
  - id: non-compete-term
    question: 离职后的竞业限制是否超过二年？
    title: 竞业限制期限超过二年
    shape: computed
    compute: labour.restraints.restraint_term
    severity: high
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: ['{restraint}', 期限, 离职, 延]
    headings: [竞业]
    match:
      - '{on-restraint} & 离职|离开|走后|以后|解除|终止|期限|限制期|期间为|期为|重新|[顺续]延|延[长展续]|续[展期]|终[身生]|永[久远不]|[期年]限|[年月]之?内'
      - 'heading:竞业|限制期 & ^[^，]{0,10}期限|离职|[顺续]延|延[长展]|续[展期] & no:保密|本协议'
      - '[自从][^，；。]{0,4}离职[^；。]{0,8}起 & no:保密|秘密|工资|[日天]内|交[还接]'
      - 'block:竞业|限制期 & 加算|[顺续]延|延[长展续]|续[展期]|重新[计起]算 & no:保密|支付|补偿金'
    advice:
      employee: 离职满二年后，贵方不再受竞业限制约束；超出部分无效。
      employer: 超过二年的部分无效，贵方不能据此限制劳动者或索要违约金。
    wording: 竞业限制期限自劳动合同解除或终止之日起算，连同任何延长在内不超过二十四个月。
    fallback: 代表劳动者时争取六至十二个月。
    basis: &limits
      《劳动合同法》第24条: &limits-24 竞业限制限于高管、高级技术人员和其他负有保密义务的人员，离职后不得超过二年
    examples:
      fire:
        - 甲方离职后三年内不得到竞争单位任职。
        - 甲方离职后的竞业限制期限为30个月。
        - 甲方离职后永久不得从事同类业务。
        - "甲方离职后竞业限制期为两年。\n乙方可将竞业限制期再延长一年。"
        - 劳动者终身不得从事同类业务。
        - 劳动者的竞业限制自离职次日起算，先执行二十个月，期满自动延续一年。
        - 甲方离职后先竞业一年半，此后接续竞业一年。
        - 甲方离职后的竞业义务持续到技术公开，不设年限。
      quiet: [甲方离职后二十四个月内不得到竞争单位任职。, 甲方离职后竞业限制期为两年，保密期限为五年。, 甲方离职后竞业限制期一年，可延长至两年。]
      unsure: [甲方离职后竞业限制期限为____年。]
  - id: non-compete-compensation
    question: 是否约定离职后的竞业限制补偿？
    title: 有竞业限制而未见补偿
    shape: computed
    compute: labour.restraints.compensation_stated
    severity: {employee: high, employer: medium}
    portable: true
    when: '{at-work} & {after-leaving}'
    look: [补偿, 补贴, 津贴]
    match: ['{on-restraint}', 'clause:竞业', '按月|每月|月补偿']
    advice:
      employee: 未约定补偿，限制并不当然无效。贵方履行后可按离职前月均工资的30%按月主张，但须自己去追讨。
      employer: 不写补偿也省不下这笔钱：劳动者履行后可按月均工资的30%主张，三个月不付还可请求解除。
    wording: 竞业限制期间，{employer}按月向{employee}支付经济补偿，标准为其离职前十二个月平均工资的30%，且不低于劳动合同履行地的最低工资标准。
    basis: &paid
      《劳动合同法》第23条: &paid-23 竞业限制的经济补偿应在离职后的限制期内按月给付
      《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第36条: &paid-36 未约定补偿而已履行的，按离职前月均工资的30%按月支付，且不低于最低工资
    examples:
      client: employee
      fire: [甲方离职后一年内不得到竞争单位任职。, 劳动者的竞业限制期为两年。, 甲方离职后不得自营同类业务。]
      quiet: [甲方离职后竞业限制期一年，乙方每月补偿5000元。, 甲方在职期间不得到竞争单位兼职。, 劳动者竞业限制期内，乙方按月支付补偿。, 甲方离职后可自由择业，不承担竞业限制义务。]
      unsure: [劳动者的竞业限制补偿另行约定。]
  - id: non-compete-unpaid
    question: 是否免付补偿，或称补偿已含在工资中？
    title: 竞业限制不另付补偿
    shape: forbidden
    severity: high
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: ['{recompense}', 无偿, 保密费, 这笔钱, 该款, 费用, 付费, 报酬]
    match:
      - 'clause:{around-restraint} & yes:(?:包含|包括|涵盖|含|计入|并入|体现|算|折)[在于进入][^，；。]{0,20}{in-service-pay} & no:平均工资'
      - 'clause:{around-restraint} & yes:{in-service-pay}[^，；。不]{0,12}(?:包含|包括|涵盖|已含|即[为是系]|视[为同作]|作为|充[抵当作]|抵作)[^，；。]{0,14}{recompense} & no:平均工资|基数'
      - 'clause:{around-restraint} & {on-restraint}|限制|上述|该补偿|离职后|守约|履行 & yes:{no-recompense} & no:解除劳动合同|的，(?:{employee}|本协议|视为)'
      - 'clause:{around-restraint} & yes:在职期间[^，；。不]{0,12}(?:发放|支付|预发)|随[^，；。]{0,6}工资[^，；。]{0,4}(?:发|支付) & 补偿|这笔钱|该款 & no:不能当|不得|不算|不作为|不抵'
      - '是否[^，；。]{0,4}(?:支付|发放|给予?)[^，；。]{0,8}补偿|补偿{gap}(?:是否|与否) & yes:(?:自行|单方|自主|酌情)(?:决定|确定)|由{boss}{gap}决定|视{gap}(?:情况|效益|状况)'
      - '不以{gap}(?:支付|给付){gap}补偿{gap}为(?:条件|前提|对价)'
    unless:
      - '追责|追回|(?:违反|违约|未履行|不履行|未按|[到去]了?竞争)[^；。]*(?:的，|期间|时，|则|之日)|免除|豁免|不要求[^，；。]{0,4}履行|无[须需]履行|提前(?:解除|终止|解约)|期届?满'
      - '在职期间的?竞业 & no:离职'
      - '额外|[三3]个月 & 解除|解约'
      - '死亡|注销|退休|为保密'
    advice:
      employee: 贵方离职后不能从事本行，却拿不到补偿。在职工资一般不能抵作补偿，贵方履行后仍可主张。
      employer: 在职工资一般不被认定为竞业补偿，贵方很可能须再付一次；三个月不付，劳动者可请求解除。
    wording: 竞业限制补偿独立于在职期间的工资，由{employer}在{employee}离职后的限制期内按月支付。
    basis:
      《劳动合同法》第23条: *paid-23
      《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第36条: *paid-36
      《劳动合同法》第26条: &void 单位免除自己法定责任、排除劳动者权利的约定无效
    examples:
      fire: [甲方工资中已包含竞业限制补偿。, 甲方离职后履行竞业义务，乙方无须支付任何补偿。, 劳动者的竞业补偿随每月工资发放。, 甲方在职时领取的奖金即为竞业限制的对价。, 乙方视效益决定是否向劳动者发放竞业补偿。]
      quiet: [甲方工资不包含竞业限制补偿。, 劳动者违反竞业限制的，乙方不再支付补偿。, 甲方离职后乙方按月支付竞业补偿。]
      unsure: [劳动者的竞业补偿为____元。]
  - id: non-compete-deferred
    question: 补偿是否拖到期满后才付，或不按月支付？
    title: 补偿不按月支付
    shape: forbidden
    severity: medium
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [补偿]
    match:
      - 'clause:{around-restraint} & yes:(?:期满|届满|结束|履行完毕)[^，；。]{0,16}(?:后|时|之日|再|才)[^；。]{0,20}{pays} & no:按月|每月[^，]*[付发]|劳动合同(?:期满|届满)|不再|停止|[三3]个月|最后一[期个]'
      - 'clause:{around-restraint} & yes:(?:(?:按|每个?|每满|每隔)（?(?:年|半年|季度?|[三六36]个月|十二个月)|(?:一年|半年)(?=.一次)|年[底末终])[^，；。]{0,8}{pays} & no:按月|不再|停止'
    advice:
      employee: 限制期内贵方没有收入来源，还要承担单位到期不付的风险。
      employer: 法律要求按月给付；满三个月未付，劳动者就可以请求解除竞业限制。
    wording: '{employer}在竞业限制期内按月支付经济补偿。'
    basis: *paid
    examples:
      fire: [劳动者的补偿于竞业限制期满后一次性支付。, 劳动者的竞业补偿每半年发放一次。, 甲方离职后竞业补偿按年结算。, 劳动者的竞业补偿每月一万元，待限制期届满并核查无误后统一支付。]
      quiet: [劳动者的竞业补偿按月支付。, 甲方离职时一次性预付全部竞业补偿。, 劳动者竞业限制期满后不再支付补偿。]
      unsure: [劳动者的竞业补偿于____支付。]
  - id: non-compete-amount
    question: 月补偿是否低于离职前月均工资的30%？
    title: 竞业限制补偿偏低
    shape: computed
    compute: labour.restraints.compensation_amount
    severity: medium
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [补偿]
    match: ['clause:{around-restraint}|月补偿|补偿标准 & no:违约金|逾期|滞纳']
    advice:
      employee: 30%是未约定补偿时的司法标准，不是全国统一的下限；约定更低，贵方可能只能按约定领取。请另查当地规定和最低工资。
      employer: 补偿明显低于30%或当地最低工资的，可能被调高，也会削弱违约金的支持力度。
    wording: 月补偿不低于{employee}离职前十二个月平均工资的30%，且不低于劳动合同履行地的最低工资标准。
    basis: *paid
    examples:
      fire: [竞业补偿为甲方离职前平均工资的10%。, "甲方月工资为20000元。\n竞业限制补偿为每月2000元。", 劳动者的竞业补偿按月工资的两成计算。]
      quiet: [竞业补偿为甲方离职前平均工资的30%。, "甲方月工资为10000元。\n竞业限制补偿为每月4000元。", 劳动者的竞业补偿为月工资的一半。]
      unsure: [劳动者的竞业补偿为每月3000元。]
  - id: non-compete-arrears
    question: 单位拖欠补偿时，劳动者是否仍不得解除？
    title: 单位拖欠补偿，劳动者仍不得解除
    shape: forbidden
    severity: high
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [补偿, 拖欠, 欠付, 款]
    match:
      - '{arrears} & {still-bound} & no:yes:(?:可以?|有权)[^，；。]{0,8}解[除约] & no:违约金[^；。]{0,12}(?:仍|继续)|履行(?:付款|支付)'
      - '{arrears} & (?:[四五六九4-9]|十二|12)个月|半年|[一1]年|180[日天] & yes:解[除约] & 方可|才|方[能有得]|以上|超过|[满达] & no:(?<![十\d])[三3]个月|劳动合同'
      - '补偿 & {gives-up}{gap}[以因就]{gap}{arrears}[^；。]{0,20}解除'
      - '{arrears} & 补偿 & 解[除约] & yes:(?<![无不])[须应需]当?(?:事先)?(?:经|取得|征得){boss}{gap}(?:同意|批准)'
      - '{arrears} & 补偿 & yes:(?:只有|仅限?|只能由){boss}{gap}解[除约]|解[除约]权{gap}(?:只|仅|专)[属归]'
    unless:
      - '拒绝(?:领取|接受|提供)|拒收|因{employee}(?:的)?原因|{employee}(?:违[反约]|(?:变更|注销|提供)[^，；。]{0,6}账[户号])'
      - '[不未](?:满|足|超过)[一二两三1-3]个月'
    advice:
      employee: 因单位原因三个月未付补偿，贵方就可以请求解除竞业限制，此约定不能排除这一权利。
      employer: 此约定不能排除法定解除权；贵方三个月未付补偿，竞业限制就可能被解除。
    wording: 因{employer}原因三个月未支付经济补偿的，{employee}可以解除竞业限制，并要求付清已履行期间的补偿。
    basis:
      《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第38条: 因单位原因三个月未付补偿的，劳动者可请求解除竞业限制
      《劳动合同法》第26条: *void
    examples:
      fire: [无论乙方是否支付补偿，劳动者仍须履行竞业义务。, 乙方迟延支付补偿不影响劳动者竞业义务的履行。, 乙方拖欠竞业补偿满六个月的，劳动者方可解除。, 乙方欠付款项再久，劳动者也只能催讨，不得要求解除竞业限制。, 乙方欠付竞业补偿的，劳动者解约须经乙方同意。]
      quiet: [乙方三个月未支付竞业补偿的，劳动者可以解除。, 劳动者拒绝领取而未收到补偿的，仍应履行竞业义务。, 劳动者的竞业补偿按月支付。, 乙方三个月未付竞业补偿的，劳动者解除本协议无须经乙方同意。]
      unsure: [劳动者的竞业补偿拖欠____个月的处理另行约定。]
  - id: non-compete-early-release
    question: 单位在限制期内解除时，是否免付额外三个月补偿？
    title: 单位中途解除而不付额外补偿
    shape: forbidden
    severity: medium
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: ['{released}', 额外, 三个月, 3个月]
    match:
      - 'clause:{around-restraint} & block:(?:随时|提前|期[内间中]|期限内|单方|中途|开始|通知|离职{gap}后)[^。]{0,24}{released} & yes:{nothing-more} & no:{released}本?劳动合同|个月的?工资'
      - '{gives-up}{gap}(?:额外|另行|[三3]个月){gap}补偿 & block:{released}'
    unless:
      - '离职(?:之日)?(?:前(?!十二|12)|时|当日)|违反|违约|拖欠'
      - 'block:yes:(?:额外|另[行外]?|加|多)再?(?:向[^，；。]{1,4})?(?:支?付|给)[^，；。]{0,12}(?:[三3]个月|元) & no:{gives-up}'
    advice:
      employee: 限制期开始后单位才解除的，贵方本可额外要求三个月补偿；此条意在让贵方放弃这笔钱。
      employer: 限制期开始后解除的，劳动者仍可能获得额外三个月补偿；不需要限制的，请在离职前书面免除。
    wording: '{employer}在竞业限制期内解除本约定的，应书面通知{employee}，并额外支付三个月的经济补偿。'
    basis:
      《最高人民法院关于审理劳动争议案件适用法律问题的解释（一）》第39条: 单位在限制期内解除的，劳动者可要求额外三个月补偿
    examples:
      fire:
        - 乙方可随时解除劳动者的竞业限制，且无须支付额外补偿。
        - 竞业限制期内乙方通知终止的，劳动者不得要求任何补偿。
        - 乙方提前免除劳动者竞业义务的，不作任何补偿。
        - 竞业限制期开始后乙方通知解除的，补偿即日停发，不再多付给劳动者。
        - 乙方中途取消劳动者的竞业限制，另付一个月补偿。
      quiet: [乙方在竞业限制期内解除的，向劳动者额外支付三个月补偿。, 乙方在甲方离职前提前免除竞业义务的，无须支付补偿。, 劳动者与乙方可协商解除竞业限制。]
      unsure: [劳动者竞业限制的解除条件为____。]
  - id: non-compete-who
    question: 是否对不接触商业秘密的人员也施加竞业限制？
    title: 不接触秘密的人员也受竞业限制
    shape: forbidden
    severity: high
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [接触, 知悉, 涉密, 全体, 所有, 全员, 掌握, 岗位, 保密,  职位, '{junior}']
    match:
      - '(?:{even-if}|虽然?|不分|不以)[^；。]{0,24}(?:接触|知悉|涉密|掌握|岗位|职[位级务]) & {on-restraint}|本协议|限制 & no:{spared}'
      - 'yes:(?:全体|所有|全部|每[一名位]+)(?:在职|入职)?(?:员工|职工|人员)|全员 & 竞业|本协议 & 适用|均|一律|都 & no:(?:负有|承担)保密|涉密|{spared}'
      - '{no-secrets} & clause:竞业|本协议|竞争 & no:{spared}|的，|向{gap}(?:接触|涉密|知悉)'
      - '{no-secrets} & yes:(?:仍|也|亦|同样){gap}(?:竞业|本协议|约束)'
      - '{junior} & (?:岗位|职[位务])[为是系]|[担转]任|{employee}[为是系任] & block:竞业 & no:{spared}|经理|总监|主管|长|配方|(?<![不未])(?:掌握|知悉|接触)'
    advice:
      employee: 贵方没有接触商业秘密的，可以请求确认竞业限制不生效。
      employer: 对未接触秘密的人员，竞业限制不生效，贵方还可能白付补偿。
    wording: 竞业限制仅在{employee}实际知悉、接触{employer}的商业秘密或与知识产权相关的保密事项时适用。
    basis: &fitting
      《劳动合同法》第24条: *limits-24
      《最高人民法院关于审理劳动争议案件适用法律问题的解释（二）》第13条: 未接触秘密的，竞业条款不生效；范围、地域、期限与所知秘密不相适应的部分无效
    examples:
      fire: [无论劳动者是否接触商业秘密，均须遵守竞业限制。, 用人单位全体员工一律适用竞业限制。, 劳动者担任保洁，不接触商业秘密，但仍承担竞业义务。, 本协议适用于用人单位全体员工，不分岗位均受竞业限制。, 劳动者的岗位为门卫，须遵守竞业限制。]
      quiet: [劳动者未接触商业秘密的，不适用竞业限制。, 劳动者知悉核心技术，应承担竞业义务。, 劳动者的岗位涉密，适用竞业限制。, 劳动者负有竞业义务，其一般技能不属于保密信息。]
      unsure: [劳动者的竞业岗位为____。]
  - id: non-compete-breadth
    question: 限制的行业、单位或地域是否漫无边际？
    title: 竞业限制的范围过宽
    shape: forbidden
    severity: medium
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [全球, 世界, 境内外, 国内外, 任何, 不限, 是否, 所有, 一切, 名单, 地域, 海外, 各国, 哪]
    match:
      - 'clause:{around-restraint} & yes:全球|世界(?:范围|各)|全世界|[境国海]内外|(?:任何|哪个|所有)(?:国家|地区|地域)|不限地域|地域不限|不受地域'
      - 'clause:{around-restraint} & (?:任何|所有|一切)(?:行业|领域)|(?:不论|无论|不管)[^；。]{0,16}是否[^，；。]{0,12}竞争|不得[^，；。]{0,6}任何(?:其他)?(?:单位|企业|公司)(?:任职|工作|就业) & no:在职期间|任职期间'
      - '不得[^，；。]{0,20}任何(?:企业|单位|公司|工作) & 任何(?:地区|地方|行业|工作) & no:在职|任职期间'
      - '名单|地域|竞争(?:单位|对手|企业)的?范围 & yes:(?:随时|单方|任意|自行)[^，；。]{0,6}(?:更新|调整|增加|增补|扩大|指定|认定|确定|修改)'
      - '{barred}{gap}(?:任何|一切|所有)(?:用到|使用|涉及|与[^，；。]{1,10}有关)[^，；。]{0,14}(?:单位|企业|公司) & no:竞争|同类|秘密|保密|在职'
      - 'clause:{around-restraint} & yes:(?:不限|不分|不区分)(?:行业|岗位|业务)|(?:行业|业务范围)不限|不以{gap}竞争{gap}为(?:限|前提|条件)'
    advice:
      employee: 贵方几乎无法在本行就业。超出所知秘密的部分可以请求确认无效，但要先打一场官司。
      employer: 与劳动者所知秘密不相适应的部分会被认定无效；列明具体业务、地域和单位更容易执行。
    wording: 竞业限制限于与{employee}所知商业秘密直接相关的业务，以及{employer}实际经营该业务的地域；竞争单位名单在离职时书面确定。
    basis: *fitting
    examples:
      fire: [劳动者的竞业限制地域为全球。, 劳动者不得到任何行业的企业任职，无论是否存在竞争关系。, 乙方可随时更新劳动者不得加入的竞争单位名单。]
      quiet: [劳动者的竞业限制地域为江苏省。, 劳动者不得以任何方式为竞争单位服务。, 竞争单位名单在甲方离职时确定。]
      unsure: [劳动者的竞争单位名单：____。]
  - id: non-compete-relatives
    question: 是否连亲属的就业也加以限制？
    title: 限制及于劳动者的亲属
    shape: forbidden
    severity: medium
    protects: employee
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [亲属, 配偶, 家属, 父母, 子女, 家人, 亲戚, 亲友]
    match: ['{on-restraint} & (?:亲[属戚友]|配偶|家[属人]|父母|子女)[^；。]{0,24}(?:不得|均|也|同样|视为|视同)|(?:保证|确保)[^，；。]{0,6}(?:亲属|配偶|家属)']
    unless: ['名义|借用|通过|利用|指使|代持', '不视为|不受|不构成']
    advice:
      employee: 家人的正常就业也会被算作贵方违约，而贵方无法控制。
      employer: 亲属不是竞业限制的对象；贵方只能禁止劳动者借亲属名义竞业。
    wording: '{employee}不得借用他人名义从事竞争业务；其亲属的独立就业和经营不受限制。'
    basis: *limits
    examples:
      fire: [劳动者及其配偶均不得在竞争单位任职。, 劳动者的亲属经营同类业务的，视为劳动者违约。, 劳动者保证其家属不从事竞争业务。]
      quiet: [劳动者不得借用亲属名义经营竞争业务。, 劳动者的配偶在竞争单位就业不视为违约。, 劳动者竞业期间，乙方不得骚扰其家属。]
      unsure: [竞业期间劳动者的家属联系人：____。]
  - id: non-compete-penalty
    question: 违约金相对于补偿总额是否过高？
    title: 竞业违约金远高于补偿
    shape: computed
    compute: labour.restraints.penalty_multiple
    severity: medium
    roles: [employee]
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [违约金]
    match: ['no:向{employee}支付|{employer}(?:应当?|须)?(?:支付|承担)[^，；。]{0,12}违约金 & clause:竞业|竞争|违反本协议']
    advice: 一旦被认定违约，贵方要付的钱远多于能拿到的补偿。过高的违约金可以请求调低，但结果难以预料。
    wording: 违约金以{employer}在整个竞业限制期内应付补偿总额的{standard}为限。
    fallback: 可以接受{fallback}，并按已履行的期间递减。
    examples:
      fire: [劳动者违反竞业限制的，按补偿总额的十倍支付违约金。, "劳动者竞业限制期为一年，每月补偿3000元。\n违反竞业限制的，支付违约金100万元。", 劳动者违反竞业限制的，违约金为年薪的五倍。]
      quiet: [劳动者违反竞业限制的，按补偿总额的两倍支付违约金。, "劳动者竞业限制期为两年，每月补偿1万元。\n违反竞业限制的，支付违约金30万元。", 劳动者应遵守竞业限制。]
      unsure: [劳动者违反竞业限制的，支付违约金20万元。]
  - id: non-compete-standby
    question: 单位是否可以在离职后随时启动、中止或恢复限制？
    title: 单位可在离职后随时启动限制
    shape: forbidden
    severity: medium
    roles: [employee]
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [启动, 恢复, 启用, 中止, 暂停, 是否履行, 是否执行]
    match: ['yes:(?:随时|任何时[候间]|任意|离职后[^，；。]{0,8}内)[^；。]{0,16}(?:启动|恢复|启用|是否履行|是否执行) & clause:{around-restraint}']
    advice: 贵方离职后不知道能否去同行工作，已经入职也可能被突然要求离开，等待期间还没有补偿。
    wording: '{employer}应在{employee}离职之日前书面告知是否履行竞业限制；未告知的，视为不要求履行。'
    examples:
      fire: [甲方离职后，乙方可随时通知启动竞业限制。, 乙方可暂停并在任何时候恢复劳动者的竞业义务。, 乙方在甲方离职后一年内决定是否执行竞业限制。]
      quiet: [乙方应在甲方离职前决定是否启动竞业限制。, 劳动者的竞业义务免除后，乙方不得随时恢复。, 竞业限制自甲方离职之日启动。]
      unsure: [劳动者的竞业限制自____启动。]
  - id: non-compete-presumed-breach
    question: 是否把未报告等小事直接视为违约，或让劳动者自证清白？
    title: 推定劳动者违反竞业限制
    shape: forbidden
    severity: medium
    roles: [employee]
    portable: true
    when: '{at-work} & {on-restraint}'
    look: [视为, 扣, 取消, 推定, 视同, 举证, 为准, 即构成, 证据]
    match:
      - '报告|汇报|报备|申报|提交|证明|告知|打卡 & yes:(?:视为|推定|视同|即构成)[^，；。]{0,10}(?:违反|违约)'
      - 'yes:由{employee}[^，；。]{0,6}举证|{employee}[^，；。]{0,6}(?:承担|负)举证'
      - '违约|违反|竞争 & yes:以{employer}[^，；。]{0,12}(?:认定|结论|判断|调查|意见)[^，；。]{0,4}为准'
      - '违约|违反 & yes:(?:无须|无需|不用|不必)[^，；。]{0,4}(?:证据|举证)'
      - 'yes:{boss}{gap}(?:怀疑|认为|单方认定){gap}(?:即|就)[^；。]{0,8}(?:视为|构成|支付违约金)'
      - '(?:漏|迟|晚|[未没不]按时)(?:报|交|提交) & yes:扣光|(?:扣除|扣发|取消|没收){gap}补偿 & no:催告|补[发付]|提醒'
    advice: 贵方即使没有竞业，也可能因手续疏漏或单位的一面之词承担全额违约金。
    wording: '{employer}主张{employee}违反竞业限制的，应提供证据；{employee}未按时报告的，应先书面催告补报。'
    examples:
      fire: [劳动者一次未按时报告就业情况，即视为违反竞业限制。, 是否存在竞争关系由劳动者举证。, 劳动者是否违反竞业义务以乙方的认定为准。]
      quiet: [劳动者迟延报告不视为违反竞业限制。, 违反竞业限制由用人单位举证。, 劳动者的竞业争议以生效裁决为准。]
      unsure: [劳动者的竞业范围以____为准。]
  - id: non-compete-toothless
    question: 劳动者是否可以随意退出，或违约后单位仍须付款、不得追究？
    title: 竞业限制对劳动者没有约束力
    shape: forbidden
    severity: medium
    roles: [employer]
    look: [仍, 照付, 追, 退, 随时, 调查, 核实, 承认, 解除, 取证, 核查]
    match:
      - '违反|违约|竞争(?:对手|单位) & yes:仍[须应需]?(?:继续|全额|按月)*(?:照付|支付|发放){gap}补偿|(?:{need-not}|不予?)[退返]还{gap}补偿|补偿{gap}不予?退'
      - '违反|违约|竞争(?:对手|单位) & {employer}[^；。]{0,16}{gives-up}(?:追[责究]|调查|核实|索赔|(?:要求|主张){gap}(?:违约金|赔偿|返还))'
      - 'employee:(?:随时|单方|任意){gap}(?:退出|解除|终止|免除) & 竞业|本协议|本约定 & no:{arrears}|劳动合同'
      - '{employer}[^，；。]{0,3}{barred}{gap}(?:调查|取证|核[实查]|打听) & no:非法|违法|隐私|跟踪|手段'
    advice: 贵方付了补偿，却拦不住对方去竞争单位，也追不回这笔钱。
    wording: '{employee}违反竞业限制的，{employer}有权停付并追回补偿、要求支付违约金；除法定情形外，{employee}不得单方解除。'
    examples:
      fire: [乙方违反竞业限制的，甲方仍须支付补偿。, 乙方可随时退出竞业限制。, 乙方违约的，已领款项甲方不得追究。]
      quiet: [乙方违反竞业限制的，甲方可停付并追回补偿。, 甲方拖欠补偿三个月的，乙方可单方解除。]
      unsure: [补偿的退还另行约定。]
  - id: non-compete-scope-stated
    question: 是否写明限制的业务范围、地域和期限？
    title: 未见{missing}
    shape: required
    severity: low
    look: ['{restraint}', 地域, 区域, 地区, 范围, 期限, 境内]
    elements: {业务范围: 业务|产品|行业|名单, 地域: '地域|区域|地区|境内|全国|全球|[省市]', 期限: '[年月]'}
    advice: 范围、地域和期限靠双方约定；写得不清楚，是否违约就难以判断。
    wording: 竞业限制的业务为____，地域为____，期限为离职后____个月。
    basis: *limits
    examples:
      fire: [甲方不得从事竞争业务。, 竞业限制期为一年。]
      quiet: [甲方一年内不得在浙江省从事同类业务。, "竞争业务指芯片设计。\n地域为全国，期限十二个月。"]
      unsure: [竞业限制的业务为____，地域为____，期限为____个月。]
  - id: non-compete-secrets-stated
    question: 是否写明劳动者的岗位及其接触的秘密？
    title: 未写明劳动者接触的秘密
    shape: required
    severity: low
    roles: [employer]
    look: [秘密, 保密, 涉密]
    match: ['接触|知悉|掌握|了解|涉密|获悉']
    advice: 贵方须证明劳动者接触过商业秘密，否则竞业限制不生效。
    wording: '{employee}确认其担任____，在工作中知悉、接触{employer}的下列商业秘密：____。'
    basis: *fitting
    examples:
      fire: [竞业限制期为一年。, 乙方应当保密。]
      quiet: [乙方掌握甲方的技术秘密。, 乙方在涉密岗位工作。]
      unsure: [乙方知悉的秘密为____。]
  - id: non-compete-reporting
    question: 是否约定劳动者报告就业情况？
    title: 未约定就业报告义务
    shape: required
    severity: low
    roles: [employer]
    look: [报告, 告知, 说明, 证明, 汇报, 通知]
    match: ['就业|任职|新单位|入职|工作单位|社保']
    advice: 没有报告义务，贵方一边付补偿，一边难以发现违约。
    wording: 竞业限制期间，{employee}应每季度书面告知{employer}其就业情况。
    examples:
      fire: [竞业限制期为一年。, 补偿按月支付。]
      quiet: [乙方每季度报告就业情况。, 乙方入职新单位应告知甲方。]
      unsure: [乙方每____报告任职情况。]
  - id: non-compete-remedy
    question: 是否约定违约金和返还补偿？
    title: 未约定{missing}
    shape: required
    severity: low
    roles: [employer]
    look: [违约金, 返还, 退还]
    elements: {违约金: 违约金, 返还补偿: '[返退]还.{0,20}补偿|补偿.{0,12}[返退]还'}
    advice: 竞业损失很难证明；没有约定的，贵方难以取得违约金或收回已付补偿。
    wording: '{employee}违反竞业限制的，应返还已领取的经济补偿，支付违约金____元，并在剩余期限内继续履行。'
    basis:
      《最高人民法院关于审理劳动争议案件适用法律问题的解释（二）》第15条: 违反有效竞业约定的，单位可按约定要求返还补偿并支付违约金
    examples:
      fire: [竞业限制期为一年。, 乙方违约的支付违约金十万元。]
      quiet: [乙方违约的，退还补偿并支付违约金十万元。, 违约金十万元，已领补偿应返还。]
      unsure: [乙方违约的，返还补偿并支付违约金____元。]
