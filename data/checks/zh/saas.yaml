pack: commercial
skill: saas
group: 软件及在线服务
borrows: [consumer, data-processing, services, ip-licence]
skips: [prepayment]
words:
  subscription: [订阅, 云服务, saas, 云平台, 云主机, 软件服务]
  marketplace: [平台内经营者, 入驻, 店铺经营者, 商家, 商户]
  outage: [中断, '[宕停]机', 故障, 不可用, '(?:数据|信息)[^，；。]{0,6}(?:丢失|灭失|损毁|泄露)']
checks:
  - id: saas-service-level
    question: 是否承诺了可用性，并约定未达标的补偿？
    title: 未见可用性承诺
    shape: required
    severity: {customer: medium, provider: low}
    when: '{subscription}'
    look: [可用性, 可用率, 服务等级, 服务水平, sla, 正常运行]
    advice: {customer: 服务中断多久都难以认定违约，贵方无法扣费或退出。, provider: 没有指标，任何中断都可能被指违约。}
    wording: 服务的月度可用性不低于99.9%；未达标的按比例减免当月费用，连续两个月未达标的，{customer}可以解除并取回剩余费用。
    fallback: 可用性可降至99.5%，并排除提前通知的计划维护。
    examples: {fire: [甲方订阅乙方的软件。], quiet: [云服务可用性不低于99.9%。], unsure: [云服务可用性为____%。]}
  - id: saas-availability
    question: 承诺的可用性是否过低？
    title: 可用性只有{value}
    shape: limit
    roles: [customer]
    look: [可用性, 可用率]
    match: ['不低于|不少于|达到|承诺|保证|为 & no:的，|补偿|减免']
    limit: {measure: percent, near: '可用[性率]', min: 99}
    advice: 每低一个百分点，每月就可以多停机七个多小时而不算违约。
    wording: 服务的月度可用性不低于99.9%。
    fallback: 可降至99.5%。
    examples: {fire: [月度可用性不低于90%。], quiet: [可用性不低于99.5%。], unsure: [可用性不低于____%。]}
  - id: saas-open-usage
    question: 对方能否不加钱而无限扩大用量，或因短暂中断取回全部费用？
    title: 用量或中断赔偿没有上限
    shape: forbidden
    roles: [provider]
    look: [账号, 账户, 用户数, 用量, 容量, 并发, 中断, 宕机, 不可用]
    match:
      - '账[号户]|用户数|用量|容量|并发 & 不限|无限|任意 & customer:增[开加设]|开[通设]|扩[容充] & 不另|免费|无偿|不加|不增'
      - '{outage} & 每|任何|一次|分钟 & provider:(?:退还?|返还|赔偿)[^，；。]{0,6}(?:全年|全部|整年|年度)[^，；。]{0,4}费 & no:剩余|未使用|连续|累计'
    advice: 贵方的收入固定，成本或赔偿却没有上限，一次小故障或一次扩容就可能让合同亏本。
    wording: 超出约定用量的按单价另行计费；服务中断的补偿按中断时长计算，不含计划维护，以当月服务费为限。
    examples:
      fire: [乙方可任意增开账号，不另收费。, 服务每中断一次，甲方退还全年服务费。]
      quiet: [乙方增开账号的，按单价另行付费。]
      unsure: [账号数为____个。]
  - id: saas-platform-taken
    question: 对方是否因订阅而取得我方平台的源代码或知识产权？
    title: 我方的平台被划归对方
    shape: forbidden
    severity: high
    roles: [provider]
    portable: true
    look: [源代码, 源码, 底层]
    match: ['{provider}的?(?:平台|系统|软件|产品)[^，；。]{0,6}(?:源代?码|底层) & yes:(?:归|属于|转让给){customer}|(?:取得|获得|享有)[^，；。]{0,20}(?:所有权|著作权|知识产权)']
    unless: ['定制|为{customer}开发|归{provider}|{provider}(?:享有|保留)']
    advice: 一笔订阅费就换走了贵方赖以经营的产品，贵方再向其他客户提供服务反而可能侵权。
    wording: 平台及其源代码的知识产权归{provider}；{customer}仅在服务期内享有使用权。
    examples:
      fire: [服务期满，甲方平台的源代码归乙方所有。]
      quiet: [甲方平台的源代码归甲方所有。]
      unsure: [源代码的归属另行约定。]
  - id: saas-outage
    question: 服务中断或数据丢失时，对方是否一概免责？
    title: 对中断或数据丢失一概免责
    shape: forbidden
    protects: customer
    look: [中断, 丢失, 故障, 宕机, 灭失, 损毁, 泄露, 不可用, 停机, 可用性, 可用率, 损失, 提供服务]
    match:
      - '{outage} & provider:{not-liable}'
      - '{outage} & {whatever-the-cause}|不论起因|一律|一切 & 由{customer}[^，；。]{0,4}(?:承担|负担|负责)'
      - '{outage}|[未没不]有?提供服务 & customer:{gives-up}[^，；。]{0,10}(?:任何权利|索赔|赔偿|退[款费]|解除)'
      - '任何(?:损失|损害) & 任何情[况形]|无论|不论|一律|均|概 & provider:{not-liable}'
      - '可用[性率]|连续性 & 不[作做予]?(?:任何)?(?:承诺|保证)|未达|低于 & 不[予获作]?(?:任何)?(?:退|赔|补偿)'
    unless:
      - '不可抗力|{customer}[^，；。]{0,8}(?:原因|过错|自身|保管|操作|未|违)|第三方|运营商|电信|黑客|计划|维护 & no:{whatever-the-cause}|{provider}的?(?:原因|过错)[^外]*也'
      - '非因?[^，]{0,8}(?:原因|过错)|下列|以下|除外|除[^，]{0,30}外|间接|超[出过]'
    advice: {customer: 持续可用和保管数据正是贵方付费购买的东西，对方却对此不负任何责任。, provider: 对主要义务一概免责的格式条款可能无效；改为有上限的赔偿更可靠。}
    wording: 因{provider}的原因造成服务中断或者数据丢失、泄露的，{provider}应当及时恢复并赔偿损失。
    fallback: 一般过失可以十二个月的服务费为限。
    basis:
      《民法典》第497条: &unfair 不合理地免责、加重对方责任或排除对方主要权利的格式条款无效
    examples:
      fire: [对任何服务中断或数据丢失，乙方概不负责。, 不论何种原因发生故障，损失均由甲方承担。]
      quiet: [因不可抗力导致服务中断的，乙方不承担责任。]
      unsure: [服务中断的责任另行约定。]
  - id: saas-data-owner
    question: 我方上传或产生的数据、内容是否被划归对方或任其使用？
    title: 我方的数据或内容被对方取得
    shape: forbidden
    severity: high
    roles: [customer]
    look: [数据, 内容, 文件, 资料, 作品]
    match:
      - '上传|录入|存储|产生|形成|生成|发布|提交|(?:业务|经营|客户|用户|交易)数据|{customer}的?数据 & yes:(?:归属?于?|属于|转让给){provider}|由{provider}(?:独家|单独|独自)?(?:享有|所有)'
      - '上传|录入|存储|发布|提交|(?:业务|经营|客户|用户)数据 & provider:{may}[^；。]{0,20}(?:出售|任何(?:目的|用途)|商业化|转售|训练)'
      - '上传|发布 & yes:授予|许可|授权 & 永久|不可撤销 & 独[家占]|排他 & no:非独|非排'
    unless:
      - '匿名化|脱敏|统计|运行日志'
      - '{provider}(?:自行|自己)?(?:提供|发布|开发|生成|制作)'
      - '{by-agreement} & no:{unasked}'
      - '除[^，]{0,30}外'
      - '(?:数据|内容)[^，；。]{0,6}(?:归属?于?|属于){customer}'
    advice: 贵方的经营数据和内容会成为对方的资产，可能流向竞争者，贵方迁出或再用反而受限。
    wording: '{customer}上传和使用服务产生的数据、内容归{customer}；{provider}仅为提供本服务而处理。'
    fallback: 可允许对方使用无法识别贵方和个人的汇总统计数据。
    examples:
      fire: [甲方上传的数据归乙方所有。, 乙方有权将甲方录入的数据用于任何用途。]
      quiet: [甲方上传的数据归甲方所有。]
      unsure: [数据归____所有。]
  - id: saas-data-exit
    question: 终止后能否导出数据？
    title: 未见数据导出的约定
    shape: required
    roles: [customer]
    when: '{subscription}'
    look: [导出, 迁移, 迁出, 取回, 下载, 返还]
    match: ['数据|内容|资料|文件']
    advice: 停用时取不回数据，贵方就无法更换服务商。
    wording: 本协议终止后三十日内，{customer}可以免费以通用格式导出全部数据；期满后{provider}应当删除。
    redline: true
    examples: {fire: [甲方订阅乙方的软件。], quiet: [订阅终止后可导出数据。], unsure: [订阅终止后____日内导出数据。]}
  - id: saas-data-hostage
    question: 对方能否立即删除数据，或拒绝、高价提供导出？
    title: 数据可被立即删除或扣留
    shape: forbidden
    severity: high
    roles: [customer]
    look: [删除, 清除, 清空, 导出, 迁移, 迁出, 取回, 扣留]
    match:
      - '数据 & 终止|到期|期满|欠费|逾期|解除|停用 & provider:(?:即|当[日天]|随时|直接|即刻|马上)[^，；。]{0,8}(?:删除|清[除空]) & no:[0-9五十]个?[日天月]|导出|个人信息|违[法规]|侵权|应'
      - '数据 & (?:不提供|不支持|不予|有权拒绝|没有义务|无义务|不负责|不得|无权)[^，；。]{0,12}(?:导出|迁[移出]|取回) & no:{provider}不得|他人|其他用户|批量|为由|不得拒绝|拒绝[^，]{0,6}的，'
      - '导出|迁[移出]|取回 & 数据 & 费 & 相当于|届时|{provider}[^，；。]{0,4}(?:确定|决定|报价|定价|开价)|[倍%]'
      - 'provider:扣留[^，；。]{0,8}数据'
    advice: 贵方来不及或没有办法取回业务数据，只能被迫续费，或承受永久丢失。
    wording: 本协议因任何原因终止后，{provider}应当保留数据三十日，供{customer}免费以通用格式导出。
    fallback: 保留期可缩短为十五日；人工协助迁移可按事先列明的标准收费。
    examples:
      fire: [服务到期后乙方有权立即删除全部数据。, 乙方不提供数据导出。]
      quiet:
        - 终止后三十日内甲方可导出数据，此后乙方删除。
        - 乙方不以任何争议为由拒绝甲方从平台导出数据，也不得以欠费为由限制导出。
      unsure: [数据导出办法另行约定。]
  - id: saas-security
    question: 是否约定了安全措施和备份？
    title: 未见安全措施或备份的约定
    shape: required
    severity: low
    roles: [customer]
    look: [备份, 加密, 安全措施, 等级保护]
    advice: 数据丢失或泄露时，难以证明对方没有尽到义务。
    wording: '{provider}应当加密存储、每日备份{customer}的数据，并落实网络安全等级保护要求。'
    examples: {fire: [乙方提供软件。], quiet: [乙方每日备份。], unsure: [备份周期为____。]}
  - id: saas-support
    question: 是否约定了故障响应和恢复时间？
    title: 未见故障响应时间
    shape: required
    severity: low
    roles: [customer]
    when: '{subscription}'
    look: [响应, 恢复, 修复]
    advice: 出了故障只能等，对方拖延也不算违约。
    wording: 服务不可用的，{provider}应当在三十分钟内响应、四小时内恢复。
    examples: {fire: [甲方订阅软件。], quiet: [云服务故障一小时内响应。], unsure: [云服务故障____小时内响应。]}
  - id: saas-renewal-price
    question: 续订价格是否由对方决定，且自动扣费？
    title: 自动续订且价格不封顶
    shape: forbidden
    roles: [customer]
    look: [续]
    match:
      - 'block:自动 & 届时|最新|当时|当期|{provider}[^，；。]{0,4}(?:确定|决定) & 价|费用|标准 & no:block:不超过|上限|随时[^，]{0,6}(?:取消|关闭)|可以?不再?续|提前[^，]{0,8}(?:通知|提醒){customer}'
      - '自动 & [两二三四五2-9]倍|翻倍|(?:上[浮涨调]|加价)[3-9][0-9]% & 价|费'
    advice: 数据迁入后很难换供应商，续订时贵方只能接受涨价。
    wording: 续订价格的涨幅不超过上一期的5%，并应提前六十日书面通知；{customer}可以不再续订。
    examples:
      fire: [期满自动续订，价格按乙方届时的标准执行。]
      quiet: [期满自动续订，按届时价格执行，涨幅不超过5%。]
      unsure: [续订价格另议。]
  - id: saas-account-closure
    question: 对方能否凭自己的判断封停账号并没收余额？
    title: 对方可任意封号或没收余额
    shape: forbidden
    protects: customer
    look: [封, 冻结, 注销, 收回, 回收, 关闭, 清零, 停用]
    match:
      - '账[号户]|店铺 & provider:封[禁停号]|冻结|注销|收回|回收|关闭|停用 & 随时|任意|无理由|(?:{need-not}|不)(?:说明?|给出?|提供)[^，]{0,2}(?:理由|原因)|(?:独立|自行|单方)(?:判断|认定)'
    unless: ['{for-cause}', '{customer}[^，；。]{0,4}{may}[^，；。]{0,6}注销']
    advice: {customer: 贵方没有违约也可能随时失去账号、数据和余额，且没有申诉的机会。, provider: 无理由封号的格式条款可能无效；应列明事由并提供申诉途径。}
    wording: '{provider}仅在{customer}违法或者严重违约时暂停账号，并应说明理由、提供申诉途径、退还未使用的余额。'
    basis: {《民法典》第497条: *unfair}
    examples:
      fire: [乙方可随时封禁甲方账号，无须说明理由。]
      quiet: [甲方违法使用的，乙方可随时冻结账号。]
      unsure: [账号冻结的情形为____。]
  - id: saas-rule-changes
    question: 平台修改协议和规则，是否不经公示即生效或不许商家退出？
    title: 平台改规则不公示或不许退出
    shape: forbidden
    severity: high
    protects: customer
    when: '平台 & {marketplace}'
    look: [修改, 修订, 变更, 调整, 更新]
    match:
      - '协议|规则 & yes:(?:立即|即时|即刻|当[日天]|[发公]布(?:之日|时|后)?[即起]|一经[发公]布即?)[^，；。]{0,4}(?:生效|实施|施行)|{omits}[^，；。]{0,6}(?:公示|征求)|(?:提前|实施前|生效前|公示)(?:[1-6一二两三四五六][日天]|(?:24|48|72)小时)'
      - '协议|规则 & 不(?:接受|同意) & (?:不得|无权|不能)[^，；。]{0,6}(?:退出|解除)'
    unless: ['[七7][日天]|十五[日天]|三十[日天]', '双方|法律法规(?:变化|要求)']
    advice: 电商平台修改协议和规则须公开征求意见，至少提前七日公示，并允许商家按原规则退出；否则会被责令改正和处罚。
    wording: '{provider}修改服务协议和交易规则，应当公开征求意见并至少在实施前七日公示；{customer}不接受的，可以按修改前的规则退出。'
    basis:
      《电子商务法》第34条: 修改须公开征求意见并至少提前七日公示，不得阻止商家退出
    examples:
      fire: [平台可修改商家规则，发布后立即生效。, 平台修改商家规则的，提前三日公示。]
      quiet: [平台修改商家规则的，提前七日公示。]
      unsure: [平台修改商家规则的，提前____日公示。]
  - id: saas-exclusive-dealing
    question: 平台是否限制商家在其他平台经营或定价？
    title: 平台限制商家的交易和定价
    shape: forbidden
    severity: high
    protects: customer
    when: '平台 & {marketplace}'
    look: [其他, 竞争, 独家, 全网, 二选一, 促销, 别的]
    match:
      - '(?:不得|不能|不准|禁止|承诺不)[^；。]{0,16}(?:其他|竞争|别的|第三方)[^，；。]{0,6}平台[^，；。]{0,6}(?:开店|开设|经营|入驻|销售|上架|合作)|(?:不得|不能|禁止)(?:同时)?入驻|(?:只能|仅能?)在本平台'
      - 'yes:全网最低|不得高于[^，；。]{0,10}其他[^，；。]{0,4}(?:平台|渠道)|(?:必须|无条件)参[加与][^，；。]{0,10}促销'
      - '(?:须|应当?|承诺)[^，；。]{0,4}(?:关闭|退出|下架|停止)[^，；。]{0,8}(?:其他|竞争|别的)[^，；。]{0,6}平台|yes:独家(?:入驻|经营|合作|销售)|二选一'
    unless: ['(?:不得|不)(?:限制|要求|强制)|引[导流]|诱导']
    advice: 平台不得对商家的交易、价格和与他人的合作作不合理限制；这类约定可能无效，平台还会被处罚。
    wording: '{customer}自主决定价格、是否参加促销以及是否在其他平台经营。'
    basis:
      《电子商务法》第35条: 不得对平台内经营者的交易、价格和与他人的交易作不合理限制或收取不合理费用
    examples:
      fire: [商家不得在其他电商平台开店。, 商家在平台的售价须为全网最低。]
      quiet: [平台不得限制商家在其他平台经营。]
      unsure: [商家参加平台促销的办法另行约定。]
  - id: saas-platform-liability
    question: 平台是否把自己的法定责任全部推给商家？
    title: 平台的法定责任不能推给商家
    shape: forbidden
    when: '平台 & {marketplace}'
    look: [责任, 负责, 承担]
    match: ['明知|知道|应知|未尽|审核|安全保障|依法应 & yes:{not-liable}|(?:一概|一律|全部|均)由{marketplace}[^，；。]{0,2}承担 & 消费者|用户|商品 & no:已尽|除外|除[^，]{0,20}外|依法承担']
    advice: 平台明知侵权而不处理，或未尽审核、安全保障义务的，仍须对消费者担责，不能靠协议转嫁。
    wording: 平台和商家各自依法对消费者承担责任。
    basis:
      《电子商务法》第38条: 明知侵权而不采取措施的负连带责任，未尽审核或安全保障义务的负相应责任
      《网络消费规定（一）》第1条: 平台依法应负的责任一概由商家承担的格式条款无效
    examples:
      fire: [即使平台未尽审核义务，消费者的损失也一概由商家承担。]
      quiet: [平台已尽审核义务的，对商家的商品不承担责任。]
      unsure: [平台与商家的责任另行约定。]
  - id: saas-reviews
    question: 平台能否删除消费者的评价？
    title: 平台不得删除消费者评价
    shape: forbidden
    when: 平台
    look: [评价, 差评]
    match: ['yes:删除|屏蔽|隐藏|清[理除]|撤下|修改 & 差评|负面|不利|付费|任意|随时|任何评价 & no:违法|侮辱|诽谤|虚假|恶意|不得']
    advice: 删除消费者的真实评价违法，平台会被处罚。
    wording: 平台不得删除消费者对商品或者服务的评价。
    basis:
      《电子商务法》第39条第2款: 平台不得删除消费者的评价
    examples: {fire: [商家付费后平台可删除差评。], quiet: [平台不得删除消费者的差评。], unsure: [平台评价规则另行约定。]}
  - id: saas-exit-conditions
    question: 是否对注销账号或退还押金设置不合理条件？
    title: 注销或退押金的条件不合理
    shape: forbidden
    protects: customer
    look: [注销, 押金]
    match:
      - '注销 & (?:不得|不能|无法|不可|不提供|不支持|不予)(?:申请|办理|账[号户])?注销|注销[^；。]{0,12}(?:支付|缴纳|收取)[^，；。]{0,8}(?:手续费|注销费)|注销[^；。]{0,10}(?:须|需|应)[^，；。]{0,8}(?:亲自|到场|现场) & no:未[结完]|纠纷|尚有'
      - '押金 & yes:(?:转为|转成|折为|折抵为?)[^，；。]{0,6}(?:余额|积分|优惠券|消费金)|(?:仅|只)[^，；。]{0,8}(?:积分|优惠券|代金券) & no:选择|同意'
    advice: 注销账号和退还押金都不得附加不合理条件，否则会被责令改正和处罚。
    wording: '{customer}可以随时在线免费注销账号；押金在申请后及时原路退还。'
    basis:
      《电子商务法》第24条: 不得对注销设置不合理条件，注销后应立即删除信息
      《电子商务法》第21条: 不得对押金退还设置不合理条件
    examples:
      fire: [账号一经注册不得注销。, 押金到期自动转为消费余额。]
      quiet: [用户可随时注销账号。]
      unsure: [押金为____元。]
  - id: saas-privacy
    question: 是否说明了个人信息如何处理？
    title: 未见个人信息处理的约定
    shape: required
    severity: low
    look: [个人信息, 隐私]
    advice: 在线服务几乎都会处理个人信息，须有处理规则或委托处理条款。
    wording: 涉及个人信息的，双方另行签署委托处理条款，写明目的、期限、方式、种类和保护措施。
    examples: {fire: [乙方提供软件。], quiet: [个人信息按隐私政策处理。], unsure: [个人信息的处理另行约定。]}
