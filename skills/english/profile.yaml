questions:
  - id: en-cap-buying
    ask: {zh: 英文合同·客户为买方：供应商的责任上限至少相当于几个月的费用, en: "English contracts, buying: the supplier's liability cap, in months of fees"}
    answer: '[PLACEHOLDER]'
    standard: {standard: 24, fallback: 12, never: 6}
    unit: &months {zh: 个月, en: months}
    side: buying
  - id: en-cap-selling
    ask: {zh: 英文合同·客户为卖方：己方责任上限至多相当于几个月的费用, en: "English contracts, selling: your client's liability cap, in months of fees"}
    answer: '[PLACEHOLDER]'
    standard: {standard: 12, fallback: 24, never: 48}
    unit: *months
    side: selling
  - id: en-renewal-days
    ask: {zh: 英文合同·客户为买方：不续约须提前通知的天数, en: 'English contracts, buying: notice needed to stop a renewal'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 30, fallback: 60, never: 120}
    unit: {zh: 日, en: days}
    side: buying
  - id: en-price-rise-percent
    ask: {zh: 英文合同·客户为买方：每年涨价幅度, en: 'English contracts, buying: yearly price rise'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 3, fallback: 5, never: 10}
    unit: {zh: '%', en: '%'}
    side: buying
  - id: en-accepted-laws
    ask: {zh: 英文合同：可接受的准据法（用逗号分隔）, en: 'English contracts: governing laws you accept, separated by commas'}
    answer: '[PLACEHOLDER]'
    standard: PRC, Hong Kong, Singapore, England, New York, Delaware

  # Each of these has the id of the check whose severity it sets.
  - id: en-carve-outs
    ask: {zh: 英文合同·客户为买方：责任上限没有任何例外, en: 'English contracts, buying: a cap with no exceptions'}
    answer: negotiate
    standard: negotiate
    choices: &weight
      insist: {zh: 不能接受, en: Not acceptable}
      negotiate: {zh: 提出谈判, en: Negotiate}
      accept: {zh: 可以接受, en: Acceptable}
    side: buying
  - id: en-uncapped-exposure
    ask: {zh: 英文合同·客户为卖方：保密、数据或赔偿责任不设上限, en: 'English contracts, selling: unlimited liability for confidentiality, data or indemnities'}
    answer: negotiate
    standard: negotiate
    choices: *weight
    side: selling
  - id: en-broad-indemnity
    ask: {zh: 英文合同：客户的赔偿承诺不限于第三方索赔, en: 'English contracts: your client indemnifies for more than third-party claims'}
    answer: negotiate
    standard: negotiate
    choices: *weight
  - id: en-ip-indemnity
    ask: {zh: 英文合同·客户为买方：供应商不承担知识产权侵权赔偿, en: 'English contracts, buying: no indemnity for infringement claims'}
    answer: negotiate
    standard: negotiate
    choices: *weight
    side: buying
  - id: en-one-way-exit
    ask: {zh: 英文合同：仅对方可以任意解除, en: 'English contracts: only the other side may terminate without cause'}
    answer: negotiate
    standard: negotiate
    choices: *weight
  - id: en-deliverables
    ask: {zh: 英文合同·客户为买方：不取得定制成果的权利, en: 'English contracts, buying: your client does not own the work it pays for'}
    answer: negotiate
    standard: negotiate
    choices: *weight
    side: buying
  - id: en-background-ip
    ask: {zh: 英文合同·客户为卖方：转让成果时未保留既有知识产权, en: 'English contracts, selling: IP is assigned with no exception for what your client already owns'}
    answer: insist
    standard: insist
    choices: *weight
    side: selling
  - id: en-data-exit
    ask: {zh: 英文合同·客户为买方：合同终止后无法取回数据, en: 'English contracts, buying: no right to get data back at the end'}
    answer: negotiate
    standard: negotiate
    choices: *weight
    side: buying
  - id: en-model-training
    ask: {zh: 英文合同·客户为买方：客户数据可用于训练模型, en: "English contracts, buying: your client's data may train models"}
    answer: insist
    standard: insist
    choices: *weight
    side: buying
