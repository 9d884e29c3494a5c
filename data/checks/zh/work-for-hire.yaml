pack: commercial
skill: work-for-hire
group: 承揽合同
borrows: [sale, construction, consumer, data-processing, guarantee, ip-licence, technology]
words:
  # Plain words
  materials: [材料, 原料, 面料, 来料, 物料, 零部件, 零件, 配件, 坯]
  # Patterns
  outsider: ['第三[人方]', 他人, 其他, '别[人家的]', 外协, 协作, 合作(?:单位|厂)]
  exempt: ['{contractor}(?:对{gap}|{gap})(?:不[予作]?(?:承担|负|赔)|免责|无关)', '概不[负赔]', '不[就对][^，；。]{1,20}负责']
  on-contractor: ['(?:损失|费用|成本){gap}(?:由|归|算){contractor}']
  cancels: [解除, 终止, 取消, 撤单, 撤销, 退单, 解约, 不要, 不做, 叫停, 停止]
  early: [任何, 任意, 随时, 一律, 中途, 提前, '完[成工]{gap}前', '交[付货稿]前', '一[经旦下]', '(?:下单|签订|签约|生效|开[工机料]|投产)[以之]?后', 单方, 也不行]
  copyright: [著作权, 版权, 知识产权]
  work-product: [图纸, 资料, 模具, 样品, 复制品, 同款, 定作物, 设计稿, 版型, 配方, '成[果品片]', '同一(?:标识|设计|方案|作品)']
  others: ['其他(?:客户|单位|公司)', '第三[人方]', 他人, 竞争, 同行]
  unsettled: ['不[作做予]?(?:约定|涉及|明确|写)', '未作?约定', '另[议定]', '再[商议说定]', '另行(?:协商|商定|约定)', '待{gap}定', 有关一方, 相关方]
  still-liable: ['(?:仍|也|亦|均|一律){gap}(?:由|算|视为){contractor}', '不予?顺延', '{contractor}[仍也亦]{gap}(?:承担|赔|按期)']
  customer-cancels: ['{customer}(?:(?!{contractor})[^；。]){0,30}{cancels}']
  puts-right: [修理, '重[作做]', 返工, 减少报酬, 减价, 退, 拒收]
  lost: [丢失, 灭失, 毁损, 损坏, 被盗, 遗失, 保管不善, 霉变, 变质]
  contractor-excused: ['，{contractor}(?:{need-not}|不)(?:支付|承担|负)']
checks:
  - id: work-for-hire-terms
    question: 是否写明质量要求、报酬、交付期限和材料来源？
    title: 未见{missing}
    shape: required
    severity: low
    look: [质量, 标准, 图纸, 样, 要求, 报酬, 费, 价, 交, 完成, 料]
    elements: {质量要求: 质量|标准|图纸|样|要求, 报酬: 报酬|费|价, 交付期限: '交|完成 & [日天月]|期'}
    advice: 成果是专为一方制作的，要求不明时很难判断是否合格，也难以转卖减损。
    wording: 工作成果以双方签字确认的图纸和样品为准，报酬为【金额】元，于【日期】前交付。
    basis:
      《民法典》第771条: 承揽合同一般写明标的、数量、质量、报酬、材料、期限和验收
    examples:
      fire: [加工费一万元。]
      quiet: [按图纸加工，加工费一万元，三十日内交付。]
      unsure: [质量、报酬和交付期限另行约定。]
  - id: work-for-hire-acceptance
    question: 是否约定了验收的期限和方法？
    title: 未见验收期限
    shape: required
    severity: {contractor: medium, customer: low}
    look: [验收, 检验, 异议, 验货, 确认]
    match: ['[日天月时]|期|当场']
    advice: 验收没有期限，报酬何时到期、质量异议何时截止都不确定。
    wording: '{customer}应当在收到成果后十日内按确认的图纸和样品验收；逾期未提出书面异议的视为合格，隐蔽瑕疵除外。'
    basis:
      《民法典》第780条: 承揽人应交付成果和质量证明，定作人应当验收
    examples:
      fire: [乙方加工零件一批。]
      quiet: [甲方在十日内验收。]
      unsure: [验收期限：____。]
  - id: work-for-hire-no-exit
    question: 是否排除了定作人在完工前解除合同的权利？
    title: 排除定作人的法定解除权
    shape: forbidden
    protects: customer
    look: ['{cancels}', 七百八十七, '787']
    match:
      - 'customer:{gives-up}[^；。]{0,20}{cancels} & {early}|{even-if}'
      - 'customer:{cancels} & [须应需要得](?:事先|当)?(?:经|征得|取得){contractor}{gap}(?:同意|批准|许可)'
      - '{contractor}{gap}(?:同意|批准|许可)[^；。]{0,12}{customer}(?:方可|才[能可]|不得){gap}{cancels}'
      - '不可(?:撤销|解除|取消) & 订单|委托|定作|本合同 & no:授权|许可|担保|保证|信用证'
      - '(?:不适用|{gives-up}){gap}(?:七百八十七|787|[任随][意时]解除) & no:{contractor}{gives-up}'
      - '{customer}[^；。]{0,20}{cancels}{gap}(?:不发?生效|无效) & {early}'
    unless: ['完成后|完工后|交付后|否则{gap}赔|应{gap}赔偿|擅自|双方|任何一方']
    advice:
      customer: 依法贵方在完工前可以随时解除，只须赔偿损失。排除这一权利的效力有争议，保留它可能迫使贵方为不再需要的成果付全款。
      any: 法院未必承认对这一法定权利的排除；更可靠的是写明解除时如何赔偿。
    wording: '{customer}在工作完成前可以书面通知解除合同，但应当支付已完成部分的报酬并赔偿{contractor}的损失。'
    basis:
      《民法典》第787条: &exit 定作人在完工前可以随时解除，造成损失的应当赔偿
    examples:
      fire:
        - 合同一经签订，甲方不得以任何理由解除。
        - 甲方放弃任意解除权。
        - 本合同签订后，甲方在乙方完工前不享有单方解除权。
        - 甲方下单后不得撤销或变更订单，否则仍应支付全部加工费。
        - 除乙方根本违约外，甲方无权提前终止加工。
        - 定作人在承揽人完成工作前不得解除合同。
        - 甲方如需撤单，须事先征得乙方同意。
        - 本订单不可撤销。
      quiet:
        - 工作完成后，甲方不得随时解除合同。
        - 甲方可以在完工前随时解除合同。
        - 甲方不得无故提前终止合同，提前终止的应赔偿乙方损失。
        - 乙方不得中途解除合同。
        - 甲方在乙方完工前享有单方解除权，但应赔偿损失。
        - 甲方下单后撤销订单的，应赔偿乙方损失。
      unsure: [解除通知期：____。]
  - id: work-for-hire-free-exit
    question: 定作人解除合同时是否不赔偿承揽人的损失？
    title: 定作人解除合同不作赔偿
    shape: forbidden
    severity: high
    protects: contractor
    look: ['{cancels}']
    match:
      - '{customer-cancels} & yes:{not-liable}|(?:{need-not}|不予?)(?:向{contractor})?(?:支付|付|结算|计[酬费])|{on-contractor} & no:{contractor-excused}'
      - '{customer-cancels} & {contractor}[^。]{0,20}(?:{own-risk}|{gives-up}{gap}(?:报酬|费|损失|赔|补偿)) & 损失|费|报酬|成本|赔|补偿'
    unless: ['{for-cause}', 'yes:{must}(?:赔偿|补偿)(?!{customer})', 'yes:{must}{gap}(?:支付|结算){gap}已完成|按已完成']
    advice:
      contractor: 对方本就可以在完工前随时解除，赔偿是贵方唯一的保障；放弃后，已投入的材料和人工都收不回来。
      any: 法律以赔偿损失作为随时解除的条件，一概不赔的格式条款可能无效。
    wording: '{customer}在工作完成前解除合同的，应当支付已完成部分的报酬，并赔偿已购材料等损失。'
    basis:
      《民法典》第787条: *exit
    examples:
      fire:
        - 乙方可随时取消订单，无须赔偿甲方损失。
        - 乙方中途不要货的，只需通知甲方，已做的部分和已买的面料一概不赔。
        - 乙方有权在交货前任何时候终止本合同，甲方已发生的费用自行消化。
        - 定作人可随时解除合同，且对承揽人的损失不负赔偿责任。
        - 乙方终止合同的，甲方放弃已完成部分的报酬。
        - 合同因乙方通知而解除的，甲方的损失由其自行负担。
      quiet:
        - 乙方可随时解除合同，但应赔偿甲方损失。
        - 甲方逾期交付的，乙方可解除合同且不予赔偿。
        - 乙方中途不要货的，应通知甲方，并赔偿已做的部分和已买的面料。
        - 乙方有权在交货前任何时候终止本合同，但应补偿甲方已发生的费用。
        - 定作人可随时解除合同，对承揽人的损失应负赔偿责任。
        - 乙方解除合同的，应赔偿损失，但对未发生的费用不予支付。
        - 乙方解除合同的，甲方无须支付违约金。
      unsure: [解除补偿：____。]
  - id: work-for-hire-contractor-exit
    question: 承揽人是否也被赋予了随时解除的权利？
    title: 承揽人可以随时解除
    shape: forbidden
    roles: [customer]
    look: ['{cancels}']
    match: ['contractor:{may}{gap}{cancels} & 随时|任意|{need-not}{gap}理由 & no:{for-cause}']
    advice: 法律只给定作人随时解除权。对方中途退出，贵方须另找人重做，工期难以挽回。
    wording: 除{customer}违约且经催告仍不改正外，{contractor}不得解除合同。
    basis:
      《民法典》第787条: *exit
    examples:
      fire: [乙方可以随时解除本合同。]
      quiet: [甲方可以随时解除本合同。]
      unsure: [解除条件：____。]
  - id: work-for-hire-delegation
    question: 承揽人是否可以自行把工作交给第三人，或对其成果不负责？
    title: 承揽人可以转交工作或对外协成果不负责
    shape: forbidden
    severity: {customer: medium, any: low}
    protects: customer
    look: [第三, 他人, 外协, 外发, 转包, 分包, 转交, 外包, 其他, 别]
    match:
      - 'contractor:(?:交由|交给|转交|转包|分包|外包|委托|转给){gap}{outsider}|外协|外发|转包 & {may} & {without-consent}|{need-not}{gap}(?:意见|报备)|自行|任意|随意 & no:辅助'
      - '{outsider}{gap}(?:完成|加工|制作|生产)|外协|外发 & 质量|成果|问题|瑕疵 & {exempt}|{customer}{gap}(?:直接|自行)(?:向|找) & no:{customer}(?:指定|自行委托|另行)'
    advice: 定作人看中的是承揽人自己的设备和技术。工作交给别人后，依法仍应由承揽人对成果负责，否则出了问题难以追究。
    wording: 未经{customer}书面同意，{contractor}不得将主要工作交由第三人；第三人完成的工作，由{contractor}向{customer}负责。
    basis:
      《民法典》第772条: 主要工作应自行完成；交给第三人的仍须负责，未经同意的定作人可解除
      《民法典》第773条: 辅助工作可交给第三人，但承揽人须对其成果负责
    examples:
      fire:
        - 乙方可将全部工作交由第三人完成，无须甲方同意。
        - 外协厂加工部分的质量问题与乙方无关。
        - 乙方有权把主要工序转给别的工厂，不用征求甲方意见，做坏了由甲方找该厂。
        - 乙方外发加工的工序出现质量问题，乙方不负责任。
      quiet:
        - 乙方可将辅助工作交由第三人，无须甲方同意。
        - 未经甲方同意，乙方不得转包。
        - 乙方把主要工序转给别的工厂须征求甲方同意，做坏了由乙方负责。
        - 乙方外发加工的工序出现质量问题，仍由乙方负责。
      unsure: [外协单位：____。]
  - id: work-for-hire-swapped-materials
    question: 承揽人是否可以擅自更换材料或无须修理的零部件？
    title: 承揽人可以擅自更换材料、零部件
    shape: forbidden
    severity: {customer: medium, any: low}
    protects: customer
    look: ['{materials}']
    match: ['contractor:更换|替换|调换|换用|代替|替代|挪用 & {may} & {at-will}|自行|酌情|视情况|不需要修理|无需修理']
    unless: ['{by-agreement} & no:{without-consent}', '不合格|不符']
    advice: 法律禁止承揽人擅自更换来料和不需要修理的零部件；概括授权使成果的用料和费用都无从核对。
    wording: 未经{customer}书面同意，{contractor}不得更换约定的材料，不得更换不需要修理的零部件。
    basis:
      《民法典》第775条第2款: 不得擅自更换定作人提供的材料或不需要修理的零部件
      《民法典》第774条: 承揽人提供材料的，应按约定选用并接受检验
    examples:
      fire:
        - 乙方可自行更换甲方提供的面料。
        - 乙方可用价格相近的面料代替甲方的来料，不必告知。
      quiet:
        - 乙方不得擅自更换材料。
        - 乙方不得用其他面料代替甲方的来料。
      unsure: [材料品牌：____。]
  - id: work-for-hire-custody
    question: 承揽人对来料和成果的保管责任是否被免除？
    title: 来料、成果丢失损坏不赔
    shape: forbidden
    severity: {customer: medium, any: low}
    protects: customer
    look: [保管, 存放, 丢失, 灭失, 毁损, 损坏, 被盗, 遗失]
    match:
      - '{materials}|成果|成品|定作物|送修|车辆|模具|物品 & {lost} & {exempt}|{customer}{own-risk}|(?:损失|风险){gap}[由归]{customer} & no:[由归]{contractor}{gap}(?:承担|赔)'
    unless: ['不可抗力|交付后|验收后|逾期|自然|合理损耗|本身|{customer}的?原因|除外 & no:{even-if}']
    advice: 东西在承揽人手里，保管不善的损失依法由其赔偿；免责约定对故意或重大过失无效，其余损失则可能落在定作人身上。
    wording: '{contractor}应当妥善保管材料和工作成果，因保管不善毁损、灭失的，按重置价格赔偿。'
    basis:
      《民法典》第784条: 承揽人应妥善保管材料和成果，保管不善的应当赔偿
    examples:
      fire:
        - 来料在加工期间丢失的，乙方概不负责。
        - 甲方来料存放于乙方仓库期间，因保管不善受潮霉变的，损失由甲方承担。
        - 甲方的面料在乙方处被盗、失火的，乙方不作赔偿。
        - 承揽人对定作人提供的材料不负保管责任，毁损灭失概不赔偿。
      quiet:
        - 材料因不可抗力毁损的，乙方不承担责任。
        - 甲方来料存放于乙方仓库期间，因保管不善受潮霉变的，损失由乙方承担，与甲方无关。
        - 甲方的面料在乙方处被盗、失火的，乙方应作赔偿。
        - 承揽人对定作人提供的材料负保管责任，毁损灭失应予赔偿。
      unsure: [保管费：____。]
  - id: work-for-hire-wastage
    question: 承揽人是否连正常的加工损耗也要赔偿？
    title: 正常损耗也由承揽人赔偿
    shape: forbidden
    roles: [contractor]
    look: [损耗, 废品]
    match: ['为零|零损耗|不[计设允]|任何损耗|一切损耗|正常损耗|合理损耗|零售价 & yes:由{contractor}{gap}(?:赔|承担) & no:超[过出]|除']
    advice: 加工必然有损耗；按成品售价赔偿时，赔款可能超过全部加工费。
    wording: 材料的合理损耗率为【比例】，超出部分由{contractor}按材料进价赔偿。
    examples:
      fire:
        - 任何损耗均由甲方赔偿。
        - 面料损耗率为零，任何损耗均由甲方按成衣零售价赔偿。
      quiet:
        - 超出合理损耗的部分由甲方赔偿。
        - 面料损耗率为3%，超出部分由甲方按进价赔偿。
      unsure: [损耗率为____。]
  - id: work-for-hire-no-remedy
    question: 成果不合格时，定作人是否不能要求修理、重作或减价？
    title: 成果不合格也没有补救
    shape: forbidden
    roles: [customer]
    look: [质量, 不合格, 瑕疵, 不符, 色差, 不一, 返工, 重作, 重做]
    match:
      - '(?:{gives-up}|不予|不负责?|不承担){gap}{puts-right}|{puts-right}的?费用?{gap}由{customer}'
      - '不符|不合格|瑕疵|不一 & customer:[仍也亦][应须得要]{gap}(?:接[受收]|收货|支付|付)'
    unless: ['非(?:因)?质量|无质量|{customer}(?:的?原因|提供)|不当|期满|逾期|范围内|(?<!不)合[理格]|{contractor}{barred}|不予{gap}的，']
    advice: 做坏了也要照付报酬，返工还得另外出钱。
    wording: 工作成果不符合质量要求的，{customer}可以要求{contractor}免费修理、重作，或者减少报酬、赔偿损失。
    basis:
      《民法典》第781条: 成果不合格的，定作人可选择修理、重作、减少报酬或索赔
    examples:
      fire:
        - 成品有质量问题的，甲方不得要求重作或退款。
        - 成果不符合要求的，甲方仍应接受并付清报酬。
      quiet: [因甲方提供的材料导致不合格的，返工费用由甲方承担。]
      unsure: [质量标准：____。]
  - id: work-for-hire-changes
    question: 定作人中途变更要求造成的损失是否由承揽人承担？
    title: 中途变更的损失由承揽人承担
    shape: forbidden
    severity: {contractor: medium, any: low}
    protects: contractor
    look: [变更, 改, 调整]
    match: ['customer:变更|修改|更改|改[动款版样]|调整 & {on-contractor}|{contractor}{gap}(?:{own-risk}|免费|无偿)|{not-liable}|不另{gap}[付计]|{gives-up}{gap}(?:费用|加价)']
    unless: ['{contractor-excused}|不合格|不符|{contractor}的?(?:原因|过错)|[一二两三\d][次轮稿]|由{customer}{gap}承担']
    advice: 定作人中途变更造成的返工和废料，依法应由其赔偿；照此约定，承揽人的成本没有边界。
    wording: '{customer}中途变更要求的，应当承担因此增加的费用和损失，交付期限相应顺延。'
    basis:
      《民法典》第777条: 定作人中途变更要求造成损失的，应当赔偿
    examples:
      fire:
        - 乙方可随时变更图纸，由此产生的损失由甲方承担。
        - 乙方中途改款的，已裁剪面料的损失算甲方的。
      quiet:
        - 乙方变更图纸的，损失由乙方承担。
        - 乙方中途改款的，已裁剪面料的损失算乙方的。
      unsure: [修改次数：____。]
  - id: work-for-hire-customer-fault
    question: 定作人的图纸、材料有误或不予协助时，后果是否仍归承揽人？
    title: 定作人的过错由承揽人承担
    shape: forbidden
    roles: [contractor]
    look: [图纸, 技术要求, '{materials}', 资料, 协助, 确认]
    match:
      - '{customer}{gap}(?:提供|迟|逾期|未|不给) & 错误|有误|不合理|缺陷|不合格|迟|逾期|未按 & {still-liable}'
    unless: ['未{gap}(?:通知|检验|提出)']
    advice: 贵方无法控制的错误和迟延，也会变成贵方的质量或逾期责任。
    wording: 因{customer}提供的图纸、材料有误或者未及时协助造成的损失由其承担，交付期限相应顺延。
    basis:
      《民法典》第776条: 图纸或要求不合理的应通知；定作人怠于答复造成损失的应赔偿
      《民法典》第778条: 定作人不协助的，承揽人可以催告、顺延直至解除
    examples:
      fire: [乙方提供的图纸有误的，损失仍由甲方承担。, 乙方迟延提供材料的，交期不予顺延。]
      quiet: [乙方迟延提供材料的，交期顺延。]
      unsure: [图纸编号：____。]
  - id: work-for-hire-lien-waived
    question: 承揽人的留置权是否被排除？
    title: 未收到报酬也不能留置成果
    shape: forbidden
    roles: [contractor]
    look: [留置, 拒绝交付, 扣留, 扣押, 扣货, 拒交]
    match: ['{gives-up}{gap}(?:留置|拒绝交付|扣[留押货]|拒交)']
    advice: 这一排除有效。对方欠款时贵方仍须交出成果，失去最直接的担保。
    wording: '{customer}未付清到期报酬或者材料费的，{contractor}可以留置工作成果或者拒绝交付。'
    fallback: 如须放弃，改为交付前付清，或由对方提供付款担保。
    basis:
      《民法典》第783条: 未付报酬的，承揽人可以留置或拒绝交付，另有约定的除外
    examples:
      fire:
        - 甲方放弃对成品的留置权。
        - 无论乙方是否付清加工费，甲方均须按时交货，不得扣货。
        - 甲方不得以乙方欠付加工费为由留置成品。
      quiet:
        - 乙方欠款的，甲方有权留置成品。
        - 乙方未付清加工费的，甲方可以扣货。
        - 甲方可以乙方欠付加工费为由留置成品。
      unsure: [留置期限：____。]
  - id: work-for-hire-forfeit
    question: 欠款或逾期未取时，成果和来料是否直接归承揽人所有？
    title: 留置物不能直接归承揽人所有
    shape: forbidden
    protects: customer
    look: [留置, 未付, 欠, 未取, 不取, 未提, 不付, 逾期]
    match: ['{materials}|成果|成品|定作物|送修|车辆|物品|留置 & yes:归{contractor}所有|所有权{gap}(?:转|归){gap}{contractor}|(?:变卖|拍卖|处[置理])[^。]{0,20}(?:不予?退|全部归)']
    unless: ['协[议商]|折价|付清{gap}前|余额{gap}(?<!不)退']
    advice: 留置后须给对方履行期限，再按市价折价或变卖，多出的价款要退还；直接取得所有权的约定难获支持。
    wording: '{contractor}留置后应当给{customer}不少于六十日的履行期限；逾期的，可以依法折价或者变卖，超过欠款的部分退还{customer}。'
    basis:
      《民法典》第453条: 留置后应给履行期限，未约定的为六十日以上；折价变卖应参照市价
      《民法典》第455条: 变价超过债权的部分归债务人
    examples:
      fire: [甲方逾期未付款的，来料和成品归乙方所有。]
      quiet: [甲方欠款的，乙方可留置成品并依法变卖，余额退还。]
      unsure: [逾期____日可留置。]
  - id: work-for-hire-copies
    question: 承揽人是否可以留存图纸、复制或自行销售定作物？
    title: 承揽人可以留用图纸或自行销售
    shape: forbidden
    roles: [customer]
    look: [留, 复制, 售, 卖, 其他客户, 仿制, 保存, 使用]
    match: ['contractor:留[存用]|保[存留]|复制|[销出]售|卖给|仿制|用于|使用 & {work-product} & {may} & {without-consent}|自行|{others}|任意|继续|永久|(?:终止|结束|完成|交付)后']
    unless: ['{by-agreement} & no:{without-consent}', '留置|欠|未付|自有|原有|已有']
    advice: 定作人的设计和技术资料可能流向竞争对手；依法未经许可本不得留存。
    wording: 未经{customer}书面许可，{contractor}不得留存复制品或者技术资料，不得为他人制作、销售相同的产品。
    basis:
      《民法典》第785条: 承揽人应保密，未经许可不得留存复制品或技术资料
    examples:
      fire:
        - 乙方可留存图纸并用于其他客户。
        - 合同终止后乙方可继续保存并使用甲方的版型和工艺资料。
      quiet:
        - 乙方不得留存图纸。
        - 合同终止后乙方不得保存甲方的版型和工艺资料。
      unsure: [留存样品____件。]
  - id: work-for-hire-copyright
    question: 委托设计、创作的成果是否约定了著作权归属？
    title: 未见著作权归属
    shape: required
    roles: [customer]
    when: '设计稿|创作|作品|设计费|委托设计|(?<!可以)(?<!可)拍摄|绘制|撰写|稿酬'
    look: ['{copyright}']
    advice: 没有约定的，著作权归受托人；贵方付了钱也只能在委托目的范围内使用。
    wording: 工作成果的著作财产权自报酬付清之日起归{customer}所有。
    basis:
      《著作权法》第19条: 委托作品未约定归属的，著作权属于受托人
    examples:
      fire: [乙方为甲方创作宣传画。]
      quiet: [作品的著作权归甲方。]
      unsure: [作品著作权归____所有。]
  - id: work-for-hire-copyright-open
    question: 著作权归属是否被明确搁置？
    title: 著作权归属悬而未决，依法归受托人
    shape: forbidden
    severity: {customer: medium, any: low}
    portable: true
    look: ['{copyright}']
    match: ['{copyright}[^，；。]{0,16}(?:，(?:双方|暂|留))?{gap}{unsettled} & 归|权属|问题|{copyright}{gap}[待由] & no:除|未约定的']
    advice: 没有明确约定的，委托作品的著作权属于受托人；委托人付了钱，也只能在委托目的范围内使用。
    wording: 工作成果的著作财产权自报酬付清之日起归{buying}所有。
    basis:
      《著作权法》第19条: 委托作品未约定归属的，著作权属于受托人
    examples:
      fire: [设计稿的版权归属由双方另行商定。]
      quiet: [设计稿的版权归甲方。]
      unsure: [版权归____。]
  - id: work-for-hire-use-restricted
    question: 付清报酬后，定作人使用成果是否仍受制于承揽人？
    title: 付清报酬后仍不能自由使用成果
    shape: forbidden
    roles: [customer]
    look: [使用]
    match: ['[每再]次|逐次|[付结]清|仍 & 使用 & yes:(?<![无不])[须需应要]{gap}(?:{contractor}{gap}(?:批准|同意|许可|授权)|另行?{gap}[付费])']
    unless: ['范围[之以]?外|超[出过]|[付结]清{gap}前|未[付结]|第三[人方]|字体|素材|{contractor}(?:再次|每次|如需?)?使用']
    advice: 贵方出资委托，却要为每次使用再求许可、再付费，对方可以借此抬价。
    wording: '{customer}付清报酬后，可以在委托目的范围内使用成果，无须另行取得许可或者付费。'
    examples:
      fire: [甲方再次使用设计稿，须经乙方同意并另付费用。]
      quiet: [甲方超出约定范围使用的，仍须经乙方同意。, 甲方付清报酬后即可使用。]
      unsure: [使用范围：____。]
  - id: work-for-hire-infringement
    question: 承揽人的成果侵权时，是否由定作人承担？
    title: 成果侵权的责任落在我方
    shape: forbidden
    roles: [customer]
    look: [抄袭, 剽窃, 侵权, 侵犯]
    match: ['设计|作品|成果|稿|抄袭|剽窃 & yes:由{customer}{gap}(?:承担|负责|赔)|{exempt} & no:由{contractor}{gap}(?:承担|负责|赔)']
    unless: ['{customer}{gap}(?:提供|指定|要求|擅自|修改|超|原因)|来[样图料]']
    advice: 成果由对方创作，贵方无从核实来源，被索赔后却不能追偿。
    wording: '{contractor}保证成果不侵犯他人权利；因此产生的索赔由其承担，但因{customer}提供的素材引起的除外。'
    examples:
      fire: [作品被指剽窃的，赔偿由甲方承担。]
      quiet: [甲方提供的设计图侵权的，由甲方承担责任。, 成果侵权的，由乙方负责。]
      unsure: [侵权责任：____。]
  - id: work-for-hire-trademark
    question: 贴牌或印制的商标是否没有权利人授权？
    title: 未经授权使用他人商标
    shape: forbidden
    severity: high
    look: [商标, 品牌, 标识, logo]
    match: ['(?:{lacks}|{need-not}(?:提供|取得|审查|核验)){gap}(?:授权|许可|注册证)|yes:仿冒|高仿|仿制 & 印|贴|标注|使用|制作|生产|加工']
    unless: ['{barred}|{if-so}|保证']
    advice: 未经许可制造或使用他人注册商标标识，定作人和承揽人都构成侵权，情节严重的涉嫌犯罪；内部免责不能对抗权利人。
    wording: '{customer}应当在投产前提供商标注册证或者权利人的书面授权；未提供的，{contractor}有权拒绝生产。'
    basis:
      《商标法》第72条: 未经许可使用他人注册商标，或擅自制造其标识的，属于侵权
      《民法典》第1168条: 共同侵权的承担连带责任
    examples:
      fire: [产品贴某知名品牌商标，甲方无须提供授权文件。]
      quiet: [未经授权，乙方不得使用甲方商标。]
      unsure: [商标注册号：____。]
  - id: work-for-hire-tooling
    question: 定作人出资的模具是否约定了归属和返还？
    title: 未见模具归属
    shape: required
    severity: low
    roles: [customer]
    when: '模具|开模'
    look: [模具, 开模]
    match: ['归|所有|返还|退还|交还']
    advice: 更换供应商时可能取不回模具，只能重新开模。
    wording: '{customer}付费制作的模具归其所有，{contractor}在合同终止后十日内返还。'
    examples:
      fire: [模具费两万元。]
      quiet: [模具归甲方所有。]
      unsure: [模具归____所有。]
  - id: work-for-hire-employment
    question: 个人承揽人是否须按考勤工作、接受日常管理，以致可能被认定为劳动关系？
    severity: medium
    look: [考勤, 打卡, 请假, 规章制度, 底薪]
    examples:
      unsure: [乙方每日打卡，请假须经甲方批准。]
