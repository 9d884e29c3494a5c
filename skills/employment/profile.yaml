questions:
  - id: non-compete-penalty
    ask: {zh: 代表劳动者时，竞业违约金相当于补偿总额的倍数, en: 'For an employee: non-compete damages as a multiple of all the compensation'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 2, fallback: 5, never: 10}
    unit: {zh: 倍, en: times}
    side: selling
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
