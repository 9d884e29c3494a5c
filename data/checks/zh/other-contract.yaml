# Only a few mandatory rules of kinds that have no list of their own.
pack: commercial
group: 运输、保管、赠与、特许经营和融资租赁
borrows: [consumer, data-processing, ip-licence, technology, guarantee]
checks:
  - id: other-passenger
    question: 承运人是否免除或减轻对旅客伤亡的责任？
    title: 承运人不能免除旅客伤亡责任
    shape: forbidden
    severity: high
    portable: true
    when: 客运|包车|承运
    look: [旅客, 乘客, 乘车人]
    match: ['伤|亡 & yes:{not-liable}|{own-risk}|仅在[^，]{0,10}过错']
    unless: ['自身健康|自身疾病|(?:旅客|乘客)[^，；。]{0,4}(?:故意|重大过失)']
    advice: 承运人对旅客伤亡不论有无过错都要赔偿，免票旅客也一样；只有旅客自身健康、故意或重大过失可以免责。
    wording: '{selling}依法对运输过程中旅客的伤亡承担赔偿责任。'
    basis:
      《民法典》第823条: 承运人对旅客伤亡负赔偿责任，旅客自身健康、故意或重大过失造成的除外
      《民法典》第506条: &void 免除人身损害、故意或重大过失所致财产损失责任的条款无效
    examples:
      fire: [免票乘客途中受伤的，承运人不承担责任。]
      quiet: [旅客因自身健康原因伤亡的，承运人不承担责任。]
      unsure: [承运旅客____人。]
  - id: other-cargo
    question: 承运人是否对货物毁损、灭失一概免责？
    title: 承运人对货损一概免责
    shape: forbidden
    protects: buying
    portable: true
    when: 承运人|承运方|托运人|托运方
    look: &loss [毁损, 灭失, 丢失, 损坏, 货损, 被盗, 短少, 损毁]
    match: &exempt ['selling:{not-liable}', '{whatever-the-cause}|一律|一切 & buying:{own-risk}']
    unless: &excused
      - '不可抗力|自然(?:性质|属性|损耗)|合理损耗|包装|储存期|保质期|{buying}的?[^，；。]{0,4}(?:原因|过错|未)|收货人|无偿|除外|除[^，]{0,30}外|下列|以下 & no:{whatever-the-cause}'
    advice: 承运人依法只能因不可抗力、货物自身性质或货主过错免责；赔偿额可以约定，一概免责则难获支持。
    wording: '{selling}对运输过程中货物的毁损、灭失承担赔偿责任，法定免责事由除外。'
    basis:
      《民法典》第832条: 承运人对货物毁损、灭失负赔偿责任，能证明法定事由的除外
      《民法典》第506条: *void
    examples:
      fire: [运输途中货物丢失的，承运人概不负责。, 运输途中货物发生损坏的，无论原因为何，承运人均不赔偿。]
      quiet: [因不可抗力造成货损的，承运人不承担责任。, 运输途中货物发生损坏的，承运人应当赔偿。]
      unsure: [承运人对货损的赔偿额为____。]
  - id: other-storage
    question: 有偿保管人是否对保管不善免责？
    title: 保管人对保管不善免责
    shape: forbidden
    protects: buying
    portable: true
    when: 保管人|保管方|存货人|存货方|寄存人|仓储合同|仓储费
    look: *loss
    match: *exempt
    unless: *excused
    advice: 有偿保管和仓储中，保管不善造成的损失依法由保管人赔偿；一概免责难获支持，却会给索赔添一层争执。
    wording: 因保管不善造成物品毁损、灭失的，{selling}应当赔偿。
    basis:
      《民法典》第917条: 仓储物因保管不善毁损、灭失的，保管人应赔偿
      《民法典》第897条: 保管不善的应赔偿，无偿保管且无故意或重大过失的除外
      《民法典》第506条: *void
    examples:
      fire: [仓储物被盗或损坏的，保管人不承担责任。]
      quiet: [因超过储存期而损坏的，保管人不承担责任。]
      unsure: [保管人对损坏的赔偿额为____。]
  - id: other-gift
    question: 公益或经公证的赠与是否仍约定可以任意撤销？
    title: 公益或经公证的赠与不能任意撤销
    shape: forbidden
    severity: high
    when: '赠与|捐赠 & 公证|公益|救灾|扶贫|助残|助学|慈善'
    look: [撤销, 撤回, 反悔, 取消]
    match: ['yes:撤[销回]|反悔|取消 & {at-will}|(?:交付|转移|过户)之?前 & no:{for-cause}|侵害|不履行']
    advice: 这类赠与不适用任意撤销，受赠人可以要求交付。
    wording: 除法定撤销事由外，{selling}不得撤销本赠与。
    basis:
      《民法典》第658条第2款: 经公证或具有公益、道德义务性质的赠与，不得任意撤销
      《民法典》第660条第1款: 这类赠与的受赠人可以请求交付
    examples:
      fire: [本赠与用于救灾，赠与人可随时撤销。]
      quiet: [本赠与经公证，不得任意撤销。, 赠与人在交付前可以撤销赠与。]
      unsure: [公益捐赠的撤销另行约定。]
  - id: other-franchise-exit
    question: 特许经营合同是否约定了被特许人的单方解除期？
    title: 未见加盟冷静期
    shape: required
    when: 特许人|加盟费
    look: [冷静期, 解除, 犹豫期]
    match: ['冷静期|犹豫期|(?:订立|签订|签署|生效|签约)[^，；。]{0,14}内[^；。]{0,20}解除']
    advice: 冷静期是法定必备条款；不写，被特许人仍可能在合理期限内解除，期限反而不确定。
    wording: '{buying}可以在本合同订立后十五日内书面通知单方解除，{selling}应当退还已收费用。'
    basis: &cooling
      《商业特许经营管理条例》第12条: 应约定被特许人在订约后一定期限内可以单方解除
    examples: {fire: [甲方支付加盟费。], quiet: [被特许人可在签约后七日内解除合同。], unsure: [被特许人的冷静期为____日。]}
  - id: other-franchise-waiver
    question: 是否排除了被特许人的冷静期？
    title: 排除加盟冷静期
    shape: forbidden
    severity: high
    protects: buying
    portable: true
    when: 特许人|加盟
    look: [冷静期, 犹豫期, 单方解除]
    match: ['yes:(?:放弃|不设|不享有|不适用|没有)[^，；。]{0,16}(?:冷静期|犹豫期|单方解除)', '一经|签[订署约]后|订立后 & buying:不得[^，；。]{0,10}单方解除']
    advice: 冷静期不能约定排除，被特许人仍可在合理期限内解除。
    wording: '{buying}可以在本合同订立后十五日内书面通知单方解除。'
    basis: *cooling
    examples:
      fire: [加盟商自愿放弃冷静期。, 被特许人签约后不享有任何单方解除合同的期限。]
      quiet: [加盟商享有七日冷静期。, 被特许人可在签约后十日内单方解除合同。]
      unsure: [加盟冷静期为____日。]
  - id: other-franchise-term
    question: 特许经营期限是否不少于三年？
    title: 特许经营期限只有{value}
    shape: limit
    protects: buying
    when: 特许人|加盟费
    look: [特许经营期, 特许期, 加盟期, 合同期限, 合同有效期]
    unless: ['block:同意|续[签约]']
    limit: {measure: years, near: 期, min: 3}
    advice: 首次签约不足三年须经被特许人同意；期限过短，前期投入难以收回。
    wording: 特许经营期限为三年。
    basis:
      《商业特许经营管理条例》第13条: 期限不少于三年，被特许人同意或续签的除外
    examples: {fire: [特许人授予的特许经营期限为一年。], quiet: [特许人授予的特许经营期限为五年。], unsure: [特许人授予的特许经营期限为____年。]}
  - id: other-finance-lease-fiction
    question: 融资租赁的租赁物是否真实存在？
    title: 虚构租赁物的融资租赁无效
    shape: forbidden
    severity: high
    when: 融资租赁|回租
    look: [虚构, 不存在, 虚拟, 名义, 实际存在, 真实存在]
    match: ['租赁物 & yes:虚构|虚拟|(?:并|实际上?)不存在|仅为?名义|(?:无须|无需|不论|无论)[^，]{0,6}(?:实际|真实)存在 & no:保证|不得|的，|{named-breach}']
    advice: 融资租赁合同无效，通常按借贷处理，出租人也没有租赁物可作保障。
    wording: 租赁物以双方现场核验的清单和权属凭证为准。
    basis:
      《民法典》第737条: 以虚构租赁物方式订立的融资租赁合同无效
    examples: {fire: [本融资租赁的租赁物实际并不存在。], quiet: [承租人保证融资租赁的租赁物真实存在。], unsure: [融资租赁物名义价款为____。]}
  - id: other-finance-lease-remedies
    question: 出租人能否既收全部租金又收回租赁物，且不结算差额？
    title: 既收全部租金又收回租赁物
    shape: forbidden
    protects: buying
    when: 融资租赁|回租
    look: [收回, 取回]
    match: ['(?:全部|剩余|未到期)[^，；。]{0,6}租金 & 同时|并且?|又 & no:或|择一|折抵|抵[扣偿减]|差额|扣除', '价值|所得 & 超[过出] & {no-refund}|归{selling}']
    advice: 催告后仍欠租的，出租人只能在收取全部租金与解除取回之间择一；取回物的价值超过欠款的，可能须返还差额。
    wording: 经催告仍不支付租金的，{selling}可以请求支付全部租金，或者解除合同、收回租赁物并以其价值抵偿欠款，多退少补。
    basis:
      《民法典》第752条: 催告后仍不付租的，可请求全部租金，也可解除并收回租赁物
      《民法典》第758条第1款: 约定期满归承租人且已付大部分租金的，收回价值超出欠款的部分可请求返还
    examples:
      fire: [融资租赁的出租人有权收回租赁物，同时要求支付全部剩余租金。]
      quiet: [融资租赁的出租人可要求支付全部租金，或者收回租赁物。]
      unsure: [融资租赁物收回的办法另行约定。]
