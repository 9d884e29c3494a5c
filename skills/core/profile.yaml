questions:
  - id: name
    ask: {zh: 您的姓名（用于意见书落款和修订署名）, en: Your name (it signs the opinion and the tracked changes)}
    answer: '[PLACEHOLDER]'
    first_run: true
  - id: firm
    ask: {zh: 律师事务所, en: Your firm}
    answer: '[PLACEHOLDER]'
    first_run: true
  - id: clients
    ask: {zh: 您通常服务哪类客户？, en: Who are your usual clients?}
    answer: '[PLACEHOLDER]'
    standard: mixed
    choices:
      small-business: {zh: 中小企业, en: Small and medium businesses}
      large-business: {zh: 大型企业或机构, en: Large businesses and institutions}
      individuals: {zh: 个人, en: Individuals}
      mixed: {zh: 都有, en: A mix}
    first_run: true
  - id: firmness
    ask: {zh: 谈判时争取到什么程度？, en: How hard do you push?}
    answer: '[PLACEHOLDER]'
    standard: balanced
    choices:
      gentle: {zh: 促成交易：只争要害, en: 'Get the deal done: essentials only'}
      balanced: {zh: 均衡：超出可退让的范围才提, en: 'Balanced: raise what is past my fallback'}
      firm: {zh: 寸土必争：偏离标准即提出, en: 'Firm: raise anything short of my standard'}
    first_run: true
  - id: payment-days
    ask: {zh: 客户收款时，可接受的付款账期, en: 'When your client is paid: time allowed for payment'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 30, fallback: 60, never: 180}
    unit: {zh: 日, en: days}
    side: selling
    first_run: true
  - id: prepayment-percent
    ask: {zh: 客户付款时，可接受的预付款比例, en: 'When your client pays: share paid in advance'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 30, fallback: 50, never: 100}
    unit: {zh: '%', en: '%'}
    side: buying
    first_run: true
  - id: penalty-percent
    ask: {zh: 客户承担的一次性违约金占合同价款的比例, en: 'Lump-sum damages your client bears, as a share of the price'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 20, fallback: 30, never: 50}
    unit: {zh: '%', en: '%'}
    first_run: true
  - id: delay-rate
    ask: {zh: 客户承担的逾期违约金（折合年利率；日万分之五约为18%）, en: 'Delay damages your client bears, as a yearly rate'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 18.25, fallback: 36.5, never: 182.5}
    unit: {zh: '%/年', en: '% a year'}
