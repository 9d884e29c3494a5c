questions:
  - id: nda-years
    ask: {zh: 客户接收保密信息时，可接受的保密期限, en: 'When your client receives information: length of the duty of confidence'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 3, fallback: 10, never: 50}
    unit: {zh: 年, en: years}
    side: selling
  - id: nda-penalty
    ask: {zh: 客户接收保密信息时，可接受的泄密违约金, en: 'When your client receives information: fixed damages for a leak'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 200000, fallback: 1000000, never: 3000000}
    unit: {zh: 元, en: yuan}
    side: selling
  - id: warranty-months
    ask: {zh: 客户采购设备时，可接受的最短质保期, en: 'When your client buys equipment: shortest warranty'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 12, fallback: 6, never: 1}
    unit: {zh: 个月, en: months}
    side: buying
  - id: retention-percent
    ask: {zh: 客户收款时，可接受的质保金比例, en: 'When your client is paid: share retained against defects'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 3, fallback: 10, never: 20}
    unit: {zh: '%', en: '%'}
    side: selling
  - id: lease-deposit-months
    ask: {zh: 客户承租时，押金相当于几个月的租金, en: 'When your client rents: deposit, in months of rent'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 2, fallback: 3, never: 12}
    unit: {zh: 个月, en: months}
    side: buying
  - id: rent-rise-percent
    ask: {zh: 客户承租时，可接受的单次租金涨幅, en: 'When your client rents: each rise in rent'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 5, fallback: 10, never: 20}
    unit: {zh: '%', en: '%'}
    side: buying
